# What there is to write down in this game. The rules that use it are in rules.txt, and the names
# that players read are in words.yaml. A line that starts with # is a comment, and is not read.
# Names here take small letters, digits and _, with no accents.
#fr Ce qu’il y a à noter dans ce jeu. Les règles qui s’en servent sont dans rules.txt, et les noms
#fr que lisent les joueurs dans words.yaml. Une ligne qui commence par # est un commentaire.
#fr Ici, un nom s’écrit en minuscules, chiffres et _, sans accent.

format: 2

# What a character has, besides a name, weapons and armour. A number runs from 0 to 50 unless you say otherwise.
#fr Ce qu’a un personnage, en plus d’un nom, d’armes et d’armures. Sauf mention, un nombre va de 0 à 50.
character:
  # A group of scores. They are listed under `abilities` in words.yaml. With `modifier`, +4 is read as 18.
  #fr Un groupe de scores. Leur liste est sous `abilities` dans words.yaml. Avec `modifier`, +4 se lit 18.
  abilities: {type: scores, max: 30, modifier: bonus_of}
  level: {type: number, min: 1, max: 20, default: 1}
  hit_points: {type: number, min: 1, max: 999, default: 10}
  damage_taken: {type: number, max: 999}

# The formulas of rules.txt whose result a stat block may give outright.
#fr Les formules de rules.txt dont un bloc de stats peut imposer le résultat.
stated: [armour_class, initiative, training, attack_bonus]

# The columns of weapons.yaml and armour.yaml.
#fr Les colonnes de weapons.yaml et d’armour.yaml.
tables:
  weapons:
    fields:
      damage: {type: dice}
      # A flag is yes or no. A trait is printed under the weapon's name.
      #fr Un `flag` vaut oui ou non. Un trait s’imprime sous le nom de l’arme.
      ranged: {type: flag, trait: yes}
      nimble: {type: flag, trait: yes}
    # What one character's own copy may add: `Longsword (1)` is an enchanted one.
    #fr Ce qu’ajoute l’exemplaire d’un personnage : `Épée longue (1)` est une épée enchantée.
    carried:
      main: magic
      fields:
        magic: {type: number, max: 5}
  armour:
    fields:
      # Books print an armour class in its place: `11 + Dex` is a guard of 1, and `18` a heavy one of 8.
      #fr Les livres donnent plutôt une classe d’armure : `11 + Dex` est une garde de 1, et `18` une garde lourde de 8.
      guard: {type: number, total: {name: armour_class, base: base_armour, adds: dexterity, otherwise: heavy}}
      heavy: {type: flag, trait: yes}

# What the GM may choose for one attack: a box to tick on screen, or `--advantage` in a command.
#fr Ce que le MJ peut choisir pour une attaque : une case à cocher, ou `--advantage` dans une commande.
options:
  advantage: {type: flag, help: "Roll two d20 and keep the higher. | Lancer deux d20 et garder le meilleur."}
  disadvantage: {type: flag, help: "Roll two d20 and keep the lower. | Lancer deux d20 et garder le moins bon."}

# Rules that each campaign settles for itself. The first value is the usual one.
#fr Les règles que chaque campagne tranche elle-même. La première valeur est celle d’usage.
switches:
  natural_one: [misses, counts]

# The lines of an attack that the GM may hide from players, since they give away the armour class.
#fr Les lignes d’une attaque que le MJ peut cacher aux joueurs, car elles révèlent la classe d’armure.
secret_steps: [against]

# The passage of screen.yaml that the initiative tracker repeats.
#fr Le passage de screen.yaml que reprend la feuille d’initiative.
roles:
  tracker_passages: [initiative]
