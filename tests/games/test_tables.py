"""The stock figures, the checks on tables, and the look-ups."""

import pytest

from tests.games.fights import campaign, mage, mega
from tests.games.surface import flaws_of, specs_of
from tests.support import faces_of_draw
from vttbridge.language.text import LANGUAGES, Text

each_game = pytest.mark.parametrize("game_id", ["mega", "mage"])


def flaws(game_id, table, id_, copies=1, **changes):
    """Of the stock tables, once an entry is changed, repeated or, with no copy, left out."""
    stock = campaign(game_id).tables
    fields = {name: getattr(stock, name) for name in type(stock).model_fields}
    fields[table] = [
        kept
        for entry in fields[table]
        for kept in ([entry.model_copy(update=changes)] * copies if entry.id == id_ else [entry])
    ]
    return [(flaw.path, flaw.text.en) for flaw in flaws_of(type(stock)(**fields))]


def traits_of(entry):
    specs = specs_of(type(entry)).values()
    return {spec.key: getattr(entry, spec.name) for spec in specs if spec.is_trait and getattr(entry, spec.name)}


def lookup(game_id, id_, **rulings):
    chosen = campaign(game_id, **rulings)
    return next(table for table in chosen.game.lookups(chosen.tables, chosen.words) if table.id == id_)


def rows(table):
    return {row[0].value: [cell.value for cell in row[1:]] for row in table.rows}


@each_game
def test_the_stock_tables_are_sound(game_id):
    tables = campaign(game_id).tables
    entries = [entry for table in tables.by_id.values() for entry in table.values()]
    assert [flaw for checked in (tables, *entries) for flaw in flaws_of(checked)] == []


@pytest.mark.parametrize(
    ("game_id", "table", "id_", "changes", "blamed", "words"),
    [
        ("mega", "wounds", "light", {"max": 7}, "serious", "nothing for a total of 8"),
        ("mega", "wounds", "light", {"max": 9}, "serious", "Light and Serious overlap"),
        ("mega", "wounds", "light", {"max": 9, "source": "campaign"}, "light", "overlap"),
        ("mega", "wounds", "light", {"max": None}, "serious", "overlap"),
        ("mega", "wounds", "light", {"max": 2}, "light", "ends before it starts"),
        ("mega", "wounds", "light", {"id": "miss"}, "miss", "another outcome"),
        ("mega", "wounds", "mortal", {"max": 20}, "mortal", "beyond 20"),
        ("mega", "wounds", "none", {"min": -5}, "none", "beyond -5"),
        ("mega", "wounds", "none", {"copies": 0}, "none", "cannot be left out"),
        ("mega", "weapons", "knife", {"copies": 2}, "knife", "Two entries"),
        ("mega", "weapons", "body", {"copies": 0}, "body", "cannot be left out"),
        ("mega", "modifiers", "both-attack", {"copies": 0}, "both-attack", "cannot be left out"),
        ("mage", "wounds", "hurt", {"copies": 0}, "injured", "no level for 2 crosses"),
        ("mage", "wounds", "injured", {"crosses": 2}, "injured", "overlap at 2"),
        ("mage", "wounds", "incapacitated", {"copies": 0}, "crippled", "must incapacitate"),
        ("mage", "wounds", "hurt", {"incapacitates": True}, "hurt", "only that one"),
        ("mage", "tiers", "near-vital", {"copies": 0}, "vital", "Tier 4 is missing"),
        ("mage", "armour", "elven", {"copies": 2}, "elven", "Two entries"),
        ("mage", "weapons", "brawl", {"copies": 0}, "brawl", "cannot be left out"),
        ("mage", "defences", "instinct", {"copies": 0}, "instinct", "cannot be left out"),
        ("mage", "modifiers", "changed-intent", {"copies": 0}, "changed-intent", "cannot be left out"),
    ],
)
def test_a_faulty_table(game_id, table, id_, changes, blamed, words):
    path, text = flaws(game_id, table, id_, **changes)[0]
    assert path == (table, blamed)
    assert words in text


