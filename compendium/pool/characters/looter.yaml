id: looter
name: {en: Looter, fr: Pillard}
role: npc
attributes: {might: 3, agility: 3, wits: 2, grit: 2}
skills: {fighting: 1, shooting: 1, crafting: 0}
weapons: [knife, sling]
