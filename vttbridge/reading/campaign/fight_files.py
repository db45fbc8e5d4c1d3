"""The files that the fight screen saves. Only the changes that a fight made to its characters are read."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, get_args

from vttbridge.language import message, quoted
from vttbridge.model.changes import Change, Fields, Source, State
from vttbridge.model.game import Game
from vttbridge.model.specs import Spec
from vttbridge.model.supplies import fields_at, path_in
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.campaign.documents import read_document
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence, is_blank

FORMAT = 2
MISPLACED = message("This is a saved fight. For its wounds to count, move it into the campaign’s folder fights/.")
NOT_READ = message("This is not read.")
_MARK = re.compile(rb'"vttbridge"\s*:\s*"fight"')
_PEEKED_BYTES = 4096
_WHOLE = re.compile("-?[0-9]{1,15}")


@dataclass(frozen=True)
class _Save:
    saved: datetime
    changes: list[Change]


def is_fight(node: Node) -> bool:
    mark = node.get("vttbridge") if isinstance(node, Mapping) else None
    return isinstance(mark, Scalar) and mark.text == "fight"


def looks_like_fight(path: Path) -> bool:
    """For a file that is not read, and may be large."""
    with suppress(OSError):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                return is_marked(file.read(_PEEKED_BYTES))
    return False


def is_marked(data: bytes) -> bool:
    return bool(_MARK.search(data[:_PEEKED_BYTES]))


def changes_by_character(
    paths: Iterable[Path], game: Game, campaign: str, problems: Problems
) -> dict[str, list[Change]]:
    """Each change once. Where saves differ on one, as after a renaming, the latest stands."""
    saves = []
    for path in paths:
        with problems:
            saves += _saves(path, game, campaign, problems)
    by_id = {change.id: change for save in sorted(saves, key=lambda save: save.saved) for change in save.changes}
    released: dict[str, set[str]] = {}
    for change in sorted((one for one in by_id.values() if one.source == "released"), key=lambda one: one.at):
        # Such a save holds all of a character's wounds, so it stands over those before it.
        earlier = released.setdefault(change.character, set())
        by_id[change.id] = replace(change, overrules=change.overrules | earlier)
        earlier |= {change.id, start_id(change)}
    found: dict[str, list[Change]] = {}
    for change in by_id.values():
        found.setdefault(change.character, []).append(change)
    return found


def start_id(released: Change) -> str:
    return f"{released.id}/start"


def _saves(path: Path, game: Game, campaign: str, problems: Problems) -> list[_Save]:
    record, file = read_document(path, problems), Where(str(path))
    if not (isinstance(record, Mapping) and is_fight(record)):
        problems.warn(file, NOT_READ.then(message("It is not a fight that the fight screen saved.")))
        return []
    format_ = _format(record)
    if (other := _text(record, "game")) not in game.ids:
        text = message("This fight is for {other}, but the game here is {game}.", other=quoted(other), game=game.id)
        problems.warn(file, NOT_READ.then(text))
        return []
    if (other := _text(record, "campaign")) != campaign:
        text = message(
            "This fight is of the campaign {other}, and this one is {own}. "
            "If you have renamed it, write “id: {id}” in campaign.yaml.",
            other=quoted(other),
            own=quoted(campaign),
            id=other,
        )
        problems.warn(file, NOT_READ.then(text))
        return []
    saved, fields = _saved(record), game.wound_fields
    if format_ == 1:
        return [_Save(saved, list(_released(record, saved, fields)))]
    items = [(item, path_in(_text(item, "character"))) for item in _records(record, "changes")]
    # The rules may no longer change a supply.
    return [_Save(saved, [_change(item, own) for item, path in items if (own := fields_at(game, path)) or not path])]


def _change(item: Mapping, fields: Fields) -> Change:
    source: Any = _text(item, "source")
    if source not in get_args(Source):
        raise damaged(item, "source")
    if not _WHOLE.fullmatch(at := _text(item, "at")):
        raise damaged(item, "at")
    change = Change(
        _text(item, "id"), _text(item, "character"), _text(item, "name"), source, int(at), file=item.where.file
    )
    if item.get("of"):
        return replace(change, of=_text(item, "of"), is_back=_text(item, "isBack") == "true")
    note = item.get("note")
    return replace(
        change,
        before=_state(item, "from", fields),
        after=_state(item, "to", fields),
        overrules=frozenset(_texts(item, "overrules") if item.get("overrules") else ()),
        note=note.text if isinstance(note, Scalar) else "",
        is_silent=bool(item.get("isSilent")),
    )


def _released(record: Mapping, saved: datetime, fields: Fields) -> Iterator[Change]:
    """Format 1 has a row for each character: the wounds in the GM's files, and those that the fight left."""
    at, met = round(saved.timestamp() * 1000), set()
    # They tell the screen which of the steps that it keeps are in this save.
    steps = frozenset(_text(step, "id") for step in _records(record, "events")) if record.get("events") else frozenset()
    for item in _records(record, "wounds"):
        if (character := _text(item, "character")) in met:
            raise damaged(item, "character")
        met.add(character)
        written, now = (_state(item, key, fields, is_closed=True) for key in ("written", "now"))
        id_, name = f"{_text(record, 'id')}/{character}/{at}", _text(item, "name")
        yield (change := Change(id_, character, name, "released", at, written, now, steps, file=item.where.file))
        yield Change(start_id(change), character, name, "file", at - 1, written, written, file=item.where.file)


