id: matteo
name: Matteo Sarti
role: pc
concept: {en: Barber-surgeon, fr: Chirurgien-barbier}
characteristics: {strength: 45, endurance: 55, agility: 60, wits: 80, nerve: 60, presence: 50}
skills: {brawl: 30, blades: 50, hafted: 10, shooting: 65, healing: 70, stealth: 45}
weapons: [crossbow, knife]
armour: [buff-coat]
