id: hild
name: Hild
role: pc
concept: {en: Sellsword, fr: Mercenaire}
abilities: {strength: 18, dexterity: 12, constitution: 15, intelligence: 9, wisdom: 12, charisma: 10}
level: 5
hit_points: 44
hit_die: 10
attacks: 2
trained_saves: [strength, constitution]
weapons: [longsword, longbow]
armour: [chain-mail, shield]
equipment: [Rope, Rations]