@each_game
@pytest.mark.parametrize("field", ["name", "notes"])
@pytest.mark.parametrize("text", [Text("Club", ""), Text("", "Gourdin")])
def test_a_missing_language(game_id, field, text):
    entry = campaign(game_id).tables.weapons[0].model_copy(update={field: text})
    assert [(flaw.path, flaw.text.en) for flaw in flaws_of(entry)] == [((field,), "Both languages are needed.")]


def test_mega_weapons():
    table = lookup("mega", "weapons")
    assert {id_: " ".join(cells) for id_, cells in rows(table).items()} == {
        "body": "0 blunt unarmed",
        "knife": "1 piercing blades",
        "short-sword": "2 piercing blades",
        "axe": "3 piercing blades",
        "javelin": "3 piercing thrown",
        "pistol": "3–5 piercing shooting",
        "rifle": "5 piercing shooting",
        "shotgun": "7* piercing shooting",
        "light-bow": "3 piercing shooting",
        "longbow": "5 piercing shooting",
        "light-laser": "3–5 energy shooting",
        "heavy-laser": "7–10 energy shooting",
        "laser-sword": "7 energy blades",
        "machine-gun": "7 piercing shooting",
        "plasma-rifle": "20 energy shooting",
    }
    assert {weapon.id: traits for weapon in campaign("mega").tables.weapons if (traits := traits_of(weapon))} == {
        "axe": {"heavy": True},
        "shotgun": {"marked": True},
        "heavy-laser": {"heavy": True},
        "machine-gun": {"heavy": True},
        "plasma-rifle": {"heavy": True, "area": 3},
    }


def test_mega_protections_wounds_and_modifiers():
    armour = {"wood": ["1", "2", "3"], "steel": ["2", "4", "1"], "energy-field": ["4–6"] * 3}
    assert rows(lookup("mega", "armour")) == armour
    assert [cells[1:] for cells in rows(lookup("mega", "wounds")).values()] == [
        ["≤ 0", 0, 0],
        ["1–3", -1, -1],
        ["4–8", -2, -2],
        ["9–13", -4, -4],
        ["14+", -6, -6],
    ]
    values = [row[2].value for row in lookup("mega", "modifiers").rows]
    assert values == [-4, -2, 2, -4, -2, 2, -1, -2, -3, -2, -4, None, -1, -2]


def test_margin_grid():
    table = lookup("mega", "margin")
    assert table.columns[1:] == [str(roll) for roll in range(2, 13)]
    assert rows(table) == {total: [roll + total - 7 for roll in range(2, 13)] for total in range(-5, 11)}
    assert [cell.text for cell in table.rows[1]] == ["−4", *["·"] * 9, "0", "1"]


def test_wound_grid():
    grid = rows(lookup("mega", "wound-by-margin"))
    assert list(grid) == list(range(-6, 15))
    assert grid[0] == ["none"] + ["superficial"] * 3 + ["light"] * 5 + ["serious"] * 5 + ["mortal"] * 2
    assert all(grid[net][1:] == grid[net + 1][:-1] for net in range(-6, 14))
    grazed = rows(lookup("mega", "wound-by-margin", tie="graze"))
    assert grazed == {net: ["none", *wounds[1:]] for net, wounds in grid.items()}
    assert min(rows(lookup("mega", "wound-by-margin", protections="sum"))) == -12


def test_weapon_against_protection():
    grid = rows(lookup("mega", "weapon-protection"))
    assert grid["body"] == [-1, -2, "−6 to −4"]
    assert grid["pistol"] == ["+1 to +3", "−1 to +1", "−3 to +1"]
    assert grid["laser-sword"] == [4, 6, "+1 to +3"]


