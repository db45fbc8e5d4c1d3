"""The game's roll tables, as commands for the TableExport script."""

from collections.abc import Iterable

from vttbridge.language import slug
from vttbridge.model.campaign import Campaign
from vttbridge.model.own_tables import RandomTable
from vttbridge.model.players import for_players
from vttbridge.targets.roll20.escaping import chat_text


def table_files(campaign: Campaign) -> dict[str, bytes]:
    """The campaign's own are hidden from players."""
    public = for_players(campaign)
    files = {
        "tables.txt": _commands(public.game.draws(public.tables, public.words), "show"),
        "gm/tables.txt": _commands(campaign.random_tables.values(), "hide"),
    }
    return {name: data for name, data in files.items() if data}


def _commands(tables: Iterable[RandomTable], seen: str) -> bytes:
    lines = []
    for table in tables:
        # A slug, so that `1t[name]` can roll it.
        name = slug(table.title)
        lines.append(f"!import-table --{name} --{seen}")
        weights = table.weights()
        lines += [f"!import-table-item --{name} --{chat_text(row.text)} --{weights[row]} --" for row in table.rows]
    return "".join(f"{line}\n" for line in lines).encode()
