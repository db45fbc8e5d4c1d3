# What a creature may resist, ignore or suffer doubly. `also` has the ways in which stat blocks say it.
- {id: acid, name: {en: acid, fr: acide}, types: [acid]}
- {id: bludgeoning, name: {en: bludgeoning, fr: contondant}, also: [contondants], types: [bludgeoning]}
- {id: cold, name: {en: cold, fr: froid}, types: [cold]}
- {id: fire, name: {en: fire, fr: feu}, types: [fire]}
- {id: force, name: {en: force, fr: force}, types: [force]}
- {id: lightning, name: {en: lightning, fr: foudre}, types: [lightning]}
- {id: necrotic, name: {en: necrotic, fr: nécrotique}, also: [nécrotiques], types: [necrotic]}
- {id: piercing, name: {en: piercing, fr: perforant}, also: [perforants], types: [piercing]}
- {id: poison, name: {en: poison, fr: poison}, types: [poison]}
- {id: psychic, name: {en: psychic, fr: psychique}, also: [psychiques], types: [psychic]}
- {id: radiant, name: {en: radiant, fr: radiant}, also: [radiants], types: [radiant]}
- {id: slashing, name: {en: slashing, fr: tranchant}, also: [tranchants], types: [slashing]}
- {id: thunder, name: {en: thunder, fr: tonnerre}, types: [thunder]}
- id: nonmagical
  name: {en: "nonmagical weapons", fr: "armes non magiques"}
  types: [bludgeoning, piercing, slashing]
  unless: [magical]
  also:
    - bludgeoning, piercing, and slashing from nonmagical weapons
    - bludgeoning, piercing, and slashing from nonmagical weapons (from stoneskin)
    - bludgeoning, piercing, and slashing from nonmagical attacks
    - bludgeoning, piercing, and slashing from nonmagical attacks (from stoneskin)
    - contondants, perforants et tranchants d’attaques non magiques
    - contondants, perforants et tranchants infligés par des attaques non magiques
- id: unsilvered
  name: {en: "nonmagical weapons, unless silvered", fr: "armes non magiques, sauf en argent"}
  types: [bludgeoning, piercing, slashing]
  unless: [magical, silvered]
  also:
    - bludgeoning, piercing, and slashing from nonmagical weapons that aren't silvered
    - bludgeoning, piercing, and slashing from nonmagical weapons not made with silvered weapons
    - bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
    - bludgeoning, piercing, and slashing from nonmagical attacks not made with silvered weapons
    - contondants, perforants et tranchants d’attaques non magiques qui ne sont pas en argent
    - contondants, perforants et tranchants infligés par des attaques non magiques qui ne sont pas en argent
- id: not-adamantine
  name: {en: "nonmagical weapons, unless adamantine", fr: "armes non magiques, sauf en adamantium"}
  types: [bludgeoning, piercing, slashing]
  unless: [magical, adamantine]
  also:
    - bludgeoning, piercing, and slashing from nonmagical weapons that aren't adamantine
    - bludgeoning, piercing, and slashing from nonmagical weapons not made with adamantine weapons
    - bludgeoning, piercing, and slashing from nonmagical attacks that aren't adamantine
    - bludgeoning, piercing, and slashing from nonmagical attacks not made with adamantine weapons
    - contondants, perforants et tranchants d’attaques non magiques qui ne sont pas en adamantium
    - contondants, perforants et tranchants infligés par des attaques non magiques qui ne sont pas en adamantium
- id: edged-not-adamantine
  name: {en: "nonmagical points and edges, unless adamantine", fr: "pointes et lames non magiques, sauf en adamantium"}
  types: [piercing, slashing]
  unless: [magical, adamantine]
  also:
    - piercing and slashing from nonmagical weapons that aren't adamantine
    - piercing and slashing from nonmagical attacks that aren't adamantine
    - perforants et tranchants d’attaques non magiques qui ne sont pas en adamantium
    - perforants et tranchants infligés par des attaques non magiques qui ne sont pas en adamantium
- id: from-spells
  name: {en: damage from spells, fr: dégâts des sorts}
  types: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
  only: [spell]
