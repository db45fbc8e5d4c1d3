id: aubin-delorme
name: Aubin Delorme
role: pc
concept: {en: Hermetic duellist, fr: Duelliste hermétique}
tradition: {en: Order of Hermes, fr: Ordre d’Hermès}
nature: {en: Perfectionist, fr: Perfectionniste}
demeanor: {en: Gallant, fr: Galant}
age: 34
attributes: {strength: 3, dexterity: 4, stamina: 2, charisma: 3, manipulation: 2,
             appearance: 3, perception: 2, intelligence: 4, wits: 3}
abilities: {alertness: 2, dodge: 2, intuition: 1, melee: 4, firearms: 1, occult: 4, etiquette: 2}
powers: {arete: 3, forces: 3, prime: 2, matter: 1}
backgrounds: {avatar: 2, library: 3}
specialties: {melee: riposte}
equipment: [Astrolabe, Monocle]
weapons: [rapier, dagger, small-calibre]
armour: [{id: orichalcum, potential: 1}]
willpower: 6
quintessence: 4
paradox: 1
notes:
  en: Owes his rapier, and a favour, to a master whom nobody has seen since the flood.
  fr: Doit sa rapière, et une faveur, à un maître que nul n’a revu depuis la crue.
