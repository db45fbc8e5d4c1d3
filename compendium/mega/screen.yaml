# The combat procedure in the order of play, for the GM screen and the journals.
# A block is a table's id or a passage. Braces name figures from the tables; **stars** are bold.
# Words that `tell` a constant or a formula give way to a campaign's change to it.
# A `spare` table is printed only where there is room.
# Links in Foundry worlds rest on the ids of these chapters and of their blocks: a block stays in its chapter.

- id: engage
  title: Engage | Engagement
  blocks:
    - id: initiative
      title: "Option: initiative | Option : initiative"
      formula: React + {dice} | Réagir + {dice}
      tells: [initiative]
      keeps: add {dice} | ajoutez {dice}
      lines:
        - en: The highest acts first. Wound penalties count.
          fr: Le plus haut agit d’abord. Les malus de blessures comptent.
    - id: declare
      title: "Or: simultaneous blows | Ou : coups simultanés"
      lines:
        - en: "**In melee, in place of initiative:** if both attack, each has {both_attack} to defence. Against one who only defends, the attack has {full_defence}."
          fr: "**En mêlée, au lieu de l’initiative :** si les deux attaquent, chacun a {both_attack} en défense. Contre qui ne fait que se défendre, l’attaque est à {full_defence}."
        - en: "**Blind:** each secretly picks + (attack), − (defend) or 0 (wait). A + strikes first against a 0, who may then answer. With no +, nothing happens."
          fr: "**En aveugle :** chacun choisit en secret + (attaquer), − (défendre) ou 0 (attendre). Un + frappe avant un 0, qui peut riposter. Sans +, rien ne se passe."
    - id: actions
      title: "Option: several actions | Option : actions multiples"
      lines:
        - en: Each has {two_actions} for two, {three_actions} for three, {four_actions} for four, and so on.
          fr: Chacune est à {two_actions} pour deux, {three_actions} pour trois, {four_actions} pour quatre, etc.
    - id: ratio
      title: Power ratio | Rapport de force
      step: true
      formula: Attack − defence | Attaque − défense
      lines:
        - tells: [attack, heavy_attack]
          en: "**Attack:** React (Force with a heavy weapon) + skill + specialisation (1 or 2)."
          fr: "**Attaque :** Réagir (Forcer avec une arme lourde) + compétence + spécialisation (1 ou 2)."
        - when: {characteristic: physical}
          tells: [action_types]
          en: Use Reflex for React, Strength for Force and Adaptation for Act.
          fr: Prenez Réflexe pour Réagir, Force pour Forcer et Adaptation pour Agir.
        - when: {characteristic: best}
          tells: [action_types]
          en: Use the higher of Decision and Reflex for React, of Will and Strength for Force, of Intellect and Adaptation for Act.
          fr: Prenez le meilleur de Décision et Réflexe pour Réagir, de Volonté et Force pour Forcer, d’Intellect et Adaptation pour Agir.
        - en: "**Defence:** the GM may pick another action type, and may keep the ratio secret. Halves round down."
          fr: "**Défense :** le MJ peut choisir un autre type d’action, et taire le rapport. Les moitiés s’arrondissent vers le bas."
        - en: "**Unopposed shot:** no ratio; only the shooter’s wounds and the modifiers count."
          fr: "**Tir sans opposition :** pas de rapport ; seuls comptent les blessures du tireur et les modificateurs."
    - table: defences
    - id: adjust
      title: Modify | Circonstances
      step: true
      short: Ground, range, cover, a clever idea | Terrain, portée, couvert, ruse
      lines:
        - en: The GM weighs the ground, numbers, a poor choice of weapon, a clever idea, hate or fear. Shots and throws also take their modifiers.
          fr: Le MJ pèse le terrain, le nombre, une arme mal choisie, une ruse, la haine ou la peur. Tirs et jets prennent aussi leurs modificateurs.
    - table: modifiers

