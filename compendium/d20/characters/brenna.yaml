# A sample character, to try the rules on. Copy this file for another, and give the copy its own id.
#fr Un personnage d’exemple, pour essayer les règles. Copiez ce fichier pour un autre, avec son propre id.
id: brenna
name: Brenna
role: pc
concept: {en: Caravan guard, fr: Garde de caravane}
abilities: {strength: 16, dexterity: 12, constitution: 14, intelligence: 10, wisdom: 11, charisma: 9}
level: 3
hit_points: 24
weapons: [longsword, sling]
armour: [scale, shield]
