# Each line is `id: English | French`, then any other spellings that input may use.

game:
  title: MEGA IV | MEGA IV | MEGA 4 | Messagers Galactiques
  subtitle: “Type 3” combat | Combat « Type 3 »
  credit: MEGA IV is published by its community at messagers-galactiques.com. Unofficial aid. | MEGA IV est publié par sa communauté sur messagers-galactiques.com. Aide non officielle.

action-names:
  reload: Reload | Recharger

fields:
  shots: Shots | Coups
  fired: Shots fired | Coups tirés
  class: Class | Classe
  skill: Skill | Compétence
  heavy: Heavy | Lourde | lourd
  area: Area | Zone | aire | aire d'effet | rayon | radius
  paralysis: Paralysis | Paralysie | paralysant | paralysante
  blunt: Blunt | Masse | contondant
  piercing: Piercing | Perforant | épée, flèche
  energy: Energy | Énergie | laser, paralysant | laser
  specialisation: Specialisation | Spécialisation | specialization | spé | SP
  characteristics: Characteristics | Caractéristiques
  skills: Skills | Compétences
  usual-skills: Skills | Compétences
  culture: Culture | Culture
  trade: Trade | Métier | profession
  mega_training: Mega training | Spécialité Mega | spécialité | training
  transit: Transit | Transit
  transfer: Transfer | Transfert
  experience: Mission points | Points de mission | experience | expérience | XP | PM
  background: Background | Historique
  short: Short name | Abréviation
  min: Min | Min | from | de
  max: Max | Max | to | à
  total: Total | Total | margin | marge
  constitution: Constitution | Constitution
  penalty: Penalty | Malus
  affects: Affects | Porte sur
  forbids: Forbids | Interdit
  characteristic: Characteristic | Caractéristique
  tie: Tie | Égalité
  wound_penalties: Wound penalties | Malus de blessures
  protections: Protections | Protections

# Headers that mean their field only where no other column does.
stand-in-columns:
  bonus: Damage bonus | Bonus de dégâts | bonus aux dégâts | bonus de l'arme | protection
# What GMs often call a field, a score or a value. `check` proposes these as synonyms, and never assumes them.
likely-words:
  bonus: Damage | Dégâts | dommages | dmg | dég
  class: Damage type | Type de dégâts | type | type de dommages
  skill: Talent | Talent | ability | capacité
  blunt: Impact | Choc | bashing | crushing | contondante
  piercing: Edged | Lame | lames | tranchant | tranchante | balle | balles | blade | bullet | slashing | morsure | griffes | bite | claws
  energy: Beam | Rayon | plasma | électrique | electric
  unarmed: Brawl | Bagarre | corps à corps | lutte | boxe | morsure | griffes | bite | claws
  blades: Melee | Mêlée | escrime | fencing
  thrown: Throw | Lancer
  shooting: Firearms | Armes à feu | armes lourdes | heavy weapons | guns
  reflex: React | Réagir
  adaptation: Act | Agir
  strength: Force | Forcer
  constitution: Resist | Résister | PV | HP | points de vie | hit points

characteristics:
  empathy: Empathy | Empathie
  perception: Perception | Perception
  decision: Decision | Décision
  reflex: Reflex | Réflexe | réflexes | reflexes
  intellect: Intellect | Intellect
  adaptation: Adaptation | Adaptation
  will: Will | Volonté
  strength: Strength | Force
  mental: Mental | Mental
  constitution: Constitution | Constitution
action-types:
  perceive: Perceive | Percevoir
  react: React | Réagir
  act: Act | Agir
  force: Force | Forcer
  resist: Resist | Résister
skills:
  unarmed: Unarmed | Mains nues | combat à mains nues | Combat (mains nues) | Combat (unarmed)
  blades: Blades | Armes blanches | arme blanche | Combat (armes blanches) | Combat (blades)
  thrown: Thrown | Armes de jet | jet | throwing | arme de jet | Combat (armes de jet) | Combat (thrown)
  shooting: Shooting | Armes de tir | tir | arme de tir | Combat (armes de tir) | Combat (shooting)
