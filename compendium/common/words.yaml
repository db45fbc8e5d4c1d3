# Words that every game uses; a game's own words.yaml adds to them.
# Each line is `id: English | French`, then any other spellings that input may use.
# `{n}` shows a value, `{n:+}` shows its sign too, and `{n:die/dice}` picks the form that agrees with it.

fields:
  constants: Constants | Constantes
  formulas: Formulas | Formules
  skills: Skills | Compétences | abilities | capacités
  classes: Classes | Classes | damage classes | classes de dégâts
  groups: Groups | Groupes | modifier groups | groupes de modificateurs
  house_rules: House rules | Règles maison
  synonyms: Synonyms | Synonymes
  accepted: Accepted | Acceptés | accepted warnings | avertissements acceptés
  like: Like | Comme
  fields: Fields | Champs
  sections: Sections | Sections | rubriques
  section: Section | Section | rubrique
  type: Type | Type
  max: Max | Max
  formula: Formula | Formule
  secret: Secret | Secret | secrète | hidden | caché | cachée
  picture: Picture | Image | illustration | photo
  extra: Other fields | Autres champs
  dice_count: Number of dice | Nombre de dés | dice count
  die_size: Die size | Faces du dé | dice size | sides | faces
  private_fields: Private fields | Champs privés
  stated: Stated | Imposés | stated scores | scores imposés
  count: Count | Nombre | number | quantity | quantité | effectif | nb
  recurring: Recurring | Récurrent | récurrente
  specialties: Specialties | Spécialités | specialities
  player: Player | Joueur | joueuse
  age: Age | Âge
  experience: Experience | Expérience | XP | exp
  equipment: Equipment | Équipement | gear | matériel | possessions
  game: Game | Jeu
  title: Title | Titre
  id: Id | Id | identifiant
  version: Version | Version
  format: Format | Format
  language: Language | Langue | lang
  paper: Paper | Papier
  rulings: Rulings | Règles | arbitrages
  based_on: Based on | D’après
  exclude: Exclude | Exclure | exclusions
  name: Name | Nom
  also: Also | Aussi | other names | autres noms
  notes: Notes | Notes | note | remarques | commentaire | commentaires | description
  gm_notes: GM notes | Notes du MJ | notes MJ
  traits: Traits | Traits | trait | special | spécial
  role: Role | Rôle
  concept: Concept | Concept
  portrait: Portrait | Portrait | image | photo
  colours: Colours | Couleurs | colors
  primary: Primary | Principale
  accent: Accent | Accent
  logo: Logo | Logo
  screen_picture: Screen picture | Image de l’écran | image écran | illustration
  stylesheet: Stylesheet | Feuille de style | style | css
  entry: Definition | Définition
  weapons: Weapons | Armes | weapon | arme
  armour: Armour | Armures | armor | armours | armure | protections | protection
  characters: Characters | Personnages
  wounds: Wounds | Blessures
  modifiers: Modifiers | Modificateurs
  marked: Marked | Étoile
  value: Value | Valeur
  group: Group | Groupe
  applies: Applies to | S’applique à
  incapacitates: Incapacitates | Hors de combat
  bonus: Bonus | Bonus

# What the name column may also be called, in each table.
name-columns:
  weapons: Weapon | Arme | Type d'Arme | weapon type | weapons | armes | Nom de l'arme | weapon name | désignation | designation | libellé | intitulé
  armour: Armour | Armure | Type d'Armure | armor | armour type | protection | protections | armures | armor name | armour name | désignation | designation | libellé | intitulé
  characters: Character | Personnage | PNJ | NPC | character name | nom du personnage | monster | monstre | creature | créature | désignation
  things: Item | Objet | thing | article | equipment | équipement | matériel | gear | désignation | libellé | intitulé

# The harmless columns: the only ones that players get without the GM's word. None is ever taken for a skill.
unused-columns:
  price: Price | Prix | cost | coût | valeur | value | money | argent | credits | crédits
  weight: Weight | Poids | encumbrance | encombrement | wt | enc | bulk
  range: Range | Portée | range increment | facteur de portée
  reach: Reach | Allonge
  ammunition: Ammunition | Munitions | ammo | charges
  clip: Clip | Chargeur | magazine | clip size | capacité du chargeur
  rarity: Rarity | Rareté | availability | disponibilité
  height: Height | Taille | size
  player: Player | Joueur | joueuse
  age: Age | Âge
  experience: Experience | Expérience | XP | exp | level | niveau | rank | rang
  reckoned: Hit points | Points de vie | PV | HP | initiative | init | total | page | no | num | numéro
# What a harmless column's header may have in brackets.
units:
  weight: kg | kg | g | lb | lbs | kilos | pounds | livres
  length: m | m | cm | km | ft | feet | yd | yds | yards | metres | meters | mètres | pieds | cases | squares
  money: gp | po | sp | cp | pa | pc | cr | credits | crédits | euros | dollars | gold | or
  time: years | ans | rounds | tours
# A column whose header has one of these words joins the GM's notes. So is all under a heading, or in a sheet, a file
# or a folder, that has one.
gm-columns:
  gm: GM | MJ | G.M. | M.J. | DM notes | notes DM | notes MD | storyteller | conteur | meneur | maître du jeu | game master
  secrets: Secret | Secret | secrets | secrète | secrètes | hidden | caché | cachée | cachés | cachées | private | privé | privée | privés | privées | confidential | confidentiel
# The same, unless it holds a number: these are also names of skills.
gm-text-columns:
  tactics: Tactics | Tactique | tactic | tactiques
  plot: Plot | Intrigue | spoiler | spoilers | twist | truth | vérité | true identity | vraie identité
# More words that keep a heading, a sheet, a file or a folder from players.
gm-titles:
  gm: DM | MD | MDJ | D.M. | keeper | gardien | dungeon master | spoiler | spoilers | not for players | not for PCs | pas pour les joueurs | pas pour les PJ | do not show | ne pas montrer | ne pas révéler | unrevealed | joueurs ignorent | players do not know | players don’t know
# A cell that has one of these is no harmless one.
secret-words:
  secretly: Secretly | Secrètement | secret | secrète | en secret | in fact | actually | really | en réalité | en fait
# A no in such a column hides the row.
revealing-columns:
  public: Public | Public | publique | visible | known | connu | connue | revealed | révélé | révélée | discovered | découvert | découverte | known to players | visible to players | connu des joueurs | connue des joueurs | connu des PJ | visible des joueurs | visible par les joueurs
# A word for the GM in such a column hides the row.
status-columns:
  status: Status | Statut | visibility | visibilité | access | accès | audience | visible to | visible par
# Whom a synonym may give a column to, whatever else it is.
audiences:
  public: Public | Public | publique | for players | pour les joueurs
  private: Private | Privé | privée
# Columns whose words tell what kind of entry a row is.
describing-columns:
  properties: Properties | Propriétés | property | propriété | tags | qualities | qualités | keywords | mots-clés | special | spécial | traits
  kind: Type | Type | category | catégorie | kind | family | famille | group | groupe | classification
# Words of a heading or of such a column that set a flag, or rule it out.
evidence:
  ranged: Ranged | À distance | distance | missile | missiles | projectile | projectiles | ammunition | munitions | firearm | firearms | à feu | de tir | de trait | bows | arcs | crossbows | arbalètes
  not-ranged: Melee | Mêlée | corps à corps | CaC | contact | touch | hand to hand | close combat | armes blanches
