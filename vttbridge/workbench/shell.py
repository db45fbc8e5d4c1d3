"""The page itself, what all its parts show, and the news that makes them ask again."""

import asyncio

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route
from typing_extensions import TypedDict

from vttbridge import assets
from vttbridge.language import Language
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json
from vttbridge.problems import Unreadable
from vttbridge.targets.shared.theme import font_of
from vttbridge.version import VERSION
from vttbridge.workbench.routing import Asked, Routes, Visit, body_of, folder_key, refusal, visit_of

routes = Routes()

_FONTS = {
    "body": font_of("Body", 400, "Alegreya Sans"),
    "bold": font_of("Body", 700, "Alegreya Sans"),
    "display": font_of("Display", 400, "Marcellus"),
}
_LONGEST_WAIT_SECONDS = 25
_GLANCE_SECONDS = 0.03


@routes.get("/", unhurried=True)
def page(visit: Visit) -> Response:
    return HTMLResponse(assets.read("templates", "workbench/index.html"))


@routes.get("/workbench.js", unhurried=True)
def script(visit: Visit) -> Response:
    return Response((assets.GENERATED / "workbench.js").read_bytes(), media_type="text/javascript")


@routes.get("/workbench.css", unhurried=True)
def stylesheet(visit: Visit) -> Response:
    # The shared sheet comes first, so that a page's own rules win.
    sheets = sorted(assets.locate("templates", "workbench").rglob("*.css"), key=lambda path: (len(path.parts), path))
    return Response(b"\n".join(sheet.read_bytes() for sheet in sheets), media_type="text/css")


@routes.get("/icon.svg", unhurried=True)
def icon(visit: Visit) -> Response:
    return Response(assets.read("templates", "workbench/icon.svg"), media_type="image/svg+xml")


class Face(Asked):
    face: str


@routes.get("/font", unhurried=True)
def font(visit: Visit, asked: Face) -> Response:
    return Response(_FONTS.get(asked.face, _FONTS["body"]).path.read_bytes(), media_type="font/ttf")


class Kind(TypedDict):
    id: str
    title: str
    # In the singular.
    name: str
    count: int


class Contents(TypedDict):
    game: str
    weapons: int
    armour: int
    # The game's other tables whose entries are carried.
    kinds: list[Kind]
    # Those that nobody carries.
    tables: list[Kind]
    characters: int
    encounters: int


class OpenCampaign(TypedDict):
    key: str
    folder: str
    revision: str
    language: Language
    title: str
    errors: int
    warnings: int
    conflicts: list[str]
    # None while the campaign has an error.
    contents: Contents | None


class State(TypedDict):
    tick: int
    version: str
    campaign: OpenCampaign | None


@routes.get("/api/state")
def state(visit: Visit) -> State:
    return {"tick": visit.bench.tick, "version": VERSION, "campaign": _open(visit) if visit.bench.workspace else None}


def _open(visit: Visit) -> OpenCampaign:
    workspace = visit.workspace
    campaign, problems = workspace.current.loaded
    return {
        "key": folder_key(workspace.folder),
        "folder": str(workspace.folder),
        "revision": workspace.current.revision,
        "language": problems.language,
        "title": campaign.title[visit.language] if campaign else workspace.folder.name,
        "errors": sum(not problem.is_warning for problem in problems.found),
        "warnings": sum(problem.is_warning for problem in problems.found),
        "conflicts": [conflict.rival for conflict in workspace.conflicts()],
        "contents": _contents(visit, campaign) if campaign else None,
    }


def _contents(visit: Visit, campaign: Campaign) -> Contents:
    def kind(id_: str, name: str) -> Kind:
        return Kind(id=id_, title=visit.words.term("fields", id_), name=name, count=len(campaign.entries[id_]))

    return {
        "game": visit.words("game.title"),
        "weapons": len(campaign.tables.weapons),
        "armour": len(campaign.tables.armour),
        "kinds": [kind(id_, visit.words.term("kind-names", id_)) for id_ in campaign.game.other_kinds],
        "tables": [
            kind(id_, visit.words.term("fields", id_))
            for id_ in campaign.game.models.entries
            if id_ not in campaign.game.kinds
        ],
        "characters": len(campaign.characters),
        "encounters": len(campaign.encounters) + len(campaign.encounter_faults),
    }


async def _news(request: Request) -> Response:
    """Answers once the tick is not the one that the page has."""
    bench, seen = visit_of(request).bench, request.query_params.get("tick")
    for _ in range(int(_LONGEST_WAIT_SECONDS / _GLANCE_SECONDS)):
        if str(bench.tick) != seen or bench.is_closing:
            break
        await asyncio.sleep(_GLANCE_SECONDS)
    return JSONResponse({"tick": bench.tick, "isClosing": bench.is_closing})


async def _upload(request: Request) -> Response:
    visit = visit_of(request)
    try:
        id_ = visit.bench.uploads.add(request.query_params.get("name", ""), await body_of(request))
    except Unreadable as error:
        return refusal(visit, error)
    # A file that a restart had lost comes back under the same id, so the pages must ask again.
    visit.bench.announce()
    return JSONResponse({"id": id_, "name": visit.bench.uploads[id_].name})


routes += [Route("/api/news", _news), Route("/api/uploads", _upload, methods=["POST"])]


@routes.post("/api/quit")
def close(visit: Visit) -> Json:
    visit.bench.is_closing = True
    return {}
