import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vttbridge.model.specs import specs_of, values_of
from vttbridge.problems import Problems, Where
from vttbridge.reading.game.stock import GAMES, stock_of
from vttbridge.reading.nodes import Mapping, Scalar
from vttbridge.reading.records.binder import Binder

WHERE = Where("armes.csv", row=2, column="B")
PIECES = [
    "Force",
    "Do",
    "pistol",
    "à",
    "to",
    "d",
    "x",
    "*",
    "+",
    "-",
    "–",
    ",",
    ".",
    "(",
    ")",
    ":",
    " ",
    "1",
    "5",
    "99",
    "²",
    "٣",
    "m",
    "ou",
    "min",
    "zone",
]
CELLS = st.one_of(st.text(max_size=30), st.lists(st.sampled_from(PIECES), max_size=8).map("".join))


def weapon_with(game, **cells):
    """The JSON of a weapon that is read from a row with these cells."""
    stock, problems = stock_of(game), Problems()
    row = [(Scalar(key, WHERE), Scalar(cell, WHERE)) for key, cell in ({"id": "a", "name": "A"} | cells).items()]
    binder = Binder(stock.vocabulary, problems, stock.tables)
    weapon = binder.bind(stock.game.models.entries["weapons"], Mapping(row, WHERE))
    problems.raise_errors()
    return weapon.model_dump(mode="json")


@pytest.mark.parametrize(
    ("written", "low", "high"),
    [
        ("3 à 5", 3, 5),
        ("3–5", 3, 5),
        ("3 - 5", 3, 5),
        ("3a5", 3, 5),
        ("+2", 2, 2),
        ("7*", 7, 7),
        ("−1", -1, -1),
        ("-2 à -1", -2, -1),
        ("4,0", 4, 4),
        ("3\xa0à\xa05", 3, 5),
    ],
)
def test_bonuses(written, low, high):
    weapon = weapon_with("mega", bonus=written, skill="blades", **{"class": "blunt"})
    assert weapon["bonus"] == {"min": low, "max": high}


@pytest.mark.parametrize(
    ("written", "factor", "plus"),
    [("Force + 2", 1, 2), ("FORCE–1", 1, -1), ("Force X 1,5", 1.5, 0), ("strength×1.5+1", 1.5, 1), ("Force*", 1, 0)],
)
def test_potentials(written, factor, plus):
    weapon = weapon_with("mage", potential=written, difficulty="6", ability="melee")
    assert weapon["potential"] == {"trait": "strength", "factor": factor, "plus": plus}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("table", ["weapons", "armour", "wounds", "modifiers", "characters"])
@settings(derandomize=True, deadline=None, max_examples=120)
@given(cell=CELLS)
def test_any_text_in_any_column_gives_a_value_or_a_located_error(game, table, cell):
    stock = stock_of(game)
    model = stock.game.character if table == "characters" else stock.game.models.entries[table]
    sound = {"id": "a", "name": "A"} if table == "characters" else values_of(getattr(stock.tables, table)[1])
    problems = Problems()
    binder = Binder(stock.vocabulary, problems, stock.tables)
    for key in [*specs_of(model).keys() - {"source", "withheld"}, *model.SHORTHANDS, "traits"]:
        before = problems.error_count
        read = binder.read(model, Mapping([(Scalar(key, WHERE), Scalar(cell.strip(), WHERE))], WHERE))
        read.values = sound | read.values
        assert binder.build(model, read) is not None or problems.error_count > before
    assert {problem.where for problem in problems.found} <= {WHERE}
