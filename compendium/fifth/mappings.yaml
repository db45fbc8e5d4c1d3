# Other tools' JSON, as this game's records. Each value is a JMESPath expression: see docs/foreign-files.md.

- name: 5e-database monsters
  when: hit_points && armor_class[0].value
  into: characters
  let:
    casters: special_abilities[?spellcasting].spellcasting
    is_magical: special_abilities[?name == 'Magic Weapons' || name == 'Angelic Weapons' || name == 'Hellish Weapons'] && 'yes'
    saves: proficiencies[?starts_with(proficiency.index, 'saving-throw-')]
  make:
    id: index
    name: name
    role: "'npc'"
    creature: joined(', ', [joined(' ', [size, type, subtype && joined('', ['(', subtype, ')'])]), alignment])
    gm_notes: desc
    abilities: {strength: strength, dexterity: dexterity, constitution: constitution, intelligence: intelligence, wisdom: wisdom, charisma: charisma}
    hit_points: hit_points
    challenge: challenge_rating
    speed: joined(', ', pairs(speed)[].joined(' ', [key, value]))
    senses: joined(', ', pairs(senses)[].joined(' ', [replace(key, '_', ' '), value]))
    skills: "joined(', ', proficiencies[?starts_with(proficiency.index, 'skill-')].joined(' +', [replace(proficiency.name, 'Skill: ', ''), value]))"
    languages: languages
    resistances: damage_resistances
    immunities: damage_immunities
    vulnerabilities: damage_vulnerabilities
    condition_immunities: condition_immunities[].name
    casting: casters[0].ability.index
    stated:
      armour_class: armor_class[0].value
      proficiency: proficiency_bonus
      spell_dc: casters[].dc | [0]
      spell_attack: casters[].modifier | [0]
      caster_level: casters[].level | [0]
      strength_save: saves[?proficiency.index == 'saving-throw-str'] | [0].value
      dexterity_save: saves[?proficiency.index == 'saving-throw-dex'] | [0].value
      constitution_save: saves[?proficiency.index == 'saving-throw-con'] | [0].value
      intelligence_save: saves[?proficiency.index == 'saving-throw-int'] | [0].value
      wisdom_save: saves[?proficiency.index == 'saving-throw-wis'] | [0].value
      charisma_save: saves[?proficiency.index == 'saving-throw-cha'] | [0].value
    weapons:
      - each: actions[?damage && (attack_bonus != null || dc)]
        let:
          # Of two ways to hold a weapon, the first.
          parts: damage[].not_null(from.options[0], @)
          is_save: attack_bonus == null
        make:
          definition:
            name: name
            notes: desc
            to_hit: attack_bonus
            damage: parts[0].damage_dice
            damage_type: parts[0].damage_type.index
            extra_damage: parts[1].damage_dice
            extra_type: parts[1].damage_type.index
            extra_dc: parts[1].dc.dc_value
            save_dc: is_save && dc.dc_value || null
            save: is_save && dc.dc_type.index || null
            half: is_save && dc.success_type == 'half'
            area: is_save && mentions(desc, ['each creature', 'creatures', 'any creature'])
            recharge: usage.min_value
            per_day: usage.times || (usage.rest_types && `1`)
            short_rest: usage.rest_types && 'yes'
            ranged: starts_with(desc, 'Ranged')
            magical: parent.is_magical || mentions(desc, ['spell attack'])
            rider: "!is_save && !(parts[1].dc) && (mentions(desc, ['saving throw', 'grappled', 'swallow']) || (!(parts[1]) && mentions(desc, ['damage plus'])))"
      # One of several breaths, which share a recharge.
      - each: actions[?options || attacks]
        make:
          - each: (options.from.options || attacks)[?damage && dc]
            make:
              definition:
                name: name
                damage: damage[0].damage_dice
                damage_type: damage[0].damage_type.index
                save_dc: dc.dc_value
                save: dc.dc_type.index
                half: dc.success_type == 'half'
                area: "'yes'"
                recharge: parent.usage.min_value
                per_day: parent.usage.times && `1`
    multiattacks:
      - each: actions[?multiattack_type]
        make:
          - each: "[[actions], action_options.from.options[*].not_null(items, [@])][] | [?@].{listed: @}"
            make:
              definition:
                name: parent.name
                notes: parent.desc
                blows: listed[].repeat(slug(action_name), count)[]
    slots:
      - each: pairs(casters[].slots | [0])
        make: {id: "joined('-', ['slot', key])", count: value}
    spells:
      - each: casters[].spells[]
        make:
          name: name
          at_will: usage.type == 'at will'
          daily: usage.times
    features:
      - each: special_abilities
        make: {definition: {name: &titled "joined(' ', [name, usage.times && joined('', ['(', usage.times, '/day)'])])", notes: desc}}
      - each: actions[?!multiattack_type && !(damage && (attack_bonus != null || dc))]
        make: {definition: {name: *titled, notes: desc, section: "'action'"}}
      # As many blows as the creature has heads, or as a die says.
      - each: actions[?actions[?type(count) == 'string']]
        make: {definition: {name: name, notes: desc, section: "'action'"}}
      - each: reactions
        make: {definition: {name: name, notes: desc, section: "'reaction'"}}
      - each: legendary_actions
        make: {definition: {name: name, notes: desc, section: "'legendary'"}}

