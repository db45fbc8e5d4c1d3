"""A game as a campaign changes it: constants, formulas and new words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from vttbridge.language import Vocabulary, message
from vttbridge.model.definition import Definition, FieldDefinition
from vttbridge.model.game import Game
from vttbridge.model.own_fields import OwnField
from vttbridge.model.own_tables import EQUIPMENT
from vttbridge.model.stock import Stock
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.game import programs
from vttbridge.reading.game.checks import Checks
from vttbridge.reading.game.game_words import Groups
from vttbridge.reading.game.stock import read_tables, unite
from vttbridge.reading.house_rules import added_words
from vttbridge.reading.house_rules.added_words import Added
from vttbridge.reading.house_rules.constants import by_name, changed_constants
from vttbridge.reading.house_rules.fields import declared_fields, source_of
from vttbridge.reading.nodes import Node
from vttbridge.rules.source import Source

# `reading when wound_total`, in a game's words, stands in for `reading` where a campaign changes that formula.
_WHEN = " when "
_FORMULA = re.compile(r"^( *)([^\W\d]\w*)(\([^()]*\))? *=(.*(?:\n\1[ \t]+\S.*)*)", re.MULTILINE)


@dataclass
class Changes:
    where: Where
    constants: dict[str, Any] = field(default_factory=dict)
    formulas: dict[str, Source] = field(default_factory=dict)
    added: list[Added] = field(default_factory=list)
    own_fields: list[OwnField] = field(default_factory=list)
    # Whether characters need a list to carry the things of the campaign's own tables in.
    adds_equipment: bool = False


@dataclass(frozen=True)
class Offered:
    """A formula that a campaign may replace."""

    name: str
    # As in `(margin, bonus)`.
    params: str
    text: str


def offered_formulas(game: Game) -> dict[str, Offered]:
    """Those that the game's words name under `formulas`. If they name none, all that stand outside its blocks."""
    named = game.vocabulary.groups.get("formulas", {})
    in_use = {name.partition("#")[0] for name, formula in game.program["formulas"].items() if not formula["is_local"]}
    found: dict[str, Offered] = {}
    for match in _FORMULA.finditer(game.sources[0].text.expandtabs(4)):
        if match[2] in (named or in_use):
            lines = [" ".join(line.partition("#")[0].split()) for line in match[4].splitlines()]
            found.setdefault(match[2], Offered(match[2], match[3] or "", "; ".join(filter(None, lines))))
    return found


def changes_of(settings: Mapping[str, Node], stock: Stock, where: Where, problems: Problems) -> Changes:
    """What cannot be read is reported and left as the game has it."""
    changes, game = Changes(settings["constants"].where if "constants" in settings else where), stock.game
    for key in (key for key in added_words.KEYS if key in settings):
        with problems:
            changes.added += added_words.declared(key, settings[key], game, problems)
    vocabulary = Vocabulary(_groups(game, changes))
    with problems:
        if "constants" in settings:
            changes.constants = changed_constants(settings["constants"], stock, vocabulary, problems)
    with problems:
        if "formulas" in settings:
            offered = list(offered_formulas(game))
            written = by_name(settings["formulas"], vocabulary.names("formulas", tuple(offered)), offered, problems)
            changes.formulas = {name: source_of(node) for name, node in written.items()}
    with problems:
        changes.own_fields = declared_fields(settings.get("fields"), settings.get("sections"), game, problems)
    return changes


def changed(stock: Stock, changes: Changes, problems: Problems) -> Stock:
    """Raises `Unreadable` or `RulesError`."""
    if not (changes.constants or changes.formulas or changes.added or changes.own_fields or changes.adds_equipment):
        return stock
    added_words.check_count(changes.added)
    usual, groups = stock.game, _groups(stock.game, changes)
    definition, constants = _definition(usual.definition, changes.added), {**usual.constants, **changes.constants}
    if changes.adds_equipment:
        definition = definition.model_copy(
            update={"character": definition.character | {EQUIPMENT: FieldDefinition(type="lines")}}
        )
    for keys, cause in Checks(definition, groups, constants).faults() if changes.constants else ():
        raise Unreadable(changes.where, message("{subject}: {text}", subject=keys[-1], text=cause))
    is_reworded = changes.formulas or changes.added or any(own.formula for own in changes.own_fields)
    game = replace(
        usual,
        definition=definition,
        vocabulary=Vocabulary(groups),
        constants=constants,
        likes={added.id: added.like for added in changes.added},
        changed_formulas=changes.formulas,
        own_fields=tuple(changes.own_fields),
        read_program=programs.checked if is_reworded else programs.program_of,
    )
    # The game's own warnings have been given once.
    tables, _ = read_tables(game, stock.folder, Problems(problems.language))
    return replace(stock, game=game, tables=tables, unchanged=stock, changed_constants=tuple(changes.constants))


def _groups(game: Game, changes: Changes) -> Groups:
    groups = {group: dict(terms) for group, terms in game.vocabulary.groups.items()}
    fields = [one for table in game.definition.tables.values() for one in table.fields.values()]
    for added in changes.added:
        groups[added.group][added.id] = added.term
        if any(one.one_for_each == added.group for one in fields):
            groups["fields"][added.id] = groups["protection"][added.id] = added.term
    unite(groups, game.definition)
    for terms in groups.values():
        for key, term in list(terms.items()):
            id_, _, name = key.partition(_WHEN)
            if name in changes.formulas or name in changes.constants:
                terms[id_] = term
    return groups


def _definition(definition: Definition, added: Sequence[Added]) -> Definition:
    """A field that lists its ids takes the new ones too."""

    def widened(key: str, field: FieldDefinition) -> FieldDefinition:
        new = tuple(one.id for one in added if one.group == (field.source or key))
        among, combat = field.among and field.among + new, field.combat and field.combat + new
        return field.model_copy(update={"among": among, "combat": combat})

    def all_widened(fields: Mapping[str, FieldDefinition]) -> dict[str, FieldDefinition]:
        return {key: widened(key, field) for key, field in fields.items()}

    tables = {
        name: table.model_copy(update={"fields": all_widened(table.fields)})
        for name, table in definition.tables.items()
    }
    return definition.model_copy(update={"character": all_widened(definition.character), "tables": tables})
