"""Asks the rules all that a build would, so that `check` finds the faults that only show with values."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from vttbridge.language import Language
from vttbridge.model.attack import Situation
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium
from vttbridge.model.models import Carried, Character
from vttbridge.problems import InputError, Problems, Where
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.rules.errors import Refusal
from vttbridge.rules.program import MOMENTS

# Enough to meet each formula with real values, in a campaign of any size.
_TRIED = 20


class Loaded(NamedTuple):
    # None where there is an error.
    campaign: Campaign | None
    problems: Problems


def checked(source: str | Path, overrides: Overrides, with_characters: bool = True, spoken: Language = "en") -> Loaded:
    """All that is wrong is in its `problems`, in the language `spoken` where the campaign gives none."""
    problems = Problems(spoken)
    try:
        with problems.blaming_rules():
            campaign = load(source, problems, overrides, with_characters)
            try_rules(campaign, problems)
    except InputError as error:
        for problem in error.problems:
            problems.add(problem)
        return Loaded(None, problems)
    return Loaded(campaign, problems)


def try_rules(campaign: Campaign, problems: Problems) -> None:
    """Raises `InputError`. The stock rules need no trial."""
    if campaign.stock.is_built_in and not campaign.stock.unchanged:
        return
    # These bring in the page engine.
    from vttbridge.targets.print.sheet_layout import layout_of
    from vttbridge.targets.shared.look import check_look

    game, tables, words, compendium = campaign.game, campaign.tables, campaign.words, Compendium(campaign)
    check_look(campaign)
    layout_of(campaign)
    with problems:
        compendium.sections  # noqa: B018 (it reads screen.yaml, and draws every table)
        for notice in compendium.notices:
            problems.warn(Where(), notice)
        game.draws(tables, words)
        for entry in (entry for entries in campaign.gear.values() for entry in entries[:_TRIED]):
            game.facts(tables, entry, words)
    cast = [game.armed(tables, one) for one in campaign.characters[:_TRIED] or [game.ordinary(tables, None, None)]]
    for character, opponent in zip(cast, [*cast[1:], cast[0]], strict=True):
        with problems:
            game.scores(tables, character)
            for show in (game.track, game.protection, game.throws):
                show(tables, character, words)
            game.strip(tables, character, character.weapons[0], words)
            for action, item in _actions(campaign, character):
                with suppress(Refusal):
                    game.attack(Situation(tables, character, opponent, item, game.request(), action=action)).puts_out()
        if problems.error_count:
            break
    problems.raise_errors()


def _actions(campaign: Campaign, character: Character) -> Iterator[tuple[str, Carried | None]]:
    """Each with the first item of theirs that suits it."""
    game = campaign.game
    yield from ((moment, None) for moment in MOMENTS if moment in game.program["blocks"])
    for action, defined in game.definition.all_actions.items():
        held = getattr(character, defined.kind) if defined.kind else [None]
        yield from [(action, item) for item in held if not item or action in game.actions_with(campaign.tables, item)][
            :1
        ]
