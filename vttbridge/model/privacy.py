"""An entry or a character without what is the GM's, and that part alone."""

from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from vttbridge.language import Words
from vttbridge.model.models import Carried, Character, Entry
from vttbridge.model.specs import Spec, specs_of

EntryT = TypeVar("EntryT", bound=Entry)
# Players need these to play, or they say whom the record is for.
_NEVER_PRIVATE = ("id", "name", "also", "picture", "portrait", "gm_notes", "private_fields", "withheld", "source")


def can_be_private(spec: Spec) -> bool:
    """A text that only describes."""
    return spec.kind in ("text", "bilingual") and not (spec.key in _NEVER_PRIVATE or spec.parser or spec.is_trait)


def shown_entry(entry: EntryT) -> EntryT:
    """Without its other names, unless they are the game's: one may be the name that it had before the GM hid that."""
    also = entry.also if entry.source == "stock" else ()
    if not (entry.gm_notes or entry.secret or entry.private_fields or also != entry.also):
        return entry
    return entry.model_copy(update=_public_values(entry) | {"gm_notes": "", "secret": False, "also": also})


def shown_character(character: Character) -> Character:
    """An opponent keeps their private fields, since all of them is the GM's."""

    def shown(item: Carried) -> Carried:
        return item.model_copy(update={"entry": shown_entry(item.entry)})

    gear = {table: tuple(map(shown, getattr(character, table))) for table in character.KINDS}
    public = _public_values(character) if character.role == "pc" and character.private_fields else {}
    return character.model_copy(update=public | gear | {"gm_notes": ""})


def without_notes(character: Character, numbers: Collection[str]) -> Character:
    """Without what `notes_for_gm` has. An opponent keeps their private scores, and the fields named in `numbers`, to roll."""
    if character.role == "pc":
        return shown_character(character)
    texts = {
        name: value for name, value in _public_values(character).items() if not specs_of(type(character))[name].scores
    }
    extra = {name: text for name, text in character.extra.items() if name in numbers or name in texts["extra"]}
    return shown_character(character).model_copy(update=texts | {"extra": extra})


def private_texts(record: Entry | Character, words: Words) -> Iterator[tuple[str, str, str]]:
    """The name, the label and the value of each private field that is filled."""
    for key, spec in specs_of(type(record)).items() if record.private_fields else ():
        value = getattr(record, spec.name)
        if _is_named_by_the_gm(spec):
            yield from ((name, name, str(one)) for name, one in value.items() if name in record.private_fields)
        elif key in record.private_fields and can_be_private(spec) and value:
            yield key, words.term("fields", key), words.show(value)


def notes_for_gm(record: Entry | Character, words: Words) -> str:
    """The GM's notes, then a line for each private field."""
    colon = "\xa0: " if words.language == "fr" else ": "
    lines = (f"{label}{colon}{text}" for _, label, text in private_texts(record, words))
    return "\n".join(filter(None, (record.gm_notes, *lines)))


def _is_named_by_the_gm(spec: Spec) -> bool:
    return spec.key == "extra" or bool(spec.scores and spec.scores.free)


def _public_values(record: Entry | Character) -> dict[str, Any]:
    private, values = set(record.private_fields), dict[str, Any](private_fields=())
    for key, spec in specs_of(type(record)).items():
        if _is_named_by_the_gm(spec) or key == "specialties":
            values[spec.name] = {name: one for name, one in getattr(record, spec.name).items() if name not in private}
        elif key in private and can_be_private(spec) and not spec.field.is_required():
            values[spec.name] = spec.field.default
    return values