# Added to the warning that a field was given this value.
assumption-hints:
  ranged-false: "For ranged weapons, add a Ranged or a Range column, or a heading that says so. | Pour des armes à distance, ajoutez une colonne À distance ou Portée, ou un titre qui le dit."
# A weapon that is thrown has a range, and may still be a melee one.
thrown-words:
  thrown: Thrown | Lancer | lancé | lancée | jet
# The damage that books print after dice.
damage-words:
  physical: Slashing | Tranchant | tranchants | piercing | perforant | perforants | bludgeoning | contondant | contondants | S | P | B | T | C
  other: Fire | Feu | cold | froid | acid | acide | lightning | foudre | poison | or | ou | damage | dégâts
# The name of a file, a sheet, a folder or a heading gives a role: `npc` if it has one of its words, and `pc` if it is
# one of them, give or take the fillers.
role-titles:
  pc: PCs | PJ | PC | PJs | players | player characters | player character | joueurs | personnages joueurs | pregens | prétirés
  # As `pc`, unless it is inside something named for opponents.
  party: Party | Groupe | heroes | héros | équipe
  npc: NPCs | PNJ | NPC | PNJs | non-player | non joueurs | monsters | monstres | bestiary | bestiaire | creatures | créatures | enemies | ennemis | foes | opponents | adversaires | villains | méchants | antagonists | antagonistes
# What a Player cell holds where nobody plays the character.
no-players:
  gm: GM | MJ | G.M. | M.J. | me | moi | DM | MD | NPC | PNJ | storyteller | conteur | none | nobody | aucun | personne | no | non | n/a | TBD
title-fillers:
  all: The | Les | our | my | nos | mes | le | la | l | de | des | du | of | list | liste | sheets | fiches | feuilles | copy | copie | v
# What GMs often call a field, a score or a value. `check` proposes these as synonyms, and never assumes them.
likely-words:
  role: Type | Type | status | statut | PC/NPC | PJ/PNJ

# The keys of an encounter's file, and of a fighter in it.
encounter-keys:
  name: Name | Nom | title | titre
  party: Party | Groupe | PCs | PJ | players | joueurs | équipe
  foes: Foes | Adversaires | foe | enemies | opponents | adversaire | ennemis
  tactic: Tactic | Tactique | tactics | tactiques
  own_tactics: Own tactics | Tactiques propres
  area: Area | Zone
  gm_notes: GM notes | Notes du MJ | notes MJ | notes
fighter-keys:
  name: Name | Nom | id | character | personnage
  count: Count | Nombre | number | copies | quantity | quantité | effectif | nb
  weapon: Weapon | Arme | weapons | armes
encounter-tactics:
  spread: Spread | Dispersion | dispersée | dispersé | répartie | répartir | disperser
  focus: Focus | Concentration | concentrée | concentré | concentrer

field-types:
  text: Text | Texte
  notes: Notes | Notes | long text | texte long
  number: Number | Nombre
  dots: Dots | Points | pastilles
  track: Track | Piste | boxes | cases | jauge
  formula: Formula | Formule | computed | calculé
languages:
  en: English | Anglais
  fr: French | Français
papers:
  a4: A4 | A4
  letter: Letter | Lettre | US Letter
roles:
  pc: Player character | Personnage joueur | PJ | player | joueur
  npc: Non-player character | Personnage non joueur | PNJ
reaches:
  any: Any | Toutes
  ranged: Shot | Tir | ranged | distance
  melee: Melee | Mêlée
conditions:
  able: Able | Valide
  out: Out of the fight | Hors de combat
  dead: Dead | Mort
traits:
  marked: "* marked, with no effect | * signalée, sans effet"

scores:
  health: Health | Santé
  initiative: Initiative | Initiative
  wound_penalty: Wound penalty | Malus de blessures
  defence: Defence | Défense
  protection: Protection | Protection

tables:
  weapons: Weapons | Armes
  armour: Armour | Armures
  modifiers: Modifiers | Modificateurs
  defences: Defences | Défenses
  worn: Armour | Armures

options:
  modifiers: Modifiers | Modificateurs
  bonus: Free bonus | Bonus libre

action-names:
  attack: Attack | Attaquer
  start of round: Start of the round | Début du round
  start of turn: Start of the turn | Début du tour
  end of turn: End of the turn | Fin du tour
  end of round: End of the round | Fin du round

# In the singular. `fields` has the plural.
kind-names:
  weapons: Weapon | Arme
  armour: Armour | Armure

answers:
  "yes": "Yes | Oui"
  "no": "No | Non"

questions: {}

refusals:
  ranged-option: "{option} is for ranged attacks, and {weapon} is a melee weapon. | {option} ne vaut qu’à distance, or {weapon} est une arme de mêlée."
  melee-option: "{option} is for melee, and {weapon} is a ranged weapon. | {option} ne vaut qu’en mêlée, or {weapon} est une arme à distance."
  cannot-act: "{name} is out of the fight, and a character who cannot act cannot attack. | {name} est hors de combat : qui ne peut pas agir ne peut pas attaquer."
  ranged-modifier: "“{modifier}” applies to shots and throws, and {weapon} is a melee weapon. Use a free bonus. | « {modifier} » vaut pour les tirs et les jets, or {weapon} est une arme de mêlée. Utilisez un bonus libre."
  melee-modifier: "“{modifier}” applies in melee, and {weapon} is a ranged weapon. Use a free bonus. | « {modifier} » vaut en mêlée, or {weapon} est une arme à distance. Utilisez un bonus libre."
  one-of-a-group: "An attack takes one modifier of each group: choose “{first}” or “{second}”. | Une attaque ne prend qu’un modificateur par groupe : choisissez « {first} » ou « {second} »."
  short-of: "{name} has too little for that. {field}: {left}, and it takes {cost}. | {name} n’a pas de quoi. {field} : {left}, et il en faut {cost}."
  none-left: "There is no {name} left. | Il ne reste plus de {name}."
  is-out: "{name} is out of the fight, and cannot do that. | {name} est hors de combat, et ne peut pas le faire."
  one-target: This takes one target. | Cela ne prend qu’une cible.
  does-not-suit: "That cannot be done with {name}. | Cela ne se fait pas avec {name}."
  unused-option: "In this game, “{option}” changes nothing in “{action}”. | Dans ce jeu, « {option} » ne change rien à « {action} »."
  no-area: "{weapon} has no area, so it strikes one target. | {weapon} n’a pas de zone d’effet et ne frappe qu’une cible."
  encounter-too-costly: "This encounter has too many different fighters, or states of health, to work out. Use copies of fewer characters. | Cette rencontre a trop de combattants différents, ou d’états de santé, pour être calculée. Prenez des copies de moins de personnages."

rolisteam:
  reading: Read each result as its label says. | Lisez chaque résultat comme l’indique son intitulé.
  how: Paste a line that starts with “!” into the chat. The scores count the wounds that a character has now. | Collez dans la discussion une ligne qui commence par « ! ». Les scores comptent les blessures actuelles.
  no-dice: no dice | aucun dé

