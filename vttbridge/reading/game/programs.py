"""A game's checked rules. Those of the stock games are stored, so that no command waits for the parser."""

import hashlib
import json
import re
from pathlib import Path

from vttbridge import assets
from vttbridge.model import cells, derived_rules
from vttbridge.model.game import Game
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
    changes = {name: _with_ids(source, game) for name, source in game.changed_formulas.items()}
    return checker.checked(_shared(game), [*game.sources, *_computed(game)], shape, changes)


def _computed(game: Game) -> list[Source]:
    """The campaign's computed fields, each padded so that a fault is told at its line of campaign.yaml."""
    formulas = {own.id: _with_ids(own.formula, game) for own in game.own_fields if own.formula}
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


def _with_ids(formula: Source, game: Game) -> Source:
    """A name of several words, such as `Armes de tir`, would not parse."""
    groups = game.vocabulary.groups
    terms = [item for group in (*game.score_groups, "formulas") for item in groups.get(group, {}).items()]
    ids = {name: id_ for id_, term in terms for name in (id_, term.en, term.fr, *term.also) if not name.isidentifier()}
    values = groups.get("formula-values", {})
    ids |= {name: id_ for id_, term in values.items() for name in (term.en, term.fr)}
    ids |= {own.name: own.id for own in game.own_fields if not own.name.isidentifier()}
    text = formula.text
    for name in sorted(ids, key=len, reverse=True):
        letters = (
            f"[{re.escape(sign + cells.plain(sign))}]"
            if sign.isalnum()
            else "[ '’-]"
            if sign in " '’-"
            else re.escape(sign)
            for sign in name
        )
        text = re.sub(rf"(?<!\w){''.join(letters)}(?!\w)", ids[name].replace("-", "_"), text, flags=re.IGNORECASE)
    return formula._replace(text=text)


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
