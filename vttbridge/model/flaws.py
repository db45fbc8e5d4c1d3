"""What is wrong with an entry, a character or the tables, by their fields' types and by the game's own checks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from vttbridge.language import LANGUAGES, Text, Vocabulary, Words, message, plural
from vttbridge.model.definition import FieldDefinition
from vttbridge.model.models import Entry, Flaw, Gear, Model, Range, Tables
from vttbridge.model.things import MODEL
from vttbridge.model.wording import Wording
from vttbridge.rules.dice import parsed, results
from vttbridge.rules.errors import placing
from vttbridge.rules.program import Program, nodes_in, own_nodes, steps_in
from vttbridge.rules.values import Thing
from vttbridge.rules.walk import Said


def of_fields(model: Model, fields: Mapping[str, FieldDefinition]) -> Iterator[Flaw]:
    for key, value in vars(model).items():
        if isinstance(value, Range) and value.min > value.max:
            yield Flaw((key,), message("Write the lower value first: {low} to {high}.", low=value.max, high=value.min))
        longest = fields[key].longest if isinstance(value, Text) and key in fields else None
        if longest and max(len(value.en), len(value.fr)) > longest:
            yield Flaw(
                (key,),
                plural("{count} letter at most fits the grids.", "{count} letters at most fit the grids.", longest),
            )


def checked_fields(model: type[Entry], checks: Program) -> list[str]:
    """All that may decide whether these checks find a fault in an entry: the game's fields, and any other that is read."""
    steps = [step for block in checks["blocks"].values() for step in steps_in(block["steps"]) if step["do"] != "emit"]
    roots = [node for step in steps for node in own_nodes(step)] + [one["body"] for one in checks["formulas"].values()]
    nodes = [node for root in roots for node in nodes_in(root)]
    read = {node[2] for node in nodes if node[0] == "get"} | {node[0] for node in nodes if node[0] == "name"}
    return [name for name in model.model_fields if name in read or name not in Gear.model_fields]


def of_bands(table: str, rows: Sequence[Any], rolled: str | None) -> Iterator[Flaw]:
    """The bands of a table must cover every number once, or every result of the dice that it names."""
    totals = sorted({one.total for one, _ in results(dice)}) if (dice := parsed(rolled or "")) else []
    bands = sorted(rows, key=lambda row: float("-inf") if row.min is None else row.min)
    for row in rows:
        if row.min is not None and row.max is not None and row.min > row.max:
            yield Flaw((table, row.id), message("{name} ends before it starts.", name=row.name))
    for row, end in [(row, row.min) for row in bands[:1]] + [(row, row.max) for row in bands[-1:]]:
        if end is not None and not (totals and _reaches(bands, totals[0]) and _reaches(bands, totals[-1])):
            text = message("Nothing covers the totals beyond {end}: leave {name} open-ended.", end=end, name=row.name)
            yield Flaw((table, row.id), text)
    for lower, upper in pairwise(bands):
        path = table, (lower if lower.source == "campaign" else upper).id
        both = {"lower": lower.name, "upper": upper.name}
        if lower.max is None or upper.min is None or lower.max >= upper.min:
            yield Flaw(path, message("The bands of {lower} and {upper} overlap.", **both))
        elif (total := next((one for one in totals if one > lower.max), lower.max + 1)) < upper.min:
            text = message(
                "There is a gap between {lower} and {upper}: nothing for a total of {total}.", total=total, **both
            )
            yield Flaw(path, text)


def _reaches(bands: Sequence[Any], total: int) -> bool:
    return any((row.min is None or row.min <= total) and (row.max is None or total <= row.max) for row in bands)


def of_scores(vocabulary: Vocabulary, group: str, scores: Mapping[str, int], most: int) -> Iterator[Flaw]:
    for id_, score in scores.items():
        if score > most:
            text = message(
                "{name} is {score}, above the human limit of {most}. That is fine for a creature.",
                name=vocabulary.text(group, id_),
                score=score,
                most=most,
            )
            yield Flaw((group, id_), text, is_warning=True)


def of_missing(vocabulary: Vocabulary, group: str, scores: Mapping[str, int], ids: Iterable[str]) -> Iterator[Flaw]:
    """For a group in which nobody could write 0."""
    for id_ in ids:
        if id_ not in scores:
            text = message("{name} is missing, and counts as 0.", name=vocabulary.text(group, id_))
            yield Flaw((group,), text, is_warning=True)


def dangling(tables: Tables, table: str, id_: str) -> Iterator[Flaw]:
    if id_ not in tables.by_id.get(table, {}):
        yield Flaw((table, id_), message("The rules refer to {id}, so it cannot be left out.", id=id_))


def of_lines(lines: Iterable[Said], subject: Model, vocabulary: Vocabulary, groups: Sequence[str]) -> list[Flaw]:
    """From a `faults of` block. A fault may name its `field`, or in the tables its `entry`."""
    flaws: list[Flaw] = []
    for line in lines:
        if line.verb != "need":
            wordings = (Wording(Words(vocabulary, language), groups) for language in LANGUAGES)
            with placing(line.at):
                text = Text(*(wording.filled(f"faults.{line.id}", line.named) for wording in wordings))
            flaws.append(Flaw(_path(line.named, subject), text, line.verb == "warning"))
        elif isinstance(subject, Tables):
            flaws += dangling(subject, *line.values)
        elif (group := line.values[0]) in groups and line.values[1] not in getattr(subject, group, {}):
            name = vocabulary.text(group, line.values[1])
            flaws.append(Flaw((group,), message("{name} is missing, and combat uses it.", name=name)))
    return list(dict.fromkeys(flaws))


def _path(named: Mapping[str, Any], subject: Model) -> tuple[str, ...]:
    entry = named["entry"].get(MODEL) if isinstance(named.get("entry"), Thing) else None
    for table, rows in subject.by_id.items() if isinstance(subject, Tables) else ():
        if entry and entry.id in rows and type(rows[entry.id]) is type(entry):
            return table, entry.id
    return (str(named.get("field") or "name"),)