def test_mage_weapons():
    assert rows(lookup("mage", "ranged-weapons")) == {
        "small-calibre": [5, "4"],
        "large-calibre": [6, "5"],
        "shotgun": [6, "6"],
        "submachine-gun": [6, "5"],
        "assault-rifle": [7, "6"],
        "sniper-rifle": [5, "5"],
    }
    assert rows(lookup("mage", "melee-weapons")) == {
        "brawl": [6, "Strength", "brawl"],
        "do": [5, "Do", "do"],
        "dagger": [4, "Strength", "melee"],
        "rapier": [6, "Strength − 1", "melee"],
        "sword-axe": [6, "Strength + 2", "melee"],
        "two-handed": [6, "Strength + 4", "melee"],
        "spear-stake": [6, "Strength + 2", "melee"],
        "mace": [7, "Strength × 1.5", "melee"],
        "orichalcum-claws": [5, "Strength + 2", "melee"],
    }


def test_armour_and_its_halves():
    assert rows(lookup("mage", "armour")) == {
        "kevlar-vest": ["2", -1, 1, -1],
        "chain-mail": ["2", -1, 1, -1],
        "special-forces": ["3", -1, 2, -1],
        "special-forces-boosted": ["3", -1, 2, 0],
        "elven": ["4", -2, 2, -1],
        "orichalcum": ["2+", -1, 1, 0],
    }
    down, up = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5], [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    assert rows(lookup("mage", "halves")) == {"Successes": down, "Damage": up}
    assert rows(lookup("mage", "halves", odd_point="successes")) == {"Successes": up, "Damage": down}


@pytest.mark.parametrize(("id_", "beyond", "potentials"), [("damage-shot", 4, (2, 9)), ("damage-melee", 1, (0, 13))])
def test_damage_grids(id_, beyond, potentials):
    assert rows(lookup("mage", id_)) == {
        p: [p, p + 2, 2 * p, 3 * p, *(4 * p + beyond * n for n in range(4))] for p in range(*potentials)
    }


def test_melee_potentials():
    grid = rows(lookup("mage", "melee-potential"))
    assert grid["mace"] == [1, 3, 4, 6, 7, 9, 10]
    assert grid["rapier"] == [0, 1, 2, 3, 4, 5, 6]
    assert "shotgun" not in grid


def test_locations_and_health():
    assert list(rows(lookup("mage", "locations")).values()) == [
        ["P", "a graze", "a graze"],
        ["P + 2", "abdomen, chest, thigh, shoulder", "abdomen, chest, thigh"],
        ["P × 2", "chest, arm, leg", "shoulder, arm, leg"],
        ["P × 3", "neck, near the heart, joint", "neck, near the heart"],
        ["P × 4", "eyes, brain, heart, hand, foot", "eyes, brain, heart, hand, foot"],
    ]
    assert [row[2].text for row in lookup("mage", "health").rows] == ["0", "−1", "−1", "−2", "−2", "−5", "no dice"]


def test_a_draw_for_each_tier_and_reach():
    french = campaign("mage", "fr")
    draws = {draw.id: faces_of_draw(draw) for draw in french.game.draws(french.tables, french.words)}
    assert len(draws) == 10
    assert draws["location-melee-4"] == ["Cou", "Près du cœur"]


def test_strips_lead_from_the_roll_to_the_damage():
    def strip(game_id, fighter):
        stock = campaign(game_id)
        return list(rows(stock.game.strip(stock.tables, fighter, fighter.weapons[0], stock.words)).values())

    assert strip("mega", mega("rifle", skills={"shooting": 2})) == [list(range(2, 13)), list(range(7, 18))]
    assert strip("mage", mage("rapier")) == [[2, 5, 8, 15, 24, 29, 34, 39]]


def test_tracks_tick_the_wounds_taken():
    def ticked(game_id, fighter):
        stock = campaign(game_id)
        return [level.ticked for level in stock.game.track(stock.tables, fighter, stock.words)]

    assert ticked("mega", mega(wounds=["light", "superficial", "light"])) == [1, 2, 0, 0]
    assert ticked("mage", mage(crosses=3)) == [1, 1, 1, 0, 0, 0, 0]


@each_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lookup_is_rectangular(game_id, language):
    chosen = campaign(game_id, language)
    for table in chosen.game.lookups(chosen.tables, chosen.words):
        assert {len(row) for row in table.rows} == {len(table.columns)} == {len(table.widths)}, table.id
