# What there is to write down in this game. rules.txt uses it, and words.yaml names it for players.
#fr Ce qu’il y a à noter dans ce jeu. rules.txt s’en sert, et words.yaml le nomme pour les joueurs.
format: 2

character:
  attributes: {type: scores, min: 1, max: 8}
  skills: {type: scores, max: 6, free: yes}
  harm_taken: {type: number}
  injuries: {type: entries, from: injuries}
  experience: {type: number, max: 999}
  equipment: {type: lines}

tables:
  weapons:
    fields:
      gear_dice: {type: number, max: 6, default: 0}
      damage: {type: number, max: 10}
      ranged: {type: flag, trait: yes}
    # Each copy wears out on its own.
    #fr Chaque exemplaire s’use de son côté.
    carried:
      fields:
        wear: {type: number, max: 6, needs: gear_dice}
  armour:
    fields:
      armour_dice: {type: number, max: 12}
  # With `carried`, characters have these too: `remedies: [2 x Bandage]`.
  #fr Avec `carried`, les personnages en portent aussi : `remèdes: [2 x Bandage]`.
  remedies:
    carried: yes
    fields:
      heals: {type: dice}
  injuries:
    fields:
      roll: {type: band, max: 66, rolled: d66}
      penalty: {type: loss, default: 0}

# What a character can do besides attack. Each has a block of its name in rules.txt.
#fr Ce qu’un personnage peut faire d’autre qu’attaquer. Chaque action a un bloc de son nom dans rules.txt.
actions:
  treat: {with: remedies, as: remedy, targets: ally}
  repair: {with: weapons, only: gear_dice}
  sleep: {rest: yes, even_out: yes}

secret_steps: [armour]

roles:
  experience: experience
  tracker_passages: [initiative]
