"""A character sheet that vttbridge printed, as the records of a character file."""

import hashlib
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from vttbridge.language import message
from vttbridge.model.game import Game
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.formats import files, pdf_file, yaml_file
from vttbridge.reading.game.header import game_named, split_header
from vttbridge.reading.importers.sheet_fields import FormData, filled
from vttbridge.reading.nodes import Mapping, Returned, Sequence, items_of, mapping_of

# The attachments' names.
CHARACTERS, FORM = "character.json", "form.json"
# Where an earlier sheet had come back: the same characters without its changes, which this one repeats.
BEFORE = "before.json"
# In each page, a digest of the characters that it was printed with.
STAMP = "VttCharacters"
_NAME_FIELD = re.compile(r"c[0-9]+/name")

_NO_DATA = message("This PDF holds no character data. Use a sheet that vttbridge made, saved and not printed to PDF.")
_BLANK = message("This sheet is blank. Fill in one made with --fillable, and save it.")
_FLATTENED = message("This sheet has lost form fields. Save it whole, without flattening it.")
_JOINED = message(
    "This PDF joins sheets that were made apart, and has the data of only one. Use each sheet’s own file."
)


def stamp_of(characters: bytes) -> str:
    return hashlib.sha256(characters).hexdigest()[:16]


def read_sheets(path: Path, problems: Problems) -> Sequence:
    where = Where(str(path))
    attached, fields, stamps, printings = pdf_file.contents(
        files.read_bytes(path), (CHARACTERS, FORM, BEFORE), STAMP, where
    )
    if CHARACTERS not in attached:
        raise Unreadable(where, _NO_DATA)
    # Programs that join forms either repeat a field's name or add to it. Older sheets have no stamps.
    names = Counter(match[0] for name, _ in fields if (match := _NAME_FIELD.search(name)))
    is_repeated = max(names.values(), default=0) > 1 or (printings > 1 and not (stamps or names))
    if is_repeated or (names and FORM not in attached) or stamps - {stamp_of(attached[CHARACTERS].encode())}:
        raise Unreadable(where, _JOINED)
    data = yaml_file.parse(attached[CHARACTERS], where.file, problems)
    records = [replace(mapping_of(record), where=where) for record in items_of(data)]
    if not records:
        raise Unreadable(where, _BLANK)
    typed = _as_typed(records, attached[FORM], dict(fields), where, problems.game) if FORM in attached else records
    if BEFORE in attached:
        before = items_of(yaml_file.parse(attached[BEFORE], where.file, problems))
        records = list(map(mapping_of, before)) if len(before) == len(records) else records
    return Sequence(
        [replace(now, returned=_returned(then, now)) for then, now in zip(records, typed, strict=True)], where
    )


def _returned(printed: Mapping, typed: Mapping) -> Returned:
    """A sheet's lists only pick among entries, so each item is as it left the campaign."""
    lists = {key.text: node.items for key, node in typed.pairs if isinstance(node, Sequence)}
    carried = {key: items for key, items in lists.items() if all(isinstance(item, Mapping) for item in items)}
    origins = {table: [mapping_of(item).get("entry") for item in items] for table, items in carried.items()}
    return Returned(printed if printed.get("name") else None, origins)


def _as_typed(
    records: list[Mapping], described: str, values: dict[str, str], where: Where, current: Game | None
) -> list[Mapping]:
    # First, so that a sheet from a newer vttbridge is not called damaged.
    game, _ = split_header(records[0])
    try:
        form = FormData.model_validate_json(described)
    except ValidationError as error:
        raise Unreadable(where, pdf_file.DAMAGED) from error
    if not game or len(form.sheets) != len(records):
        raise Unreadable(where, pdf_file.DAMAGED)
    fields = {known.field: known.shown for inputs in form.sheets for known in inputs}
    if any(field not in values for field in fields):
        raise Unreadable(where, _FLATTENED)
    if all(values[field].strip() in ("", "Off", shown) for field, shown in fields.items()):
        raise Unreadable(where, _BLANK)
    played = game_named(game, current)
    return [
        filled(record, inputs, form, values.__getitem__, played)
        for record, inputs in zip(records, form.sheets, strict=True)
    ]
