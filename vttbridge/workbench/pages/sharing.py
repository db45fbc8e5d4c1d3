"""The Share page: packs to give, and those that were given."""

import difflib
from collections.abc import Iterator
from typing import Any

from starlette.responses import Response
from typing_extensions import TypedDict

from vttbridge.authoring.packing import pack_of
from vttbridge.editing.comparison import Bout
from vttbridge.editing.importing.changes import changes_between
from vttbridge.editing.packs import Pack, bases_in, older_version, pack_draft
from vttbridge.editing.settings import SettingsFile, settings_draft
from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.model.game import Game
from vttbridge.problems import Problems
from vttbridge.targets.shared.made import file_stem
from vttbridge.workbench.change_view import MOST_DIFFERENCES, changes_json
from vttbridge.workbench.deliveries import Delivered
from vttbridge.workbench.pages.preview import download
from vttbridge.workbench.routing import Asked, Edit, Fault, Routes, Saved, Visit

routes = Routes()


class Shared(TypedDict):
    hasOwnGame: bool
    bases: list[str]


@routes.get("/api/packs")
def page(visit: Visit) -> Shared:
    campaign = visit.workspace.current.loaded.campaign
    has_own = bool(campaign and not campaign.stock.is_built_in and campaign.stock.folder.suffix != ".zip")
    return {"hasOwnGame": has_own, "bases": bases_in(SettingsFile(visit.workspace.current))}


class Packed(Asked):
    game: bool = False
    players: bool = False


@routes.get("/api/pack")
def make(visit: Visit, asked: Packed) -> Response:
    snapshot, campaign = visit.workspace.current, visit.campaign
    with snapshot.drafted({}):
        source = campaign.stock.folder if asked.game else snapshot.folder
        _, data = pack_of(source, asked.players, Problems(visit.language))
    name = (
        file_stem(campaign.game.id if asked.game else campaign.id) + "-game" * asked.game + "-players" * asked.players
    )
    return download(Delivered(f"{name}.zip", data))


class Dropped(Asked):
    upload: str


class PackReview(TypedDict):
    title: str
    isGame: bool
    older: str | None
    # As the Import page lists them.
    changes: list[dict[str, Any]]
    # The rules that differ, and the figures of characters that move.
    scores: list[str]
    faults: list[Fault]


def _pack(visit: Visit, id_: str) -> Pack:
    upload = visit.bench.uploads[id_]
    return Pack.of(upload.name, upload.data, visit.workspace.folder, visit.language)


@routes.post("/api/pack/review")
def review(visit: Visit, asked: Dropped) -> PackReview:
    snapshot, pack = visit.workspace.current, _pack(visit, asked.upload)
    before, (after, problems) = snapshot.loaded.campaign, snapshot.tried(pack_draft(snapshot, pack))
    known = {problem.text for problem in snapshot.loaded.problems.found}
    is_alike = before and after and before.game.id == after.game.id
    changes = changes_between(before, after, visit.language) if after and is_alike else ()
    return {
        "title": pack.held.title[visit.language],
        "isGame": not pack.held.folder,
        "older": older_version(snapshot, pack),
        "changes": changes_json(changes),
        "scores": _moved(visit, before, after) if before and after and is_alike else [],
        "faults": visit.faults(one for one in problems.found if one.text not in known or not one.is_warning),
    }


def _rule_changes(visit: Visit, before: Game, after: Game) -> Iterator[str]:
    """Each line of the rules, constant and word that differs."""
    old, new = (
        [line.strip() for source in game.sources for line in source.text.splitlines()] for game in (before, after)
    )
    yield from (line for line in difflib.unified_diff(old, new, n=0) if line[0] in "+-" and line[1:].strip("+- \n"))
    for name, value in after.constants.items():
        if before.constants.get(name) != value:
            yield f"{name}: {before.constants.get(name, '–')} → {value}"
    for group, terms in after.vocabulary.groups.items():
        for id_, term in terms.items():
            if (was := before.vocabulary.groups.get(group, {}).get(id_)) and was[visit.language] != term[
                visit.language
            ]:
                yield f"{was[visit.language]} → {term[visit.language]}"


def _moved(visit: Visit, before: Campaign, after: Campaign) -> list[str]:
    earlier, lines = {one.id: one for one in before.characters}, list[str]()
    lines += _rule_changes(visit, before.game, after.game)
    for one in (one for one in after.characters if one.id in earlier):
        old, new = (dict(Bout(its, who, who).scores(who)) for its, who in ((before, earlier[one.id]), (after, one)))
        if moves := [
            f"{label} {old.get(label, '–')} → {value}" for label, value in new.items() if old.get(label) != value
        ]:
            lines.append(f"{one.name} · {', '.join(moves)}")
    return lines[:MOST_DIFFERENCES]


class Taken(Dropped, Edit):
    pass


@routes.post("/api/pack")
def take(visit: Visit, asked: Taken) -> Saved:
    """The review has shown what it breaks, and it can be undone."""
    pack = _pack(visit, asked.upload)
    return visit.save(
        asked, pack_draft(visit.base(asked), pack), message("Imported {name}.", name=pack.name), may_break=True
    )


class Left(Edit):
    name: str


@routes.post("/api/pack/leave")
def leave(visit: Visit, asked: Left) -> Saved:
    snapshot = visit.base(asked)
    kept = [name for name in bases_in(SettingsFile(snapshot)) if name != asked.name]
    draft = settings_draft(snapshot, {("based_on",): kept or None})
    return visit.save(asked, draft, message("Removed {name}.", name=asked.name), may_break=not snapshot.loaded.campaign)
