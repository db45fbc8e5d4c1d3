id: ninon
name: Ninon
role: pc
concept: {en: Duellist, fr: Duelliste}
attributes: {strength: d6, vigour: d8, spirit: d6}
skills: {fighting: d10, shooting: d6}
hero: yes
luck: 3
mana: 0
weapons: [sabre, musket]
armour: [buff-coat]
