"""Seeded properties of the parser, held against a reference that has trees and no syntax."""

import operator
import random
import re
from collections import Counter

import pytest

from tests.rules.probe import RULES, values_of
from vttbridge.problems import problem_of
from vttbridge.rules.checking.expressions import check
from vttbridge.rules.checking.scope import TOP, Build, Scope
from vttbridge.rules.checking.syntax import parse
from vttbridge.rules.errors import RulesError
from vttbridge.rules.shape import NUMBER, Shape

OR, AND, NOT, COMPARISON, RANGE, SUM, PRODUCT, SIGN, ATOM = range(9)
# Its level, the kinds of its parts, its spellings and its meaning, under the kind that it gives.
OPERATORS = {
    "number": [
        (SUM, ("number", "number"), ["+"], operator.add),
        (SUM, ("number", "number"), ["-", "−", "–"], operator.sub),
        (PRODUCT, ("number", "number"), ["*", "×"], operator.mul),
        (PRODUCT, ("number", "number"), ["/", "÷"], operator.floordiv),
        (SIGN, ("number",), ["-", "−"], operator.neg),
    ],
    "flag": [
        *[(OR, ("flag", "flag"), ["or", "ou", "OR"], operator.or_)] * 3,
        *[(AND, ("flag", "flag"), ["and", "et", "ET"], operator.and_)] * 3,
        *[(NOT, ("flag",), ["not", "non"], operator.not_)] * 3,
        (COMPARISON, ("number", "number"), ["<"], operator.lt),
        (COMPARISON, ("number", "number"), ["<=", "≤"], operator.le),
        (COMPARISON, ("number", "number"), [">"], operator.gt),
        (COMPARISON, ("number", "number"), [">=", "≥"], operator.ge),
        (COMPARISON, ("number", "number"), ["=", "=="], operator.eq),
        (COMPARISON, ("flag", "flag"), ["!=", "<>", "≠"], operator.ne),
        (COMPARISON, ("number", "list"), ["in"], lambda item, items: item in items),
    ],
    "list": [(RANGE, ("number", "number"), [".."], lambda first, last: range(first, last + 1))],
}


def random_tree(rng, kind, depth):
    """A value, or an operator and its parts."""
    if kind != "list" and (depth <= 0 or rng.random() < 0.1):
        return rng.randint(1, 9) if kind == "number" else rng.random() < 0.5
    chosen = rng.choice(OPERATORS[kind])
    return chosen, [random_tree(rng, part, 1 if kind == "list" else depth - 1) for part in chosen[1]]


def value_of(tree):
    return tree[0][3](*map(value_of, tree[1])) if isinstance(tree, tuple) else tree


def printed(rng, tree, least=OR, spare=0.0):
    """With brackets where the tree is looser than `least`, and elsewhere with the chance `spare`."""
    if not isinstance(tree, tuple):
        return {"True": "yes", "False": "no"}.get(str(tree), str(tree))
    (level, _, spellings, _), parts = tree
    sign = rng.choice(spellings)
    sign = f" {sign} " if sign.isalpha() else rng.choice([sign, f" {sign} "])
    if len(parts) == 1:
        text = sign + printed(rng, parts[0], level, spare)
    else:
        # Comparisons and ranges do not chain. The others group from the left.
        left = level + (level in (COMPARISON, RANGE))
        text = printed(rng, parts[0], left, spare) + sign + printed(rng, parts[1], level + 1, spare)
    if rng.random() < spare:
        return rng.choice(["({})", "(({}))", "(\n{}\n  )", "({} # a comment, with a (\n)"]).format(text)
    return f"({text})" if level < least else text


def random_cases(rng, count):
    while count:
        tree = random_tree(rng, rng.choice(["number", "flag"]), rng.randint(2, 4))
        try:
            yield tree, value_of(tree)
        except ZeroDivisionError:
            continue
        count -= 1


@pytest.mark.parametrize("spare", [0, 0.4], ids=["fewest brackets", "spare brackets, lines and comments"])
def test_a_printed_tree_has_the_value_of_the_tree(spare):
    rng = random.Random(12)
    cases = [(printed(rng, tree, spare=spare), value) for tree, value in random_cases(rng, 400)]
    for (text, expected), found in zip(cases, values_of(text for text, _ in cases), strict=True):
        assert repr(found) == repr(expected), text


def test_a_stray_sign_is_reported_on_its_own_line():
    rng = random.Random(13)
    for _ in range(100):
        lines = RULES.splitlines()
        number = rng.choice([number for number, line in enumerate(lines) if line and "#" not in line])
        lines[number] += rng.choice([" ?", " @", " $", " )", " ]", " }"])
        with pytest.raises(RulesError) as raised:
            parse(rng.choice(["\n", "\r\n", "\r"]).join(lines), "rules.txt")
        assert (raised.value.at, raised.value.values) == (f"rules.txt:{number + 1}", {"found": lines[number][-1]})


def test_a_bracket_left_open_is_reported_where_it_opens():
    for closing in re.finditer(r"\)", RULES):
        with pytest.raises(RulesError) as raised:
            parse(RULES[: closing.start()] + RULES[closing.end() :], "rules.txt")
        assert raised.value.at == f"rules.txt:{len(RULES[: closing.end()].splitlines())}"


def test_a_damaged_formula_is_accepted_or_has_a_worded_fault_on_its_line():
    rng, endings = random.Random(13), Counter()
    shape = Shape({}, (), {"stamina": NUMBER}, {}, {}, {})
    spare = [*'()[]{},.:="', "..", "for", "when", "nothing", "1d6", "1.5", '"id"', "[]", "sum", "stamina", "0", ""]
    for tree, _ in random_cases(rng, 600):
        tokens = re.findall(r"\w+|\S", printed(rng, tree))
        tokens[rng.randrange(len(tokens))] = rng.choice(spare)
        try:
            (body,) = parse(" ".join(tokens), "campaign.yaml", "lone", first_line=7).children
            check(body, Scope(Build(shape, {TOP: {}}), "campaign.yaml"))
        except RulesError as error:
            assert problem_of(error).where[:2] == ("campaign.yaml", 7), tokens
            endings[error.id] += 1
        else:
            endings["accepted"] += 1
    assert {"accepted", "unexpected", "unfinished", "unclosed", "wrong-type", "unknown-name"} <= set(endings)
