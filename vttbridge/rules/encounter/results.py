"""What the fights of an encounter come to."""

from typing import Literal, NamedTuple

from vttbridge.rules.sampling import margin_of

Tactic = Literal["spread", "focus"]
USUAL_AREA = 2
# So that a page, and a command with no `--seed`, give the same figures each time.
USUAL_SEED = 1


class Setting(NamedTuple):
    # How each fighter picks an enemy, the party first.
    aims: tuple[Tactic, ...]
    # How many enemies an area strikes.
    area: int = USUAL_AREA


class Risk(NamedTuple):
    """Of one fighter. `out` includes the dead."""

    out: float
    dead: float
    # Means of a fight: the health that they take from the enemy, and how many they put out.
    harm: float
    felled: float


class EncounterOdds(NamedTuple):
    """The first four are the chances of who is left standing."""

    party: float
    foes: float
    both: float
    stalemate: float
    # The mean length of the fights that do not end in a stalemate.
    rounds: float | None
    # Of the party.
    someone_out: float
    someone_dead: float
    # The party first.
    fighters: tuple[Risk, ...]
    fights: int
    seed: int
    # The mean health of the party and of the foes, at the start and after each round.
    health: tuple[tuple[float, float], ...] = ()

    @property
    def margin(self) -> float:
        """The widest 95% half-interval of its chances."""
        chances = [*self[:4], self.someone_out, self.someone_dead, *(part for one in self.fighters for part in one[:2])]
        return margin_of(chances, self.fights)
