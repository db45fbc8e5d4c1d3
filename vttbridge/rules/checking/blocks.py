"""The blocks of steps that a game may write, and the formulas that vttbridge asks of every game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from vttbridge.rules.program import MOMENTS
from vttbridge.rules.shape import CHARACTER, DICE, ID, NUMBER, Shape, Type, list_of, record_of, thing

WEAPON, ARMOUR, OPTION = thing("carried weapons"), thing("carried armour"), thing("option")
# Its fields are those that the attack's outcomes give.
HARM = Type("record", "harm")

_SHOWS, _FAULTS, _CHANGES = ("show",), ("need", "error", "warning"), ("set", "add", "remove")
_ACTS = ("roll", "choose", "say", "refuse", "spend", "outcome", *_CHANGES, "give", "end")
_LAYS_OUT = ("columns", "across", "row", "assume")


class BlockKind(NamedTuple):
    verbs: tuple[str, ...]
    # Each argument of `show`; "*" stands for any more.
    shows: tuple[str, ...] = ()
    # The names that may follow `with` in a `show`.
    named: tuple[str, ...] = ()
    # `self` is the thing whose fields go by their bare names.
    inputs: Mapping[str, Type] = {}
    # Whose fields `set` changes.
    changes: Type = CHARACTER

    @property
    def is_action(self) -> bool:
        return "outcome" in self.verbs


def block_kinds(shape: Shape) -> dict[str, BlockKind]:
    """The actions come first, as they tell what a harm is. `table` takes an id."""
    own, armed = {"self": CHARACTER}, {"self": CHARACTER, "weapon": WEAPON}
    fighters = {"attacker": CHARACTER, "defender": CHARACTER}
    attack = fighters | {"targets": list_of(CHARACTER), "weapon": WEAPON, "option": OPTION}
    carried = [kind for kind in shape.tables if f"carried {kind}" in shape.things]
    with_faults = ("character", *shape.tables, *(f"carried {kind}" for kind in carried))
    acting = {"actor": CHARACTER, "target": CHARACTER, "targets": list_of(CHARACTER), "option": OPTION}
    deciding = {"actor": CHARACTER, "tactic": replace(ID, choices=tuple(shape.words.get("tactics", ())))}
    actions = {
        name: BlockKind(_ACTS, inputs=acting | ({action.item: thing(f"carried {action.kind}")} if action.kind else {}))
        for name, action in shape.actions.items()
    }
    return {
        "attack": BlockKind((*_ACTS, "offer"), inputs=attack),
        **actions,
        **dict.fromkeys(
            MOMENTS, BlockKind(tuple(verb for verb in _ACTS if verb not in ("refuse", "spend")), inputs=own)
        ),
        "check": BlockKind(("roll", "say"), inputs={"thrown": DICE}),
        "duel": BlockKind(("set",), inputs=fighters, changes=thing("tactic")),
        "turn": BlockKind(("act",), inputs=deciding | {"enemy": CHARACTER, "caught": NUMBER}),
        "turn for an ally": BlockKind(("act",), inputs=deciding | {"ally": CHARACTER}),
        "not played": BlockKind(_SHOWS, ("shown",), inputs=own),
        "options in a round": BlockKind(("set",), inputs=fighters | {"weapon": WEAPON}, changes=OPTION),
        "standard round": BlockKind(("set",), inputs=own | {"enemy": CHARACTER}, changes=thing("round")),
        "on defending": BlockKind(("set",), inputs=armed | {"option": OPTION}, changes=thing("round")),
        "left in a round": BlockKind((*_SHOWS, "refuse"), ("id", "number"), inputs=own),
        "statuses of harm": BlockKind(_SHOWS, ("id",), ("rounds", "minutes"), {"harm": HARM}),
        "on harm": BlockKind(_CHANGES, inputs=own | {"harm": HARM}),
        "on healing": BlockKind(_CHANGES, inputs=own | {"harm": HARM}),
        "on tick": BlockKind(_CHANGES, inputs=own | {"level": Type("reference", "wounds"), "box": NUMBER}),
        "scores": BlockKind(_SHOWS, ("score",), inputs=own),
        "own fields": BlockKind(_SHOWS, ("id", "number"), inputs=own),
        "modifiers of scores": BlockKind(_SHOWS, ("id", "number", "number")),
        "weapon scores": BlockKind(_SHOWS, ("score",), inputs=armed),
        "track": BlockKind(_SHOWS, ("wounds",), ("marks", "name", "effect", "shade"), own),
        "worn": BlockKind(_LAYS_OUT, inputs=own),
        "strip": BlockKind(_LAYS_OUT, inputs=armed),
        "table": BlockKind(_LAYS_OUT),
        "throws": BlockKind(_SHOWS, ("shown", "dice"), inputs=own),
        "draws": BlockKind(_SHOWS, ("shown", "shown", "shown")),
        "figures": BlockKind(_SHOWS, ("id", "shown")),
        "macros": BlockKind(_SHOWS, ("shown", "*"), ("unseen",), own),
        "generic macros": BlockKind(_SHOWS, ("shown", "*"), ("unseen",)),
        "faults of tables": BlockKind(_FAULTS),
        **{f"faults of {kind}": BlockKind(_FAULTS, inputs={"self": thing(kind)}) for kind in with_faults},
        **{f"facts of {kind}": BlockKind(_SHOWS, ("shown", "shown"), inputs={"self": thing(kind)}) for kind in carried},
    }


class Hook(NamedTuple):
    owner: Type
    name: str
    # None takes any.
    gives: str | None
    takes: tuple[Type, ...] = ()
    # It can only be checked once the blocks have told what a harm is, and what it changes.
    follows_harm: bool = False


HOOKS = (
    Hook(CHARACTER, "health", "number"),
    Hook(CHARACTER, "full_health", "number"),
    Hook(CHARACTER, "able", "flag"),
    Hook(CHARACTER, "dead", "flag"),
    Hook(CHARACTER, "initiative_roll", "dice"),
    Hook(CHARACTER, "initiative_score", "number"),
    Hook(CHARACTER, "check_roll", "dice", (list_of(record_of({"id": ID, "value": NUMBER})), thing("check option"))),
    Hook(CHARACTER, "stopped_by", "flag", (HARM,), follows_harm=True),
    Hook(CHARACTER, "wound_state", None, follows_harm=True),
    Hook(CHARACTER, "ordinary", "record"),
    Hook(WEAPON, "ranged", "flag"),
    Hook(WEAPON, "ordinary", "record"),
    Hook(ARMOUR, "ordinary", "record"),
)
