"""Text files of DiceParser commands. Rolisteam's own files have no documented format, so these are to paste."""

from collections.abc import Iterator
from pathlib import Path

from vttbridge.loading.campaign import Campaign
from vttbridge.output.jobs import Job, Plan
from vttbridge.output.made import Made
from vttbridge.rules.dice import Throw
from vttbridge.rules.lookup import Draw

_FILES = {"pc": "players.txt", "npc": "gm.txt"}


def rolisteam_plan(campaign: Campaign, folder: Path) -> Plan:
    def make() -> Made:
        return Made(
            {name: "".join(f"{line}\n" for line in _lines(campaign, role)).encode() for role, name in _FILES.items()}
        )

    advice = {name: f"rolisteam-{role}" for role, name in _FILES.items()}
    return Plan(campaign, folder, "rolisteam", [Job("Rolisteam", make)], advice)


def command(throw: Throw) -> str:
    dice = f"!{throw.count}d{throw.sides}"
    if throw.difficulty is None:
        return dice + (f"{throw.plus:+}" if throw.plus else "")
    return f"{dice}c[>={throw.difficulty}]" + ("-@c[=1]" if throw.ones_cancel else "")


def draw_command(draw: Draw) -> str:
    """Without the brackets and the +0, the switch would look at each die and not at the total."""
    *cases, last = draw.results
    branches = "".join(f'[<={face}]{{"{result}"}}' for face, result in enumerate(cases, 1))
    return f'!(1d{len(draw.results)}+0)S^{branches}{{"{last}"}}'


def _lines(campaign: Campaign, role: str) -> Iterator[str]:
    """Only a command starts a line with `!`, and no command holds a user's text."""
    game, tables, words = campaign.game, campaign.tables, campaign.words
    yield f"= {words.of(campaign.title)}"
    yield words("rolisteam.how")
    yield words("rolisteam.reading", **game.figures(tables))
    yield from (f"- {words.ruling(switch, value)}" for switch, value in tables.rulings.model_dump().items())
    for character in (character for character in campaign.characters if character.role == role):
        yield f"\n== {character.name}"
        armed = game.armed(tables, character)
        for label, throw in game.throws(tables, armed, words):
            yield f"- {label}"
            yield command(throw) if throw.count else f"  {words('rolisteam.no-dice')}"
    draws = [draw for draw in game.draws(tables, words) if len(draw.results) > 1] if role == "npc" else []
    if draws:
        yield f"\n== {words('ui.roll-tables')}"
    for draw in draws:
        yield from (f"- {draw.title}", draw_command(draw))