duel:
  title: "Duel: {first} against {second} | Duel : {first} contre {second}"
  wins: "{name} wins | {name} l’emporte"
  both: Both fall | Les deux tombent
  stalemate: Neither can harm the other | Aucun ne peut blesser l’autre
  rounds: "Mean length in rounds: {rounds} | Durée moyenne en rounds : {rounds}"

encounter:
  sides: "{party} against {foes} | {party} contre {foes}"
  saved: Saved encounters | Rencontres enregistrées
  left-out: (left out, as a warning says) | (laissée de côté, voir l’avertissement)
  column-weapon: Weapon | Arme
  verdict-losing: "The greater risk is to lose: {chance}. | Le plus grand risque est de perdre : {chance}."
  verdict-dying: "The greater risk is a death: {chance}. | Le plus grand risque est une mort : {chance}."
  says-whole: "Nobody flees or takes cover. Each fighter starts as they are now, and takes the turns that the game’s tactics choose. | Personne ne fuit ni ne s’abrite. Chacun part de son état actuel, et joue les tours que choisit la tactique du jeu."
  says-not-counted: "Not counted for {name}: {things}. | Non compté pour {name} : {things}."
  stage: "Fight {number}: {name} | Combat {number} : {name}"
  column-fight: After | Après
  column-health: Health | Santé
  left: What the party has left, on average | Ce qui reste au groupe, en moyenne
  runs-dry: "After “{fight}”, {name} has more often than not run dry: {supply}. | Après « {fight} », {name} est à sec plus d’une fois sur deux : {supply}."
  chart: Mean health, round by round | Santé moyenne, round après round
  round: "Round {number} | Round {number}"
  story: "One fight, with seed {seed} | Un combat, avec la graine {seed}"
  column-out: Falls | Tombe
  column-dead: Dies | Meurt
  column-harm: Harm | Dégâts
  column-felled: Fells | Abat
  columns-note: "“Falls” includes deaths. “Harm” is the health that they take from the enemy in an average fight, and “Fells” how many they put out. | « Tombe » inclut les morts. « Dégâts » est la santé ôtée à l’ennemi dans un combat moyen, et « Abat » le nombre d’ennemis mis hors de combat."
  tuning: "With more or fewer of {name} | Avec plus ou moins de {name}"
  column-copies: Copies | Nombre
  column-wins: Party wins | Victoire
  column-falls: Someone falls | Quelqu’un tombe
  column-dies: Someone dies | Quelqu’un meurt
  column-rounds: Rounds | Rounds
  verdict-most: "To keep the chances of losing and of a death in the party under {limit}, use at most {count} × {name}. | Pour que les risques de défaite et d’une mort dans le groupe restent sous {limit}, prenez au plus {count} × {name}."
  verdict-none: "Even 1 × {name} is too many: the chance of losing or of a death in the party is not under {limit}. | Même 1 × {name}, c’est trop : le risque de défaite ou d’une mort dans le groupe n’est pas sous {limit}."
  verdict-all: "Even {count} × {name} keep the chances of losing and of a death in the party under {limit}, and a side has at most {most} fighters. | Même avec {count} × {name}, les risques de défaite et d’une mort dans le groupe restent sous {limit}, et un camp compte au plus {most} combattants."
  verdict-odds: "With {count}: the party wins {party}, someone falls {out}, someone dies {dead}. | Avec {count} : victoire du groupe {party}, quelqu’un tombe {out}, quelqu’un meurt {dead}."
  says-wins: "The party wins {party} of the time, and the foes {foes}. | Le groupe l’emporte dans {party} des cas, et les adversaires dans {foes}."
  says-risk: "The chance that someone in the party falls is {out}, and that someone dies, {dead}. | Le risque qu’un membre du groupe tombe est de {out}, et celui qu’un membre meure, de {dead}."
  says-rounds: "The fight lasts {rounds} {rounds:round/rounds} on average. | Le combat dure {rounds} {rounds:round/rounds} en moyenne."
  says-both: "Both sides fall together {chance} of the time. | Les deux camps tombent ensemble dans {chance} des cas."
  says-unfinished: "It is still a stalemate after {most} rounds {chance} of the time. | C’est encore l’impasse après {most} rounds dans {chance} des cas."
  says-stalemate: "It is a stalemate: neither side puts the other out within {most} rounds. | C’est l’impasse : aucun camp ne vient à bout de l’autre en {most} rounds."
  says-margin: "From {fights} simulated fights, with seed {seed}. The margin is ±{points} {points:point/points}, 19 times in 20. What never came up may still happen. | D’après {fights} combats simulés, avec la graine {seed}. La marge est de ±{points} {points:point/points}, 19 fois sur 20. Ce qui n’est jamais sorti reste possible."
  says-spread: "Tactic “spread”: each blow goes to any enemy still standing. | Tactique « dispersion » : chaque coup vise au hasard un ennemi encore debout."
  says-focus: "Tactic “focus”: each blow goes to the first enemy still standing, in the order given. | Tactique « concentration » : chaque coup vise le premier ennemi encore debout, dans l’ordre donné."
  says-assumed: "This is a plain slugging match: nobody flees, takes cover or casts a spell. Each fighter starts from their present wounds, and attacks one enemy a round with their first weapon. | C’est un simple échange de coups : personne ne fuit, ne s’abrite ni ne lance de sort. Chacun part de ses blessures actuelles, et attaque un ennemi par round avec sa première arme."

encounter-page:
  title: Encounter | Rencontre
  party: The party | Le groupe
  foes: The foes | Les adversaires
  out: Out, or dead | Hors de combat ou mort
  dead: Dead | Mort
  harm: Mean harm dealt | Dégâts moyens infligés
  chart: How it ends | L’issue du combat
  chart-party: The party wins | Le groupe l’emporte
  chart-foes: The foes win | Les adversaires l’emportent
  chart-both: Both sides fall | Les deux camps tombent
  chart-stalemate: Stalemate | Impasse
  chart-out: Someone in the party falls | Un membre du groupe tombe
  chart-dead: Someone in the party dies | Un membre du groupe meurt

balance:
  mean-harm: Mean harm | Dégâts moyens
  ordinary: An ordinary fighter has average scores. | Un combattant ordinaire a des scores moyens.
  title: Balance | Équilibre
  duels: Who beats whom | Qui bat qui
  duels-note: The chance (%) that the row’s character wins the standard duel against the column’s. | Chances (%) que le personnage de la ligne gagne le duel type contre celui de la colonne.
  weapons: Weapons against each armour | Les armes contre chaque armure
  weapons-note: One attack by an ordinary fighter on their double. | Une attaque d’un combattant ordinaire contre son double.
  no-armour: No armour | Sans armure
  puts-out: Puts out | Hors de combat
  flag: "{weapon} beats every stock weapon against: {armour}. | {weapon} surpasse toutes les armes de base contre : {armour}."

steps:
  rolled: "Roll: {faces}, for {total}. | Jet : {faces}, soit {total}."
  miss: The attack misses. | L’attaque échoue.
  unhurt: "{name} is unhurt. | {name} ne subit rien."
  out: "{name} is out of the fight. | {name} est hors de combat."
  dead: "{name} dies. | {name} meurt."

