"""What the tests of the games take from the code, beyond a campaign's `game` and `tables`."""

from vttbridge.model.attack import Situation
from vttbridge.model.balance import rankings
from vttbridge.model.specs import specs_of
from vttbridge.rules.dice import Dice
from vttbridge.rules.errors import Refusal

__all__ = ["Dice", "Refusal", "Situation", "duel", "flaws_of", "puts_out", "rankings", "specs_of"]


def flaws_of(model):
    """What loading would find wrong with a game's tables, or with one entry."""
    return list(model.flaws())


def duel(game, tables, one, other):
    return game.duel(tables, one, other)


def puts_out(game, situation, attack, target=0):
    return attack.puts_out(target)
