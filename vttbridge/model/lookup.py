"""Look-up tables: each cell has a value for programs and a text for people."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from vttbridge.language import Words, number
from vttbridge.model.models import Carried, Entry, Gear, Modifier
from vttbridge.model.own_tables import OwnCarried
from vttbridge.model.specs import specs_of

# Shades run from 0 (white) to this (darkest), for wounds and for odds.
DARKEST = 4


@dataclass(frozen=True, slots=True)
class Cell:
    value: int | float | str | None
    text: str
    shade: int | None = None
    # What follows the text, such as a weapon's traits.
    detail: str = ""
    entry: Entry | None = None


@dataclass(frozen=True)
class Table:
    id: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    # Relative widths of the columns. A grid's are equal after the first.
    widths: Sequence[float]
    kind: Literal["list", "grid", "odds"] = "list"
    note: str = ""
    # What the numbers along the top of a grid stand for.
    axis: str = ""
    # Columns of prose, which are set flush left.
    prose: tuple[int, ...] = (0,)


@dataclass(frozen=True)
class Level:
    """One line of a character's wound or health track."""

    id: str
    name: str
    effect: str
    boxes: int
    ticked: int
    shade: int
    # One for each box: "", "/" or "×".
    marks: Sequence[str]


def says_nothing(table: Table) -> bool:
    """Odds of what cannot happen, such as a botch where the rulings allow none."""
    return table.kind == "odds" and not any(cell.value for row in table.rows for cell in row[1:])


def lists_rules(table: Table) -> bool:
    """As the modifiers or the wounds do. A grid does sums, and gear is on the sheets."""
    return table.kind == "list" and not any(isinstance(cell.entry, Gear) for row in table.rows for cell in row)


def with_reach(words: Words, table: Table) -> Table:
    """A list of modifiers gets a column for those kept to shots or to melee, unless it has one."""
    reaches = [
        next((cell.entry.applies for cell in row if isinstance(cell.entry, Modifier)), "any") for row in table.rows
    ]
    has_one = any([cell.value for cell in column] == reaches for column in zip(*table.rows, strict=True))
    if table.kind != "list" or has_one or set(reaches) <= {"any"}:
        return table
    cells = [Cell(reach, words.term("reaches", reach)) for reach in reaches]
    return replace(
        table,
        columns=[*table.columns, words("ui.applies-to")],
        rows=[[*row, cell] for row, cell in zip(table.rows, cells, strict=True)],
        widths=[*table.widths, sum(table.widths) / 5],
    )


def without_empty_columns(table: Table) -> Table:
    """Such as the group of modifiers that have none."""
    kept = [at for at in range(len(table.columns)) if not at or any(row[at].text for row in table.rows)]
    if table.kind != "list" or not table.rows or len(kept) == len(table.columns):
        return table
    return replace(
        table,
        columns=[table.columns[at] for at in kept],
        rows=[[row[at] for at in kept] for row in table.rows],
        widths=[table.widths[at] for at in kept],
        prose=tuple(kept.index(at) for at in table.prose if at in kept),
    )


def figure_names(weapons: Iterable[Iterable[str]]) -> list[str]:
    """The columns of a list of weapons. The rules may show a score for some weapons alone."""
    return list(dict.fromkeys(name for names in weapons for name in names if name != "id"))


def number_cell(value: int, shade: int | None = None) -> Cell:
    return Cell(value, number(value), shade)


def text_cell(text: str) -> Cell:
    return Cell(text, text)


def entry_cell(words: Words, entry: Entry, detail: str = "", shade: int | None = None) -> Cell:
    return Cell(entry.id, words.of(entry.name), shade, detail, entry)


def chance_cell(words: Words, chance: Fraction | float, darkest: Fraction = Fraction(1)) -> Cell:
    return Cell(float(chance), words.hundredths(chance), min(DARKEST, int(chance / darkest * (DARKEST + 1))))


def traits_of(entry: Gear) -> dict[str, object]:
    specs = specs_of(type(entry)).values()
    return {spec.key: value for spec in specs if spec.is_trait and (value := getattr(entry, spec.name))}


def trait_texts(words: Words, entry: Gear) -> list[str]:
    """`armour-NAME` words a trait that means something else on armour than on a weapon."""
    known = words.vocabulary.groups["traits"]
    specs = specs_of(type(entry))

    def shown(name: str, value: object) -> object:
        """A choice is held as its id."""
        is_choice = specs[name].kind == "choice" and isinstance(value, str)
        return words.term(specs[name].source, str(value)) if is_choice else value

    texts = (
        words.fill(known.get(f"{entry.TABLE}-{name}") or known[name], {"value": shown(name, value)})
        for name, value in traits_of(entry).items()
    )
    return list(filter(None, texts))


def copy_texts(words: Words, item: Carried, keys: Collection[str] | None = None) -> list[str]:
    """How many there are, and those fields of the copy, among `keys` if given, that are not at their default."""
    specs = [spec for key, spec in specs_of(type(item)).items() if key not in OwnCarried.model_fields]
    values = [(spec, getattr(item, spec.name)) for spec in specs]
    shown = [
        (words.term("fields", spec.key), value)
        for spec, value in values
        if value != spec.field.default and (keys is None or spec.key in keys)
    ]
    own = [label if value is True else f"{label} {words.show(value)}" for label, value in shown if value is not False]
    return [f"× {item.count}"] * (item.count != 1) + own


def gear_cell(words: Words, entry: Gear) -> Cell:
    return entry_cell(words, entry, " · ".join(filter(None, [*trait_texts(words, entry), words.of(entry.notes)])))


def gear_label(words: Words, entry: Gear, figures: str) -> str:
    """One line of plain text."""
    house = words("ui.house") if entry.source != "stock" else ""
    return " · ".join(filter(None, [words.of(entry.name), figures, *trait_texts(words, entry), house]))
