"""What `build` makes."""

from functools import partial
from pathlib import Path

from vttbridge.compiled import Compendium, json_bytes
from vttbridge.foundry.export import export_module, export_system
from vttbridge.loading.campaign import Campaign
from vttbridge.output.jobs import Job, Plan
from vttbridge.output.made import Made, file_stem
from vttbridge.views.printing import PageMaker, printed_or_html
from vttbridge.views.screen import Screen, ScreenFormat
from vttbridge.views.sheet import sheets_page


def build_plan(campaign: Campaign, folder: Path) -> Plan:
    compendium = Compendium(campaign)
    sheets = {f"print/sheets/{file_stem(character.id)}": [character] for character in campaign.characters}
    screen = Screen(compendium, ScreenFormat())
    jobs = [
        _print_job(campaign, "print/screen", screen.page, screen.page_for_browser),
        *(
            _print_job(campaign, stem, partial(sheets_page, campaign, cast))
            for stem, cast in {"print/blank-sheet": [], **sheets}.items()
        ),
        Job("compendium.json", lambda: Made({"compendium.json": json_bytes(compendium.to_json())})),
        Job("Foundry system", lambda: export_system(campaign.game.id).under("foundry")),
        Job("Foundry module", lambda: export_module(compendium).under("foundry")),
    ]
    advice = {
        "compendium.json": "compendium",
        "foundry/": "foundry",
        "print/screen": "screen",
        "print/blank-sheet": "blank-sheet",
    }
    return Plan(campaign, folder, "build", jobs, advice | ({"print/sheets/": "sheets"} if sheets else {}))


def _print_job(campaign: Campaign, stem: str, page: PageMaker, for_browser: PageMaker | None = None) -> Job:
    return Job(stem, partial(printed_or_html, campaign, stem, page, for_browser or page))
