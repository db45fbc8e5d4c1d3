- {id: wood, name: {en: Wood (shield), fr: Bois (bouclier)}, blunt: 1, piercing: 2, energy: 3, paralysis: 3d6}
- {id: steel, name: {en: Steel (armour), fr: Acier (armure)}, blunt: 2, piercing: 4, energy: 1, paralysis: 1d6}
- id: energy-field
  name: {en: Personal energy field, fr: Champ d’énergie individuel}
  also: [Champ d’énergie]
  bonus: 4 to 6
  paralysis: 5d6
