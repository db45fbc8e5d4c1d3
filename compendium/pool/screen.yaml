# The GM screen. This is prose, so rewrite it when you change a rule. Braces show a constant, and **stars** make bold.
#fr L’écran du MJ. C’est de la prose : récrivez-la quand une règle change. Les accolades affichent une constante.

- id: attack
  title: The attack | L’attaque
  blocks:
    - id: initiative
      title: Initiative | Initiative
      step: true
      formula: d6 + Agility | d6 + Agilité
      tells: [initiative_roll]
      lines:
        - en: The highest acts first.
          fr: Le plus haut agit d’abord.
    - id: roll
      title: Roll the pool | Lancer les dés
      step: true
      formula: Attribute + skill + gear, in d6 | Attribut + compétence + matériel, en d6
      lines:
        - en: Use Might and Fighting in melee, or Agility and Shooting at range. Keep the three kinds of dice apart.
          fr: Prenez Vigueur et Combat en mêlée, ou Agilité et Tir à distance. Séparez les trois sortes de dés.
        - en: Each {success_from} is a success, and one is enough to hit.
          fr: Chaque {success_from} est un succès, et un seul suffit pour toucher.
    - table: modifiers
    - id: push
      title: Push, or not | Forcer, ou non
      step: true
      short: Roll again once, and pay for the ones | Relancer une fois, et payer les 1
      lines:
        - en: Roll again every die but the successes, and but the ones of the attribute and of the gear.
          fr: Relancez tous les dés, sauf les succès et les 1 de l’attribut et du matériel.
        - en: Each one of the attribute then **harms** the roller, and each one of the gear **wears** a die off the weapon.
          fr: Chaque 1 de l’attribut **blesse** alors le lanceur, et chaque 1 du matériel **use** un dé de l’arme.
    - id: damage
      title: Damage | Dégâts
      step: true
      formula: Weapon + successes after the first − armour’s successes | Arme + succès après le premier − succès de l’armure
      lines:
        - en: Health is Might + Grit. Whoever a blow brings to 0 is out, and rolls an injury.
          fr: La santé vaut Vigueur + Cran. Qui tombe à 0 sous un coup est hors de combat, et tire une séquelle.
          tells: [full_health]
    - table: injuries

- id: after
  title: After the fight | Après le combat
  blocks:
    - id: recovery
      title: Recovery | Récupération
      lines:
        - en: A **remedy** is used up, and heals what its dice show.
          fr: Un **remède** se consomme, et soigne ce que montrent ses dés.
        - en: To **repair** a weapon, roll Wits + Crafting. Each success takes off one wear.
          fr: Pour **réparer** une arme, lancez Astuce + Bricolage. Chaque succès retire un point d’usure.
        - en: A night’s **sleep** heals all harm, and the oldest injury.
          fr: Une nuit de **sommeil** soigne tous les dégâts, et la plus ancienne séquelle.
    - table: remedies

- id: gear
  title: Arsenal | Arsenal
  blocks:
    - table: weapons
    - table: armour
