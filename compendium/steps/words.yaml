# Every name and sentence that players read. A line is `id: English | French`, and one language is enough.
#fr Tous les noms et les phrases que lisent les joueurs. Une ligne s’écrit `id: anglais | français`, et une seule langue suffit.

game:
  title: Step dice starter | Base à dés gradués
  subtitle: A die for each trait, and luck to spend | Un dé par trait, et de la chance à dépenser
  credit: Made with vttbridge. | Créé avec vttbridge.

attributes:
  strength: Strength | Force
  vigour: Vigour | Vigueur | vigor
  spirit: Spirit | Âme

skills:
  fighting: Fighting | Combat
  shooting: Shooting | Tir
  magic: Magic | Magie

fields:
  attributes: Attributes | Attributs
  hero: Hero | Héros
  wounds_taken: Wounds taken | Blessures reçues
  luck: Luck | Chance
  mana: Mana | Mana
  spells: Spells | Sorts
  mana_cost: Mana cost | Coût en mana | mana
  damage: Damage | Dégâts | dmg
  mends: Mends | Soigne
  ranged: Ranged | À distance
  rating: Rating | Indice

kind-names:
  spells: Spell | Sort

action-names:
  blast: Blast | Foudroyer
  mend: Mend | Soigner
  recover: Rest a night | Se reposer une nuit

questions:
  soak: Spend 1 luck to soak? | Dépenser 1 point de chance pour encaisser ?

statuses:
  shaken: Shaken | Secoué

traits:
  ranged: ranged | à distance
  mends: mends wounds | soigne les blessures

constants:
  usual_target: Number to reach | Nombre à atteindre
  success_step: Step to a further success | Écart d’un succès de plus
  hero_die: Hero’s die | Dé de héros
  untrained_penalty: Untrained penalty | Malus sans formation
  hero_wounds: Wounds that put a hero out | Blessures qui abattent un héros
  full_luck: Luck after a night | Chance après une nuit
  full_mana: Mana after a night | Mana après une nuit
  bare_hands: Bare hands | Mains nues

groups:
  cover: Cover | Couvert

steps:
  modifier: "{modifier}: {value:+}. | {modifier} : {value:+}."
  total: "The roll comes to {total}. | Le jet fait {total}."
  against: "It needs {needed}. | Il faut {needed}."
  well-struck: A second success adds a d6 to the damage. | Un second succès ajoute un d6 aux dégâts.
  damage: "Damage: {damage}. | Dégâts : {damage}."
  toughness: "{name} has a Toughness of {toughness}. | {name} a une Résistance de {toughness}."
  soaked: "{name} spends 1 luck and rolls {endured}: of {wounds} {wounds:wound/wounds}, {taken} {taken:is/are} left. | {name} dépense 1 point de chance et fait {endured} : sur {wounds} {wounds:blessure/blessures}, il en reste {taken}."
  steadied: "{name} rolls {roll}, and is no longer shaken. | {name} fait {roll}, et se reprend."
  still-shaken: "{name} rolls {roll}, and stays shaken. | {name} fait {roll}, et ne se reprend pas."
  mended: "{name} is healed of up to {mended} {mended:wound/wounds}. | {name} guérit de {mended} {mended:blessure/blessures} au plus."
  recovered: "{name} rests for a night. | {name} se repose une nuit."

refusals:
  shaken: "{name} is shaken, and must recover first. | {name} doit d’abord se reprendre."

outcomes:
  glancing: A glancing blow | Coup sans effet
  soaked: Soaked | Encaissé
  shaken: Shaken | Secoué
  other: "Wounds: {outcome} | Blessures : {outcome}"

live:
  dice-hero: Hero’s die | Dé de héros
  dice-damage: Damage dice | Dés de dégâts
  dice-endure: Vigour die | Dé de Vigueur
  dice-nerve: Spirit die | Dé d’Âme
  dice-magic: Magic die | Dé de Magie

scores:
  health: Wounds left | Blessures restantes
  attack: Attack (d) | Attaque (d)
  hindrance: Modifier | Modif.

defence:
  parry: Parry | Parade
  toughness: Toughness | Résistance

tables:
  spells: Spells | Sorts

rolisteam:
  reading: A hero also rolls a d6, and keeps the better die. | Un héros lance aussi un d6, et garde le meilleur dé.
