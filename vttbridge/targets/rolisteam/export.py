"""Text files of DiceParser commands. Rolisteam's own files have no documented format, so these are to paste."""

import re
from collections.abc import Iterator
from pathlib import Path

from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium
from vttbridge.model.own_tables import RandomTable
from vttbridge.model.players import for_players
from vttbridge.rules.dice import Dice
from vttbridge.targets.shared.made import Made
from vttbridge.targets.shared.plans import Job, Plan

_FILES = {"pc": "players.txt", "npc": "gm.txt"}
# DiceParser has no escapes, and reads most punctuation as syntax even inside a list.
_NOT_PLAIN = re.compile(r"[^\w'’()./+-]+")


def rolisteam_plan(campaign: Campaign, folder: Path) -> Plan:
    def make() -> Made:
        return Made(
            {name: "".join(f"{line}\n" for line in _lines(campaign, role)).encode() for role, name in _FILES.items()}
        )

    advice = {name: f"rolisteam-{role}" for role, name in _FILES.items()}
    return Plan(campaign, folder, "rolisteam", [Job("Rolisteam", make)], advice)


def command(throw: Dice) -> str:
    parts = ["!" + "+".join(map(_term, throw.terms))]
    if throw.difficulty is not None:
        # `@` goes back to the dice, to count them again.
        parts += [
            f"c[>={throw.difficulty}]",
            f"+@c[={throw.sides}]" if throw.top == "double" and throw.difficulty <= throw.sides else "",
            "-@c[=1]" if throw.ones_cancel and throw.difficulty > 1 else "",
        ]
    return "".join(parts) + (f"{throw.plus:+}" if throw.plus else "")


def _term(dice: Dice) -> str:
    if dice.form in ("digits", "fudge"):
        return "1d6*10+1d6" if dice.form == "digits" else f"{dice.count}d[-1..1]"
    kept = f"k{'l' * (dice.keep < 0)}{abs(dice.keep)}" if dice.keep else ""
    return f"{dice.count}d{dice.sides}{kept}" + (f"e[={dice.sides}]" if dice.top == "explode" else "")


def draw_command(draw: RandomTable) -> str:
    """A list, since the DiceParser of Rolisteam 1.9.3 has no switch."""
    items = (_NOT_PLAIN.sub(" ", row.text).strip() or "?" for row in draw.rows)
    return f"!1L[{','.join(items)}]"


def _lines(campaign: Campaign, role: str) -> Iterator[str]:
    """Only a command starts a line with `!`, and a user's text enters one only as plain words."""
    campaign = for_players(campaign) if role == "pc" else campaign
    game, tables, words = campaign.game, campaign.tables, campaign.words
    yield f"= {words.of(campaign.title)}"
    yield words("rolisteam.how")
    yield words("rolisteam.reading", **game.figures(tables))
    compendium = Compendium(campaign)
    for passage in (compendium.rulings, *compendium.house_rules):
        yield from (f"- {line.replace('**', '')}" for line in passage.lines)
    for character in (character for character in campaign.characters if character.is_public == (role == "pc")):
        yield f"\n== {character.name}"
        armed = game.armed(tables, character)
        for label, throw in game.throws(tables, armed, words):
            yield f"- {label}"
            is_flat = not throw.count and throw.difficulty is None and throw.plus
            yield command(throw) if throw.count else f"  {throw.plus if is_flat else words('rolisteam.no-dice')}"
    draws = [draw for draw in game.draws(tables, words) if len(draw.rows) > 1] if role == "npc" else []
    if draws or campaign.random_tables:
        yield f"\n== {words('ui.roll-tables')}"
    for draw in draws:
        yield from (f"- {draw.title}", draw_command(draw))
    for table in campaign.random_tables.values():
        # Sentences would not survive in a list, so the GM reads the row of the roll.
        yield from (
            f"- {table.title}",
            command(table.dice),
            *(f"  {row.span}: {' '.join(row.text.split())}" for row in table.rows),
        )
