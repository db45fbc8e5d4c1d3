"""What play changes besides wounds, such as a character's spell slots or a gun's shots. Each has a story of its own.

A supply goes by a path: `slots`, or `weapons/pistol/1/fired` for the first pistol. `web/fight/model/supplies.ts` has the same.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from vttbridge.language import Text
from vttbridge.model.changes import Fields, State
from vttbridge.model.game import Game
from vttbridge.model.models import Carried, Character
from vttbridge.model.specs import specs_of

# The one field of a supply's story.
VALUE = "value"


def subject_of(character: str, path: str) -> str:
    """What its changes have in place of a character's id. An empty path is their wounds."""
    return f"{character}|{path}" if path else character


def path_in(subject: str) -> str:
    return subject.partition("|")[2]


def fields_at(game: Game, path: str) -> Fields:
    """None of them, where the rules no longer change it."""
    if not path:
        return game.wound_fields
    kind, key = path.split("/")[0] if "/" in path else "", path.split("/")[-1]
    if key not in game.supplies.get(kind, ()):
        return {}
    return {VALUE: specs_of(game.models.carried[kind] if kind else game.character)[key]}


def _numbered(character: Character, kind: str) -> Iterator[tuple[str, Carried]]:
    copies = Counter[str]()
    for item in getattr(character, kind):
        copies[item.entry.id] += 1
        yield f"{kind}/{item.entry.id}/{copies[item.entry.id]}", item


def supplies_of(game: Game, character: Character) -> dict[str, State]:
    found = {key: getattr(character, key) for key in game.supplies.get("", ())}
    for kind in filter(None, game.supplies):
        for place, item in _numbered(character, kind):
            found |= {
                f"{place}/{key}": getattr(item, key) for key in game.supplies[kind] if game.is_shown(item.entry, key)
            }
    return {path: {VALUE: list(value) if isinstance(value, tuple) else value} for path, value in found.items()}


def with_supply(character: Character, path: str, state: State) -> Character:
    place, _, key = path.rpartition("/")
    update: dict[str, Any] = {key: tuple(value) if isinstance(value := state[VALUE], list) else value}
    if kind := place.partition("/")[0]:
        items = _numbered(character, kind)
        update = {kind: tuple(item.model_copy(update=update) if at == place else item for at, item in items)}
    return character.model_copy(update=update)


def supply_name(game: Game, character: Character, path: str) -> Text:
    place, _, key = path.rpartition("/")
    item = dict(_numbered(character, place.partition("/")[0])).get(place) if place else None
    label = game.vocabulary.text("fields", key)
    return item.entry.name + Text.same(" · ") + label if item else label
