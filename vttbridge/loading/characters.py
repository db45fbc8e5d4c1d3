"""Characters from their records."""

from dataclasses import dataclass, field

from vttbridge.loading import limits, nodes
from vttbridge.loading.binder import Binder
from vttbridge.loading.entries import id_for, same_id
from vttbridge.loading.nodes import Mapping, Node, Sequence, mapping_of
from vttbridge.loading.problems import Unreadable, Where
from vttbridge.loading.settings import game_named, split_header
from vttbridge.loading.stock import vocabulary_of
from vttbridge.rules.game import AnyGame
from vttbridge.rules.models import Character
from vttbridge.rules.text import Text


def records_of(node: Node) -> list[Mapping]:
    """One character, a list of them, or a list under `characters`."""
    if isinstance(node, Mapping) and len(node.pairs) == 1 and isinstance(node.pairs[0][1], Sequence):
        key, listed = node.pairs[0]
        node = listed if vocabulary_of(None).names("fields", ("characters",)).find(key.text) else node
    return [mapping_of(item) for item in (nodes.items_of(node) if isinstance(node, Sequence) else [node])]


def read_character(record: Mapping, game: AnyGame, binder: Binder) -> Character | None:
    declared, record = split_header(record)
    if declared and (other := game_named(declared)) is not game:
        raise Unreadable(
            declared.where,
            Text(
                f"This character is for {other.id}, but the game here is {game.id}.",
                f"Ce personnage est pour {other.id}, or le jeu est ici {game.id}.",
            ),
        )
    given = binder.read(game.character, record, "characters")
    if "name" in given.failed:
        return None
    given.values["id"] = id_for(given, given.values.get("name", ""))
    given.values.setdefault("role", "npc" if record.is_row else "pc")
    # Scores are still checked where only an item or a note was unreadable.
    failed, given.failed = given.failed, set()
    character: Character | None = binder.build(game.character, given)
    if not character:
        return None
    flaws = [
        flaw for flaw in game.character_flaws(binder.tables, character, binder.vocabulary) if flaw.path[0] not in failed
    ]
    named = [
        type(flaw)(flaw.path, Text(f"{character.name}: ", f"{character.name} : ") + flaw.text, flaw.is_warning)
        for flaw in flaws
    ]
    return character if binder.report(named, given) and not failed else None


@dataclass
class Cast:
    """A campaign's characters, each id once."""

    game: AnyGame
    binder: Binder
    characters: dict[str, Character] = field(default_factory=dict)
    places: dict[str, Where] = field(default_factory=dict)
    _count: int = 0

    def add(self, records: list[Mapping]) -> None:
        self._count += len(records)
        if records:
            limits.CHARACTERS.check(self._count, Where(records[0].where.file))
        for record in records:
            with self.binder.problems:
                if character := read_character(record, self.game, self.binder):
                    if character.id in self.places:
                        raise Unreadable(record.where, same_id(character.id, self.places[character.id]))
                    self.characters[character.id], self.places[character.id] = character, record.where