- id: roll
  title: Roll | Jet
  blocks:
    - id: roll
      title: Roll the margin | Jet et marge
      step: true
      formula: "{dice} + ratio + modifiers − {target} | {dice} + rapport + modificateurs − {target}"
      lines:
        - when: {tie: hit}
          en: Below 0, the attack misses. A margin of 0 or more hits.
          fr: Sous 0, l’attaque échoue. Une marge de 0 ou plus touche.
        - when: {tie: graze}
          en: Below 0, the attack misses. A margin of 0 grazes and never wounds.
          fr: Sous 0, l’attaque échoue. Une marge de 0 érafle sans jamais blesser.
    - id: thrill
      title: "Option: thrill | Option : frisson"
      lines:
        - en: The defender rolls {dice}, which replaces the {target}. Not for an unopposed shot.
          fr: Le défenseur lance {dice}, qui remplace le {target}. Pas pour un tir sans opposition.
    - table: margin
    - {table: hit-chance, spare: true}

- id: arsenal
  title: Arsenal | Arsenal
  blocks:
    - id: weigh
      title: Weigh the blow | Force du coup
      step: true
      formula: Margin + bonus − protection | Marge + bonus − protection
      tells: [wound_total]
      lines:
        - when: {protections: best}
          en: Take the best protection against the weapon’s class.
          fr: Retenez la meilleure protection contre la classe de l’arme.
        - when: {protections: sum}
          en: Add up the protections against the weapon’s class.
          fr: Cumulez les protections contre la classe de l’arme.
        - en: The total gives the wound.
          fr: Le total donne la blessure.
    - id: special-weapons
      title: Special weapons | Armes spéciales
      lines:
        - en: "**Area:** all within the radius take the same margin, each with their own protection."
          fr: "**Zone :** tous ceux dans le rayon subissent la même marge, chacun avec sa protection."
        - en: "**Paralysis** replaces the wound: the weapon’s dice less the protection’s, in minutes."
          fr: "**La paralysie** remplace la blessure : les dés de l’arme moins ceux de la protection, en minutes."
    - table: weapons
    - table: armour
    - table: weapon-protection

- id: wounds
  title: Wounds | Blessures
  blocks:
    - table: wound-by-margin
    - id: apply
      title: Apply the wound | Effets de la blessure
      step: true
      formula: Hit points = Constitution − wounds | Points de vie = Constitution − blessures
      tells: [hit_points]
      keeps: less wounds | moins les blessures
      lines:
        - en: At 0 or less a character cannot act, and defends at 0 at best. At minus their full hit points, they are dead.
          fr: À 0 ou moins, on ne peut plus agir et l’on se défend à 0 au mieux. À moins son maximum, on est mort.
        - when: {wound_penalties: sum}
          en: Penalties add up, in attack and in defence, and can take a score below 0.
          fr: Les malus se cumulent, en attaque comme en défense, et peuvent rendre un score négatif.
        - when: {wound_penalties: worst}
          en: Lost hit points add up, but only the worst penalty counts.
          fr: Les points de vie perdus se cumulent, mais seul le pire malus compte.
    - table: wounds

# The printed screen: a whole attack on one panel, between what it looks up.
- id: round-panel
  title: Options and modifiers | Options et modificateurs
  only: screen
  blocks: [passage: initiative, passage: declare, passage: actions, passage: thrill, table: modifiers]
- id: attack-panel
  title: The attack | L’attaque
  only: screen
  blocks: [passage: ratio, table: defences, passage: adjust, passage: roll, passage: weigh, passage: apply, table: wounds]
- id: arsenal-panel
  title: Arsenal and rulings | Arsenal et arbitrages
  only: screen
  blocks: [table: weapons, table: armour, passage: special-weapons, passage: rulings]
- id: grids-panel
  title: Ready reckoner | Calculs tout faits
  only: screen
  blocks: [{table: hit-chance, spare: true}, {table: wound-by-margin, spare: true}]

- id: summary
  title: The attack | L’attaque
  only: summary
  blocks: [passage: ratio, table: defences, passage: adjust, table: modifiers, passage: roll, passage: weigh, passage: apply, table: wounds]