# What a sheet lists. The book has more; a character may have any other.
usual-skills:
  unarmed: Unarmed | Mains nues
  blades: Blades | Armes blanches
  thrown: Thrown | Armes de jet
  shooting: Shooting | Armes de tir
  administration: Administration | Administration
  art: Art | Art
  communication: Communication | Communication
  driving: Driving/Piloting | Conduite/Pilotage
  building: Building/Wrecking | Construction/Destruction
  stealth: Stealth/Shadowing | Discrétion/Filature
classes:
  blunt: Blunt | Masse | contondant
  piercing: Piercing | Perforant | perforante | épée, flèche | épée | flèche
  energy: Energy | Énergie | laser | laser, paralysant
against:
  ranged: Shot or throw | Tir ou jet
  blades: Blades | Armes blanches
  unarmed: Unarmed | Mains nues
defence:
  ranged: Shot or throw | Tir ou jet
  blades: Blades | Armes blanches
  unarmed: Unarmed | Mains nues
# Longer, so as not to pass for the skills above them. A row of the fight screen has no room for these.
printed-defence:
  ranged: Against shot or throw | Contre tir ou jet
  blades: Against blades | Contre armes blanches
  unarmed: Against unarmed | Contre mains nues
sheet:
  take-off: Take the wound penalty off your initiative, your defences and every roll. | Retirez le malus de blessures de l’initiative, des défenses et de chaque jet.
protection:
  blunt: Blunt | Masse
  piercing: Piercing | Perforant
  energy: Energy | Énergie
groups:
  range: Range | Portée
  size: Size | Taille
  movement: Movement | Mouvement
  cover: Cover | Couvert
  stance: Melee | Mêlée
affected:
  roll: Roll | Jet
  defence: Defence | Défense
declarations:
  attack: + Attack | + Attaquer | + | plus
  defend: − Defend | − Défendre | - | − | minus | moins
  wait: 0 Wait | 0 Attendre | 0
choices:
  physical: Physical | Physique
  best: Best | Meilleure | meilleur
  hit: Hit | Touche | touché
  graze: Graze | Éraflure
  sum: Sum | Somme | cumul
  worst: Worst | Pire

rulings:
  characteristic-physical: An action type stands for its physical characteristic. | Un type d’action vaut sa caractéristique physique.
  characteristic-best: An action type stands for the higher of its two characteristics. | Un type d’action vaut la meilleure de ses deux caractéristiques.
  tie-hit: A margin of 0 hits and can wound. | Une marge de 0 touche et peut blesser.
  tie-graze: A margin of 0 is a graze, which never wounds. | Une marge de 0 est une éraflure, qui ne blesse jamais.
  wound_penalties-sum: The penalties of several wounds add up. | Les malus de plusieurs blessures se cumulent.
  wound_penalties-worst: Only the worst wound’s penalty counts. | Seul le malus de la pire blessure compte.
  protections-best: Only the best protection against a class counts. | Seule la meilleure protection contre une classe compte.
  protections-sum: Several protections add up. | Plusieurs protections se cumulent.

traits:
  marked: " | "
  heavy: heavy | lourde
  area: all within {value} m | tous à {value} m
  paralysis: paralysis {value} min | paralysie {value} min
  armour-paralysis: against paralysis −{value} min | contre la paralysie −{value} min

scores:
  hit_points: Hit points | Points de vie
  attack: Attack | Attaque
  bonus: Bonus | Bonus

outcomes:
  paralysed: Paralysed | Paralysie

tables:
  weapons: Weapons | Armes
  armour: Protections | Protections
  worn: Protections | Protections
  wounds: Wounds | Blessures
  defences: Usual defences | Défenses usuelles
  margin: Margin of a roll | Marge d’un jet
  wound-by-margin: Wound of a hit | Blessure d’un coup
  hit-chance: Chance to hit (%) | Chances de toucher (%)
  weapon-protection: Weapon against protection | Arme contre protection
  strip: From roll to wound | Du jet à la blessure
