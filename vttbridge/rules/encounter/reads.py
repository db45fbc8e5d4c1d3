"""What a block reads of each character that it is given. Two states that agree on that get the same answer."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from vttbridge.rules.program import Node, Program, Step, own_nodes, steps_in

_Roles = frozenset[str]
_NOBODY: _Roles = frozenset()
_ROLES = {
    **dict.fromkeys(("attacker", "actor", "self"), frozenset({"actor"})),
    **dict.fromkeys(("defender", "target", "targets", "enemy", "ally"), frozenset({"other"})),
}


class Reads(NamedTuple):
    fields: frozenset[str]
    # Formulas of a character that take nothing else. Many wounds give one the same value, as they do `able`.
    scores: frozenset[str]


class _Search:
    def __init__(self, program: Program, stops_at_scores: bool) -> None:
        self._program, self._stops = program, stops_at_scores
        self.slots: dict[int, _Roles] = defaultdict(frozenset)
        self.fields: dict[str, set[str]] = defaultdict(set)
        self.scores: dict[str, set[str]] = defaultdict(set)
        self._called: dict[tuple[object, ...], _Roles] = {}

    def steps(self, steps: Iterable[Step]) -> None:
        for step in steps_in(steps):
            roles = _NOBODY.union(*map(self.roles, own_nodes(step)))
            if step["do"] in ("let", "each", "targets"):
                self.slots[step["slot"]] |= roles

    def roles(self, node: Node) -> _Roles:
        """The characters that this value may be, or hold."""
        if not isinstance(node, list):
            return _NOBODY
        if node[0] == "var":
            return self.slots[node[1]]
        if node[0] in ("call", "divide"):
            return self._call(node[1], [self.roles(part) for part in node[2:]])
        if node[0] == "for":
            self.slots[node[1]] |= self.roles(node[2])
        found = _NOBODY.union(*map(self.roles, node[1:]))
        # A change is told by its value before, so it reads what it changes.
        is_change = node[0] == "list" and len(node) > 4 and isinstance(node[3], list) and node[3][0] == "place"
        for role in found if node[0] == "get" else self.roles(node[3][1]) if is_change else ():
            self.fields[role].add((node[4] or node[2]) if is_change else node[2])
        return found

    def _call(self, name: str, given: list[_Roles]) -> _Roles:
        formula = self._program["formulas"][name]
        if self._stops and formula.get("is_score") and "round" not in fields_of(self._program, name):
            for role in given[0]:
                self.scores[role].add(name)
            return given[0]
        if (key := (name, *given)) not in self._called:
            for slot, roles in zip(formula["params"], given, strict=False):
                self.slots[slot] |= roles
            self._called[key] = self.roles(formula["body"])
        return self._called[key]


def fields_of(program: Program, formula: str) -> frozenset[str]:
    """Of the character that is its first parameter."""
    search, written = _Search(program, stops_at_scores=False), program["formulas"][formula]
    search.slots[written["params"][0]] = _ROLES["actor"]
    search.roles(written["body"])
    return frozenset(search.fields["actor"])


def reads_of(program: Program, blocks: Iterable[str], roles: Mapping[str, str] | None = None) -> dict[str, Reads]:
    """By role: `actor`, and `other` for whom they act on. `roles` gives an input another one than usual."""
    search = _Search(program, stops_at_scores=True)
    for name in (name for name in blocks if name in program["blocks"]):
        block = program["blocks"][name]
        for given, slot in block["inputs"].items():
            own = (roles or {}).get(f"{name}/{given}")
            search.slots[slot] = frozenset({own}) if own else _ROLES.get(given, _NOBODY)
        search.steps(block.get("odds", block["steps"]))
    return {role: Reads(frozenset(search.fields[role]), frozenset(search.scores[role])) for role in ("actor", "other")}
