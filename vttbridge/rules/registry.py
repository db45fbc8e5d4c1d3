"""The games. Adding one here is all that shared code needs."""

from vttbridge.rules import mage, mega
from vttbridge.rules.game import AnyGame

GAMES: dict[str, AnyGame] = {game.id: game for game in (mega.GAME, mage.GAME)}
