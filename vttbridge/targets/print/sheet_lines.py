"""The lines that a sheet gives to a character's scores, specialties and own fields."""

from dataclasses import dataclass
from itertools import zip_longest

from vttbridge.language import Words
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import MAX_NAME, Character, Gear
from vttbridge.model.own_fields import OwnField
from vttbridge.model.specs import specs_of
from vttbridge.reading.importers.sheet_fields import listed_id
from vttbridge.targets.print.printing import is_long_note
from vttbridge.targets.print.sheet_layout import Scores

# In letters. A longer text of an item's is on its card, and has room of its own on a sheet.
_LONGEST_BESIDE = 60


@dataclass(frozen=True)
class ScoreLine:
    # As the character holds it, or would. Empty on a spare line.
    key: str = ""
    label: str = ""
    # Of a line whose label the sheet prints. On any other, the player writes the name.
    id: str = ""


@dataclass(frozen=True)
class ScoreGrid:
    heads: tuple[str, ...]
    rows: list[list[ScoreLine]]


def score_grid(campaign: Campaign, character: Character, block: Scores) -> ScoreGrid:
    """The usual scores, then the character's own, then spare lines. Several lists of usual ones take a column each."""
    words, spec = campaign.words, specs_of(type(character))[block.of]
    assert spec.scores
    groups, held = words.vocabulary.groups, getattr(character, spec.name)
    known = groups[spec.source]
    spellings = {listed_id(words.vocabulary, spec, key): key for key in reversed(held) if key not in known}

    def usual(group: str, id_: str) -> ScoreLine:
        label = words.term(spec.source if id_ in known else group, id_)
        return ScoreLine(id_ if id_ in known else spellings.get(id_, label), label, id_)

    homes = {id_: group for group in reversed(spec.scores.listed) for id_ in groups[group]}
    lists = [[usual(group, id_) for id_ in groups[group] if homes[id_] == group] for group in spec.scores.listed]
    unlisted = [usual(spec.source, id_) for id_ in known if id_ not in homes]
    taken = {line.key for lines in (*lists, unlisted) for line in lines}
    rest = unlisted + [ScoreLine(key, key) for key in held if key not in taken]
    spare = max(block.lines - len(rest) - sum(map(len, lists)), int(spec.scores.free))
    rest += [ScoreLine()] * spare
    if len(lists) == block.columns > 1:
        for line in rest:
            min(lists, key=len).append(line)
        heads = block.heads or tuple(words.term("fields", group) for group in spec.scores.listed)
        return ScoreGrid(heads, [list(row) for row in zip_longest(*lists, fillvalue=ScoreLine())])
    lines = [line for one in lists for line in one] + rest
    lines += [ScoreLine()] * (-len(lines) % block.columns)
    count = len(lines) // block.columns
    rows = [lines[at::count] if block.down else lines[at * block.columns :][: block.columns] for at in range(count)]
    return ScoreGrid(block.heads, rows)


def specialty_lines(campaign: Campaign, character: Character) -> list[ScoreLine]:
    vocabulary, specs = campaign.words.vocabulary, specs_of(type(character)).values()
    groups = [
        group for spec in specs if spec.scores for group in (spec.source, *spec.scores.listed, *spec.scores.unlisted)
    ]

    def label(key: str) -> str:
        return next((campaign.words.term(group, key) for group in groups if key in vocabulary.groups[group]), key)

    return [ScoreLine(key, label(key)) for key in character.specialties]


@dataclass(frozen=True)
class OwnSection:
    title: str
    short: list[OwnField]
    # Each takes the page's width.
    long: list[OwnField]


def own_sections(campaign: Campaign, character: Character) -> list[OwnSection]:
    """The campaign's fields by section, with the character's other columns among those that have none."""
    declared = campaign.game.own_fields
    names = {field.name for field in declared}
    others = [OwnField(name, str(row)) for row, name in enumerate(character.extra, 1) if name not in names]
    sections: dict[str, OwnSection] = {}
    for field in (*declared, *others):
        title, text = field.section or campaign.words("fields.extra"), character.extra.get(field.name, "")
        section = sections.setdefault(title, OwnSection(title, [], []))
        (section.long if field.type == "notes" or is_long(text) else section.short).append(field)
    return list(sections.values())


def is_long(text: str) -> bool:
    return "\n" in text or len(text) > MAX_NAME


def short_extras(entry: Gear) -> list[str]:
    """The GM's own columns that fit beside an item."""
    return [f"{name} {' '.join(text.split())}" for name, text in entry.extra.items() if len(text) <= _LONGEST_BESIDE]


def long_texts(words: Words, character: Character) -> list[tuple[Gear, str, str]]:
    """The notes and the GM's own columns that have no room beside their item."""
    found = []
    for entry in dict.fromkeys(item.entry for item in character.all_carried):
        if is_long_note(note := words.of(entry.notes)):
            found.append((entry, words("fields.notes"), note))
        found += [(entry, name, text) for name, text in entry.extra.items() if len(text) > _LONGEST_BESIDE]
    return found
