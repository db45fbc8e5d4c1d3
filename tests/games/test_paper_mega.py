"""MEGA's strip, grids and protections against played attacks."""

from functools import cache
from itertools import product

from tests.games.fights import mega, stunner
from tests.games.test_paper_agrees import cells_of, chance_of, checks, grid_of, numbers_in, rows_of, said, span_of

CLASSES = ("blunt", "piercing", "energy")
# The better of each pair is the mental one, and the two wounds do not add up to the worse, so every switch counts.
VETERAN = {
    "characteristics": {"decision": 7, "intellect": 8, "will": 6, "constitution": 9},
    "skills": {"blades": 4, "shooting": 5, "unarmed": 2, "thrown": 3},
    "wounds": ["superficial", "light"],
}
PLAIN, KNIFE = mega(), mega("knife")
ARMOURED = mega(armour=["wood", "steel", {"id": "energy-field", "bonus": 5}], **VETERAN)


@cache
def holding(id_, bonus):
    return mega({"id": id_, "bonus": bonus})


@cache
def wearing(id_, bonus=None):
    return mega(armour=[id_ if bonus is None else {"id": id_, "bonus": bonus}])


@cache
def veteran(id_):
    return mega({"id": id_, "specialisation": 1}, **VETERAN)


@cache
def at_net(net):
    """Two fighters of equal scores, between whom bonus − protection is this."""
    weapon = {"name": "Pike", "bonus": max(0, net), "class": "piercing", "skill": "blades"}
    armour = {"name": "Mail", "bonus": max(0, -net)}
    return mega({"id": "pike", "definition": weapon}), mega(armour=[{"id": "mail", "definition": armour}])


def rolling(attack, total, **more):
    first = min(6, total - 1)
    return attack.resolve({"attack": [first, total - first], **more})


def band_of(text):
    """The totals of `≤ 0`, `1–3` or `14+`."""
    span = span_of(text)
    return range(-99 if "≤" in text else span.start, 99 if "+" in text else span.stop)


def wound_at(paper, total):
    (wound,) = [row[0].value for row in paper["wounds"].rows if total in band_of(row[2].text)]
    return wound


def defence_against(paper, defender, entry):
    return paper.scores(defender)["defence"]["ranged" if entry.skill in ("shooting", "thrown") else entry.skill]


@checks(mega="strip")
def test_the_strip(paper):
    """On a hit, wound total = raw damage − defence − protection. Past either end, go on by ones."""
    # One of each skill and class, heavy or not, with a bonus that is a range or not.
    for id_, defender in product(("body", "axe", "javelin", "pistol", "heavy-laser"), (PLAIN, ARMOURED)):
        attacker = veteran(id_)
        entry = attacker.weapons[0].entry
        reach, damage = grid_of(paper.strip(attacker)).values()
        defence = defence_against(paper, defender, entry)
        protection = paper.worn(defender).rows[-1][1 + CLASSES.index(entry.model_dump(by_alias=True)["class"])].value
        for modifier, rolls in [(0, reach), (-3, (2, 4, 12)), (3, (2, 10, 12))]:
            attack = paper.attack(attacker, defender, bonus=modifier)
            for roll in rolls:
                column = min(max(roll + modifier, min(reach)), max(reach))
                past, blow = roll + modifier - column, rolling(attack, roll)
                if defence <= reach[column] + past:
                    total = damage[column] + past - defence - protection
                    assert (said(blow, "total").get("total"), blow.outcome) == (total, wound_at(paper, total))
                else:
                    assert blow.outcome == "miss" or any(step.id == "graze" for step in blow.steps), (id_, roll)


@checks(mega="strip")
def test_a_paralysers_strip(paper):
    attacker = stunner()
    (reach,) = grid_of(paper.strip(attacker)).values()
    attack, defence = paper.attack(attacker, PLAIN), paper.scores(PLAIN)["defence"]["ranged"]
    for roll, most in reach.items():
        assert (rolling(attack, roll, paralysis=[3, 3]).outcome == "paralysed") == (defence <= most), roll


@checks(mega="margin")
def test_the_margin_grid(paper):
    """Row: ratio + modifiers. A dot is a miss."""
    attacker = veteran("knife")
    ratio = paper.scores(attacker)["weapons"][0]["attack"] - paper.scores(PLAIN)["defence"]["blades"]
    for label, *cells in paper["margin"].rows:
        attack = paper.attack(attacker, PLAIN, bonus=label.value - ratio)
        for roll, cell in zip(paper["margin"].columns[1:], cells, strict=True):
            blow = rolling(attack, int(roll))
            assert cell.text == ("·" if blow.outcome == "miss" else str(said(blow, "margin")["margin"]))


