"""WeasyPrint drops or overprints text that does not fit, and says nothing. This says so."""

from collections.abc import Iterator, Sequence
from typing import Any

from printables import boxes

# In CSS pixels: rounding, and the side bearing of a last letter.
_SLACK = 1.0


class DoesNotFit(Exception):
    def __init__(self, page: int, text: str) -> None:
        super().__init__(page, text)
        self.page, self.text = page, text


def check(pages: Sequence[Any]) -> None:
    for number, page in enumerate(pages, 1):
        runs = list(boxes.runs(page))
        for run in (*_spilling(runs), *_overlapping(runs)):
            raise DoesNotFit(number, run.text)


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
