"""A fighter's turn in a standard encounter: what the game's tactics choose, and what an action leaves of its target."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from vttbridge.rules.changes import Change, Status, applied
from vttbridge.rules.engine import Engine
from vttbridge.rules.program import MOMENTS, nodes_in, steps_in
from vttbridge.rules.tactics import Usual, settings
from vttbridge.rules.values import Record, Thing
from vttbridge.rules.walk import Said

TURN, HELP = "turn", "turn for an ally"
# What the block `duel` may set besides the options.
_CHOSEN = ("action", "using", "weapon")
_MOST_ACTS = 40

Harm = tuple[tuple[str, Any], ...]


class Act(NamedTuple):
    action: str
    # Of its entry, among the actor's of that kind.
    position: int = 0
    options: tuple[tuple[str, Any], ...] = ()
    # `enemy`, `ally` or `self`.
    on: str = "enemy"
    is_area: bool = False


class Effect(NamedTuple):
    """On one fighter, who is number 0 in these changes."""

    changes: tuple[Change, ...] = ()
    statuses: tuple[Status, ...] = ()
    harm: Harm = ()
    # In their own turn, which a new status then outlasts.
    is_own: bool = False


class Body(NamedTuple):
    thing: Thing
    # Each status that ends by itself, with the turns that it has left.
    lasts: tuple[tuple[str, int], ...] = ()
    # A blow has ended their fight, whatever their health.
    is_stopped: bool = False


@dataclass(frozen=True)
class Rules:
    engine: Engine
    usual: Usual
    # By action: the table of its entry, and its `targets`.
    actions: Mapping[str, tuple[str | None, str]]
    # The field of a round that says how often a fighter acts.
    actions_field: str | None
    wound_fields: tuple[str, ...]
    # A character's other keys that play may change.
    supplies: tuple[str, ...]

    @cached_property
    def is_whole(self) -> bool:
        """Otherwise a turn is one blow with the first weapon, which only wounds its target."""
        program = self.engine.program
        blocks = program["blocks"]
        set_by = {name: {step.get("id") for step in steps_in(block["steps"])} for name, block in blocks.items()}
        return (
            not blocks.keys().isdisjoint((*MOMENTS, TURN, HELP))
            or any(step["do"] == "outcome" and len(step["values"]) > 2 for step in steps_in(blocks["attack"]["odds"]))
            or not set_by.get("duel", set()).isdisjoint(_CHOSEN)
            or (self.actions_field or "") in set_by.get("standard round", ())
            or any(node[0] == "card" for formula in program["formulas"].values() for node in nodes_in(formula["body"]))
        )

    def turn(self, actor: Thing, enemy: Thing, tactic: str, caught: int) -> tuple[Act, ...]:
        """`caught` is how many enemies an area would strike."""
        if TURN in self.engine.program["blocks"]:
            said = self.engine.said(TURN, actor=actor, enemy=enemy, tactic=tactic, caught=caught)
            return self._acts(said, "enemy")
        chosen = settings(self.engine, "duel", attacker=actor, defender=enemy) if self.is_whole else {}
        action, *wanted = map(chosen.get, _CHOSEN)
        kind, targets = self.actions[action := action or "attack"]
        position = next((at for at, one in enumerate(actor[kind] if kind else ()) if one["entry"]["id"] in wanted), 0)
        times = actor["round"].get(self.actions_field or "", 1) if self.is_whole else 1
        act = Act(action, position, on="self" if targets in ("none", "ally") else "enemy")
        return (act,) * min(times, _MOST_ACTS) if not kind or actor[kind] else ()

    def help(self, actor: Thing, ally: Thing, tactic: str) -> tuple[Act, ...]:
        return self._acts(self.engine.said(HELP, actor=actor, ally=ally, tactic=tactic), "ally")

    def _acts(self, said: list[Said], other: str) -> tuple[Act, ...]:
        acts = []
        for line in said[:_MOST_ACTS]:
            options, targets = dict(line.named), self.actions[line.id][1]
            place, wants_area = options.pop("using", (0, 0)), options.pop("area", False)
            on = "self" if targets == "none" or (targets == "ally" and other == "enemy") else other
            takes_several = any(
                step["do"] == "targets" for step in steps_in(self.engine.program["blocks"][line.id]["steps"])
            )
            if place:
                acts.append(
                    Act(
                        line.id,
                        place[1],
                        tuple(options.items()),
                        on,
                        bool(wants_area and takes_several and on == "enemy"),
                    )
                )
        return tuple(acts)

    def item_of(self, act: Act, actor: Thing) -> Thing | None:
        kind = self.actions[act.action][0] if act.action in self.actions else None
        return actor[kind][act.position] if kind and act.position < len(actor[kind]) else None

    def option_of(self, act: Act, actor: Thing, target: Thing) -> Thing:
        if act.action != "attack" and (act.action in MOMENTS or TURN in self.engine.program["blocks"]):
            return Thing(self.usual.options, **dict(act.options))
        fighters, weapon = {"attacker": actor, "defender": target}, self.item_of(act, actor)
        declared = (
            settings(self.engine, "options in a round", **fighters, weapon=weapon) if act.action == "attack" else {}
        )
        chosen = {key: one for key, one in settings(self.engine, "duel", **fighters).items() if key not in _CHOSEN}
        return Thing(self.usual.options, **(declared | chosen | dict(act.options)))

    def round_after(self, act: Act, actor: Thing, target: Thing, option: Thing) -> Record:
        """The target's, with what the blow uses up."""
        given = {"self": target, "weapon": self.item_of(act, actor), "option": option}
        return Record(
            target["round"] | (settings(self.engine, "on defending", **given) if act.action == "attack" else {})
        )

    def wounding(self, thing: Thing, harm: Harm) -> tuple[dict[str, Any], bool]:
        """The fields that a harm changes, and whether it ends the fight for them."""
        return self.engine.changes("on harm", thing, harm=Record(harm)), self.engine.is_stopped(thing, Record(harm))

    def statuses_of(self, harm: Harm) -> tuple[Status, ...]:
        said = self.engine.said("statuses of harm", harm=Record(harm)) if harm and self.is_whole else []
        return tuple(Status(0, line.values[0], True, line.named.get("rounds"), None) for line in said)

    def changed(self, body: Body, effect: Effect) -> Body:
        """Before the effect's harm."""
        statuses, lasts = (*effect.statuses, *self.statuses_of(effect.harm)), dict(body.lasts)
        for status in statuses:
            lasts.pop(status.id, None)
            if status.is_given and status.rounds is not None:
                lasts[status.id] = status.rounds + effect.is_own
        thing = applied(body.thing, 0, [_rebased(change, body.thing) for change in effect.changes], statuses)
        return Body(thing, tuple(sorted(lasts.items())), body.is_stopped)


def effects_of(changes: list[Change], statuses: list[Status], who: int, harm: Harm) -> Effect:
    own = tuple(change._replace(who=0) for change in changes if change.who == who)
    given = tuple(status._replace(who=0) for status in statuses if status.who == who)
    return Effect(own, given, harm, is_own=who == 0 and bool(given))


def ticked(body: Body) -> Body:
    """At the end of their turn."""
    return _without(body, lambda turns: turns <= 1)._replace(
        lasts=tuple((id_, turns - 1) for id_, turns in body.lasts if turns > 1)
    )


def at_peace(body: Body) -> Body:
    """Between two fights."""
    return Body(_without(body, lambda _: True).thing)


def _without(body: Body, has_ended: Callable[[int], bool]) -> Body:
    ended = [Status(0, id_, False, None, None) for id_, turns in body.lasts if has_ended(turns)]
    return body._replace(thing=applied(body.thing, 0, (), ended))


def _rebased(change: Change, thing: Thing) -> Change:
    """Another action of the same moment may have changed that number already."""
    now = (thing[change.kind][change.position] if change.kind else thing)[change.field]
    if type(now) is not int or now == change.before:
        return change
    return change._replace(after=max(min(0, change.after), now + change.after - change.before))
