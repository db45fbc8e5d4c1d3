# Every name and sentence that players read. A line is `id: English | French`, and one language is enough.
#fr Tous les noms et les phrases que lisent les joueurs. Une ligne s’écrit `id: anglais | français`, et une seule langue suffit.

game:
  title: Pool starter | Base à poignée de dés
  subtitle: Count the sixes, and push your luck | Compter les six, et forcer sa chance
  credit: Made with vttbridge. | Créé avec vttbridge.

attributes:
  might: Might | Vigueur
  agility: Agility | Agilité
  wits: Wits | Astuce
  grit: Grit | Cran

skills:
  fighting: Fighting | Combat
  shooting: Shooting | Tir
  crafting: Crafting | Bricolage

fields:
  attributes: Attributes | Attributs
  harm_taken: Harm taken | Dégâts subis
  injuries: Injuries | Séquelles
  remedies: Remedies | Remèdes
  gear_dice: Gear dice | Dés de matériel | gear bonus
  armour_dice: Armour dice | Dés d’armure | armor dice | rating
  damage: Damage | Dégâts | dmg
  ranged: Ranged | À distance
  wear: Wear | Usure
  heals: Heals | Soigne
  roll: d66 | d66
  penalty: Skill dice lost | Dés de compétence perdus

kind-names:
  remedies: Remedy | Remède

action-names:
  treat: Treat | Soigner
  repair: Repair | Réparer
  sleep: Sleep a night | Dormir une nuit

questions:
  push: Push the roll? | Forcer le jet ?

traits:
  ranged: ranged | à distance

constants:
  success_from: A success from | Succès dès
  bare_hands: Bare hands | Mains nues

groups:
  cover: Cover | Couvert

steps:
  modifier: "{modifier}: {value:+} skill dice. | {modifier} : {value:+} aux dés de compétence."
  sixes: "Successes: {own} from the attribute, {trained} from the skill and {gear} from the gear. | Succès : {own} pour l’attribut, {trained} pour la compétence et {gear} pour le matériel."
  pushed: "Pushed, the roll has {successes} {successes:success/successes}. It costs {strain} harm and {worn} wear. | Forcé, le jet compte {successes} succès. Il coûte {strain} en dégâts et {worn} en usure."
  armour: "The armour stops {stopped}. | L’armure arrête {stopped}."
  damage: "Damage: {damage}. | Dégâts : {damage}."
  injury: "{name} rolls {fate} for an injury: {injury}. | {name} fait {fate} au jet de séquelle : {injury}."
  treated: "{remedy} heals {name} of {healed}. | {remedy} soigne {name} de {healed}."
  mended: "The repair takes off {mended} wear. | La réparation retire {mended} d’usure."
  slept: "{name} sleeps through the night. | {name} dort toute la nuit."
  check: "Dice: {faces}. Successes: {successes}. | Dés : {faces}. Succès : {successes}."

refusals:
  not-worn: "{weapon} needs no repair. | {weapon} n’a pas besoin de réparation."

outcomes:
  other: "Damage: {outcome} | Dégâts : {outcome}"

live:
  dice-attribute: Attribute dice | Dés d’attribut
  dice-skill: Skill dice | Dés de compétence
  dice-gear: Gear dice | Dés de matériel
  dice-attribute-again: Attribute dice, again | Dés d’attribut, relancés
  dice-skill-again: Skill dice, again | Dés de compétence, relancés
  dice-gear-again: Gear dice, again | Dés de matériel, relancés
  dice-armour: Armour dice | Dés d’armure
  dice-injury: Injury | Séquelle
  dice-remedy: Healing | Soins
  dice-repair: Repair dice | Dés de réparation

scores:
  health: Health left | Santé restante
  armour_dice: Armour dice | Dés d’armure
  attribute_dice: Attribute | Attribut
  skill_dice: Skill | Compét.
  gear_dice: Gear | Matériel
  damage: Damage | Dégâts

tables:
  remedies: Remedies | Remèdes
  injuries: Injuries | Séquelles

rolisteam:
  reading: Each six is a success. To push, roll the three kinds of dice apart. | Chaque six est un succès. Pour forcer, lancez à part les trois sortes de dés.
