"""The two sides of an encounter, from the fighters that a GM lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vttbridge.language import Text, message, quoted
from vttbridge.model import cells
from vttbridge.model.encounters import Side
from vttbridge.model.game import Game
from vttbridge.model.models import MAX_NAME, Carried, Character, names_of
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.campaign import naming
from vttbridge.reading.formats.yaml_file import given_twice
from vttbridge.reading.nodes import Mapping, Node, Scalar, is_blank, items_of
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.values import scalars
from vttbridge.rules.limits import MOST_A_SIDE

_TOO_MANY = message("A side has at most {most} fighters.", most=MOST_A_SIDE)


def keyed(record: Mapping, group: str, binder: Binder) -> dict[str, Node]:
    """A mapping's values by the ids of that group of words. Any other key is an error, as it may hide a fighter."""
    found: dict[str, Node] = {}
    for key, value in record.pairs:
        with binder.problems:
            if key.text != "$schema":
                id_ = scalars.choice(key, group, None, binder.vocabulary)
                if id_ in found:
                    raise Unreadable(key.where, given_twice(key.text, found[id_].where))
                found[id_] = value
    return {id_: value for id_, value in found.items() if not is_blank(value)}


@dataclass(frozen=True)
class Sides:
    game: Game
    binder: Binder
    cast: Sequence[Character]

    def read(self, side: Side, node: Node) -> tuple[Character, ...]:
        """Faults go to the binder's problems."""
        problems, found = self.binder.problems, list[Character]()
        before = problems.error_count
        with problems:
            items = list(self.items(node))
            if len(items) > MOST_A_SIDE:
                raise Unreadable(items[MOST_A_SIDE].where, _TOO_MANY)
            for item in items:
                with problems:
                    found += self.copies(item)
            if problems.error_count == before:
                return self.whole(side, found, node.where)
        return ()

    def whole(self, side: Side, fighters: Sequence[Character], where: Where) -> tuple[Character, ...]:
        if not fighters:
            empty = {
                "party": message("The party is empty. Name its fighters."),
                "foes": message("There are no foes. Name at least one."),
            }
            raise Unreadable(where, empty[side])
        if len(fighters) > MOST_A_SIDE:
            raise Unreadable(where, _TOO_MANY)
        return tuple(fighters)

    def players(self, where: Where) -> tuple[Character, ...]:
        """The default party. One death must not spoil every saved encounter."""
        able = []
        for one in (one for one in self.cast if one.role == "pc"):
            if self._is_able(one):
                able.append(self.fighter(one, where))
            else:
                text = message("{name} is out of the fight, so the party goes without them.", name=quoted(one.name))
                self.binder.problems.warn(where, text)
        return self.whole("party", able, where)

    def fighter(self, character: Character, where: Where) -> Character:
        """One copy, whatever a roster's count."""
        if not self._is_able(character):
            text = message(
                "{name} is already out of the fight. Heal them, or leave them out.", name=quoted(character.name)
            )
            raise Unreadable(where, text)
        return character.model_copy(update={"count": 1}) if character.count > 1 else character

    def copies(self, node: Node) -> list[Character]:
        """`3 x Garde`, `Garde (Hache)`, `Garde: 3` or `{name: Garde, count: 3, weapon: Hache}`."""
        given = self._fields(node)
        if "name" not in given:
            raise Unreadable(node.where, message("This fighter needs a name."))
        character, reading = self.named(given["name"])
        count = reading.copies
        weapon = given.get("weapon") or (Scalar(reading.weapon, node.where) if reading.weapon else None)
        if ("count" in given and count is not None) or ("weapon" in given and reading.weapon):
            raise Unreadable(node.where, message("This fighter has two counts, or two weapons. Keep one."))
        if "count" in given:
            count = scalars.parsed(given["count"], cells.integer, self.binder.vocabulary)
        if count is None and character.count > 1 and node.where.file:
            text = message(
                "{name} stands for one fighter here. Write “{count} x” before it for all of them, or “1 x”.",
                name=quoted(character.name),
                count=character.count,
            )
            self.binder.problems.warn(node.where, text)
        count = 1 if count is None else count
        if not 1 <= count <= MOST_A_SIDE:
            raise Unreadable(node.where, _TOO_MANY if count > 0 else message("The number of copies is 1 or more."))
        fighter = self.fighter(character, node.where)
        return [self._armed(fighter, weapon) if weapon else fighter] * count

    def _is_able(self, character: Character) -> bool:
        assert self.binder.tables
        return self.game.condition(self.binder.tables, character) == "able"

    def _is_fighter(self, record: Mapping) -> bool:
        keys = self.binder.vocabulary.names("fighter-keys")
        return any(keys.find(key.text) for key, _ in record.pairs)

    def items(self, node: Node) -> Iterator[Node]:
        names = naming.names_in(self.cast, "")
        is_one_line = isinstance(node, Scalar) and len(node.text) < 2000
        for item in scalars.named_items(node, names) if is_one_line else items_of(node):
            if isinstance(item, Mapping) and not self._is_fighter(item):
                yield from (Mapping([pair], pair[0].where) for pair in item.pairs)
            else:
                yield item

    def _fields(self, node: Node) -> dict[str, Node]:
        if not isinstance(node, Mapping):
            return {"name": node}
        if self._is_fighter(node):
            return keyed(node, "fighter-keys", self.binder)
        name, value = node.pairs[0]
        if isinstance(value, Mapping):
            return keyed(
                Mapping([(Scalar("name", name.where), name), *value.pairs], node.where), "fighter-keys", self.binder
            )
        if is_blank(value):
            return {"name": name}
        is_count = isinstance(value, Scalar) and value.text.strip("x× -").isdecimal()
        if isinstance(value, Scalar) and is_count:
            return {"name": name, "count": Scalar(value.text.strip("x× "), value.where)}
        return {"name": name, "weapon": value}

    def named(self, node: Node) -> tuple[Character, naming.Reading]:
        written = " ".join(scalars.text(node, one_line=True).split())[: 2 * MAX_NAME]
        literal = [naming.Reading(written)] * any(one.name.casefold() == written.casefold() for one in self.cast)
        for reading in (*literal, *naming.readings(written), naming.plainest(written)):
            # `Gardes` alone does not say how many.
            find = naming.names_in if reading.copies is None else naming.plural_names_in
            names = find(self.cast, reading.name)
            if names.matches(reading.name):
                break
        id_ = scalars.reference(Scalar(reading.name, node.where), names, "characters")
        return next(one for one in self.cast if one.id == id_), reading

    def _armed(self, character: Character, node: Node) -> Character:
        """With that weapon first: their own, if they carry it, else one from the table."""
        tables, problems = self.binder.tables, self.binder.problems
        assert tables
        own = names_of(tuple(held.entry for held in character.weapons))
        id_ = (own.find(node.text) or tables.names("weapons").find(node.text)) if isinstance(node, Scalar) else None
        chosen: list[Carried] = [held for held in character.weapons if held.entry.id == id_][:1]
        if not chosen:
            before = problems.error_count
            record = Mapping([(Scalar("weapons", node.where), node)], node.where)
            chosen = self.binder.read(self.game.character, record).values.get("weapons", [])
            if problems.error_count > before:
                return character
        if len(chosen) != 1:
            raise Unreadable(node.where, message("Name one weapon here."))
        others = (held for held in character.weapons if held.entry.id != chosen[0].entry.id)
        armed = character.model_copy(update={"weapons": (*chosen, *others)})
        for flaw in self.game.character_flaws(tables, armed, self.binder.vocabulary):
            if not flaw.is_warning:
                text = message("{subject}: {text}", subject=Text.same(character.name), text=flaw.text)
                raise Unreadable(node.where, text)
        return armed
