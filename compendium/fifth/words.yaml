game:
  title: Fifth edition | Cinquième édition
  subtitle: Blows, saves and spells on a d20 | Coups, sauvegardes et sorts au d20
  credit: Rules after the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0, reworded. | Règles d’après le System Reference Document 5.1 de Wizards of the Coast LLC, sous CC BY 4.0, reformulées.

abilities:
  strength: Strength | Force | str | for
  dexterity: Dexterity | Dextérité | dex
  constitution: Constitution | Constitution | con
  intelligence: Intelligence | Intelligence | int
  wisdom: Wisdom | Sagesse | wis | sag
  charisma: Charisma | Charisme | cha

saves:
  strength: Str | For
  dexterity: Dex | Dex
  constitution: Con | Con
  intelligence: Int | Int
  wisdom: Wis | Sag
  charisma: Cha | Cha

damage-types:
  acid: acid | acide
  bludgeoning: bludgeoning | contondant | contondants
  cold: cold | froid
  fire: fire | feu
  force: force | force
  lightning: lightning | foudre
  necrotic: necrotic | nécrotique | nécrotiques
  piercing: piercing | perforant | perforants
  poison: poison | poison
  psychic: psychic | psychique | psychiques
  radiant: radiant | radiant | radiants
  slashing: slashing | tranchant | tranchants
  thunder: thunder | tonnerre

fields:
  abilities: Abilities | Caractéristiques
  creature: Creature | Créature
  level: Level | Niveau | lvl | niv
  challenge: Challenge | Puissance | CR | FP | challenge rating | facteur de puissance | dangerosité
  hit_points: Hit points | Points de vie | HP | PV | max HP | PV max
  damage_taken: Damage taken | Dégâts subis
  failures: Death failures | Échecs contre la mort
  successes: Death successes | Succès contre la mort
  hit_die: Hit die | Dé de vie
  hit_dice_used: Hit dice used | Dés de vie dépensés
  attacks: Attacks a turn | Attaques par tour
  casting: Casting ability | Caractéristique d’incantation
  trained_saves: Trained saves | Sauvegardes maîtrisées
  resistances: Resistances | Résistances | damage resistances | damage resistance | résistances aux dégâts | résistance aux dégâts
  immunities: Immunities | Immunités | damage immunities | immunités aux dégâts | immunité aux dégâts | immunités contre les dégâts
  vulnerabilities: Vulnerabilities | Vulnérabilités | damage vulnerabilities | vulnérabilités aux dégâts | vulnérabilité aux dégâts
  condition_immunities: Condition immunities | Immunités aux états | immunité aux états | immunités aux conditions | immunités contre les états
  speed: Speed | Vitesse
  skills: Skills | Compétences
  senses: Senses | Sens
  languages: Languages | Langues
  damage: Damage | Dégâts | dmg | dommages | damage dice
  damage_type: Type of damage | Type de dégâts | damage type
  to_hit: To hit | Bonus d’attaque | attack bonus
  extra_damage: Extra damage | Dégâts en plus
  extra_type: Type of the extra | Type des dégâts en plus
  extra_dc: DC of the extra | DD des dégâts en plus
  save_dc: Save DC | DD de sauvegarde | DC | DD
  save: Save | Sauvegarde
  half: Half on a save | Moitié si réussi
  area: Area | Zone
  recharge: Recharge | Recharge
  per_day: Uses a day | Usages par jour
  short_rest: Back after a short rest | Revient au repos court
  ranged: Ranged | À distance
  finesse: Finesse | Finesse
  magical: Magical | Magique
  silvered: Silvered | Argentée
  adamantine: Adamantine | En adamantium
  rider: Other effect | Autre effet
  magic: Magic bonus | Bonus magique
  spent: Spent | Épuisé
  used: Used | Dépensés
  guard: Guard | Garde | AC bonus | bonus de CA
  armour_class: Armour class | Classe d’armure | AC | CA | armor class
  medium: Medium | Intermédiaire
  heavy: Heavy | Lourde
  spells: Spells | Sorts
  at_will: At will | À volonté
  daily: Times a day | Fois par jour
  cast_today: Cast today | Lancés ce jour
  healing: Healing | Soins
  more: Each step up | Par cran
  every: Slots a step | Niveaux par cran
  adds_modifier: Adds the caster’s bonus | Ajoute le bonus du lanceur
  attack_roll: Attack roll | Jet d’attaque
  condition: Condition | État
  lasts: Rounds that it lasts | Durée en rounds
  slow: Slow to cast | Long à lancer
  slots: Slots | Emplacements | spell slots
  multiattacks: Multiattacks | Attaques multiples
  blows: Blows | Coups
  features: Features | Aptitudes
  section: Section | Rubrique
  damage_kinds: Kinds of damage | Sortes de dégâts
  types: Types | Types
  unless: Unless | Sauf
  only: Only | Seulement
  saves: Saves | Sauvegardes
  ailments: Conditions | États

kind-names:
  spells: Spell | Sort
  slots: Slot | Emplacement
  multiattacks: Multiattack | Attaques multiples | attaque multiple
  features: Feature | Aptitude