table-notes:
  weapons: Where the bonus is a range, each weapon has its own value within it, the lowest by default. A * changes nothing. | Si le bonus est une plage, chaque arme y a sa propre valeur, la plus basse par défaut. Un * ne change rien.
  armour: "Blunt: fist, club. Piercing: sword, arrow, bullet. Energy: laser, paralyser. | Masse : poing, massue. Perforant : épée, flèche, balle. Énergie : laser, paralysant."
  modifiers: One of each group at most; the ordinary case is 0. | Un seul par groupe ; le cas ordinaire vaut 0.
  margin: "Row: ratio + modifiers. A dot is a miss. | Ligne : rapport de force + modificateurs. Un point est un échec."
  wound-by-margin: "Row: weapon bonus − protection. Past the grid, use the table of wounds. | Ligne : bonus de l’arme − protection. Hors de la grille, voyez la table des blessures."
  hit-chance: "Row: ratio + modifiers. | Ligne : rapport de force + modificateurs."
  weapon-protection: "Bonus − protection: the row to read in the wound grid. | Bonus − protection : la ligne à lire dans la grille des blessures."
  strip: Read your roll’s column; past either end, go on by ones. On a hit, wound total = raw damage − the target’s defence − its protection. | Lisez la colonne du jet ; au-delà, continuez de 1 en 1. S’il touche, total de blessure = dégâts bruts − défense de la cible − sa protection.
rows:
  margin: Mod. | Mod.
  wound-by-margin: Net | Net
  hit-chance: Modifier | Modificateur
  weapon-protection: Weapon | Arme
  strip: Dice + modifiers | Dés + modificateurs
axes:
  margin: Result of the dice | Résultat des dés
  wound-by-margin: Margin | Marge
  hit-chance: " | "
  weapon-protection: Protection | Protection
  strip: " | "

options:
  actions: Actions this round | Actions ce round
  thrill: Thrill | Frisson
  unopposed: Unopposed | Sans opposition
  defend_with: Defends with | Se défend avec
  declares: Attacker declares | L’attaquant déclare
  defender_declares: Defender declares | Le défenseur déclare
  opposition: Opposing score | Score opposé

round:
  declares: Declares | Déclare
  actions: Actions | Actions

statuses:
  paralysed: Paralysed | Paralysé

refusals:
  empty: "{weapon} has no shot left: reload it. | {weapon} n’a plus de munitions : rechargez."
  only-unopposed: Only a shot or a throw can be unopposed, and {weapon} is a melee weapon. | Seul un tir ou un jet peut être sans opposition, or {weapon} est une arme de mêlée.
  only-declares: Declarations are for melee, and {weapon} is a ranged weapon. | Les déclarations servent en mêlée, or {weapon} est une arme à distance.
  only-defender_declares: Declarations are for melee, and {weapon} is a ranged weapon. | Les déclarations servent en mêlée, or {weapon} est une arme à distance.
  forbidden: "{modifier}: no attack is possible until the obstacle is destroyed. | {modifier} : aucune attaque n’est possible tant que l’obstacle n’est pas détruit."
  no-defender: An unopposed shot has no defender, so no thrill roll and no defence. | Un tir sans opposition n’a pas de défenseur, donc ni jet de frisson ni défense.
  no-attack-declared: "{name} attacks only after declaring +, or after declaring 0 against a +. | {name} n’attaque qu’en déclarant +, ou en déclarant 0 face à un +."
  no-characteristic: "{name} has no score in the characteristic that this needs. | {name} n’a pas de score dans la caractéristique demandée."

# What a campaign may change, as `rules` and the rulings in force name it.
constants:
  dice: Dice | Dés
  target: Number to reach | Seuil à atteindre | seuil | cible | difficulty | difficulté | base difficulty | difficulté de base
  action_penalty: Penalty for each further action | Malus par action supplémentaire
  action_types: Characteristics of each action type | Caractéristiques de chaque type d’action
  initiative: Action type of initiative | Type d’action de l’initiative
  attack: Action type of an attack | Type d’action d’une attaque | attaque
  heavy_attack: Action type with a heavy weapon | Type d’action avec une arme lourde
  hit_points: Characteristic of hit points | Caractéristique des points de vie | points de vie
  ranged_skills: Ranged skills | Compétences à distance
  defences: Usual defences | Défenses usuelles | défenses
  bare_hands: Weapon of the unarmed | Arme de qui n’en a pas
  no_wound: Result of a harmless hit | Résultat d’un coup sans effet
  declarations: Modifier of each declaration | Modificateur de chaque déclaration | déclarations
  human_characteristic: Highest human characteristic | Caractéristique humaine maximale
  human_skill: Highest human skill | Compétence humaine maximale
  ordinary_characteristic: Characteristics of an ordinary fighter | Caractéristiques d’un combattant ordinaire
  ordinary_skill: Skills of an ordinary fighter | Compétences d’un combattant ordinaire
