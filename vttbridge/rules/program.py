"""The checked tree, as the JSON that both engines run.

A node is a literal, or a list of an operator and its parts. Rules have no recursion, so every variable has a slot of its
own in one flat frame.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, NotRequired, TypedDict

from vttbridge.rules import limits

VERSION = 2

Node = Any

# Stands for the fighters' wounds, so that what reads them is not remembered from one state of a duel to the next.
WOUNDS_SLOT = 0
WORK_SLOT = 1
# The results of the dice met so far.
THROWN_SLOT = 2
FIRST_SLOT = 3
# A roll fills these slots, from its own.
ROLL_PARTS = ("total", "faces", "hits", "ones", "dice")

# The blocks that run by themselves in a fight, for each fighter.
MOMENTS = ("start of round", "start of turn", "end of turn", "end of round")

Detail = Literal["total", "counts", "faces"]


class Memory(TypedDict):
    slot: int
    # The slots whose values decide the result.
    key: list[int]


class Formula(TypedDict):
    at: str
    params: list[int]
    body: Node
    is_local: bool
    remember: NotRequired[Memory]
    # It is of a character, and takes nothing else.
    is_score: NotRequired[bool]


class Step(TypedDict, total=False):
    """
    let      slot = value
    when     test, then `steps` or `otherwise`
    each     slot and position run over `value`
    targets  the same over the attack's targets; each pass ends in an outcome
    roll     the dice of `value` (a list, if `several`), unless `test` is false
             or, if it `is_choice`, one of the list `value`, and usually the first of `values`
    emit     a `verb` with its `id`, `values` and `named` values. A change's `values` are as `changes.Asked` has them
    refuse   `id` and `named`
    outcome  `values` are its id, its size and, in the odds, the changes so far; `named` is the harm
    """

    do: Literal["let", "when", "each", "targets", "roll", "emit", "refuse", "outcome"]
    at: str
    slot: int
    position: int
    value: Node
    test: Node
    steps: list["Step"]
    otherwise: list["Step"]
    verb: str
    id: str
    values: list[Node]
    named: dict[str, Node]
    defends: bool
    several: bool
    is_choice: bool
    is_change: bool
    # The slots of the rolls that the step depends on. A roll's test has its own.
    after: list[int]
    test_after: list[int]
    # In the odds, of a roll: what later steps read of the dice so far, of the wounds, and of this roll.
    live: list[int]
    wounded: list[int]
    detail: Detail
    reads_dice: bool


class Block(TypedDict):
    inputs: dict[str, int]
    steps: list[Step]
    # Of an action: only the steps that its outcome depends on, the name of its entry, and the options that it reads.
    odds: NotRequired[list[Step]]
    item: NotRequired[str]
    options: NotRequired[list[str]]


class Shortcuts(TypedDict):
    """What the odds need not do twice."""

    # The positions of those first steps that no wound changes.
    steady: list[int]
    # Where several throws may come to the same thing: the slot of a `let`, and the slots that decide all that follows.
    merges: list[tuple[int, list[int]]]


class Program(TypedDict):
    version: int
    slots: int
    formulas: dict[str, Formula]
    blocks: dict[str, Block]
    # No browser works out odds, so `pruned` leaves these out.
    shortcuts: NotRequired[Shortcuts]


def is_id(text: str) -> bool:
    """Of a roll, a score or a table, which pages and tabletops use in names of their own."""
    return len(text) <= limits.LONGEST_ID and bool(re.fullmatch(r"[^\W_][\w-]*", text))


def nodes_in(node: Node) -> Iterator[list[Any]]:
    if isinstance(node, list):
        yield node
        for part in node[1:]:
            yield from nodes_in(part)


def steps_in(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from steps_in([*step.get("steps", ()), *step.get("otherwise", ())])


def own_nodes(step: Step) -> list[Node]:
    return [step.get("value"), step.get("test"), *step.get("values", ()), *step.get("named", {}).values()]


def shown_in(program: Program, block: str) -> Iterator[tuple[str, Node]]:
    """Each score that a block shows under an id of its own, and in no group."""
    for step in steps_in(program["blocks"][block]["steps"] if block in program["blocks"] else ()):
        match step.get("values"):
            case [["needed", str(id_)], value]:
                yield id_, value


def changed_by(change: Step) -> str:
    """As `character.slots` or `carried weapons.fired`."""
    kind = change["values"][1]
    return f"{f'carried {kind}' if kind else 'character'}.{change['id']}"


def called_by(node: Node) -> Iterator[str]:
    return (inner[1] for inner in nodes_in(node) if inner[0] in ("call", "divide"))


def reached_from(steps: Iterable[Step], formulas: Mapping[str, Formula]) -> Iterator[list[Any]]:
    """The nodes of these steps, and of all the formulas that they call."""
    waiting, met = [node for step in steps_in(steps) for node in own_nodes(step)], set[str]()
    while waiting:
        yield from nodes_in(root := waiting.pop())
        called = set(called_by(root)) - met
        waiting, met = waiting + [formulas[name]["body"] for name in called], met | called


def pruned(program: Program, blocks: Iterable[str], formulas: Iterable[str]) -> Program:
    """These blocks and formulas, where the program has them, and all that they call."""
    kept = {name: program["blocks"][name] for name in blocks if name in program["blocks"]}
    waiting = [name for name in formulas if name in program["formulas"]]
    for block in kept.values():
        waiting += [name for step in steps_in(block["steps"]) for node in own_nodes(step) for name in called_by(node)]
    needed = set()
    while waiting:
        if (name := waiting.pop()) not in needed:
            needed.add(name)
            waiting += called_by(program["formulas"][name]["body"])
    used = {name: formula for name, formula in program["formulas"].items() if name in needed}
    return Program(version=program["version"], slots=program["slots"], formulas=used, blocks=kept)
