"""The rows of a long table. Entries that agree in all that a loop reads of them get the same row, under another name."""

from collections.abc import Iterator, Mapping
from typing import Any

from vttbridge.rules.program import Formula, Node, Step, own_nodes, steps_in
from vttbridge.rules.values import Record, Shown, Thing


class _ReadsMore(Exception):
    """Such as an entry's position, or whether it is another one."""


def fields_read(loop: Step, formulas: Mapping[str, Formula]) -> list[str] | None:
    """Those of its entry that decide the rows of an `each`. None where more than its fields does, or it makes no rows."""
    steps, entry = list(steps_in(loop["steps"])), ["var", loop["slot"]]
    if {step.get("verb", step["do"]) for step in steps} - {"let", "when", "each"} != {"row"}:
        return None
    met: set[tuple[str, frozenset[int]]] = set()

    def read_by(node: Node, slots: frozenset[int]) -> Iterator[str]:
        """`slots` hold the entry."""
        match node:
            case ["get", ["var", slot], key] if slot in slots:
                yield key
            case ["var", slot] if slot in slots or slot == loop["position"]:
                raise _ReadsMore
            case ["call" | "divide" as form, name, *arguments]:
                for param, argument in zip(formulas[name]["params"], arguments, strict=False):
                    if form == "call" and argument in [["var", slot] for slot in slots]:
                        slots |= {param}
                    else:
                        yield from read_by(argument, slots)
                if (name, slots) not in met:
                    met.add((name, slots))
                    yield from read_by(formulas[name]["body"], slots)
            case [_, *parts]:
                for part in parts:
                    yield from read_by(part, slots)

    cells = [part for step in steps for cell in step.get("values", ()) for part in _beside(entry, cell)]
    nodes = [*cells, *(node for step in steps for node in own_nodes(step | {"values": []}))]
    try:
        return sorted({key for node in nodes for key in read_by(node, frozenset([loop["slot"]]))})
    except _ReadsMore:
        return None


def _beside(entry: Node, cell: Node) -> list[Node]:
    """What a cell works out, apart from the entry that it only names. `renamed` knows the same three forms."""
    if cell in (entry, ["shown", "gear", entry]):
        return []
    if isinstance(cell, list) and cell[0] == "record":
        return [part for key, part in zip(cell[1::2], cell[2::2], strict=True) if (key, part) != ("entry", entry)]
    return [cell]


def renamed(cell: Any, old: Thing, new: Thing) -> Any:
    if type(cell) is Shown and cell.kind == "gear" and cell.parts[0] is old:
        return Shown(cell.kind, (new,))
    if type(cell) is Record and cell.get("entry") is old:
        return Record(cell, entry=new)
    return new if cell is old else cell
