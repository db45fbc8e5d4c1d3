"""The page that shows what players get, where the GM says whom a column or a character is for."""

from dataclasses import asdict, replace
from typing import Literal

from vttbridge.analysis.columns import columns_in
from vttbridge.analysis.players import Share, shares_of
from vttbridge.editing.records.changes import Change, records_of
from vttbridge.editing.settings import SettingsFile
from vttbridge.language import Words, common_vocabulary, message, slug
from vttbridge.model.compendium import Json
from vttbridge.problems import Problems
from vttbridge.reading.house_rules import own_words
from vttbridge.workbench.routing import Asked, Edit, Routes, Saved, Visit

routes = Routes()

_MOST_SHOWN = 200


class Search(Asked):
    search: str = ""


@routes.get("/api/players")
def page(visit: Visit, asked: Search) -> Json:
    """Columns and synonyms are listed even while the campaign has an error, which one of them may cause."""
    snapshot = visit.workspace.current
    campaign, problems = snapshot.loaded
    words, synonyms = Words(problems.game.vocabulary if problems.game else common_vocabulary(), visit.language), []
    with Problems():
        synonyms = SettingsFile(snapshot).synonyms()
    return {
        "shares": [_found(share, slug(asked.search)) for share in shares_of(campaign, words)] if campaign else [],
        "tables": list(map(asdict, columns_in(problems, snapshot.folder, words)[:_MOST_SHOWN])),
        "synonyms": [
            {"place": one.place, "word": one.word.text, "meanings": [ours.text for ours in one.meanings]}
            for one in synonyms
        ],
    }


def _found(share: Share, search: str) -> Json:
    shown = [
        one
        for one in share.shown
        if not search or search in slug(" ".join((one.name, *(text for _, text in one.public))))
    ]
    # Those that wait for the GM's word come first.
    kept = sorted((one for one in share.kept if search in slug(one.name)), key=lambda one: one.why != "no-role")
    some = replace(share, shown=shown[:_MOST_SHOWN], kept=kept[:_MOST_SHOWN])
    return asdict(some) | {"shownCount": len(shown), "keptCount": len(kept)}


class Line(Edit):
    place: str
    word: str


class Audience(Line):
    audience: Literal["public", "private"]


@routes.post("/api/players/column")
def set_audience(visit: Visit, asked: Audience) -> Saved:
    """Whatever else the word means there stays."""
    snapshot = visit.base(asked)
    settings, vocabulary = SettingsFile(snapshot), common_vocabulary()
    said = own_words.gathered(settings.synonyms())
    earlier = said.at(said.places(asked.place.rpartition("/")[0], None) + said.places(asked.place, None))
    kept = [one for one in earlier.get(slug(asked.word), ()) if not vocabulary.names("audiences").find(one)]
    whom = vocabulary.text("audiences", asked.audience)[snapshot.loaded.problems.language].lower()
    settings.set_synonym(asked.place, asked.word, [*kept, whom])
    shown, hidden = (
        message("Players now get {name}.", name=asked.word),
        message("{name} is now private.", name=asked.word),
    )
    return visit.save(
        asked, settings.draft(), shown if asked.audience == "public" else hidden, may_break=not snapshot.loaded.campaign
    )


@routes.post("/api/synonym/remove")
def remove_synonym(visit: Visit, asked: Line) -> Saved:
    """It may leave a word unknown, which Faults then asks about."""
    settings = SettingsFile(visit.base(asked))
    settings.set_synonym(asked.place, asked.word, ())
    return visit.save(asked, settings.draft(), message("Removed the synonym {name}.", name=asked.word), may_break=True)


class Role(Edit):
    ids: list[str]
    role: Literal["pc", "npc"]


@routes.post("/api/players/role")
def set_role(visit: Visit, asked: Role) -> Saved:
    draft = records_of(visit.base(asked)).draft(Change("characters", id_, {("role",): asked.role}) for id_ in asked.ids)
    return visit.save(asked, draft, message("Saved the role."))
