"""Figures to cut out and fold. They stand in the players' sight, so each has only a name, a number and a picture."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from printables import estimate
from printables.imposition import Grid
from printables.paper import Size, size_of
from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character, Gear
from vttbridge.problems import Unreadable, Where
from vttbridge.targets.print.printing import View, in_volumes, page_of
from vttbridge.targets.print.roster import copies_of

# In millimetres. A strip is a flap, two faces that meet at their tops, and a flap. It fits a battle map's square.
_WIDTH, _FACE, _FLAP = 25, 42, 20
_NAME_WIDTH, _NAME_POINTS, _NAME_LINES = 23, 8, 3
_LEAVES_A_VOLUME = 10


@dataclass(frozen=True)
class _Standee:
    character: Character
    name: str
    # To tell apart, across a table, those who have no portrait.
    initials: str
    # Of the band that bears the name. With none, the name is under the base.
    name_height: float
    number: int | None


def standees_page(
    campaign: Campaign, cast: Sequence[Character] = (), copies: int | None = None, nameless: bool = False
) -> View:
    """Of `cast`, or else of every character. `nameless` hides the names of non-player characters."""
    if not (cast := cast or campaign.in_play):
        raise Unreadable(Where(), message("The campaign has no character."))
    needed, standees = copies_needed(campaign), []
    for character in cast:
        name, is_hidden = _shortened(character.name), nameless and not character.is_public
        height = 0 if is_hidden else estimate.height(name, _NAME_WIDTH, _NAME_POINTS)
        numbers = copies_of(copies or needed[character.id])
        standees += [_Standee(character, name, _initials(character.name), height, number) for number in numbers]
    grid = Grid(size_of(campaign.paper), Size(_WIDTH, 2 * (_FACE + _FLAP)))
    return in_volumes(
        grid.leaves(standees),
        _LEAVES_A_VOLUME,
        lambda some, _: page_of(
            campaign, "standees", grid=grid, leaves=some, face=_FACE, flap=_FLAP, emblem_of=_emblem_of
        ),
    )


def _emblem_of(character: Character) -> Gear | str:
    """For one with no portrait: the weapon in their hand, unless players are not to know it."""
    weapon = character.weapons[0].entry if character.weapons else None
    return (
        weapon if weapon and (character.is_public or weapon.source == "stock") and not weapon.secret else character.role
    )


def copies_needed(campaign: Campaign) -> Counter[str]:
    """By id: the character's `count`, or more if a saved encounter has more."""
    needed = Counter({one.id: one.count for one in campaign.characters})
    for encounter in campaign.encounters:
        needed |= Counter(one.id for one in (*encounter.party, *encounter.foes))
    return needed


def _initials(name: str) -> str:
    """Of the first word and the last."""
    letters = re.findall(r"\b\w", name)
    return "".join(letter.upper()[0] for letter in letters[:1] + letters[1:][-1:])


def _shortened(name: str) -> str:
    return estimate.shortened(" ".join(name.split()), _NAME_WIDTH, _NAME_POINTS, most_lines=_NAME_LINES)
