# Every name and sentence that players read. A line is `id: English | French`, and one language is enough.
# Put a text in quotes if it starts with { or holds a colon.
#fr Tous les noms et les phrases que lisent les joueurs. Une ligne s’écrit `id: anglais | français`, et une seule
#fr langue suffit. Mettez un texte entre guillemets droits s’il commence par { ou contient un deux-points.

game:
  title: d20 starter | Base d20
  subtitle: Roll high against an armour class | Faire haut contre une classe d’armure
  credit: Made with vttbridge. | Créé avec vttbridge.

# A character's scores. Add a line here, and it is on every sheet.
#fr Les scores d’un personnage. Ajoutez une ligne ici, et elle figure sur toutes les feuilles.
abilities:
  strength: Strength | Force
  dexterity: Dexterity | Dextérité
  constitution: Constitution | Constitution
  intelligence: Intelligence | Intelligence
  wisdom: Wisdom | Sagesse
  charisma: Charisma | Charisme

# The names of what game.yaml lists.
#fr Les noms de ce qu’énumère game.yaml.
fields:
  abilities: Abilities | Caractéristiques
  level: Level | Niveau | lvl | niv
  hit_points: Hit points | Points de vie | HP | PV | max HP | HP max | maximum HP | PV max | max hit points | PdV
  damage_taken: Damage taken | Dégâts subis
  damage: Damage | Dégâts | dmg | dommages | DM | damage dice
  ranged: Ranged | À distance
  nimble: Nimble | Légère
  magic: Magic | Magie
  guard: Guard | Garde | AC bonus | armor bonus | armour bonus | bonus de CA | bonus d’armure
  armour_class: Armour class | Classe d’armure | AC | CA | armor class
  heavy: Heavy | Lourde
  natural_one: Natural 1 | 1 naturel
# The scores that may be stated. After the French come other spellings that a file may use.
#fr Les scores qu’on peut imposer. Après le français viennent d’autres graphies qu’un fichier peut employer.
stated:
  armour_class: Armour class | Classe d’armure | AC | CA | armor class
  initiative: Initiative | Initiative | init
  training: Training | Entraînement | proficiency bonus | bonus de maîtrise
  attack_bonus: Attack bonus | Bonus d’attaque | to hit

# Words of a heading or of a Properties column that set a flag, or rule it out.
#fr Les mots d’un titre ou d’une colonne Propriétés qui cochent un `flag`, ou l’excluent.
evidence:
  nimble: Finesse | Finesse
  heavy: Heavy | Lourde | lourdes
  not-heavy: Light | Légère | medium | légères | intermédiaire | intermédiaires | shield | shields | bouclier | boucliers

# Headers that may stand for a field. `check` asks about them, and never assumes.
#fr Des en-têtes qui désignent peut-être un champ. `check` pose la question, sans rien supposer.
likely-words:
  attack_bonus: Attack | Attaque | atk | att | toucher
  armour_class: Defence | Défense | defense | def
  guard: Protection | Protection | defence | défense | defense | def

traits:
  ranged: ranged | à distance
  nimble: nimble | légère
  heavy: heavy | lourde
options:
  advantage: Advantage | Avantage
  disadvantage: Disadvantage | Désavantage
choices:
  misses: Misses | Rate
  counts: Counts | Compte
rulings:
  natural_one-misses: A 1 on the d20 always misses. | Un 1 au d20 rate toujours.
  natural_one-counts: A 1 on the d20 hits if the total is high enough. | Un 1 au d20 touche si le total suffit.
# The names of constants.yaml and of some formulas, for a campaign whose house rules change them.
#fr Les noms de constants.yaml et de quelques formules, pour une campagne dont les règles maison les changent.
constants:
  base_armour: Base armour class | Classe d’armure de base
  critical_from: Critical hit from | Coup critique dès
  critical_times: Critical multiplier | Multiplicateur critique
  bare_hands: Bare hands | Mains nues
formulas:
  training: Training | Entraînement
  armour_class: Armour class | Classe d’armure
# The groups of modifiers.yaml.
#fr Les groupes de modifiers.yaml.
groups:
  cover: Cover | Couvert

# The sentences of `say` in rules.txt. `{total}` shows the value of that name, and `{bonus:+}` its sign too.
#fr Les phrases de `say`, dans rules.txt. `{total}` affiche la valeur de ce nom, et `{bonus:+}` son signe aussi.
steps:
  kept: "Of {faces}, the {natural} is kept. | Parmi {faces}, on garde le {natural}."
  modifier: "{modifier}: {value:+}. | {modifier} : {value:+}."
  total: "Attack: {natural} on the d20, with {bonus:+}, makes {total}. | Attaque : {natural} au d20, avec {bonus:+}, fait {total}."
  against: "{name} has an armour class of {armour_class}. | {name} a une classe d’armure de {armour_class}."
  critical: A critical hit! | Coup critique !
  damage: "Damage: {faces}, with {plus:+}, makes {damage}. | Dégâts : {faces}, avec {plus:+}, soit {damage}."
outcomes:
  other: "Damage: {outcome} | Dégâts : {outcome}"
live:
  dice-damage: Damage dice | Dés de dégâts

# The labels of sheet.txt.
#fr Les intitulés de sheet.txt.
scores:
  health: Hit points left | Points de vie restants
  training: Training | Entraînement
  attack: Attack | Attaque
  damage_bonus: Damage + | Dégâts +
defence:
  armour_class: Armour class | Classe d’armure
rolisteam:
  reading: An attack hits if it reaches the armour class. Then roll its damage. | Une attaque touche si elle atteint la classe d’armure. Lancez alors ses dégâts.

# The titles, notes and heads of tables.txt.
#fr Les titres, les notes et les en-têtes de tables.txt.
tables:
  bonuses: Ability bonuses | Bonus de caractéristique
  hit-chance: Chance to hit (%) | Chances de toucher (%)
  advantage: Chance of reaching a number (%) | Chances d’atteindre un nombre (%)
table-notes:
  modifiers: Only one kind of cover counts. | Un seul couvert compte.
  hit-chance: "Row: attack bonus + modifiers. | Ligne : bonus d’attaque + modificateurs."
rows:
  hit-chance: Bonus | Bonus
  advantage: Needed | Il faut
axes:
  hit-chance: Armour class | Classe d’armure
ui:
  mean: Mean | Moyenne
  score: Score | Score
  plain: One d20 | Un d20
