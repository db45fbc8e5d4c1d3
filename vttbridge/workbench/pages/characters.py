"""The gallery of characters, and one character's form."""

from itertools import groupby
from typing import Literal

from vttbridge.editing import stories
from vttbridge.editing.pictures import picture_draft
from vttbridge.editing.records import character_edits as edits
from vttbridge.editing.records.changes import records_of
from vttbridge.editing.records.character_mentions import encounters_naming
from vttbridge.editing.records.character_scores import derived_of
from vttbridge.editing.records.character_values import Value, tried, values_of
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.model.changes import state_of
from vttbridge.model.compendium import Json
from vttbridge.model.models import Character
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.campaign.stories import shown
from vttbridge.workbench.character_form import Form
from vttbridge.workbench.character_sources import sources_of
from vttbridge.workbench.character_story import lines_of
from vttbridge.workbench.previewing import preview
from vttbridge.workbench.routing import Asked, Edit, Routes, Saved, Visit

routes = Routes()


class Named(Asked):
    id: str


class Changed(Named):
    # By the keys of `character_values`. A `portrait` is an upload's id, or empty to remove it.
    changes: dict[str, Value] = {}


class Saving(Changed, Edit):
    pass


class Toggled(Named, Edit):
    change: str
    is_back: bool


class Added(Edit):
    name: str
    role: Literal["pc", "npc"] = "pc"
    # The id of whom to copy, with their unsaved changes.
    original: str = ""
    changes: dict[str, Value] = {}


@routes.get("/api/characters")
def gallery(visit: Visit) -> Json:
    campaign = visit.campaign
    game, fields = campaign.game, campaign.game.wound_fields.values()

    def card(one: Character) -> Json:
        is_hurt = any(getattr(one, spec.name) != spec.field.default for spec in fields)
        return one.model_dump(include={"id", "name", "role", "concept", "count"}) | {
            "wounds": shown(state_of(one, game.wound_fields), game, campaign.tables)[visit.language] if is_hurt else "",
            **campaign.filing_of(one),
            "isWithheld": bool(one.withheld),
            "hasPortrait": one.id in campaign.look.portraits,
        }

    return {"characters": [card(one) for one in campaign.characters]}


@routes.get("/api/character")
def whole(visit: Visit, asked: Named) -> Json:
    snapshot, campaign = visit.workspace.current, visit.campaign
    character = _character(campaign, asked.id)
    return {
        "id": character.id,
        "name": character.name,
        "sections": Form(campaign, character, visit.language).sections(),
        "values": values_of(campaign, character),
        **sources_of(snapshot, character, visit.language),
        "story": lines_of(snapshot, character, visit.language),
        "encounters": encounters_naming(snapshot, character.id),
        "scores": _scores(visit, character),
    }


@routes.post("/api/characters/try")
def trial(visit: Visit, asked: Changed) -> Json:
    changes = {key: value for key, value in asked.changes.items() if key != "portrait"}
    found = tried(visit.campaign, _character(visit.campaign, asked.id), changes)
    accepted = Problems(accepted=visit.workspace.current.loaded.problems.accepted)
    for problem in found.problems:
        accepted.add(problem)
    problems = accepted.found
    return {
        "scores": found.character and _scores(visit, found.character),
        "faults": [
            fault | {"key": problem.where.file} for problem, fault in zip(problems, visit.faults(problems), strict=True)
        ],
    }


@routes.post("/api/characters/preview", unhurried=True)
def sheet(visit: Visit, asked: Changed) -> Json:
    with visit.turn():
        snapshot = visit.workspace.current
        _, draft = _edited(visit, snapshot, asked)
    return preview(visit, snapshot, draft, "sheet", asked.id)


