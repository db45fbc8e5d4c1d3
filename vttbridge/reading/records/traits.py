"""An entry's traits: listed in one cell, or implied by a kind of damage."""

from vttbridge.language import Vocabulary, message, quoted
from vttbridge.problems import Problem, Problems, Unreadable
from vttbridge.reading.columns.lookalikes import misspelt
from vttbridge.reading.keys import MISSPELLING, Keys, suffix_group
from vttbridge.reading.nodes import Node, Omitted, Scalar, is_blank, items_of, pairs_of, scalar_of
from vttbridge.reading.records import own_values, strays
from vttbridge.reading.records.given import Given
from vttbridge.reading.records.messages import field_name
from vttbridge.reading.values import notations, scalars


def split(
    node: Node, keys: Keys, vocabulary: Vocabulary, problems: Problems, allows_others: bool
) -> tuple[list[tuple[Scalar, str, Node]], list[str]]:
    """The game's traits in a list, each with its key and value, and the texts of what else it has."""
    traits = tuple(key for key, spec in keys.specs.items() if spec.is_trait)
    names, known, others = vocabulary.names("fields", traits), [], []
    for item in items_of(node):
        for name, value in pairs_of(item):
            if allows_others and not (names.find(name.text) or misspelt(name.text, names, MISSPELLING)):
                others.append(own_values.text_of(item))
                continue
            with problems:
                key = scalars.choice(name, "fields", traits, vocabulary)
                kind = keys.specs[key].kind
                if isinstance(value, Omitted) and value.has_colon and kind == "flag":
                    problems.add(strays.neither_yes_nor_no(name))
                elif is_blank(value) and kind != "flag":
                    example = quoted(f"{name.text} {'3' if kind == 'number' else '2d6'}")
                    text = message("{shown} needs a value: {example}.", shown=quoted(name.text), example=example)
                    raise Unreadable(name.where, text)
                else:
                    known.append((name, key, Scalar("yes", value.where) if is_blank(value) else value))
    return known, others


def damage_kind(given: Given, node: Node, keys: Keys, vocabulary: Vocabulary, problems: Problems) -> None:
    group = next(suffix_group(key) for key in keys.specs if suffix_group(key) in vocabulary.groups)
    kinds = notations.suffixes_in(written := scalar_of(node).text, vocabulary.names(group))
    given.implied |= {flag: node.where for flag in kinds if flag in keys.specs}
    if not kinds:
        shown = quoted(written)
        one, several = (message("Not a kind of damage, so not read: {kinds}.", kinds=named) for named in (shown, "{}"))
        problems.add(Problem(node.where, one, True, (shown,), several))


def imply(given: Given, vocabulary: Vocabulary, problems: Problems) -> None:
    for flag, where in given.implied.items():
        if not given.values.setdefault(flag, True):
            name = field_name(vocabulary, flag)
            text = message("This kind of damage means {name}, which is set to no. Change one of the two.", name=name)
            problems.error(where, text)
            given.failed.add(flag)