stated:
  armour_class: Armour class | Classe d’armure | AC | CA | armor class
  initiative: Initiative | Initiative | init
  proficiency: Proficiency | Maîtrise | proficiency bonus | bonus de maîtrise
  spell_dc: Spell DC | DD des sorts | spell save DC
  spell_attack: Spell attack | Attaque de sort
  caster_level: Caster level | Niveau de lanceur
  strength_save: Strength save | Sauvegarde de Force | Str save | For save
  dexterity_save: Dexterity save | Sauvegarde de Dextérité | Dex save
  constitution_save: Constitution save | Sauvegarde de Constitution | Con save
  intelligence_save: Intelligence save | Sauvegarde d’Intelligence | Int save
  wisdom_save: Wisdom save | Sauvegarde de Sagesse | Wis save | Sag save
  charisma_save: Charisma save | Sauvegarde de Charisme | Cha save

evidence:
  finesse: Finesse | Finesse
  heavy: Heavy | Lourde | lourdes
  not-heavy: Light | Légère | medium | légères | intermédiaire | intermédiaires | shield | shields | bouclier | boucliers
  medium: Medium | Intermédiaire | intermédiaires | max 2

# How a stat block is worded. See docs/foreign-files.md.
block-sections:
  trait: Traits | Traits | special traits | capacités
  action: Actions | Actions
  bonus: Bonus actions | Actions bonus
  reaction: Reactions | Réactions
  legendary: Legendary actions | Actions légendaires
  lair: Lair actions | Actions de repaire | actions d’antre
block-lists:
  save: Saving throws | Jets de sauvegarde | saves | sauvegardes
attack-phrases:
  to_hit: "{to_hit} to hit | {to_hit} pour toucher | {to_hit} au toucher | attack roll: {to_hit}"
  untyped: "hit: …({damage}) damage | touché…({damage}) dégâts plus"
  damage: "({damage}) {damage_type} damage | ({damage}) dégâts …{damage_type} | {damage} {damage_type} damage | {damage} dégât… {damage_type}"
  poison: "DC {extra_dc} Constitution saving throw, taking …({extra_damage}) {extra_type} damage | Constitution DD {extra_dc}, subissant …({extra_damage}) dégâts …{extra_type}"
  extra: "plus …({extra_damage}) {extra_type} damage | ({extra_damage}) dégâts …{extra_type}"
  save: "DC {save_dc} {save} saving throw | sauvegarde …{save} DD {save_dc} | {save} saving throw: DC {save_dc}"
  half: half as much | moitié | half damage
  area: each creature | chaque créature | les créatures | any creature in | all creatures | toutes les créatures
  recharge: "recharge {recharge} | recharge {recharge}"
  per_day: "{per_day}/day | {per_day}/jour"
  ranged: ranged weapon attack | attaque d’arme à distance | attaque à distance | ranged spell attack | ranged attack roll
  rider: grappled | agrippé | empoigné
attack-cells:
  typed: "{name} {to_hit} ({damage} {damage_type})"
  stated: "{name} {to_hit} ({damage})"
character-phrases:
  spell_dc: "spell save DC {spell_dc} | sauvegarde contre ses sorts DD {spell_dc} | DD de sauvegarde des sorts {spell_dc}"
  spell_attack: "{spell_attack} to hit with spell | {spell_attack} pour toucher avec les attaques de sort"
  caster_level: "{caster_level}…-level spellcaster | lanceur de sorts de niveau {caster_level}"
  casting: "spellcasting ability is {casting} | caractéristique d’incantation est …{casting}"
copy-phrases:
  at_will: at will | à volonté
  daily: "{daily}/day | {daily}/jour"
  count: "({count} slot | ({count} emplacement"

traits:
  to_hit: "{value:+} to hit | {value:+} pour toucher"
  extra_damage: "plus {value} | plus {value}"
  extra_type: "{value}"
  extra_dc: "halved by Constitution DC {value} | moitié si Constitution DD {value}"
  save_dc: "DC {value} | DD {value}"
  save: "{value} save | sauvegarde ({value})"
  half: half on a success | moitié si réussie
  area: area | zone
  recharge: "recharge {value}+"
  per_day: "{value}/day | {value}/jour"
  short_rest: back after a short rest | revient au repos court
  ranged: ranged | à distance
  finesse: finesse
  magical: magical | magique
  silvered: silvered | argentée
  adamantine: adamantine | en adamantium
  rider: other effect | autre effet
  medium: medium | intermédiaire
  heavy: heavy | lourde
  damage_type: "{value}"
  every: "a step every {value} slots | un cran tous les {value} niveaux"
  adds_modifier: + the caster’s bonus | + bonus du lanceur
  attack_roll: attack roll | jet d’attaque
  condition: "{value}"
  lasts: "for {value} {value:round/rounds} | pendant {value} {value:round/rounds}"
  slow: slow to cast | long à lancer
  section: "{value}"

options:
  advantage: Advantage | Avantage
  disadvantage: Disadvantage | Désavantage
  slot: Slot | Emplacement

