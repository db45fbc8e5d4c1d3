"""No source names a game, comments aside."""

import ast
import re

import pytest

from tests.support import ROOT
from vttbridge.language.text import slug
from vttbridge.reading.game.stock import BUILT_IN

# Two starters are named for words of the rules language itself.
GAMES = {*BUILT_IN, "joust", "joute"} - {"pool", "steps"}
SCRIPTS = (".js", ".mjs", ".cjs", ".ts", ".tsx", ".mts")
# A string is matched first, so that the `//` of an address starts no comment.
_COMMENT = re.compile(r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)|//[^\n]*|/\*.*?\*/""", re.DOTALL)


def code_of(text, suffix):
    if suffix != ".py":
        return _COMMENT.sub(r"\1", text)
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def games_in(code):
    """As whole words, those of `snake_case` and `camelCase` included, so that `damage` is not one."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", code))
    return GAMES & {slug(word) for word in set(words)}


@pytest.mark.parametrize(
    ("suffix", "text", "found"),
    [
        (".py", '"""As in MEGA."""\ndamage = image  # Mage', set()),
        (".py", 'if game.id == "mage": MEGA_DICE = "Méga"', {"mage", "mega"}),
        (".ts", "/* MEGA */ const damage = 1; // Mage", set()),
        (".ts", 'fetch("http://a.invalid/d20"); isMageGame()', {"d20", "mage"}),
    ],
)
def test_the_search_finds_names_and_skips_comments(suffix, text, found):
    assert games_in(code_of(text, suffix)) == found


@pytest.mark.parametrize("tree", ["vttbridge", "printables", "web"])
def test_no_source_names_a_game(tree):
    paths = [path.relative_to(ROOT) for path in (ROOT / tree).rglob("*") if path.suffix in (".py", *SCRIPTS)]
    sources = [path for path in paths if not {"generated", "node_modules"} & set(path.parts)]
    assert sources
    named = {
        str(path): games_in(f"{path} " + code_of((ROOT / path).read_text(encoding="utf-8"), path.suffix))
        for path in sources
    }
    assert {path: games for path, games in named.items() if games} == {}
