# A blank item of each type of Foundry's worldofdarkness system, the same in its releases 6.0.13 and 7.2.5.
any-item: &item
  iscreated: false
  isactive: false
  isvisible: true
  isremovable: true
  order: 0
  version: ""
  parentid: ""
  itemuuid: ""
  worldanvil: ""
  reference: ""
  description: ""
  details: ""
  property: []
  bonuslist: []
  container: {value: 0, max: 0}
  isequipped: false
  ismagical: false
  isweapon: false
  iscontainer: false
  era: wod.era.modern

any-weapon: &weapon
  <<: *item
  attack: {attribute: "", ability: "", secondaryabilityid: "", accuracy: 0, isrollable: true}
  damage: {attribute: "", bonus: 0, type: "", isrollable: true}
  difficulty: 6
  minstrength: 0
  piercing: 0
  conceal: ""
  istwohanded: false

Melee Weapon:
  <<: *weapon
  isnatural: false

Ranged Weapon:
  <<: *weapon
  range: 0
  rate: 0
  mode: {hasreload: false, hasburst: false, hasfullauto: false, hasspray: false}
  clip: {value: 0, max: 0}

Armor:
  <<: *item
  soak: {bashing: 0, lethal: 0, aggravated: 0, chimerical: {bashing: 0, lethal: 0, aggravated: 0}}
  dexpenalty: 0
  forms: {hashomid: true, hasglabro: false, hascrinos: false, hashispo: false, haslupus: false}
