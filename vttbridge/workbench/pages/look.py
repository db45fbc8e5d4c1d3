"""The campaign's title and look, and its pictures."""

from typing import Literal

from starlette.responses import Response

from vttbridge.editing.look import PICTURES, LookChanges, look_draft
from vttbridge.editing.pictures import picture_of
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import message
from vttbridge.model.compendium import Json
from vttbridge.model.look import Picture
from vttbridge.problems import Unreadable, Where
from vttbridge.targets.shared.theme import theme_of
from vttbridge.workbench.previewing import preview
from vttbridge.workbench.routing import Asked, Edit, Routes, Saved, Visit

routes = Routes()

# An SVG that is opened in a tab of its own is a document, and could otherwise run its scripts.
_PICTURE_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"


class Changed(Asked):
    changes: LookChanges = LookChanges()


class Previewed(Changed):
    document: Literal["screen", "players-side", "sheet", "cards"] = "screen"


class Saving(Changed, Edit):
    pass


@routes.get("/api/look")
def form(visit: Visit) -> Json:
    campaign, words = visit.campaign, visit.words
    colours, usual = campaign.look.colours, theme_of(campaign.stock).colours

    def choices(group: str) -> list[Json]:
        return [{"id": id_, "name": words.of(term)} for id_, term in words.vocabulary.groups[group].items()]

    return {
        "form": {
            "title": campaign.title[campaign.language],
            "version": campaign.version,
            "language": campaign.language,
            "paper": campaign.paper,
            "primary": colours.get("primary", ""),
            "accent": colours.get("accent", ""),
        },
        "id": campaign.id,
        "hasLogo": bool(campaign.look.logo),
        "hasScreenPicture": bool(campaign.look.screen_picture),
        "usual": {key: usual[key] for key in ("primary", "accent")},
        "languages": choices("languages"),
        "papers": choices("papers"),
    }


@routes.post("/api/look/check")
def check(visit: Visit, asked: Changed) -> Json:
    """The other fields offer only what is sound."""
    snapshot, faults = visit.workspace.current, {}
    for key in {"title", "version"} & asked.changes.model_fields_set:
        alone = LookChanges(**{key: getattr(asked.changes, key)})
        try:
            found = snapshot.tried(look_draft(snapshot, alone, {}), with_characters=False).problems.found
        except Unreadable as error:
            found = [error.problem]
        if errors := [problem for problem in found if not problem.is_warning]:
            faults[key] = errors[0].text[visit.language]
    return {"byField": faults}


@routes.post("/api/look/preview", unhurried=True)
def page(visit: Visit, asked: Previewed) -> Json:
    with visit.turn():
        snapshot = visit.workspace.current
        draft = _draft(visit, snapshot, asked.changes)
        players = [one.id for one in snapshot.campaign.characters if one.is_public]
    return preview(visit, snapshot, draft, asked.document, players[0] if players and asked.document == "sheet" else "")


@routes.post("/api/look")
def save(visit: Visit, edit: Saving) -> Saved:
    draft, label = _draft(visit, visit.base(edit), edit.changes), message("Saved the title and look.")
    return visit.save(edit, draft, label, remake=lambda now: _draft(visit, now, edit.changes))


def _draft(visit: Visit, snapshot: Snapshot, changes: LookChanges) -> Draft:
    uploads = {key: visit.bench.uploads[id_] for key in PICTURES if (id_ := getattr(changes, key))}
    return look_draft(snapshot, changes, {key: (upload.name, upload.data) for key, upload in uploads.items()})


class Shown(Asked):
    """One of these."""

    upload: str = ""
    portrait: str = ""
    entry: str = ""
    logo: bool = False
    screen: bool = False


@routes.get("/api/picture", unhurried=True)
def picture(visit: Visit, asked: Shown) -> Response:
    if not (found := _picture(visit, asked)):
        raise Unreadable(Where(), message("There is no such picture."))
    return Response(found.data, media_type=found.media_type, headers={"Content-Security-Policy": _PICTURE_POLICY})


def _picture(visit: Visit, asked: Shown) -> Picture | None:
    if asked.upload:
        upload = visit.bench.uploads[asked.upload]
        return picture_of(upload.name, upload.data)
    look = visit.campaign.look
    if asked.logo:
        return look.logo
    if asked.screen and (whole := look.screen_picture):
        return whole if whole.media_type == "image/svg+xml" else picture_of("screen", whole.data)
    return look.portraits.get(asked.portrait) if asked.portrait else look.pictures.get(asked.entry)