constant-parts:
  mental: Mental | Mentale
  physical: Physical | Physique
  action: Action type | Type d’action
  divisor: Skill divided by | Compétence divisée par
  specialised: With the specialisation | Avec la spécialisation
  attack: Attack | Attaque
  defend: Defence | Défense
formulas:
  initiative: Initiative | Initiative
  hit_points: Hit points | Points de vie | PV
  wound_total: Wound total | Total de blessure
formula-texts:
  initiative: reflex
  hit_points: constitution
formula-values:
  margin: Margin | Marge
  roll: Roll | Jet

faults:
  unopposed-skill: "No defence opposes {skill}. Under `skills`, say which skill it is like: `like: shooting`. | Aucune défense ne s’oppose à {skill}. Sous `compétences`, dites à laquelle elle ressemble : `comme: tir`."
  outside: A bonus of {bonus} is outside the range of {name}, {range}. Did you mean {nearest}? | Un bonus de {bonus} sort de la plage de {name}, {range}. Vouliez-vous dire {nearest} ?
  outcome-id: The id {id} names another outcome. | L’id {id} désigne un autre résultat.
  no-wound: "{name} can have no effect. Add a wound of your own. | {name} ne peut pas avoir d’effet. Ajoutez une blessure à vous."

balance:
  ordinary: Both have {ordinary_characteristic} in every characteristic and {ordinary_skill} in every skill, and the top of any range of bonuses. | Tous deux ont {ordinary_characteristic} en caractéristiques et {ordinary_skill} en compétences, et le haut de chaque plage de bonus.
  mean-harm: Mean total | Total moyen

steps:
  reloaded: "{name} reloads {weapon}. | {name} recharge {weapon}."
  unopposed: "Unopposed, so no ratio. Shooter’s wounds: {penalty:+}. | Sans opposition, donc sans rapport de force. Blessures du tireur : {penalty:+}."
  answer: "{defender} has struck first, and {attacker} answers. | {defender} a frappé d’abord, et {attacker} riposte."
  simultaneous: "{name} strikes at the same time: resolve that attack too before applying a wound. | {name} frappe en même temps : résolvez aussi cette attaque avant d’appliquer une blessure."
  defence-modifier: "{modifier}: {value:+} to the defence. | {modifier} : {value:+} à la défense."
  ratio: "Power ratio: attack {attack} against defence {defence} gives {ratio:+}. | Rapport de force : attaque {attack} contre défense {defence}, soit {ratio:+}."
  modifier: "{modifier}: {value:+}. | {modifier} : {value:+}."
  actions: "{actions} {actions:action/actions}: {value:+}. | {actions} {actions:action/actions} : {value:+}."
  bonus: "Free modifier: {value:+}. | Modificateur libre : {value:+}."
  roll: "Roll: {faces}, total {total}. | Jet : {faces}, total {total}."
  thrill: "Thrill: the defender rolls {faces}, total {total}. | Frisson : le défenseur lance {faces}, total {total}."
  margin: "Margin: {roll} with {modifier:+} against {target} gives {margin}. | Marge : {roll} avec {modifier:+} contre {target}, soit {margin}."
  graze: A margin of 0 only grazes. | Une marge de 0 ne fait qu’érafler.
  area: Everyone within {radius} m takes the same margin. | Tous ceux à {radius} m subissent la même marge.
  total: "Wound total: margin {margin} + bonus {bonus} − protection {protection} = {total}. | Total de blessure : marge {margin} + bonus {bonus} − protection {protection} = {total}."
  house-total: "Wound total, by the house rule, for roll {roll}, margin {margin}, bonus {bonus} and protection {protection}: {total}. | Total de blessure, selon la règle maison, pour un jet de {roll}, une marge de {margin}, un bonus de {bonus} et une protection de {protection} : {total}."
  wound: "{name}: {wound} ({loss} {loss:hit point/hit points}, {penalty} to all actions). | {name} : {wound} ({loss} {loss:point de vie/points de vie}, {penalty} à toutes les actions)."
  paralysis: "Paralysis: {rolled} − protection {relief} = {minutes}. | Paralysie : {rolled} − protection {relief} = {minutes}."
  paralysed: "{name} is paralysed for {minutes} min. | {name} subit {minutes} min de paralysie."

