# Every name and sentence that players read. A line is `id: English | French`, and one language is enough.
# Put a text in quotes if it starts with { or holds a colon.
#fr Tous les noms et les phrases que lisent les joueurs. Une ligne s’écrit `id: anglais | français`, et une seule
#fr langue suffit. Mettez un texte entre guillemets droits s’il commence par { ou contient un deux-points.

game:
  title: d100 starter | Base d100
  subtitle: Roll low under a skill | Faire bas sous une compétence
  credit: Made with vttbridge. | Créé avec vttbridge.

# A character's scores. Add a line here, and it is on every sheet.
#fr Les scores d’un personnage. Ajoutez une ligne ici, et elle figure sur toutes les feuilles.
characteristics:
  strength: Strength | Force
  endurance: Endurance | Endurance
  agility: Agility | Agilité
  wits: Wits | Astuce
  nerve: Nerve | Sang-froid
  presence: Presence | Prestance
skills:
  brawl: Brawl | Bagarre
  blades: Blades | Lames
  hafted: Hafted | Armes d’hast
  shooting: Shooting | Tir

# The names of what game.yaml lists.
#fr Les noms de ce qu’énumère game.yaml.
fields:
  characteristics: Characteristics | Caractéristiques
  skills: Skills | Compétences
  damage_taken: Damage taken | Dégâts subis
  skill: Skill | Compétence
  damage: Damage | Dégâts | dmg | dommages
  ranged: Ranged | À distance
  head: Head | Tête
  torso: Torso | Torse | chest | body | poitrine | corps | tronc
  arms: Arms | Bras | arm
  legs: Legs | Jambes | leg | jambe
  roll: Roll | Jet
  tie: Tie | Égalité
# The scores that may be stated. After the French come other spellings that a file may use.
#fr Les scores qu’on peut imposer. Après le français viennent d’autres graphies qu’un fichier peut employer.
stated:
  full_health: Hit points | Points de vie | HP | PV | max HP | PV max
  parry: Parry | Parade

# Headers that may stand for a field or a value. `check` asks about them, and never assumes.
#fr Des mots qui désignent peut-être un champ ou une valeur. `check` pose la question, sans rien supposer.
likely-words:
  endurance: Constitution | Constitution | CON | stamina | toughness
  agility: Dexterity | Dextérité | DEX
  wits: Intelligence | Intelligence | INT
  nerve: Power | Pouvoir | POW | POU | willpower | volonté
  presence: Charisma | Charisme | CHA | APP
  brawl: Unarmed | Mains nues | fighting | corps à corps | fist | poing
  blades: Sword | Épée | swords | dagger | knife | couteau
  hafted: Spear | Lance | axe | hache | polearm | club | mace
  shooting: Firearms | Armes à feu | handgun | rifle | bow | crossbow | arc | pistol | fusil

traits:
  ranged: ranged | à distance
options:
  surprised: Defender surprised | Défenseur surpris
  aim_at: Aim at | Viser
choices:
  defender: Defender | Défenseur
  attacker: Attacker | Attaquant
rulings:
  tie-defender: A parry stops an attack of as many degrees. | Une parade arrête une attaque d’autant de degrés.
  tie-attacker: A parry needs more degrees than the attack. | Une parade demande plus de degrés que l’attaque.
# The names of constants.yaml and of some formulas, for a campaign whose house rules change them.
#fr Les noms de constants.yaml et de quelques formules, pour une campagne dont les règles maison les changent.
constants:
  fails_from: Failure from | Échec dès
  two_degrees: Divisor for two degrees | Diviseur pour deux degrés
  three_degrees: Divisor for three degrees | Diviseur pour trois degrés
  degree_damage: Damage for each degree | Dégâts par degré
  location_die: Location die | Dé de localisation
  aim_penalty: Aiming penalty | Malus de visée
  bare_hands: Bare hands | Mains nues
