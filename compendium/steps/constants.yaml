# The number to reach, and how much more makes each further success.
#fr Le nombre à atteindre, et l’écart qui donne chaque succès de plus.
usual_target: 4
success_step: 4
# A hero rolls this too, and keeps the better die.
#fr Un héros lance aussi ce dé, et garde le meilleur.
hero_die: 1d6
untrained_penalty: 2
hero_wounds: 4
# What a night gives back.
#fr Ce que rend une nuit.
full_luck: 3
full_mana: 10
bare_hands: fist
