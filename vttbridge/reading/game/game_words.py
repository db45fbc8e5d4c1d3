"""A game's words.yaml, over the words that all games share."""

from collections.abc import Iterable, Iterator

from vttbridge.language import Term, Text, common_vocabulary, label_of, term_of
from vttbridge.model.definition import Definition, FieldDefinition, TableDefinition
from vttbridge.model.models import STATED
from vttbridge.problems import Problems
from vttbridge.reading.nodes import Node, is_blank, mapping_of
from vttbridge.reading.values import scalars

Groups = dict[str, dict[str, Term]]


def groups_of(node: Node, problems: Problems) -> Groups:
    groups = {group: dict(terms) for group, terms in common_vocabulary().groups.items()}
    with problems:
        for group, terms in () if is_blank(node) else mapping_of(node).pairs:
            known = groups.setdefault(group.text, {})
            with problems:
                for id_, line in () if is_blank(terms) else mapping_of(terms).pairs:
                    known[id_.text] = term_of(scalars.text(line, one_line=False))
    return groups


def name(groups: Groups, group: str, ids: Iterable[str]) -> None:
    """Gives a label to each id that has none."""
    terms = groups.setdefault(group, {})
    terms |= {id_: groups["fields"].get(id_) or label_of(id_) for id_ in ids if id_ not in terms}


def complete(groups: Groups, definition: Definition, game_id: str) -> None:
    """So that a game need only write the words that it cares about."""
    blank = Term("", "")
    groups["game"] = {"title": label_of(game_id), "subtitle": blank, "credit": blank} | groups.get("game", {})
    for group in ("choices", "rulings", "groups", "defence", "protection", "faults", "statuses"):
        groups.setdefault(group, {})
    groups["outcomes"] = {"other": Term("{outcome}", "{outcome}"), "done": Term("Done", "Fait")} | groups.get(
        "outcomes", {}
    )
    name(groups, "fields", definition.switches)
    name(groups, "fields", [field.total.name for _, field in _fields(definition) if field.total])
    usual = {id_: term for group in ("defence", "scores", "formulas") for id_, term in groups.get(group, {}).items()}
    written = groups.get(STATED, {})
    groups[STATED] = {id_: written.get(id_) or usual.get(id_) or label_of(id_) for id_ in definition.stated}
    name(groups, "options", [*definition.options, *definition.check_options])
    name(groups, "round", definition.round)
    name(groups, "action-names", definition.actions)
    name(groups, "fields", definition.tables)
    name(groups, "tactics", definition.tactics)
    weapon = definition.tables.get("weapons", TableDefinition()).fields
    for key in [key for key, field in weapon.items() if field.type == "dice"][:1]:
        shape = f"{{name}} ({{{key}}})"
        groups.setdefault("attack-cells", {}).setdefault("plain", Term(shape, shape))
    # In the singular, as on the back of a card.
    for kind in definition.kinds:
        groups["kind-names"].setdefault(kind, groups["fields"][kind])
        one, several = groups["kind-names"][kind], groups["fields"][kind]
        # What the column of names may be called.
        groups["name-columns"].setdefault(kind, Term(one.en, one.fr, (several.en, several.fr, kind.removesuffix("s"))))
    choices_made = (*definition.options.items(), *definition.check_options.items(), *definition.round.items())
    for key, field in (*_fields(definition), *choices_made):
        if field.among:
            name(groups, field.source or key, field.among)
    for key, field in _fields(definition):
        name(groups, "fields", ["min", "max"] if field.type in ("band", "range") else [])
        name(groups, "fields", ["trait", "factor", "plus"] if field.type == "scaled" else [])
        name(groups, "fields", [key, *field.plus, *field.listed])
        if field.type == "scores" and field.free:
            groups.setdefault(key, {})
        for id_, term in groups.get(field.one_for_each or "", {}).items():
            groups["fields"].setdefault(id_, term)
        if field.trait:
            label = groups["fields"][key] + Text.same("" if field.type == "flag" else " {value}")
            groups["traits"].setdefault(key, Term(label.en, label.fr))
    short = groups["refusals"]["short-of"]
    for key in ("count", *(key for key, field in _fields(definition) if field.type == "number")):
        label = groups["fields"][key]
        worded = Term(short.en.replace("{field}", label.en), short.fr.replace("{field}", label.fr))
        groups["refusals"].setdefault(f"short-of-{key}", worded)
    for key, field in definition.options.items():
        if field.only != "any":
            refusal, option = groups["refusals"][f"{field.only}-option"], groups["options"][key]
            worded = Term(refusal.en.replace("{option}", option.en), refusal.fr.replace("{option}", option.fr))
            groups["refusals"].setdefault(f"only-{key}", worded)
    for switch, choices in definition.switches.items():
        name(groups, "choices", choices)
        for choice in choices:
            label, chosen = groups["fields"][switch], groups["choices"][choice]
            sentence = Term(f"{label.en}: {chosen.en}.", f"{label.fr}\xa0: {chosen.fr}.")
            groups["rulings"].setdefault(f"{switch}-{choice}", sentence)


def _fields(definition: Definition) -> Iterator[tuple[str, FieldDefinition]]:
    yield from definition.character.items()
    for table in definition.tables.values():
        yield from (*table.fields.items(), *(table.carried.fields.items() if table.carried else ()))
