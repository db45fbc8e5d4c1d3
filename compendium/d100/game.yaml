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
  # Two groups of scores, which words.yaml lists. `free` lets a character add skills of their own.
  #fr Deux groupes de scores, dont words.yaml donne la liste. `free` laisse un personnage ajouter ses compétences.
  characteristics: {type: scores, max: 200, human: 100}
  skills: {type: scores, max: 200, free: yes}
  damage_taken: {type: number, max: 999}

# The formulas of rules.txt whose result a stat block may give outright.
#fr Les formules de rules.txt dont un bloc de stats peut imposer le résultat.
stated: [full_health, parry]

# The columns of weapons.yaml, armour.yaml and locations.yaml.
#fr Les colonnes de weapons.yaml, d’armour.yaml et de locations.yaml.
tables:
  weapons:
    fields:
      skill: {type: choice, from: skills}
      damage: {type: dice}
      # A flag is yes or no. A trait is printed under the weapon's name.
      #fr Un `flag` vaut oui ou non. Un trait s’imprime sous le nom de l’arme.
      ranged: {type: flag, trait: yes}
    # What a table that does not say is taken to mean. `check` reports it.
    #fr Ce qu’on suppose d’une table qui ne dit rien. `check` le signale.
    assumed:
      - {when: ranged, values: {skill: shooting}}
  armour:
    fields:
      head: {type: number, default: 0}
      torso: {type: number, default: 0}
      arms: {type: number, default: 0}
      legs: {type: number, default: 0}
  # A table of this game's own. A band is a span of results, such as `4 to 5`.
  #fr Une table propre à ce jeu. Une `band` est une plage de résultats, comme `4 à 5`.
  locations:
    fields:
      roll: {type: band}
      damage: {type: number, default: 0}

# What the GM may choose for one attack: a box to tick on screen, or `--surprised` in a command.
#fr Ce que le MJ peut choisir pour une attaque : une case à cocher, ou `--surprised` dans une commande.
options:
  surprised: {type: flag, only: melee, help: "The defender cannot parry. | Le défenseur ne peut pas parer."}
  aim_at:
    type: entry
    from: locations
    help: "Choose the location, at a penalty. | Choisir la localisation, avec un malus."

# Rules that each campaign settles for itself. The first value is the usual one.
#fr Les règles que chaque campagne tranche elle-même. La première valeur est celle d’usage.
switches:
  tie: [defender, attacker]

# The lines of an attack that the GM may hide from players, since they give away the defender's scores.
#fr Les lignes d’une attaque que le MJ peut cacher aux joueurs, car elles révèlent les scores du défenseur.
secret_steps: [parry, armour]

# The passage of screen.yaml that the initiative tracker repeats.
#fr Le passage de screen.yaml que reprend la feuille d’initiative.
roles:
  tracker_passages: [initiative]
