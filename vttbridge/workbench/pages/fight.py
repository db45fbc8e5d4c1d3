"""The fight screen, which keeps its fights in the campaign's folder. `web/fight/store/sync.ts` is its other half."""

import hashlib

from starlette.responses import HTMLResponse, RedirectResponse, Response

from vttbridge.editing import fights
from vttbridge.editing.fight_folder import BETWEEN_EVENINGS, Fight, filed
from vttbridge.language import message
from vttbridge.model.compendium import Compendium, Json
from vttbridge.problems import InputError, Unreadable
from vttbridge.reading.campaign.fight_files import is_marked
from vttbridge.rules.errors import RulesError
from vttbridge.targets.fight.live_screen import content_policy, live_screen_html
from vttbridge.targets.fight.page_data import stories_json
from vttbridge.workbench.routing import Asked, Routes, Visit, folder_key

routes = Routes()

_WORDS = {
    "saved": message("Saved in the campaign"),
    "saving": message("Saving…"),
    "unreached": message(
        "The workbench is closed, so this fight is not saved in the campaign. Play on: this browser keeps it, "
        "and saves it once the workbench and this screen are open again."
    ),
    "refused": message("This fight is not saved in the campaign."),
    "outdated": message("The campaign has changed. Reload this page to bring that in: the fight stays."),
    "taken-out": message("The fight that was here has been taken out of the campaign’s folder."),
    "forget-for-good": message("Delete, with its wounds?"),
    "save-hint": message("The campaign already has this fight and its wounds. A file is for going on elsewhere."),
}


@routes.get("/fight")
def screen(visit: Visit) -> Response:
    try:
        campaign = visit.campaign
        words = {f"live.{key}": text[campaign.language] for key, text in _WORDS.items()}
        served = {"key": folder_key(visit.workspace.folder), "words": words, "folder": _folder(visit, {})}
        html = live_screen_html(Compendium(campaign), served)
    except (InputError, Unreadable, RulesError):
        return RedirectResponse("/#/faults", 303)
    return HTMLResponse(html, headers={"Content-Security-Policy": content_policy(is_served=True)})


class Exchange(Asked):
    # By id, how many steps each file had when the screen last saw it. A log only grows.
    seen: dict[str, int] = {}
    keep: Fight | None = None
    delete: str = ""


@routes.post("/api/fight")
def exchange(visit: Visit, asked: Exchange) -> Json:
    if asked.keep:
        fights.keep(visit.workspace, asked.keep)
    if asked.delete:
        fights.delete(visit.workspace, asked.delete)
    if asked.keep or asked.delete:
        visit.bench.announce()
    sent = asked.keep and asked.keep.id
    return _folder(visit, {id_: count for id_, count in asked.seen.items() if id_ != sent})


def _folder(visit: Visit, seen: dict[str, int]) -> Json:
    snapshot, there = visit.workspace.current, filed(visit.workspace.folder)
    campaign = snapshot.loaded.campaign
    latest = [there.by_path[path] for path in there.latest().values()]
    others = sorted(
        hashlib.sha256(data).digest() for data in snapshot.contents.values() if data and not is_marked(data)
    )
    return {
        "tick": visit.bench.tick,
        # It changes with any file but the fights.
        "edition": hashlib.sha256(b"".join(others)).hexdigest(),
        "isWhole": there.is_whole and bool(campaign),
        "fights": [
            {
                "id": fight.id,
                "saved": round(fight.saved.timestamp() * 1000),
                "characters": sorted({str(change.get("character")) for change in fight.changes}),
                "log": None if seen.get(fight.id) == len(fight.events) else fight.model_dump()["events"],
            }
            for fight in latest
            if fight.id != BETWEEN_EVENINGS and (not campaign or fight.game == campaign.game.id)
        ],
        "stories": stories_json(campaign) if campaign else None,
    }
