# The part of `init`'s starter that every game shares.
paths:
  weapons: armes.xlsx
  armour: armures.xlsx
  characters: personnages/pnj.xlsx
  character: personnages/exemple.yaml
advice:
  campaign: le titre et vos arbitrages
  weapons: vos armes, une par ligne
  armour: vos armures, une par ligne
  characters: les PNJ, un par ligne
  character: un personnage joueur, à copier pour chaque joueur
texts:
  campaign: |
    # Les réglages de votre campagne. Une ligne qui commence par # est un commentaire : elle n’est pas lue.
    # Gardez une espace après les deux-points, et indentez avec des espaces.
    jeu: $game
    format: $format
    titre: $title
    # Changez le titre à votre guise, mais gardez l’id : les liens des mondes Foundry en dépendent.
    id: $id
    version: 1.0.0
    langue: fr  # fr ou en
    papier: $paper  # a4 ou letter
    $rulings
    # Pour utiliser un exemple ci-dessous, retirez le # et l’espace qui commencent ses lignes.
    $examples
  rulings: |
    # Là où les règles se lisent de deux façons. Voici les choix par défaut ; les noms anglais valent aussi.
    règles:
  # For a game that has no examples of its own.
  example: Exemple
  replace: Un exemple à remplacer
  exclude: Les entrées du jeu à retirer.
  modifiers: Changez un des modificateurs du jeu.
  house_rules: Vos propres règles, en prose. Elles s’impriment après celles du jeu.
  house_rule: Une maladresse fait lâcher l’arme.
  character: |
    # Un personnage. Copiez ce fichier pour le suivant, et donnez à la copie son propre id et son nom.
    # L’id reste quand le nom change. Une arme ou une armure vient du jeu de base ou de vos tableurs.
