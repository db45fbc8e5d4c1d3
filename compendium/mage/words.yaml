# Each line is `id: English | French`, then any other spellings that input may use.

game:
  title: "Mage: The Ascension | Mage : l’Ascension"
  subtitle: House combat rules | Règles de combat maison
  credit: "After one French table’s rules. Mage: The Ascension is White Wolf’s game. Unofficial aid. | D’après les règles d’une table française. Mage : l’Ascension est un jeu de White Wolf. Aide non officielle."

action-names:
  reload: Reload | Recharger

fields:
  shots: Shots | Coups
  fired: Shots fired | Coups tirés
  difficulty: Difficulty | Difficulté | diff
  potential: Potential | Potentiel | potentiel de dégâts | damage potential | dégâts | damage
  damage_kind: Damage type | Type de dégâts | type | type de dommages
  ability: Ability | Capacité | compétence | skill
  divided: Divided fire | Tir divisé | divisible | rafale
  precise: Precise | Précise | précis
  halved: Halved | Demi-dégâts | moitié
  impaling: Impaling | Empale | impales | empalement
  aggravated: Aggravated | Aggravées | aggravé | aggravés | aggravée | dégâts aggravés
  defence: Defence | Défense | defense | potentiel de défense
  penalty: Agility penalty | Malus à l’agilité | malus
  enchanted: Own potential | Potentiel propre
  trait: Follows | Suit
  factor: Times | Fois
  plus: Plus | Plus
  crosses: Crosses | Croix
  mirrored: Opposite on a parry | Inversé en parade
  attributes: Attributes | Attributs | physical | physiques | social | sociaux | mental | mentaux
  abilities: Abilities | Capacités | compétences | skills
  powers: Powers | Pouvoirs | spheres | sphères
  willpower: Willpower | Volonté | WP
  quintessence: Quintessence | Quintessence
  paradox: Paradox | Paradoxe
  talents: Talents | Talents
  crafts: Skills | Compétences
  knowledges: Knowledges | Connaissances
  usual-backgrounds: Backgrounds | Historiques
  chronicle: Chronicle | Chronique
  nature: Nature | Nature
  demeanor: Demeanor | Attitude | demeanour
  essence: Essence | Essence
  tradition: Tradition | Tradition
  mentor: Mentor | Mentor
  cabal: Cabal | Cabale
  backgrounds: Backgrounds | Historiques
  merits: Merits | Atouts
  handicaps: Flaws | Handicaps
  rotes: Rotes | Routines
  resonance: Resonance | Résonance
  ones: Ones | Uns
  botch: Botch | Échec critique
  odd_point: Odd point | Point impair
  tens: Tens | Dix | 10
  parry: Parry | Parade
  ranged: Ranged | À distance
  two_guns: Two guns | Deux armes à feu | deux armes

# Headers of published tables. Each means its field only where no other column does.
stand-in-columns:
  name: Type | Type | class | classe | item | objet | melee weapon | melee weapons | ranged weapon | ranged weapons | firearm | firearms | arme de mêlée | armes de mêlée | arme à feu | armes à feu
  difficulty: Dif | Dif
  potential: Dmg | Dommages | damage/type | dégâts/type | dommages/type | dam | dégât | dég
  defence: Rating | Indice | armor rating | armour rating | soak | indice d'armure | indice de protection | valeur d'armure | protection | absorption
  penalty: Dexterity penalty | Pénalité | dex penalty | dexterity adjustment | malus de dextérité | pénalité de dextérité
# Harmless columns that the house rules have no use for.
unused-columns:
  rate: Rate | Cadence | rate of fire | cadence de tir
  clip: Clip | Chargeur | capacity | ammo | munitions
  conceal: Conceal | Dissimulation | concealment | concealability | diss

# The base game's kind of damage, as in `Strength+1/L`. Only one that is also a weapon's trait has an effect.
potential-suffixes:
  bashing: Bashing | Contondants | B | C | contondant
  lethal: Lethal | Létaux | L | létal
  aggravated: Aggravated | Aggravés | A | agg | aggravé
