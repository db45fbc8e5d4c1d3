"""What a campaign becomes on Roll20."""

from pathlib import Path

from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium
from vttbridge.model.players import for_players
from vttbridge.targets.roll20.macros import macro_files
from vttbridge.targets.roll20.paste import paste_files
from vttbridge.targets.roll20.sheet import sheet_files
from vttbridge.targets.roll20.tables import table_files
from vttbridge.targets.shared.made import Made
from vttbridge.targets.shared.plans import Job, Plan

_ADVICE = {
    "macros.txt": "roll20-macros",
    "tables.txt": "roll20-tables",
    "sheet": "roll20-sheet",
    "characters": "roll20-characters",
    "gm": "roll20-gm",
}


def roll20_files(campaign: Campaign) -> dict[str, bytes]:
    public = for_players(campaign)
    return macro_files(campaign) | table_files(campaign) | sheet_files(Compendium(public)) | paste_files(campaign)


def roll20_plan(campaign: Campaign, folder: Path) -> Plan:
    roles = {"pc" if character.is_public else "npc" for character in campaign.characters}
    present = {
        "macros.txt": "pc" in roles or "generic macros" in campaign.game.program["blocks"],
        "tables.txt": bool(campaign.game.draws(campaign.tables, campaign.words)),
        "characters": "pc" in roles,
        "gm": "npc" in roles or bool(campaign.random_tables),
    }
    advice = {path: key for path, key in _ADVICE.items() if present.get(path, True)}
    return Plan(campaign, folder, "roll20", [Job("roll20", lambda: Made(roll20_files(campaign)))], advice)
