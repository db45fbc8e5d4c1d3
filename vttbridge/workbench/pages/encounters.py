"""Saved encounters, with their risk."""

from collections.abc import Callable
from dataclasses import replace

from pydantic import Field
from typing_extensions import TypedDict

from vttbridge.analysis.day_report import MOST_FIGHTS, Day, rest_named
from vttbridge.analysis.encounter_report import (
    Tuning,
    assumptions,
    health_chart,
    listed,
    margin_points,
    risk_table,
    sampled,
    summary,
)
from vttbridge.analysis.situations import refusing
from vttbridge.analysis.telling import told
from vttbridge.editing.encounters import EncounterFile, Form
from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json
from vttbridge.model.encounters import Arena, Encounter, in_a_row
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.rules.encounter.results import EncounterOdds
from vttbridge.rules.encounter.turns import TURN
from vttbridge.rules.limits import MOST_A_SIDE
from vttbridge.workbench.cast_choices import cast_choices
from vttbridge.workbench.previewing import preview
from vttbridge.workbench.routing import Asked, Edit, Routes, Saved, Visit
from vttbridge.workbench.sampling import Sampler

routes = Routes()


class Named(Asked):
    # Empty for a new one.
    id: str = ""


class Changed(Named):
    changes: Form = Form()


class Tuned(Changed):
    # The foe's position among the foes' copies, from 0.
    foe: int = Field(ge=0)
    # The most chance of losing, and of a death in the party.
    percent: float | None = Field(None, gt=0, le=100)
    # A search may take a minute, so the page asks for one more row at a time.
    rows: int = Field(MOST_A_SIDE, ge=1)


class Seeded(Changed):
    seed: int = Field(1, ge=0)


class InARow(Asked):
    ids: list[str] = Field(max_length=MOST_FIGHTS)
    rest: str = ""


class Saving(Changed, Edit):
    pass


class Acting(Edit):
    id: str = Field(min_length=1)


@routes.get("/api/encounters")
def saved(visit: Visit) -> Json:
    campaign = visit.campaign
    return {
        "encounters": [
            {"id": one.id, "name": one.name, "party": listed(one.party), "foes": listed(one.foes)}
            for one in campaign.encounters
        ],
        "rests": [
            {"id": id_, "name": visit.words.term("action-names", id_)}
            for id_, action in campaign.game.definition.actions.items()
            if action.rest
        ],
        "leftOut": [
            {"id": id_, "faults": visit.faults(faults)} for id_, faults in campaign.encounter_faults.items() if id_
        ],
    }


@routes.get("/api/encounter")
def form(visit: Visit, asked: Named) -> Json:
    file, words = EncounterFile(visit.workspace.current, asked.id), visit.words
    tactics = [
        {"id": id_, "name": words.of(term), "meaning": words(f"encounter.says-{id_}")}
        for id_, term in words.vocabulary.groups["encounter-tactics"].items()
    ]
    choices = cast_choices(replace(visit.campaign, language=visit.language), visit.campaign.characters)
    own = [{"id": id_, "name": words.term("tactics", id_)} for id_ in visit.campaign.game.definition.tactics[1:]]
    has_areas = TURN in visit.campaign.game.program["blocks"]
    more = {"tactics": tactics, "ownTactics": [*tactics, *own], "hasAreas": has_areas}
    return {"file": file.name, "form": file.form().model_dump()} | more | choices


@routes.post("/api/encounter/risk", unhurried=True)
def risk(visit: Visit, asked: Changed) -> Json:
    problems = Problems()
    campaign, encounter, play = _prepared(visit, asked, problems)
    with refusing(campaign, problems):
        odds, words = play(encounter), campaign.words
    chances = {"party": odds.party, "out": odds.someone_out, "dead": odds.someone_dead}
    return {
        "chances": [
            {
                "id": id_,
                "label": words(f"encounter-page.chart-{id_}"),
                "chance": chance,
                "shown": sampled(words, chance),
            }
            for id_, chance in chances.items()
        ],
        "margin": words.show(margin_points(odds)),
        "summary": summary(campaign, encounter, odds),
        "health": health_chart(campaign, encounter, odds),
        "tables": [risk_table(campaign, encounter, odds, "party"), risk_table(campaign, encounter, odds, "foes")],
        "notes": [words("encounter.columns-note"), *assumptions(campaign, encounter, odds)],
        "warnings": visit.faults(problems.found),
    }


