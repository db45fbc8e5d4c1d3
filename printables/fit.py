"""WeasyPrint drops or overprints text that does not fit, and says nothing. This says so."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from printables import boxes

# In CSS pixels: rounding, and the side bearing of a last letter.
_SLACK = 1.0


class DoesNotFit(Exception):
    def __init__(self, page: int, text: str, subject: str = "") -> None:
        """`subject` is the `data-subject` of what holds the text."""
        super().__init__(page, text, subject)
        self.page, self.text, self.subject = page, text, subject


def check(pages: Sequence[Any], body: Any) -> None:
    """`body` is the HTML element that the pages were laid out from."""
    letters: Counter[int] = Counter()
    for number, page in enumerate(pages, 1):
        runs = list(boxes.runs(page))
        for run in runs:
            letters[id(run.element)] += _letters(run.text)
        for run in (*_spilling(runs), *_overlapping(runs)):
            raise DoesNotFit(number, run.text, _subject_of(run.element, body))
    # Text that overflows a box at the foot of a page gets no box at all.
    for element in body.iter():
        text = " ".join(filter(None, [element.text, *(child.tail for child in element)]))
        if isinstance(element.tag, str) and letters[id(element)] < _letters(text):
            raise DoesNotFit(len(pages), text, _subject_of(element, body))


def _subject_of(element: Any, body: Any) -> str:
    holders = (one for one in body.iterfind(".//*[@data-subject]") if any(inner is element for inner in one.iter()))
    return next((one.get("data-subject") for one in holders), "")


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _spilling(runs: list[boxes.Run]) -> Iterator[boxes.Run]:
    for run in runs:
        visible = run.bounds.clipped(run.room)
        if any(abs(shown - whole) > _SLACK for shown, whole in zip(visible, run.bounds, strict=True)):
            yield run


def _overlapping(runs: list[boxes.Run]) -> Iterator[boxes.Run]:
    open_runs: list[boxes.Run] = []
    for run in sorted(runs, key=lambda run: run.bounds.top):
        open_runs = [other for other in open_runs if other.bounds.bottom - run.bounds.top > _SLACK]
        left, right = run.bounds.left + _SLACK, run.bounds.right - _SLACK
        if any(other.bounds.left < right and left < other.bounds.right for other in open_runs):
            yield run
        open_runs.append(run)
