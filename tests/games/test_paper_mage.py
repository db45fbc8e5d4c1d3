"""Mage's strip, grids and armour against played attacks."""

import re
import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.games.fights import ATTRIBUTES, mage
from tests.games.test_paper_agrees import Paper, cells_of, chance_of, checks, grid_of, numbers_in, rows_of, said
from tests.support import ROOT, campaign_of, character_of

# With no Stamina, the crosses are the damage.
FRAIL = mage(attributes={"stamina": 0})
KNIGHT = mage("dagger", armour=["kevlar-vest", "special-forces"])
VAMPIRE = mage(armour=["special-forces"], powers={"fortitude": 2})


@cache
def holding(id_, strength=2, potence=0, do=0):
    return mage(id_, attributes={"strength": strength}, abilities={"do": do}, powers={"potence": potence})


@cache
def wearing(*ids, potential=None, fortitude=0):
    armour = [{"id": id_, "potential": potential} if potential else id_ for id_ in ids]
    return mage("dagger", attributes={"stamina": 0}, armour=armour, powers={"fortitude": fortitude})


@cache
def with_potential(potential, is_shot):
    weapon = {"name": "Relic", "ability": "firearms" if is_shot else "melee", "difficulty": 6, "potential": potential}
    return mage({"id": "relic", "definition": weapon})


def striking(paper, attacker, defender, defence="none"):
    """Gives the blow for a number of successes, against a defence that gets none. No switch counts nines or twos."""
    attack = paper.attack(attacker, defender, bonus=15, defence=defence)
    return lambda successes: attack.resolve(
        {roll.id: ([9] * successes * (roll.id == "attack") + [2] * roll.count)[: roll.count] for roll in attack.rolls()}
    )


def crosses_of(blow):
    return int(blow.outcome)


def halves_of(paper, score):
    """For the successes, then for the damage."""
    return [row[score] for row in grid_of(paper["halves"]).values()]


def soak_of(paper, defender, is_shot):
    """What comes off the successes and off the damage, from the target's sheet and the grid of halves."""
    armour, fortitude = paper.worn(defender).rows[-1][1].value, defender.powers.get("fortitude", 0)
    successes, damage = halves_of(paper, armour + fortitude * is_shot)
    return successes + fortitude * (not is_shot), defender.attributes["stamina"] + damage


def played_soak(paper, attacker, defender):
    blow = striking(paper, attacker, defender)(12)
    return [said(blow, "left")["armour"], said(blow, "crosses")["stamina"]]


def dice_of(paper, fighter):
    return sum(roll.count for roll in paper.attack(fighter, FRAIL, bonus=10, defence="none").rolls())


@checks(mage="strip")
def test_the_strip(paper):
    """Crosses = damage − Stamina − half the armour, then halved if the weapon says so."""
    for entry in paper.tables.weapons:
        attacker, is_shot = holding(entry.id, strength=3, potence=3, do=4), entry.ability == "firearms"
        strip, potence = paper.strip(attacker), 0 if is_shot else halves_of(paper, 3)[0]
        assert "Fortitude" in strip.note
        # A sheet prints the traits beside the strip.
        divisor = 2 if "crosses halved" in paper.compendium.traits(entry) else 1
        (off_successes, off_damage), blow = soak_of(paper, VAMPIRE, is_shot), striking(paper, attacker, VAMPIRE)
        for _, left, damage in cells_of(strip):
            played = blow(left + off_successes - potence)
            assert said(played, "damage")["damage"] == damage, (entry.id, left)
            assert crosses_of(played) == max(0, damage - off_damage) // divisor, (entry.id, left)


@checks(mage="damage-shot damage-melee")
def test_the_damage_grids(paper):
    """Row: potential. Take off Stamina and half the armour."""
    for table, is_shot in [(paper["damage-shot"], True), (paper["damage-melee"], False)]:
        assert "half the armour" in table.note
        off_successes, off_damage = soak_of(paper, KNIGHT, is_shot)
        for potential, row in grid_of(table).items():
            bare, armoured = (striking(paper, with_potential(potential, is_shot), one) for one in (FRAIL, KNIGHT))
            assert row == {left: crosses_of(bare(left)) for left in row}, (table.id, potential)
            assert crosses_of(armoured(5 + off_successes)) == max(0, row[5] - off_damage), (table.id, potential)


@checks(mage="melee-potential")
def test_the_melee_potentials(paper):
    """The columns are Strength or Do. Add the damage half of Potence."""
    potence = halves_of(paper, 1)[1]
    for id_, score, potential in cells_of(paper["melee-potential"]):
        attacker = holding(id_, potence=1, **{"do" if id_ == "do" else "strength": score})
        played = said(striking(paper, attacker, FRAIL)(1), "damage")
        is_precise = "+1 potential per success left" in paper.compendium.traits(attacker.weapons[0].entry)
        assert played["potential"] == potential + potence + played["left"] * is_precise, (id_, score)


