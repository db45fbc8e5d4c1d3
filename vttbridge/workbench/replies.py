"""Answers that several pages share. `scripts/generate` makes TypeScript of every `TypedDict` that a route returns."""

from typing import Any

from typing_extensions import TypedDict

# For the routes that have no type of their own yet.
Json = dict[str, Any]


class Fault(TypedDict):
    file: str
    line: int | None
    sheet: str | None
    row: int | None
    column: str | None
    rows: list[int]
    lines: list[int]
    # All of the above, in words.
    place: str
    message: str
    isWarning: bool


class Saved(TypedDict):
    step: int | None
    label: str
    isConflict: bool


class Named(TypedDict):
    id: str
    name: str
