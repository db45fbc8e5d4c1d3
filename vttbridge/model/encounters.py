"""A group fight: who is in it, and its odds."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from vttbridge.model.game import Game
from vttbridge.model.models import Character, Tables
from vttbridge.rules.encounter import turns
from vttbridge.rules.encounter.cast import Cast
from vttbridge.rules.encounter.results import FIGHTS, EncounterOdds, Tactic

Side = Literal["party", "foes"]
# So that a page, and a command with no `--seed`, give the same figures each time.
USUAL_SEED = 1


class Fighter(NamedTuple):
    character: Character
    side: Side
    # From 1, among those with the same id.
    copy: int
    # Numbered, where there are several.
    name: str


@dataclass(frozen=True)
class Encounter:
    """A character stands once for each copy. One who is given another weapon holds it first."""

    party: tuple[Character, ...]
    foes: tuple[Character, ...]
    tactic: Tactic = "spread"
    id: str = ""
    name: str = ""
    gm_notes: str = ""

    @property
    def fighters(self) -> list[Fighter]:
        """The party first."""
        sides: dict[Side, tuple[Character, ...]] = {"party": self.party, "foes": self.foes}
        copies, seen = Counter(one.id for one in (*self.party, *self.foes)), Counter[str]()
        found = []
        for side, characters in sides.items():
            for one in characters:
                seen[one.id] += 1
                name = f"{one.name} {seen[one.id]}" if copies[one.id] > 1 else one.name
                found.append(Fighter(one, side, seen[one.id], name))
        return found


class Arena:
    """Plays encounters, and keeps the odds of each blow from one to the next."""

    def __init__(self, game: Game, tables: Tables) -> None:
        self._game, self._tables = game, tables
        self._cast = Cast(game.engine(tables), game.usual)
        self._starts: dict[str, int] = {}

    def _start(self, character: Character) -> int:
        if (key := character.model_dump_json()) not in self._starts:
            self._starts[key] = self._cast.add(self._game.fighter(self._tables, character))
        return self._starts[key]

    def odds(self, encounter: Encounter, seed: int = USUAL_SEED, fights: int = FIGHTS) -> EncounterOdds:
        """Each side has from 1 to `limits.MOST_A_SIDE` fighters, all able. The seed is 0 or more. Raises `Refusal`."""
        if rules := self._game.turn_rules(self._tables):
            ours, theirs = (
                [self._game.fighter(self._tables, one) for one in side] for side in (encounter.party, encounter.foes)
            )
            return turns.played(rules, ours, theirs, encounter.tactic, seed, fights)
        # Other commands do not wait for NumPy.
        from vttbridge.rules.encounter.play import play

        party, foes = ([self._start(one) for one in side] for side in (encounter.party, encounter.foes))
        return play(self._cast, party, foes, encounter.tactic, seed, fights)