# Added to the warning that a field was given this value.
assumption-hints:
  ability-firearms: "If the damage is a Strength bonus, write it as “Strength + 1”. | Si les dégâts sont un bonus de Force, écrivez-les ainsi : « Force + 1 »."

attributes:
  strength: Strength | Force | str
  dexterity: Dexterity | Dextérité
  stamina: Stamina | Vigueur
  charisma: Charisma | Charisme
  manipulation: Manipulation | Manipulation
  appearance: Appearance | Apparence
  perception: Perception | Perception
  intelligence: Intelligence | Intelligence
  wits: Wits | Astuce
abilities:
  alertness: Alertness | Vigilance
  dodge: Dodge | Esquive
  intuition: Intuition | Intuition
  brawl: Brawl | Bagarre
  do: Do | Do
  melee: Melee | Mêlée
  firearms: Firearms | Armes à feu
# What a sheet lists, after the second edition. A character may have any other.
talents:
  alertness: Alertness | Vigilance
  athletics: Athletics | Athlétisme
  awareness: Awareness | Conscience
  brawl: Brawl | Bagarre
  dodge: Dodge | Esquive
  expression: Expression | Expression
  instruction: Instruction | Instruction
  intimidation: Intimidation | Intimidation
  intuition: Intuition | Intuition
  streetwise: Streetwise | Expérience de la rue
  subterfuge: Subterfuge | Subterfuge
crafts:
  do: Do | Do
  drive: Drive | Conduite
  etiquette: Etiquette | Étiquette
  firearms: Firearms | Armes à feu
  leadership: Leadership | Commandement
  meditation: Meditation | Méditation
  melee: Melee | Mêlée
  research: Research | Recherches
  stealth: Stealth | Furtivité
  survival: Survival | Survie
  technology: Technology | Technologie
knowledges:
  computer: Computer | Informatique
  cosmology: Cosmology | Cosmologie
  culture: Culture | Culture
  enigmas: Enigmas | Énigmes
  investigation: Investigation | Investigation
  law: Law | Droit
  linguistics: Linguistics | Linguistique
  lore: Lore | Savoirs
  medicine: Medicine | Médecine
  occult: Occult | Occultisme
  science: Science | Science
usual-backgrounds:
  allies: Allies | Alliés
  arcane: Arcane | Arcane
  avatar: Avatar | Avatar
  destiny: Destiny | Destinée
  dream: Dream | Rêve
  influence: Influence | Influence
  library: Library | Bibliothèque
  mentor: Mentor | Mentor
  node: Node | Node
  talisman: Talisman | Talisman
# Those that sheets do not list.
other-backgrounds:
  resources: Resources | Ressources
  contacts: Contacts | Contacts
  chantry: Chantry | Fondation
  familiar: Familiar | Familier
  fame: Fame | Renommée
  retainers: Retainers | Serviteurs
  sanctum: Sanctum | Sanctuaire
  wonder: Wonder | Merveille

powers:
  arete: Arete | Entéléchie
  correspondence: Correspondence | Correspondance
  entropy: Entropy | Entropie
  forces: Forces | Forces
  life: Life | Vie
  matter: Matter | Matière
  mind: Mind | Psyché
  prime: Prime | Prime
  spirit: Spirit | Esprit
  time: Time | Temps
  potence: Potence | Puissance
  fortitude: Fortitude | Force d’âme
potential-traits:
  strength: Strength | Force | Str | For | F
  do: Do | Do
defence:
  dodge: Dodge | Esquive
  instinct: Instinct | Instinct
  parry: Parry | Parade
protection:
  shot_successes: Off a shot’s successes | Succès ôtés à un tir
  shot_damage: Off a shot’s damage | Dégâts ôtés à un tir
  melee_successes: Off a blow’s successes | Succès ôtés en mêlée
  melee_damage: Off a blow’s damage | Dégâts ôtés en mêlée
groups:
  size: Weapon size | Taille de l’arme
