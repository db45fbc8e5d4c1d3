"""Two sets of changes to one file, joined value by value where it is YAML or JSON, and otherwise line by line."""

from contextlib import suppress

from vttbridge.editing.yaml import line_merge
from vttbridge.editing.yaml.document import YamlDocument
from vttbridge.editing.yaml.spans import Plain
from vttbridge.language import slug
from vttbridge.problems import Unreadable

_SUFFIXES = (".yaml", ".yml", ".json")
# What tells the records of a list apart.
_NAMING_KEYS = ("id", "name", "nom")


class Clash(Exception):
    """Both sides change the same value."""


def values_in(data: bytes | None, name: str) -> Plain | None:
    """None for what is no YAML."""
    with suppress(Unreadable):
        return YamlDocument(data, name).get() or {} if name.lower().endswith(_SUFFIXES) else None
    return None


def joined(base: bytes | None, first: bytes | None, second: bytes | None, name: str) -> bytes | None:
    """None where they clash. The layout is that of `first`."""
    by_line = line_merge.merged(base, first, second)
    versions = [values_in(data, name) for data in (base, first, second)]
    if None in versions or not first:
        return by_line
    try:
        values = _merged(*versions) or {}
    except Clash:
        # As where each changes another line of a long text.
        return by_line if values_in(by_line, name) is not None else None
    if by_line is not None and values_in(by_line, name) == values:
        return by_line
    with suppress(Unreadable):
        document = YamlDocument(first, name)
        document.set((), values)
        return document.to_bytes()
    return None


def by_name(items: list[Plain]) -> dict[str, Plain] | None:
    """None unless each is a record with a name of its own. A renamed one has kept its old name as its id."""
    named: dict[str, Plain] = {}
    for item in items:
        keys = {slug(key): one for key, one in item.items()} if isinstance(item, dict) else {}
        name = next((keys[key] for key in _NAMING_KEYS if key in keys), None)
        if not isinstance(name, str) or slug(name) in named:
            return None
        named[slug(name)] = item
    return named


def _merged(base: Plain | None, first: Plain | None, second: Plain | None) -> Plain | None:
    """None is a value that is not there."""
    if second in (base, first):
        return first
    if first == base:
        return second
    kinds = {type(one) for one in (base, first, second) if one is not None}
    if kinds == {dict}:
        old, ours, theirs = (one if isinstance(one, dict) else {} for one in (base, first, second))
        parts = {key: _merged(old.get(key), ours.get(key), theirs.get(key)) for key in ours | theirs}
        return {key: one for key, one in parts.items() if one is not None} or None
    if kinds == {list}:
        return _merged_lists(*(one if isinstance(one, list) else [] for one in (base, first, second))) or None
    raise Clash


def _merged_lists(base: list[Plain], first: list[Plain], second: list[Plain]) -> list[Plain]:
    named = [by_name(one) for one in (base, first, second)]
    if None not in named:
        old, ours, theirs = (one or {} for one in named)
        # Half a record is no record.
        if any((key in ours) != (key in theirs) and (ours.get(key) or theirs[key]) != one for key, one in old.items()):
            raise Clash
        records = _merged(old, ours, theirs)
        return list(records.values()) if isinstance(records, dict) else []
    gone, new = [one for one in base if one not in second], [one for one in second if one not in base]
    if not (gone or new) or (new and any(one not in first for one in gone)):
        raise Clash
    return [one for one in first if one not in gone] + [one for one in new if one not in first]
