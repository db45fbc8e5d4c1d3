"""Numbers all that a group fight meets, and asks the rules of each thing once. Copies of a character share the answers."""

from collections.abc import Hashable
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from vttbridge.rules import limits
from vttbridge.rules.changes import gathered
from vttbridge.rules.encounter import turns
from vttbridge.rules.encounter.reads import Reads, fields_of, reads_of
from vttbridge.rules.encounter.turns import Act, Body, Effect, Harm, Rules
from vttbridge.rules.errors import Refusal, RulesError
from vttbridge.rules.odds import Odds, Outcome
from vttbridge.rules.tactics import declaration
from vttbridge.rules.values import Record, Thing

T = TypeVar("T", bound=Hashable)
# The stance of a fighter who has declared nothing, and the effect that changes nothing.
USUAL = NOTHING = 0
ACTOR, OTHER, BOTH = "actor", "other", "both"
_STATE_WORK = 60


class Numbered(Generic[T]):
    def __init__(self, *first: T) -> None:
        self.items: list[T] = list(first)
        self._numbers: dict[T, int] = {item: number for number, item in enumerate(first)}

    def number(self, item: T) -> int:
        if (number := self._numbers.get(item)) is None:
            number = self._numbers[item] = len(self.items)
            self.items.append(item)
        return number


class Start(NamedTuple):
    thing: Thing
    tactic: str


class State(NamedTuple):
    who: int
    # Numbers all of it but its wounds.
    stock: int
    body: Body


class View(NamedTuple):
    """A state that stands for all those which one question cannot tell from it, in a stance: the number of a `round`."""

    state: int
    stance: int
    # The same, of all but the wounds.
    frame: int


class Blow(NamedTuple):
    """One act between two views. `odds` is None where the rules refuse it."""

    odds: Odds | None
    inputs: dict[str, object]
    parties: tuple[Thing, Thing]
    stance_after: int


class _Sight(NamedTuple):
    """What a question reads of a character: of their wounds, and of the rest."""

    wounds: tuple[str, ...]
    scores: tuple[str, ...]
    others: tuple[str, ...]