# What a command says when it has written something.
written:
  heading: "{title}: written to {folder} | {title} : écrit dans {folder}"
  file: Wrote {path} | {path} écrit
  handouts: a page each, to hand out when the time comes | une page chacune, à remettre le moment venu
  compendium: every table and look-up, secrets too, for your own scripts | toutes les tables, secrets compris, pour vos propres scripts
  foundry: copy the folder that is in systems/ into Foundry’s Data/systems, and the one in modules/ into Data/modules, after deleting any older one of that name; restart Foundry, create a world and enable the module | copiez le dossier qui est dans systems/ vers Data/systems de Foundry, et celui qui est dans modules/ vers Data/modules, après avoir supprimé l’ancien du même nom ; relancez Foundry, créez un monde et activez le module
  foundry-module: copy it into Foundry’s Data/modules, after deleting any older one; restart Foundry and enable the module in your world | copiez-le dans Data/modules de Foundry, après avoir supprimé l’ancien ; relancez Foundry et activez le module dans votre monde
  reinstalled: open your world, which offers to refresh from the campaign | ouvrez votre monde, qui propose de s’actualiser depuis la campagne
  reinstalled-module: open your world again | rouvrez votre monde
  installed-module: restart Foundry and enable the module in your world | relancez Foundry et activez le module dans votre monde
  watching: Watching for changes. Press Ctrl+C to stop. | En attente de modifications. Ctrl+C pour arrêter.
  installed: restart Foundry, create a world and enable the module | relancez Foundry, créez un monde et activez le module
  hosted: once the folder is uploaded, paste this into Foundry’s Install Module | une fois le dossier en ligne, collez ceci dans « Installer un module » de Foundry
  screen: print at actual size, one page a panel | à imprimer en taille réelle, une page par volet
  summary: an attack on one page, to hand to players | une attaque en une page, à donner aux joueurs
  sheets: one sheet for each character | une feuille par personnage
  cards: print at actual size on both sides, flipping on the long edge | à imprimer en taille réelle, recto verso sur le bord long
  secret-cards: what players do not know of yet, to hand out when they find it | ce que les joueurs ignorent encore, à leur donner quand ils le trouvent
  encounters: a page for each encounter, for your eyes only | une fiche par rencontre, pour vos yeux seulement
  character-cards: a card for each player character, to print on both sides | une carte par personnage joueur, à imprimer recto verso
  npc-cards: a card for each non-player character, for your eyes only | une carte par PNJ, pour vos yeux seulement
  standees: figures to cut out and fold, your opponents among them | des figurines à découper et à plier, adversaires compris
  roster: the non-player characters, for your eyes only | les PNJ, pour vos yeux seulement
  tracker: initiative, declarations and wounds, one sheet a fight | initiative, déclarations et blessures, une feuille par combat
  rolisteam-pc: the players’ dice commands, to hand out | les commandes de dés des joueurs, à distribuer
  rolisteam-npc: your own, for your eyes only | les vôtres, pour vos yeux seulement
  live-screen: open it in a browser to run a fight, offline too | à ouvrir dans un navigateur pour mener un combat, même hors ligne
  tables: your random tables, for your eyes only | vos tables aléatoires, pour vos yeux seulement
  blank-sheet: to fill in by hand | à remplir à la main
  roll20-macros: paste each into a Roll20 macro, on any account | à coller chacune dans une macro Roll20, avec tout compte
  roll20-tables: paste once into the chat, with the TableExport script (Pro) | à coller une fois dans le chat, avec le script TableExport (Pro)
  roll20-sheet: paste the HTML, the CSS and translation.json into the game’s custom sheet (Pro) | collez le HTML, le CSS et translation.json dans la feuille personnalisée de la partie (Pro)
  roll20-characters: paste each into the box at the foot of a sheet | à coller chacun dans le cadre au bas d’une feuille
  roll20-gm: the non-player characters and their macros, for your eyes only | les PNJ et leurs macros, pour vos yeux seulement

ui:
  "yes": "yes | oui"
  "no": "no | non"
  changed-constant: "{name}: {value}, in place of {usual}. | {name} : {value}, au lieu de {usual}."
  changed-formula: "{name} = {formula} | {name} = {formula}"
  added-word: "{kind}: {name}. | {kind} : {name}."
  added-like: "{kind}: {name}, like {like}. | {kind} : {name}, comme {like}."
  percent: "{value}% | {value} %"
  range: "{low} to {high} | {low} à {high}"
  weapon: Weapon | Arme
  armour: Armour | Armure
  attack: Attack | Attaque
  defence: Defence | Défense
  situation: Situation | Situation
  counted: Effective protection | Protection effective
  miss: Miss | Raté
  outcome: Outcome | Résultat
  chance: Chance | Chances
  versus: "{attacker} attacks {defender} ({weapon}) | {attacker} attaque {defender} ({weapon})"
  gm-screen: GM screen | Écran du MJ
  applies-to: Applies to | Vaut pour
  summary: An attack, step by step | Une attaque, pas à pas
  example: Example | Exemple
  example-attacker: Alix | Alix
  example-defender: Morgan | Morgan
  example-armour: "{name} wears: {armour}. | {name} porte : {armour}."
  changed-rules: Changed in this campaign | Changé dans cette campagne
  character-sheet: Character sheet | Feuille de personnage
  rulings: Rulings in force | Arbitrages en vigueur
  house: Campaign entry | Propre à la campagne
  long-note: long note, printed apart | longue note, imprimée à part
  checked: "Errors: {errors}. Warnings: {warnings}. | Erreurs : {errors}. Avertissements : {warnings}."
  contents: "{title} is ready to build. Weapons: {weapons}. Armour: {armour}. Characters: {characters}. | {title} : tout est prêt. Armes : {weapons}. Armures : {armour}. Personnages : {characters}."
  acts: "{actor}: {action} | {actor} : {action}"
  acts-with: "{actor}: {action} ({item}) | {actor} : {action} ({item})"
  on-target: "{title} → {targets} | {title} → {targets}"
  changed: "{name} · {field}: {before} → {after} | {name} · {field} : {before} → {after}"
  status-given: "{name}: {status} | {name} : {status}"
  status-ended: "{name}: no longer {status} | {name} : n’est plus {status}"
  action: Action | Action
  handouts: Handouts | Aides de jeu
  table-of-contents: Contents | Sommaire
  sampled: "From a sample: within {margin}, 19 times in 20. | D’après un échantillon : à {margin} près, 19 fois sur 20."
  put-out: "Chance of putting {name} out: {chance} | Chances de mettre {name} hors de combat : {chance}"
  seed: "To roll the same dice again: --seed {seed} | Pour relancer les mêmes dés : --seed {seed}"
  continued: continued | suite
  extra-page: Extra page | Page supplémentaire
  combat: Combat | Combat
  rules: Combat rules | Règles de combat
  lookups: Look-up tables | Tables de référence
  player-characters: Player characters | Personnages joueurs
  non-player-characters: Non-player characters | Personnages non joueurs
  roll-tables: Roll tables | Tables aléatoires
  see-also: See also | Voir aussi
  credits: Credits | Crédits

cards:
  title: Cards | Cartes
  declaration: Declaration | Déclaration
  notes: Notes of the cards | Notes des cartes
  see-back: See the back. | Voir au dos.
  see-notes: See the notes after the cards. | Voir les notes après les cartes.
  declarations: Declarations | Déclarations
  standees: Standees | Figurines
  folding: Cut on the solid lines. Fold back on the dashes, then glue one flap over the other to make the base. | Découpez sur les traits pleins. Pliez vers l’arrière sur les tirets, puis collez les deux rabats l’un sur l’autre pour former le socle.
  glue: Glue | Colle
  copy: No. | N°
  unhurt: "Scores are without wounds: apply their penalty. | Scores sans blessures : appliquez leur malus."

