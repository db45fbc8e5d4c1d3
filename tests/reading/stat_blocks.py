"""One creature of ours, written in the ways that books and sites write stat blocks."""

MARKDOWN = """\
# Creatures of the fen

___
> ## Peat wyrm
> *Large dragon, neutral*
> ___
> - **Armor Class** 17 (natural armor)
> - **Hit Points** 93 (11d10 + 33)
> - **Speed** 30 ft., swim 40 ft.
> ___
> |STR|DEX|CON|INT|WIS|CHA|
> |:---:|:---:|:---:|:---:|:---:|:---:|
> |19 (+4)|12 (+1)|17 (+3)|8 (−1)|13 (+1)|9 (-1)|
> ___
> - **Saving Throws** Dex +4, Con +6
> - **Damage Resistances** fire; bludgeoning, piercing, and slashing from nonmagical attacks
> - **Condition Immunities** poisoned
> - **Senses** darkvision 60 ft., passive Perception 11
> - **Favourite song** none
> - **Challenge** 6 (2,300 XP)
> ___
> ***Smouldering.*** Dry reeds catch fire where the wyrm has lain.
> ### Actions
> ***Multiattack.*** The wyrm makes three attacks: one with its bite and two with its claws.
>
> ***Bite.*** *Melee Weapon Attack:* +7 to hit, reach 10 ft., one target. *Hit:* 15 (2d10 + 4) piercing damage plus 3 (1d6) fire damage.
>
> ***Claw.*** *Melee Weapon Attack:* +7 to hit, reach 5 ft., one target. *Hit:* 11 (2d6 + 4) slashing damage.
>
> ***Smoke (Recharge 5–6).*** Each creature near it must make a DC 14 [Constitution](/saves) saving throw, taking 28 (8d6) fire damage on a failed save, or half as much otherwise.
"""

FROM_A_PDF = """\
Peat wyrm
Large dragon, neutral
Armor Class 17 (natural armor)
Hit Points 93 (11d10 + 33)
Speed 30 ft., swim 40 ft.
STR
19 (+4)
DEX
12 (+1)
CON
17 (+3)
INT
8 (−1)
WIS
13 (+1)
CHA
9 (−1)
Saving Throws Dex +4, Con +6
Damage Resistances fire; bludgeoning, piercing, and
slashing from nonmagical attacks
Condition Immunities poisoned
Senses darkvision 60 ft., passive Perception 11
Favourite song none
Challenge 6 (2,300 XP)
Smouldering. Dry reeds catch fire where the wyrm
has lain.
Actions
Multiattack. The wyrm makes three attacks: one with
its bite and two with its claws.
Bite. Melee Weapon Attack: +7 to hit, reach 10 ft., one
target. Hit: 15 (2d10 + 4) piercing damage plus 3
(1d6) fire damage.
Claw. Melee Weapon Attack: +7 to hit, reach 5 ft., one target.
Hit: 11 (2d6 + 4) slashing damage.
Smoke (Recharge 5–6). Each creature near it must make
a DC 14 Constitution saving throw, taking 28 (8d6)
fire damage on a failed save, or half as much otherwise.
"""

FRENCH = """\
## Peat wyrm
_Dragon de taille G, neutre_

**Classe d'armure** 17 (armure naturelle)
**Points de vie** 93 (11d10 + 33)
**Vitesse** 9 m, nage 12 m

| FOR | DEX | CON | INT | SAG | CHA |
|---|---|---|---|---|---|
| 19 (+4) | 12 (+1) | 17 (+3) | 8 (-1) | 13 (+1) | 9 (-1) |

**Jets de sauvegarde** Dex +4, Con +6
**Résistances aux dégâts** feu ; contondants, perforants et tranchants d'attaques non magiques
**Immunités aux états** [_empoisonné_](/etats/#empoisonne)
**Favourite song** none
**Puissance** 6 (2 300 PX)

_**Smouldering**_. Les roseaux secs prennent feu là où il a dormi.

## Actions
_**Attaques multiples**_. Il fait trois attaques : une de _bite_ et deux de _claw_.

_**Bite**_. _Attaque d'arme au corps à corps_ : +7 pour toucher, allonge 3 m, une cible.
_Touché_ : 15 (2d10 + 4) dégâts perforants + 3 (1d6) dégâts de feu.

_**Claw**_. _Attaque d’arme au corps à corps_ : +7 au toucher, allonge 1,50 m, une cible.
_Touché_ : 11 (2d6 + 4) dégâts tranchants.

_**Smoke (Recharge 5-6)**_. Chaque créature proche fait un [jet de sauvegarde](/jets) de Constitution DD 14, et subit 28 (8d6) dégâts de feu, ou la moitié si elle réussit.
"""

MEGA = """\
Douanier de Sirius
Empathie 3, Perception 6, Décision 5, Réflexe 6, Intellect 4
Adaptation 5, Volonté 4, Force 7, Mental 4, Constitution 6
Talents : Tir 4, Mains nues 2
Armes : Pistolet, Couteau
Il ne sourit jamais.
"""

MAGE = """\
### Le Veilleur
**Attributs :** Force 3, Dextérité 4, Vigueur 2, Charisme 1, Manipulation 2, Apparence 2, Perception 3, Intelligence 2, Astuce 3
**Capacités :** Esquive 2, Mêlée ●●●
**Volonté :** 6
**Armes :** Poignard
Il ne sourit jamais.
"""
