"""A character's card: their picture and scores on the front, their gear and wounds on the back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from printables import estimate
from vttbridge.language import Words
from vttbridge.model.campaign import Campaign
from vttbridge.model.lookup import Level
from vttbridge.model.models import Character
from vttbridge.targets.print.card_text import BODY, TEXT_WIDTH, header_height, is_long_name, text_height
from vttbridge.targets.print.stat_block import Block, Figure, block_of, marked_fields, named_entries, written

# In millimetres, as cards.css.j2 sets them.
_LEAST_PICTURE = 16
_TILES_A_ROW, _TILE_FIGURE, _DEFENCE_HEAD = 3, 6.4, 3.6
_BACK_WIDTH, _BACK_HEIGHT, _LINE_GAP = 51, 71, 0.8
_BOX, _BOXES_A_ROW, _LEVEL_PADDING = 3.9, 6, 0.6
_TALLEST_TRACK, _WRITING_ROOM = 42, 16
_POINTS = 8


@dataclass(frozen=True)
class _Line:
    label: str
    figures: Sequence[Figure] = ()
    detail: str = ""

    def height(self, words: Words) -> float:
        text = " · ".join(filter(None, [written(words, self.figures), self.detail]))
        return estimate.height(f"{self.label} {text}", _BACK_WIDTH, _POINTS) + _LINE_GAP


@dataclass(frozen=True)
class CharacterCard:
    character: Character
    has_long_name: bool
    header: float
    picture: float
    concept: str
    tile_rows: list[list[Figure]]
    # Among the tiles. It is grey, as the ticks are, since healing changes it.
    penalty: list[Figure]
    defence_rows: list[list[Figure]]
    # What the back has no room for.
    front_lines: list[_Line]
    # On the back.
    short_name: str
    lines: list[_Line]
    wounds: _Line
    # With none, there is room to write wounds in.
    track: Sequence[Level]
    boxes_width: float
    # What has no room on the card, and is printed after the cards.
    overflow: list[_Line]


def character_card(campaign: Campaign, character: Character) -> CharacterCard:
    block, words = block_of(campaign, character), campaign.words
    header = header_height(character.name)
    free = max(0, 2 * _TILES_A_ROW - len(block.tiles + block.penalty + block.defences))
    tiles, numbers = [*block.tiles, *block.numbers[:free], *block.penalty], block.numbers[free:]
    tile_rows, room, spilled = _rows_within(tiles, BODY - header - _DEFENCE_HEAD * bool(block.defences))
    defence_rows, room, spilled_defences = _rows_within(block.defences, room)
    concept = character.concept if text_height(character.concept) <= room - _LEAST_PICTURE else ""
    room -= text_height(concept)
    unplaced = [
        _Line("", spilled),
        _Line(words("scores.defence"), spilled_defences),
        _Line(words("fields.concept"), detail="" if concept else character.concept),
    ]
    named = [*marked_fields(campaign, character), *named_entries(campaign, character)]
    lines = [
        *_gear_lines(words, block, campaign.game.definition.roles.sequences),
        *(_Line(label, detail=text) for label, text in named),
        *(line for line in unplaced if line.figures or line.detail),
    ]

    boxes_width = _BOX * min(_BOXES_A_ROW, max((level.boxes for level in block.track), default=0))
    track_height = sum(_level_height(level, boxes_width) for level in block.track)
    track = block.track if track_height <= _TALLEST_TRACK else ()
    ticked = [(level.name, level.ticked) for level in block.track if level.ticked and not track]
    # A state has a name of its own.
    wounds = _Line(
        "" if block.state else words("fields.wounds"), block.state or ticked, words("sheet.unhurt") * block.is_worse_now
    )
    back_room = _BACK_HEIGHT - (track_height if track else _WRITING_ROOM) - wounds.height(words)
    back, front, overflow = _shared_out(words, lines, back_room, room - _LEAST_PICTURE)
    if not overflow:
        back, front = _with_scores(words, block.groups, numbers, back, back_room, front, room - _LEAST_PICTURE)
    return CharacterCard(
        character=character,
        has_long_name=is_long_name(character.name),
        header=header,
        picture=room - sum(line.height(words) for line in front),
        concept=concept,
        tile_rows=tile_rows,
        penalty=block.penalty,
        defence_rows=defence_rows,
        front_lines=front,
        short_name=estimate.shortened(character.name, _BACK_WIDTH, 9),
        lines=back,
        wounds=wounds,
        track=track,
        boxes_width=boxes_width,
        overflow=overflow,
    )


def _with_scores(
    words: Words,
    groups: list[tuple[str, list[Figure]]],
    numbers: list[Figure],
    back: list[_Line],
    back_room: float,
    front: list[_Line],
    front_room: float,
) -> tuple[list[_Line], list[_Line]]:
    """The sheet has these, so they take only the room that is left. The first group may also take the picture's."""
    more = [_Line(label, figures) for label, figures in [("", numbers), *groups] if figures]
    if _fitting(words, back + more, back_room) < len(back + more):
        # French names are long, and three letters tell a game's few main scores apart.
        brief = [(label, _abbreviated(figures)) for label, figures in groups]
        more = [_Line(label, figures) for label, figures in [*brief[:1], ("", numbers), *brief[1:]] if figures]
    kept = _fitting(words, back + more, back_room)
    if kept == len(back) and _fitting(words, front + more[:1], front_room) > len(front):
        return back, front + more[:1]
    return (back + more)[:kept], front


