"""Takes out of a handout's Markdown what its writer has marked as the GM's. Where a note's end is unsure, it takes more."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from vttbridge.reading.campaign.gm_labels import is_bare_label, is_gms, mark_in
from vttbridge.reading.formats.markdown import CELL_EDGE

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# The boxes of Notion, Joplin and Foundry: how each opens, and how it closes.
_BOXES = {rf"<{tag}\b": f"</{tag}>" for tag in ("details", "aside", "section", "div")} | {
    "^:::+ *\\w": ":::",
    r"^:\[": "]:",
}


class Parts(NamedTuple):
    handed_out: str
    withheld: str
    # Those that hide something without being headings, which the GM may not expect.
    labels: list[str]


@cache
def _parser() -> "MarkdownIt":
    # A campaign with no handout does not wait for it.
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")


def parts_of(text: str) -> Parts:
    page = _Page(text.split("\n"), _parser().parse(text))
    page.sift()
    kept = (line for line in page.lines if line is not None)
    return Parts("\n".join(kept), "\n".join(page.withheld).strip(), list(dict.fromkeys(page.labels)))


class _Page:
    def __init__(self, lines: list[str], tokens: list["Token"]) -> None:
        self._tokens = tokens
        # None for each that is taken out whole.
        self.lines: list[str | None] = list(lines)
        self.withheld: list[str] = []
        self.labels: list[str] = []
        # The level of each heading by its line. A rule ends a note, but no section.
        self._breaks = {
            one.map[0]: 7 if one.type == "hr" else int(one.tag[1])
            for one in tokens
            if one.map and not one.level and one.type in ("heading_open", "hr")
        }

    def sift(self) -> None:
        around: list[Token] = []
        for token in self._tokens:
            if token.nesting:
                around = [*around, token] if token.nesting > 0 else around[:-1]
            # A box may close in the middle of a paragraph, whose other lines are then still to be read.
            if not token.map or all(self.lines[at] is None for at in range(*token.map)):
                continue
            start, end = token.map
            if token.type == "table_open":
                self._table(start, end)
            elif token.type in ("fence", "code_block"):
                self._code(token.info.removeprefix("ad-"), start, end)
            elif token.type == "inline" and [one.type for one in around] == ["heading_open"]:
                self._heading(token.content, start, end)
            elif token.type == "inline" and around[-1].type not in ("th_open", "td_open"):
                holder = next(
                    (one for one in reversed(around) if one.type in ("list_item_open", "blockquote_open")), None
                )
                self._prose(start, end, holder.map[1] if holder and holder.map else None)

    def _take(self, start: int, end: int) -> None:
        self.withheld += [line for line in self.lines[start:end] if line is not None]
        self.lines[start:end] = [None] * (end - start)

    def _next_break(self, after: int, level: int = 7) -> int:
        return next((at for at, one in self._breaks.items() if at > after and one <= level), len(self.lines))

    def _heading(self, text: str, start: int, end: int) -> None:
        """The page's own title hides nothing."""
        is_title = self._breaks[start] == 1 and not any(line is None or line.strip() for line in self.lines[:start])
        # A paragraph right above a rule is a heading too, and the rule ends a note in it.
        is_ruled = not (self.lines[start] or "").lstrip().startswith("#")
        if not is_title and (is_bare_label(text) and ":" not in text if is_ruled else is_gms(text)):
            self._take(start, self._next_break(start, self._breaks[start]))
        elif not is_title:
            self._prose(start, end, end + is_ruled)

    def _code(self, kind: str, start: int, end: int) -> None:
        marks = (mark.label for line in self.lines[start:end] if (mark := mark_in(line or "")))
        if label := kind if kind and is_gms(kind) else next(marks, None):
            self.labels.append(label)
            self._take(start, end)

    def _prose(self, start: int, end: int, holder_end: int | None) -> None:
        """A note runs to the end of its box, its list item or its quotation, or else to the next heading or rule."""
        for at in range(start, end):
            if (line := self.lines[at]) is not None:
                kept, is_open = self._sifted(line)
                self.lines[at] = kept if re.search(r"\w", re.sub("<[^<>]*>", "", kept)) or kept == line else None
                if is_open:
                    self._take(at + 1, self._box_end(at, line) or holder_end or self._next_break(at))

    def _sifted(self, line: str) -> tuple[str, bool]:
        """What is left of it, and whether a note runs on past it."""
        kept = ""
        while mark := mark_in(line):
            self.labels.append(mark.label)
            self.withheld.append(line[mark.start : mark.end])
            kept += line[: mark.start].rstrip()
            if mark.end is None:
                return kept, True
            line = line[mark.end :]
        return kept + line, False

    def _box_end(self, at: int, line: str) -> int | None:
        """Of one that opens on this line, or just above. That line goes with it."""
        above = next((one for one in range(at - 1, max(-1, at - 3), -1) if (self.lines[one] or "").strip()), at)
        for opening, closing in _BOXES.items():
            is_above = re.search(opening, text := self.lines[above] or "") and closing not in text[3:]
            if is_above or re.search(opening, line):
                self._take(above, above + bool(is_above))
                ends = (one + 1 for one in range(at + 1, len(self.lines)) if closing in (self.lines[one] or ""))
                return at + 1 if closing in line[3:] else next(ends, len(self.lines))
        return None

    def _table(self, start: int, end: int) -> None:
        """A column that is the GM's goes, and a note ends with its cell."""
        rows = [CELL_EDGE.split((line or "").strip().strip("|")) for line in self.lines[start:end]]
        hidden = {at: head.strip(" *_") for at, head in enumerate(rows[0]) if is_bare_label(head.strip(" *_"))}
        self.labels += hidden.values()
        for number, cells in enumerate(rows, start):
            self.withheld += [cell.strip() for at, cell in enumerate(cells) if at in hidden and cell.strip(" :-")]
            kept = [self._sifted(cell)[0] for at, cell in enumerate(cells) if at not in hidden]
            if kept != cells:
                self.lines[number] = f"|{'|'.join(kept)}|" if kept else None
