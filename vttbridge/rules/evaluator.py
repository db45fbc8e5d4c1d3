"""Turns a node into a function of the frame, under one set of tables."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import eq, itemgetter, not_
from typing import Any, NoReturn

from vttbridge.rules import limits
from vttbridge.rules.dice import parsed
from vttbridge.rules.division import best_division
from vttbridge.rules.errors import RulesError, placed
from vttbridge.rules.operators import LIST_MAKERS, LIST_READERS, OPERATORS
from vttbridge.rules.program import THROWN_SLOT, WORK_SLOT, Detail, Formula, Memory, Node, Program
from vttbridge.rules.values import Thing
from vttbridge.rules.work import COMPOUND, Frame, counted_results, size_of, spend, weigh

Value = Callable[[Frame], Any]

_UNKNOWN = object()
_LEAST, _MOST = -limits.LARGEST_NUMBER, limits.LARGEST_NUMBER


@dataclass(frozen=True)
class World:
    constants: Mapping[str, Any]
    rulings: Mapping[str, str]
    # Called for a table only when the rules read it.
    table: Callable[[str], tuple[Thing, ...]]
    # In all the tables.
    entries: int = 0


def reader(slots: Sequence[int]) -> Value:
    """The values of these slots, as a tuple."""
    if len(slots) > 1:
        return itemgetter(*slots)
    return (lambda frame: (frame[slots[0]],)) if slots else lambda frame: ()


class Evaluator:
    def __init__(self, program: Program, world: World) -> None:
        self.program, self._world = program, world
        self._blank: Frame = [None] * program["slots"]
        self._formulas: dict[str, Value] = {}
        self._indexes: dict[str, dict[str, Thing]] = {}

    def frame(self) -> Frame:
        frame = self._blank.copy()
        frame[WORK_SLOT], frame[THROWN_SLOT] = 0, {}
        return frame

    @contextmanager
    def remembering(self) -> Iterator[None]:
        """The frames made inside share what is remembered of the formulas that read only their parameters."""
        before, self._blank = self._blank, self._blank.copy()
        for formula in self.program["formulas"].values():
            if "remember" in formula and not formula["is_local"]:
                self._blank[formula["remember"]["slot"]] = {}
        try:
            yield
        finally:
            self._blank = before

    def compiled(self, node: Node) -> Value:
        if type(node) is not list:
            return lambda frame: node
        name, *parts = node
        if name in self._forms:
            return self._forms[name](*parts)
        if name == "list" and list not in map(type, parts):
            return _always(tuple(parts))
        if name in OPERATORS and len(parts) == 2 and (quick := self._with_literal(OPERATORS[name], *parts)):
            return quick
        if name in LIST_READERS and len(parts) == 1 and (quick := self._of_a_pair(LIST_READERS[name], *parts)):
            return quick
        values = list(map(self.compiled, parts))
        if name in LIST_MAKERS:
            return _making(_applied(LIST_MAKERS[name], values))
        if name in LIST_READERS:
            return _reading(LIST_READERS[name], *values)
        return _applied(OPERATORS[name], values)

    def _with_literal(self, function: Callable[..., Any], first: Node, second: Node) -> Value | None:
        """Spares a call, in the commonest shape of all."""
        if type(second) is not list:
            left = self.compiled(first)
            return lambda frame: function(left(frame), second)
        if type(first) is not list:
            right = self.compiled(second)
            return lambda frame: function(first, right(frame))
        return None

    def _of_a_pair(self, function: Callable[..., Any], items: Node) -> Value | None:
        """The same for `min(a, b)` and its like."""
        match items:
            case ["list", one, other]:
                first, second = self.compiled(one), self.compiled(other)
                return lambda frame: function((first(frame), second(frame)))
        return None

    def formula(self, name: str) -> Value:
        """Its parameters must be in their slots."""
        if name not in self._formulas:
            self._formulas[name] = self._formula(self.program["formulas"][name])
        return self._formulas[name]

    def _formula(self, formula: Formula) -> Value:
        """Compiled at its first call, since one question uses few of a game's formulas."""
        body: Value | None = None
        work = 0

        def worked_out(frame: Frame) -> Any:
            nonlocal body, work
            if body is None:
                body, work = self.compiled(formula["body"]), size_of(formula["body"])
            frame[WORK_SLOT] += work
            if frame[WORK_SLOT] > limits.MOST_WORK:
                raise RulesError("too-much-work", formula["at"])
            try:
                return body(frame)
            except (RulesError, TypeError) as error:
                raise placed(error, formula["at"]) from error

        return _remembering(worked_out, formula["remember"]) if "remember" in formula else worked_out

    @cached_property
    def _forms(self) -> dict[str, Callable[..., Value]]:
        return {
            "var": itemgetter,
            "constant": lambda name: _always(self._world.constants[name]),
            "ruling": lambda name: _always(self._world.rulings[name]),
            "table": lambda name: _always(self._world.table(name)),
            # Marks what may be different at each state of a duel: a character, or their wounds.
            "fresh": self.compiled,
            # In JSON, dice are stored as text or as an object; here only those that the rules write are text.
            "dice-of": lambda node: _always(parsed(node)) if isinstance(node, str) else self.compiled(node),
            "+": self._plus,
            "-": self._minus,
            "=": self._equals,
            "!=": lambda *parts: _applied(not_, [self._equals(*parts)]),
            "unique": self._unique,
            "position": self._position,
            "results": self._results,
            "mean": self._mean,
            "get": self._get,
            "score": self._score,
            "entry": self._entry,
            "entries": self._entries,
            "call": self._call,
            "if": self._if,
            "either": self._either,
            "once": self._once,
            "for": self._for,
            "average": self._average,
            "chance": self._chance,
            "divide": self._divide,
        }

    def _plus(self, *parts: Node) -> Value:
        first, second = map(self.compiled, parts)
        return lambda frame: total if _LEAST <= (total := first(frame) + second(frame)) <= _MOST else _too_large()

    def _minus(self, *parts: Node) -> Value:
        first, second = map(self.compiled, parts)
        return lambda frame: total if _LEAST <= (total := first(frame) - second(frame)) <= _MOST else _too_large()

    def _equals(self, *parts: Node) -> Value:
        if quick := self._with_literal(eq, *parts):
            return quick
        first, second = map(self.compiled, parts)

        def equals(frame: Frame) -> Any:
            if type(one := first(frame)) is tuple:
                weigh(frame, one)
            return one == second(frame)

        return equals

    def _unique(self, source: Node) -> Value:
        read = self.compiled(source)

        def unique(frame: Frame) -> tuple[Any, ...]:
            weigh(frame, items := read(frame))
            return tuple(dict.fromkeys(items))

        return unique

    def _position(self, *parts: Node) -> Value:
        read_items, read_wanted = map(self.compiled, parts)

        def position(frame: Frame) -> Any:
            items = read_items(frame)
            spend(frame, len(items))
            if type(wanted := read_wanted(frame)) is tuple:
                weigh(frame, items)
            return items.index(wanted) + 1 if wanted in items else 0

        return position

    def _results(self, source: Node) -> Value:
        read = self.compiled(source)
        return _making(lambda frame: tuple(result.total for result, _ in counted_results(frame, read(frame))))

    def _mean(self, source: Node) -> Value:
        read = self.compiled(source)

        def mean(frame: Frame) -> Any:
            dice = read(frame)
            if dice and dice.difficulty is None and dice.top == "plain" and dice.is_plain:
                return dice.count * (dice.sides + 1) / 2 + dice.plus
            thrown = counted_results(frame, dice)
            spend(frame, len(thrown))
            return sum(result.total * ways for result, ways in thrown) / dice.throws

        return mean

    def _index(self, table: str) -> dict[str, Thing]:
        if table not in self._indexes:
            self._indexes[table] = {entry["id"]: entry for entry in self._world.table(table)}
        return self._indexes[table]

    def _get(self, owner: Node, key: str) -> Value:
        read = self.compiled(owner)
        return lambda frame: None if (record := read(frame)) is None else record.get(key)

    def _score(self, owner: Node, id_: Node, *groups: str) -> Value:
        read_character, read_id = self.compiled(owner), self.compiled(id_)

        def score(frame: Frame) -> Any:
            character, wanted = read_character(frame), read_id(frame)
            for group in groups:
                if wanted in character[group]:
                    return character[group][wanted]
            return None

        return score

    def _entry(self, table: str, id_: Node) -> Value:
        index, read = self._index(table), self.compiled(id_)
        return lambda frame: index.get(read(frame))

    def _entries(self, table: str, ids: Node) -> Value:
        """An id that the table lacks counts for nothing."""
        index, read = self._index(table), self.compiled(ids)
        return _reading(lambda ids: tuple([index[id_] for id_ in ids if id_ in index]), read)

    def _call(self, name: str, *arguments: Node) -> Value:
        body, values = self.formula(name), list(map(self.compiled, arguments))
        if not values:
            return body
        slot = self.program["formulas"][name]["params"][0]
        end, first, last = slot + len(values), values[0], values[-1]

        def call_one(frame: Frame) -> Any:
            frame[slot] = first(frame)
            return body(frame)

        def call_two(frame: Frame) -> Any:
            frame[slot], frame[slot + 1] = first(frame), last(frame)
            return body(frame)

        def call(frame: Frame) -> Any:
            frame[slot:end] = [value(frame) for value in values]
            return body(frame)

        return {1: call_one, 2: call_two}.get(len(values), call)

    def _if(self, *parts: Node) -> Value:
        match parts[0]:
            case ["=", ["ruling", switch], str(choice)]:
                return self.compiled(parts[1] if self._world.rulings[switch] == choice else parts[2])
        test, yes, no = map(self.compiled, parts)
        return lambda frame: yes(frame) if test(frame) else no(frame)

    def _either(self, *parts: Node) -> Value:
        first, second = map(self.compiled, parts)
        return lambda frame: second(frame) if (found := first(frame)) is None else found

    def _once(self, slot: int, node: Node) -> Value:
        value = self.compiled(node)

        def once(frame: Frame) -> Any:
            if frame[slot] is None:
                frame[slot] = value(frame)
            return frame[slot]

        return once

    def _for(self, slot: int, *parts: Node) -> Value:
        """The item is in `slot`, and its position in the next. With an order, equal items keep theirs."""
        source, where, body, order = map(self.compiled, parts)
        is_filtered, is_ordered = parts[1] is not True, parts[3] is not None
        work = size_of(*parts[1:]) + (limits.OBJECT_WORK if is_ordered else limits.ITEM_WORK)

        def each(frame: Frame) -> tuple[Any, ...]:
            items, found = source(frame), []
            spend(frame, work * len(items))
            for position, item in enumerate(items, 1):
                frame[slot], frame[slot + 1] = item, position
                if not is_filtered or where(frame):
                    found.append((order(frame) + 0, body(frame)) if is_ordered else body(frame))
            return tuple([item for _, item in sorted(found, key=itemgetter(0))] if is_ordered else found)

        return each

    def _weighed(self, slot: int, detail: Detail, source: Node, body: Node) -> Value:
        """The sum of the body over every throw, and the number of throws."""
        read, value, work = self.compiled(source), self.compiled(body), size_of(body)

        def weighed(frame: Frame) -> tuple[int, int]:
            dice = read(frame)
            thrown = counted_results(frame, dice, detail)
            total: Any = 0
            spend(frame, work * len(thrown))
            for result, ways in thrown:
                frame[slot : slot + 5] = *result, dice
                # The ways may be past what a float holds.
                total += ways * (Fraction(found) if type(found := value(frame)) is float else found)
            return total, dice.throws

        return weighed

    def _average(self, *parts: Any) -> Value:
        weighed = self._weighed(*parts)

        def average(frame: Frame) -> Any:
            total, throws = weighed(frame)
            return total / throws

        return average

    def _chance(self, *parts: Any) -> Value:
        weighed = self._weighed(*parts)
        return lambda frame: Fraction(*weighed(frame))

    def _divide(self, name: str, *parts: Node) -> Value:
        body, (read_total, read_most) = self.formula(name), map(self.compiled, parts)
        before_slot, size_slot = self.program["formulas"][name]["params"]

        def divide(frame: Frame) -> tuple[int, ...]:
            def worth(before: int, size: int) -> Any:
                frame[before_slot], frame[size_slot] = before, size
                return body(frame)

            total, most = read_total(frame), read_most(frame)
            spend(frame, max(0, total) ** 3 // 10)
            return best_division(total, most, worth)

        return divide


def _too_large() -> NoReturn:
    raise RulesError("too-large")


def _always(value: object) -> Value:
    return lambda frame: value


def _applied(function: Callable[..., Any], values: list[Value]) -> Value:
    if len(values) == 1:
        only = values[0]
        return lambda frame: function(only(frame))
    if len(values) == 2:
        first, second = values
        return lambda frame: function(first(frame), second(frame))
    if len(values) == 3:
        first, second, third = values
        return lambda frame: function(first(frame), second(frame), third(frame))
    return lambda frame: function(*[value(frame) for value in values])


def _making(value: Value) -> Value:
    def make(frame: Frame) -> Any:
        made = value(frame)
        spend(frame, limits.ITEM_WORK * len(made))
        return made

    return make


def _reading(function: Callable[..., Any], source: Value, other: Value | None = None) -> Value:
    def read(frame: Frame) -> Any:
        items = source(frame)
        spend(frame, len(items))
        return function(items, other(frame)) if other else function(items)

    return read


def _remembering(body: Value, memory: Memory) -> Value:
    slot, read_key = memory["slot"], reader(memory["key"])

    def remembering(frame: Frame) -> Any:
        known, key = frame[slot], read_key(frame)
        if known is None:
            known = frame[slot] = {}
        if not COMPOUND.isdisjoint(map(type, key)):
            weigh(frame, key)
        if (found := known.get(key, _UNKNOWN)) is _UNKNOWN:
            frame[WORK_SLOT] += limits.OBJECT_WORK + len(key)
            found = known[key] = body(frame)
        return found

    return remembering