rolisteam:
  reading: Add the modifiers to an attack. Margin = result − {target} − defence. Wound total = margin + bonus − protection. | Ajoutez les modificateurs à une attaque. Marge = résultat − {target} − défense. Total de blessure = marge + bonus − protection.
  reading when wound_total: Add the modifiers to an attack. Margin = result − {target} − defence. | Ajoutez les modificateurs à une attaque. Marge = résultat − {target} − défense.

ui:
  down-and-dead when hit_points: Out at 0 hit points, dead at minus their full number. | Hors de combat à 0 point de vie, mort à moins leur maximum.
  thrill-against: "Thrill roll (defences: {defences}) | Jet de frisson (défenses : {defences})"
  bonus-and-class: bonus {bonus}, {kind} | bonus {bonus}, {kind}
  armour: Protection | Protection
  wound: Wound | Blessure
  code: Code | Code
  hit-points-short: HP | PV
  actions: Actions | Actions
  modifier-short: Mod. | Mod.
  specialisation-short: spec. | spé.
  incapacitated: incapacitated | hors de combat
  against: Against | Contre
  defence-score: Defence score | Score de défense
  plain: Plain | Normal
  thrill: Thrill | Frisson
  plain-past-graze: Margin 1+ | Marge 1+
  thrill-past-graze: Thrill, 1+ | Frisson, 1+
  wound-effect: "{loss} HP, {penalty} to actions | {loss} PV, {penalty} aux actions"
  wound-effect-out: "{loss} HP, incapacitated | {loss} PV, hors de combat"
  hits-defence: Hits a defence of up to | Touche une défense jusqu’à
  impact: Raw damage | Dégâts bruts
  mental: Mental | Mental
  physical: Physical | Physique
  plus-dice: "+ {dice} | + {dice}"
  down-and-dead: Out at 0 hit points, dead at minus Constitution. | Hors de combat à 0 point de vie, mort à moins la Constitution.

# What each of the `declarations` does.
cards:
  declared-attack: "Against **+**: both strike, at {both_attack} to defence.\nAgainst **−**: your attack has {full_defence}.\nAgainst **0**: you strike first. | Contre **+** : chacun frappe, à {both_attack} en défense.\nContre **−** : votre attaque est à {full_defence}.\nContre **0** : vous frappez d’abord."
  declared-defend: "You do not attack.\nAgainst **+**: that attack has {full_defence}.\nOtherwise nothing happens. | Vous n’attaquez pas.\nContre **+** : l’attaque adverse est à {full_defence}.\nSinon, rien ne se passe."
  declared-wait: "Against **+**: your opponent strikes first, then you may answer.\nOtherwise nothing happens. | Contre **+** : l’adversaire frappe d’abord, puis vous pouvez riposter.\nSinon, rien ne se passe."

foundry:
  secret: Keep the ratio secret | Garder le rapport de force secret

tracker:
  choices: + − 0 | + − 0
  key: Write the initiative rolled. Once the declarations are shown, circle the sign, and note the number of actions under it. | Notez le jet d’initiative. Une fois les déclarations révélées, entourez le signe et notez dessous le nombre d’actions.

# Skills of the sample characters, so that they print in both languages.
sample-scores:
  piloting: Piloting | Pilotage
  survival: Survival | Survie
  history: History | Histoire
  diplomacy: Diplomacy | Diplomatie
  mechanics: Mechanics | Mécanique

roll20:
  margin: Margin | Marge
  total: Wound total on a hit | Total de blessure si touché
  minutes: Minutes of paralysis on a hit | Minutes de paralysie si touché
  relief: Minutes taken off by protection | Minutes ôtées par la protection
  house-total: by the house rule, from the margin | selon la règle maison, d’après la marge
  check: Action | Action
  score: Score | Score

kind-names:
  armour: Protection | Protection
