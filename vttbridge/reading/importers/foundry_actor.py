"""An actor that Foundry exported, as the record of a character file."""

import re
from collections.abc import Iterable, Iterator

from vttbridge.language import LANGUAGES, message, quoted
from vttbridge.model.document_ids import carried_id, document_id, item_type
from vttbridge.model.game import Game
from vttbridge.model.own_tables import count_and_name
from vttbridge.model.specs import Spec, specs_of
from vttbridge.problems import Problems, Unreadable
from vttbridge.reading.formats import yaml_file
from vttbridge.reading.game.stock import BUILT_IN, game_of
from vttbridge.reading.nodes import Mapping, Node, Returned, Scalar, Sequence, is_blank, items_of, mapping_of, node_of

_BASE = ("flags", "vttbridge", "base")
# An Item shows these; its own name and fields are what count.
_DERIVED = ("name", "names", "traits", "source")


def is_document(record: Mapping) -> bool:
    return isinstance(record.get("system"), Mapping) and record.get("type") is not None


def record_of(actor: Mapping, current: Game | None) -> Mapping:
    game = _game_of(actor, current)
    fields = _fields(actor, game)
    items = sorted(map(mapping_of, _listed(actor, "items")), key=_position)
    for item in items:
        if _text(item, "type") not in _tables(game) and not _list_of(item, game):
            name = quoted(_text(item, "name"))
            raise Unreadable(
                item.where,
                message(
                    "{name} is no kind of item that this game has. Remove it from the actor, and export again.",
                    name=name,
                ),
            )
    fields |= {
        table: [_carried(item, specs_of(game.character)[table]) for item in items if _text(item, "type") == type_]
        for type_, table in _tables(game).items()
    }
    fields |= _with_things(fields, items, game)
    return Mapping(mapping_of(node_of(fields, actor.where)).pairs, actor.where, returned=_returned(actor, items, game))


def _tables(game: Game) -> dict[str, str]:
    """By the type of their Items."""
    return {item_type(kind, game.kinds): kind for kind in game.kinds}


def _list_of(item: Node, game: Game) -> str:
    """The list of a character's that a thing of the campaign's own tables is a line of. Empty for any other Item."""
    key = _text(item, "system", "carried", "held_in")
    return key if key in game.definition.character and game.definition.character[key].type == "lines" else ""


def _with_things(fields: dict[str, object], items: Iterable[Node], game: Game) -> dict[str, object]:
    found = dict(fields)
    for item in (item for item in items if _list_of(item, game)):
        key, count = _list_of(item, game), _text(item, "system", "carried", "count")
        lines = items_of(node_of(found[key], item.where)) if key in found else []
        found[key] = [
            *lines,
            count_and_name(int(count) if count.isdecimal() and len(count) < 4 else 1, _text(item, "name")),
        ]
    return found


def _fields(actor: Mapping, game: Game) -> dict[str, object]:
    system = mapping_of(actor.get("system") or actor)
    fields: dict[str, object] = {"game": game.id, "name": actor.get("name")}
    for key, spec in specs_of(game.character).items():
        if value := system.get(key):
            fields[key] = _as_written(value, spec)
    return fields


def _as_written(value: Node, spec: Spec) -> Node:
    """As a character's file would hold it. The sheet adds a line before it is filled in, so blank ones are dropped."""
    if spec.scores:
        return Mapping(list(_scores(mapping_of(value))), value.where)
    if isinstance(value, Mapping):
        return _own_fields(value, spec) if spec.model else value
    if spec.kind == "texts":
        texts: dict[str, list[str]] = {}
        for row in items_of(value):
            if text := _text(row, "value"):
                texts.setdefault(_text(row, "name"), []).append(text)
        return node_of({name: ", ".join(parts) for name, parts in texts.items()}, value.where)
    if spec.kind == "text" and isinstance(value, Sequence):
        return node_of([line for line in items_of(value) if not is_blank(line)], value.where)
    return value


