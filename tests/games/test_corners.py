"""Formulas that the release's record does not reach. `scripts/mutate_rules.py` finds them."""

from itertools import product

import pytest

from tests.games.fights import campaign, mage, mega, scores_of
from tests.games.surface import Dice, flaws_of
from tests.support import campaign_of, character_of, write_files
from vttbridge.model.compendium import Compendium
from vttbridge.model.things import thing_of
from vttbridge.rules import limits
from vttbridge.rules.values import Record
from vttbridge.targets.roll20.macros import macro_files


def engine_of(game_id):
    return campaign(game_id).game.engine(campaign(game_id).tables)


def ticked(game_id, character, level, box=1):
    return engine_of(game_id).changes("on tick", thing_of(character), level=level, box=box)


def healed(game_id, character, **harm):
    return engine_of(game_id).changes("on healing", thing_of(character), harm=Record(harm))


def check_roll(game_id, character, scores, **options):
    scores = tuple(Record(id=id_, value=value) for id_, value in scores.items())
    return engine_of(game_id).value("character.check_roll", thing_of(character), scores, Record(options))


def house(folder, game_id, settings):
    return campaign_of(write_files(folder, {"campaign.yaml": f"game: {game_id}\ntitle: T\n{settings}\n"}))


def macros_of(chosen):
    return macro_files(chosen)["macros.txt"].decode()


def test_mega_ticks_and_heals_one_wound():
    hurt = mega(wounds=["light", "serious"])
    assert ticked("mega", hurt, "light", box=1) == {"wounds": ("serious",)}
    assert ticked("mega", hurt, "light", box=2) == {"wounds": ("light", "serious", "light")}
    assert healed("mega", hurt, wound="serious") == {"wounds": ("light",)}


def test_mega_checks_meet_the_opposition_and_the_wounds():
    thrown = check_roll("mega", mega(wounds=["light"]), {"reflex": 7, "blades": 4}, bonus=1, opposition=6)
    assert thrown == Dice(2, 6, 7 + 4 - 2 + 1 - 6)


@pytest.mark.parametrize(("score", "count"), [("wits", 6), ("dexterity", 5)])
def test_mage_checks_lose_the_armours_penalty_with_dexterity(score, count):
    wearer = mage(armour=["kevlar-vest"])
    assert wearer.armour[0].entry.penalty == 1
    thrown = check_roll("mage", wearer, {score: 3, "dodge": 2}, bonus=1, against=7)
    assert (thrown.count, thrown.difficulty) == (count, 7)


@pytest.mark.parametrize(("box", "after"), [(1, (3, 1)), (2, (3, 1)), (3, (4, 3)), (4, (3, 2)), (5, (5, 2))])
def test_mage_ticks_cross_aggravate_or_heal(box, after):
    level = next(level.id for level in campaign("mage").tables.wounds if level.crosses == box)
    changes = ticked("mage", mage(crosses=4, aggravated=2), level)
    assert (changes["crosses"], changes["aggravated"]) == after


@pytest.mark.parametrize(("crosses", "aggravated", "after"), [(1, 1, (4, 2)), (4, 0, (1, 1))])
def test_mage_healing_leaves_no_more_aggravated_than_crosses(crosses, aggravated, after):
    changes = healed("mage", mage(crosses=5, aggravated=3), crosses=crosses, aggravated=aggravated)
    assert (changes["crosses"], changes["aggravated"]) == after


@pytest.mark.parametrize(
    ("game_id", "make", "wounds", "bar"),
    [
        ("mega", mega, {"wounds": ["light"]}, (3, 5)),
        ("mage", mage, {"crosses": 2}, (5, 7)),
        ("mage", mage, {"crosses": 8}, (0, 7)),
    ],
)
def test_the_health_bar(game_id, make, wounds, bar):
    hurt = thing_of(make(**wounds))
    assert tuple(engine_of(game_id).value(f"character.{name}", hurt) for name in ("health", "full_health")) == bar


@pytest.mark.parametrize(("weapons", "dice"), [(["small-calibre", "dagger"], 3 + 1), (["small-calibre"], 3 + 4)])
def test_mage_parries_with_the_first_melee_weapon(weapons, dice):
    fighter = mage(*weapons, abilities={"melee": 1, "do": 4, "firearms": 2})
    assert scores_of(campaign("mage", parry="weapon"), fighter).defence["parry"] == dice


def test_a_mega_check_tells_its_roll_and_its_margin():
    walk = engine_of("mega").walk("check", {"check": [3, 5]}, self=thing_of(mega()), thrown=Dice(2, 6, 4))
    roll, margin = (said.named for said in walk.said)
    assert (roll["total"], margin["margin"]) == (8, 8 + 4 - 7)


@pytest.mark.parametrize(
    ("formula", "left_out"),
    [
        ("margin + bonus - protection + 1", set()),
        ("2 * margin + bonus - protection", {"strip"}),
        ("margin + 2 * bonus - protection", {"wound-by-margin", "weapon-protection"}),
        (
            "margin + bonus - protection + if(margin > 10, roll / 12, 0)",
            {"strip", "wound-by-margin", "weapon-protection"},
        ),
    ],
)
def test_mega_leaves_out_the_grids_that_cannot_show_a_house_total(tmp_path, formula, left_out):
    chosen = house(tmp_path, "mega", f"formulas:\n  wound_total: {formula}")
    assert set(chosen.game.left_out(chosen.tables, Compendium(chosen).lookups)) == left_out


