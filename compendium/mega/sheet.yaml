# What goes where on the character sheet. Titles, heads, notes and captions are keys of words.yaml.
top:
  - {show: texts, of: [player, culture, age, trade, mega_training]}
  - show: scores
    of: characteristics
    columns: 5
    down: true
    heads: [action-types.perceive, action-types.react, action-types.act, action-types.force, action-types.resist]
  - {show: scores, of: skills, columns: 4, lines: 20}
  - {show: numbers, of: [transit, transfer, experience], columns: 3}

tiles:
  - {score: initiative, caption: ui.plus-dice}
  - {score: hit_points, caption: characteristics.constitution, beside: characteristics.constitution}
  - {score: defence}

state:
  - blocks:
      - {show: armour}
  - blocks:
      - {show: track, note: ui.down-and-dead}

# Brief, so that a flat sheet keeps to one page.
bottom:
  - {show: specialties, lines: 6, brief: yes}
  - {show: lists, of: [equipment], columns: 3, lines: 6, brief: yes}
  - {show: prose, of: background, lines: 8, brief: yes}
