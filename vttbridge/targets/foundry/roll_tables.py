"""Random tables, the game's and the campaign's. They need no system."""

from dataclasses import replace

from vttbridge.model.compendium import Compendium, Json
from vttbridge.model.document_ids import document_id
from vttbridge.model.own_tables import RandomTable
from vttbridge.rules.dice import Dice
from vttbridge.targets.foundry.documents import document, placed
from vttbridge.targets.foundry.markup import text
from vttbridge.targets.foundry.package import Pack

_LONGEST_NAME = 60


def roll_table_pack(compendium: Compendium, image: str) -> Pack:
    draws = compendium.game.draws(compendium.tables, compendium.words)
    tables = [_table(draw, image) | placed(position=position) for position, draw in enumerate(draws)]
    return Pack("tables", compendium.words("ui.roll-tables"), "RollTable", tables)


def secret_table_pack(compendium: Compendium, image: str) -> Pack:
    own = (replace(one, id=f"own/{one.id}") for one in compendium.campaign.random_tables.values())
    tables = [_table(one, image) | placed(position=position) for position, one in enumerate(own)]
    label = compendium.words("foundry.secret-pack", name=compendium.words("ui.roll-tables"))
    return Pack("secret-tables", label, "RollTable", tables, is_secret=True)


def _formula(dice: Dice) -> str:
    def term(one: Dice) -> str:
        return "1d6 * 10 + 1d6" if one.form == "digits" else str(replace(one, plus=0)).lower().replace("!", "x")

    return " + ".join(map(term, dice.terms)) + (
        f" {'+' if dice.plus > 0 else '-'} {abs(dice.plus)}" if dice.plus else ""
    )


def _table(draw: RandomTable, image: str) -> Json:
    results = [
        document(
            document_id(f"result-{row.low}", draw.id),
            # A name is short, and a description is HTML.
            row.text if len(row.text) <= _LONGEST_NAME else row.span,
            type="text",
            img=image,
            description="" if len(row.text) <= _LONGEST_NAME else f"<p>{text(row.text)}</p>",
            range=[row.low, row.high],
            weight=row.high - row.low + 1,
            drawn=False,
        )
        for row in draw.rows
    ]
    return document(
        document_id("draw", draw.id),
        draw.title,
        img=image,
        description="",
        formula=_formula(draw.dice),
        replacement=True,
        displayRoll=True,
        results=results,
    )
