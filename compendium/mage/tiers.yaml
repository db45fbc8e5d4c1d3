- id: graze
  name: {en: Graze, fr: Éraflure}
  successes: 1
  shot: {en: a graze, fr: une éraflure}
  melee: {en: a graze, fr: une éraflure}
- id: hit
  name: {en: Hit, fr: Touché}
  successes: 2
  plus: 2
  shot: {en: "abdomen, chest, thigh, shoulder", fr: "abdomen, thorax, cuisse, épaule"}
  melee: {en: "abdomen, chest, thigh", fr: "abdomen, thorax, cuisse"}
- id: solid
  name: {en: Solid hit, fr: Plein fouet}
  successes: 3
  times: 2
  shot: {en: "chest, arm, leg", fr: "thorax, bras, jambe"}
  melee: {en: "shoulder, arm, leg", fr: "épaule, bras, jambe"}
- id: near-vital
  name: {en: Near a vital organ, fr: Près d’un organe vital}
  successes: 4
  times: 3
  shot: {en: "neck, near the heart, joint", fr: "cou, près du cœur, articulation"}
  melee: {en: "neck, near the heart", fr: "cou, près du cœur"}
- id: vital
  name: {en: Vital organ, fr: Organe vital}
  successes: 5
  times: 4
  shot: {en: "eyes, brain, heart, hand, foot", fr: "yeux, cerveau, cœur, main, pied"}
  melee: {en: "eyes, brain, heart, hand, foot", fr: "yeux, cerveau, cœur, main, pied"}