@checks(mage="halves")
def test_the_halves(paper):
    """For Potence, and for armour plus its potential and, against a shot, Fortitude."""
    assert "against a shot" in paper["halves"].note
    gun, dagger = holding("shotgun"), holding("dagger")
    for score in map(int, paper["halves"].columns[1:]):
        halves = halves_of(paper, score)
        played = said(striking(paper, holding("dagger", strength=0, potence=score), FRAIL)(1), "damage")
        assert [played["left"] - 1, played["potential"]] == halves
        assert played_soak(paper, gun, wearing(fortitude=score)) == halves
        assert played_soak(paper, dagger, wearing(fortitude=score)) == [score, 0]
        if score >= 2:
            assert played_soak(paper, dagger, wearing("orichalcum", potential=score - 2)) == halves


@checks(mage="armour")
def test_the_armour(paper):
    for id_, (_, successes, stamina, dexterity) in rows_of(paper["armour"]).items():
        for weapon in ("shotgun", "dagger"):
            assert played_soak(paper, holding(weapon), wearing(id_)) == [-successes, stamina], id_
        assert dice_of(paper, wearing(id_)) - dice_of(paper, wearing()) == dexterity, id_


@checks(mage="worn")
def test_the_armour_on_a_sheet(paper):
    ids = ("kevlar-vest", "elven", "orichalcum")
    for potential in (0, 3):
        # Only orichalcum takes a potential.
        pieces = [wearing(id_, potential=potential * (id_ == "orichalcum")) for id_ in ids]
        all_three = pieces[0].model_copy(update={"armour": tuple(piece.armour[0] for piece in pieces)})
        rows = rows_of(paper.worn(all_three)).values()
        for (defence, dexterity), wearer in zip(rows, [*pieces, all_three], strict=True):
            assert played_soak(paper, holding("dagger"), wearer) == halves_of(paper, defence)
            assert dice_of(paper, wearer) - dice_of(paper, wearing()) == dexterity


@checks(mage="locations")
def test_the_locations(paper):
    """P is the potential."""
    for successes, (formula, *places) in rows_of(paper["locations"]).items():
        times, plus = re.fullmatch(r"P(?: × (\d+))?(?: \+ (\d+))?", formula).groups()
        for is_shot, place in zip((True, False), places, strict=True):
            blow = striking(paper, with_potential(7, is_shot), FRAIL)(successes)
            assert crosses_of(blow) == 7 * int(times or 1) + int(plus or 0)
            assert said(blow, "location")["location"].en == place


@checks(mage="health")
def test_the_health_levels(paper):
    fit = mage("dagger", abilities={"dodge": 5})

    def dodge_of(fighter):
        return sum(roll.count for roll in paper.attack(fit, fighter, defence="dodge").rolls() if roll.is_defenders)

    for crosses, (_, effect) in rows_of(paper["health"]).items():
        hurt = fit.model_copy(update={"crosses": crosses})
        if effect == "no dice":
            assert dodge_of(hurt) == 0
        else:
            assert [dodge_of(hurt) - dodge_of(fit)] == numbers_in(effect)
            assert [dice_of(paper, hurt) - dice_of(paper, fit)] == numbers_in(effect)


@checks(mage="defences")
def test_the_defences(paper):
    abilities, powers = {"dodge": 1, "intuition": 6, "melee": 2, "do": 5, "brawl": 4}, {"arete": 7, "correspondence": 3}
    defender = mage("dagger", abilities=abilities, powers=powers)
    scores = abilities | powers | {"dexterity": 3, "the weapon’s ability": abilities["melee"]}
    for id_, (formula, difficulty) in rows_of(paper["defences"]).items():
        dice = sum(max(scores[name] for name in term.split(" / ")) for term in formula.lower().split(" + "))
        played = said(striking(paper, holding("dagger"), defender, id_)(1), "defence-roll")
        assert (played["dice"], played["difficulty"]) == (dice, difficulty), id_


@cache
def game_that_ends_on_a_botch():
    """Odds only count outcomes, so in this copy the attack's line about a botch is one."""
    with TemporaryDirectory() as temporary:
        folder = shutil.copytree(ROOT / "compendium" / "mage", Path(temporary, "botches"))
        rules, definition = folder / "rules.txt", folder / "game.yaml"
        text = rules.read_text(encoding="utf-8")
        rules.write_text(text.replace('say "botch" of attacker', 'outcome "botch"', 1), encoding="utf-8")
        definition.write_text(definition.read_text(encoding="utf-8") + "\nid: botches\n", encoding="utf-8")
        copy = campaign_of(str(folder), "en")
    return copy, character_of(copy, attributes=ATTRIBUTES, weapons=["small-calibre"])


@checks(mage="pool-success pool-botch")
def test_the_chances_of_a_pool(paper):
    copy, shooter = game_that_ends_on_a_botch()
    fields = {name: getattr(copy.tables, name) for name in copy.game.tables.model_fields}
    fields["rulings"] = copy.game.models.rulings(**paper.rulings)
    played = Paper(replace(copy, tables=copy.game.tables(**fields)))
    botches = grid_of(paper["pool-botch"])
    for dice, difficulty, success in cells_of(paper["pool-success"]):
        # The shooter has 3 dice, at difficulty 5.
        attack = played.attack(shooter, shooter, bonus=dice - 3, difficulty=difficulty - 5, defence="none")
        assert chance_of(attack, anything_but=["miss", "botch"]) == success, (dice, difficulty)
        assert float(attack.odds().get("botch", 0)) == botches[dice].pop(difficulty), (dice, difficulty)
    assert not any(botches.values())
