id: odile
name: Odile
role: pc
concept: {en: Scrap dealer, fr: Ferrailleuse}
attributes: {might: 4, agility: 3, wits: 4, grit: 3}
skills: {fighting: 2, shooting: 0, crafting: 3}
weapons: [crowbar]
armour: [coat]
remedies: [2 x bandage]
