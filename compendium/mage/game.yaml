# The fields of Mage's tables, characters and attacks. docs/rules-language.md explains each key.

format: 2

# A campaign's rulings. The first value of each is the default.
switches:
  ones: [cancel, ignore]
  botch: [more-ones, no-success]
  odd_point: [damage, successes]
  two_guns: [half-pool, divide]
  tens: [plain, double, explode]
  parry: [best, weapon]

# A campaign's `skills` are abilities.
extends: {skills: abilities}

# A weapon may be rolled on, and draw its potential from, any ability or power.
unions:
  weapon-abilities: [abilities, powers]
  potential-traits: [abilities, powers]

character:
  attributes: {type: scores, human: human_attribute}
  abilities: {type: scores, free: yes, listed: [talents, crafts, knowledges]}
  powers: {type: scores, free: yes, combat: [arete, correspondence, potence, fortitude]}
  crosses: {type: number}
  aggravated: {type: number}
  willpower: {type: number}
  quintessence: {type: number}
  paradox: {type: number}
  player: {type: line}
  chronicle: {type: line}
  nature: {type: line}
  demeanor: {type: line}
  essence: {type: line}
  tradition: {type: line}
  mentor: {type: line}
  cabal: {type: line}
  age: {type: line}
  backgrounds: {type: scores, free: yes, combat: [], listed: [usual-backgrounds], unlisted: [other-backgrounds]}
  merits: {type: lines}
  handicaps: {type: lines}
  rotes: {type: lines}
  resonance: {type: lines}
  experience: {type: number, max: 999}
  equipment: {type: lines}

tables:
  weapons:
    family: ability
    fields:
      difficulty: {type: number, min: 2, max: 10}
      potential: {type: scaled, from: potential-traits, starred: halved, open: abilities}
      ability: {type: choice, from: weapon-abilities, open: abilities}
      divided: {type: flag, trait: yes}
      precise: {type: flag, trait: yes}
      halved: {type: flag, trait: yes}
      impaling: {type: flag, trait: yes}
      aggravated: {type: flag, trait: yes}
      # A shot, though its ability is not Firearms.
      ranged: {type: flag, trait: yes, unless: {ability: firearms}}
      # The shots that it holds, where its table has a Clip column.
      shots: {type: number, max: 999, optional: yes, column: clip}
    assumed:
      - {when: potential.trait, values: {ability: melee}}
      - {values: {ability: firearms}}
    carried:
      fields:
        fired: {type: number, max: 999, needs: shots, uncounted: yes}
  armour:
    main: defence
    fields:
      # `2 + potential` makes it enchanted.
      defence: {type: number, plus: {potential: enchanted}}
      penalty: {type: loss}
      enchanted: {type: flag, trait: yes}
    assumed:
      - {values: {penalty: 0}}
    carried:
      main: potential
      fields:
        potential: {type: number, default: 0}
  wounds:
    main: penalty
    fields:
      crosses: {type: number, min: 1}
      penalty: {type: loss, default: 0}
      incapacitates: {type: flag}
  modifiers:
    fields:
      # Weapon size: a parry takes the opposite value.
      mirrored: {type: flag}
  defences:
    fields:
      # The pool is the sum of `scores`, plus the best of `best_of`.
      scores: {type: ids}
      best_of: {type: ids}
      difficulty: {type: number, min: 2, max: 10, optional: yes}
      applies: {type: choice, from: reaches, default: any}
      parries: {type: flag}
      # Against a shot, it takes a dodge held in reserve.
      reserved: {type: flag}
      needs: {type: id, optional: yes}
      needs_level: {type: number, default: 0}
  tiers:
    fields:
      successes: {type: number, min: 1}
      # Damage is potential × `times` + `plus`.
      times: {type: number, default: 1}
      plus: {type: number, default: 0}
      # Locations, separated by commas.
      shot: {type: text}
      melee: {type: text}

actions:
  reload: {with: weapons, only: shots}

# The GM's choices for one attack. Each is also a flag of `odds` and `attack`.
options:
  defence:
    type: entry
    from: defences
    help: "The defence. By default dodge, or instinct against a shot with no Dodge. | La défense. Par défaut dodge, ou instinct contre un tir sans Esquive."
  difficulty:
    type: number
    min: -50
    help: "Added to the attack's difficulty. | S’ajoute à la difficulté de l’attaque."
  defence_difficulty:
    type: number
    min: -50
    help: "Added to the defence's difficulty. | S’ajoute à la difficulté de la défense."
  unplanned: {type: flag, help: "The teleport was not declared. | La téléportation n’a pas été déclarée."}
  aim: {type: number, only: ranged, help: "Rounds spent aiming. | Les rounds passés à viser."}
  reserve:
    type: number
    help: "The attacker's dice held back for dodges and parries. | Les dés que l’attaquant garde pour esquiver et parer."
  two_weapons:
    type: flag
    help: "Two guns, or two melee weapons, like the chosen one. | Deux armes à feu, ou de mêlée, comme celle choisie."
  divide:
    type: flag
    help: "Divide the successes in the way that does most harm. | Diviser les succès de façon à blesser le plus."
  split: {type: numbers, min: 1, help: "Divide the successes this way: 3,2. | Diviser les succès ainsi : 3,2."}

# What a fighter declares for a round, and what they have used of it. `parries` are those beyond the free one.
round:
  actions: {type: number, min: 1, max: 10, default: 1}
  dodges: {type: number}
  parries: {type: number}
  dodged: {type: number, counted: yes}
  parried: {type: number, counted: yes}

# A name in place of a number is one of the constants.
check_options:
  against: {type: number, min: easiest, max: hardest, default: usual_difficulty}

# The steps that players do not see when the GM keeps the defender's scores secret. Any figure between the
# attack's successes and the crosses would give Stamina or armour by subtraction, and the usual defence tells who has no Dodge.
secret_steps: [defence, defence-roll, divided, best-division, kept, part, left, stopped, precise, damage, location, crosses, halved]

# What sheets and tabletops must know of the ids above.
roles:
  wound_penalty: wound_penalty
  level_penalty: penalty
  level_out: incapacitates
  actions: actions
  experience: experience
  best_division: divide
  tracker_passages: [initiative, declare]
