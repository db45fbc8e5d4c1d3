id: oceane-kessler
name: Océane Kessler
role: pc
concept: {en: Inspector who awoke on duty, fr: Inspectrice éveillée en service}
tradition: Euthanatos
nature: {en: Judge, fr: Juge}
age: 41
attributes: {strength: 2, dexterity: 3, stamina: 3, charisma: 2, manipulation: 3,
             appearance: 2, perception: 4, intelligence: 3, wits: 3}
abilities: {alertness: 3, dodge: 2, intuition: 2, brawl: 2, firearms: 4, investigation: 4, law: 2}
powers: {arete: 2, entropy: 2, time: 2}
backgrounds: {avatar: 1, allies: 2}
equipment: [Dictaphone, Peugeot 205]
experience: 4
weapons: [large-calibre, submachine-gun, brawl]
armour: [kevlar-vest]
crosses: 2
aggravated: 1
willpower: 5
quintessence: 1
paradox: 3