live:
  fight: Fight | Combat
  tables: Rules and tables | Règles et tables
  search: Search the rules and tables | Chercher dans les règles et les tables
  found: "Passages and tables found: | Passages et tables trouvés :"
  own-tables: The campaign’s tables | Les tables de la campagne
  roll-tables: Random tables | Tables aléatoires
  table-rolled: "{title} ({roll}): {text} | {title} ({roll}) : {text}"
  no-such-result: "{dice} never gives that. | {dice} ne donne jamais cela."
  result: Result | Résultat
  supplies: Supplies | Réserves
  rules-due: Run the rules of this turn | Appliquer les règles de ce tour
  bad-fudge: "{field}: type +, - or 0 for each die ({count}). | {field} : saisissez +, - ou 0 pour chaque dé ({count})."
  show-only: Show only | Ne montrer que
  everyone: Everyone | Tout le monde
  fighters: Fighters | Combattants
  add: Add | Ajouter
  added: "{name} joins the fight. | {name} entre dans le combat."
  remove: "Remove {name} | Retirer {name}"
  removed: "{name} leaves the fight. | {name} quitte le combat."
  roll-initiative: Roll initiative | Lancer l’initiative
  initiative-of: "Initiative of {name} | Initiative de {name}"
  wounds: Wounds | Blessures
  box: "{name}: {level}, box {box} | {name} : {level}, case {box}"
  undo: Undo | Annuler
  new-fight: New fight | Nouveau combat
  attacker: Attacker | Attaquant
  usual: The usual one | Celle d’usage
  bad-number: "{field}: type a whole number from {low} to {high}. | {field} : saisissez un entier de {low} à {high}."
  bad-parts: "{field}: type whole numbers from {low} to {high}. | {field} : saisissez des entiers de {low} à {high}."
  bad-dice: "{field}: type one number from 1 to {sides} for each die ({count}). | {field} : saisissez un nombre de 1 à {sides} par dé ({count})."
  dice-attack: Attack dice | Dés d’attaque
  dice-second: Second attack dice | Dés de la seconde attaque
  dice-defence: Defence dice | Dés de défense
  dice-damage: Damage | Dégâts
  dice-healing: Healing | Soins
  dice-save: Save | Sauvegarde
  dice-paralysis: Paralysis dice | Dés de paralysie
  dice-relief: "Protection of {name} | Protection de {name}"
  roll: Roll | Lancer
  resolve: Use these dice | Utiliser ces dés
  no-characters: This campaign has no characters yet. Add some and build it again, or improvise fighters here. | Cette campagne n’a pas encore de personnages. Ajoutez-en et reconstruisez-la, ou improvisez des combattants ici.
  no-script: This viewer runs no scripts. To run a fight, open the file in a browser. | Cette visionneuse n’exécute pas de scripts. Pour mener un combat, ouvrez le fichier dans un navigateur.
  need-two: Add at least two fighters, then roll or type their initiative. | Ajoutez au moins deux combattants, puis lancez ou saisissez leur initiative.
  close: Close | Fermer
  redo: Redo | Rétablir
  round: "Round {round} | Tour {round}"
  phase: "phase {phase}/{phases} | phase {phase}/{phases}"
  next: Next | Suivant
  declare: Declarations | Déclarations
  this-round: Declared this round | Déclaré ce tour-ci
  left: "Left: {left} | Reste : {left}"
  bad-declaration: Check the declaration | Déclaration à revoir
  same-time: Same time | En même temps
  side: Side | Camp
  side-players: Players | Joueurs
  side-opponents: Opponents | Adversaires
  side-others: Others | Autres
  encounters: Saved encounters | Rencontres préparées
  add-fighters: Add fighters | Ajouter des combattants
  from-campaign: From the campaign | De la campagne
  add-party: All the players | Tous les joueurs
  in-fight: "{count} in the fight | {count} en lice"
  improvise: Improvise | Improviser
  name: Name | Nom
  stranger: Stranger | Inconnu
  like: Scores of | Scores de
  ordinary: An ordinary fighter | Un combattant ordinaire
  how-many: How many | Combien
  edit: Change the name, side, gear or scores | Changer le nom, le camp, l’équipement ou les scores
  hide: Keep out of the players’ view | Cacher dans la vue des joueurs
  hidden: Hidden | Caché
  overruled: "{names}: the wounds that you have written in their file replace those of this browser’s fights. | {names} : les blessures que vous avez écrites dans leur fichier remplacent celles des combats de ce navigateur."
  add-hidden: Add out of the players’ view | Ajouter en cachant aux joueurs
  own-weapon: This weapon, or one that you make up from it | Cette arme, ou une autre à inventer à partir d’elle
  made-up: "{name} (changed) | {name} (modifiée)"
  as-carried: this copy | cet exemplaire
  bad-roll: Write dice, such as 2d6+1. | Écrivez des dés, comme 2d6+1.
  unknown: "This page’s campaign has no such character, so the fighter keeps the scores that they joined with. | La campagne de cette page n’a pas ce personnage : il garde les scores qu’il avait en entrant dans le combat."
  target: Target | Cible
  more-targets: More targets | Autres cibles
  other-weapons: From the tables | Dans les tables
  swap: Strike back | Riposter
  dice: Dice | Dés
  faces: faces | faces
  faces-or-total: faces, or the total | faces, ou total
  bad-dice-or-total: "{field}: type one number from 1 to {sides} for each die ({count}), or their total. | {field} : saisissez un nombre de 1 à {sides} par dé ({count}), ou leur total."
  total-typed: "Only a total was typed, so the faces shown stand in for the real ones. | Seul un total a été saisi : les faces affichées tiennent lieu des vraies."
  faces-matter: "Here the result depends on each face, so type the faces in place of the total. | Ici le résultat dépend de chaque face : saisissez les faces plutôt que le total."
  division: "Successes to divide: {successes}, at best as {best}. To choose, type a division under Situation. | Succès à diviser : {successes}, au mieux en {best}. Pour choisir, saisissez une division sous Situation."
  stale: This result is from before your last change. | Ce résultat date d’avant votre dernier changement.
  apply: Apply | Appliquer
  apply-all: Apply all | Tout appliquer
  another: Another attack | Autre attaque
  roll-again: Roll again | Relancer
  amend: Change | Modifier
  discard: Discard | Écarter
  steps: Steps | Détail
  waiting: "{count} {count:result is/results are} waiting | {count} {count:résultat/résultats} en attente"
  to-apply: "{count} to apply | {count} à appliquer"
  hit-waits: Hit to apply | Coup à appliquer
  health-change: "{name}: health {from} → {to}. | {name} : santé {from} → {to}."
  amount: Points | Points
  heal: Heal | Soigner
  hurt: Hurt | Blesser
  no-change: "Nothing changes: no wound fits that number. | Rien ne change : aucune blessure ne correspond à ce nombre."
  conditions: Conditions | États
  condition: Condition | État
  own-condition: Your own | Au choix
  note: Name or note | Nom ou note
  name-the-condition: Choose a condition, or type its name. | Choisissez un état, ou saisissez son nom.
  lasts: Lasts | Dure
  unit: Counted in | Compté en
  rounds: rounds | tours
  minutes: minutes | minutes
  rounds-left: "{count} {count:round/rounds} | {count} {count:tour/tours}"
  minutes-left: "{count} min | {count} min"
  let-pass: "Let {count} min pass | Laisser passer {count} min"
  minutes-passed: "{count} {count:minute passes/minutes pass}. | {count} {count:minute passe/minutes passent}."
  end: End | Lever
  afflicted: "{name}: {condition}. | {name} : {condition}."
  ended: "{name}: “{condition}” ends. | {name} : « {condition} » prend fin."
  check: Check | Jet simple
  score: Score | Score
  plus: Plus | Plus
  check-of: "{name} rolls {scores} | {name} lance {scores}"
  check-total: "Roll: {faces}. Result: {total}. | Jet : {faces}. Résultat : {total}."
  log: Log | Journal
  attacks: Attacks | Attaques
  hits: Hits | Coups
  dealt: Dealt | Infligé
  taken: Taken | Subi
  players-view: Players’ view | Vue des joueurs
  blocked: The browser blocked the players’ window. Allow pop-ups for this page, then try again. | Le navigateur a bloqué la fenêtre des joueurs. Autorisez les fenêtres surgissantes pour cette page, puis réessayez.
  look-unhurt: Unhurt | Indemne
  look-hurt: Hurt | Mal en point
  look-badly-hurt: Badly hurt | Très mal en point
  look-down: Down | À terre
  fights: Save, open, new | Enregistrer, ouvrir…
  file: File | Fichier
  save-file: Save this fight | Enregistrer ce combat
  save-hint: To take its wounds into the campaign, put the file in the campaign’s “fights” folder and build again. | Pour reporter ses blessures dans la campagne, placez le fichier dans son dossier « combats » et reconstruisez-la.
  open-file: Open a saved fight | Ouvrir un combat enregistré
  not-a-fight: "{name} is not a saved fight. | {name} n’est pas un combat enregistré."
  damaged-fight: "{name} is damaged, so it was not opened. | {name} est abîmé : il n’a pas été ouvert."
  newer-fight: "{name} comes from a newer vttbridge. Update it and build this page again. | {name} vient d’un vttbridge plus récent. Mettez-le à jour et reconstruisez cette page."
  other-game: "{name} is a fight of another game: {game}. | {name} est un combat d’un autre jeu : {game}."
  file-too-large: "{name} is larger than a saved fight may be: {most} MB. | {name} dépasse la taille permise pour un combat : {most} Mo."
  same-party: Keep the players and their wounds | Garder les joueurs et leurs blessures
  from-nothing: Start with nobody | Repartir de zéro
  new-hint: This one is kept among the earlier fights, and its wounds stay. | Celui-ci est conservé parmi les combats précédents, et ses blessures restent.
  earlier: Earlier fights | Combats précédents
  resume: Reopen an earlier fight | Rouvrir un combat précédent
  other-page: from another page | d’une autre page
  reopen: Reopen | Rouvrir
  forget: Delete | Supprimer
  forget-for-good: Delete for good? | Supprimer pour de bon ?
  not-saved: "This browser is not keeping the fight, so a reload will lose it. Save it to a file, or delete earlier fights to make room. | Ce navigateur ne conserve pas le combat : recharger la page le perdra. Enregistrez-le dans un fichier, ou supprimez d’anciens combats pour faire de la place."

