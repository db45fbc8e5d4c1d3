"""Exact odds: the steps run from roll to roll over every result, and equal states are worked out once."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import lcm
from random import Random
from typing import Any

from vttbridge.rules import limits
from vttbridge.rules.dice import Result, checked_list, sum_results, thrown
from vttbridge.rules.errors import Refusal, RulesError, placed
from vttbridge.rules.evaluator import Evaluator, Value, reader
from vttbridge.rules.program import WORK_SLOT, WOUNDS_SLOT, Node, Shortcuts, Step, steps_in
from vttbridge.rules.walk import Script
from vttbridge.rules.work import COMPOUND, Frame, counted_results, spend, weigh

_BITS_A_STEP = 200
_UNROLLED = (*Result(0), None)
# The slot of a `let`, and the values that decide all that follows it.
_Merge = tuple[int, tuple[Any, ...]]


@dataclass(frozen=True, eq=False, slots=True)
class Outcome:
    """The odds make one of each, and tell them apart by identity, which is quick."""

    id: str
    # How bad the blow is, on a scale with no top.
    size: int
    harm: tuple[tuple[str, Any], ...]
    # Each is a `changes.Asked`.
    changes: tuple[Any, ...] = ()


@dataclass(eq=False, slots=True)
class Spread:
    """`ways` out of `throws`. They are never normalised, so a lost or doubled throw shows in their sum."""

    ways: dict[Outcome, int]
    throws: int

    def chances(self) -> dict[Outcome, Fraction]:
        return {outcome: Fraction(ways, self.throws) for outcome, ways in self.ways.items()}


class _Action(Script):
    """A step that knows what follows it, so that the odds can stop at a roll and go on from there."""

    def __init__(self, evaluator: Evaluator, step: Step, following: "_Action | None") -> None:
        super().__init__(evaluator, step)
        self.following = following
        if self.do == "roll":
            # The slots that later steps read.
            self.kept = step["live"] + step["wounded"]
            self.read_kept = reader(self.kept)

    @cached_property
    def inside(self) -> "_Action | None":
        """The first of its own steps, which lead on to the following one."""
        return _chain(self._evaluator, self.step["steps"], self.following)

    @cached_property
    def instead(self) -> "_Action | None":
        return _chain(self._evaluator, self.step["otherwise"], self.following)

    @cached_property
    def body(self) -> "_Action | None":
        """The same for a loop, whose steps lead nowhere."""
        return _chain(self._evaluator, self.step["steps"], None)


def _chain(evaluator: Evaluator, steps: Sequence[Step], following: _Action | None) -> _Action | None:
    """The first of these steps."""
    for step in reversed(steps):
        following = _Action(evaluator, step, following)
    return following


@dataclass(eq=False, slots=True)
class Pause:
    """Before a roll. As with outcomes, there is one of each."""

    roll: _Action
    dice: Any
    kept: tuple[Any, ...]
    spread: Spread | None = None


class Plan:
    """The steps of one action's odds, compiled once."""

    def __init__(self, evaluator: Evaluator, block: str) -> None:
        shortcuts = (block == "attack" and evaluator.program.get("shortcuts")) or Shortcuts(steady=[], merges=[])
        written = evaluator.program["blocks"][block]
        self.inputs, steps = written["inputs"], list(steps_in(written["odds"]))
        # Besides what a roll keeps, these may hold a fighter.
        items = [step["slot"] for step in steps if step["do"] in ("each", "targets")]
        named = items + [step["slot"] for step in steps if step["do"] == "let" and not _is_figure(step["value"])]
        self.slots = list({*self.inputs.values(), *named})
        loops = [step["steps"] for step in steps if step["do"] == "targets"]
        inside = {step["slot"] for loop in loops for step in steps_in(loop) if step["do"] == "roll"}
        self.rolls_for_all = {step["slot"] for step in steps if step["do"] == "roll" and loops} - inside
        self.outcome = lru_cache(maxsize=None, typed=True)(outcome_of)
        self.merges = {slot: reader(deciding) for slot, deciding in shortcuts["merges"]}
        self.start = _chain(evaluator, evaluator.program["blocks"][block]["odds"], None)
        # Where to start when only the wounds have changed.
        self.restart = _without(self.start, shortcuts["steady"])


def _is_figure(node: Node) -> bool:
    """Sure to be a number or a flag, so that a roll keeps it where it may change."""
    return not isinstance(node, list) or node[0] in ("+", "-", "*", "/", "<", "<=", ">", ">=", "=", "min", "max", "sum")


