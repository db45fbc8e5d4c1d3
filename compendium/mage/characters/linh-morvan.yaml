id: linh-morvan
name: Linh Morvan
role: pc
concept: {en: Night courier and student of Do, fr: Coursière de nuit et adepte du Do}
tradition: {en: Akashic Brotherhood, fr: Fraternité akashique}
nature: {en: Thrill-seeker, fr: Casse-cou}
age: 23
attributes: {strength: 2, dexterity: 5, stamina: 3, charisma: 2, manipulation: 2,
             appearance: 2, perception: 4, intelligence: 2, wits: 4}
abilities: {alertness: 3, dodge: 4, intuition: 3, brawl: 2, do: 4, melee: 1, stealth: 3, athletics: 3}
powers: {arete: 3, correspondence: 3, mind: 2, life: 1}
backgrounds: {avatar: 2, arcane: 2}
specialties: {athletics: parkour}
equipment: [Scooter, Thermos]
weapons: [do, spear-stake]
willpower: 7
quintessence: 2
