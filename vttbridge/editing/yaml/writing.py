"""A new value as YAML or JSON, to be put into a file that is otherwise left alone."""

import io
import json
import re
from dataclasses import dataclass
from functools import lru_cache

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, SingleQuotedScalarString

from vttbridge.editing.yaml.spans import plain
from vttbridge.reading.formats.yaml_file import NULLS

_JSON_LITERAL = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{1,9})?|true|false")
# The loader takes every scalar as text, so `no` and `010` need no quotes.
_WORDS = re.compile(r"[+-]?\w[\w .+*/()’'–-]*")
_SENTENCE = re.compile(r"(?:[+-]?\w|= )[\w .+*/()’'–,;!?«»%=<>…-]*")
# YAML takes these for line ends or refuses them, and the loader softens a hard space after a colon.
_FRAGILE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]|(?<=:)[\xa0\u202f]")
_LONGEST_FLOW = 100


class OneLine(dict[str, object]):
    """A mapping to write between braces."""


@dataclass(frozen=True)
class Writer:
    is_json: bool
    # How far this file indents.
    step: int = 2

    def inline(self, value: object, style: str = "", in_flow: bool = True) -> str:
        """On one line. `style` is that of the scalar that it replaces."""
        if isinstance(value, dict):
            pairs = (f"{self.inline(str(key))}: {self.inline(item)}" for key, item in value.items())
            return "{" + ", ".join(pairs) + "}"
        if isinstance(value, list | tuple):
            return "[" + ", ".join(self.inline(item) for item in value) + "]"
        text = str(plain(value))
        if self.is_json:
            is_bare = (style == "bare" or not isinstance(value, str)) and _JSON_LITERAL.fullmatch(text)
            return text if is_bare else _escaped(json.dumps(text, ensure_ascii=False))
        if style not in ("'", '"') and text not in NULLS and (_WORDS if in_flow else _SENTENCE).fullmatch(text):
            return text
        return _quoted(text, style == "'" and text.isprintable())

    def after_key(self, value: object, column: int) -> str:
        """What follows the colon of a key at this column."""
        margin = "\n" + " " * (column + self.step)
        if isinstance(value, str) and "\n" in (text := str(plain(value))) and text.replace("\n", "").isprintable():
            return " |-" + "".join(margin + line if line else "\n" for line in text.split("\n"))
        if isinstance(value, dict) and value and not isinstance(value, OneLine):
            return margin + self.block(value, column + self.step)
        if isinstance(value, list | tuple) and not self._is_short(value):
            return margin + self.block(value, column + self.step)
        return " " + self.inline(value, in_flow=False)

    def block(self, value: object, column: int) -> str:
        """It starts at this column, where the cursor already is."""
        margin = "\n" + " " * column
        if isinstance(value, dict) and value:
            return margin.join(f"{self.inline(str(key))}:{self.after_key(item, column)}" for key, item in value.items())
        if isinstance(value, list | tuple) and value:
            return margin.join(f"- {self.block(item, column + 2)}" for item in value)
        return self.inline(value, in_flow=False)

    def whole(self, value: object) -> str:
        return _escaped(json.dumps(value, ensure_ascii=False, indent=2)) if self.is_json else self.block(value, 0)

    def _is_short(self, items: list[object] | tuple[object, ...]) -> bool:
        return not any(isinstance(item, dict) for item in items) and len(self.inline(items)) < _LONGEST_FLOW


@lru_cache(maxsize=1024)
def _quoted(text: str, is_single: bool) -> str:
    yaml, stream = YAML(), io.StringIO()
    yaml.width = 10**9
    yaml.dump([(SingleQuotedScalarString if is_single else DoubleQuotedScalarString)(text)], stream)
    return _escaped(stream.getvalue()[2:].rstrip("\n"))


def _escaped(quoted: str) -> str:
    return _FRAGILE.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)