- name: 5e-database spells
  when: casting_time && school.index && level != null
  into: spells
  let:
    ladder: heal_at_slot_level || damage.damage_at_slot_level || damage.damage_at_character_level
    rungs: "pairs(ladder)[].{at: to_number(key), dice: replace(value, '+ MOD', '')}"
  make:
    id: index
    name: name
    notes: paragraphs([desc, higher_level, joined(' · ', [casting_time, range, duration, concentration && 'concentration' || null])][])
    level: level
    damage: damage.damage_type && rungs[0].dice
    damage_type: damage.damage_type.index
    healing: heal_at_slot_level && rungs[0].dice
    more: (damage.damage_type || heal_at_slot_level) && growth(rungs[].dice)
    every: level > `0` && stride(rungs) > `1` && stride(rungs) || null
    adds_modifier: mentions(pairs(ladder)[0].value, ['+ mod'])
    attack_roll: attack_type && 'yes'
    save: "!attack_type && dc.dc_type.index || null"
    half: "!attack_type && dc.dc_success == 'half'"
    area: area_of_effect && 'yes'
    slow: "!mentions(casting_time, ['action'])"

- name: 5e-database weapons
  when: equipment_category.index == 'weapon'
  into: weapons
  make:
    id: index
    name: name
    notes: paragraphs([desc, special][])
    damage: damage.damage_dice || '0'
    damage_type: damage.damage_type.index
    ranged: weapon_range == 'Ranged'
    finesse: contains(properties[].index || `[]`, 'finesse')
    extra: &goods
      Cost: joined(' ', [cost.quantity, cost.unit])
      Weight: weight && joined(' ', [weight, 'lb']) || null

- name: 5e-database armour
  when: equipment_category.index == 'armor'
  into: armour
  make:
    id: index
    name: name
    armour_class: armor_class.base
    medium: armor_category == 'Medium'
    heavy: armor_category == 'Heavy'
    extra: *goods

- name: 5e-database equipment
  when: equipment_category.index
  into: equipment
  make:
    id: index
    name: name
    notes: paragraphs([desc, joined(', ', contents[].joined(' × ', [quantity, item.name]))][])
    extra: *goods

# Its actions are prose, which is read as a stat block's is.
- name: Open5e monsters
  when: hit_points && armor_class && strength && challenge_rating != null
  into: characters
  make:
    id: slug
    name: name
    role: "'npc'"
    creature: joined(', ', [joined(' ', [size, type]), alignment])
    gm_notes: desc
    abilities: {strength: strength, dexterity: dexterity, constitution: constitution, intelligence: intelligence, wisdom: wisdom, charisma: charisma}
    hit_points: hit_points
    challenge: challenge_rating
    speed: joined(', ', pairs(speed)[].joined(' ', [key, value])) || speed
    skills: joined(', ', pairs(skills)[].joined(' ', [key, value]))
    senses: senses
    languages: languages
    resistances: damage_resistances
    immunities: damage_immunities
    vulnerabilities: damage_vulnerabilities
    condition_immunities: condition_immunities
    stated:
      armour_class: armor_class
      strength_save: strength_save
      dexterity_save: dexterity_save
      constitution_save: constitution_save
      intelligence_save: intelligence_save
      wisdom_save: wisdom_save
      charisma_save: charisma_save
    passages:
      - {each: special_abilities, make: {name: name, text: desc}}
      - {each: actions, make: {name: name, text: desc, section: "'action'"}}
      - {each: bonus_actions, make: {name: name, text: desc, section: "'bonus'"}}
      - {each: reactions, make: {name: name, text: desc, section: "'reaction'"}}
      - {each: legendary_actions, make: {name: name, text: desc, section: "'legendary'"}}