choices:
  cancel: Cancel | Annulent | annule | annuler
  ignore: Ignore | Ignorés | ignorer
  more-ones: More ones | Plus de uns | plus de 1
  no-success: No success | Aucun succès
  damage: Damage | Dégâts
  successes: Successes | Succès
  half-pool: Half pool | Demi-groupement
  divide: Divide | Diviser
  plain: Plain | Simples | simple | normal | normaux
  double: Double | Doubles | double
  explode: Explode | Explosent | exploding | explosifs | explose | relancer
  best: Best | Meilleure
  weapon: Weapon | Arme

rulings:
  ones-cancel: Each 1 cancels a success. | Chaque 1 annule un succès.
  ones-ignore: A 1 cancels nothing, and no roll botches. | Un 1 n’annule rien, et il n’y a pas d’échec critique.
  botch-more-ones: Where ones cancel, more ones than successes is a botch. | Si les 1 annulent, plus de 1 que de succès est un échec critique.
  botch-no-success: Where ones cancel, a botch needs a 1 and no success at all. | Si les 1 annulent, l’échec critique demande un 1 et aucun succès.
  odd_point-damage: A score split in two gives its odd point to the damage side. | Un score coupé en deux donne son point impair aux dégâts.
  odd_point-successes: A score split in two gives its odd point to the successes. | Un score coupé en deux donne son point impair aux succès.
  two_guns-half-pool: Two guns make two rolls of half the pool. | Deux armes à feu font deux jets d’un demi-groupement.
  two_guns-divide: Two guns make one roll, divided into two attacks. | Deux armes à feu font un seul jet, divisé en deux attaques.
  tens-plain: A 10 is one success. | Un 10 vaut un succès.
  tens-double: A 10 is two successes. | Un 10 vaut deux succès.
  tens-explode: A 10 is a success, and adds a die like any other. | Un 10 est un succès, et ajoute un dé comme les autres.
  parry-best: A parry takes the best of Melee, Do and Brawl. | Une parade prend le meilleur de Mêlée, Do et Bagarre.
  parry-weapon: A parry takes the ability of the first melee weapon, or with none the better of Brawl and Do. | Une parade prend la capacité de la première arme de mêlée ou, sans arme, le meilleur de Bagarre et Do.

traits:
  ranged: a shot | un tir
  divided: may divide its successes | peut diviser ses succès
  precise: +1 potential per success left | +1 au potentiel par succès restant
  halved: crosses halved | croix divisées par deux
  impaling: can impale | peut empaler
  aggravated: aggravated | dégâts aggravés
  enchanted: adds its own potential | ajoute son propre potentiel

scores:
  pool: Pool | Groupement
  difficulty: Difficulty | Difficulté
  potential: Potential | Potentiel

outcomes:
  "0": No cross | Aucune croix
  "1": 1 cross | 1 croix
  other: "{outcome} crosses | {outcome} croix"

tables:
  ranged-weapons: Guns | Armes à feu
  melee-weapons: Melee weapons | Armes de mêlée
  halves: A score split in two | Un score coupé en deux
  locations: Damage and location | Dégâts et localisation
  health: Health | Santé
  melee-potential: Melee potential | Potentiel en mêlée
  damage-shot: Damage of a shot | Dégâts d’un tir
  damage-melee: Damage of a blow | Dégâts en mêlée
  pool-success: Chance of a success (%) | Chances de succès (%)
  pool-botch: Chance of a botch (%) | Risque d’échec critique (%)
  strip: From successes to damage | Des succès aux dégâts
table-notes:
  armour: "Of several, the best defence counts and the penalties add up. | De plusieurs armures, la meilleure défense compte et les malus se cumulent."
  halves: For Potence, and for armour plus its potential and, against a shot, Fortitude. | Pour la Puissance, et l’armure plus son potentiel et, contre un tir, la Force d’âme.
  modifiers: A parry takes the opposite of the weapon-size modifier. | Une parade prend l’opposé du modificateur de taille d’arme.
  locations: P is the potential. | P est le potentiel.
  melee-potential: Add the damage half of Potence. | Ajoutez la moitié « dégâts » de la Puissance.
  damage-shot: "Row: potential. Take off Stamina and half the armour. | Ligne : potentiel. Ôtez la Vigueur et la moitié de l’armure."
  damage-melee: "Row: potential. Take off Stamina and half the armour. | Ligne : potentiel. Ôtez la Vigueur et la moitié de l’armure."
  strip: Crosses = damage − the target’s Stamina − half its armour. Against a shot, Fortitude adds to the armour. | Croix = dégâts − Vigueur de la cible − moitié de son armure. Contre un tir, la Force d’âme s’ajoute à l’armure.
