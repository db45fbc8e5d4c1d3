"""The tracker of initiative, declarations and wounds. Players may see it, so it names no non-player character."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from printables import estimate
from printables.paper import size_of
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium, Prose
from vttbridge.model.lookup import Level
from vttbridge.model.players import for_players
from vttbridge.targets.print.printing import View, page_of
from vttbridge.targets.print.stat_block import block_of, written

_ROUNDS, _ROWS = 8, 12
# Every page keeps rows for the other side.
_LEAST_EMPTY = 4
# In millimetres: a name, the wounds, and all of the page that is not rows.
_NAME_WIDTH, _WOUNDS_WIDTH, _AROUND_ROWS = 40, 36, 80
_BOX, _BOX_PITCH = 3.5, 4.2
# A level's boxes stand two high. A longer track leaves its room to the pencil.
_BOXES_HIGH, _MOST_BOXES_WIDE, _LONGEST_KEY = 2, 8, 400


@dataclass(frozen=True)
class _Column:
    """Of the wounds, for one level of the track."""

    level: Level
    left: float
    width: float

    @property
    def head(self) -> str:
        """A bare penalty, or else the start of the level's name."""
        head = self.level.effect if 0 < len(self.level.effect) <= 2 else self.level.name[:2]
        return head if estimate.lines(head, self.width, 8) == 1 else self.level.name[:1]


@dataclass(frozen=True)
class _Row:
    # Left, top and mark.
    boxes: tuple[tuple[float, float, str], ...]
    name: str = ""
    initiative: int | None = None
    # What the character's wounds come to as the fight begins.
    state: str = ""
    points: float = 10
    # A long name takes the height of several rows.
    span: int = 1


def tracker_page(campaign: Campaign) -> View:
    campaign = for_players(campaign)
    paper, words = size_of(campaign.paper, landscape=True), campaign.words
    usual_track = campaign.game.track(campaign.tables, campaign.nobody(0), words)
    columns = _columns(usual_track)
    key = " · ".join(f"{one.level.name} {one.level.effect}" for one in columns)
    row_height = (paper.height - _AROUND_ROWS - estimate.height(key, paper.width - 50, 8)) / _ROWS
    pages: list[list[_Row]] = [[]]
    for character in campaign.characters:
        points = 10 if estimate.lines(character.name, _NAME_WIDTH, 10) <= 2 else 8
        block = block_of(campaign, character)
        boxes, state = _boxes(columns, block.track, row_height), written(words, [*block.state, *block.penalty])
        name_height = estimate.height(character.name, _NAME_WIDTH, points)
        # The state goes under the name, unless it has the column to itself.
        state_height = estimate.height(state, _NAME_WIDTH if boxes else _WOUNDS_WIDTH - 2, 8)
        span = math.ceil((name_height + state_height if boxes else max(name_height, state_height)) / (row_height - 0.5))
        if pages[-1] and _used(pages[-1]) + span > _ROWS - _LEAST_EMPTY:
            pages.append([])
        pages[-1].append(_Row(boxes, character.name, block.initiative, state, points, span))
    definition = campaign.game.definition
    blocks = (block for section in Compendium(campaign).sections for block in section.blocks)
    empty = _Row(_boxes(columns, usual_track, row_height))
    return page_of(
        campaign,
        "tracker",
        pages=[rows + [empty] * (_ROWS - _used(rows)) for rows in pages],
        rounds=range(1, _ROUNDS + 1),
        reminders=[
            block for block in blocks if isinstance(block, Prose) and block.id in definition.roles.tracker_passages
        ],
        declares=any(not field.counted for field in definition.round.values()),
        columns=columns,
        edges=tuple(one.left for one in columns[1:]),
        paper=paper,
        row_height=row_height,
        name_width=_NAME_WIDTH,
        wounds_width=_WOUNDS_WIDTH,
        mark=estimate.shortened(words.of(campaign.title), 200, 9),
    )


def _columns(track: Sequence[Level]) -> list[_Column]:
    shares = [max(1, math.ceil(level.boxes / _BOXES_HIGH)) for level in track]
    if not 0 < sum(shares) <= _MOST_BOXES_WIDE or sum(len(one.name + one.effect) for one in track) > _LONGEST_KEY:
        return []
    unit = _WOUNDS_WIDTH / sum(shares)
    return [_Column(level, unit * sum(shares[:at]), unit * shares[at]) for at, level in enumerate(track)]


def _boxes(columns: Sequence[_Column], track: Sequence[Level], height: float) -> tuple[tuple[float, float, str], ...]:
    """None for a character whose track has another shape than the columns'."""
    if [(one.level.id, one.level.boxes) for one in columns] != [(level.id, level.boxes) for level in track]:
        return ()
    boxes = []
    for column, level in zip(columns, track, strict=True):
        wide, high = math.ceil(level.boxes / _BOXES_HIGH), min(level.boxes, _BOXES_HIGH)
        for at, mark in enumerate(level.marks):
            left = column.left + (column.width - _BOX) / 2 + (at % wide - (wide - 1) / 2) * _BOX_PITCH
            top = (height - _BOX) / 2 + (at // wide - (high - 1) / 2) * _BOX_PITCH
            boxes.append((round(left, 2), round(top, 2), mark))
    return tuple(boxes)


def _used(rows: list[_Row]) -> int:
    return sum(row.span for row in rows)