@routes.post("/api/encounter/tuning", unhurried=True)
def tuning(visit: Visit, asked: Tuned) -> Json:
    problems = Problems()
    campaign, encounter, play = _prepared(visit, asked, problems)
    if asked.foe >= len(encounter.foes):
        raise Unreadable(Where(), message("Choose the foe whose number changes."))
    tuned = Tuning(encounter, encounter.foes[asked.foe], play, asked.percent and asked.percent / 100)
    last = tuned.room if tuned.limit else tuned.usual_copies
    with refusing(campaign, problems):
        for copies in range(1, min(asked.rows, last) + 1):
            odds = tuned.odds(copies)
            if is_whole := copies == last or tuned.is_too_deadly(odds):
                break
    shown, words = tuned if is_whole else replace(tuned, limit=None), campaign.words
    margin = words.show(max(margin_points(odds) for _, odds in shown.rows()))
    most = shown.most() if shown.limit else None
    return {
        "table": shown.table(words),
        "verdict": shown.verdict(words),
        "margin": margin,
        "isWhole": is_whole,
        "most": most,
    }


class Blow(TypedDict):
    title: str
    outcome: str
    steps: list[str]


class Story(TypedDict):
    rounds: list[list[Blow]]


@routes.post("/api/encounter/story")
def story(visit: Visit, asked: Seeded) -> Story:
    snapshot, problems = visit.workspace.current, Problems()
    file, campaign = EncounterFile(snapshot, asked.id), replace(snapshot.campaign, language=visit.language)
    with refusing(campaign, problems):
        rounds = told(campaign, file.tried(file.draft(asked.changes)[1], problems), asked.seed)
    return {
        "rounds": [[Blow(title=title, outcome=outcome, steps=steps) for title, outcome, steps in one] for one in rounds]
    }


class DayTables(TypedDict):
    fights: list[list[str]]
    left: list[list[str]]
    dry: list[str]
    margin: str


@routes.post("/api/encounter/day", unhurried=True)
def day(visit: Visit, asked: InARow) -> DayTables:
    with visit.turn():
        campaign = replace(visit.campaign, language=visit.language)
    # Other tables give it an engine of its own.
    campaign, by_id = (
        replace(campaign, tables=campaign.tables.model_copy()),
        {one.id: one for one in campaign.encounters},
    )
    if not (fights := in_a_row([by_id[id_] for id_ in asked.ids if id_ in by_id])):
        raise Unreadable(Where(), message("The campaign no longer has that. Reload this page."))
    with refusing(campaign, Problems()):
        played = Arena(campaign.game, campaign.tables).day(
            fights, rest_named(campaign, asked.rest) if asked.rest else None
        )
    report, margin = Day(campaign, fights, played), max(margin_points(one.odds) for one in played)
    return {
        "fights": report.table(),
        "left": report.left_table(),
        "dry": report.runs_dry(),
        "margin": campaign.words.show(margin),
    }


@routes.post("/api/encounter/preview", unhurried=True)
def page(visit: Visit, asked: Changed) -> Json:
    with visit.turn():
        snapshot = visit.workspace.current
        file = EncounterFile(snapshot, asked.id)
        id_, draft = file.draft(asked.changes)
        file.tried(draft, Problems())
    return preview(visit, snapshot, draft, "encounter", id_)


@routes.post("/api/encounter")
def save(visit: Visit, edit: Saving) -> Json:
    # A new one has no earlier version, and must not take the file of one that was saved since it was begun.
    edit = edit if edit.id else edit.model_copy(update={"revision": visit.workspace.current.revision})
    file = EncounterFile(visit.base(edit), edit.id)
    if not (edit.changes if "foes" in edit.changes.model_fields_set else file.form()).foes:
        raise Unreadable(Where(), message("Add a foe before you save this encounter."))
    id_, draft = file.draft(edit.changes)
    # To the campaign, an encounter's errors are only warnings.
    name = file.tried(draft, Problems()).name
    label = message("Saved {name}.", name=name)
    saved = visit.save(edit, draft, label, remake=lambda now: EncounterFile(now, edit.id).draft(edit.changes)[1])
    return saved | {"id": id_}


@routes.post("/api/encounter/copy")
def duplicate(visit: Visit, edit: Acting) -> Json:
    file = EncounterFile(visit.base(edit), edit.id)
    id_, draft = file.copy_draft()
    return visit.save(edit, draft, message("Made a copy of {name}.", name=file.form().name)) | {"id": id_}


@routes.post("/api/encounter/delete")
def delete(visit: Visit, edit: Acting) -> Saved:
    snapshot = visit.base(edit)
    file = EncounterFile(snapshot, edit.id)
    name = next((one.name for one in snapshot.campaign.encounters if one.id == edit.id), edit.id)
    assert file.name
    return visit.save(edit, {file.name: None}, message("Deleted {name}.", name=name))


def _prepared(
    visit: Visit, asked: Changed, problems: Problems
) -> tuple[Campaign, Encounter, Callable[[Encounter], EncounterOdds]]:
    """All that needs the bench's turn."""
    with visit.turn():
        snapshot = visit.workspace.current
        file = EncounterFile(snapshot, asked.id)
        encounter = file.tried(file.draft(asked.changes)[1], problems)
        play = visit.bench.kept(Sampler).player(snapshot, encounter)
        return replace(snapshot.campaign, language=visit.language), encounter, play
