# The GM screen. This is prose, so rewrite it when you change a rule. Braces show a constant, and **stars** make bold.
#fr L’écran du MJ. C’est de la prose : récrivez-la quand une règle change. Les accolades affichent une constante.

- id: attack
  title: The attack | L’attaque
  blocks:
    - id: initiative
      title: Initiative | Initiative
      step: true
      formula: Draw a card | Tirer une carte
      tells: [initiative_roll]
      lines:
        - en: The highest card acts first.
          fr: La plus haute carte agit d’abord.
        - en: Whoever is **shaken** rolls Spirit as their turn starts, and cannot act until that reaches {usual_target}.
          fr: Qui est **secoué** lance son Âme au début de son tour, et n’agit pas avant d’atteindre {usual_target}.
    - id: hit
      title: Roll to hit | Jet d’attaque
      step: true
      formula: Skill die + modifiers − wounds | Dé de compétence + modificateurs − blessures
      lines:
        - en: Any die that shows its highest face is rolled again, and added. A **hero** also rolls {hero_die} to attack, and keeps the better.
          fr: Tout dé qui montre sa plus haute face se relance et s’ajoute. Un **héros** lance aussi {hero_die} pour attaquer, et garde le meilleur.
        - en: With no skill, roll a d4 and take off {untrained_penalty}.
          fr: Sans la compétence, lancez un d4 et retirez {untrained_penalty}.
        - en: Reach the target’s Parry in melee, or {usual_target} at range. With {success_step} more, add a d6 to the damage.
          fr: Atteignez la Parade de la cible en mêlée, ou {usual_target} à distance. Avec {success_step} de plus, ajoutez un d6 aux dégâts.
    - table: modifiers
    - id: damage
      title: Roll the damage | Jet de dégâts
      step: true
      formula: Weapon’s dice, + Strength die in melee | Dés de l’arme, + dé de Force en mêlée
      lines:
        - en: Reaching Toughness shakes the target, and each {success_step} more is a wound. One who is already shaken takes one at least.
          fr: Atteindre la Résistance secoue la cible, et chaque tranche de {success_step} en plus fait une blessure. Qui est déjà secoué en reçoit au moins une.
        - en: One wound puts most out of the fight. A hero takes {hero_wounds}.
          fr: Une blessure suffit d’ordinaire à mettre hors de combat. Il en faut {hero_wounds} pour un héros.
    - id: soak
      title: Soak, or not | Encaisser, ou non
      step: true
      short: Spend 1 luck, and roll Vigour | Dépenser 1 point de chance, et lancer sa Vigueur
      lines:
        - en: For 1 luck, roll Vigour. Reaching {usual_target} stops a wound, and so does each {success_step} more. With none left, the blow does nothing.
          fr: Pour 1 point de chance, lancez la Vigueur. Atteindre {usual_target} arrête une blessure, et chaque tranche de {success_step} une autre. S’il n’en reste pas, le coup est sans effet.

- id: magic
  title: Magic and rest | Magie et repos
  blocks:
    - id: spells
      title: Casting | Lancer un sort
      lines:
        - en: Pay the mana, then roll Magic against {usual_target}. A blast strikes every target with one roll of its dice.
          fr: Payez le mana, puis lancez la Magie contre {usual_target}. Un sort d’attaque frappe toutes ses cibles d’un seul jet de dégâts.
        - en: A spell that mends heals one wound, or two with {success_step} more.
          fr: Un sort de soin guérit une blessure, ou deux avec {success_step} de plus.
        - en: A night’s rest heals one wound, and brings a hero back to {full_luck} luck and a caster to {full_mana} mana.
          fr: Une nuit de repos guérit une blessure, et ramène un héros à {full_luck} de chance et un mage à {full_mana} de mana.
    - table: spells

- id: gear
  title: Arsenal | Arsenal
  blocks:
    - table: weapons
    - table: armour
