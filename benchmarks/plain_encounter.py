"""Times one fight of four against four, played blow by blow through the code of `attack`, or sampled among 40,000."""

import json
import random
import sys
import time

from vttbridge.analysis.throws import faces_for
from vttbridge.model.attack import Situation
from vttbridge.model.campaign import Campaign
from vttbridge.model.encounters import Arena, Encounter
from vttbridge.model.models import Character
from vttbridge.model.things import thing_of
from vttbridge.problems import Problems
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.rules.dice import result_of

_PLAYED_FIGHTS = 40


def played(campaign: Campaign, fighters: list[Character], dice: random.Random) -> None:
    """Only the cost counts here, so ties and defences that are used up are left out."""
    game, tables, half = campaign.game, campaign.tables, len(fighters) // 2

    def able(places: range) -> list[int]:
        return [place for place in places if game.condition(tables, fighters[place]) == "able"]

    def initiative(place: int) -> int:
        thrown = game.engine(tables).value("character.initiative_roll", thing_of(fighters[place]))
        return result_of(thrown, [dice.randint(1, thrown.sides) for _ in range(thrown.count)]).total

    standing = [able(range(half)), able(range(half, 2 * half))]
    for _ in range(200):
        for place in sorted(standing[0] + standing[1], key=initiative, reverse=True):
            own, enemies = standing if place < half else standing[::-1]
            if place in own and enemies:
                striker, target = fighters[place], dice.choice(enemies)
                attack = game.attack(Situation(tables, striker, fighters[target], striker.weapons[0], game.request()))
                harm = attack.resolve(faces_for(attack, [], [], dice.getrandbits(40), Problems())).harms[0]
                fighters[target] = game.harmed(tables, fighters[target], harm)
                if game.condition(tables, fighters[target]) != "able":
                    enemies.remove(target)
        if not all(standing):
            return


if __name__ == "__main__":
    game_id, way = sys.argv[1:]
    loaded = load(game_id, Problems(), Overrides())
    cast, begun = loaded.characters, time.perf_counter()
    if way == "sampled":
        fights = Arena(loaded.game, loaded.tables).odds(Encounter(cast, cast)).fights
    else:
        fights, seeded = _PLAYED_FIGHTS, random.Random(1)
        for _ in range(fights):
            played(loaded, [*cast, *cast], seeded)
    print(json.dumps((time.perf_counter() - begun) / fights))
