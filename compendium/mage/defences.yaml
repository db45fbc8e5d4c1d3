- id: dodge
  name: {en: Dodge, fr: Esquive}
  notes: {en: "one in reserve, or a blow seen coming", fr: "en réserve, ou coup vu venir"}
  scores: [dexterity, dodge]
  difficulty: 6
  reserved: yes
- id: instinct
  name: {en: Instinct, fr: Instinct}
  notes: {en: when no dodge is possible, fr: faute d’esquive}
  scores: [dexterity, intuition]
  difficulty: 9
- id: parry
  name: {en: Parry, fr: Parade}
  notes: {en: "melee only, best ability", fr: "en mêlée, meilleure capacité"}
  scores: [dexterity]
  best_of: [melee, do, brawl]
  difficulty: 6
  applies: melee
  parries: yes
- id: parry-weapon
  name: {en: Parrying weapon, fr: Arme de parade}
  scores: [dexterity]
  best_of: [melee, do, brawl]
  difficulty: 5
  applies: melee
  parries: yes
- id: parry-shield
  name: {en: Shield, fr: Bouclier}
  scores: [dexterity]
  best_of: [melee, do, brawl]
  difficulty: 4
  applies: melee
  parries: yes
- id: teleport
  name: {en: Teleport, fr: Téléportation}
  scores: [arete]
  difficulty: 7
  needs: correspondence
  needs_level: 3
- id: none
  name: {en: No defence, fr: Aucune défense}
  also: [aucune]
