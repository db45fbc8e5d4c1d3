"""A character sheet that vttbridge printed, as the records of a character file."""

import io
import logging
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from vttbridge.loading import files, limits, yaml_file
from vttbridge.loading.nodes import Mapping, Sequence, items_of, mapping_of
from vttbridge.loading.problems import Problems, Unreadable, Where
from vttbridge.loading.settings import game_named, split_header
from vttbridge.loading.sheet_fields import FormData, filled
from vttbridge.loading.stock import vocabulary_of
from vttbridge.rules.text import Text

# The attachments' names.
CHARACTERS, FORM = "character.json", "form.json"

_DAMAGED = Text(
    "This PDF is damaged. Save it again, or print the sheet anew.",
    "Ce PDF est endommagé. Réenregistrez-le, ou refaites la feuille.",
)
_ENCRYPTED = Text(
    "This PDF is encrypted. Save it with no password or protection.",
    "Ce PDF est chiffré. Enregistrez-le sans mot de passe ni protection.",
)
_NO_DATA = Text(
    "This PDF holds no character data. Use a sheet that vttbridge made, saved and not printed to PDF.",
    "Ce PDF ne contient pas de personnage. Prenez une feuille faite par vttbridge, enregistrée et non imprimée en PDF.",
)
_BLANK = Text(
    "This sheet is blank. Fill in one made with --fillable, and save it.",
    "Cette feuille est vierge. Remplissez-en une faite avec --fillable, puis enregistrez-la.",
)
_FLATTENED = Text(
    "This sheet has lost form fields. Save it whole, without flattening it.",
    "Cette feuille a perdu des champs. Enregistrez-la en entier, sans l’aplatir.",
)


def read_sheets(path: Path, problems: Problems) -> Sequence:
    where = Where(str(path))
    attached, values = _contents(files.read_bytes(path), where)
    if CHARACTERS not in attached:
        raise Unreadable(where, _NO_DATA)
    data = yaml_file.parse(attached[CHARACTERS], where.file, problems)
    records = [replace(mapping_of(record), where=where) for record in items_of(data)]
    if not records:
        raise Unreadable(where, _BLANK)
    if FORM in attached:
        records = _as_typed(records, attached[FORM], values, where)
    return Sequence([replace(record, is_export=True) for record in records], where)


def _as_typed(records: list[Mapping], described: str, values: dict[str, str], where: Where) -> list[Mapping]:
    # First, so that a sheet from a newer vttbridge is not called damaged.
    game, _ = split_header(records[0])
    try:
        form = FormData.model_validate_json(described)
    except ValidationError as error:
        raise Unreadable(where, _DAMAGED) from error
    if not game or len(form.sheets) != len(records):
        raise Unreadable(where, _DAMAGED)
    fields = [known.field for inputs in form.sheets for known in inputs]
    if any(field not in values for field in fields):
        raise Unreadable(where, _FLATTENED)
    if all(values[field].strip() in ("", "Off") for field in fields):
        raise Unreadable(where, _BLANK)
    vocabulary = vocabulary_of(game_named(game).id)
    return [
        filled(record, inputs, form, values.__getitem__, vocabulary)
        for record, inputs in zip(records, form.sheets, strict=True)
    ]


def _contents(data: bytes, where: Where) -> tuple[dict[str, str], dict[str, str]]:
    """Our attachments, and the fields' values."""
    import pypdf

    # It would print each fault that it mends.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
        if reader.is_encrypted:
            raise Unreadable(where, _ENCRYPTED)
        attached = {name: reader.attachments[name][0] for name in (CHARACTERS, FORM) if name in reader.attachments}
        limits.FILE_BYTES.check(sum(map(len, attached.values())), where)
        fields = (reader.get_fields() or {}) if FORM in attached else {}
        values = {name: _text(field.get("/V")) for name, field in fields.items()}
        return {name: content.decode() for name, content in attached.items()}, values
    except Unreadable:
        raise
    # On a broken file pypdf raises nearly anything. It asks for a cipher library before it says “encrypted”.
    except Exception as error:
        raise Unreadable(where, _ENCRYPTED if b"/Encrypt" in data else _DAMAGED) from error


def _text(value: Any) -> str:
    from pypdf import generic

    value = value.get_object() if value is not None else None
    if isinstance(value, list):
        return _text(value[0]) if value else ""
    if isinstance(value, generic.NameObject):
        return value[1:]
    if isinstance(value, generic.StreamObject):
        value = generic.create_string_object(value.get_data())
    if isinstance(value, bytes):
        value = value.decode("cp1252")
    return "" if generic.is_null_or_none(value) else str(value).replace("\r\n", "\n").replace("\r", "\n")
