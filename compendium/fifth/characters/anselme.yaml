id: anselme
name: Anselme
role: pc
concept: {en: Wandering priest, fr: Prêtre errant}
abilities: {strength: 12, dexterity: 12, constitution: 14, intelligence: 10, wisdom: 18, charisma: 11}
level: 5
hit_points: 38
hit_die: 8
casting: wisdom
trained_saves: [wisdom, charisma]
weapons: [mace]
armour: [scale-mail]
slots: [4 x slot-1, 3 x slot-2, 2 x slot-3]
spells: [dawn-spark, knit-flesh, hoarfrost, stillness, pyre]
