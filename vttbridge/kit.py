"""What `build` makes."""

from functools import partial
from pathlib import Path

from vttbridge.compiled import Compendium, json_bytes
from vttbridge.foundry.export import export_module, export_system
from vttbridge.loading.campaign import Campaign
from vttbridge.output.jobs import Job, Plan
from vttbridge.output.made import Made, file_stem
from vttbridge.rules.models import Character
from vttbridge.views.cards import cards_page
from vttbridge.views.live_screen import live_screen_html
from vttbridge.views.printing import PageMaker, printed_or_html
from vttbridge.views.resolver import has_resolver
from vttbridge.views.roster import roster_page
from vttbridge.views.screen import Screen, ScreenFormat
from vttbridge.views.sheet import sheets_page
from vttbridge.views.tracker import tracker_page


def build_plan(campaign: Campaign, folder: Path, fillable: bool = False) -> Plan:
    compendium = Compendium(campaign)
    screen = Screen(compendium, ScreenFormat())
    others = {"cards": cards_page, "roster": roster_page, "tracker": tracker_page}
    sheets: dict[str, list[Character]] = {"blank-sheet": []}
    sheets |= {f"sheets/{file_stem(character.id)}": [character] for character in campaign.characters}
    jobs = [
        _print_job(campaign, "screen", screen.page, screen.page_for_browser),
        *(_print_job(campaign, name, partial(page, campaign)) for name, page in others.items()),
        *(
            _print_job(
                campaign, name, partial(sheets_page, campaign, cast, fillable), partial(sheets_page, campaign, cast)
            )
            for name, cast in sheets.items()
        ),
        *(
            [Job("screen.html", lambda: Made({"screen.html": live_screen_html(compendium)}))]
            if has_resolver(campaign.game.id)
            else []
        ),
        Job("compendium.json", lambda: Made({"compendium.json": json_bytes(compendium.to_json())})),
        Job("Foundry system", lambda: export_system(campaign.game.id).under("foundry")),
        Job("Foundry module", lambda: export_module(compendium).under("foundry")),
    ]
    advice = {"screen.html": "live-screen", "compendium.json": "compendium", "foundry/": "foundry"} | {
        f"print/{name}": name for name in ("screen", *others, "blank-sheet")
    }
    return Plan(campaign, folder, "build", jobs, advice | ({"print/sheets/": "sheets"} if campaign.characters else {}))


def _print_job(campaign: Campaign, name: str, page: PageMaker, for_browser: PageMaker | None = None) -> Job:
    return Job(f"print/{name}", partial(printed_or_html, campaign, f"print/{name}", page, for_browser or page))