rows:
  halves: Score | Score
  melee-potential: Weapon | Arme
  damage-shot: P | P
  damage-melee: P | P
  pool-success: Dice | Dés
  pool-botch: Dice | Dés
  strip: Successes left | Succès restants
axes:
  halves: " | "
  melee-potential: Strength (or Do) | Force (ou Do)
  damage-shot: Successes left | Succès restants
  damage-melee: Successes left | Succès restants
  pool-success: Difficulty | Difficulté
  pool-botch: Difficulty | Difficulté
  strip: " | "

options:
  bonus: Extra dice | Dés en plus
  defence: Defence | Défense
  difficulty: Added difficulty | Difficulté en plus
  defence_difficulty: Added to the defence’s difficulty | Difficulté de la défense en plus
  unplanned: Unplanned teleport | Téléportation imprévue
  aim: Rounds of aiming | Rounds de visée
  reserve: Dice held back | Dés en réserve
  two_weapons: Two weapons | Deux armes
  divide: Divide the successes | Diviser les succès
  split: Division (3,2) | Division (3,2)
  against: Difficulty | Difficulté

round:
  actions: Actions | Actions
  dodges: Dodges in reserve | Esquives en réserve
  parries: More parries | Parades en plus
  dodges-left: Dodges | Esquives
  parries-left: Parries | Parades

refusals:
  empty: "{weapon} has no shot left: reload it. | {weapon} n’a plus de munitions : rechargez."
  reserve-parries: "{name} can hold back no more parries than their ability: {most}. | {name} ne peut pas garder plus de parades que sa capacité : {most}."
  no-dodge-left: "{name} has no dodge left in reserve this round. Declare one, or use instinct. | {name} n’a plus d’esquive en réserve ce tour-ci. Déclarez-en une, ou prenez l’instinct."
  no-parry-left: "{name} has no parry left this round. Declare one more, or dodge. | {name} n’a plus de parade ce tour-ci. Déclarez-en une de plus, ou esquivez."
  no-area: "{weapon} strikes one target. Several take divided fire or two weapons. | {weapon} ne frappe qu’une cible. Pour plusieurs, il faut un tir divisé ou deux armes."
  two-targets: Two weapons strike two targets at most. | Deux armes frappent deux cibles au plus.
  part-for-each: "The division needs a part for each target: {targets}. | La division demande une part par cible : {targets}."
  only-aim: Only a shot can be aimed, and {weapon} is a melee weapon. | Seul un tir peut être visé, or {weapon} est une arme de mêlée.
  reserve-ranged: "{name} can hold back no more dodges than their Dodge score: {most}. | {name} ne peut pas garder plus d’esquives que son score d’Esquive : {most}."
  reserve-melee: "{name} can hold back no more dice than Dodge + the weapon’s ability: {most}. | {name} ne peut pas garder plus de dés qu’Esquive + la capacité de l’arme : {most}."
  melee-defence: "{defence} works in melee only: a shot cannot be parried. | {defence} ne vaut qu’en mêlée : un tir ne se pare pas."
  no-dodge: "{name} has no Dodge, so no dodge in reserve against a shot. Use instinct. | {name} n’a pas d’Esquive, donc aucune esquive en réserve contre un tir. Prenez l’instinct."
  needs-power: "{name} needs Correspondence {level} to teleport. | {name} doit avoir Correspondance {level} pour se téléporter."
  unplanned: Only a teleport can be unplanned. | Seule une téléportation peut être imprévue.
  cannot-divide: "{weapon} cannot divide its successes: that takes divided fire or two weapons. | {weapon} ne peut pas diviser ses succès : il faut un tir divisé ou deux armes."
  two-parts: Two weapons divide a roll into two attacks at most. | Deux armes divisent un jet en deux attaques au plus.
  two-rolls: Under the half-pool ruling, two guns make two rolls, which are not divided. | Avec l’arbitrage du demi-groupement, deux armes à feu font deux jets, qui ne se divisent pas.

