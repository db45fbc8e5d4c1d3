"""A campaign's `fields`: what it adds to its characters' sheets."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field

from vttbridge.language import common_vocabulary, message, quoted, slug
from vttbridge.model import cells
from vttbridge.model.fields import OneOf
from vttbridge.model.game import Game
from vttbridge.model.models import MOST_HELD, Character, Flaw, Line, Model, Name
from vttbridge.model.own_fields import OwnField, OwnType
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading import limits, nodes
from vttbridge.reading.keys import keys_of, mentioned
from vttbridge.reading.nodes import Mapping, Node, Scalar
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.values import scalars
from vttbridge.rules.source import Source

_USUAL_MOST = {"dots": 5, "track": 10}
_LONGEST_FORMULA = 1_000


class Declared(Model):
    name: Name
    type: Annotated[OwnType | None, OneOf("field-types")] = None
    section: Line = ""
    max: Annotated[int, Field(ge=1, le=30)] | None = None
    formula: object = None


def source_of(node: Node) -> Source:
    # A spreadsheet's formula starts with an equals sign.
    text = scalars.text(nodes.scalar_of(node), one_line=True).removeprefix("=").strip()
    if len(text) > _LONGEST_FORMULA:
        raise Unreadable(node.where, message("A formula has {most} letters at most.", most=_LONGEST_FORMULA))
    return Source(node.where.file, text, node.where.line or 1)


def declared_fields(fields: Node | None, sections: Node | None, game: Game, problems: Problems) -> list[OwnField]:
    """`sections` maps each title to fields like those of `fields`."""
    groups = [("", fields)] if fields else []
    groups += (
        [(scalars.text(title, True), node) for title, node in nodes.mapping_of(sections).pairs] if sections else []
    )
    found: dict[str, OwnField] = {}
    for section, node in groups:
        for record in _records(node):
            limits.OWN_FIELDS.check(len(found) + 1, record.where)
            with problems:
                if declared := Binder(common_vocabulary(), problems).bind(Declared, record, strict=True):
                    field = _field(declared, section, record.where, game)
                    if found.setdefault(field.id, field) is not field:
                        raise Unreadable(record.where, message("{name} is given twice.", name=quoted(field.name)))
                    _warn_if_named_secret(field, record.where, problems)
    return list(found.values())


def is_named_secret(field: OwnField) -> bool:
    return any(mentioned(title, common_vocabulary().names("gm-columns")) for title in (field.section, field.name))


def _warn_if_named_secret(field: OwnField, where: Where, problems: Problems) -> None:
    """A text under such a name is private. A number cannot be, since formulas on the sheets may use it."""
    if is_named_secret(field) and field.type not in ("text", "notes"):
        text = message(
            "{shown} is on the players’ sheets, whatever its name. Put what they must not see under “GM notes”.",
            shown=quoted(field.name),
        )
        problems.warn(where, text)


def _records(node: Node) -> Iterator[Mapping]:
    """Names, records, or each name with its type, its formula after an equals sign, or its other keys."""
    is_name = common_vocabulary().names("fields", ("name",)).find
    for item in nodes.items_of(node):
        if not isinstance(item, Mapping):
            yield Mapping([(Scalar("name", item.where), item)], item.where)
        elif any(is_name(key.text) for key, _ in item.pairs):
            yield item
        else:
            for name, value in item.pairs:
                key = "formula" if isinstance(value, Scalar) and value.text.startswith("=") else "type"
                rest = value.pairs if isinstance(value, Mapping) else [(Scalar(key, value.where), value)]
                yield Mapping([(Scalar("name", name.where), name), *rest], name.where)


def _field(declared: Declared, section: str, where: Where, game: Game) -> OwnField:
    id_, shown = slug(declared.name).replace("-", "_"), quoted(declared.name)
    if not re.fullmatch("[a-z].*", id_):
        raise Unreadable(where, message("A name starts with a letter, and has {most} at most.", most=200))
    if keys_of(game.character, game.vocabulary, "characters").find(declared.name):
        raise Unreadable(where, message("The game already has {name}.", name=shown))
    formula: Any = declared.formula
    type_: OwnType = declared.type or ("formula" if formula else "text")
    if (type_ == "formula") != bool(formula):
        raise Unreadable(
            where, message("{name} is computed by a `formula`, or typed: not both, nor neither.", name=shown)
        )
    most = declared.max or _USUAL_MOST.get(type_, 0)
    return OwnField(declared.name, id_, type_, declared.section or section, most, formula and source_of(formula))


def tidied(character: Character, fields: Sequence[OwnField]) -> tuple[Character, list[Flaw]]:
    """Each of the campaign's fields under its own spelling, with numbers as formulas read them."""
    by_slug, extra, flaws = {slug(field.name): field for field in fields}, {}, []
    for name, text in character.extra.items():
        field = by_slug.get(slug(name))
        if field and field.is_counted:
            written, low, high = cells.plain(text), 0 if field.most else -MOST_HELD, field.most or MOST_HELD
            if re.fullmatch(cells.INTEGER, written) and low <= cells.whole(written) <= high:
                text = str(cells.whole(written))
            else:
                problem = message(
                    "{name} is a whole number from {low} to {high}, not {text}.",
                    name=quoted(name),
                    low=low,
                    high=high,
                    text=quoted(text),
                )
                flaws.append(Flaw(("extra", name), problem))
        extra[field.name if field else name] = text
    return character.model_copy(update={"extra": extra}), flaws
