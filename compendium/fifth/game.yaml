# The combat rules of the System Reference Document 5.1. docs/fifth.md says what is played.
format: 2

character:
  abilities: {type: scores, min: 1, max: 30, modifier: bonus_of}
  creature: {type: line}
  level: {type: number, min: 1, max: 30, optional: yes}
  challenge: {type: line}
  hit_points: {type: number, min: 1, max: 999, default: 10}
  damage_taken: {type: number, max: 999}
  failures: {type: number, max: 3}
  successes: {type: number, max: 3}
  hit_die: {type: number, min: 4, max: 20, optional: yes, dice: yes}
  hit_dice_used: {type: number, max: 30}
  attacks: {type: number, min: 1, max: 4, optional: yes}
  casting: {type: choice, from: abilities, optional: yes}
  trained_saves: {type: entries, from: saves}
  resistances: {type: entries, from: damage_kinds}
  immunities: {type: entries, from: damage_kinds}
  vulnerabilities: {type: entries, from: damage_kinds}
  condition_immunities: {type: entries, from: ailments}
  speed: {type: line}
  skills: {type: line}
  senses: {type: line}
  languages: {type: line}
  equipment: {type: lines}

stated: [armour_class, initiative, proficiency, spell_dc, spell_attack, caster_level,
         strength_save, dexterity_save, constitution_save, intelligence_save, wisdom_save, charisma_save]

tables:
  # A creature's bite and its breath are weapons too.
  weapons:
    fields:
      damage: {type: dice}
      damage_type: {type: choice, from: damage-types, optional: yes}
      # With it, the figures are a stat block's, and no ability is added to them.
      to_hit: {type: number, min: -5, max: 30, optional: yes, trait: yes}
      extra_damage: {type: dice, optional: yes, fixed: yes, trait: yes}
      extra_type: {type: choice, from: damage-types, optional: yes, trait: yes}
      # A Constitution save halves the extra damage, as against poison.
      extra_dc: {type: number, max: 40, optional: yes, trait: yes}
      save_dc: {type: number, max: 40, optional: yes, trait: yes}
      save: {type: choice, from: abilities, optional: yes, trait: yes}
      half: {type: flag, trait: yes}
      area: {type: flag, trait: yes}
      recharge: {type: number, min: 2, max: 6, optional: yes, trait: yes}
      per_day: {type: number, min: 1, optional: yes, trait: yes}
      short_rest: {type: flag, trait: yes}
      ranged: {type: flag, trait: yes}
      finesse: {type: flag, trait: yes}
      magical: {type: flag, trait: yes}
      silvered: {type: flag, trait: yes}
      adamantine: {type: flag, trait: yes}
      # Its notes tell of an effect that is not played.
      rider: {type: flag, trait: yes}
    carried:
      main: magic
      fields:
        magic: {type: number, max: 5}
        spent: {type: flag, needs: recharge}
        used: {type: number, needs: per_day, out_of: per_day}
  armour:
    fields:
      guard: {type: number, total: {name: armour_class, base: base_armour, adds: dexterity, otherwise: heavy}}
      medium: {type: flag, trait: yes}
      heavy: {type: flag, trait: yes}
  spells:
    carried:
      fields:
        at_will: {type: flag}
        daily: {type: number}
        cast_today: {type: number, out_of: daily}
    fields:
      level: {type: number, max: 9}
      damage: {type: dice, optional: yes, fixed: yes}
      damage_type: {type: choice, from: damage-types, optional: yes, trait: yes}
      healing: {type: dice, optional: yes, fixed: yes}
      # For each higher slot, or each tier of a cantrip; with `every: 2`, for every second slot.
      more: {type: dice, optional: yes, fixed: yes}
      every: {type: number, min: 1, max: 9, optional: yes, trait: yes}
      adds_modifier: {type: flag, trait: yes}
      attack_roll: {type: flag, trait: yes}
      save: {type: choice, from: abilities, optional: yes, trait: yes}
      half: {type: flag, trait: yes}
      area: {type: flag, trait: yes}
      # A failed save gives it, for `lasts` rounds.
      condition: {type: choice, from: statuses, optional: yes, trait: yes}
      lasts: {type: number, min: 1, optional: yes, trait: yes}
      # It takes longer than a turn to cast.
      slow: {type: flag, trait: yes}
  slots:
    cards: no
    carried:
      fields:
        used: {type: number, out_of: count}
    fields:
      level: {type: number, min: 1, max: 9}
  multiattacks:
    cards: no
    carried: yes
    fields:
      blows: {type: ids}
  features:
    cards: no
    carried: yes
    fields:
      section: {type: choice, from: block-sections, optional: yes, trait: yes}
  damage_kinds:
    fields:
      types: {type: ids}
      # A weapon with one of the first traits gets through; only a source with one of the second is stopped.
      unless: {type: ids}
      only: {type: ids}
  saves: {}
  ailments: {}

actions:
  cast: {with: spells, only: harms, targets: many}
  heal: {with: spells, only: heals, targets: ally}
  short_rest: {rest: yes, even_out: yes}
  long_rest: {rest: yes, even_out: yes}

options:
  advantage: {type: flag, help: "Roll two d20 and keep the higher. | Lancer deux d20 et garder le meilleur."}
  disadvantage: {type: flag, help: "Roll two d20 and keep the lower. | Lancer deux d20 et garder le moins bon."}
  slot: {type: number, max: 9, help: "The level of the slot. By default, the lowest that will do. | Le niveau de l’emplacement. Par défaut, le plus bas qui suffise."}

tactics: [strongest, sparing]

secret_steps: [against, saved, failed, resisted]

roles:
  prose: features
  filed_by: challenge
  sequences: multiattacks
  attack_signs: [to_hit, save_dc]
  tracker_passages: [initiative]
  foundry_statuses: {paralysed: paralysis, stunned: stun, blinded: blind, frightened: fear, poisoned: poison, restrained: restrain}
