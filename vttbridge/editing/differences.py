"""What a save changes, a line for each value."""

from collections.abc import Iterator
from itertools import islice

from vttbridge.editing.fight_folder import BETWEEN_EVENINGS
from vttbridge.editing.snapshot import Draft
from vttbridge.editing.yaml.spans import Plain
from vttbridge.editing.yaml.value_merge import by_name, values_in
from vttbridge.language import Text, message
from vttbridge.reading.records.side_edits import WORDS

_MOST_LINES, _LONGEST = 12, 60


def differences(before: Draft, after: Draft) -> list[Text]:
    found = (line for name in after for line in _of_file(name, before.get(name), after[name]))
    lines = list(islice(found, _MOST_LINES + 1))
    return lines if len(lines) <= _MOST_LINES else [*lines[:_MOST_LINES], Text.same("…")]


def _of_file(name: str, before: bytes | None, after: bytes | None) -> Iterator[Text]:
    old, new = (values_in(data, name) for data in (before, after))
    if isinstance(new, dict) and new.get("id") == BETWEEN_EVENINGS and isinstance(changes := new.get("changes"), list):
        earlier = old.get("changes", []) if isinstance(old, dict) else []
        for one in (
            one for one in changes if isinstance(one, dict) and one not in earlier and one.get("source") == "gm"
        ):
            yield from map(Text.same, _of_value((str(one.get("name")),), one.get("from", ""), one.get("to", "")))
    elif old is not None and new is not None and (None not in (before, after) or ".edits." in name):
        yield from map(Text.same, _of_value((), old, new))
    elif before is None:
        yield message("{file} is added", file=name)
    else:
        yield message("{file} is deleted", file=name) if after is None else message("{file} is changed", file=name)


def _of_value(path: tuple[str, ...], old: Plain, new: Plain) -> Iterator[str]:
    if old == new:
        return
    earlier, later = _edit(old), _edit(new)
    if earlier or later:
        old, new = earlier["now"] if earlier else later["was"], later["now"] if later else earlier["was"]
    named = [by_name(one) if isinstance(one, list) else one or {} for one in (old, new)]
    if isinstance(named[0], dict) and isinstance(named[1], dict):
        for key in named[0] | named[1]:
            yield from _of_value((*path, key), named[0].get(key, ""), named[1].get(key, ""))
    else:
        yield f"{' › '.join(path)}: {_shown(old)} → {_shown(new)}".removeprefix(": ")


def _edit(value: Plain) -> dict[str, Plain]:
    """The parts of an edit beside a spreadsheet."""
    parts = {WORDS.find(key) or "": one for key, one in value.items()} if isinstance(value, dict) else {}
    return parts if parts.keys() == {"was", "now"} else {}


def _shown(value: Plain) -> str:
    if isinstance(value, dict):
        value = " ".join(f"{key} {_shown(one)}" for key, one in value.items())
    text = " ".join((", ".join(map(_shown, value)) if isinstance(value, list) else value).split())
    return text[:_LONGEST] + "…" * (len(text) > _LONGEST) or "–"
