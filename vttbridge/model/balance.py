"""How a campaign's weapons compare, all in the hands of one ordinary fighter against their double."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from vttbridge.model.attack import Situation
from vttbridge.model.game import Game
from vttbridge.model.models import GMS_OWN, Gear, Tables

_NOT_FIGURES = {"id", "name", "notes", "source", "marked", "extra", *GMS_OWN}


class Effect(NamedTuple):
    """Of one attack. Weapons are ranked by the first, then by the second."""

    puts_out: Fraction
    mean_harm: Fraction


@dataclass(frozen=True)
class Rank:
    weapon: Gear
    effect: Effect
    beats_stock: bool


@dataclass(frozen=True)
class Ranking:
    armour: Gear | None
    ranks: Sequence[Rank]


def rankings(game: Game, tables: Tables) -> list[Ranking]:
    return [Ranking(armour, _ranks(game, tables, armour)) for armour in (None, *tables.armour)]


def _ranks(game: Game, tables: Tables, armour: Gear | None) -> list[Rank]:
    target = game.ordinary(tables, None, armour)
    # Many weapons differ only in name.
    by_figures: dict[str, Effect] = {}

    def effect(weapon: Gear) -> Effect:
        figures = weapon.model_dump_json(exclude=_NOT_FIGURES)
        if figures not in by_figures:
            fighter = game.ordinary(tables, weapon, None)
            attack = game.attack(Situation(tables, fighter, target, fighter.weapons[0], game.request()))
            by_figures[figures] = Effect(attack.puts_out(), attack.mean_harm())
        return by_figures[figures]

    effects = [(weapon, effect(weapon)) for weapon in tables.weapons]
    stock = [found for weapon, found in effects if weapon.source == "stock"]
    best, most_harm = max(stock, default=None), max((found.mean_harm for found in stock), default=0)
    ranks = [
        Rank(weapon, found, best is not None and (found > best or found.mean_harm > most_harm))
        for weapon, found in effects
    ]
    return sorted(ranks, key=lambda rank: rank.effect, reverse=True)
