"""Encounters' odds, worked out beside the other requests and remembered."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from threading import Lock

from vttbridge.editing.snapshot import Snapshot
from vttbridge.model.encounters import Arena, Encounter
from vttbridge.rules.encounter.results import EncounterOdds
from vttbridge.workbench.bench import Bench

_MOST_KEPT = 500


class Sampler:
    def __init__(self, _: Bench) -> None:
        self._lock = Lock()
        self._known: dict[str, EncounterOdds] = {}
        # The last one, by its rules and its fighters: it knows their blows, whatever their numbers.
        self._arena: tuple[object, Arena] | None = None

    def player(self, snapshot: Snapshot, encounter: Encounter) -> Callable[[Encounter], EncounterOdds]:
        """Call this in the bench's turn. What it gives needs none, and plays these fighters in any numbers."""
        campaign, rules = snapshot.campaign, _rules_digest(snapshot)
        cast = rules, {one.model_dump_json() for one in (*encounter.party, *encounter.foes)}
        if not self._arena or self._arena[0] != cast:
            # Other tables give it an engine of its own.
            self._arena = cast, Arena(campaign.game, campaign.tables.model_copy())
        arena = self._arena[1]

        def play(fight: Encounter) -> EncounterOdds:
            sides = [[one.model_dump_json() for one in side] for side in (fight.party, fight.foes)]
            key = hashlib.sha256(repr((rules, sides, fight.tactic, fight.tactics, fight.area)).encode()).hexdigest()
            if known := self._known.get(key):
                return known
            with self._lock:
                odds = self._known[key] = self._known.get(key) or arena.odds(fight)
                if len(self._known) > _MOST_KEPT:
                    del self._known[next(iter(self._known))]
            return odds

        return play


@lru_cache(maxsize=1)
def _rules_digest(snapshot: Snapshot) -> str:
    """Most saves change no rule, and leave the odds as they were."""
    campaign = snapshot.campaign
    return hashlib.sha256(
        f"{campaign.game.id}{campaign.stock.digest}{campaign.tables.model_dump_json()}".encode()
    ).hexdigest()