def test_mega_macros_stop_at_the_margin_under_a_house_total(tmp_path):
    chosen = house(tmp_path, "mega", "formulas:\n  wound_total: margin")
    text = macros_of(chosen)
    assert "by the house rule" in text
    assert "Superficial ≤ 3 · Light ≤ 8" in text
    assert "{{" + chosen.words("fields.tie") in text


@pytest.mark.parametrize(("tens", "explodes", "by_hand"), [("plain", 0, 0), ("explode", 1, 0), ("double", 0, 1)])
def test_mage_macros_follow_the_tens(tens, explodes, by_hand):
    chosen = campaign("mage", tens=tens)
    text = macros_of(chosen)
    assert ("d10!10>" in text, chosen.words("roll20.by-hand") in text) == (explodes, by_hand)


def faults(model, **changes):
    return [(flaw.path, flaw.text.en) for flaw in flaws_of(model.model_copy(update=changes))]


def test_a_mega_bonus_outside_its_range_is_told_with_the_nearest():
    (worn,) = mega(armour=["energy-field"]).armour
    low, high = 4, 6
    assert faults(worn, bonus=low) == faults(worn, bonus=high) == []
    for bonus, nearest in ((low - 1, low), (high + 1, high)):
        [(path, text)] = faults(worn, bonus=bonus)
        assert (path, text.endswith(f"Did you mean {nearest}?")) == (("bonus",), True)


def test_a_mega_weapon_needs_a_skill_that_a_defence_opposes():
    knife = campaign("mega").tables.by_id["weapons"]["knife"]
    assert faults(knife) == []
    [(path, text)] = faults(knife, skill="mechanics")
    assert (path, text.startswith("No defence opposes")) == (("skill",), True)


@pytest.mark.parametrize("effect", [{"constitution": 1}, {"penalty": 1}, {"incapacitates": True}])
def test_mega_no_wound_can_have_no_effect(effect):
    tables = campaign("mega").tables
    wounds = [wound.model_copy(update=effect) if wound.id == "none" else wound for wound in tables.wounds]
    [flaw] = flaws_of(
        type(tables)(**{name: getattr(tables, name) for name in type(tables).model_fields} | {"wounds": wounds})
    )
    assert "can have no effect" in flaw.text.en


def test_a_mage_melee_weapon_with_a_fixed_potential_is_doubted():
    weapons = campaign("mage").tables.by_id["weapons"]
    gun, dagger = weapons["small-calibre"], weapons["dagger"]
    assert faults(gun) == faults(dagger) == faults(dagger, potential=gun.potential, ranged=True) == []
    [(path, text)] = faults(dagger, potential=gun.potential)
    assert (path, "whoever wields it" in text) == (("potential",), True)


@pytest.mark.parametrize(
    ("dodge", "weapon", "held"), [(1, "small-calibre", 1), (0, "small-calibre", 0), (1, "dagger", 0)]
)
def test_in_a_mage_duel_a_dodger_holds_a_die_back_against_a_gun(dodge, weapon, held):
    fighters = {"self": thing_of(mage("dagger", abilities={"dodge": dodge})), "enemy": thing_of(mage(weapon))}
    chosen = {said.id: said.values[0] for said in engine_of("mage").said("standard round", **fighters)}
    assert chosen.get("dodges", 0) == held


def test_mega_odds_past_a_graze_need_a_margin_of_one():
    chosen = campaign("mega", tie="graze")
    grid = next(table for table in chosen.game.lookups(chosen.tables, chosen.words) if table.id == "hit-chance")
    even = next(row for row in grid.rows if row[0].value == 0)
    wins = sum(a + b > c + d for a, b, c, d in product(range(6), repeat=4))
    assert [float(cell.value) for cell in even[3:]] == pytest.approx([15 / 36, wins / 6**4], abs=1e-4)


def test_a_mega_wearer_picks_only_among_the_open_ranges(tmp_path):
    chosen = house(tmp_path, "mega", "armour: [{name: Suit, blunt: 2 to 4, piercing: 9, energy: 3 to 5}]")
    (worn,) = character_of(chosen, characteristics=mega().characteristics, armour=["Suit"]).armour
    assert [bonus for bonus in range(10) if not faults(worn, bonus=bonus)] == [2, 3, 4, 5]


def test_the_lowest_mega_band_shows_its_top(tmp_path):
    chosen = house(tmp_path, "mega", "wounds: [{id: none, total: 1 or less}, {id: superficial, total: 2 to 3}]")
    wounds = next(table for table in chosen.game.lookups(chosen.tables, chosen.words) if table.id == "wounds")
    assert [row[2].text for row in wounds.rows[:2]] == ["≤ 1", "2–3"]


def test_a_tables_allowance_of_work_grows_with_its_entries(monkeypatch):
    chosen = campaign_of("mega")
    weapons = tuple(chosen.tables.weapons[0].model_copy(update={"id": f"gun-{n}"}) for n in range(400))
    tables = type(chosen.tables).model_construct(**dict(chosen.tables) | {"weapons": weapons})
    monkeypatch.setattr(limits, "MOST_WORK", 0)
    assert len(chosen.game.said(tables, "table weapons")) > len(weapons)