# What a campaign may change, as `rules` and the rulings in force name it.
constants:
  sides: Sides of a die | Faces d’un dé | faces
  easiest: Lowest difficulty | Difficulté minimale
  hardest: Highest difficulty | Difficulté maximale
  usual_difficulty: Difficulty of a plain check | Difficulté d’un jet simple | base difficulty | difficulté de base
  initiative: Scores of initiative | Scores de l’initiative
  initiative_difficulty: Difficulty of initiative | Difficulté de l’initiative
  ranged_ability: Ability of guns | Capacité des armes à feu
  two_guns_difficulty: Added difficulty of two guns | Difficulté en plus à deux armes à feu
  free_parries: Free parries in a round | Parades gratuites par tour
  impaling_successes: Successes to impale | Succès pour empaler
  bare_hands: Weapon of the unarmed | Arme de qui n’en a pas
  changed_intent: Modifier of a changed action | Modificateur d’une action changée
  usual_defences: Usual defence, its fallback and the parry | Défense usuelle, son recours et la parade
  needed_attributes: Attributes that a character must have | Attributs qu’un personnage doit avoir
  human_attribute: Highest human attribute | Attribut humain maximal
  ordinary_attribute: Attributes of an ordinary fighter | Attributs d’un combattant ordinaire
  ordinary_ability: Abilities of an ordinary fighter | Capacités d’un combattant ordinaire
formulas:
  initiative: Initiative | Initiative
column-titles:
  wounds-penalty: Penalty | Malus
formula-texts:
  initiative: wits + alertness

faults:
  usual-defences: "`usual_defences` takes three: the usual one, its fallback and the parry. | `usual_defences` en prend trois : la défense usuelle, son recours et la parade."
  fixed-potential: This melee weapon has a potential of {plus} whoever wields it. Did you mean Strength + {plus}? | Cette arme de mêlée a un potentiel de {plus} pour tout porteur. Vouliez-vous dire Force + {plus} ?
  no-potential: "{name} has no potential of its own. | {name} n’a pas de potentiel propre."
  aggravated: "Aggravated crosses are among the crosses: write at least {aggravated} {aggravated:cross/crosses}. | Les croix aggravées font partie des croix : écrivez au moins {aggravated} croix."
  missing-tier: Tier {place} is missing. | Il manque le palier {place}.
  no-levels: The health track is empty. | La piste de santé est vide.
  level-gap: "There is a gap in the health track: no level for {place} {place:cross/crosses}. | Il y a un trou dans la piste de santé : aucun niveau pour {place} croix."
  level-overlap: Two health levels overlap at {crosses} {crosses:cross/crosses}. | Deux niveaux de santé se chevauchent à {crosses} croix.
  last-level: The last health level, and only that one, must incapacitate. | Le dernier niveau de santé, et lui seul, doit mettre hors de combat.

balance:
  ordinary: Both have {ordinary_attribute} in every attribute and {ordinary_ability} in every ability, and the target dodges. | Tous deux ont {ordinary_attribute} en attributs et {ordinary_ability} en capacités, et la cible esquive.
  mean-harm: Mean crosses | Croix moyennes

