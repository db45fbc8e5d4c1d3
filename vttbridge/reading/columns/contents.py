"""What a column's cells look like."""

import re
from collections.abc import Iterable, Iterator, Sequence

from vttbridge.language import Vocabulary
from vttbridge.model import cells
from vttbridge.reading import nodes
from vttbridge.reading.columns.layout import slot_of
from vttbridge.reading.keys import HIDING, Keys, mentioned
from vttbridge.reading.nodes import Mapping, Node, Scalar, is_blank, is_dash
from vttbridge.reading.values.notations import split_specialty

# A price or a range takes fewer words than a remark.
_SENTENCE_WORDS = 5
_WORD = re.compile(r"[^\W\d]{2,}")
_SMALL_NUMBER = re.compile(r"\+?([0-9]{1,3}) ?%?")
_LABEL = re.compile(r"(?m)(?:^|,)([^,:\n]{1,20}):")


class Contents:
    """The different values in each column of some records. They are gathered when first asked for."""

    def __init__(self, records: Sequence[Mapping]) -> None:
        self._records = records
        self._by_slot: dict[int | str, list[Node]] | None = None

    @property
    def were_needed(self) -> bool:
        return self._by_slot is not None

    def of(self, title: Scalar) -> list[Node]:
        if self._by_slot is None:
            found: dict[int | str, dict[object, Node]] = {}
            for record in self._records:
                for key, value in record.pairs:
                    found.setdefault(slot_of(key), {}).setdefault(
                        value.text if isinstance(value, Scalar) else id(value), value
                    )
            self._by_slot = {
                slot: [one for one in values.values() if not (is_blank(one) or is_dash(one))]
                for slot, values in found.items()
            }
        return self._by_slot.get(slot_of(title), [])


def flag_of(value: Node, vocabulary: Vocabulary) -> bool | None:
    """None for what is neither yes nor no."""
    try:
        return cells.yes_or_no(value.text, vocabulary) if isinstance(value, Scalar) else None
    except cells.CellError:
        return None


def are_flags(values: Sequence[Node], vocabulary: Vocabulary) -> bool:
    return bool(values) and all(flag_of(value, vocabulary) is not None for value in values)


def small_number(value: Node) -> int | None:
    """Of what could be a score: `3`, `45%` or `3 (fencing)`."""
    score, _ = split_specialty(value)
    match = _SMALL_NUMBER.fullmatch(score.text) if isinstance(score, Scalar) else None
    return int(match[1]) if match else None


def are_small_numbers(values: Sequence[Node], low: int = 0, high: int = 999) -> bool:
    return bool(values) and all(
        (number := small_number(value)) is not None and low <= number <= high for value in values
    )


def may_tell_a_secret(values: Iterable[Node], keys: Keys, vocabulary: Vocabulary) -> bool:
    """Whether any holds a sentence, a word such as `secretly`, or a key meant for the GM."""
    telling = vocabulary.names("secret-words")
    return any(
        len(words := _WORD.findall(text)) >= _SENTENCE_WORDS
        or (words and (mentioned(text, telling) or mentioned(text, keys.gm_words)))
        for value in values
        for text in _texts_in(value)
    )


def buried_key(value: Node, keys: Keys) -> str | None:
    """A key for the GM that is indented too far, and so has become part of the value above it."""
    labels = (label for text in _texts_in(value) for label in _LABEL.findall(text) if ":" in text)
    return next((label.strip() for label in labels if keys.names.find(label) in HIDING), None)


def _texts_in(node: Node) -> Iterator[str]:
    if isinstance(node, Mapping):
        for key, value in node.pairs:
            yield f"{key.text}:"
            yield from _texts_in(value)
    elif isinstance(node, nodes.Sequence):
        for item in node.items:
            yield from _texts_in(item)
    else:
        yield node.text
