"""Flows measured blocks into columns of one height. All lengths are in the same unit."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

# A part of a split table has at least this many rows.
_FEWEST_ROWS = 3


@dataclass(frozen=True)
class Block:
    id: str
    # The height of all but its rows, which every part of a split table repeats.
    frame: float
    rows: Sequence[float] = ()
    # The position of `rows[0]` in the whole table.
    first_row: int = 0
    chapter: str = ""
    # Split only where it is taller than a column.
    stays_whole: bool = False

    @property
    def height(self) -> float:
        return self.frame + sum(self.rows)

    def part(self, start: int, stop: int | None = None) -> "Block":
        return replace(self, rows=self.rows[start:stop], first_row=self.first_row + start)


Column = list[Block]


def filled(blocks: Sequence[Block], height: float) -> list[Column]:
    """In order, into as few columns as they need."""
    columns: list[Column] = [[]]
    room = height
    for block in blocks:
        start = 0
        if block.stays_whole and room < block.height <= height:
            columns.append([])
            room = height
        while True:
            stop, used = start, block.frame
            while stop < len(block.rows) and used + block.rows[stop] <= room:
                stop, used = stop + 1, used + block.rows[stop]
            if stop == len(block.rows) and used <= room:
                break
            stop = min(stop, len(block.rows) - _FEWEST_ROWS)
            if not columns[-1] and not block.rows[start + 1 :]:
                break
            if stop - start >= _FEWEST_ROWS or not columns[-1]:
                stop = max(stop, start + 1)
                columns[-1].append(block.part(start, stop))
                start = stop
            columns.append([])
            room = height
        columns[-1].append(block.part(start))
        room -= columns[-1][-1].height
    return columns


def fit(blocks: Sequence[Block], height: float, count: int) -> bool:
    """A passage cannot be split, so one that is taller than a column fits in none."""
    return all(block.frame <= height for block in blocks) and len(filled(blocks, height)) <= count


def balanced(
    blocks: Sequence[Block], height: float, count: int, per_page: int, together: str | None = None
) -> list[Column]:
    """In order, into `count` columns as even as can be, with few split tables and chapters that open a page.

    The blocks must `fit`. The chapter named by `together` stays on one page wherever it can.
    """
    # The places where a column may end: before a block, or before one of its rows.
    cuts = [(index, row) for index, block in enumerate(blocks) for row in _cut_rows(block, height)]
    cuts.append((len(blocks), 0))
    position = [
        sum(block.height for block in blocks[:index]) + (blocks[index].part(0, row).height if row else 0)
        for index, row in cuts
    ]

    def price(cut: int, opens_page: bool) -> float:
        index, row = cuts[cut]
        opens_chapter = not row and (index in (0, len(blocks)) or blocks[index - 1].chapter != blocks[index].chapter)
        if opens_chapter:
            return 0 if opens_page else 0.3
        splits_chapter = (100 if blocks[index].chapter == together else 1.5) if opens_page else 0
        return splits_chapter + (0.8 if row else 0)

    best: dict[int, tuple[float, list[int]]] = {0: (0, [0])}
    for column in range(1, count + 1):
        reached: dict[int, tuple[float, list[int]]] = {}
        for start, (cost, path) in best.items():
            repeated = blocks[cuts[start][0]].frame if cuts[start][1] else 0
            for stop in range(start, len(cuts)):
                used = position[stop] - position[start] + repeated
                if used > height:
                    break
                total = cost + 2 * (1 - used / height) ** 2 + price(stop, column % per_page == 0)
                if stop not in reached or total < reached[stop][0]:
                    reached[stop] = total, [*path, stop]
        best = reached
    if len(cuts) - 1 not in best:
        columns = filled(blocks, height)
        return columns + [[] for _ in range(count - len(columns))]
    return [_between(blocks, cuts[start], cuts[stop]) for start, stop in pairwise(best[len(cuts) - 1][1])]


def split_chapters(flowed: Sequence[Column], per_page: int) -> set[str]:
    """Those that are on more than one page."""
    places = {(block.chapter, at // per_page) for at, column in enumerate(flowed) for block in column}
    return {chapter for chapter, pages in Counter(chapter for chapter, _ in places).items() if pages > 1}


def with_spare(
    blocks: Sequence[Block],
    spare: Sequence[Block],
    height: float,
    count: int,
    per_page: int,
    together: str | None = None,
) -> list[Column]:
    """As `balanced`, with each of the `spare` blocks only if it fits and splits no chapter between pages."""
    left_out = {block.id for block in spare}
    flowed = balanced([block for block in blocks if block.id not in left_out], height, count, per_page, together)
    for extra in spare:
        more = [block for block in blocks if block.id not in left_out - {extra.id}]
        if fit(more, height, count):
            tried = balanced(more, height, count, per_page, together)
            if split_chapters(tried, per_page) <= split_chapters(flowed, per_page):
                flowed, left_out = tried, left_out - {extra.id}
    return flowed


def _cut_rows(block: Block, height: float) -> list[int]:
    if block.stays_whole and block.height <= height:
        return [0]
    return [0, *range(_FEWEST_ROWS, len(block.rows) - _FEWEST_ROWS + 1)]


def _between(blocks: Sequence[Block], start: tuple[int, int], stop: tuple[int, int]) -> Column:
    if start == stop:
        return []
    return [
        blocks[index].part(start[1] if index == start[0] else 0, stop[1] if index == stop[0] else None)
        for index in range(start[0], stop[0] + bool(stop[1]))
    ]


def shed(blocks: Sequence[Block], height: float, count: int) -> tuple[list[Block], list[Block]]:
    """What stays in `count` columns, and what must go elsewhere. The tallest tables lose their last rows first."""

    def cut_at(tallest: float) -> tuple[list[Block], list[Block]]:
        kept, moved = [], []
        for block in blocks:
            stop, used = 0, block.frame
            while stop < len(block.rows) and (used := used + block.rows[stop]) <= tallest:
                stop += 1
            if stop == len(block.rows):
                kept.append(block)
                continue
            stop = stop if stop >= _FEWEST_ROWS else 0
            kept += [block.part(0, stop)] if stop else []
            moved.append(block.part(stop))
        return kept, moved

    low, high = 0.0, height * count
    while high - low > 0.5:
        middle = (low + high) / 2
        low, high = (middle, high) if fit(cut_at(middle)[0], height, count) else (low, middle)
    return cut_at(low)


def topped_up(flowed: Sequence[Column], extras: Sequence[Block], height: float, per_page: int) -> list[Column]:
    """Each of the `extras` goes whole into the last column that has room, on an empty page only if it must."""
    columns = [list(column) for column in flowed]
    for extra in extras:
        roomy = [at for at, column in enumerate(columns) if sum(one.height for one in column) + extra.height <= height]
        if roomy:
            at = max(roomy, key=lambda at: (any(columns[at - at % per_page :][:per_page]), at))
            page = [block for column in columns[at - at % per_page :][:per_page] for block in column]
            # So that it does not lengthen the title of a page that has one.
            columns[at].append(replace(extra, chapter=page[-1].chapter) if page else extra)
    return columns
