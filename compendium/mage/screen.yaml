# The combat procedure in the order of play, for the GM screen and the journals.
# A block is a table's id or a passage. Braces name figures from the tables; **stars** are bold.
# Words that `tell` a constant or a formula give way to a campaign's change to it.
# A `spare` table is printed only where there is room.
# Links in Foundry worlds rest on the ids of these chapters and of their blocks: a block stays in its chapter.

- id: round
  title: The round | Le round
  blocks:
    - id: dice
      title: Dice | Les dés
      lines:
        - en: Each d{sides} at or above the difficulty ({easiest} to {hardest}) is a success. Halves round down.
          fr: Chaque d{sides} qui atteint la difficulté (de {easiest} à {hardest}) est un succès. Les moitiés s’arrondissent vers le bas.
        - when: {ones: cancel, botch: more-ones}
          en: Each 1 cancels a success. More ones than successes is a botch.
          fr: Chaque 1 annule un succès. Plus de 1 que de succès, c’est l’échec critique.
        - when: {ones: cancel, botch: no-success}
          en: Each 1 cancels a success. A 1 with no success at all is a botch.
          fr: Chaque 1 annule un succès. Un 1 sans aucun succès, c’est l’échec critique.
        - when: {ones: ignore}
          en: A 1 is a plain failure.
          fr: Un 1 est un simple échec.
        - when: {tens: double}
          en: A {sides} is two successes.
          fr: Un {sides} vaut deux succès.
        - when: {tens: explode}
          en: A {sides} is a success, and adds a die like any other.
          fr: Un {sides} est un succès, et ajoute un dé comme les autres.
    - id: declare
      title: Declare | Déclaration
      step: true
      short: Action, dodges, parries | Action, esquives, parades
      lines:
        - en: Each **dodge** in reserve costs the action 1 die, up to the Dodge score.
          fr: Chaque **esquive** en réserve coûte 1 dé à l’action, dans la limite du score d’Esquive.
        - en: In melee, {free_parries} {free_parries:**parry** is/**parries** are} free; each further one costs 1 die, up to the weapon’s ability.
          fr: En mêlée, {free_parries} {free_parries:**parade** est gratuite/**parades** sont gratuites} ; chaque autre coûte 1 dé, dans la limite de la capacité de l’arme.
    - id: initiative
      title: Initiative | Initiative
      step: true
      formula: Wits + Alertness, difficulty {initiative_difficulty} | Astuce + Vigilance, difficulté {initiative_difficulty}
      tells: [initiative]
      keeps: difficulty {initiative_difficulty} | difficulté {initiative_difficulty}
      lines:
        - en: Most successes first. Several actions resolve one a phase.
          fr: Le plus de succès agit d’abord. Plusieurs actions se résolvent à raison d’une par phase.
    - {table: pool-success, spare: true}
    - {table: pool-botch, spare: true}

- id: attack
  title: Attack and defence | Attaque et défense
  blocks:
    - id: attack
      title: Attack | Attaque
      step: true
      formula: Dexterity + the weapon’s ability | Dextérité + capacité de l’arme
      lines:
        - en: Roll against the weapon’s difficulty. Armour’s penalty comes off every Dexterity pool.
          fr: Lancez contre la difficulté de l’arme. Le malus d’armure réduit tout groupement de Dextérité.
        - en: "**A well-described action** may earn a small bonus from the GM."
          fr: "**Une action bien décrite** peut valoir un petit bonus du MJ."
    - id: manoeuvres
      title: Manoeuvres | Manœuvres
      lines:
        - en: "**Aiming:** +1 die a round, up to Perception."
          fr: "**Viser :** +1 dé par round, jusqu’à la Perception."
        - when: {two_guns: half-pool}
          en: "**Two guns:** two rolls of half the pool, at difficulty {two_guns_difficulty:+}."
          fr: "**Deux armes à feu :** deux jets d’un demi-groupement, à difficulté {two_guns_difficulty:+}."
        - when: {two_guns: divide}
          en: "**Two guns:** one roll, its successes divided in two."
          fr: "**Deux armes à feu :** un jet, dont on divise les succès en deux."
        - en: "**Two melee weapons** divide one roll in two; **divided fire**, into any number. Divide before the defence."
          fr: "**Deux armes de mêlée** divisent un jet en deux ; le **tir divisé**, à volonté. Divisez avant la défense."
        - en: "**Against a divided attack,** roll one defence, and take off from the largest part first."
          fr: "**Contre une attaque divisée,** un seul jet de défense, retiré d’abord de la plus grosse part."
        - en: "**Teleport** takes Correspondence {teleport_level}, and is at difficulty {changed_intent:+} if unplanned."
          fr: "**Se téléporter** demande Correspondance {teleport_level}, à difficulté {changed_intent:+} si c’est imprévu."
        - en: "**Impaling** takes {impaling_successes} {impaling_successes:success/successes} after the defence, and 1 cross."
          fr: "**Empaler** demande {impaling_successes} succès après la défense, et 1 croix."
    - table: modifiers
    - table: ranged-weapons
    - table: melee-weapons
    - id: defend
      title: Defend | Défense
      step: true
      formula: Attacker’s successes − defender’s | Succès de l’attaquant − ceux du défenseur
      lines:
        - en: With none left, it is a miss.
          fr: S’il n’en reste aucun, c’est raté.
    - table: defences

- id: armour
  title: Armour and location | Armure et localisation
  blocks:
    - id: soak
      title: Successes left | Succès restants
      step: true
      short: Successes − half the armour | Succès − moitié de l’armure
      lines:
        - en: "**Shot:** add Fortitude to the armour’s defence."
          fr: "**Tir :** ajoutez la Force d’âme à la défense de l’armure."
        - en: "**Melee:** split Potence between potential and successes, then take Fortitude off the successes."
          fr: "**Mêlée :** partagez la Puissance entre potentiel et succès, puis retirez la Force d’âme des succès."
        - en: "**Armour:** one half comes off the successes, the other adds to Stamina. With no success left, the blow is stopped."
          fr: "**Armure :** une moitié se retire des succès, l’autre s’ajoute à la Vigueur. Sans succès restant, le coup est arrêté."
        - when: {odd_point: damage}
          en: An odd point goes to the potential, or to Stamina.
          fr: Un point impair va au potentiel, ou à la Vigueur.
        - when: {odd_point: successes}
          en: An odd point goes to the successes.
          fr: Un point impair va aux succès.
    - table: armour
    - table: halves
    - table: melee-potential
    - table: locations

- id: damage
  title: Damage | Dégâts
  blocks:
    - id: damage
      title: Damage | Dégâts
      step: true
      formula: Crosses = damage − Stamina | Croix = dégâts − Vigueur
      lines:
        - en: Damage is never rolled. Each success past {last_tier} adds 1 to a shot’s potential, or 1 to a blow’s damage.
          fr: Les dégâts ne se lancent pas. Chaque succès au-delà de {last_tier} ajoute 1 au potentiel d’un tir, ou 1 aux dégâts en mêlée.
        - en: Past {health_levels} {health_levels:cross/crosses}, a character is dead. Aggravated crosses only heal more slowly.
          fr: Au-delà de {health_levels} croix, on est mort. Les croix aggravées guérissent seulement moins vite.
    - table: damage-shot
    - table: damage-melee
    - table: health

# The printed screen: a whole attack on one panel, and its weapons on the next.
- id: round-panel
  title: The round | Le round
  only: screen
  blocks: [passage: dice, passage: declare, passage: initiative, passage: manoeuvres, {table: pool-success, spare: true}]
- id: attack-panel
  title: The attack | L’attaque
  only: screen
  blocks: [passage: attack, table: modifiers, passage: defend, table: defences, passage: soak, passage: damage, table: locations]
- id: arsenal-panel
  title: Arsenal and health | Arsenal et santé
  only: screen
  blocks: [table: ranged-weapons, table: melee-weapons, table: armour, table: health]
- id: grids-panel
  title: Ready reckoner | Calculs tout faits
  only: screen
  blocks: [table: damage-shot, table: damage-melee, passage: rulings, {table: pool-botch, spare: true}]

- id: summary
  title: The attack | L’attaque
  only: summary
  blocks:
    - passage: dice
    - passage: declare
    - passage: initiative
    - passage: attack
    - table: modifiers
    - passage: defend
    - table: defences
    - passage: soak
    - passage: damage
    - table: locations
