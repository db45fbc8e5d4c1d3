id: kiln-wyrm
name: {en: Kiln wyrm, fr: Guivre des fours}
role: npc
abilities: {strength: 19, dexterity: 12, constitution: 17, intelligence: 6, wisdom: 12, charisma: 13}
challenge: 5
hit_points: 95
stated: {armour_class: 16, proficiency: 3, dexterity_save: 4, constitution_save: 6}
immunities: [fire]
vulnerabilities: [cold]
weapons:
  - {id: bite, definition: {name: {en: Bite, fr: Morsure}, to_hit: 7, damage: 2d8 + 4, damage_type: piercing, extra_damage: 1d6, extra_type: fire}}
  - {id: claw, definition: {name: {en: Claw, fr: Griffe}, to_hit: 7, damage: 1d6 + 4, damage_type: slashing}}
  - {id: kiln-breath, definition: {name: {en: Kiln breath, fr: Souffle de four}, damage: 7d6, damage_type: fire, save: dexterity, save_dc: 14, half: yes, area: yes, recharge: 5}}
multiattacks:
  - {id: multiattack, definition: {name: {en: Multiattack, fr: Attaques multiples}, blows: [bite, claw, claw]}}
features:
  - id: glow
    definition:
      name: {en: Glow, fr: Rougeoiement}
      notes: {en: It lights its lair as embers would., fr: Elle éclaire son antre comme le feraient des braises.}