def _state(record: Mapping, key: str, fields: Fields, is_closed: bool = False) -> State:
    """Unless it `is_closed`, the game may have gained or lost a field since."""
    node = record.get(key)
    if not isinstance(node, Mapping):
        raise damaged(record, key)
    if is_closed and (odd := {name.text for name, _ in node.pairs} ^ fields.keys()):
        raise damaged(node, min(odd))
    return {name: _value(node, name, spec) for name, spec in fields.items()}


def _value(state: Mapping, key: str, spec: Spec) -> object:
    node = state.get(key)
    if node is None or (is_blank(node) and spec.is_nullable):
        return [] if spec.is_list else spec.field.default if node is None else None
    if spec.is_list:
        return _texts(state, key)
    if not isinstance(node, Scalar) or (spec.kind == "integer" and not _WHOLE.fullmatch(node.text)):
        raise damaged(state, key)
    return int(node.text) if spec.kind == "integer" else node.text == "true" if spec.kind == "flag" else node.text


def _format(record: Mapping) -> int:
    written = _text(record, "format")
    if written in ("1", str(FORMAT)):
        return int(written)
    if re.fullmatch("[1-9][0-9]{0,5}", written):
        text = message("A later vttbridge saved this fight, in format {format}. Update vttbridge.", format=written)
        raise Unreadable(record.where, text)
    raise damaged(record, "format")


def _saved(record: Mapping) -> datetime:
    try:
        saved = datetime.fromisoformat(_text(record, "saved"))
    except ValueError as error:
        raise damaged(record, "saved") from error
    return saved if saved.tzinfo else saved.replace(tzinfo=UTC)


def _text(record: Mapping, key: str) -> str:
    node = record.get(key)
    if not isinstance(node, Scalar) or is_blank(node):
        raise damaged(record, key)
    return node.text


def _texts(record: Mapping, key: str) -> list[str]:
    node = record.get(key)
    if not (isinstance(node, Sequence) and all(isinstance(one, Scalar) for one in node.items)):
        raise damaged(record, key)
    return [one.text for one in node.items if isinstance(one, Scalar)]


def _records(record: Mapping, key: str) -> list[Mapping]:
    node = record.get(key)
    if not (isinstance(node, Sequence) and all(isinstance(one, Mapping) for one in node.items)):
        raise damaged(record, key)
    return [one for one in node.items if isinstance(one, Mapping)]


def damaged(record: Node, key: str) -> Unreadable:
    value = record.get(key) if isinstance(record, Mapping) else None
    text = message(
        "In this saved fight, {key} is missing or cannot be read. Save the fight again, or remove the file.",
        key=quoted(key),
    )
    return Unreadable((value or record).where, text)
