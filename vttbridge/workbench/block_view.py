"""Stat blocks that wait to be imported, each beside what was understood of it."""

from collections.abc import Iterator, Sequence

from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json
from vttbridge.model.models import Character
from vttbridge.reading.foreign.stat_blocks import Block
from vttbridge.targets.print.roster import details_of
from vttbridge.targets.print.stat_block import Held, block_of, written

_MOST_BLOCKS = 30


def blocks_json(blocks: Sequence[Block], after: Campaign | None) -> list[Json]:
    """While the import has an error, nothing is understood yet."""
    by_name = {one.name: one for one in after.characters} if after else {}
    return [
        {"text": block.text, "understood": [pair for pair in _lines(after, one) if pair[1]] if after and one else []}
        for block in blocks[:_MOST_BLOCKS]
        for one in [by_name.get(block.record["name"])]
    ]


def _lines(campaign: Campaign, character: Character) -> Iterator[tuple[str, str]]:
    words, block = campaign.words, block_of(campaign, character)

    def line(held: Held) -> tuple[str, str]:
        return words.of(held.entry.name), " · ".join(filter(None, (written(words, held.figures), held.detail)))

    yield character.name, written(words, [*block.tiles, *block.numbers, *block.defences])
    yield from ((title, written(words, scores)) for title, scores in block.groups)
    yield from details_of(campaign, character)
    yield from map(line, (*block.weapons, *block.armour))
    yield from ((title, ", ".join(words.of(one.entry.name) for one in held)) for title, held in block.others)
    yield words.term("fields", "gm_notes"), character.gm_notes
