"""The widths of a table's columns on paper."""

from vttbridge.model.lookup import Table

# About as many letters cross a table at its largest type, and a cell's padding takes the room of some.
_LETTERS_ACROSS, _PADDING = 56, 1.5
# A longer word is cut wherever it is.
_LONGEST_WORD = 18


def column_shares(table: Table) -> list[float]:
    """As the game gives them, but a column that would cut a word in two takes room from those that have some to spare."""
    given = [width / sum(table.widths) for width in table.widths]
    if table.kind != "list":
        return given
    needed = [
        (min(_LONGEST_WORD, _longest_word([head, *(row[at].text for row in table.rows)])) + _PADDING) / _LETTERS_ACROSS
        for at, head in enumerate(table.columns)
    ]
    lacking = sum(max(0, need - share) for need, share in zip(needed, given, strict=True))
    spare = sum(max(0, share - need) for need, share in zip(needed, given, strict=True))
    if lacking >= spare:
        return [need / sum(needed) for need in needed]
    return [need + max(0, share - need) * (1 - lacking / spare) for need, share in zip(needed, given, strict=True)]


def _longest_word(texts: list[str]) -> int:
    return max(map(len, " ".join(texts).split(" ")))
