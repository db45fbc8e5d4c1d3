"""Finds which fields a game's fights read, so that the readers know where a guess would change a result."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from vttbridge.language import Vocabulary
from vttbridge.model.fields import Uses
from vttbridge.model.models import Model
from vttbridge.model.specs import specs_of
from vttbridge.rules.program import Program, nodes_in, own_nodes, pruned, steps_in
from vttbridge.rules.walk import Said

_BLOCKS = ("scores", "weapon scores", "faults of character")
_FORMULAS = ("character.initiative_roll", "character.health", "carried weapons.ranged")


def uses_of(
    model: type[Model], program: Program, constants: Mapping[str, Any], vocabulary: Vocabulary, modifiers: list[Said]
) -> Uses:
    # Rules may reach a score through a constant that names it.
    actions = [name for name, block in program["blocks"].items() if "odds" in block]
    named = {*_names_in(pruned(program, (*_BLOCKS, *actions), _FORMULAS)), *_texts_in(constants)}
    figures, read = set(model.SHORTHANDS), named.intersection(model.DEFINED).difference(model.FROM_COLUMNS)
    for key, spec in specs_of(model).items():
        if spec.scores:
            ids = vocabulary.groups[spec.source]
            figures |= {f"{key}.{id_}" for id_ in ids if id_ in named or id_ in spec.scores.combat}
        elif spec.kind == "items" or (spec.field.is_required() and key not in ("id", "name")) or key in read:
            figures.add(key)
    by_modifier: dict[str, dict[int, int]] = {}
    for group, modifier, score in (line.values for line in modifiers):
        by_modifier.setdefault(group, {}).setdefault(modifier, score)
    vital = figures.intersection(_names_in(pruned(program, (), ["character.full_health"])))
    return Uses(frozenset(figures), frozenset(vital), by_modifier)


def _names_in(program: Program) -> Iterator[str]:
    steps = (step for block in program["blocks"].values() for step in steps_in(block["steps"]))
    roots = [node for step in steps for node in own_nodes(step)]
    roots += [formula["body"] for formula in program["formulas"].values()]
    for root in roots:
        parts = [root, *(part for node in nodes_in(root) for part in node[1:])]
        yield from (part for part in parts if isinstance(part, str))


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Iterable):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _texts_in(part)