formulas:
  full_health: Hit points | Points de vie
  parry: Parry | Parade
# The groups of modifiers.yaml.
#fr Les groupes de modifiers.yaml.
groups:
  range: Range | Portée

# The sentences of `say` in rules.txt. `{roll}` shows the value of that name, `{plus:+}` its sign too,
# and `{degrees:degree/degrees}` the word that agrees with it.
#fr Les phrases de `say`, dans rules.txt. `{roll}` affiche la valeur de ce nom, `{plus:+}` son signe aussi,
#fr et `{degrees:degré/degrés}` le mot qui s’accorde avec elle.
steps:
  modifier: "{modifier}: {value:+}. | {modifier} : {value:+}."
  aim: "An aimed blow: −{aim_penalty}. | Coup visé : −{aim_penalty}."
  attack: "Attack: {roll} against {skill}, for {degrees} {degrees:degree/degrees}. | Attaque : {roll} contre {skill}, soit {degrees} {degrees:degré/degrés}."
  parry: "Parry: {answer} against {parry}, for {answer_degrees} {answer_degrees:degree/degrees}. | Parade : {answer} contre {parry}, soit {answer_degrees} {answer_degrees:degré/degrés}."
  parried: The blow is parried. | Le coup est paré.
  location: "Location: {location}. | Localisation : {location}."
  damage: "Damage: {faces}, with {plus:+}, makes {total}. | Dégâts : {faces}, avec {plus:+}, soit {total}."
  armour: "Armour takes off {protection}, which leaves {damage}. | L’armure en retire {protection} : il en reste {damage}."
  check: "Roll: {roll} against {skill}, for {degrees} {degrees:degree/degrees} of success. | Jet : {roll} contre {skill}, soit {degrees} {degrees:degré/degrés} de réussite."
outcomes:
  parried: Parried | Paré
  other: "Damage: {outcome} | Dégâts : {outcome}"
live:
  dice-defence: Parry die | Dé de parade
  dice-location: Location die | Dé de localisation
  dice-damage: Damage dice | Dés de dégâts

# The labels of sheet.txt.
#fr Les intitulés de sheet.txt.
scores:
  hit_points: Hit points | Points de vie
  health: Hit points left | Points de vie restants
  one_degree: 1 degree | 1 degré
  two_degrees: 2 degrees | 2 degrés
  three_degrees: 3 degrees | 3 degrés
  damage_bonus: Damage + | Dégâts +
defence:
  parry: Parry | Parade
protection:
  head: Head | Tête
  torso: Torso | Torse
  arms: Arms | Bras
  legs: Legs | Jambes
rolisteam:
  reading: A d100 succeeds if it is no higher than the skill. | Un d100 réussit s’il ne dépasse pas la compétence.

# The titles, notes and heads of tables.txt.
#fr Les titres, les notes et les en-têtes de tables.txt.
tables:
  locations: Hit locations | Localisations
  degrees: Degrees of success | Degrés de réussite
  hit-chance: Chance that a blow lands (%) | Chances qu’un coup porte (%)
table-notes:
  degrees: The highest roll that gives each. | Le plus haut jet qui donne chacun.
  modifiers: Only one range counts. | Une seule portée compte.
  hit-chance: "Row: skill + modifiers. For a shot, read a parry of 0. | Ligne : compétence + modificateurs. Pour un tir, lisez une parade de 0."
rows:
  hit-chance: Attack | Attaque
axes:
  hit-chance: Parry | Parade
ui:
  location: Location | Localisation
  under: "{skill} or less | {skill} ou moins"
  parry-under: Parry, {skill} or less | Parade, {skill} ou moins

# The sample characters' own skills, so that they print in both languages.
#fr Les compétences propres aux personnages d’exemple, pour qu’elles s’impriment dans les deux langues.
sample-scores:
  riding: Riding | Équitation
  stealth: Stealth | Discrétion
  healing: Healing | Soins
