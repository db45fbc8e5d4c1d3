"""Alters each formula of a stock game in turn, once, and tells which test fails: python -m scripts.mutate_rules GAME

Each alteration lives in a forked process, so no file changes. The exit code is 1 if one goes unnoticed.
"""

import argparse
import gc
import os
import random
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import pytest

from tests.games import release
from vttbridge.model.game import Game
from vttbridge.reading.game import programs
from vttbridge.reading.game.stock import GAMES, game_of
from vttbridge.rules.checking import checker
from vttbridge.rules.checking.syntax import parse
from vttbridge.rules.errors import RulesError
from vttbridge.rules.source import Source

TESTS = [
    *(f"tests/games/test_{name}.py" for name in ("corners", "tables", "mega", "mage", "several_targets", "release")),
    "tests/web/test_rounds.py",
]
# How many of the release's cases are tried at first, and then if those all pass. A failure among a few is one among all.
FEW = {"attacks": 25, "characters": 8, "duels": 1, "pages": 1, "rankings": 1}
MORE = {"attacks": 250, "characters": 60, "duels": 6, "pages": 4, "rankings": 1}
_PAIRS = [("+", "-"), ("*", "/"), ("<", "<="), (">", ">="), ("=", "!="), ("and", "or"), ("min", "max"), ("any", "all")]
SWAPS = dict(_PAIRS) | {new: old for old, new in _PAIRS} | {"sum": "max", "not": "", "yes": "no", "no": "yes"}
# For a formula with nothing to swap. The checker takes the one that fits its type.
WRAPPERS = ["({}) + 1", "not ({})", 'joined([{}, "x"], "")', "take({}, 0)", "if(yes, nothing, {})"]
# Alterations that change no result, so that another is taken.
HARMLESS = [
    # The defence that has no difficulty has no dice.
    "either(defence.difficulty, 1)",
    # The number only has to pass every penalty.
    "if(incapacitates, 101, 0)",
    # The number only has to be below every band.
    "either(wound.min, -1001)",
    # It is shown for the lowest band, which has a top.
    "either(max, 1)",
]
_TOKEN = re.compile(r'"[^"]*"|#.*|\.\.|\.\w+|\w+|[<>!]=|\S')


@dataclass(frozen=True)
class Formula:
    source: Source
    name: str
    line: int
    # Of its body, in the source's text.
    start: int
    end: int

    @property
    def place(self) -> str:
        return f"{self.source.file}:{self.line}"


def formulas_of(game: Game) -> Iterator[Formula]:
    """Every `name = ...`, in a block or outside, and every `set`, `add` and `remove`."""
    for source in game.sources:
        for tree in parse(source.text, source.file).iter_subtrees_topdown():
            if tree.data in ("formula", "change", "chosen"):
                head = source.text.index(" =", tree.meta.start_pos)
                body = source.text[head + 2 : tree.meta.end_pos].rstrip()
                if body.startswith("\n"):
                    body = body[: body.index(" otherwise\n") if " otherwise\n" in body else len(body)]
                else:
                    body = source.text[head + 2 : _end_of_line(source.text, head)]
                name = source.text[tree.meta.start_pos : head]
                yield Formula(source, name, tree.meta.line, head + 2, head + 2 + len(body))