@checks(mega="wound-by-margin")
def test_the_wound_grid(paper):
    """Row: weapon bonus − protection."""
    # With equal scores, the margin is the roll + the modifier − 7.
    attack_at = cache(lambda net, modifier: paper.attack(*at_net(net), bonus=modifier))
    for net, margin, wound in cells_of(paper["wound-by-margin"]):
        modifier = 5 if margin <= 10 else 15
        blow = rolling(attack_at(net, modifier), margin - modifier + 7)
        assert (said(blow, "margin")["margin"], blow.outcome) == (margin, wound), net


@checks(mega="hit-chance")
def test_the_chances_to_hit(paper):
    # So strong a weapon always wounds, unless it only grazes.
    attacker, defender = at_net(20)
    heads = ["Plain", "Thrill"] + ["Margin 1+", "Thrill, 1+"] * (paper.rulings["tie"] == "graze")
    assert paper["hit-chance"].columns[1:] == heads
    for modifier, chances in rows_of(paper["hit-chance"]).items():
        attacks = [paper.attack(attacker, defender, bonus=modifier, thrill=thrill) for thrill in (False, True)]
        played = [chance_of(one, anything_but=ends) for ends in (["miss"], ["miss", "none"]) for one in attacks]
        assert chances == played[: len(heads)], modifier


@checks(mega="weapon-protection")
def test_weapon_against_protection(paper):
    """Bonus − protection. A range runs from the worst copy against the best armour to the reverse."""
    table = paper["weapon-protection"]
    assert table.columns[1:] == [armour.name.en for armour in paper.tables.armour]
    for label, *cells in table.rows:
        bonus = label.entry.bonus
        for armour, cell in zip(paper.tables.armour, cells, strict=True):
            low, high = (4, 6) if armour.id == "energy-field" else (None, None)
            nets = []
            for own, against in {(bonus.min, high), (bonus.max, low)}:
                blow = rolling(paper.attack(holding(label.value, own), wearing(armour.id, against)), 12)
                nets.append(said(blow, "total")["total"] - said(blow, "margin")["margin"])
            assert numbers_in(cell.text) == sorted(nets), (label.value, armour.id)


@checks(mega="worn")
def test_the_protections_on_a_sheet(paper):
    def played(defender):
        attackers = [holding("body", 0), KNIFE, holding("laser-sword", 7)]
        blows = [rolling(paper.attack(one, defender, bonus=20), 12) for one in attackers]
        return [said(blow, "total")["protection"] for blow in blows]

    pieces = [wearing("wood"), wearing("steel"), wearing("energy-field", 5)]
    assert list(rows_of(paper.worn(ARMOURED)).values()) == [played(one) for one in (*pieces, ARMOURED)]
    assert list(rows_of(paper.worn(PLAIN)).values()) == [played(PLAIN)]


@checks(mega="wounds")
def test_the_wounds(paper):
    for id_, (_, band, hit_points, actions) in rows_of(paper["wounds"]).items():
        for total in span_of(band):
            # A roll of 8 has a margin of 1.
            attacker, defender = at_net(total - 1)
            blow = rolling(paper.attack(attacker, defender), 8)
            assert blow.outcome == id_
        victim = mega("knife", characteristics={"constitution": 9})
        hurt = paper.game.harmed(paper.tables, victim, blow.harms[0]) if blow.harms[0] else victim
        assert paper.scores(hurt)["hit_points"] - 9 == hit_points
        if not paper.tables.by_id["wounds"][id_].incapacitates:
            assert said(rolling(paper.attack(hurt, PLAIN), 7), "margin")["margin"] == actions


@checks(mega="defences")
def test_the_usual_defences(paper):
    defender = mega(
        {"id": "knife", "specialisation": 2},
        {"id": "body", "specialisation": 1},
        {"id": "rifle", "specialisation": 1},
        characteristics={"adaptation": 6, "intellect": 8, "reflex": 4, "decision": 7},
        skills=VETERAN["skills"],
    )
    action_types = {"Act": 8, "React": 7} if paper.rulings["characteristic"] == "best" else {"Act": 6, "React": 4}
    terms = action_types | {"Shooting ÷ 2": 2, "Blades": 4, "Unarmed": 2}
    weapons = {"ranged": ("rifle", 1), "blades": ("knife", 2), "unarmed": ("body", 1)}
    for against, (formula,) in rows_of(paper["defences"]).items():
        weapon, specialisation = weapons[against]
        read = sum((terms | {"spec.": specialisation})[term] for term in formula.split(" + "))
        assert said(rolling(paper.attack(veteran(weapon), defender), 7), "ratio")["defence"] == read
