# The fields of MEGA's tables, characters and attacks. docs/rules-language.md explains each key.

format: 2

# A campaign's rulings. The first value of each is the default.
switches:
  characteristic: [physical, best]
  tie: [hit, graze]
  wound_penalties: [sum, worst]
  protections: [best, sum]

character:
  characteristics: {type: scores, human: human_characteristic}
  skills: {type: scores, free: yes, human: human_skill, listed: [usual-skills]}
  wounds: {type: entries, from: wounds}
  player: {type: line}
  culture: {type: line}
  age: {type: line}
  trade: {type: line}
  mega_training: {type: line}
  transit: {type: number, default: 3}
  transfer: {type: number, default: 3}
  experience: {type: number, max: 999}
  equipment: {type: lines}
  background: {type: prose}

tables:
  weapons:
    main: bonus
    family: skill
    fields:
      bonus: {type: range, starred: marked, radius: area}
      class: {type: choice, from: classes}
      skill: {type: choice, from: skills}
      heavy: {type: flag, trait: yes}
      area: {type: metres, trait: yes, default: 0}
      paralysis: {type: dice, trait: yes, optional: yes}
      # The shots that it holds, where its table has a Clip column.
      shots: {type: number, max: 999, optional: yes, column: clip}
    assumed:
      - {when: paralysis, values: {class: energy, skill: shooting, bonus: {min: 0, max: 0}}}
      - {when: ranged, values: {class: piercing, skill: shooting}}
      - {values: {class: piercing, skill: blades}}
    carried:
      main: bonus
      fields:
        bonus: {type: number, min: -50, optional: yes}
        specialisation: {type: number, max: 2, default: 0}
        fired: {type: number, max: 999, needs: shots, uncounted: yes}
  armour:
    main: bonus
    fields:
      bonus: {type: range, one_for_each: classes, or_dice: paralysis}
      paralysis: {type: dice, trait: yes, optional: yes}
    carried:
      main: bonus
      fields:
        bonus: {type: number, min: -50, optional: yes}
  wounds:
    main: total
    fields:
      short: {type: text, longest: 2, optional: yes}
      total: {type: band}
      constitution: {type: loss}
      penalty: {type: loss}
      incapacitates: {type: flag}
  modifiers:
    fields:
      # Added to the roll, or to the defender's score.
      affects: {type: choice, from: affected, default: roll}
      forbids: {type: flag}

actions:
  reload: {with: weapons, only: shots}

# The GM's choices for one attack. Each is also a flag of `odds` and `attack`.
options:
  actions:
    type: number
    min: 1
    max: 20
    default: 1
    help: "How many actions the attacker takes this round. | Le nombre d’actions de l’attaquant ce round."
  thrill: {type: flag, help: "The defender rolls the number to beat. | Le défenseur lance le nombre à battre."}
  unopposed:
    type: flag
    only: ranged
    help: "A shot at a target that does nothing. | Un tir sur une cible qui ne fait rien."
  defend_with:
    type: choice
    from: action-types
    help: "Another action type for the defence. | Un autre type d’action pour la défense."
  declares:
    type: choice
    from: declarations
    only: melee
    help: "The attacker's blind declaration: +, - or 0. | La déclaration cachée de l’attaquant : +, - ou 0."
  defender_declares:
    type: choice
    from: declarations
    only: melee
    help: "The defender's blind declaration. | La déclaration cachée du défenseur."

# What a fighter declares for a round.
round:
  declares: {type: choice, from: declarations, last: [wait]}
  actions: {type: number, min: 1, max: 20, default: 1}

check_options:
  opposition: {type: number, min: -50}

# The steps that players do not see when the GM keeps the ratio secret. The margin and the total give it away too.
secret_steps: [ratio, margin, total, house-total]

# What sheets and tabletops must know of the ids above.
roles:
  simultaneous: simultaneous
  wound_penalty: wound_penalty
  level_penalty: penalty
  level_out: incapacitates
  actions: actions
  experience: experience
  declaration_cards: declarations
  tracker_passages: [initiative, declare]
  foundry_statuses: {paralysed: paralysis}
