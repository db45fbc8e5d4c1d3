"""The GM's roster of non-player characters."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from printables.paper import size_of
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character
from vttbridge.model.privacy import notes_for_gm
from vttbridge.targets.print.printing import View, in_volumes, page_of
from vttbridge.targets.print.stat_block import Block, block_of, marked_fields, named_entries

_BLOCKS_A_VOLUME = 100
# About as many as take the height of a block.
_TRACKS_A_BLOCK = 8
_BLANK_BLOCKS, _BLANK_WEAPONS = 4, 3


@dataclass(frozen=True)
class Listed:
    block: Block
    # The number of each copy, which has a track of its own. One who is alone has none.
    copies: Sequence[int | None]
    # The rest of the character, as labels and texts.
    details: list[tuple[str, str]]
    # Pairs of what a note is about, which is empty for the character, and the note.
    gm_notes: list[tuple[str, str]]


def roster_page(campaign: Campaign, cast: Sequence[Character] = ()) -> View:
    """Of `cast`, or else of the non-player characters. With none, a page of blank blocks."""
    cast = cast or [character for character in campaign.in_play if character.role == "npc"]
    if not cast:
        blank = listing(campaign, [(campaign.nobody(_BLANK_WEAPONS), [None])])
        return page_of_blocks(campaign, "roster", blank * _BLANK_BLOCKS, is_blank=True, is_paged=True)
    listed = listing(campaign, [(one, copies_of(one.count)) for one in cast])
    height = sum(1 + one.count // _TRACKS_A_BLOCK for one in cast)
    size = max(1, _BLOCKS_A_VOLUME * len(cast) // height)
    return in_volumes(
        listed,
        size,
        lambda some, _: page_of_blocks(campaign, "roster", some, is_blank=False, is_paged=len(cast) <= size),
    )


def copies_of(count: int) -> Sequence[int | None]:
    return range(1, count + 1) if count > 1 else [None]


def page_of_blocks(campaign: Campaign, template: str, listed: Sequence[Listed], **context: object) -> View:
    """`template` is the roster's, or extends it."""
    held = chain.from_iterable(one.block.character.all_carried for one in listed)
    return page_of(
        campaign,
        template,
        listed=listed,
        has_house_entries=any(item.entry.source != "stock" for item in held),
        paper=size_of(campaign.paper),
        **context,
    )


def listing(campaign: Campaign, cast: Sequence[tuple[Character, Sequence[int | None]]]) -> list[Listed]:
    """Of characters, each with the numbers of their copies."""
    return [
        Listed(block_of(campaign, one), copies, details_of(campaign, one), _gm_notes(campaign, one))
        for one, copies in cast
    ]


def _gm_notes(campaign: Campaign, character: Character) -> list[tuple[str, str]]:
    words = campaign.words
    entries = dict.fromkeys(item.entry for item in campaign.held(character))
    notes = [("", character.gm_notes), *((words.of(entry.name), notes_for_gm(entry, words)) for entry in entries)]
    return [(subject, note) for subject, note in notes if note]


def details_of(campaign: Campaign, character: Character) -> list[tuple[str, str]]:
    written = [key for key, field in campaign.game.definition.character.items() if field.type in ("line", "lines")]
    texts = [(campaign.words.term("fields", key), getattr(character, key)) for key in written]
    listed = [(label, ", ".join(text) if isinstance(text, tuple) else text) for label, text in texts]
    return [
        (label, text)
        for label, text in (
            *marked_fields(campaign, character),
            *named_entries(campaign, character),
            *listed,
            *character.extra.items(),
        )
        if text
    ]