# An export holds no derived figure, so these are worked out as that system does. Its version 4 moved them into activities.
- name: Foundry dnd5e actors
  when: system.abilities.str && system.attributes.hp && (type == 'npc' || type == 'character')
  into: characters
  let:
    level: sum(items[?type == 'class'].system.levels)
    proficiency: sum([`2`, divided(sum([max([level || `0`, floor(to_number(system.details.cr) || `0`), `1`]), `-1`]), `4`)])
    bonuses: "merged(pairs(system.abilities)[].{key: key, value: divided(sum([value.value, `-10`]), `2`)})"
    worn: items[?type == 'equipment' && system.equipped && system.armor.value > `0` && contains(['light', 'medium', 'heavy', 'shield', 'natural'], system.type.value || system.armor.type || '')]
    unarmoured: "lookup({unarmoredBarb: bonuses.con, unarmoredMonk: bonuses.wis, unarmoredBard: bonuses.cha, mage: `3`, draconic: `3`}, system.attributes.ac.calc)"
    is_flat: system.attributes.ac.calc == 'flat' || system.attributes.ac.calc == 'natural'
    acting: items[?(type == 'weapon' || type == 'feat') && mentions(system.activation.type || pairs(system.activities)[0].value.activation.type, ['action']) && !mentions(system.activation.type, ['reaction']) && pairs(system.activities)[0].value.activation.type != 'reaction']
    arms: acting[?(system.damage.parts && contains(['mwak', 'rwak', 'msak', 'rsak', 'save'], system.actionType || '')) || pairs(system.activities)[?(value.type == 'attack') || (value.type == 'save' && value.damage.parts)]]
  make:
    name: name
    role: type == 'npc' && 'npc' || 'pc'
    creature: joined(', ', [system.details.type.value, system.details.alignment])
    gm_notes: type == 'npc' && text(system.details.biography.value) || null
    abilities:
      strength: system.abilities.str.value
      dexterity: system.abilities.dex.value
      constitution: system.abilities.con.value
      intelligence: system.abilities.int.value
      wisdom: system.abilities.wis.value
      charisma: system.abilities.cha.value
    level: level > `0` && level || null
    challenge: system.details.cr
    # A player character's maximum is stored only where it was typed.
    hit_points: not_null(system.attributes.hp.max, system.attributes.hp.value)
    casting: system.attributes.spellcasting
    trained_saves: pairs(system.abilities)[?value.proficient > `0`].key
    speed: joined(', ', pairs(system.attributes.movement)[?to_number(value) > `0`].joined(' ', [key, value]))
    languages: joined(', ', [system.traits.languages.value, system.traits.languages.custom][])
    resistances: [{each: "[system.traits.dr]", make: &kinds "[bypasses && value[?!contains(['bludgeoning', 'piercing', 'slashing'], @)] || (!bypasses && value) || `[]`, bypasses && (contains(bypasses, 'sil') && 'unsilvered' || contains(bypasses, 'ada') && 'not-adamantine' || 'nonmagical') || null, custom][] | [?@].replace(@, 'physical', 'nonmagical')"}]
    immunities: [{each: "[system.traits.di]", make: *kinds}]
    vulnerabilities: [{each: "[system.traits.dv]", make: *kinds}]
    condition_immunities: system.traits.ci.value
    stated:
      proficiency: proficiency
      armour_class: is_flat && sum([system.attributes.ac.flat || `10`, system.attributes.ac.calc == 'natural' && sum(worn[?(system.type.value || system.armor.type) == 'shield'].system.armor.value) || `0`]) || (unarmoured != null && sum([`10`, bonuses.dex, unarmoured, sum(worn[].system.armor.value)])) || null
      caster_level: (system.attributes.spell.level || system.details.spellLevel) > `0` && (system.attributes.spell.level || system.details.spellLevel) || null
    armour:
      - each: worn
        let: {kind: system.type.value || system.armor.type}
        make:
          definition:
            name: name
            guard: sum([system.armor.value, system.armor.magicalBonus || `0`, kind == 'shield' && `0` || `-10`])
            medium: kind == 'medium'
            heavy: kind == 'heavy'
    weapons:
      - each: arms
        let:
          # An item that was migrated may have both. If it fills an area, it is a save.
          acts: pairs(system.activities)[?value.type == 'attack' || value.type == 'save'].value
          act: (acts[?type == 'save' && target.template.type] | [0]) || acts[0]
          is_save: (act.type || system.actionType) == 'save'
          is_ranged: act.attack.type.value == 'ranged' || starts_with(system.actionType || '', 'r') || ends_with(system.type.value || '', 'R')
          is_finesse: system.properties.fin || (type(system.properties) == 'array' && contains(system.properties, 'fin'))
          ability: lookup(parent.bonuses, act.attack.ability || system.ability || '')
          bonus: not_null(ability, is_finesse && max([parent.bonuses.str, parent.bonuses.dex]) || null, is_ranged && parent.bonuses.dex || null, parent.bonuses.str)
          magic: to_number(system.magicalBonus) || `0`
          own: to_number(act.attack.bonus || system.attack.bonus || system.attackBonus) || `0`
          base: "[system.damage.base][?number || custom.enabled].{dice: custom.enabled && custom.formula || joined('+', [joined('d', [number, denomination]), bonus, !mentions(bonus, ['@mod']) && '@mod' || null]), type: types[0]}"
          others: "act.damage.parts[].{dice: custom.enabled && custom.formula || joined('+', [joined('d', [number, denomination]), bonus]), type: types[0]}"
          parts: "[act.damage.includeBase && base || null, others, system.damage.parts[*].{dice: [0], type: [1]}][] | [?@]"
          by_ability: sum([`8`, parent.proficiency, not_null(lookup(parent.bonuses, act.save.dc.calculation || system.save.scaling || ''), lookup(parent.bonuses, parent.system.attributes.spellcasting || ''), `0`)])
          is_flat_dc: system.save.scaling == 'flat' || (act && !(act.save.dc.calculation)) || act.save.dc.calculation == 'flat'
        make:
          definition:
            name: name
            notes: text(system.description.value)
            to_hit: "!is_save && ((act.attack.flat || system.attack.flat) && own || sum([bonus, own, magic, (system.proficient == `0` || system.proficient == `false`) && `0` || parent.proficiency])) || null"
            damage: dice([replace(parts[0].dice, '@mod', bonus), magic])
            damage_type: parts[0].type
            extra_damage: parts[1] && dice([replace(parts[1].dice, '@mod', bonus)])
            extra_type: parts[1].type
            save_dc: is_save && (is_flat_dc && to_number(act.save.dc.formula || system.save.dc) || by_ability) || null
            save: is_save && ([act.save.ability || system.save.ability][] | [0]) || null
            half: is_save && (act.damage.onSave == 'half' || mentions(system.description.value, ['half as much']))
            area: is_save && (act.target.template.type || contains(['cone', 'line', 'sphere', 'radius', 'cube'], system.target.type || '')) && 'yes' || null
            recharge: system.recharge.value || ([system.uses.recovery, act.uses.recovery][] | [?period == 'recharge'] | [0].formula)
            ranged: "!is_save && is_ranged"
            magical: magic > `0` || system.properties.mgc || (type(system.properties) == 'array' && contains(system.properties, 'mgc'))
    slots:
      - each: pairs(system.spells)[?starts_with(key, 'spell') && key != 'spell0' && (value.override || value.value) > `0`]
        make: {id: "replace(key, 'spell', 'slot-')", count: value.override || value.value}
    spells:
      - each: items[?type == 'spell']
        let: {mode: system.preparation.mode || system.method}
        make: {name: name, at_will: mode == 'atwill', daily: mode == 'innate' && to_number(system.uses.max) || null}
    features:
      - each: items[?type == 'feat']
        when: "!contains(parent.arms[].name, name)"
        make: {definition: {name: name, notes: text(system.description.value)}}
    equipment: items[?contains(['consumable', 'loot', 'tool', 'container', 'backpack'], type)].name