steps:
  reloaded: "{name} reloads {weapon}. | {name} recharge {weapon}."
  pool: "Attack pool: {dice}, at difficulty {difficulty}. | Groupement d’attaque : {dice}, à difficulté {difficulty}."
  modifier: "{modifier}: difficulty {value:+}. | {modifier} : difficulté {value:+}."
  difficulty: "Free modifier: difficulty {value:+}. | Modificateur libre : difficulté {value:+}."
  aim: "Aiming: {value:+} to the pool. | Visée : {value:+} au groupement."
  reserve: "Held in reserve: {value:+} to the pool. | Réserve : {value:+} au groupement."
  bonus: "Free modifier: {value:+} to the pool. | Modificateur libre : {value:+} au groupement."
  two-guns: "Two guns: half the pool each, difficulty {value:+}. | Deux armes : un demi-groupement chacune, difficulté {value:+}."
  attack-roll: "Attack, {dice}d{sides} at {difficulty}: {faces}. Successes: {successes}. | Attaque, {dice}d{sides} à {difficulty} : {faces}. Succès : {successes}."
  check: "{dice}d{sides} at {difficulty}: {faces}. Successes: {successes}. | {dice}d{sides} à {difficulty} : {faces}. Succès : {successes}."
  check-botch: A botch. | Échec critique.
  second-roll: "Second gun, {dice}d{sides} at {difficulty}: {faces}. Successes: {successes}. | Seconde arme, {dice}d{sides} à {difficulty} : {faces}. Succès : {successes}."
  defence: "Defence: {defence}. | Défense : {defence}."
  defence-roll: "Defence, {dice}d{sides} at {difficulty}: {faces}. Successes: {successes}. | Défense, {dice}d{sides} à {difficulty} : {faces}. Succès : {successes}."
  botch: "{name} botches. | Échec critique de {name}."
  split-changed: "The division asked for ({asked}) does not match the successes ({successes}), so it is filled in order. | La division demandée ({asked}) ne correspond pas aux succès ({successes}) : elle est remplie dans l’ordre."
  divided: "Divided into: {parts}. | Division : {parts}."
  best-division: "The best division would be: {parts}. | La meilleure division serait : {parts}."
  target: "Against {name}: {parts}. | Contre {name} : {parts}."
  kept: "Successes after the defence: {kept}. | Succès après la défense : {kept}."
  part: "Attack {position} keeps {kept} of {successes}. | L’attaque {position} en garde {kept} sur {successes}."
  potence: "Potence: {value:+} to the successes. | Puissance : {value:+} aux succès."
  left: "Successes left: {kept} − {armour} (armour, Fortitude) = {left}. | Succès restants : {kept} − {armour} (armure, Force d’âme) = {left}."
  stopped: The blow is stopped. | Le coup est arrêté.
  precise: "A precise weapon: {value:+} to the potential. | Arme précise : {value:+} au potentiel."
  damage: "Damage for potential {potential} with {left} left: {damage}. | Dégâts pour un potentiel de {potential} et un reste de {left} : {damage}."
  location: "Location: {location}. | Localisation : {location}."
  crosses: "Crosses: {damage} − {stamina} (Stamina, armour) gives {crosses}. | Croix : {damage} − {stamina} (Vigueur, armure), soit {crosses}."
  halved: "Halved: {crosses}. | Divisées par deux : {crosses}."
  impaled: "The weapon impales {name}. | L’arme empale {name}."
  harm: "Crosses for {name}: {crosses}. | Croix pour {name} : {crosses}."
  aggravated: "Aggravated crosses for {name}: {crosses}. | Croix aggravées pour {name} : {crosses}."

rolisteam:
  reading: Each result is a number of successes; below 0 it counts as 0. To change the difficulty, edit the number after >=. | Chaque résultat est un nombre de succès ; sous 0, il vaut 0. Pour changer la difficulté, modifiez le nombre après >=.

