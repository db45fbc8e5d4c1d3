"""The one way to change a YAML or JSON file. All that an edit does not touch stays, byte for byte.

    document = YamlDocument(snapshot.read(name), name)
    document.set(("sides", 0, "count"), 3)
    draft = {name: document.to_bytes()}

A path holds keys as the file spells them, and positions in lists. Values are texts, numbers, booleans, lists and dicts.
Each edit is read back before it is accepted, so a file never comes to say anything but what was asked.
"""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher

import yaml

from vttbridge.editing.yaml.spans import Plain, Span, documents_in, plain
from vttbridge.editing.yaml.splices import Splice, Splicer
from vttbridge.editing.yaml.writing import Writer
from vttbridge.language import message
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.formats import files, yaml_file

Steps = tuple[str | int, ...]
_MARKS = {codecs.BOM_UTF8: "utf_8", codecs.BOM_UTF16_LE: "utf_16_le", codecs.BOM_UTF16_BE: "utf_16_be"}
_INDENT = re.compile(r"(?m)^[^\s#-].*:\s*\n( {1,8})[^\s#-]")


class YamlDocument:
    """Raises `Unreadable` for a file that is not valid. A file of several documents is a list, as for the loader."""

    def __init__(self, data: bytes | None, name: str) -> None:
        """`data` is None for a new file. A name that ends in .json makes it JSON."""
        self._where, is_json = Where(name), name.lower().endswith(".json")
        text, encoding = files.decoded(data, self._where) if data else ("", "utf_8")
        self._mark = next((mark for mark in _MARKS if (data or b"").startswith(mark)), b"")
        self._encoding = _MARKS.get(self._mark, encoding)
        self._text = (yaml_file.unescaped(text) if is_json else text).removeprefix("\ufeff")
        yaml_file.parse(self._text, name, Problems())
        self._line_end = found[0] if (found := re.search("\r\n?|\n", text)) else "\n"
        self._writer = Writer(is_json, len(indent[1]) if (indent := _INDENT.search(text)) else 2)
        self._has_several = len(documents_in(self._text, is_json)) > 1
        self._root = self._parsed(self._text)
        self._unchanged = (self._text, data or b"")

    def get(self, path: Steps = ()) -> Plain | None:
        """Every scalar is a text, as the loader sees it. None where there is no such place."""
        value: Plain | None = self._root.value
        for step in path:
            if isinstance(value, list) and isinstance(step, int):
                value = value[step] if 0 <= step < len(value) else None
            else:
                value = value.get(str(step)) if isinstance(value, dict) else None
        return value

    def key(self, path: Steps, is_wanted: Callable[[str], object]) -> str | None:
        """The first key of the mapping at this path that passes the test: how the GM spelt it."""
        mapping = self.get(path)
        return next(filter(is_wanted, mapping), None) if isinstance(mapping, dict) else None

    def set(self, path: Steps, value: object) -> None:
        """Makes the mappings on the way. Of a list or a mapping that is there, only what differs is written."""
        old, new = self.get(path), plain(value)
        if old == new:
            return
        if isinstance(old, dict) and isinstance(value, dict) and old and value:
            for key, item in value.items():
                self.set((*path, str(plain(key))), item)
            for key in [key for key in old if key not in map(plain, value)]:
                self.remove((*path, key))
        elif isinstance(old, list) and isinstance(value, list | tuple) and old and value:
            self._set_items(path, old, list(value))
        elif old is not None:
            self._replace(path, value)
        elif isinstance(path[-1], int):
            self.insert(path[:-1], path[-1], value)
        elif isinstance(parent := self.get(path[:-1]), dict) and parent:
            self._add(path[:-1], len(parent), path[-1], value, parent | {str(plain(path[-1])): new})
        else:
            self.set(path[:-1], {path[-1]: value})

    def append(self, path: Steps, value: object) -> None:
        """Makes the list if need be. A single value that is there becomes its first item."""
        self.insert(path, len(old) if isinstance(old := self.get(path), list) else 1, value)

    def insert(self, path: Steps, at: int, value: object) -> None:
        if isinstance(old := self.get(path), list) and old:
            self._add(path, min(at, len(old)), None, value, [*old[:at], plain(value), *old[at:]])
        else:
            self.set(path, ([old, value] if at else [value, old]) if old else [value])

    def remove(self, path: Steps) -> None:
        """Nothing happens where there is no such place."""
        parent, step = self.get(path[:-1]), path[-1]
        if self.get(path) is None or not isinstance(parent, dict | list):
            return
        left: Plain = (
            {key: item for key, item in parent.items() if key != step}
            if isinstance(parent, dict)
            else [item for at, item in enumerate(parent) if at != step]
        )
        self._unshare(path, with_inside=True)
        span = self._span(path[:-1])
        at = span.position(step) if span else None
        ways = self._splicer.removing(span, at) if span and at is not None else ()
        if not self._tried(ways, path[:-1], left):
            self._replace(path[:-1], left)

    def prune(self, path: Steps, depth: int = 0) -> None:
        """Removes it with the lists and mappings that it leaves empty, but for those of the first `depth` steps."""
        if self.get(path) is not None:
            while len(path) > depth + 1 and len(self.get(path[:-1]) or ()) == 1:
                path = path[:-1]
            self.remove(path)

    def rename(self, path: Steps, key: str) -> None:
        """A key keeps its place and its comments."""
        parent = self.get(path[:-1])
        if not isinstance(parent, dict) or path[-1] not in parent or path[-1] == key:
            return
        renamed = {str(plain(key)) if name == path[-1] else name: item for name, item in parent.items()}
        self._unshare(path[:-1])
        span = self._span(path[:-1])
        old = [one for one in span.keys if one.value == path[-1]] if span else []
        if not self._tried([(one.start, one.end, self._writer.inline(key)) for one in old], path[:-1], renamed):
            self._replace(path[:-1], renamed)

    def to_bytes(self) -> bytes:
        """In the file's own encoding, or in UTF-8 where that cannot hold the text."""
        if self._text == self._unchanged[0]:
            return self._unchanged[1]
        data = self._mark + self._text.encode(self._encoding, "replace")
        is_faithful = self._mark or self._encoding == "utf_8" or self._reads_back(data)
        return data if is_faithful else self._text.encode()

    def _reads_back(self, data: bytes) -> bool:
        try:
            return files.decoded(data, self._where)[0] == self._text
        except Unreadable:
            return False

    @property
    def _splicer(self) -> Splicer:
        return Splicer(self._text, self._writer)

    def _parsed(self, text: str) -> Span:
        documents = documents_in(text, self._writer.is_json)
        if self._has_several or len(documents) > 1:
            return Span("list", 0, len(text), [one.value for one in documents], "documents", children=documents)
        return documents[0] if documents else Span("scalar", len(text), len(text))

    def _spans(self, path: Steps) -> Iterator[Span]:
        """From the root, as far as the path is written out."""
        yield (span := self._root)
        for step in path:
            if (at := span.position(step)) is None:
                return
            yield (span := span.children[at])

    def _span(self, path: Steps) -> Span | None:
        spans = list(self._spans(path))
        return spans[-1] if len(spans) > len(path) and spans[-1].kind != "alias" else None

    def _set_items(self, path: Steps, old: list[Plain], items: list[object]) -> None:
        old = self._reordered(path, old, list(map(plain, items)))
        matcher = SequenceMatcher(None, list(map(repr, old)), [repr(plain(item)) for item in items], autojunk=False)
        for _, start, end, low, high in reversed(matcher.get_opcodes()):
            for at, item in enumerate(items[low:high], start):
                self.set((*path, at), item) if at < end else self.insert(path, at, item)
            for at in reversed(range(start + high - low, end)):
                self.remove((*path, at))

    def _reordered(self, path: Steps, old: list[Plain], wanted: list[Plain]) -> list[Plain]:
        """The items that stay take their new order as whole lines, and so with their comments."""
        ranks = {repr(item): at for at, item in enumerate(wanted)}
        staying = [at for at, item in enumerate(old) if repr(item) in ranks]
        moved = dict(zip(staying, sorted(staying, key=lambda at: ranks[repr(old[at])]), strict=True))
        order = [moved.get(at, at) for at in range(len(old))]
        span, expected = self._span(path), [old[at] for at in order]
        is_moved = expected != old and span and self._tried(self._splicer.reordering(span, order), path, expected)
        return expected if is_moved else old

    def _add(self, path: Steps, at: int, key: str | None, value: object, expected: Plain) -> None:
        self._unshare(path)
        span = self._span(path)
        at = len(span.children) if span and key is not None else at
        if not (span and self._tried(self._splicer.adding(span, at, key, value), path, expected)):
            self._replace(path, expected)

    def _replace(self, path: Steps, value: object) -> None:
        self._unshare(path, with_inside=True)
        if not path:
            root, text = self._root, self._writer.whole(value)
            opening = "\n" if self._text and self._text[-1] not in "\r\n" else ""
            way = (root.start, root.end, text if root.start < root.end else f"{opening}{text}\n")
            if not self._tried([way], (), plain(value)):
                raise Unreadable(
                    self._where, message("This change cannot be written here. Make it in the file itself.")
                )
            return
        parent = self._span(path[:-1])
        at = parent.position(path[-1]) if parent else None
        expected = _with(self.get(path[:-1]), path[-1:], plain(value))
        if parent and at is None:
            self._add(path[:-1], 0, str(path[-1]), value, expected)
        elif not (parent and self._tried(self._splicer.replacing(parent, at or 0, value), path[:-1], expected)):
            self._replace(path[:-1], expected)

    def _unshare(self, path: Steps, with_inside: bool = False) -> None:
        """What repeats this place by an alias keeps today's value, written out."""
        spans = list(self._spans(path))
        spans += spans[-1].walk() if with_inside and len(spans) > len(path) else ()
        if anchors := {span.anchor for span in spans if span.anchor and span.kind != "alias"}:
            aliases = [span for span in self._root.walk() if span.kind == "alias" and span.anchor in anchors]
            for alias in sorted(aliases, key=lambda span: -span.start):
                self._text = self._text[: alias.start] + self._writer.inline(alias.value) + self._text[alias.end :]
            self._root = self._parsed(self._text)

    def _tried(self, ways: Iterable[Splice], path: Steps, expected: Plain) -> bool:
        whole = _with(self._root.value, path, expected)
        for start, end, new in ways:
            text = self._text[:start] + new.replace("\n", self._line_end) + self._text[end:]
            try:
                root = self._parsed(text)
            except yaml.YAMLError:
                continue
            if root.value == whole or not (root.value or whole or self._writer.is_json):
                self._text, self._root = text, root
                return True
        return False


def _with(old: Plain | None, path: Steps, new: Plain) -> Plain:
    if not path:
        return new
    if isinstance(old, list):
        return [_with(item, path[1:], new) if at == path[0] else item for at, item in enumerate(old)]
    mapping = old if isinstance(old, dict) else {}
    return mapping | {str(path[0]): _with(mapping.get(str(path[0])), path[1:], new)}