action-names:
  cast: Cast | Lancer un sort
  heal: Heal | Soigner
  short_rest: Short rest | Repos court | short
  long_rest: Long rest | Repos long | long

tactics:
  strongest: Their strongest turn | Leur tour le plus fort
  sparing: Spend nothing | Ne rien dépenser

statuses:
  blinded: Blinded | Aveuglé
  frightened: Frightened | Effrayé
  poisoned: Poisoned | Empoisonné
  prone: Prone | À terre
  restrained: Restrained | Entravé
  paralysed: Paralysed | Paralysé | paralyzed
  stunned: Stunned | Étourdi
  unconscious: Unconscious | Inconscient

constants:
  base_armour: Base armour class | Classe d’armure de base
  medium_armour_limit: Most Dexterity in medium armour | Dextérité maximale en armure intermédiaire
  critical_from: Critical hit from | Coup critique dès
  critical_times: Critical multiplier | Multiplicateur critique
  death_roll_needs: A death roll needs | Seuil du jet contre la mort
  cantrip_tiers: Levels at which cantrips grow | Niveaux où les sorts mineurs grandissent
  usual_hit_die: Usual hit die | Dé de vie habituel
  bare_hands: Bare hands | Mains nues

groups:
  cover: Cover | Abri

steps:
  modifier: "{modifier}: {value:+}. | {modifier} : {value:+}."
  total: "Attack: {natural} on the d20, with {plus:+}, makes {total}. | Attaque : {natural} au d20, avec {plus:+}, fait {total}."
  against: "{name} has an armour class of {armour_class}. | {name} a une classe d’armure de {armour_class}."
  critical: A critical hit! | Coup critique !
  damage: "Damage: {rolled}. | Dégâts : {rolled}."
  extra: "Extra damage: {extra}. | Dégâts en plus : {extra}."
  saved: "{name} saves, with {total} against {dc}. | {name} réussit sa sauvegarde, avec {total} contre {dc}."
  failed: "{name} fails the save, with {total} against {dc}. | {name} rate sa sauvegarde, avec {total} contre {dc}."
  resisted: "For {name}, that comes to {lost}. | Pour {name}, cela fait {lost}."
  slot: "It takes a slot of level {at}. | Il prend un emplacement de niveau {at}."
  healed: "{name} regains up to {healed} hit {healed:point/points}. | {name} regagne jusqu’à {healed} {healed:point/points} de vie."
  hit-dice: "{name} spends {spent} hit {spent:die/dice}, and regains up to {healed}. | {name} dépense {spent} {spent:dé/dés} de vie, et regagne jusqu’à {healed}."
  rested: "{name} takes a long rest. | {name} prend un repos long."
  death-roll: "{name} rolls {fate} against death. | {name} fait {fate} contre la mort."
  recharge-roll: "{name} rolls {die} to recharge. | {name} fait {die} pour recharger."

refusals:
  helpless: "{name} is in no state to act. | {name} n’est pas en état d’agir."
  spent: "{name} is spent. | {name} : plus d’usage pour l’instant."
  no-slot: "{name} has no slot left for level {level}. | {name} n’a plus d’emplacement pour le niveau {level}."
  is-dead: "{name} is dead. | {name} a succombé."

faults:
  save-lacks-ability: A DC needs its save, such as Dexterity. | Il faut sa sauvegarde à un DD, comme Dextérité.

outcomes:
  other: "Damage: {outcome} | Dégâts : {outcome}"

live:
  dice-damage: Damage dice | Dés de dégâts
  dice-extra: Extra damage | Dégâts en plus
  dice-extra-save: Constitution save | Sauvegarde de Constitution
  dice-save: Save | Sauvegarde
  dice-healing: Healing dice | Dés de soin
  dice-death: Death roll | Jet contre la mort
  dice-recharge: Recharge die | Dé de recharge

scores:
  health: Hit points left | Points de vie restants
  proficiency: Proficiency | Maîtrise
  saves: Saves | Sauvegardes
  spell_dc: Spell DC | DD des sorts
  spell_attack: Spell attack | Attaque de sort
  attack: Attack | Attaque
  damage_bonus: Damage + | Dégâts +

defence:
  armour_class: Armour class | Classe d’armure

rolisteam:
  reading: An attack hits if it reaches the armour class. Then roll its damage. | Une attaque touche si elle atteint la classe d’armure. Lancez alors ses dégâts.

tables:
  spells: Spells | Sorts
  bonuses: Ability bonuses | Bonus de caractéristique
  hit-chance: Chance to hit (%) | Chances de toucher (%)
  advantage: Chance of reaching a number (%) | Chances d’atteindre un nombre (%)
table-notes:
  modifiers: Only one kind of cover counts. | Un seul abri compte.
rows:
  hit-chance: Bonus | Bonus
  advantage: Needed | Il faut
axes:
  hit-chance: Armour class | Classe d’armure
ui:
  score: Score | Score
  plain: One d20 | Un d20
  other-effect: "{name} (its other effect) | {name} (son autre effet)"
