"""A game's draws as roll tables. They need no system."""

from vttbridge.model.compendium import Compendium, Json
from vttbridge.model.document_ids import document_id
from vttbridge.model.lookup import Draw
from vttbridge.targets.foundry.documents import document, placed
from vttbridge.targets.foundry.package import Pack


def roll_table_pack(compendium: Compendium, image: str) -> Pack:
    draws = compendium.game.draws(compendium.tables, compendium.words)
    tables = [_table(draw, image) | placed(position=position) for position, draw in enumerate(draws)]
    return Pack("tables", compendium.words("ui.roll-tables"), "RollTable", tables)


def _table(draw: Draw, image: str) -> Json:
    results = [
        document(
            document_id(f"result-{face}", draw.id),
            name,
            type="text",
            img=image,
            description="",
            range=[face, face],
            weight=1,
            drawn=False,
        )
        for face, name in enumerate(draw.results, 1)
    ]
    return document(
        document_id("draw", draw.id),
        draw.title,
        img=image,
        description="",
        formula=f"1d{len(results)}",
        replacement=True,
        displayRoll=True,
        results=results,
    )
