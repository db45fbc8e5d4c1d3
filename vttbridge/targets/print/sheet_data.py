"""The data attached to a sheet: its characters, as a character file that needs no campaign."""

from collections.abc import Sequence

from vttbridge.model.compendium import Json, json_bytes
from vttbridge.model.models import GMS_OWN, Carried, Character, Gear
from vttbridge.version import FORMAT


def character_file(game_id: str, characters: Sequence[Character | None]) -> bytes:
    """None is a blank that its fields will fill."""
    records = [{"format": FORMAT, "game": game_id} | (_record(one) if one else {}) for one in characters]
    return json_bytes(records[0] if len(records) == 1 else records)


def definition(entry: Gear) -> Json:
    return entry.model_dump(
        mode="json", by_alias=True, exclude={"source", *GMS_OWN, *entry.FROM_COLUMNS}, exclude_none=True
    )


def _record(character: Character) -> Json:
    return character.model_dump(mode="json", by_alias=True, exclude={"gm_notes", *character.KINDS}) | {
        kind: list(map(_item, getattr(character, kind))) for kind in character.KINDS
    }


def _item(item: Carried) -> Json:
    return item.model_dump(exclude={"entry"}, exclude_none=True) | {"entry": definition(item.entry)}
