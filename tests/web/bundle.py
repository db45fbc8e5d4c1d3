"""Asks the bundled engine questions, in Node."""

from pathlib import Path

from tests.support import run_node
from vttbridge.model.compendium import carried_json, character_json
from vttbridge.targets.shared.engine_script import resolver_script


def ask(rules, questions):
    """A question is a function's name, a position in `rules` (None if it takes none), and its other arguments."""
    asked = {"script": resolver_script(), "rules": rules, "questions": questions}
    return run_node(Path(__file__).with_name("ask.mjs"), stdin=asked)


def situation_json(situation):
    item = situation.weapon
    carried = getattr(situation.attacker, item.entry.TABLE) if item else ()
    return {
        **next(({"position": at} for at, one in enumerate(carried) if one is item), {}),
        "action": situation.action,
        "attacker": character_json(situation.attacker, "en"),
        "defender": character_json(situation.defender, "en"),
        "bystanders": [character_json(other, "en") for other in situation.bystanders],
        "weapon": item and carried_json(item, "en"),
        "request": situation.request.model_dump(mode="json", exclude_defaults=True),
    }
