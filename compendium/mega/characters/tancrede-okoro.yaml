id: tancrede-okoro
name: Tancrède Okoro
role: pc
concept: {en: Historian who fences, fr: Historien et escrimeur}
culture: {en: Earth, fr: Terre}
trade: {en: Archivist, fr: Archiviste}
age: 52
characteristics: {empathy: 6, perception: 5, decision: 4, reflex: 6, intellect: 8,
                  adaptation: 5, will: 5, strength: 4, mental: 6, constitution: 6}
skills: {unarmed: 1, blades: 6, thrown: 3, shooting: 2, history: 7, diplomacy: 4, art: 3}
equipment: [Poncho, Sextant]
experience: 6
weapons: [{id: short-sword, specialisation: 2}, javelin, longbow]
armour: [wood]
wounds: [superficial]
notes:
  en: Carries nothing that the local century could not have made.
  fr: Ne porte rien que le siècle local n’aurait su fabriquer.
