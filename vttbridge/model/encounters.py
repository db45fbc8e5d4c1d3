"""A group fight: who is in it, and its odds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Literal, NamedTuple

from vttbridge.model.game import Game
from vttbridge.model.models import Character, Tables
from vttbridge.rules import limits
from vttbridge.rules.encounter.cast import Cast
from vttbridge.rules.encounter.results import USUAL_AREA, USUAL_SEED, EncounterOdds, Setting, Tactic
from vttbridge.rules.encounter.story import Story
from vttbridge.rules.errors import Refusal
from vttbridge.rules.sampling import FIGHTS

if TYPE_CHECKING:
    from vttbridge.rules.encounter.play import Played
    from vttbridge.rules.encounter.tables import Tables as Answers

Side = Literal["party", "foes"]
AIMS: tuple[Tactic, ...] = ("spread", "focus")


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
    # By a character's id: another way to pick an enemy, another of the game's tactics, or one of each.
    tactics: tuple[tuple[str, tuple[str, ...]], ...] = ()
    # How many enemies an area strikes.
    area: int = USUAL_AREA
    # Otherwise it is every player character or, in a day, the party of the fight before.
    names_party: bool = False

    @property
    def setting(self) -> Setting:
        own = [dict(self.tactics).get(one.id, ()) for one in (*self.party, *self.foes)]
        return Setting(tuple(next((aim for aim in AIMS if aim in theirs), self.tactic) for theirs in own), self.area)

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


def in_a_row(encounters: Sequence[Encounter]) -> list[Encounter]:
    day = list(encounters[:1])
    for one in encounters[1:]:
        day.append(one if one.names_party else replace(one, party=day[-1].party))
    return day


class Arena:
    """Plays encounters, and keeps what it has learnt of each blow from one to the next."""

    def __init__(self, game: Game, tables: Tables) -> None:
        self._game, self._tables = game, tables
        self._cast = Cast(game.turn_rules(tables))
        self._starts: dict[tuple[str, str], int] = {}

    @cached_property
    def _answers(self) -> "Answers":
        # Other commands do not wait for NumPy.
        from vttbridge.rules.encounter.tables import Tables as Answers

        return Answers(self._cast)

    def _tactic(self, encounter: Encounter, character: Character) -> str:
        own = dict(encounter.tactics).get(character.id, ())
        return next((one for one in own if one in self._game.definition.tactics), self._game.usual_tactic)

    def _start(self, encounter: Encounter, character: Character) -> int:
        tactic = self._tactic(encounter, character)
        if (key := (character.model_dump_json(), tactic)) not in self._starts:
            self._starts[key] = self._cast.add(self._game.fighter(self._tables, character), tactic)
        return self._starts[key]

    def odds(self, encounter: Encounter, seed: int = USUAL_SEED, fights: int = FIGHTS) -> EncounterOdds:
        """Each side has from 1 to `limits.MOST_A_SIDE` fighters, all able. The seed is 0 or more. Raises `Refusal`."""
        return self.day([encounter], None, seed, fights)[0].odds

    def day(
        self, encounters: Sequence[Encounter], rest: str | None, seed: int = USUAL_SEED, fights: int = FIGHTS
    ) -> "list[Played]":
        """The party carries its wounds, and what it has spent, from each to the next."""
        from vttbridge.rules.encounter.play import Stage, play

        stages = [
            Stage(
                {
                    (own.character.id, own.copy): self._start(one, own.character)
                    for own in one.fighters
                    if own.side == "party"
                },
                [self._start(one, foe) for foe in one.foes],
                one.setting,
            )
            for one in encounters
        ]
        return list(play(self._answers, stages, rest, seed, fights))

    def story(self, encounter: Encounter, seed: int = USUAL_SEED) -> Story:
        everyone = (*encounter.party, *encounter.foes)
        starts = [(self._game.fighter(self._tables, one), self._tactic(encounter, one)) for one in everyone]
        with (
            self._cast.engine.sharing(limits.MOST_ENCOUNTER_WORK, Refusal("encounter-too-costly")),
            self._cast.engine.remembering(),
        ):
            return Story(self._cast.rules, starts, len(encounter.party), encounter.setting, Random(seed)).play()