ui:
  weapons-ability: the weapon’s ability | capacité de l’arme
  melee-only: melee only | en mêlée
  damage-by-successes: "damage for 1, 2, 3… successes left: {damage} | dégâts pour 1, 2, 3… succès restants : {damage}"
  potential: Potential | Potentiel
  difficulty-short: Diff. | Diff.
  defence-short: Def. | Déf.
  successes-short: Succ. | Succ.
  stamina-short: Sta. | Vig.
  dexterity-short: Dex. | Dex.
  successes: Successes | Succès
  damage: Damage | Dégâts
  level: Level | Niveau
  every-pool: Every pool | Groupements
  no-dice: no dice | aucun dé
  halves: Effect | Effet
  halves-effect: "successes {successes:+}, Stamina {stamina:+} | succès {successes:+}, Vigueur {stamina:+}"
  draw-shot: "Location of a shot, successes left: {successes} | Localisation d’un tir, succès restants : {successes}"
  draw-melee: "Location in melee, successes left: {successes} | Localisation en mêlée, succès restants : {successes}"
  at-difficulty: diff. {difficulty} | diff. {difficulty}
  spheres: Spheres and powers | Sphères et pouvoirs
  health-key: "/ a cross, × an aggravated cross | / une croix, × une croix aggravée"
  soak: When you are hit | Si l’on vous touche
  successes-off: Successes cancelled | Succès annulés
  damage-off: Damage absorbed | Dégâts absorbés

sheet:
  take-off: Take the wound penalty off every pool, in dice. | Retirez de chaque groupement autant de dés que le malus de blessures.

foundry:
  wod-module: "{title}: weapons, armour and house combat rules for World of Darkness. | {title} : armes, armures et règles de combat maison pour World of Darkness."
  damage: House damage | Dégâts maison
  kept: Successes after the defence | Succès après la défense
  work-out: Work it out | Calculer
  wod-unrolled: House damage is not rolled, and is neither bashing nor lethal. Roll the attack here, then use the House damage macro. | Les dégâts maison ne se lancent pas et ne sont ni contondants ni létaux. Lancez l’attaque ici, puis utilisez la macro Dégâts maison.
  wod-potential: The damage fields cannot hold this potential, so they are left empty. The macro counts it. | Les champs de dégâts ne peuvent pas contenir ce potentiel et restent vides. La macro le compte.
  wod-do: The attack rolls Martial Arts, which stands for Do. | L’attaque se lance avec Arts martiaux, qui tient lieu de Do.
  wod-precise: Each success left adds 1 to the potential. No field holds this; the macro counts it. | Chaque succès restant ajoute 1 au potentiel. Aucun champ ne le contient ; la macro le compte.
  wod-halved: The crosses are halved. No field holds this; the macro counts it. | Les croix sont divisées par deux. Aucun champ ne le contient ; la macro le compte.
  wod-divided: The successes may be divided. No field holds this; use the macro once for each part. | Les succès peuvent être divisés. Aucun champ ne le contient ; utilisez la macro pour chaque part.
  wod-impaling: It can impale. No field holds this; the macro says when it does. | Elle peut empaler. Aucun champ ne le contient ; la macro dit quand c’est le cas.
  wod-soak: The soak fields show the defence potential, which is not rolled. Half comes off the successes and half adds to Stamina, as the House damage macro counts it. | Les champs d’absorption montrent le potentiel de défense, qui ne se lance pas. Une moitié se retire des succès et l’autre s’ajoute à la Vigueur, comme le compte la macro Dégâts maison.
  wod-enchanted: Each copy adds its own potential. The soak fields leave it out; the macro asks for it. | Chaque exemplaire ajoute son propre potentiel. Les champs d’absorption l’omettent ; la macro le demande.

tracker:
  round: Turn {round} | Tour {round}
  rolled: Succ. | Succ.
  declared: Reserve | Réserve
  choices: D__ P__ | E__ P__
  key: Write the successes of the initiative roll, then the dodges (D) and parries (P) held in reserve. | Notez les succès du jet d’initiative, puis les esquives (E) et les parades (P) gardées en réserve.

# Abilities of the sample characters, so that they print in both languages.
sample-scores:
  occult: Occult | Occultisme
  etiquette: Etiquette | Étiquette
  stealth: Stealth | Furtivité
  investigation: Investigation | Investigation

roll20:
  damage: Damage by successes left | Dégâts par succès restants
  botch-more-ones: Below 0. | En dessous de 0.
  botch-no-success: Below 0 with no success at all (hover to see the dice). | En dessous de 0 sans aucun succès (survolez pour voir les dés).
