"""What the GM chooses for an attack or another action, in every game."""

from dataclasses import dataclass
from typing import Annotated

from vttbridge.model.fields import Refers
from vttbridge.model.models import Adjustment, Carried, Character, Model, Tables


class Request(Model):
    """The GM's choices for one attack. Each field is also a flag of `odds` and `attack`."""

    modifiers: Annotated[tuple[str, ...], Refers("modifiers")] = ()
    bonus: Adjustment = 0


@dataclass(frozen=True)
class Situation:
    tables: Tables
    attacker: Character
    defender: Character
    # The entry that the action takes, of any kind.
    weapon: Carried | None
    request: Request
    # The other targets, such as those within the radius of an area weapon.
    bystanders: tuple[Character, ...] = ()
    action: str = "attack"
