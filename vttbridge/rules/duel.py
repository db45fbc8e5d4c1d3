"""The standard duel, solved as a chain of states. Wounds never heal in it, so a state can only lead back to itself."""

from collections import defaultdict
from typing import NamedTuple

from vttbridge.rules import limits
from vttbridge.rules.dice import Dice
from vttbridge.rules.engine import Engine
from vttbridge.rules.errors import RulesError
from vttbridge.rules.fighter import OUT, Fighter, Matchup, Unsolved
from vttbridge.rules.tactics import Usual, declaration
from vttbridge.rules.values import Thing

# Between two states, in the engine's steps of work.
_MOVE_WORK = 5

_Pair = tuple[int, int]
# The chances of acting first, together and last.
_Order = tuple[float, float, float]


class Duel(NamedTuple):
    """Who is left standing, and the mean length of the duels that do not end in a stalemate."""

    first: float
    second: float
    both: float
    stalemate: float
    rounds: float | None
    # Where it was sampled: the half-width of the widest 95% interval.
    margin: float = 0


class _Ending(NamedTuple):
    first: float = 0
    second: float = 0
    both: float = 0
    stalemate: float = 0
    # The rounds still to come, weighted by the chance that the duel ends.
    rounds: float = 0


class _Chain:
    def __init__(self, engine: Engine, one: Thing, other: Thing, usual: Usual) -> None:
        self.first, self.second = (
            Fighter(engine, Thing(fighter, round=declaration(engine, usual, fighter, enemy)))
            for fighter, enemy in ((one, other), (other, one))
        )
        self._first_strikes = Matchup(self.first, self.second, usual).strike
        self._second_strikes = Matchup(self.second, self.first, usual).strike
        self._count = engine.count
        self._solved: dict[_Pair, _Ending] = {}
        self._orders: dict[tuple[Dice, ...], _Order] = {}

    def ending(self, start: _Pair) -> _Ending:
        """Depth first, with a stack of its own, since a sturdy fighter takes more blows than Python's allows."""
        solved, waiting = self._solved, [start]
        # The pairs on the way to the present one, with their moves.
        opened: dict[_Pair, dict[_Pair, float]] = {}
        while waiting:
            pair = waiting.pop()
            if pair in solved:
                continue
            if OUT in pair:
                solved[pair] = _over(*pair)
            elif pair in opened:
                solved[pair] = self._fought(opened.pop(pair))
            else:
                moves = {later: chance for later, chance in self._round(*pair).items() if chance and later != pair}
                if not opened.keys().isdisjoint(moves):
                    raise Unsolved
                opened[pair] = moves
                waiting += [pair, *(later for later in reversed(moves) if later not in solved)]
        return solved[start]

    def _fought(self, moves: dict[_Pair, float]) -> _Ending:
        # `leaving` is summed rather than taken from 1, which would lose a tiny chance of harm.
        leaving = first = second = both = stalemate = rounds = 0.0
        for pair, chance in moves.items():
            later = self._solved[pair]
            leaving += chance
            first += chance * later.first
            second += chance * later.second
            both += chance * later.both
            stalemate += chance * later.stalemate
            rounds += chance * later.rounds
        if not leaving:
            return _Ending(stalemate=1)
        ends = (first + second + both) / leaving
        return _Ending(
            first / leaving, second / leaving, both / leaving, stalemate / leaving, (rounds + ends) / leaving
        )

    def _round(self, a: int, b: int) -> dict[_Pair, float]:
        on_second, on_first = self._first_strikes(a, b), self._second_strikes(b, a)
        self._count(len(on_second) * len(on_first) * _MOVE_WORK)
        ahead, tied, behind = self._order(self.first.states[a].initiative, self.second.states[b].initiative)
        moves: dict[_Pair, float] = defaultdict(float)
        for next_b, blow in on_second.items():
            for next_a, answer in ({a: 1.0} if next_b == OUT else self._second_strikes(next_b, a)).items():
                moves[next_a, next_b] += ahead * blow * answer
            for next_a, other in on_first.items():
                moves[next_a, next_b] += tied * blow * other
        for next_a, blow in on_first.items():
            for next_b, answer in ({b: 1.0} if next_a == OUT else self._first_strikes(next_a, b)).items():
                moves[next_a, next_b] += behind * blow * answer
        self._count(len(moves) * _MOVE_WORK)
        return moves

    def _order(self, *dice: Dice) -> _Order:
        if dice not in self._orders:
            own, theirs = self.first.initiatives[dice[0]], self.second.initiatives[dice[1]]
            self._count(len(own) * len(theirs) // 2)
            self._orders[dice] = _order_of(own, theirs)
        return self._orders[dice]


def _over(a: int, b: int) -> _Ending:
    if a == b:
        return _Ending(both=1)
    return _Ending(second=1) if a == OUT else _Ending(first=1)


def _order_of(own: dict[int, float], theirs: dict[int, float]) -> _Order:
    ahead = tied = behind = 0.0
    for mine, chance in own.items():
        for other, other_chance in theirs.items():
            if mine > other:
                ahead += chance * other_chance
            elif mine == other:
                tied += chance * other_chance
            else:
                behind += chance * other_chance
    return ahead, tied, behind


def duel(engine: Engine, one: Thing, other: Thing, usual: Usual) -> Duel | None:
    """None where it would take long, or where its states lead round in a circle."""
    try:
        with engine.sharing(limits.QUICK_DUEL_WORK, Unsolved()), engine.remembering():
            chain = _Chain(engine, one, other, usual)
            first, second, both, stalemate, rounds = map(float, chain.ending((chain.first.start, chain.second.start)))
    except (Unsolved, RulesError) as error:
        if isinstance(error, RulesError) and error.id != "too-many-states":
            raise
        return None
    ends = first + second + both
    return Duel(first, second, both, stalemate, rounds / ends if ends else None)
