id: warlord
name: {en: Warlord, fr: Chef de bande}
role: npc
attributes: {might: 5, agility: 3, wits: 3, grit: 4}
skills: {fighting: 3, shooting: 1, crafting: 0}
weapons: [axe]
armour: [plates]
