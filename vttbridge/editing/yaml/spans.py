"""Where each value of a YAML or JSON text starts and ends, by the parser that the loader uses."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from vttbridge.reading.formats.yaml_file import LINE_BREAK, NULLS, softened

# As the loader sees it: every scalar is a text, and a key with no value has an empty one.
Plain = str | list["Plain"] | dict[str, "Plain"]
MERGE = "<<"


@dataclass(slots=True, eq=False)
class Span:
    kind: Literal["scalar", "list", "mapping", "alias"]
    start: int
    end: int
    value: Plain = ""
    # A scalar's quote or block sign; `flow` for a collection in brackets; `documents` for a file of several.
    style: str = ""
    anchor: str | None = None
    keys: list["Span"] = field(default_factory=list)
    children: list["Span"] = field(default_factory=list)

    def position(self, step: str | int) -> int | None:
        """Of a child that is written here, and not merged in from elsewhere."""
        if isinstance(step, int):
            return step if self.kind == "list" and 0 <= step < len(self.children) else None
        return next((at for at, key in enumerate(self.keys) if key.value == step), None)

    def walk(self) -> Iterator["Span"]:
        yield self
        for child in (*self.keys, *self.children):
            yield from child.walk()


def documents_in(text: str, is_json: bool) -> list[Span]:
    """Raises `yaml.YAMLError`. Empty documents are left out."""
    lines = [0, *(found.end() for found in LINE_BREAK.finditer(text)), len(text)]
    events: Iterator[Any] = yaml.parse(text if is_json else softened(text), yaml.CSafeLoader)
    anchors: dict[str, Plain] = {}

    def offset(mark: Any) -> int:
        return int(lines[mark.line] + mark.column)

    def built(event: Any) -> Span:
        start, end = offset(event.start_mark), offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end, anchors.get(str(event.anchor), ""), anchor=event.anchor)
        if isinstance(event, yaml.ScalarEvent):
            value = "" if not event.style and event.value in NULLS else unicodedata.normalize("NFC", event.value)
            span = Span("scalar", start, start + len(text[start:end].rstrip()), value.strip(), event.style or "")
        else:
            inside = []
            while not isinstance(child := next(events), yaml.CollectionEndEvent):
                inside.append(built(child))
            end = offset(child.end_mark) if event.flow_style else inside[-1].end
            span = Span("list", start, end, [one.value for one in inside], "flow" if event.flow_style else "")
            span.children = inside
            if isinstance(event, yaml.MappingStartEvent):
                span.kind, span.keys, span.children = "mapping", inside[::2], inside[1::2]
                span.value = _merged(span)
        if event.anchor:
            span.anchor, anchors[event.anchor] = event.anchor, span.value
        return span

    spans = [built(event) for event in events if isinstance(event, yaml.NodeEvent)]
    return [span for span in spans if span.value != ""]


def _merged(span: Span) -> dict[str, Plain]:
    own = {str(key.value): child.value for key, child in zip(span.keys, span.children, strict=True)}
    bases = own.pop(MERGE, [])
    for base in bases if isinstance(bases, list) else [bases]:
        own = (base if isinstance(base, dict) else {}) | own
    return own


def plain(value: object) -> Plain:
    """What the loader will see of a value, once it is written."""
    if isinstance(value, dict):
        return {str(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    text = "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    return unicodedata.normalize("NFC", text.encode(errors="replace").decode()).strip()
