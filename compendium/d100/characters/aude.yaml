# A sample character, to try the rules on. Copy this file for another, and give the copy its own id.
#fr Un personnage d’exemple, pour essayer les règles. Copiez ce fichier pour un autre, avec son propre id.
id: aude
name: Aude de Brissac
role: pc
concept: {en: Cashiered captain, fr: Capitaine cassée de son grade}
characteristics: {strength: 60, endurance: 65, agility: 70, wits: 55, nerve: 75, presence: 60}
skills: {brawl: 40, blades: 75, hafted: 30, shooting: 55, riding: 65}
weapons: [sabre, pistol]
armour: [buff-coat, boots]
