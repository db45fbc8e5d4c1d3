# What goes where on the character sheet. Titles, heads, notes and captions are keys of words.yaml.
top:
  - {show: texts, of: [player, nature, tradition, essence, demeanor, cabal]}
  - {show: scores, of: attributes, dots: 5, down: true}
  - {show: scores, of: abilities, dots: 5, lines: 36}
  - {show: scores, of: powers, dots: 5, lines: 12, title: ui.spheres}

tiles:
  - {score: initiative, caption: ui.at-difficulty, with: {difficulty: initiative_difficulty}}
  - {score: defence, caption: ui.at-difficulty, with: {difficulty: defences.*.difficulty}}

state:
  - width: 68
    blocks:
      - {show: armour}
      - show: results
        title: ui.soak
        heads: [ui.successes-off, ui.damage-off]
        rows:
          reaches.ranged: [protection.shot_successes, protection.shot_damage]
          reaches.melee: [protection.melee_successes, protection.melee_damage]
  - width: 58
    blocks:
      - {show: track, title: tables.health, note: ui.health-key}
  - blocks:
      # On paper, crosses are drawn on the track.
      - {show: numbers, of: [crosses, aggravated], title: fields.wounds, only: fillable}
      - {show: numbers, of: [willpower, quintessence, paradox], dots: 10}
      - {show: numbers, of: [experience]}

bottom:
  - {show: texts, of: [chronicle, mentor, age]}
  - {show: scores, of: backgrounds, dots: 5, lines: 12}
  - {show: specialties, lines: 6}
  - {show: lists, of: [merits, handicaps, resonance], lines: 3}
  - {show: lists, of: [rotes, equipment], lines: 6}
