- {id: range-extreme, name: {en: Extreme range, fr: Portée extrême}, group: range, value: -4, applies: ranged}
- {id: range-long, name: {en: Long range, fr: Portée longue}, group: range, value: -2, applies: ranged}
- {id: range-short, name: {en: Short range, fr: Portée courte}, group: range, value: 2, applies: ranged}
- {id: size-tiny, name: {en: Tiny target, fr: Cible minuscule}, group: size, value: -4, applies: ranged}
- {id: size-small, name: {en: Small target, fr: Petite cible}, group: size, value: -2, applies: ranged}
- {id: size-large, name: {en: Large target, fr: Grande cible}, group: size, value: 2, applies: ranged}
- {id: walking, name: {en: Walking, fr: Marche}, group: movement, value: -1, applies: ranged}
- {id: running, name: {en: Running, fr: Course}, group: movement, value: -2, applies: ranged}
- {id: zigzag, name: {en: Zigzag, fr: Zigzag}, group: movement, value: -3, applies: ranged}
- {id: cover-half, name: {en: Half hidden, fr: À moitié cachée}, group: cover, value: -2, applies: ranged}
- {id: cover-hand, name: {en: Only a hand shows, fr: Seule une main dépasse}, group: cover, value: -4, applies: ranged}
- id: cover-total
  name: {en: Total cover, fr: Couvert total}
  notes: {en: no shot until the obstacle is destroyed, fr: pas de tir sans détruire l’obstacle}
  group: cover
  value: 0
  applies: ranged
  forbids: yes
- id: both-attack
  name: {en: Both attack, fr: Les deux attaquent}
  notes: {en: to each one’s defence, fr: à la défense de chacun}
  group: stance
  value: -1
  applies: melee
  affects: defence
- {id: full-defence, name: {en: The target only defends, fr: La cible ne fait que se défendre}, group: stance, value: -2, applies: melee}
