"""The game's roll tables, as commands for the TableExport script."""

from vttbridge.language import slug
from vttbridge.model.campaign import Campaign
from vttbridge.targets.roll20.escaping import chat_text


def table_files(campaign: Campaign) -> dict[str, bytes]:
    lines = []
    for draw in campaign.game.draws(campaign.tables, campaign.words):
        # A slug, so that `1t[name]` can roll it.
        name = slug(draw.title)
        lines.append(f"!import-table --{name} --show")
        lines += [f"!import-table-item --{name} --{chat_text(result)} --1 --" for result in draw.results]
    return {"tables.txt": "\n".join([*lines, ""]).encode()} if lines else {}