tracker:
  title: Initiative and declarations | Initiative et déclarations
  round: Round {round} | Round {round}
  score: Score | Score
  rolled: Roll | Jet
  declared: Declares | Déclare
  choices: " | "
  key: Each round, write the initiative rolled and what is declared. | À chaque round, notez le jet d’initiative et la déclaration.

sheet:
  stated: "Given outright, not worked out: | Imposé, et non calculé :"
  free-line: "{group}, free line {row} | {group}, ligne libre {row}"
  status: Messages | Messages
  score: Score | Trait
  specialty: Specialty | Spécialité
  unhurt: These scores are for when you are unhurt. | Ces scores valent sans blessure.
  pencil-wounds: Keep track of wounds in pencil. | Notez les blessures au crayon.
  when-unhurt: "{name}, when unhurt | {name}, sans blessure"
  to-take-off: to take off | à retirer
  take-off: Take the wound penalty off your rolls. | Retirez de vos jets le malus de blessures.
  in-pencil: in pencil | au crayon
  when-printed: "{value} when printed | {value} à l’impression"
  pale: "In grey: wounds when printed. Pencil over those that remain. | En gris : blessures à l’impression, à repasser au crayon."
  out: "Out of the fight: these scores apply again after healing. | Hors de combat : ces scores vaudront de nouveau après des soins."
  dead: These wounds are fatal. | Ces blessures sont fatales.
  waiting: "To see the scores, fill in: {fields}. | Pour voir les scores, remplissez : {fields}."
  not-valid: "{field}: type a whole number from {low} to {high}. | {field} : saisissez un entier de {low} à {high}."
  no-item: "{field}: pick an item, or empty this field. | {field} : choisissez un objet, ou videz ce champ."

