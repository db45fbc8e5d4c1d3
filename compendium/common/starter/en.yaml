# The part of `init`'s starter that every game shares.
paths:
  weapons: weapons.xlsx
  armour: armour.xlsx
  characters: characters/npcs.xlsx
  character: characters/example.yaml
advice:
  campaign: the title and your rulings
  weapons: your weapons, one a row
  armour: your armour, one a row
  characters: non-player characters, one a row
  character: "a player character: copy it for each player"
texts:
  campaign: |
    # Your campaign's settings. A line that starts with # is a comment, and is not read.
    # Keep a space after each colon, and indent with spaces.
    game: $game
    format: $format
    title: $title
    # Change the title freely, but keep the id: links in Foundry worlds rest on it.
    id: $id
    version: 1.0.0
    language: en  # en or fr
    paper: $paper  # a4 or letter
    $rulings
    # To use an example below, remove the # and the space that start its lines.
    $examples
  rulings: |
    # Where the rules can be read two ways. These are the defaults.
    rulings:
  # For a game that has no examples of its own.
  example: Example
  replace: An example to replace
  exclude: Entries of the game to leave out.
  modifiers: Change one of the game's modifiers.
  house_rules: Your own rules, in prose. They are printed after the game's.
  house_rule: A fumble drops the weapon.
  character: |
    # One character. Copy this file for the next, and give the copy its own id and name.
    # The id stays when the name changes. A weapon or an armour is a stock one, or one from your spreadsheets.