def _abbreviated(figures: list[Figure]) -> list[Figure]:
    short = [(label[:3], value) for label, value in figures]
    return short if len(figures) > 4 and len(dict(short)) == len(figures) else figures


def _rows_within(tiles: list[Figure], room: float) -> tuple[list[list[Figure]], float, list[Figure]]:
    """The rows that leave room for a picture, the room that is left, and the other tiles."""
    rows, spilled = [], []
    across = 2 if len(tiles) == _TILES_A_ROW + 1 else _TILES_A_ROW
    for row in (tiles[at : at + across] for at in range(0, len(tiles), across)):
        if (height := _row_height(row)) <= room - _LEAST_PICTURE:
            room -= height
            rows.append(row)
        else:
            spilled += row
    return rows, room, spilled


def _row_height(row: list[Figure]) -> float:
    return _TILE_FIGURE + max(estimate.height(label, TEXT_WIDTH / len(row), _POINTS) for label, _ in row)


def _level_height(level: Level, boxes_width: float) -> float:
    text = estimate.height(f"{level.name} {level.effect}", _BACK_WIDTH - boxes_width - 2, _POINTS)
    return max(text, _BOX * -(-level.boxes // _BOXES_A_ROW)) + _LEVEL_PADDING


def _gear_lines(words: Words, block: Block, sequences: str | None) -> Iterator[_Line]:
    for held in block.weapons:
        yield _Line(words.of(held.entry.name), held.figures, held.detail)
    worn = ", ".join(words.of(held.entry.name) for held in block.armour)
    guards = "" if block.protection else " · ".join(held.detail for held in block.armour if held.detail)
    protection = block.protection if any(value for _, value in block.protection) else []
    if worn or protection:
        yield _Line(worn or words("scores.protection"), protection, guards)
    for title, listed in block.others:
        if sequences == listed[0].entry.TABLE:
            yield _Line(title, detail=" / ".join(held.detail for held in listed))
        else:
            names = (words.of(held.entry.name) + f"\xa0×{held.count}" * (held.count != 1) for held in listed)
            yield _Line(title, detail=", ".join(names))


def _shared_out(
    words: Words, lines: list[_Line], back: float, front: float
) -> tuple[list[_Line], list[_Line], list[_Line]]:
    """Among the back, the front and the notes. With any in the notes, the back keeps room to say so."""
    kept = _fitting(words, lines, back)
    if kept + _fitting(words, lines[kept:], front) == len(lines):
        return lines[:kept], lines[kept:], []
    kept = _fitting(words, lines, back - _Line(words("cards.see-notes")).height(words))
    return lines[:kept], [], lines[kept:]


def _fitting(words: Words, lines: list[_Line], room: float) -> int:
    return sum(used <= room for used in accumulate(line.height(words) for line in lines))
