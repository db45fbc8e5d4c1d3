id: brigand
name: Brigand
role: npc
attributes: {strength: d6, vigour: d6, spirit: d4}
skills: {fighting: d6, shooting: d6}
weapons: [dagger, bow]
