"""The public functions. Each raises `InputError` on bad input, and reports warnings as `InputWarning`."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any

from vttbridge.analysis.situations import prepare
from vttbridge.language import Language
from vttbridge.model.campaign import Paper
from vttbridge.model.compendium import Compendium
from vttbridge.problems import Problems
from vttbridge.reading.campaign.fighters import load_fighters
from vttbridge.reading.campaign.loader import Overrides, load


class InputWarning(UserWarning):
    """Something in the input was assumed or left out."""


@contextmanager
def _reporting() -> Iterator[Problems]:
    problems = Problems()
    with problems.blaming_rules():
        yield problems
    for problem in problems.found:
        warnings.warn(problem.line(problems.language), InputWarning, stacklevel=4)


def build(
    source: str | Path, output: str | Path, *, language: Language | None = None, paper: Paper | None = None
) -> list[Path]:
    """Writes everything for a campaign folder or a stock game, and returns the files."""
    from vttbridge.building import jobs, kit

    with _reporting() as problems:
        return jobs.run([kit.build_plan(load(source, problems, Overrides(language, paper)), Path(output))], problems)


def compile_compendium(source: str | Path, *, language: Language | None = None) -> dict[str, Any]:
    """The JSON compendium, as plain data."""
    with _reporting() as problems:
        return Compendium(load(source, problems, Overrides(language))).to_json()


def scores(character: str | Path, *, campaign: str | Path | None = None) -> dict[str, Any]:
    """What `scores --json` prints."""
    with _reporting() as problems:
        loaded, (found,) = load_fighters([character], campaign, problems, Overrides())
        return loaded.game.scores(loaded.tables, found)


def odds(
    attacker: str | Path,
    defender: str | Path | None = None,
    *,
    campaign: str | Path | None = None,
    weapon: str | int | None = None,
    using: str | int | None = None,
    **options: object,
) -> dict[str, Fraction]:
    """The outcomes of one action. `options` are the flags of `odds`: `modifiers=["cover"]`, `aim=2`."""
    with _reporting() as problems:
        loaded, fighters = load_fighters([attacker, *filter(None, [defender])], campaign, problems, Overrides())
        # A game may have an option of that name.
        action = None if "action" in loaded.game.definition.options else options.pop("action", None)
        entry = weapon if using is None else using
        return prepare(loaded, fighters, None if entry is None else str(entry), options, problems, str(action or ""))[
            1
        ].odds()
