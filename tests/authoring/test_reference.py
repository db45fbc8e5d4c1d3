"""docs/rules-language.md names all that a game may write."""

import re
from typing import get_args

import pytest

from tests.support import ROOT
from vttbridge.model import definition, screen
from vttbridge.reading.game.programs import RULES_FILES
from vttbridge.rules import limits
from vttbridge.rules.checking import functions
from vttbridge.rules.checking.blocks import HOOKS, block_kinds
from vttbridge.rules.checking.names import SPACES
from vttbridge.rules.shape import Shape

TEXT = (ROOT / "docs/rules-language.md").read_text(encoding="utf-8")
KINDS = block_kinds(Shape({}, (), {}, {}, {}, {}))


def keys_of(*models):
    return [field.alias or name for model in models for name, field in model.model_fields.items()]


def section(title):
    return re.search(rf"(?ms)^#+ {re.escape(title)}\n(.*?)(?=^## |\Z)", TEXT)[1]


NAMED = [
    ("The folder", RULES_FILES),
    ("game.yaml", [*keys_of(definition.Definition, definition.FieldDefinition), *get_args(definition.FieldType)]),
    ("Tables", keys_of(definition.TableDefinition, definition.Guess)),
    ("screen.yaml", keys_of(screen.Chapter, screen.Passage, screen.Line, screen.TableSlot)),
    ("Functions", [*functions.NAMES, "chance", "average", "best_division", "word", "score", "has_score"]),
    ("Formulas", [*SPACES, *(hook.name for hook in HOOKS)]),
    ("Steps", {verb for kind in KINDS.values() for verb in kind.verbs} - {"roll", "choose"}),
    ("Blocks", [*KINDS, *(name for kind in KINDS.values() for name in (*kind.inputs, *kind.named))]),
]


@pytest.mark.parametrize(("title", "names"), NAMED, ids=[title for title, _ in NAMED])
def test_each_name_is_in_its_section(title, names):
    assert [name for name in names if not re.search(rf"`{re.escape(name)}[`( .]", section(title))] == []


def test_each_limit_is_stated():
    stated = re.findall(r"\d+(?:,\d{3})*", section("Limits"))
    assert [name for name, most in vars(limits).items() if name.isupper() and f"{most:,}" not in stated] == []