@routes.post("/api/characters/save")
def save(visit: Visit, asked: Saving) -> Saved:
    def clashes(*snapshots: Snapshot) -> bool:
        # What has changed in someone else, even in the same file, is no conflict.
        then, now = (records_of(one).get("characters", asked.id) for one in snapshots)
        return bool(then and now and now.is_newer(then, then.values | now.values))

    asked = visit.rebased(asked, clashes)
    snapshot = visit.base(asked)
    character, draft = _edited(visit, snapshot, asked)
    draft = edits.with_encounters_kept(snapshot, character, draft)
    label = message("Saved {name}.", name=character.name)
    return visit.save(
        asked, draft, label, remake=lambda now: edits.with_encounters_kept(now, *_edited(visit, now, asked))
    )


@routes.post("/api/characters/take-back")
def take_back(visit: Visit, asked: Toggled) -> Saved:
    snapshot = visit.base(asked)
    character = _character(snapshot.campaign, asked.id)
    label = (
        message("Took back a change to {name}.", name=character.name)
        if asked.is_back
        else message("Restored a change to {name}.", name=character.name)
    )
    return visit.save(asked, stories.toggled(snapshot, character, asked.change, asked.is_back), label)


@routes.post("/api/characters/add")
def add(visit: Visit, asked: Added) -> Json:
    snapshot = visit.base(asked)
    campaign = snapshot.campaign
    like = _character(campaign, asked.original) if asked.original else edits.beginner(campaign, asked.role)
    changes, picture = _with_portrait(visit, snapshot, asked.changes, asked.name)
    character, draft = edits.addition(snapshot, like, changes | {"name": asked.name})
    draft = edits.with_encounters_kept(snapshot, character, {**draft, **picture})
    return visit.save(asked, draft, message("Added {name}.", name=character.name)) | {"id": character.id}


@routes.post("/api/characters/delete")
def delete(visit: Visit, asked: Saving) -> Saved:
    snapshot = visit.base(asked)
    character = _character(snapshot.campaign, asked.id)
    return visit.save(asked, edits.deletion(snapshot, character), message("Deleted {name}.", name=character.name))


def _character(campaign: Campaign, id_: str) -> Character:
    if found := next((one for one in campaign.characters if one.id == id_), None):
        return found
    raise Unreadable(Where(), message("This character is not in the campaign, or no longer is."))


def _edited(visit: Visit, snapshot: Snapshot, asked: Changed) -> tuple[Character, Draft]:
    before = _character(snapshot.campaign, asked.id)
    changes, picture = _with_portrait(visit, snapshot, asked.changes, before.id)
    after, draft = edits.change(snapshot, before, changes)
    return after, {**draft, **picture}


def _with_portrait(
    visit: Visit, snapshot: Snapshot, changes: dict[str, Value], stem: str
) -> tuple[dict[str, Value], Draft]:
    if not changes.get("portrait"):
        return changes, {}
    upload = visit.bench.uploads[str(changes["portrait"])]
    path, draft = picture_draft(snapshot, upload.name, upload.data, stem)
    return changes | {"portrait": path}, draft


def _scores(visit: Visit, character: Character) -> Json:
    campaign, words = visit.campaign, visit.words
    derived = derived_of(campaign, character, words)
    by_title = groupby(sorted(derived.groups, key=lambda group: bool(group[0])), lambda group: group[0])
    computed = (own.name for own in campaign.game.own_fields if own.formula)
    return {
        "condition": derived.condition,
        "groups": [
            {"title": title, "scores": [score._asdict() for _, scores in groups for score in scores]}
            for title, groups in by_title
        ],
        "heads": derived.heads,
        "weapons": [{"id": one.id, "name": words.of(one.name), "figures": figures} for one, figures in derived.weapons],
        "computed": {f"extra/{name}": character.extra.get(name, "") for name in computed},
        "facts": {
            f"{entry.TABLE}/{entry.id}": " · ".join(
                f"{label} {text}".strip() for label, text in campaign.game.facts(campaign.tables, entry, words)
            )
            for entry in (item.entry for item in character.all_carried)
        },
    }
