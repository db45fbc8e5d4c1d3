"""`based_on`: the campaigns that this one adds to, and overrides by id."""

from collections.abc import Mapping as Dictionary
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from vttbridge.language import common_vocabulary, message, quoted, slug
from vttbridge.model.game import Game
from vttbridge.model.models import Entry, Tables, tables_with
from vttbridge.model.own_tables import OwnTable
from vttbridge.problems import Problems, Unreadable
from vttbridge.reading import limits
from vttbridge.reading.campaign.documents import read_document
from vttbridge.reading.campaign.folder import Contents, contents_of, settings_files
from vttbridge.reading.campaign.settings import settings_of
from vttbridge.reading.formats import disk, files
from vttbridge.reading.game.header import format_of, split_header, stock_named
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence, items_of, mapping_of, pairs_of, scalar_of
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.records.given import Given

AnEntry = TypeVar("AnEntry", bound=Entry)
# The house rules that come with a base: those given by name, then those that are listed.
_BY_NAME = {"constants": "constants", "formulas": "formulas", "sections": ""}
_LISTED = ("skills", "classes", "groups", "fields", "house_rules")


@dataclass(frozen=True)
class Layer:
    folder: Path
    given: Given
    contents: Contents
    format: int


def bases_of(given: Given, folder: Path, game: Game, problems: Problems, depth: int = 0) -> list[Layer]:
    """Each comes after its own. As each is inside the one before, there is no circle."""
    found: list[Layer] = []
    node = given.values.get("based_on")
    for item in [node] if isinstance(node, Scalar) else items_of(node) if node else []:
        limits.BASES.check(depth + len(found) + 1, item.where)
        path = folder / scalar_of(item).text.replace("\\", "/")
        files.check_inside(path, folder, item.where)
        if disk.is_pack(path):
            # A damaged one says so here.
            disk.listed(path)
        if path.resolve() == folder.resolve() or not (settings := settings_files(path)):
            text = message("{name} is no campaign, or pack of one, in this folder.", name=quoted(scalar_of(item).text))
            raise Unreadable(item.where, text)
        declared, record = split_header(whole := mapping_of(read_document(settings[0], problems)))
        if declared and (other := stock_named(declared, path, Problems()).game.id) not in game.ids:
            text = message(
                "{name} is for {other}, but the game here is {game}.", name=quoted(path.name), other=other, game=game.id
            )
            raise Unreadable(item.where, text)
        own = settings_of(record, game, Binder(common_vocabulary(), problems))
        found += bases_of(own, path, game, problems, depth + len(found) + 1)
        found.append(Layer(path, own, contents_of(path, problems, game), format_of(whole)))
    return found


def inherit(given: Given, bases: list[Layer], game: Game) -> None:
    """Adds their house rules to the campaign's, whose own stand."""
    layers = [*(one.given.values for one in bases), given.values]
    for key, group in _BY_NAME.items() if bases else ():
        if nodes := [values[key] for values in layers if key in values]:
            names = game.vocabulary.names(group) if group in game.vocabulary.groups else None
            pairs = {
                (names and names.find(one[0].text)) or slug(one[0].text): one
                for node in nodes
                for one in pairs_of(node)
            }
            given.values[key] = Mapping(list(pairs.values()), nodes[-1].where)
    for key in _LISTED if bases else ():
        if (nodes := [values[key] for values in layers if key in values])[1:]:
            parts = (part for node in nodes for part in _parts_of(node, key))
            given.values[key] = Sequence(list({_name_of(part): part for part in parts}.values()), nodes[-1].where)
        elif nodes:
            given.values[key] = nodes[0]


def _parts_of(node: Node, key: str) -> list[Node]:
    if key == "house_rules" and not isinstance(node, Sequence):
        return [node]
    items = items_of(node)
    if key != "fields":
        return items
    return [
        part
        for item in items
        for part in (
            [Mapping([pair], item.where) for pair in item.pairs]
            if isinstance(item, Mapping) and not _own_name(item)
            else [item]
        )
    ]


def _own_name(item: Mapping) -> Node | None:
    is_name = common_vocabulary().names("fields", ("name",)).find
    return next((value for key, value in item.pairs if is_name(key.text)), None)


def _name_of(item: Node) -> str:
    named = (
        (_own_name(item) or (item.pairs[0][0] if len(item.pairs) == 1 else item)) if isinstance(item, Mapping) else item
    )
    return slug(named.text) if isinstance(named, Scalar) else repr(named)


def _moved(entry: AnEntry, layer: Layer, home: Path) -> AnEntry:
    """Its picture's path starts at the base, and must start at the campaign."""
    if not entry.picture or layer.folder == home:
        return entry
    files.check_inside(path := layer.folder / entry.picture.replace("\\", "/"), layer.folder, layer.given.where)
    return entry.model_copy(update={"picture": path.relative_to(home).as_posix()})


def with_pictures_from(tables: Tables, before: Tables, layer: Layer, home: Path) -> Tables:
    def placed(table: str, entry: Entry) -> Entry:
        earlier = before.by_id[table].get(entry.id)
        return entry if earlier and earlier.picture == entry.picture else _moved(entry, layer, home)

    moved: dict[str, Any] = {
        table: tuple(placed(table, one) for one in getattr(tables, table)) for table in tables.table_names()
    }
    return tables_with(tables, moved)


def own_tables_over(
    earlier: Dictionary[str, OwnTable], later: Dictionary[str, OwnTable], layer: Layer, home: Path
) -> dict[str, OwnTable]:
    def joined(id_: str, table: OwnTable) -> OwnTable:
        entries = (
            *(earlier[id_].entries if id_ in earlier else ()),
            *(_moved(one, layer, home) for one in table.entries),
        )
        return replace(table, entries=tuple({one.id: one for one in entries}.values()))

    return {id_: joined(id_, table) for id_, table in later.items()}
