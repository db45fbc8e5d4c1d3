id: ysolde-varga
name: Ysolde Varga
role: pc
concept: {en: Pilot and first-contact scout, fr: Pilote et éclaireuse de premier contact}
culture: {en: Convoy-born, fr: Née en convoi}
trade: {en: Test pilot, fr: Pilote d’essai}
age: 29
characteristics: {empathy: 5, perception: 7, decision: 6, reflex: 7, intellect: 5,
                  adaptation: 6, will: 5, strength: 4, mental: 5, constitution: 5}
skills: {unarmed: 2, blades: 2, thrown: 1, shooting: 5, piloting: 6, survival: 3, communication: 4}
equipment: [Drone, Parachute]
experience: 2
weapons: [{id: light-laser, bonus: 4, specialisation: 1}, knife, body]
armour: [{id: energy-field, bonus: 4}]
notes:
  en: Has crashed on three worlds, and named a lake on each.
  fr: S’est écrasée sur trois mondes, et a baptisé un lac sur chacun.
