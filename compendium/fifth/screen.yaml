- id: attack
  title: A round | Un round
  blocks:
    - id: initiative
      title: Initiative | Initiative
      step: true
      formula: 1d20 + Dexterity’s bonus | 1d20 + bonus de Dextérité
      tells: [initiative_roll]
      lines:
        - en: The highest acts first. As a turn starts, a d6 that reaches a spent **recharge** restores it.
          fr: Le plus haut agit d’abord. En début de tour, un d6 qui atteint une **recharge** épuisée la rend.
    - id: hit
      title: Roll to hit | Jet d’attaque
      step: true
      formula: 1d20 + attack bonus | 1d20 + bonus d’attaque
      lines:
        - en: Reach the **armour class**. A 1 misses; a {critical_from} hits, and multiplies the damage dice by {critical_times}.
          fr: Atteignez la **classe d’armure**. Un 1 rate ; un {critical_from} touche, et multiplie les dés de dégâts par {critical_times}.
          tells: [critical_from, critical_times]
        - en: With **advantage**, keep the higher of two d20; with **disadvantage**, the lower. Together they cancel.
          fr: Avec l’**avantage**, gardez le meilleur de deux d20 ; avec le **désavantage**, le moins bon. Ensemble, ils s’annulent.
    - id: save
      title: Or roll a save | Ou jet de sauvegarde
      step: true
      formula: 1d20 + save, against the DC | 1d20 + sauvegarde, contre le DD
      lines:
        - en: Success halves the damage, or cancels it. One roll of damage serves every target.
          fr: Une réussite divise les dégâts par deux, ou les annule. Un seul jet de dégâts sert pour toutes les cibles.
    - id: damage
      title: Damage | Dégâts
      step: true
      formula: Dice + bonus, type by type | Dés + bonus, type par type
      lines:
        - en: After any save, **immunity** cancels a type, **resistance** halves it, and **vulnerability** doubles it. Round down.
          fr: Après la sauvegarde, l’**immunité** annule un type, la **résistance** le divise par deux, la **vulnérabilité** le double. Arrondissez vers le bas.
    - table: modifiers
- id: after
  title: Wounds, spells and rests | Blessures, sorts et repos
  blocks:
    - id: dying
      title: At 0 hit points | À 0 point de vie
      lines:
        - en: An opponent dies. A player character falls, and dies if the rest of the blow reaches their maximum.
          fr: Un adversaire meurt. Un personnage joueur tombe, et meurt si le reste du coup atteint son maximum.
          tells: [dead]
        - en: Each turn they roll a d20. {death_roll_needs} or more is a success, a 1 is two failures, and a 20 gives 1 hit point.
          fr: À chaque tour, il lance un d20. {death_roll_needs} ou plus est un succès, un 1 vaut deux échecs, un 20 rend 1 point de vie.
        - en: Three successes end the rolls, and three failures kill. Any healing clears both.
          fr: Trois succès arrêtent les jets, trois échecs tuent. Tout soin efface les deux comptes.
    - id: conditions
      title: Conditions | États
      lines:
        - en: One who is **blinded, frightened, poisoned, prone** or **restrained** attacks with disadvantage.
          fr: Qui est **aveuglé, effrayé, empoisonné, à terre** ou **entravé** attaque avec désavantage.
        - en: Attacks on the **blinded** or **restrained** have advantage. So do those on the **prone** in melee; shots have disadvantage.
          fr: On attaque avec avantage une cible **aveuglée** ou **entravée**, ou **à terre** en mêlée ; à distance, c’est un désavantage.
        - en: The **restrained** make Dexterity saves with disadvantage.
          fr: Qui est **entravé** fait ses sauvegardes de Dextérité avec désavantage.
        - en: The **paralysed, stunned** or **unconscious** do nothing, fail Strength and Dexterity saves, and are attacked with advantage.
          fr: Qui est **paralysé, étourdi** ou **inconscient** n’agit pas, rate ses sauvegardes de Force et de Dextérité, et s’attaque avec avantage.
    - id: spells
      title: Spells | Sorts
      lines:
        - en: A spell takes a **slot** of its level or higher, and gains dice in a higher one. A cantrip is free, and grows with its caster.
          fr: Un sort prend un **emplacement** de son niveau ou plus, et gagne des dés dans un plus haut. Un sort mineur est gratuit, et grandit avec son lanceur.
    - id: rests
      title: Rests | Repos
      lines:
        - en: In a **short** one, each hit die spent heals its roll + Constitution’s bonus.
          fr: Pendant un repos **court**, chaque dé de vie dépensé soigne son résultat + le bonus de Constitution.
        - en: A **long** one gives back hit points, slots, uses, and half the hit dice.
          fr: Un repos **long** rend les points de vie, les emplacements, les usages, et la moitié des dés de vie.
- id: odds
  title: Chances | Chances
  blocks:
    - table: hit-chance
    - table: advantage
    - {table: bonuses, spare: true}
- id: gear
  title: Weapons, armour and spells | Armes, armures et sorts
  blocks:
    - table: weapons
    - table: armour
    - {table: spells, spare: true}