class Cast:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.engine = rules, rules.engine
        self.starts: list[Start] = []
        self.states: list[State] = []
        self.views: list[View] = []
        # Whether anyone has had a status that ends by itself.
        self.has_lasting = False
        self.acts, self.effects = Numbered[Act](), Numbered(Effect())
        self._stances = Numbered(rules.usual.round)
        self._stocks: dict[Hashable, tuple[int, Body]] = {}
        self._numbers: dict[Hashable, int] = {}
        self._view_numbers: dict[Hashable, int] = {}
        self._frames: dict[Hashable, int] = {}
        self._values: dict[Hashable, Any] = {}
        self._changing = {*rules.wound_fields, *rules.supplies, "status"}
        self._fields, self._sight, self._in_frame = (
            cache(self._new_fields),
            cache(self._new_sight),
            cache(self._new_in_frame),
        )
        self.declared, self.help, self._odds = cache(self._declared), cache(self._help), cache(self._new_odds)
        self._brings = cache(rules.statuses_of)
        harming = reads_of(self.engine.program, ["on harm"])[ACTOR]
        read = harming.fields.union(*map(self._fields, (*harming.scores, "character.stopped_by")))
        self._harm_reads = tuple(read & self._changing)

    def add(self, character: Thing, tactic: str) -> int:
        """The state that they start in. The character must hold a weapon."""
        self.starts.append(Start(character, tactic))
        return self._state(len(self.starts) - 1, Body(character))

    def _state(self, who: int, body: Body) -> int:
        thing = body.thing
        statuses = sorted(id_ for id_, is_on in (thing.get("status") or {}).items() if is_on)
        key = who, *(_plain(thing[key]) for key in self.rules.supplies), tuple(statuses), body.lasts
        self.has_lasting |= bool(body.lasts)
        stock, first = self._stocks.setdefault(key, (len(self._stocks), body))
        return self._wounded(
            State(who, stock, first), {key: thing[key] for key in self.rules.wound_fields}, body.is_stopped
        )

    def _wounded(self, state: State, wounds: dict[str, Any], is_stopped: bool) -> int:
        thing = state.body.thing
        key = state.stock, is_stopped, *[wounds.get(key, thing[key]) for key in self.rules.wound_fields]
        if (number := self._numbers.get(key)) is None:
            self.engine.count(_STATE_WORK)
            new = State(state.who, state.stock, Body(Thing(thing, **wounds), state.body.lasts, is_stopped))
            same = state.stock, is_stopped, None, self.value("character.wound_state", new)
            number = self._numbers[key] = self._numbers.setdefault(same, len(self.states))
            self.states += [new] * (number == len(self.states))
        return number

    def _new_fields(self, formula: str) -> tuple[str, ...]:
        return tuple(fields_of(self.engine.program, formula) & self._changing)

    def value(self, formula: str, state: State) -> Any:
        thing = state.body.thing
        key = formula, state.who, *map(thing.get, self._fields(formula))
        if key not in self._values:
            self._values[key] = self.engine.value(formula, thing)
        return self._values[key]

    def _guarded(self, formula: str, state: State) -> Any:
        """The rules may ask for it only where it has a value."""
        try:
            return self.value(formula, state)
        except RulesError as error:
            if error.id == "too-much-work":
                raise
            return error.id

    def is_dead(self, state: State) -> bool:
        return bool(self.value("character.dead", state))

    def is_able(self, state: State) -> bool:
        return not (state.body.is_stopped or self.is_dead(state)) and bool(self.value("character.able", state))

    def after(self, number: int, effect_number: int) -> int:
        """One who has fallen may still take a blow of the same moment."""
        state, effect = self.states[number], self.effects.items[effect_number]
        if effect.changes or effect.statuses or self._brings(effect.harm):
            state = self.states[number := self._state(state.who, self.rules.changed(state.body, effect))]
        if not effect.harm:
            return number
        wounds, is_stopped = self._wounding(state, effect.harm)
        # Where nobody heals, a wound that gives health back does not bring anyone back.
        stays_down = not self.rules.is_whole and not self.is_able(state)
        return self._wounded(state, wounds, state.body.is_stopped or is_stopped or stays_down)

    def _wounding(self, state: State, harm: Harm) -> Any:
        key = (
            harm,
            state.who,
            *map(state.body.thing.get, self._harm_reads),
            *map(state.body.thing.get, self.rules.wound_fields),
        )
        if (found := self._values.get(key)) is None:
            found = self._values[key] = self.rules.wounding(state.body.thing, harm)
        return found

    def ticked(self, number: int) -> int:
        state = self.states[number]
        return self._state(state.who, turns.ticked(state.body)) if state.body.lasts else number

    def at_peace(self, number: int) -> int:
        state = self.states[number]
        return self._state(state.who, turns.at_peace(state.body))

    def _stance(self, round_: Record) -> int:
        if (stance := self._stances.number(round_)) >= limits.MOST_STANCES:
            raise Refusal("encounter-too-costly")
        return stance

    def _declared(self, who: int, enemy: int) -> int:
        return self._stance(
            declaration(self.engine, self.rules.usual, self.starts[who].thing, self.starts[enemy].thing)
        )

    def _new_sight(self, block: str, role: str) -> _Sight:
        program, roles = self.engine.program, (ACTOR, OTHER) if role == BOTH else (role,)

        def read(blocks: list[str]) -> Reads:
            found = reads_of(program, blocks, {"on defending/self": OTHER})
            return Reads(*(frozenset[str]().union(*(found[one][part] for one in roles)) for part in (0, 1)))

        own = read([block] if block in program["blocks"] else ["duel"])
        around = read(["duel", "options in a round", "on defending"])
        kind = self.rules.actions.get(block, (None,))[0] if role != OTHER else None
        fields = own.fields.union(around.fields, *map(self._fields, own.scores | around.scores), filter(None, [kind]))
        wounds = set(self.rules.wound_fields)
        scores = (name for name in own.scores if not wounds.isdisjoint(self._fields(name)))
        return _Sight(tuple(own.fields & wounds), tuple(scores), tuple(fields & self._changing - wounds))

    def view(self, block: str, role: str, number: int, stance: int) -> int:
        state, sight = self.states[number], self._sight(block, role)
        thing = state.body.thing
        frame = self._frames.setdefault((block, role, state.who, *map(thing.get, sight.others)), number)
        key = (
            block,
            role,
            frame,
            stance,
            *map(thing.get, sight.wounds),
            *[self._guarded(one, state) for one in sight.scores],
        )
        if (view := self._view_numbers.get(key)) is None:
            view = self._view_numbers[key] = len(self.views)
            self.views.append(View(number, stance, frame))
        return view

    def _new_in_frame(self, frame: int, stance: int) -> Thing:
        """With the wounds that they started with, from which the options of a blow are chosen."""
        state = self.states[frame]
        start = self.starts[state.who].thing
        return Thing(
            state.body.thing, **{key: start[key] for key in self.rules.wound_fields}, round=self._stances.items[stance]
        )

    def _seen(self, number: int) -> Thing:
        view = self.views[number]
        thing = self.states[view.state].body.thing
        return Thing(self._in_frame(view.frame, view.stance), **{key: thing[key] for key in self.rules.wound_fields})

    def _tactic(self, view: int) -> str:
        return self.starts[self.states[self.views[view].state].who].tactic

    def turn(self, actor: int, enemy: int, caught: int) -> tuple[int, ...]:
        """These take views, and give the numbers of acts."""
        return tuple(
            map(self.acts.number, self.rules.turn(self._seen(actor), self._seen(enemy), self._tactic(actor), caught))
        )

    def _help(self, actor: int, ally: int) -> tuple[int, ...]:
        return tuple(map(self.acts.number, self.rules.help(self._seen(actor), self._seen(ally), self._tactic(actor))))

    def _new_odds(self, act: Act, actor: tuple[int, int], target: tuple[int, int]) -> tuple[Odds, Thing, int]:
        """One set of odds serves for all their wounds."""
        one, other = self._in_frame(*actor), self._in_frame(*target)
        option = self.rules.option_of(act, one, other)
        odds = self.engine.odds(
            act.action, self.engine.inputs(act.action, one, (other,), self.rules.item_of(act, one), option)
        )
        return odds, option, self._stance(self.rules.round_after(act, one, other, option))

    def blow(self, act_number: int, actor: int, target: int) -> Blow:
        act, views = self.acts.items[act_number], (self.views[actor], self.views[target])
        one = self._seen(actor)
        other, item = one if act.on == "self" else self._seen(target), self.rules.item_of(act, one)
        if not item and self.rules.actions.get(act.action, (None,))[0]:
            return Blow(None, {}, (one, other), views[1].stance)
        odds, option, stance = self._odds(act, *((view.frame, view.stance) for view in views))
        return Blow(odds, self.engine.inputs(act.action, one, (other,), item, option), (one, other), stance)

    def effects_of(self, blow: Blow | None, outcome: Outcome) -> tuple[int, int]:
        """On the actor, and on the target. An outcome that has no changes needs no blow."""
        changes, statuses = gathered(blow.parties, outcome.changes) if blow else ([], [])
        own, theirs = turns.effects_of(changes, statuses, 0, ()), turns.effects_of(changes, statuses, 1, outcome.harm)
        return self.effects.number(own), self.effects.number(theirs)


def _plain(value: Any) -> Any:
    """A character's items, by their own figures."""
    is_items = type(value) is tuple and value and isinstance(value[0], Thing)
    return tuple(tuple(item.values()) for item in value) if is_items else value