def _returned(actor: Mapping, items: list[Mapping], game: Game) -> Returned:
    """Each document that comes from a module keeps the state that it had there."""
    specs, base = specs_of(game.character), _at(actor, *_BASE)

    def origin(item: Mapping, table: str) -> Node | None:
        given = _at(item, *_BASE)
        return _carried(given, specs[table]).get("entry") if isinstance(given, Mapping) else None

    origins = {
        table: [origin(item, table) for item in items if _text(item, "type") == type_]
        for type_, table in _tables(game).items()
    }
    if not isinstance(base, Mapping):
        return Returned(None, origins)
    given_ids = {id_.text for id_ in _listed(base, "items") if isinstance(id_, Scalar)}
    types = {table: type_ for type_, table in _tables(game).items()}
    if before := _text(base, "before"):
        # As they would be without an earlier export, whose changes this one repeats.
        earlier = mapping_of(yaml_file.parse(before, actor.where.file, Problems()))
        gear = [(_text(item, "type"), mapping_of(item)) for item in _listed(earlier, "items")]
        held = {
            table: [_carried(item, specs[table]) for type_, item in gear if type_ == types[table]] for table in types
        }
        return Returned(
            mapping_of(
                node_of(_with_things(_fields(earlier, game), [item for _, item in gear], game) | held, actor.where)
            ),
            origins,
        )
    # One that was dragged from someone else may have the id of one that they were given.
    own = (document_id("character", _text(base, "system", "id")), _text(actor, "_stats", "exportSource", "uuid")[-16:])
    in_place = [item for item in items if _text(item, "_id") in given_ids]
    kept = [
        (_text(item, "type"), _at(item, *_BASE))
        for item in in_place
        if _at(item, *_BASE, "origin") is None or _text(item, *_BASE, "origin").partition(".")[0] in own
    ]
    fields = _with_things(_fields(base, game), _listed(base, "things"), game) | {
        table: [
            _carried(given, specs[table])
            for type_, given in kept
            if type_ == types[table] and isinstance(given, Mapping)
        ]
        for table in types
    }
    return Returned(
        mapping_of(node_of(fields, actor.where)),
        origins,
        lambda table, id_, copy: carried_id(types[table], id_, copy) in given_ids,
    )


def _game_of(actor: Mapping, current: Game | None) -> Game:
    paths = (("_stats", "exportSource"), ("flags", "exportSource"), ("_stats",))
    named = next(filter(None, (_text(actor, *path, key) for path in paths for key in ("systemId", "system"))), "")
    for game in (*filter(None, [current]), *map(game_of, BUILT_IN)):
        # A group that no rule names, such as backgrounds, may be newer than the actor.
        groups = [group for group in game.score_groups if game.vocabulary.groups[group]]
        # A document taken straight from one of our packs names no system.
        if named in ("", *(f"vttbridge-{id_}" for id_ in game.ids)) and all(
            _at(actor, "system", group, "known") for group in groups
        ):
            return game
    if named.startswith("vttbridge-"):
        text = message("This export is not an actor. Export a character.")
    else:
        system, ids = quoted(named or "?"), [current.id] if current else BUILT_IN
        ours = ", ".join(f"vttbridge-{id_}" for id_ in ids)
        text = message(
            "This actor is from another Foundry system ({system}). Only those of {ours} can be read.",
            system=system,
            ours=ours,
        )
    raise Unreadable(actor.where, text)


def _scores(group: Mapping) -> Iterator[tuple[Scalar, Node]]:
    yield from mapping_of(group.get("known") or group).pairs
    for row in _listed(group, "free"):
        name, value = _text(row, "name"), _at(row, "value")
        # The sheet adds a line before it is filled in.
        if value and (name or _text(row, "value") not in ("", "0")):
            yield Scalar(name, row.where), value


def _carried(item: Mapping, spec: Spec) -> Mapping:
    assert spec.model
    entry = mapping_of(_at(item, "system", "entry") or Mapping([], item.where))
    name, names = _text(item, "name"), {language: _text(entry, "names", language) for language in LANGUAGES}
    entry = _own_fields(entry, specs_of(spec.model)["entry"])
    definition: dict[str, object] = {
        key.text: value for key, value in entry.pairs if key.text not in _DERIVED and not is_blank(value)
    }
    # Unless it was renamed in Foundry, it keeps its name in the other language.
    definition["name"] = names if name in names.values() else name
    own = _own_fields(mapping_of(_at(item, "system", "carried") or Mapping([], item.where)), spec)
    return Mapping([(Scalar("entry", item.where), node_of(definition, item.where)), *own.pairs], item.where)


def _own_fields(data: Mapping, spec: Spec) -> Mapping:
    """Without what a module or a later version has added, as on the actor itself."""
    assert spec.model
    specs = specs_of(spec.model)
    pairs = [
        (key, _as_written(value, specs[key.text]))
        for key, value in data.pairs
        if key.text in specs and not specs[key.text].is_computed
    ]
    return Mapping(pairs, data.where)


def _position(item: Mapping) -> int:
    return int(sort) if re.fullmatch("-?[0-9]{1,18}", sort := _text(item, "sort")) else 0


def _at(node: Node | None, *path: str) -> Node | None:
    for key in path:
        node = node.get(key) if isinstance(node, Mapping) else None
    return node


def _text(node: Node, *path: str) -> str:
    found = _at(node, *path)
    return found.text if isinstance(found, Scalar) else ""


def _listed(node: Node, key: str) -> list[Node]:
    return items_of(found) if (found := _at(node, key)) else []
