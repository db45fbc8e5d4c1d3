"""The tables of a Markdown page as grids, with the plain text of each cell."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from vttbridge.problems import Where
from vttbridge.reading import limits
from vttbridge.reading.formats.grid import Grid

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_RULE = re.compile(r"[-–—|:+=\s]+")
CELL_EDGE = re.compile(r"(?<!\\)\|")
# Such a line, right above a table, is its heading.
_BOLD = re.compile(r"(\*\*|__)[^|]+\1 ?:?")
_LOWEST = 7
_MARKUP = re.compile(r"[*_`\[<&\\~]")
# Wikis add these to Markdown: `[[page]]`, `[[page|label]]` and a footnote's `[^1]`.
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]|\[\^[^\[\]]*\]")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_STYLE_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|small|a|code)\b|<!--", re.IGNORECASE)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Rows are split here, since the table rule drops extra cells in silence and ends a table at an empty line.
    # Without those two, an indented table would be code, and one above a line of dashes a heading.
    return MarkdownIt("commonmark").enable("strikethrough").disable(["code", "lheading"])


def has_table(text: str) -> bool:
    """Whether a plain text file is Markdown."""
    return any("|" in line and _is_rule(line, above) for above, line in pairwise(["", *text.splitlines()]))


def grids_of(text: str, file: str) -> list[Grid]:
    """A heading starts a grid, and so does a row that has a rule under it. Prose is passed over."""
    limits.SHEET_AREA.check(text.count("|"), Where(file))
    tables: list[tuple[tuple[str, ...], list[tuple[int, list[str]]]]] = [((), [])]
    by_level: dict[int, str] = {}
    above = ""
    lines = list(_lines(text))
    for at, (number, line, level) in enumerate(lines):
        headings, rows = tables[-1]
        if _BOLD.fullmatch(line) and at + 2 < len(lines) and _is_rule(lines[at + 2][1], lines[at + 1][1]):
            level = level or _LOWEST
        if level:
            by_level = {outer: title for outer, title in by_level.items() if outer < level} | {level: _plain(line)}
            tables.append((tuple(reversed(by_level.values())), []))
        elif _is_rule(line, above):
            # A drawn grid, with + at its corners, rules every row.
            is_under_a_row = len(rows) > 1 and rows[-1][0] == number - 1 and "+" not in line and "|" in line
            if is_under_a_row and rows[-2][0] < number - 2:
                tables.append((headings, [rows.pop()]))
        elif CELL_EDGE.search(line):
            rows.append((number, _cells(line)))
        above = line
    return [Grid(file, None, rows, "|", headings=headings, first_row=rows[0][0]) for headings, rows in tables if rows]


def _is_rule(line: str, above: str) -> bool:
    """One that Markdown takes for a header's, however short, or any longer line of dashes."""
    if not _RULE.fullmatch(line):
        return False
    return "--" in line or any(
        token.type == "table_open" for token in _table_parser().parse(f"{above.strip()}\n{line.strip()}")
    )


@cache
def _table_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable("table")


def _lines(text: str) -> Iterator[tuple[int, str, int]]:
    """Each line of text with its number, outside code blocks and comments, and its level if it is a heading."""
    from markdown_it.token import Token

    tokens: list[Token] = []
    parser = _parser()
    parser.block.parse(re.sub("\r\n?", "\n", text), parser, {}, tokens)
    for before, token in pairwise(tokens):
        if token.type == "inline" and token.map:
            level = int(before.tag[1]) if before.type == "heading_open" else 0
            for number, line in enumerate(token.content.split("\n"), token.map[0] + 1):
                yield number, _WIKI_LINK.sub(lambda link: link[1] or "", line).strip(), level


def _cells(line: str) -> list[str]:
    written = [cell.strip() for cell in CELL_EDGE.split(line)]
    written = written[line.startswith("|") : len(written) - (not written[-1])]
    cells = [_plain(cell) for cell in written]
    # A row whose name is struck out is left as a remark, which is reported and not read.
    return [written[0]] if written and written[0].startswith("~~") and not cells[0] else cells


def _plain(cell: str) -> str:
    if not _MARKUP.search(cell):
        return cell
    parts, is_struck = [], False
    for token in _parser().parseInline(cell)[0].children or ():
        if token.type in ("s_open", "s_close"):
            is_struck = token.type == "s_open"
        elif token.type == "html_inline" and not _STYLE_TAG.match(token.content):
            parts.append(_LINE_BREAK.sub("\n", token.content))
        elif token.type in ("text", "code_inline") and not is_struck:
            parts.append(token.content)
    return "".join(parts).strip()
