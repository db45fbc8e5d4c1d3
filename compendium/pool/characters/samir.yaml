id: samir
name: Samir
role: pc
concept: {en: Lookout, fr: Guetteur}
attributes: {might: 2, agility: 5, wits: 3, grit: 4}
skills: {fighting: 1, shooting: 3, crafting: 1}
weapons: [rifle, knife]
remedies: [salve]
