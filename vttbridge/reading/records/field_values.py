"""One node as the value of one field, with what it refers to in the tables."""

import re

from vttbridge.language import Names, Text, message, quoted, slug
from vttbridge.model import cells
from vttbridge.model.fields import CellParser
from vttbridge.model.models import Entry, Model
from vttbridge.model.specs import Spec, specs_of
from vttbridge.problems import Unreadable
from vttbridge.reading.nodes import Mapping, Node, Scalar, items_of, mapping_of, node_of, pairs_of, scalar_of
from vttbridge.reading.records import questions
from vttbridge.reading.records.context import Context
from vttbridge.reading.records.given import Given
from vttbridge.reading.synonyms import translated
from vttbridge.reading.values import scalars
from vttbridge.reading.values.carried import is_copy_of, split_item
from vttbridge.reading.values.phrases import Phrases

_PARSERS: dict[str, CellParser] = {"integer": cells.integer, "number": cells.decimal, "flag": cells.yes_or_no}


def value_of(context: Context, spec: Spec, node: Node) -> object:
    if spec.kind == "raw":
        return node
    if spec.kind == "texts":
        texts = {scalars.text(name, True): scalars.text(text, False) for name, text in pairs_of(node)}
        return {name: text for name, text in texts.items() if text}
    if spec.model and spec.kind == "model" and (isinstance(node, Mapping) or not spec.parser):
        given = context.read(spec.model, mapping_of(node))
        questions.ask(context, spec.model, given)
        return given.whole() | ({"secret": True} if given.is_hidden else {})
    if spec.parser:
        return _parsed(context, node, spec.parser)
    if not spec.is_list:
        return _single(context, spec, node)
    read = []
    split = scalars.lines if spec.kind == "text" and spec.key != "also" else items_of
    for item in scalars.named_items(node, _names(context, spec)) if spec.source else split(node):
        with context.problems:
            read.append(_single(context, spec, item))
    return [item for item in read if item is not None]


def _single(context: Context, spec: Spec, node: Node) -> object:
    match spec.kind:
        case "integer" | "number" | "flag":
            return _parsed(context, node, _PARSERS[spec.kind])
        case "choice":
            if found := context.vocabulary.names(spec.source, spec.choices).find(scalar_of(node).text):
                return found
            context.proposer.value(spec, scalar_of(node))
            return scalars.choice(node, spec.source, spec.choices, context.vocabulary)
        case "reference":
            return _reference(context, spec, node)
        case "items":
            return _item(context, spec, node)
    text = scalars.bilingual(node, not spec.is_long and spec.key != "notes", context.vocabulary)
    if not (text.en and text.fr):
        text = Text(text.en or text.fr, text.fr or text.en)
    return text if spec.kind == "bilingual" else text[context.problems.language]


def _parsed(context: Context, node: Node, parser: CellParser) -> object:
    """A long table repeats a few cells many times."""
    scalar, known = scalar_of(node), context.known.cells
    key = parser, scalar.text, scalar.is_date
    if key not in known:
        known[key] = scalars.parsed(scalar, parser, context.vocabulary)
    return known[key]


def _names(context: Context, spec: Spec) -> Names:
    assert context.tables
    return translated(context.tables.names(spec.source), context.vocabulary)


def _reference(context: Context, spec: Spec, node: Node) -> str | None:
    written, names = scalar_of(node).text, _names(context, spec)
    if slug(written) in context.refused:
        return None
    if not names.matches(written) and context.excluded.matches(written):
        raise Unreadable(node.where, message("{shown} is excluded from this campaign.", shown=quoted(written)))
    if spec.source in context.unread and not names.matches(written):
        return None
    return scalars.reference(node, names, spec.source)


def _is_accounted_for(context: Context, spec: Spec, name: str) -> bool:
    is_set_aside = slug(name) in context.refused or spec.source in context.unread or context.excluded.matches(name)
    return bool(is_set_aside or _names(context, spec).matches(name))


def _item(context: Context, spec: Spec, node: Node) -> Model | None:
    """`Pistolet`, `Pistolet (4)`, `{id: pistol, bonus: 4}`, or an item with a `definition` of its own."""
    assert spec.model and context.tables
    if isinstance(node, Scalar) and (node.text in ("-", "–", "—") or slug(node.text) in ("none", "aucune", "aucun")):
        return None
    if isinstance(node, Scalar) and node.text.endswith(")") and spec.source == "weapons":
        node = _with_own_figures(context, spec, node)
    name, pairs = split_item(node, spec.model, _names(context, spec), context.vocabulary)
    given, listed = context.read(spec.model, Mapping(pairs, node.where)), context.tables.by_id[spec.source]
    if "entry" in given.values:
        entry = _defined(context, spec, name, given)
    elif not name and given.failed:
        return None
    elif not name:
        raise Unreadable(node.where, message("This item needs an id or a name."))
    elif isinstance(node, Mapping) and node.get("id") is name and scalar_of(name).text in listed:
        # An id is never a synonym.
        entry = listed[scalar_of(name).text]
    else:
        if isinstance(name, Scalar) and not _is_accounted_for(context, spec, name.text):
            context.proposer.entry(spec, name, pairs)
        entry = listed.get(_reference(context, spec, name) or "")
    if not entry:
        return None
    given.values["entry"] = entry
    return context.build(spec.model, given)


def _with_own_figures(context: Context, spec: Spec, node: Scalar) -> Node:
    """`Bite +10 (2d10+6)` or `club (d10)` defines a weapon. `Sword (2)` picks one."""
    assert spec.model
    model = specs_of(spec.model)["entry"].model
    if not (model and re.search(r"\([0-9]* ?[dD] ?[0-9]", node.text)) or _names(context, spec).matches(node.text):
        return node
    own = Phrases(context.vocabulary, "attack-cells", model).whole(node.text)
    return node_of({"definition": own}, node.where) if own else node


def _defined(context: Context, spec: Spec, name: Node | None, item: Given) -> Entry | None:
    """The table's own entry, where this definition is only a copy of it."""
    assert spec.model and context.tables
    model = specs_of(spec.model)["entry"].model
    assert model and issubclass(model, Entry)
    own = Given(item.where, item.values["entry"], failed=item.failed)
    own.values.setdefault("id", slug(scalar_of(name).text if name else own.values.get("name", Text.same("")).en))
    if not (entry := context.build(model, own)):
        return None
    known: Entry | None = context.tables.by_id[spec.source].get(own.values["id"])
    return known if known and is_copy_of(known, entry) else entry.model_copy(update={"source": "campaign"})
