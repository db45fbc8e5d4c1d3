"""The files that the fight screen saves. Only the wounds that a fight left are read."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from vttbridge.language.messages import message
from vttbridge.language.text import quoted
from vttbridge.reading.campaign.documents import read_document
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence, is_blank
from vttbridge.reading.problems import Problems, Unreadable, Where

FORMAT = 1
MISPLACED = message("This is a saved fight. For its wounds to count, move it into the campaign’s folder fights/.")
NOT_READ = message("This is not read.")
_MARK = re.compile(rb'"vttbridge"\s*:\s*"fight"')
_PEEKED_BYTES = 4096


@dataclass(frozen=True)
class Row:
    """What one save says of one character."""

    character: str
    name: str
    fight: str
    saved: datetime
    # The wound fields as the campaign's files had them when the page was built, and as the fight left them.
    written: Mapping
    now: Mapping
    where: Where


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


def rows_by_character(paths: Iterable[Path], game: str, campaign: str, problems: Problems) -> dict[str, list[Row]]:
    """Each character's, from the earliest save to the latest."""
    rows: list[Row] = []
    for path in paths:
        with problems:
            rows += _rows(path, game, campaign, problems)
    found: dict[str, list[Row]] = {}
    for row in sorted(rows, key=lambda row: row.saved):
        found.setdefault(row.character, []).append(row)
    return found


def _rows(path: Path, game: str, campaign: str, problems: Problems) -> list[Row]:
    record, file = read_document(path, problems), Where(str(path))
    if not (isinstance(record, Mapping) and is_fight(record)):
        problems.warn(file, NOT_READ.then(message("It is not a fight that the fight screen saved.")))
        return []
    _check_format(record)
    if (other := _text(record, "game")) != game:
        text = message("This fight is for {other}, but the game here is {game}.", other=quoted(other), game=game)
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
    fight, saved, listed = _text(record, "id"), _saved(record), record.get("wounds")
    if not isinstance(listed, Sequence):
        raise damaged(record, "wounds")
    rows: dict[str, Row] = {}
    for item in listed.items:
        if not isinstance(item, Mapping) or (id_ := _text(item, "character")) in rows:
            raise damaged(item, "character")
        name = _text(item, "name")
        rows[id_] = Row(id_, name, fight, saved, _fields(item, "written"), _fields(item, "now"), item.where)
    return list(rows.values())


def _check_format(record: Mapping) -> None:
    written = _text(record, "format")
    if written == str(FORMAT):
        return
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


def _fields(record: Mapping, key: str) -> Mapping:
    node = record.get(key)
    if not isinstance(node, Mapping):
        raise damaged(record, key)
    return node


def damaged(record: Node, key: str) -> Unreadable:
    value = record.get(key) if isinstance(record, Mapping) else None
    text = message(
        "In this saved fight, {key} is missing or cannot be read. Save the fight again, or remove the file.",
        key=quoted(key),
    )
    return Unreadable((value or record).where, text)
