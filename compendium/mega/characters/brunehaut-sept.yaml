id: brunehaut-sept
name: Brunehaut Sept
role: pc
concept: {en: Heavy escort from a mining moon, fr: Escorte lourde venue d’une lune minière}
culture: {en: Shaft Seven, fr: Puits Sept}
trade: {en: Driller, fr: Foreuse}
age: 38
characteristics: {empathy: 3, perception: 5, decision: 5, reflex: 4, intellect: 4,
                  adaptation: 4, will: 7, strength: 9, mental: 5, constitution: 9}
skills: {unarmed: 5, blades: 3, shooting: 4, mechanics: 5, building: 4}
equipment: [Dynamo, Harmonica]
weapons: [{id: heavy-laser, bonus: 8}, axe, {id: body, specialisation: 1}]
armour: [steel]
