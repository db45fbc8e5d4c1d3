id: captain
name: {en: Captain, fr: Capitaine}
role: npc
attributes: {strength: d8, vigour: d8, spirit: d8}
skills: {fighting: d8, shooting: d6}
hero: yes
luck: 2
weapons: [halberd]
armour: [breastplate]
