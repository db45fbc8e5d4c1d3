# What there is to write down in this game. rules.txt uses it, and words.yaml names it for players.
#fr Ce qu’il y a à noter dans ce jeu. rules.txt s’en sert, et words.yaml le nomme pour les joueurs.
format: 2

character:
  # With `dice`, a score is written d8, and the rules get its number of sides.
  #fr Avec `dice`, un score s’écrit d8, et les règles reçoivent son nombre de faces.
  attributes: {type: scores, min: 4, max: 12, dice: yes}
  skills: {type: scores, max: 12, dice: yes, free: yes}
  hero: {type: flag}
  wounds_taken: {type: number, max: 9}
  luck: {type: number, max: 9}
  mana: {type: number}
  experience: {type: number, max: 999}
  equipment: {type: lines}

tables:
  weapons:
    fields:
      damage: {type: dice}
      ranged: {type: flag, trait: yes}
  armour:
    fields:
      rating: {type: number, max: 10}
  # With `carried`, characters have these too: `spells: [Spark]`.
  #fr Avec `carried`, les personnages en ont aussi : `sorts: [Étincelle]`.
  spells:
    carried: yes
    fields:
      mana_cost: {type: number, min: 1, max: 20}
      damage: {type: dice, optional: yes}
      mends: {type: flag, trait: yes}

# What a character can do besides attack. Each has a block of its name in rules.txt.
#fr Ce qu’un personnage peut faire d’autre qu’attaquer. Chaque action a un bloc de son nom dans rules.txt.
actions:
  blast: {with: spells, only: damage, targets: many}
  mend: {with: spells, only: mends, targets: ally}
  recover: {rest: yes, even_out: yes}

secret_steps: [against, toughness]

roles:
  experience: experience
  wound_penalty: wound_penalty
  tracker_passages: [initiative]
