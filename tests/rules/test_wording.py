"""Each id that the code can raise has its sentence, in both languages, with the values that it is raised with."""

import ast

import pytest

from tests.support import ROOT
from vttbridge.language import rule_faults
from vttbridge.language.common import common_vocabulary
from vttbridge.language.words import placeholders_of
from vttbridge.rules.errors import RulesError


def raised_by(*callees):
    """The id and the values' names of each call that writes out an id."""
    found = set()
    for path in (ROOT / "vttbridge").rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        for call in ast.walk(ast.parse(text)) if any(f"{callee}(" in text for callee in callees) else ():
            callee = isinstance(call, ast.Call) and getattr(call.func, "attr", getattr(call.func, "id", None))
            if callee not in callees or not call.args:
                continue
            if callee == "unknown":
                found.add((call.args[3].value if call.args[3:] else "unknown-name", ("name",)))
            elif isinstance(call.args[0], ast.Constant):
                found.add((call.args[0].value, tuple(sorted(keyword.arg for keyword in call.keywords))))
    return sorted(found)


FAULTS = raised_by("RulesError", "fault", "unknown")
REFUSALS = raised_by("Refusal")


@pytest.mark.parametrize(("id_", "names"), FAULTS, ids=[id_ for id_, _ in FAULTS])
def test_a_fault_is_worded(id_, names):
    values = {name: 7 if name == "count" else f"<{name}>" for name in names}
    text = rule_faults.wording_of(RulesError(id_, **values))
    assert text.en != text.fr
    # A kind is put into words, and the nearest name has a sentence of its own.
    unshown = ("nearest", "expected", "found") if "expected" in names else ("nearest",)
    shown = [str(value) for name, value in values.items() if name not in unshown]
    assert [value for value in shown if value not in text.en or value not in text.fr] == []


def test_no_wording_is_left_over():
    assert {*rule_faults._WORDING, "arguments"} == {id_ for id_, _ in FAULTS}


def test_each_refusal_of_the_engine_is_worded():
    assert len(REFUSALS) >= 2
    for id_, names in REFUSALS:
        term = common_vocabulary().groups["refusals"][id_]
        assert term.en != term.fr
        assert tuple(sorted(placeholders_of(term))) == names
