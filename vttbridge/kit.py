"""What `build` makes."""

from functools import partial
from pathlib import Path

from vttbridge.compiled import Compendium, json_bytes
from vttbridge.foundry.export import export_module, export_system
from vttbridge.loading.campaign import Campaign
from vttbridge.output.jobs import Job, Plan
from vttbridge.output.made import Made, file_stem
from vttbridge.views.cards import cards_page
from vttbridge.views.printing import PageMaker, printed_or_html
from vttbridge.views.roster import roster_page
from vttbridge.views.screen import Screen, ScreenFormat
from vttbridge.views.sheet import sheets_page
from vttbridge.views.tracker import tracker_page


def build_plan(campaign: Campaign, folder: Path, fillable: bool = False) -> Plan:
    compendium = Compendium(campaign)
    screen = Screen(compendium, ScreenFormat())
    pages: dict[str, PageMaker] = {
        "cards": partial(cards_page, campaign),
        "roster": partial(roster_page, campaign),
        "tracker": partial(tracker_page, campaign),
        "blank-sheet": partial(sheets_page, campaign, [], fillable),
    }
    jobs = [
        _print_job(campaign, "print/screen", screen.page, screen.page_for_browser),
        *(_print_job(campaign, f"print/{name}", page) for name, page in pages.items()),
        *(
            _print_job(
                campaign,
                f"print/sheets/{file_stem(character.id)}",
                partial(sheets_page, campaign, [character], fillable),
            )
            for character in campaign.characters
        ),
        Job("compendium.json", lambda: Made({"compendium.json": json_bytes(compendium.to_json())})),
        Job("Foundry system", lambda: export_system(campaign.game.id).under("foundry")),
        Job("Foundry module", lambda: export_module(compendium).under("foundry")),
    ]
    advice = {"compendium.json": "compendium", "foundry/": "foundry"} | {
        f"print/{name}": name for name in ("screen", *pages)
    }
    return Plan(campaign, folder, "build", jobs, advice | ({"print/sheets/": "sheets"} if campaign.characters else {}))


def _print_job(campaign: Campaign, stem: str, page: PageMaker, for_browser: PageMaker | None = None) -> Job:
    return Job(stem, partial(printed_or_html, campaign, stem, page, for_browser or page))