def _without(action: _Action | None, positions: Collection[int]) -> _Action | None:
    """The same chain, less the steps at these positions."""
    kept = []
    for position in range(max(positions, default=-1) + 1):
        assert action
        if position not in positions:
            kept.append(copy(action))
        action = action.following
    for earlier in reversed(kept):
        earlier.following, action = action, earlier
    return action


def outcome_of(id_: object, size: int, harm: tuple[tuple[str, Any], ...], changes: tuple[Any, ...] = ()) -> Outcome:
    if id_ is None:
        raise RulesError("nothing")
    return Outcome(str(id_), size + 0, harm, changes)


class Odds:
    """Of one attack on one target. It may be asked again with other wounds, and keeps what they do not change."""

    def __init__(self, plan: Plan, frame: Frame, target: int) -> None:
        self._plan, self.frame, self._target = plan, frame, target
        self._start = plan.start
        self._states: dict[tuple[_Action, Any, tuple[Any, ...]], Pause] = {}
        self._merged: dict[_Merge, Outcome | Pause] = {}
        self._next: dict[tuple[_Action, tuple[Any, ...], Any], dict[Result, Outcome | Pause]] = {}

    def spread(self, most_work: int = limits.MOST_WORK) -> Spread:
        """With the fighters that are now in the frame."""
        spare = limits.MOST_WORK - most_work
        try:
            reached = self.first({})
            self.frame[WORK_SLOT] += spare
            return self._spread(reached)
        except RulesError as error:
            raise RulesError("too-many-states", error.at) if error.id == "too-much-work" else error from None
        finally:
            self.frame[WORK_SLOT] = max(0, self.frame[WORK_SLOT] - spare)

    def first(self, inputs: Mapping[str, object]) -> "Outcome | Pause":
        """As far as the first roll. These inputs may differ from the last ones only in their wounds."""
        for name in inputs.keys() & self._plan.inputs:
            self.frame[self._plan.inputs[name]] = inputs[name]
        self.frame[WOUNDS_SLOT], self.frame[WORK_SLOT] = object(), 0
        reached = self._advance(self._start)
        self._start = self._plan.restart
        return reached

    def saved(self) -> tuple[Any, ...]:
        """At a pause: what `after` needs to go on from there, once other fighters have been in the frame."""
        return tuple(map(self.frame.__getitem__, self._plan.slots))

    def after(self, pause: Pause, result: Result, saved: tuple[Any, ...]) -> "Outcome | Pause":
        roll, frame = pause.roll, self.frame
        frame[WORK_SLOT] = 0
        known = self._next.setdefault((roll, pause.kept, pause.dice if roll.step["reads_dice"] else None), {})
        if result not in known:
            for slot, value in zip(self._plan.slots, saved, strict=True):
                frame[slot] = value
            for slot, value in zip(roll.kept, pause.kept, strict=True):
                frame[slot] = value
            frame[roll.slot : roll.slot + 5] = *result, pause.dice
            known[result] = self._advance(roll.following)
        return known[result]

    def is_for_all(self, pause: Pause) -> bool:
        """Whether that roll serves every target."""
        return pause.roll.slot in self._plan.rolls_for_all

    def sample(self, chance: Random) -> Outcome:
        """Of one throw."""
        self.frame[WORK_SLOT] = 0
        reached, frame = self._run(self._start, []), self.frame
        while isinstance(reached, Pause):
            roll, dice = reached.roll, reached.dice
            result = (
                Result(sum(thrown(one, chance).total for one in dice)) if roll.step["several"] else thrown(dice, chance)
            )
            frame[roll.slot : roll.slot + 5] = *result, dice
            reached = self._run(roll.following, [])
        assert reached
        return reached

    def _advance(self, action: _Action | None) -> Outcome | Pause:
        passed: list[_Merge] = []
        reached = self._run(action, passed)
        assert reached, "the checker sees that every path has an outcome"
        for merge in passed:
            self._merged[merge] = reached
        return reached

    def _run(self, action: _Action | None, passed: list[_Merge]) -> Outcome | Pause | None:
        """As far as the next roll or outcome."""
        frame, merges = self.frame, self._plan.merges
        try:
            while action:
                frame[WORK_SLOT] += action.work
                following = action.following
                match action.do:
                    case "let":
                        frame[action.slot] = action.value(frame)
                        if action.slot in merges:
                            merge = action.slot, _as_key(frame, merges[action.slot])
                            if reached := self._merged.get(merge):
                                return reached
                            passed.append(merge)
                    case "when":
                        if action.test(frame):
                            following = action.inside
                        elif action.step["otherwise"]:
                            following = action.instead
                    case "outcome":
                        read_id, read_size, *more = action.values
                        frame[WORK_SLOT] += limits.OBJECT_WORK * len(action.named)
                        harm = [(key, named(frame)) for key, named in action.named.items()]
                        return self._plan.outcome(
                            read_id(frame), read_size(frame), tuple(harm), *[read(frame) for read in more]
                        )
                    case "roll":
                        if action.test(frame):
                            return self._before(action)
                        frame[action.slot : action.slot + 5] = _UNROLLED
                    case "targets":
                        frame[action.slot] = action.value(frame)[self._target]
                        frame[action.step["position"]], following = self._target + 1, action.inside
                    case "each":
                        for position, item in enumerate(action.value(frame), 1):
                            frame[action.slot], frame[action.step["position"]] = item, position
                            spend(frame, 1)
                            self._run(action.body, passed)
                    case _:
                        raise Refusal(action.step["id"], **{key: named(frame) for key, named in action.named.items()})
                action = following
        except (RulesError, TypeError) as error:
            assert action
            raise placed(error, action.step["at"]) from error
        return None

    def _before(self, roll: _Action) -> Pause:
        dice = roll.value(self.frame)
        if dice is None:
            raise RulesError("nothing")
        if roll.step["several"]:
            checked_list(dice)
            spend(self.frame, len(dice))
        key = roll, dice, _as_key(self.frame, roll.read_kept)
        return self._states.get(key) or self._states.setdefault(key, Pause(*key))

    def _spread(self, state: Outcome | Pause) -> Spread:
        if isinstance(state, Outcome):
            return Spread({state: 1}, 1)
        if state.spread is None:
            try:
                state.spread = self._rolled(state)
            except (RulesError, TypeError) as error:
                raise placed(error, state.roll.step["at"]) from error
        return state.spread

    def _rolled(self, state: Pause) -> Spread:
        roll, dice, kept = state.roll, state.dice, state.kept
        frame, step = self.frame, roll.step
        results = _summed(frame, dice) if step["several"] else counted_results(frame, dice, step["detail"])
        spend(frame, limits.RESULT_WORK * len(results))
        # What follows a result seldom depends on the dice that gave it, so other pools have met it already.
        known = self._next.setdefault((roll, kept, dice if step["reads_dice"] else None), {})
        ended: dict[Outcome, int] = {}
        paused: dict[Pause, int] = defaultdict(int)
        for result, ways in results:
            if (reached := known.get(result)) is None:
                for at, slot in enumerate(roll.kept):
                    frame[slot] = kept[at]
                frame[roll.slot : roll.slot + 5] = *result, dice
                spend(frame, len(kept))
                reached = known[result] = self._advance(roll.following)
            if isinstance(reached, Outcome):
                ended[reached] = ended.get(reached, 0) + ways
            else:
                paused[reached] += ways
        spreads = [(self._spread(later), ways) for later, ways in paused.items()]
        # Later rolls differ in their numbers of throws, so all are brought to a common one.
        common = lcm(*[spread.throws for spread, _ in spreads])
        total = {outcome: ways * common for outcome, ways in ended.items()} if spreads else ended
        for spread, ways in spreads:
            # Far into an attack, the ways are long numbers.
            spend(frame, len(spread.ways) * (1 + common.bit_length() // _BITS_A_STEP))
            weight = ways * (common // spread.throws)
            for outcome, later_ways in spread.ways.items():
                total[outcome] = total.get(outcome, 0) + weight * later_ways
        throws = 1
        for one in dice if step["several"] else (dice,):
            throws *= one.throws
        return Spread(total, throws * common)


def _summed(frame: Frame, several: Sequence[Any]) -> tuple[tuple[Result, int], ...]:
    each = [counted_results(frame, dice) for dice in several]
    spend(frame, sum(map(len, each)) ** 2)
    return sum_results(each)


def _as_key(frame: Frame, read: Value) -> tuple[Any, ...]:
    """Values to keep and to compare, once paid for."""
    values: tuple[Any, ...] = read(frame)
    frame[WORK_SLOT] += limits.OBJECT_WORK + len(values)
    if not COMPOUND.isdisjoint(map(type, values)):
        weigh(frame, values)
    return values
