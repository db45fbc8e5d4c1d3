id: gaspard
name: Gaspard
role: pc
concept: {en: Hedge wizard, fr: Sorcier de campagne}
attributes: {strength: d4, vigour: d6, spirit: d10}
skills: {fighting: d4, magic: d10}
hero: yes
luck: 3
mana: 10
weapons: [dagger]
spells: [spark, lightning, balm]
