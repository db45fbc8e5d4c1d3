id: bog-raider
name: {en: Bog raider, fr: Pillard des tourbières}
role: npc
abilities: {strength: 14, dexterity: 13, constitution: 12, intelligence: 8, wisdom: 10, charisma: 8}
challenge: 1/2
hit_points: 19
weapons: [spear, shortbow]
armour: [leather-armor]
