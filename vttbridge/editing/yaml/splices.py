"""The smallest changes of text that replace, add or remove a value. Each gives its ways, the neatest first."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from vttbridge.editing.yaml.spans import Span
from vttbridge.editing.yaml.writing import Writer
from vttbridge.reading.formats.yaml_file import LINE_BREAK

# What lies between two offsets gives way to a text.
Splice = tuple[int, int, str]
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_COMMENT = re.compile(r"\s*#")
_COMMA = re.compile(r"[ \t]*,[ \t]*")


@dataclass(frozen=True)
class Splicer:
    text: str
    writer: Writer

    def replacing(self, parent: Span, at: int, value: object) -> Iterator[Splice]:
        old, writer, in_flow = parent.children[at], self.writer, parent.style == "flow"
        style = "bare" if writer.is_json and not old.style else old.style
        inline = writer.inline(value, style, in_flow)
        if parent.kind == "list":
            if not in_flow and old.style != "flow" and isinstance(value, dict):
                yield old.start, old.end, writer.block(value, self._column(old.start))
            yield old.start, old.end, inline if old.start < old.end else f" {inline}"
            return
        key = parent.keys[at]
        if not in_flow and old.style != "flow":
            below = writer.after_key(value, self._column(key.start))
            if "\n" in below:
                # A comment on the key's line stays there.
                head, _, rest = below.partition("\n")
                end = self._line_end(old.end)
                yield key.end, end, f":{head}{self.text[old.end : end]}\n{rest}"
        if old.start < old.end and (old.kind in ("scalar", "alias") or old.style == "flow"):
            yield old.start, old.end, inline
        yield key.end, old.end if ":" in self.text[key.end : old.end] else key.end, f": {inline}"

    def adding(self, parent: Span, at: int, key: str | None, value: object) -> Iterator[Splice]:
        """Before the child at this position, or after the last."""
        writer, count = self.writer, len(parent.children)
        inline = writer.inline(value) if key is None else f"{writer.inline(key)}: {writer.inline(value)}"
        if parent.style == "documents":
            yield len(self.text), len(self.text), f"\n---\n{writer.block(value, 0)}\n"
        elif parent.style == "flow" and not count:
            yield parent.end - 1, parent.end - 1, inline
        elif parent.style == "flow":
            start = self._start(parent, min(at, count - 1))
            comma = ",\n" + " " * self._column(start) if self._opens_line(start) else ", "
            end = parent.children[-1].end
            yield (start, start, inline + comma) if at < count else (end, end, comma + inline)
        else:
            near = min(at, count - 1)
            start = self._start(parent, near)
            column = self._column(start)
            is_flow = key is None and parent.children[near].style == "flow"
            neat = f"- {inline}" if is_flow else writer.block([value] if key is None else {key: value}, column)
            end, margin = self._line_end(parent.end), "\n" + " " * column
            for text in (neat, f"- {inline}" if key is None else inline):
                yield (start, start, text + margin) if at < count else (end, end, margin + text)

    def removing(self, parent: Span, at: int) -> Iterator[Splice]:
        start, end = self._start(parent, at), parent.children[at].end
        is_last = at == len(parent.children) - 1
        if parent.style == "flow":
            comma = _COMMA.match(self.text, end)
            if is_last and at and not comma:
                yield parent.children[at - 1].end, end, ""
            end = comma.end() if comma else end
            if self._opens_line(start) and not self.text[end : self._line_end(end)].strip():
                yield self._whole_lines(start, end)
            yield start, end, ""
        elif self._opens_line(start):
            yield self._whole_lines(start, end)
        elif not is_last:
            yield start, self._start(parent, at + 1), ""

    def reordering(self, parent: Span, order: list[int]) -> Iterator[Splice]:
        """Of a list with a dash for each item. An item takes along the comments above it and beside it."""
        first = self._start(parent, 0)
        if parent.style or not self._opens_line(first):
            return
        lines = LINE_BREAK.split(self.text[: first - self._column(first)])[:-1]
        start = first - self._column(first)
        # Above a file's first item, a comment is more likely the file's own.
        while not all(_COMMENT.match(line) or not line for line in lines) and _COMMENT.match(lines.pop()):
            start = self._line_start(start - 1 - self.text.endswith("\r\n", 0, start))
        ends = [self._line_end(child.end) for child in parent.children]
        starts = [start, *(end + 1 + self.text.startswith("\r\n", end) for end in ends[:-1])]
        yield start, ends[-1], "\n".join(LINE_BREAK.sub("\n", self.text[starts[at] : ends[at]]) for at in order)

    def _line_start(self, offset: int) -> int:
        return offset - self._column(offset)

    def _whole_lines(self, start: int, end: int) -> Splice:
        end = self._line_end(end)
        return start - self._column(start), end + (2 if self.text.startswith("\r\n", end) else 1), ""

    def _start(self, parent: Span, at: int) -> int:
        """With its key or its dash."""
        if parent.kind == "mapping":
            return parent.keys[at].start
        start = parent.children[at].start
        if parent.style:
            return start
        after = self._line_end(parent.children[at - 1].end) if at else parent.start
        dash = re.compile(r"(?:^|(?<=[\r\n]))[ \xa0]*(-)").search(self.text, after, start)
        return dash.start(1) if dash else max(self.text.rfind("-", after, start), 0)

    def _column(self, offset: int) -> int:
        line = self.text.rfind("\n", 0, offset) + 1
        return offset - max(line, self.text.rfind("\r", line, offset) + 1)

    def _opens_line(self, offset: int) -> bool:
        return not self.text[offset - self._column(offset) : offset].strip()

    def _line_end(self, offset: int) -> int:
        rest = _REST_OF_LINE.match(self.text, offset)
        return rest.end() if rest else offset