def _end_of_line(text: str, start: int) -> int:
    """A line goes on until its brackets close."""
    depth = 0
    for token in re.compile(r'"[^"]*"|[\[\](){}\n]').finditer(text, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "\n" and not depth:
            return token.start()
    return len(text)


def alterations_of(formula: Formula) -> list[str]:
    """Other bodies, in an order that is random but the same on each run."""
    body, found = formula.source.text[formula.start : formula.end], []
    for token in _TOKEN.finditer(body):
        new = str(int(token[0]) + 1) if token[0].isdecimal() else SWAPS.get(token[0])
        if new is not None:
            found.append(body[: token.start()] + new + body[token.end() :])
    random.Random(body).shuffle(found)
    found += [f"{body[: test.end()]}not {body[test.end() :]}" for test in re.finditer(r" when | where |\bif\(", body)]
    found += [" " + wrapper.format(body.strip()) for wrapper in WRAPPERS]
    return [one for one in found if not any(part in one for part in HARMLESS)]


def altered(game: Game, formula: Formula) -> tuple[Game, str]:
    """With the first alteration that the checker accepts: one that it refuses says nothing of the tests."""
    for body in alterations_of(formula):
        text = formula.source.text[: formula.start] + body + formula.source.text[formula.end :]
        sources = tuple(one._replace(text=text) if one is formula.source else one for one in game.sources)
        mutant = replace(game, sources=sources, read_program=programs.checked)
        try:
            mutant.program  # noqa: B018 (this runs the checker)
        except RulesError:
            continue
        return mutant, " ".join(body.split())
    raise SystemExit(f"{formula.place}: the checker refuses every alteration of {formula.name}")


class Trials:
    """A pytest plugin. The tests are collected once, then run in a new process for each alteration."""

    def __init__(self, game: Game, formulas: list[Formula]) -> None:
        self.game, self.formulas = game, formulas
        self.unnoticed: list[Formula] = []
        self._pipe = -1

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        others = [id_ for id_ in GAMES if id_ != self.game.id]
        tests = [
            test
            for test in session.items
            if not any(re.search(rf"[\[_-]{id_}(?![a-z])", test.nodeid) for id_ in others)
        ]
        # Those that load a campaign of their own are the slowest.
        tests.sort(key=lambda test: "tmp_path" in test.fixturenames)
        gc.freeze()
        if session.testsfailed or (failed := self._first_failure(self.game, tests, MORE)):
            raise SystemExit(f"The tests fail with no alteration: {session.testsfailed or failed}")
        for formula in self.formulas:
            mutant, body = altered(self.game, formula)
            quick = [test for test in tests if test.originalname != "test_rankings"]
            recorded = [test for test in tests if test.path.stem == "test_release"]
            failed = self._first_failure(mutant, quick, FEW) or self._first_failure(mutant, recorded, MORE)
            print(f"{formula.place}: {formula.name} = {body}\n    {failed or 'UNNOTICED'}", flush=True)
            if not failed:
                self.unnoticed.append(formula)
            # The next formula is likely to be caught by the same test.
            tests.sort(key=lambda test: not failed.startswith(f"{test.nodeid} "))
        return True

    def _first_failure(self, mutant: Game, tests: list[pytest.Item], sizes: dict[str, int]) -> str:
        reading, self._pipe = os.pipe()
        if not (child := os.fork()):
            self._run(mutant, tests, sizes)
        os.close(self._pipe)
        with os.fdopen(reading) as pipe:
            failed = pipe.read()
        if os.waitpid(child, 0)[1]:
            raise SystemExit("The tests' process died.")
        return failed

    def _run(self, mutant: Game, tests: list[pytest.Item], sizes: dict[str, int]) -> None:
        try:
            for kind, size in sizes.items():
                del release.record_of(self.game.id)[kind][size:]
            # In place, since the campaigns that are already loaded hold this game.
            vars(self.game).update(sources=mutant.sources, program=mutant.program, _engines={})
            vars(self.game).pop("_engine_without_tables", None)
            for test, following in zip(tests, [*tests[1:], None], strict=True):
                test.ihook.pytest_runtest_protocol(item=test, nextitem=following)
            os._exit(0)
        finally:
            os._exit(1)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> None:
        if call.excinfo:
            os.write(self._pipe, f"{item.nodeid} ({call.excinfo.typename})".encode())
            os._exit(0)


def load_record(game_id: str) -> None:
    """Once, and not in each process."""
    record = release.record_of(game_id)
    for kind, size in MORE.items():
        record[kind] = random.Random(0).sample(record[kind], size)
        for case in record[kind]:
            release.campaign_for(game_id, case)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("places", nargs="*", help="only these files or lines, such as sheet.txt or rules.txt:4")
    options = parser.parse_args()
    game = game_of(options.game)
    # An alteration changes one file, so the others are parsed once.
    checker.parse = lru_cache(16)(parse)  # type: ignore[attr-defined]
    places = {f"{game.id}/{place}" for place in options.places}
    formulas = [one for one in formulas_of(game) if not places or places & {one.place, one.source.file}]
    load_record(game.id)
    trials = Trials(game, formulas)
    if pytest.main([*TESTS, "-s", "-p", "no:terminal", "-p", "no:cacheprovider"], [trials]):
        raise SystemExit("The tests could not be run.")
    print(f"{len(formulas) - len(trials.unnoticed)} of {len(formulas)} alterations made a test fail.")
    return 1 if trials.unnoticed else 0


if __name__ == "__main__":
    sys.exit(main())
