"""One action, such as an attack: the dice that it needs, the steps to its result, and its odds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from vttbridge.rules import limits
from vttbridge.rules.changes import Change, Status, applied, gathered
from vttbridge.rules.engine import Engine
from vttbridge.rules.errors import RulesError, placed
from vttbridge.rules.odds import Outcome, Spread, outcome_of
from vttbridge.rules.program import WORK_SLOT
from vttbridge.rules.sampling import FIGHTS, margin_of
from vttbridge.rules.values import Record, Thing
from vttbridge.rules.walk import Faces, Roll

MISS = "miss"


class Line(NamedTuple):
    """Of the explanation, worded by `steps.<id>` in the game's words."""

    id: str
    values: Mapping[str, Any]


class Resolution(NamedTuple):
    outcome: str
    steps: Sequence[Line]
    # What the blow does to each target, in the game's own terms. Empty where nothing changes.
    harms: Sequence[Mapping[str, Any]]
    # What else it does, to anyone.
    changes: Sequence[Change] = ()
    statuses: Sequence[Status] = ()
    # That of each target. `outcome` is the first.
    outcomes: Sequence[str] = ()


class Attack:
    """Making one raises `Refusal` where the rules forbid it."""

    def __init__(
        self,
        engine: Engine,
        actor: Thing,
        targets: Sequence[Thing],
        item: Thing | None,
        option: Thing,
        block: str = "attack",
    ) -> None:
        self._engine, self._block, self._targets = engine, block, tuple(targets) or (actor,)
        self._parties, self._inputs = (actor, *self._targets), engine.inputs(block, actor, self._targets, item, option)
        self._first_rolls = list(engine.walk(block, {}, **self._inputs).wanted.values())
        # Once odds have been sampled: the half-width of their widest 95% interval.
        self.margin: float = 0
        self._chances: dict[int, dict[Outcome, Fraction]] = {}

    def rolls(self, faces: Faces | None = None) -> list[Roll]:
        """The dice that may be needed beyond these faces. Where a roll depends on another, ask again until none is."""
        if not faces:
            return self._first_rolls
        return list(self._engine.walk(self._block, faces, **self._inputs).wanted.values())

    def resolve(self, faces: Faces) -> Resolution:
        walk = self._engine.walk(self._block, faces, **self._inputs)
        if walk.wanted:
            raise ValueError(f"Dice are missing for {', '.join(walk.wanted)}")
        steps: list[Line] = []
        outcomes: list[Outcome] = []
        asked: list[tuple[Any, ...]] = []
        for said in walk.said:
            if said.verb == "say":
                steps.append(Line(said.id, {name: _plain(value) for name, value in said.named.items()}))
            elif said.verb == "outcome":
                try:
                    outcome = outcome_of(said.values[0], said.values[1], tuple(said.named.items()), tuple(asked))
                except (RulesError, TypeError) as error:
                    raise placed(error, said.at) from error
                for target in range(len(self._targets)) if said.target is None else [said.target]:
                    outcomes.append(outcome)
                    steps += self._fall(self._targets[target], self.after(outcome, target)[1])
            elif said.verb != "offer":
                asked.append((said.verb, said.id, *said.values))
        changes, statuses = gathered(self._parties, asked)
        if self._who(0):
            steps += self._fall(self._parties[0], applied(self._parties[0], 0, changes, statuses))
        ids = [outcome.id for outcome in outcomes]
        return Resolution(ids[0], steps, [dict(outcome.harm) for outcome in outcomes], changes, statuses, ids)

    def _who(self, target: int) -> int:
        return 0 if self._targets[target] is self._parties[0] else target + 1

    def after(self, outcome: Outcome, target: int = 0) -> tuple[Thing, Thing]:
        """The actor, and the target. The harm comes after the other changes."""
        changes = gathered(self._parties, outcome.changes)
        victim = self._engine.harmed(applied(self._targets[target], self._who(target), *changes), Record(outcome.harm))
        return applied(self._parties[0], 0, *changes) if self._who(target) else victim, victim

    def _fall(self, before: Thing, after: Thing) -> list[Line]:
        condition = "able" if after is before else self._engine.condition(after)
        return [] if condition == "able" else [Line(condition, {"name": before["name"]})]

    def outcomes(self, target: int = 0) -> dict[Outcome, Fraction]:
        """For the defender, or from 1 for another target. A miss comes first, then the lightest."""
        if target not in self._chances:
            chances = self._spread(target).chances()
            order = sorted(chances, key=lambda outcome: (outcome.id != MISS, bool(outcome.harm), outcome.size))
            self._chances[target] = {outcome: chances[outcome] for outcome in order}
        return self._chances[target]

    def _spread(self, target: int) -> Spread:
        """Exact where that is quick, and otherwise from a sample."""
        try:
            return self._engine.odds(self._block, self._inputs, target).spread(limits.QUICK_WORK)
        except RulesError as error:
            if error.id != "too-many-states":
                raise
            odds, chance, work = self._engine.odds(self._block, self._inputs, target), Random(1), 0
            ways = Counter[Outcome]()
            for count in range(FIGHTS):
                ways[odds.sample(chance)] += 1
                work += odds.frame[WORK_SLOT] + limits.THROW_WORK
                if work > (limits.QUICK_WORK if count >= limits.FEWEST_SAMPLES else limits.MOST_WORK):
                    break
            if ways.total() <= limits.FEWEST_SAMPLES:
                raise
        self.margin = max(self.margin, margin_of([0.5], ways.total()))
        return Spread(dict(ways), ways.total())

    def odds(self, target: int = 0) -> dict[str, Fraction]:
        chances: dict[str, Fraction] = defaultdict(Fraction)
        for outcome, chance in self.outcomes(target).items():
            chances[outcome.id] += chance
        return dict(chances)

    def puts_out(self, target: int = 0) -> Fraction:
        victim, chances = self._targets[target], self.outcomes(target).items()
        with self._engine.sharing(limits.MOST_WORK):
            falls = [
                chance
                for one, chance in chances
                if self._engine.is_stopped(victim, Record(one.harm))
                or not self._engine.is_able(self.after(one, target)[1])
            ]
        return sum(falls, Fraction())

    def health(self, target: int = 0) -> dict[int, Fraction]:
        """The target's, afterwards. It is never under 0."""
        return self._spread_of(lambda _, victim: max(0, self._engine.value("character.health", victim)), target)

    def actor_numbers(self) -> dict[str, dict[int, Fraction]]:
        """By field, each number of the actor's that may change."""
        before, afterwards = self._parties[0], [self.after(one)[0] for one in self.outcomes()]
        keys = [
            key for key, value in before.items() if type(value) is int and any(one[key] != value for one in afterwards)
        ]
        return {key: self._spread_of(lambda actor, _: actor[key], 0) for key in keys}  # noqa: B023

    def _spread_of(self, number: Callable[[Thing, Thing], int], target: int) -> dict[int, Fraction]:
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for outcome, chance in self.outcomes(target).items():
            chances[number(*self.after(outcome, target))] += chance
        return dict(sorted(chances.items()))

    def mean_harm(self) -> Fraction:
        """On a scale with no top, so that it tells apart weapons that always kill."""
        return sum((max(0, outcome.size) * chance for outcome, chance in self.outcomes().items()), Fraction())


def _plain(value: Any) -> Any:
    """A chance is exact inside the rules, and said as a decimal."""
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    return float(value) if isinstance(value, Fraction) else value
