"""The exact odds of a whole turn of the standard encounter, on one target."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character
from vttbridge.rules import limits
from vttbridge.rules.attack import MISS, Attack
from vttbridge.rules.errors import Refusal
from vttbridge.rules.tactics import declaration
from vttbridge.rules.values import Thing


class TurnOdds(NamedTuple):
    # The names of the entries that it takes, in order.
    using: list[str]
    # By the sizes of its outcomes, added up.
    outcomes: dict[str, Fraction]
    out: Fraction
    health: dict[int, Fraction]
    actor: dict[str, dict[int, Fraction]]
    margin: float


def turn_odds(campaign: Campaign, actor: Character, target: Character) -> TurnOdds:
    """The turn ends early where the target falls. Raises `Refusal`."""
    game, tables = campaign.game, campaign.tables
    rules, fighters = game.turn_rules(tables), [game.fighter(tables, one) for one in (actor, target)]
    engine, changing = rules.engine, (*rules.wound_fields, *rules.supplies, "status")
    one, other = (
        Thing(own, round=declaration(engine, rules.usual, own, enemy)) for own, enemy in (fighters, fighters[::-1])
    )
    acts, margin = rules.turn(one, other, game.usual_tactic, 1), 0.0
    first: dict[tuple[bool, str], Thing] = {}

    def same(thing: Thing, is_actor: bool) -> Thing:
        return first.setdefault((is_actor, repr([_figures(thing.get(key)) for key in changing])), thing)

    # By the two fighters, whether the target has fallen, and the total so far: None until a blow lands.
    states: dict[tuple[Thing, Thing, bool, int | None], Fraction] = {(one, other, False, None): Fraction(1)}
    with engine.sharing(limits.MOST_ENCOUNTER_WORK, Refusal("encounter-too-costly")), engine.remembering():
        for act in acts:
            later: dict[tuple[Thing, Thing, bool, int | None], Fraction] = defaultdict(Fraction)
            for (own, victim, has_fallen, total), chance in states.items():
                if has_fallen:
                    later[own, victim, has_fallen, total] += chance
                    continue
                targets = [] if act.on == "self" else [victim]
                attack = Attack(
                    engine, own, targets, rules.item_of(act, own), rules.option_of(act, one, other), act.action
                )
                for outcome, share in attack.outcomes().items():
                    after, hurt = attack.after(outcome)
                    hurt = hurt if targets else victim
                    falls = not engine.is_able(hurt) or bool(outcome.harm and rules.wounding(victim, outcome.harm)[1])
                    size = total if outcome.id == MISS else (total or 0) + max(0, outcome.size)
                    later[same(after, True), same(hurt, False), falls, size] += chance * share
                margin = max(margin, attack.margin)
            states = later

    def spread(values: list[int]) -> dict[int, Fraction]:
        found: dict[int, Fraction] = defaultdict(Fraction)
        for value, chance in zip(values, states.values(), strict=True):
            found[value] += chance
        return dict(sorted(found.items()))

    totals = spread([-1 if total is None else total for *_, total in states])
    numbers = [key for key, value in one.items() if type(value) is int and any(own[key] != value for own, *_ in states)]
    items = (rules.item_of(act, one) for act in acts)
    return TurnOdds(
        [campaign.words.of(item["entry"]["names"]) for item in items if item],
        {MISS if total < 0 else str(total): chance for total, chance in totals.items()},
        sum((chance for (*_, falls, _), chance in states.items() if falls), Fraction()),
        spread([max(0, engine.value("character.health", victim)) for _, victim, *_ in states]),
        {key: spread([own[key] for own, *_ in states]) for key in numbers},
        margin,
    )


def _figures(value: object) -> object:
    if isinstance(value, Thing):
        return [part for key, part in value.items() if key != "entry"]
    return list(map(_figures, value)) if isinstance(value, tuple) else value
