"""The grids and armour of d20, d100, pool, steps and fifth against played attacks."""

from functools import cache

from tests.games.test_paper_agrees import cells_of, chance_of, checks, numbers_in, rows_of, said, span_of
from tests.support import campaign_of, character_of


def fighter(paper, **fields):
    return character_of(campaign_of(paper.game.id, "en"), **fields)


def adventurer(paper, weapon="mace", abilities=(), **fields):
    """Of d20 or fifth, with no ability bonus."""
    known = dict.fromkeys(paper.game.vocabulary.groups["abilities"], 10)
    return fighter(paper, abilities=known | dict(abilities), weapons=[weapon], **fields)


def soldier(paper, weapon="sabre", skill=0, **fields):
    """Of d100, with no damage bonus."""
    scores = {"strength": 20, "endurance": 50, "agility": 50}
    return fighter(
        paper, characteristics=scores, skills={"blades": skill, "shooting": skill}, weapons=[weapon], **fields
    )


def throwing(attack, /, **faces):
    """Every die of a roll shows the face given for it, or else 1."""
    thrown = {}
    while rolls := attack.rolls(thrown):
        thrown |= {roll.id: [faces.get(roll.id, 1)] * roll.count for roll in rolls}
    return attack.resolve(thrown)


def attack_bonus_of(paper, attacker):
    return paper.scores(attacker)["weapons"][0]["attack"]


@checks(d20="hit-chance", fifth="hit-chance")
def test_the_chances_to_hit_an_armour_class(paper):
    """Row: attack bonus + modifiers."""
    attacker = adventurer(paper)
    defender = cache(lambda armour_class: adventurer(paper, stated={"armour_class": armour_class}))
    for bonus, armour_class, chance in cells_of(paper["hit-chance"]):
        attack = paper.attack(attacker, defender(armour_class), bonus=bonus - attack_bonus_of(paper, attacker))
        assert chance_of(attack, anything_but=["miss"]) == chance, (bonus, armour_class)


@checks(d20="advantage", fifth="advantage")
def test_the_chances_with_advantage(paper):
    one = adventurer(paper)
    assert paper["advantage"].columns[1::2] == ["Disadvantage", "Advantage"]
    for needed, chances in rows_of(paper["advantage"]).items():
        bonus = paper.scores(one)["defence"]["armour_class"] - attack_bonus_of(paper, one) - needed
        attacks = [
            paper.attack(one, one, bonus=bonus, **edge) for edge in ({"disadvantage": True}, {}, {"advantage": True})
        ]
        assert [chance_of(attack, anything_but=["miss"]) for attack in attacks] == chances, needed


@checks(d20="bonuses", fifth="bonuses")
def test_the_ability_bonuses(paper):
    ordinary = adventurer(paper)

    def total_of(attacker):
        return said(throwing(paper.attack(attacker, ordinary), attack=10), "total")["total"]

    for scores, (bonus,) in rows_of(paper["bonuses"]).items():
        for score in span_of(scores):
            assert total_of(adventurer(paper, abilities={"strength": score})) - total_of(ordinary) == bonus, score


@checks(d20="weapons")
def test_the_mean_damage(paper):
    """Of a hit that is not critical."""
    for id_, (_, mean) in rows_of(paper["weapons"]).items():
        one = adventurer(paper, id_)
        attack = paper.attack(one, one)
        (dice,) = attack.rolls({"attack": [19]})
        damages = [int(throwing(attack, attack=19, damage=face).outcome) for face in range(1, dice.sides + 1)]
        assert sum(damages) / len(damages) == float(mean), id_


@checks(d100="hit-chance")
def test_the_chances_against_a_parry(paper):
    """Row: skill + modifiers. For a shot, read a parry of 0."""
    skilled = cache(lambda skill: soldier(paper, skill=skill))
    for skill, parry, chance in cells_of(paper["hit-chance"]):
        attacks = [paper.attack(skilled(skill - 10), skilled(parry), bonus=10)]
        if parry == 0:
            attacks.append(paper.attack(soldier(paper, "pistol", skill), skilled(80)))
        assert {chance_of(attack, anything_but=["miss", "parried"]) for attack in attacks} == {chance}, (skill, parry)


@checks(d100="degrees")
def test_the_degrees(paper):
    """The highest roll that gives each."""
    for skill, highest in rows_of(paper["degrees"]).items():
        one = soldier(paper, skill=skill)
        attack = paper.attack(one, one, surprised=True)
        for degrees, roll in enumerate(highest, 1):
            at, above = (said(throwing(attack, attack=face), "attack")["degrees"] for face in (roll, roll + 1))
            assert at >= degrees > above, (skill, degrees)


@checks(d100="locations")
def test_the_locations(paper):
    one = soldier(paper, skill=50)
    attack = paper.attack(one, one, surprised=True)
    read = {roll: row for rolls, row in rows_of(paper["locations"]).items() for roll in span_of(rolls)}
    assert sorted(read) == list(range(1, numbers_in(paper["locations"].columns[0])[1] + 1))
    for roll, (location, more) in read.items():
        blow = throwing(attack, attack=50, location=roll, damage=4)
        assert said(blow, "location")["location"] == paper.tables.by_id["locations"][location].name
        assert int(blow.outcome) == 4 + more


@checks(d100="worn")
def test_the_armour_of_each_location(paper):
    ids, attacker = [entry.id for entry in paper.tables.armour], soldier(paper, skill=90)
    assert paper.worn(attacker).columns[1:] == [location.name.en for location in paper.tables.locations]

    def damages_through(armour):
        defender = soldier(paper, armour=armour)
        attacks = [paper.attack(attacker, defender, surprised=True, aim_at=one.id) for one in paper.tables.locations]
        return [int(throwing(attack, damage=8).outcome) for attack in attacks]

    rows, bare = rows_of(paper.worn(soldier(paper, armour=ids))).values(), damages_through([])
    for row, armour in zip(rows, [*([id_] for id_ in ids), ids], strict=True):
        assert [whole - left for whole, left in zip(bare, damages_through(armour), strict=True)] == row, armour


@checks(d20="worn", fifth="worn", pool="worn", steps="worn")
def test_the_armour_that_adds_up(paper):
    """These sheets have no last row. Each piece adds its figure to the armour class, armour dice or Toughness."""
    attacker = paper.game.ordinary(paper.tables, paper.tables.weapons[1], None)
    if paper.game.id in ("d20", "fifth"):
        attacker = adventurer(paper)

    def wearing(entries):
        armour = tuple(paper.game.models.carried["armour"](entry=entry) for entry in entries)
        return attacker.model_copy(update={"armour": armour})

    def guard_of(defender):
        attack = paper.attack(attacker, defender)
        if paper.game.id == "pool":
            return sum(roll.count for roll in attack.rolls() if roll.id == "armour")
        if paper.game.id == "steps":
            return said(throwing(attack, attack=5), "toughness")["toughness"]
        return said(throwing(attack), "against")["armour_class"]

    for entries in [*([entry] for entry in paper.tables.armour), paper.tables.armour[-2:]]:
        printed = [figure for (figure,) in rows_of(paper.worn(wearing(entries))).values()]
        assert sum(printed) == guard_of(wearing(entries)) - guard_of(attacker), entries
