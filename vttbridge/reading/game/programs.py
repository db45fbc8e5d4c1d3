"""A game's checked rules. Those of the stock games are stored, so that no command waits for the parser."""

import hashlib
import json
from pathlib import Path

from vttbridge import assets
from vttbridge.model import derived_rules
from vttbridge.model.game import Game
from vttbridge.model.in_force import with_ids
from vttbridge.model.things import shape_of, type_of
from vttbridge.rules.program import Program
from vttbridge.rules.source import Source

# Only the first is needed.
RULES_FILES = ("rules.txt", "sheet.txt", "tables.txt", "faults.txt", "roll20.txt")
_SHARED = "common/rules.txt"


def stored_path(game_id: str) -> Path:
    return assets.GENERATED / "games" / f"{game_id}.json"


def digest_of(game: Game) -> str:
    """Of what a game's author may change in its program. `scripts/generate` keeps the rest fresh."""
    texts = [source.text for source in (*_shared(game), *game.sources)]
    return hashlib.sha256(repr((texts, game.definition, type_of(dict(game.constants)))).encode()).hexdigest()


def program_of(game: Game) -> Program:
    path = stored_path(game.id)
    stored = json.loads(path.read_bytes()) if path.exists() else {}
    program: Program = stored["program"] if stored.get("digest") == digest_of(game) else checked(game)
    return program


def checked(game: Game) -> Program:
    from vttbridge.rules.checking import checker

    shape = shape_of(game.definition, game.models, game.vocabulary, game.constants, game.own_fields)
    changes = {name: with_ids(source, game) for name, source in game.changed_formulas.items()}
    return checker.checked(_shared(game), [*game.sources, *_computed(game)], shape, changes)


def _computed(game: Game) -> list[Source]:
    """The campaign's computed fields, each padded so that a fault is told at its line of campaign.yaml."""
    formulas = {own.id: with_ids(own.formula, game) for own in game.own_fields if own.formula}
    sources = [
        Source(one.file, "\n" * (one.line - 2) + f"character:\n    {id_} = {one.text}") for id_, one in formulas.items()
    ]
    shown = [
        Source(
            one.file, "\n" * (one.line - 2) + "own fields:" + "".join(f'\n    show "{id_}", {id_}' for id_ in formulas)
        )
        for one in list(formulas.values())[:1]
    ]
    return sources + shown


def _shared(game: Game) -> list[Source]:
    has_tables = any(source.file.endswith("tables.txt") for source in game.sources)
    derived = [
        derived_rules.option_refusals(game),
        derived_rules.openings(game),
        derived_rules.score_modifiers(game),
        derived_rules.house_rules(game),
        derived_rules.gear(game),
        "" if has_tables else derived_rules.tables(game),
    ]
    return [Source(_SHARED, assets.read("compendium", _SHARED)), Source("game.yaml", "\n".join(derived))]