foundry:
  system: "Characters, weapons and armour. The content comes in a campaign’s module. | Personnages, armes et armures. Le contenu vient du module d’une campagne."
  module: "{title}: weapons, armour, characters and combat rules. | {title} : armes, armures, personnages et règles de combat."
  any-module: "{title}: combat rules for any system. | {title} : règles de combat pour tout système."
  attacker: Attacker | Attaquant
  defender: Defender | Défenseur
  next: Next | Suivant
  contents: Contents | Sommaire
  macros: Macros | Macros
  sheet: vttbridge sheet | Feuille vttbridge
  carried: This copy | Cet exemplaire
  encounters: Encounters | Rencontres
  secret-weapons: Secret weapons | Armes secrètes
  secret-armour: Secret armour | Armures secrètes
  secret-pack: "{name} (secret) | {name} (secret)"
  choose: Choose | Choisir
  actions: Actions | Actions
  new-thing: New item | Nouvel objet
  unknown-item: something unknown | quelque chose d’inconnu
  secret-macros: Secret macros | Macros secrètes
  with-secrets: "{name}, with secret entries | {name}, avec les entrées secrètes"
  gear: Weapons and armour | Armes et armures
  no-gear: Drop weapons and armour here from the packs. | Déposez ici des armes et des armures des compendiums.
  add: Add | Ajouter
  remove: Remove | Retirer
  open: Open | Ouvrir
  roll: Roll | Lancer
  check: Roll of scores | Jet de scores
  score: Score | Score
  second-score: Plus | Plus
  pick-score: Choose a score. | Choisissez un score.
  usual: The usual one | Celle d’usage
  no-target: Target a character’s token first. | Ciblez d’abord le jeton d’un personnage.
  target-gone: The attacker is no longer in this world. | L’attaquant n’est plus dans ce monde.
  successes: "Successes to divide: {successes} | Succès à diviser : {successes}"
  divide: Divide | Diviser
  bad-division: "Give whole numbers above 0 that add up to {successes}, and no more than {most} of them. | Donnez au plus {most} {most:entier supérieur/entiers supérieurs} à 0, de somme {successes}."
  apply: "Apply to {name} | Appliquer à {name}"
  undo: "Undo for {name} | Annuler pour {name}"
  applied: Applied | Appliqué
  settled: "Applied to {name}, whose wounds have since been changed by hand. Correct them on the sheet. | Appliqué à {name}, dont les blessures ont été modifiées à la main depuis. Corrigez-les sur la feuille."
  countered: This blow has already been answered. | Ce coup a déjà reçu sa réponse.
  outcome-for: "{name}: {outcome} | {name} : {outcome}"
  unhurt: Unhurt | Indemne
  share: "The parts go in turn to: {names}. Leave the field empty to share evenly. | Les parts vont tour à tour à : {names}. Laissez le champ vide pour un partage égal."
  declare: Declare | Déclarer
  counter: "Strike at the same time: {weapon} | Frapper en même temps : {weapon}"
  campaign: Campaign | Campagne
  campaign-hint: The module whose rulings and tables apply. | Le module dont les arbitrages et les tables s’appliquent.
  stock-rules: Stock rules | Règles de base
  pick-campaign: Several campaigns are active. The stock rules apply until you pick one in the settings. | Plusieurs campagnes sont actives. Les règles de base s’appliquent tant que vous n’en choisissez pas une dans les paramètres.
  no-campaign: Enable a campaign’s module, or pick one in the settings. | Activez le module d’une campagne, ou choisissez-en un dans les paramètres.
  unreadable-rules: The campaign’s rules cannot be read, so the stock rules apply. Export the system and the module again. | Les règles de la campagne sont illisibles ; les règles de base s’appliquent. Exportez à nouveau le système et le module.
  secret: Keep opponents’ scores secret | Garder secrets les scores des adversaires
  secret-hint: Players see neither the odds nor the steps that give away the defender’s scores. | Les joueurs ne voient ni les chances ni les étapes qui révèlent les scores du défenseur.
  refresh: Refresh from the campaign | Actualiser depuis la campagne
  refresh-hint: Updates this world’s items and actors from the campaign’s packs. Wounds and your own edits stay. | Met à jour les objets et les acteurs de ce monde depuis les compendiums de la campagne. Les blessures et vos modifications restent.
  unknown-choice: "{name} uses “{value}”, which the rules in force do not have. Enable its campaign’s module, or edit the item. | {name} utilise « {value} », que les règles en vigueur ne connaissent pas. Activez le module de sa campagne, ou modifiez l’objet."
  wod-ability: The attack fields cannot hold this ability, so it is left empty. Add its dice to the pool when you roll. | Les champs d’attaque ne peuvent pas contenir cette capacité, qui reste vide. Ajoutez ses dés à la réserve au moment du jet.
  incomplete: Incomplete | Incomplet
  missing-scores: "Combat uses these scores, which are still empty: {names}. | Le combat utilise ces scores, encore vides : {names}."
  no-health: With these scores, the character has no health to lose. | Avec ces scores, le personnage n’a aucune santé à perdre.
  flaw-of: "{name}: {flaw} | {name} : {flaw}"
  reversed-range: "{field}: the minimum, {min}, is above the maximum, {max}. | {field} : le minimum, {min}, dépasse le maximum, {max}."
  not-dice: "{field}: cannot read “{value}”. Write dice, such as 2d6, or nothing. | {field} : impossible de lire « {value} ». Écrivez des dés, comme 2d6, ou rien."
  new-weapon: New weapon | Nouvelle arme
  new-armour: New armour | Nouvelle armure
  effects: Effects | Effets
  new-effect: New effect | Nouvel effet
  effect-on: Active | Actif
  with-effects: With effects | Avec les effets
  shortcut-gone: This macro’s character, weapon or score is gone. Drag it from the sheet again. | Le personnage, l’arme ou le score de cette macro n’existe plus. Glissez-le à nouveau depuis la feuille.
  shortcut-not-yours: Only the character’s owners can use this macro. | Seuls les propriétaires du personnage peuvent utiliser cette macro.
  scenes: Scenes | Scènes
  plain-scene: Plain grid | Grille nue
  start: Start here | Pour commencer
  first-attack: Your first attack | Votre première attaque
  start-scene: "In the Compendium tab, open “{pack}”. Right-click the scene and import it, then activate it in the Scenes tab. | Dans l’onglet des compendiums, ouvrez « {pack} ». Importez la scène d’un clic droit, puis activez-la dans l’onglet des scènes."
  start-fighters: "Drag two characters onto the scene, from: {packs}. | Glissez deux personnages sur la scène, depuis : {packs}."
  start-own-fighters: In the Actors tab, create two characters and fill in the scores that their sheets ask for. Drag both onto the scene. | Dans l’onglet des acteurs, créez deux personnages et remplissez les scores que leur feuille demande. Glissez-les sur la scène.
  start-target: Point at the defender’s token and press T to target it. | Survolez le jeton du défenseur et appuyez sur T pour le cibler.
  start-attack: "Double-click the attacker’s token, click a weapon on its sheet, then “{roll}”. | Double-cliquez sur le jeton de l’attaquant, cliquez sur une arme de sa feuille, puis sur « {roll} »."
  start-apply: The card in the chat explains the result. If the attack wounds, its button applies the wound, and a second click undoes it. | La carte du tchat explique le résultat. Si l’attaque blesse, son bouton applique la blessure, et un second clic l’annule.
  start-more: To roll in one click, drag a weapon or a score’s die from the sheet to the hotbar. | Pour lancer d’un clic, glissez une arme ou le dé d’un score de la feuille vers la barre de macros.
  up-to-date: This world is as the campaign has it. | Ce monde est conforme à la campagne.
  fields-change: "{name}: {fields} | {name} : {fields}"
  token-changes: "{name}: its token | {name} : son jeton"
  gains: "{name} gains {item} | {name} reçoit {item}"
  loses: "{name} loses {item} | {name} perd {item}"
  vault: Kept for the GM (vttbridge) | Réservé au MJ (vttbridge)
  no-gm: The GM keeps the declarations, and is not connected. | Le MJ garde les déclarations, et n’est pas connecté.
  declaration-told: "{user} rolls against {name}, and so is told its declaration. | {user} fait un jet contre {name}, et reçoit donc sa déclaration."
  unknown-opponent: Opponent | Adversaire
  unknown-weapon: unknown weapon | arme inconnue
  unknown-armour: unknown armour | armure inconnue
  target-not-ready: The rules cannot read this target’s armour. Its sheet tells the GM why. | Les règles ne lisent pas l’armure de cette cible. Sa feuille dit pourquoi au MJ.
  incomplete-fighter: "{name} cannot fight yet: fill in the scores that the sheet asks for. | {name} ne peut pas encore combattre : remplissez les scores que sa feuille demande."
  action: "Action {number} of {actions}. | Action {number} sur {actions}."
  no-action-left: All the actions declared for this round are used. | Toutes les actions déclarées pour ce round sont prises.
  refreshed: "Documents refreshed: {count}. | Documents actualisés : {count}."

