"""The cast's answers, for arrays of fights."""

from functools import cache

import numpy as np

from vttbridge.rules import limits
from vttbridge.rules.encounter.arrays import HALF, Column, Each, Numbers, Table, Urns
from vttbridge.rules.encounter.cast import ACTOR, BOTH, OTHER, USUAL, Blow, Cast, Numbered, State
from vttbridge.rules.encounter.throws import Throws
from vttbridge.rules.encounter.turns import HELP, TURN
from vttbridge.rules.errors import Refusal
from vttbridge.rules.fighter import initiative_chances

# Three numbers travel as one key.
_THIRD = 2**21


class Tables:
    def __init__(self, cast: Cast) -> None:
        self.cast, self.initiatives, self.throws = cast, Urns(), Throws(cast.engine)
        self._initiative_urn = cache(lambda dice: self.initiatives.number(initiative_chances(cast.engine, dice)))
        self.able, self.dead = Each(cast.states, cast.is_able), Each(cast.states, cast.is_dead)
        self.health = Each(cast.states, lambda state: max(0, cast.value("character.health", state)))
        self.initiative, self.deck = Each(cast.states, self._initiative), Each(cast.states, self._deck)
        self.ticked, self.at_peace = Table(cast.ticked), Table(cast.at_peace)
        self._afters = Table(lambda key: cast.after(*divmod(key, HALF)))
        self._questions = Numbered[tuple[str, str]]()
        self._views = Table(self._view)
        acts = cast.acts.items
        self._as_actor = Each(
            acts, lambda act: self._questions.number((act.action, BOTH if act.on == "self" else ACTOR))
        )
        self._as_target = Each(
            acts, lambda act: self._questions.number((act.action, BOTH if act.on == "self" else OTHER))
        )
        self.on_self, self.on_enemy = (
            Each(acts, lambda act: act.on == "self"),
            Each(acts, lambda act: act.on == "enemy"),
        )
        self.is_area = Each(acts, lambda act: act.is_area)
        self._blows: list[Blow] = []
        self._blow_numbers, self.start, self.stance_after = Table(self._blow), Column(np.int64), Column(np.int64)
        self._has_changes = Each(self.throws.outcomes.items, lambda outcome: bool(outcome.changes))
        self._effects = Table(self._effect)
        # A plan is the acts of a turn. The first is empty.
        self._plans = Numbered[tuple[int, ...]](())
        self.length = Each(self._plans.items, len)
        self._act_of = Table(lambda key: self._plans.items[key // HALF][key % HALF])
        self._turns = Table(lambda key: self._plans.number(cast.turn(*_thirds(key))))
        self._helps = Table(lambda key: self._plans.number(cast.help(*divmod(key, HALF))))

    def _rolls(self, state: State) -> bool:
        """Where turns do more than wound, one who is down has a place in the order too."""
        return self.cast.is_able(state) or (self.cast.rules.is_whole and not self.cast.is_dead(state))

    def _initiative(self, state: State) -> int:
        return self._initiative_urn(self.cast.value("character.initiative_roll", state)) if self._rolls(state) else -1

    def _deck(self, state: State) -> int:
        dice = self.cast.value("character.initiative_roll", state) if self._rolls(state) else None
        return dice.sides if dice and dice.form == "card" else 0

    def _view(self, key: int) -> int:
        question, stance, state = *divmod(key // HALF, limits.MOST_STANCES), key % HALF
        if (view := self.cast.view(*self._questions.items[question], state, stance)) >= _THIRD:
            raise Refusal("encounter-too-costly")
        return view

    def _viewed(self, questions: Numbers | int, states: Numbers, stances: Numbers | int) -> Numbers:
        return self._views((questions * limits.MOST_STANCES + stances) * HALF + states)

    def _blow(self, key: int) -> int:
        blow = self.cast.blow(*_thirds(key))
        try:
            start = self.throws.start_of(blow)
        except Refusal:
            if not self.cast.rules.is_whole:
                raise
            # With no shot left, say: the action is lost.
            start = self.throws.start_of(blow._replace(odds=None))
        self._blows.append(blow)
        self.start.extend([start])
        self.stance_after.extend([blow.stance_after])
        return len(self._blows) - 1

    def blows(self, acts: Numbers, actors: tuple[Numbers, Numbers], targets: tuple[Numbers, Numbers]) -> Numbers:
        """Each fighter is a state and a stance."""
        one, other = self._viewed(self._as_actor[acts], *actors), self._viewed(self._as_target[acts], *targets)
        return self._blow_numbers((acts * _THIRD + one) * _THIRD + other)

    def _effect(self, key: int) -> int:
        blow, outcome = divmod(key, HALF)
        own, theirs = self.cast.effects_of(self._blows[blow - 1] if blow else None, self.throws.outcomes.items[outcome])
        return own * HALF + theirs

    def effects(self, blows: Numbers, outcomes: Numbers) -> tuple[Numbers, Numbers]:
        """On the actors, and on the targets."""
        both = self._effects((blows + 1) * self._has_changes[outcomes] * HALF + outcomes)
        return both >> 31, both & (HALF - 1)

    def after(self, states: Numbers, effects: Numbers) -> Numbers:
        return self._afters(states * HALF + effects)

    def turns(self, actors: tuple[Numbers, Numbers], enemies: tuple[Numbers, Numbers], caught: Numbers) -> Numbers:
        one, other = (
            self._viewed(self._questions.number((TURN, role)), *who)
            for role, who in ((ACTOR, actors), (OTHER, enemies))
        )
        return self._turns((one * _THIRD + other) * _THIRD + caught)

    def helpers(self, actors: Numbers, allies: Numbers) -> tuple[Numbers, Numbers]:
        """The actors' views, and which of them would help one of these states."""
        views = self._viewed(self._questions.number((HELP, ACTOR)), actors, USUAL)
        others = np.unique(self._viewed(self._questions.number((HELP, OTHER)), allies, USUAL)).tolist()
        willing = np.zeros(views.max() + 1, bool)
        for view in np.flatnonzero(np.bincount(views)).tolist():
            willing[view] = any(self.cast.help(view, other) for other in others)
        return views, np.flatnonzero(willing[views])

    def helps(self, views: Numbers, allies: Numbers) -> Numbers:
        return self._helps(views * HALF + self._viewed(self._questions.number((HELP, OTHER)), allies, USUAL))

    def act_of(self, plans: Numbers, position: int) -> Numbers:
        return self._act_of(plans * HALF + position)


def _thirds(key: int) -> tuple[int, int, int]:
    return key // _THIRD**2, key // _THIRD % _THIRD, key % _THIRD
