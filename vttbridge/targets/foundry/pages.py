"""The HTML of journal pages. Tables are joined by hand: a campaign's can have 20,000 rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from vttbridge.language import Words
from vttbridge.model.compendium import Prose
from vttbridge.model.lookup import DARKEST, Cell, Table
from vttbridge.model.models import Gear
from vttbridge.targets.foundry.markup import inert, link, text
from vttbridge.targets.shared.templating import render

ROWS_A_PAGE = 200


@dataclass(frozen=True)
class PageWriter:
    words: Words
    colours: dict[str, str]
    # The address of an entry's Item, where the package has one.
    address_of: Callable[[Gear], str | None]

    def contents(self, block: Prose | Table) -> list[str]:
        """One for each page."""
        if isinstance(block, Prose):
            prose = replace(block, formula=inert(block.formula), lines=[inert(line) for line in block.lines])
            return [render("foundry/prose.html", prose=prose)]
        starts = range(0, len(block.rows) or 1, ROWS_A_PAGE)
        return [self._table(block, block.rows[start : start + ROWS_A_PAGE]) for start in starts]

    def _table(self, table: Table, rows: Sequence[Sequence[Cell]]) -> str:
        aligns = ["left" if index in table.prose else "center" for index in range(len(table.columns))]
        head = "".join(
            f'<th style="text-align:{align}">{text(column)}</th>'
            for column, align in zip(table.columns, aligns, strict=True)
        )
        axis = f'<tr><th></th><th colspan="{len(aligns) - 1}">{text(table.axis)}</th></tr>' if table.axis else ""
        body = "".join([f"<tr>{''.join(map(self._cell, row, aligns))}</tr>" for row in rows])
        note = f"<p><em>{text(table.note)}</em></p>" if table.note else ""
        return f"<table><thead>{axis}<tr>{head}</tr></thead><tbody>{body}</tbody></table>{note}"

    def _cell(self, cell: Cell, align: str) -> str:
        # Inline, so that the page looks the same under any system.
        style = f"text-align:{align}"
        if cell.shade:
            ink = "#fff" if cell.shade == DARKEST else self.colours["ink"]
            style += f";background-color:{self.colours[f'shade-{cell.shade}']};color:{ink}"
        if not (cell.entry or cell.detail):
            return f'<td style="{style}">{text(cell.text)}</td>'
        address, details = self.address_of(cell.entry) if isinstance(cell.entry, Gear) else None, [cell.detail]
        if cell.entry and cell.entry.source == "campaign":
            details.append(self.words.term("ui", "house"))
        small = "".join([f"<br><small>{text(detail)}</small>" for detail in details if detail])
        return f'<td style="{style}">{link(address, cell.text) if address else text(cell.text)}{small}</td>'
