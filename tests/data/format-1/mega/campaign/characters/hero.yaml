id: hero
name: Maëlle Kerdraon
role: pc
concept: {en: Pilot, fr: Pilote}
notes: Owes the Guild a ship.
gm_notes: The Guild knows.
characteristics: {empathy: 5, perception: 6, decision: 5, reflex: 7, intellect: 5,
                  adaptation: 6, will: 5, strength: 4, mental: 5, constitution: 7}
skills: {unarmed: 3, blades: 4, thrown: 1, shooting: 5, piloting: 3}
weapons: [{id: pistol, bonus: 4, specialisation: 1}, Fouet électrique, zapper, grenade]
armour: [steel, {id: void-suit, bonus: 4}]
wounds: [light]
