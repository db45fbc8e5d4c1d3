id: isaut
name: Isaut
role: pc
concept: {en: Poacher turned guide, fr: Braconnière devenue guide}
abilities: {strength: 10, dexterity: 17, constitution: 12, intelligence: 13, wisdom: 14, charisma: 12}
level: 4
hit_points: 21
weapons: [bow, {id: rapier, magic: 1}, dagger]
armour: [leather]