roll20:
  state: State | État
  own: Own item | Objet personnel
  unarmed: Attack bare-handed | Attaquer à mains nues
  options: Options of the attack | Options de l’attaque
  secret: Keep my scores out of attackers’ rolls | Taire mes scores dans les jets des attaquants
  paste: Paste a character | Coller un personnage
  import: Replace the character | Remplacer le personnage
  imported: The character is in place. | Le personnage est en place.
  unreadable: Nothing changed. Paste the whole of a character’s file for the same game. | Rien n’a changé. Collez en entier le fichier d’un personnage du même jeu.
  unknown: "Nothing changed, since the sheet has no “{id}”. Install the campaign’s latest sheet. | Rien n’a changé, car la feuille ne connaît pas « {id} ». Installez la dernière feuille de la campagne."
  roll: Roll | Jet
  by-hand: By hand | À la main
  double: "Add 1 for each {sides}, which is two successes (hover to see the dice). | Ajoutez 1 par {sides}, qui vaut deux succès (survolez pour voir les dés)."
  floor: A result below 0 counts as 0. | Un résultat inférieur à 0 vaut 0.
  health: Health | Santé
  whisper: Whisper my rolls to the GM | Chuchoter mes jets au MJ
  check-options: Options of a score’s roll | Options du jet d’un score
  reset: Clear the options | Effacer les options
  no-score: Name the score on that line first. | Nommez d’abord le score de cette ligne.
  undo: Take back my last changes | Annuler mes derniers changements
  to-change: "{name} · {field}: {by:+} | {name} · {field} : {by:+}"
  no-entry: Pick an entry on that line first. | Choisissez d’abord une entrée sur cette ligne.
  no-weapon: Pick a weapon on that line first. | Choisissez d’abord une arme sur cette ligne.
  no-target: Pick a token that represents a character whose sheet is filled in. | Choisissez un jeton qui représente un personnage dont la feuille est remplie.
  initiative: "Initiative: {total} (dice: {faces}). | Initiative : {total} (dés : {faces})."

# In a stat block's prose: “two with its claws”.
numbers:
  "1": one | une | un | once
  "2": two | deux | twice
  "3": three | trois
  "4": four | quatre
  "5": five | cinq
  "6": six | six
  "7": seven | sept
  "8": eight | huit

# The rules in words, for a game that has no screen.yaml. A function is followed by the number of its values.
told:
  then: Then | Ensuite
  formulas: Formulas | Formules
  statuses: Statuses | États
  table: At this table | À cette table
  party: The party | Le groupe
  odds: "{action}: the odds | {action} : les chances"
  against: Against | Contre
  unhurt: All unhurt. | Tous indemnes.
  defences: "Defences: {names}. | Défenses : {names}."
  works: Works | Réussit
  fells: Puts out | Met hors de combat
  if: "If {test}: {line} | Si {test} : {line}"
  when: if {a} | si {a}
  under: "{case}: | {case} :"
  on-harm: When harmed | En cas de blessure
  rounding: Every ÷ rounds down. | Tout ÷ s’arrondit vers le bas.
  nothing: nothing | rien
  absent: "{a} is empty | {a} est vide"
  rolls: "{who} rolls **{dice}**, for “{name}”. | {who} lance **{dice}**, ce qui donne « {name} »."
  chooses: "{who} decides “{name}”: {question} | {who} décide de « {name} » : {question}"
  set: "{a} becomes {b}. | {a} devient {b}."
  add: "add {b} to {a}. | ajoutez {b} à {a}."
  remove: "take {b} out of {a}. | retirez {b} de {a}."
  spend: "spend {b} from {a}. | dépensez {b} sur {a}."
  give: "{who} becomes {a}. | {who} devient {a}."
  end: "{who} is no longer {a}. | {who} n’est plus {a}."
  outcome: "the result is **{a}**{harm}. | le résultat est **{a}**{harm}."
  status: "{who} is {a} | {who} est {a}"
  modifiers: the modifiers | les modificateurs
  refuse: it is not allowed. | ce n’est pas permis.
  and: and | et
  or: or | ou
  in: is among | est parmi
  not: not {a} | non {a}
  of: "{b}’s {a} | {a} ({b})"
  score: "{who}’s score in {a} | score ({who}) en {a}"
  case: "{a} if {b} | {a} si {b}"
  otherwise: otherwise {a} | sinon {a}
  for: for each {a} of {b} | pour chaque {a} parmi {b}
  where: where {a} | où {a}
  by: sorted by {a} | dans l’ordre de {a}
  if-3: "({b} if {a}, otherwise {c}) | ({b} si {a}, sinon {c})"
  max-1: the highest of ({a}) | le plus haut de ({a})
  min-1: the lowest of ({a}) | le plus bas de ({a})
  max-2: the higher of ({a}, {b}) | le plus haut de ({a} ; {b})
  min-2: the lower of ({a}, {b}) | le plus bas de ({a} ; {b})
  sum-1: the total of ({a}) | le total de ({a})
  count-1: the number of ({a}) | le nombre de ({a})
  first-1: the first of ({a}) | le premier de ({a})
  present-1: "{a} is given | {a} existe"
  either-2: "({a}, or else {b}) | ({a}, ou à défaut {b})"
  clamp-3: "({a}, kept from {b} to {c}) | ({a}, ramené entre {b} et {c})"
  band-2: the row of {a} for {b} | la ligne de {a} pour {b}
  d-2: "({a})d({b})"
  exploding-1: "({a}, exploding) | ({a}, explosif)"
  pool-3: ({a})d{b}, counting each {c} or more | ({a})d{b}, en comptant les {c} et plus
  pool-4: "({a})d{b}, counting each {c} or more (each 1 cancels one: {d}) | ({a})d{b}, en comptant les {c} et plus (chaque 1 en annule un : {d})"
  pool-5: "({a})d{b}, counting each {c} or more (each 1 cancels one: {d}; highest face: {e}) | ({a})d{b}, en comptant les {c} et plus (chaque 1 en annule un : {d} ; plus haute face : {e})"
  highest-2: "({a}, keeping the highest {b}) | ({a}, en gardant les plus hauts : {b})"
  lowest-2: "({a}, keeping the lowest {b}) | ({a}, en gardant les plus bas : {b})"
  repeated-2: "({a}, with its dice × {b}) | ({a}, avec ses dés × {b})"
  any-1: at least one of ({a}) | au moins un parmi ({a})
  all-1: all of ({a}) | tous parmi ({a})
  mean-1: the mean of ({a}) | la moyenne de ({a})
  scaled-2: "({a} × {b}, rounded down) | ({a} × {b}, arrondi vers le bas)"
  card-1: a card out of {a} | une carte sur {a}
# For the names that a game's own words leave out.
told-spares:
  character: the character | le personnage
  victim: victim | victime
  harm: the blow | le coup
  lost: loss | perte
  rounds: rounds | rounds
  damage: damage | dégâts
  healing: healing | soins
  save: save | sauvegarde
  double: double | double
  explode: explodes | explose
  "yes": "yes | oui"
  "no": "no | non"
told-names:
  attacker: the attacker | l’attaquant
  defender: the defender | le défenseur
  actor: the actor | l’acteur
  target: the target | la cible
  targets: the targets | les cibles
  weapon: the weapon | l’arme
  miss: a miss | un échec
  roll: roll | jet
  margin: margin | marge
  needed: needed | seuil
  able: able to fight | en état de combattre
  dead: dead | mort
  full_health: full health | santé maximale
  initiative_roll: initiative | initiative
  "yes": "yes | oui"
  "no": "no | non"
