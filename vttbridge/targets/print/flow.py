"""Passages and tables, measured and then set in columns that end level. The screen and the summary share it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from printables import engine, estimate
from printables.columns import Block, Column
from printables.paper import Size
from vttbridge.model.compendium import Compendium, Prose, Section
from vttbridge.model.lookup import Table
from vttbridge.targets.print.printing import View, in_volumes, logo_shape, page_of

# In millimetres.
_MARGIN, _GUTTER, _BAND, _GAP, _LOGO = 8, 5, 15, 3, 8
_MOST_ROW_PADDING, _MOST_EXTRA_GAP = 1.8, 9
_PARTS_A_VOLUME, _ROWS_A_PART = 30, 50
LEAST_POINTS = 8
# The width of a letter of a panel's title at its smallest, and of all else in the header but the campaign's name.
_TITLE_LETTER, _AROUND_TITLE = 2, 60
# The campaign's name takes the first share of the header that holds it.
_NAME_SHARES, _NAME_POINTS = (0.3, 0.42), 12


@dataclass(frozen=True)
class Frame:
    paper: Size
    columns: int
    points: float

    @property
    def width(self) -> float:
        return (self.paper.width - 2 * _MARGIN - (self.columns - 1) * _GUTTER) / self.columns

    @property
    def density(self) -> float:
        """How much it holds, at best, next to another frame of the same paper."""
        return self.columns / self.points**2


@dataclass(frozen=True)
class _Piece:
    content: Prose | Table
    rows: range


@dataclass(frozen=True)
class _SetColumn:
    pieces: list[_Piece]
    row_padding: float
    gap: float


@dataclass(frozen=True)
class Panel:
    title: str
    columns: list[_SetColumn]


class Flow:
    def __init__(self, compendium: Compendium, sections: Sequence[Section]) -> None:
        self._compendium = compendium
        # By a block's id: its chapter's title, and what it shows.
        self.contents = {
            f"{type(content).__name__}-{content.id}": (section.title, content)
            for section in sections
            for content in section.blocks
            if not isinstance(content, Table) or content.rows
        }

    def content(self, block: Block) -> Prose | Table:
        return self.contents[block.id][1]

    def titles(self, blocks: Iterable[Block]) -> str:
        return ", ".join(self.content(block).title for block in blocks)

    def might_fit(self, frame: Frame, pages: int, without: Collection[str] = ()) -> bool:
        """Measuring is slow, and a long table's rows alone can rule a frame out."""
        tables = (one for _, one in self.contents.values() if isinstance(one, Table) and one.id not in without)
        return sum(len(table.rows) for table in tables) * frame.points / 2.5 < (
            pages * frame.columns * frame.paper.height
        )

    def page(self, template: str, frame: Frame, **context: object) -> View:
        compendium, name_width = self._compendium, self._name_width(frame)
        tables = compendium.tables
        name_points = _NAME_POINTS if estimate.lines(compendium.title, name_width, _NAME_POINTS) == 1 else LEAST_POINTS
        return page_of(
            compendium.campaign,
            template,
            frame=frame,
            margin=_MARGIN,
            gutter=_GUTTER,
            band=_BAND,
            least_points=LEAST_POINTS,
            name={
                "text": estimate.shortened(compendium.title, name_width, name_points, most_lines=2),
                "lines": min(2, estimate.lines(compendium.title, name_width, name_points)),
                "width": name_width,
                "points": name_points,
            },
            has_house_entries=any(
                entry.source != "stock" for name in tables.table_names() for entry in getattr(tables, name)
            ),
            **context,
        )

    def _name_width(self, frame: Frame) -> float:
        usual, wide = (frame.paper.width * share for share in _NAME_SHARES)
        return usual if estimate.lines(self._compendium.title, usual, LEAST_POINTS) <= 2 else wide

    def measured(self, frame: Frame) -> tuple[list[Block], float]:
        """The blocks, and the height of a column. Each block, and so the column, counts one gap."""
        counts = {id_: _measured_rows(content) for id_, (_, content) in self.contents.items()}
        # A long table is measured in parts. Each part but the first has a name of its own.
        parts = [
            (id_ + (f"+{at}" if at else ""), _Piece(self.contents[id_][1], range(at, min(count, at + _ROWS_A_PART))))
            for id_, count in counts.items()
            for at in range(0, count or 1, _ROWS_A_PART)
        ]

        def volume(some: Sequence[tuple[str, _Piece]], _: int = 0) -> View:
            return self.page("screen-measure", frame, pieces=dict(some))

        heights = engine.measure(in_volumes(parts, _PARTS_A_VOLUME, volume) if parts else volume(()))
        row_heights = {name: [heights[f"{name}/{row}"] for row in piece.rows] for name, piece in parts}
        blocks = []
        for id_, (chapter, content) in self.contents.items():
            rows = [row for name, found in row_heights.items() if name.partition("+")[0] == id_ for row in found]
            around = heights[id_] - sum(row_heights[id_]) + _GAP
            if isinstance(content, Table) and len(rows) < len(content.rows):
                rows *= len(content.rows)
            is_grid = isinstance(content, Table) and not content.prose
            blocks.append(Block(id_, around, rows, chapter=chapter, stays_whole=is_grid or frame.points > LEAST_POINTS))
        return blocks, frame.paper.height - _BAND - heights["footer"] - _MARGIN - 1

    def panel(self, flowed: list[Column], frame: Frame, height: float, title: str = "") -> Panel:
        logo = _LOGO * (logo_shape(self._compendium.campaign) - 1)
        chapters = list(dict.fromkeys(block.chapter for column in flowed for block in column))
        while (
            chapters[1:]
            and len(" · ".join(chapters)) * _TITLE_LETTER
            > frame.paper.width - self._name_width(frame) - _AROUND_TITLE - logo
        ):
            chapters.pop()
        flowed = sorted(flowed, key=lambda column: not column)
        return Panel(title or " · ".join(chapters), [self._justified(column, height) for column in flowed])

    def _justified(self, column: Column, height: float) -> _SetColumn:
        """Spare height goes to the rows, then between the blocks, so that the columns end level."""
        spare = max(0, height - sum(block.height for block in column))
        rows = sum(len(block.rows) for block in column)
        padding = min(_MOST_ROW_PADDING, spare / (2 * rows + 3 * len(column))) if rows else 0
        gaps = max(0, len(column) - 1)
        gap = _GAP + min(_MOST_EXTRA_GAP, (spare - 2 * rows * padding) / max(1, gaps))
        pieces = [
            _Piece(self.content(block), range(block.first_row, block.first_row + len(block.rows))) for block in column
        ]
        return _SetColumn(pieces, padding, gap)


def _measured_rows(content: Prose | Table) -> int:
    """Rows of numbers never wrap, so one of them stands for all."""
    if not isinstance(content, Table):
        return 0
    return len(content.rows) if content.prose else 1
