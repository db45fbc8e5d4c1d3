"""What a campaign adds to its game: fields on the sheets, synonyms, tables of its own and handouts."""

from itertools import count
from typing import Literal

from typing_extensions import TypedDict

from vttbridge.editing.game.renaming import checked_name
from vttbridge.editing.importing.staging import safe_name
from vttbridge.editing.settings import SettingsFile
from vttbridge.editing.snapshot import Snapshot
from vttbridge.language import Text, message, slug
from vttbridge.model.own_fields import OwnType
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.campaign.folder import HANDOUTS, OWN_TABLES, contents_of
from vttbridge.reading.formats import files
from vttbridge.workbench.routing import Edit, Routes, Saved, Visit

routes = Routes()

_TEXTS = (".md", ".txt", ".yaml", ".yml")
_STARTS = {
    "handout": Text("secret: yes\n\n# {name}\n\n", "secret : oui\n\n# {name}\n\n"),
    "random": Text(
        "| d4 | Result |\n|---|---|\n| 1-2 | … |\n| 3-4 | … |\n",
        "| d4 | Résultat |\n|---|---|\n| 1-2 | … |\n| 3-4 | … |\n",
    ),
    "things": Text("| Name | Notes |\n|---|---|\n| Rope | … |\n", "| Nom | Notes |\n|---|---|\n| Corde | … |\n"),
}


class SheetField(TypedDict):
    name: str
    type: OwnType
    section: str
    most: int
    formula: str


class OwnPage(TypedDict):
    name: str
    isHandout: bool
    # None for a spreadsheet.
    text: str | None


class Additions(TypedDict):
    fields: list[SheetField]
    pages: list[OwnPage]


def _own_fields(snapshot: Snapshot) -> list[SheetField]:
    """Without those of a campaign that this one is based on."""
    settings = SettingsFile(snapshot)
    written = slug(str([settings.get(("fields",)), settings.get(("sections",))]))
    return [
        SheetField(
            name=one.name,
            type=one.type,
            section=one.section,
            most=one.most,
            formula=one.formula.text if one.formula else "",
        )
        for one in snapshot.campaign.game.own_fields
        if slug(one.name) in written
    ]


def _pages(snapshot: Snapshot) -> list[OwnPage]:
    with snapshot.drafted({}):
        contents = contents_of(snapshot.folder, Problems(), snapshot.campaign.game)
        return [
            OwnPage(
                name=snapshot.name(path),
                isHandout=path in contents.handouts,
                text=files.read_text(path) if path.suffix.lower() in _TEXTS else None,
            )
            for path in (*contents.own_tables, *contents.handouts)
        ]


@routes.get("/api/additions")
def page(visit: Visit) -> Additions:
    return {"fields": _own_fields(visit.workspace.current), "pages": _pages(visit.workspace.current)}


class Fields(Edit):
    changes: list[SheetField]


@routes.post("/api/additions/fields")
def save_fields(visit: Visit, asked: Fields) -> Saved:
    snapshot = visit.base(asked)
    settings, words = SettingsFile(snapshot), snapshot.campaign.words

    def record(one: SheetField) -> dict[str, object]:
        kind = (
            {"formula": one["formula"]}
            if one["type"] == "formula"
            else {"type": words.term("field-types", one["type"]).lower()}
        )
        most = {"max": one["most"]} if one["most"] and one["type"] in ("dots", "track") else {}
        found = {"name": one["name"].strip(), **kind, "section": one["section"].strip(), **most}
        return {words.term("fields", key).lower(): value for key, value in found.items() if value}

    settings.set(("sections",), None)
    settings.set(("fields",), [record(one) for one in asked.changes if one["name"].strip()] or None)
    return visit.save(asked, settings.draft(), message("Saved the fields of the sheets."))


class NewPage(Edit):
    kind: Literal["handout", "random", "things"]
    name: str


@routes.post("/api/additions/new")
def new_page(visit: Visit, asked: NewPage) -> Saved:
    snapshot, name = visit.base(asked), checked_name(asked.name)
    language = snapshot.campaign.language
    folder, stem = (
        HANDOUTS[language] if asked.kind == "handout" else OWN_TABLES,
        safe_name(f"{name.replace('/', ' ')}.md")[:-3],
    )
    paths = (f"{folder}/{stem}{f' {number}' if number > 1 else ''}.md" for number in count(1))
    text = _STARTS[asked.kind][language].replace("{name}", name)
    path = next(path for path in paths if snapshot.read(path) is None)
    return visit.save(asked, {path: text.encode()}, message("Saved {name}.", name=name))


class PageText(Edit):
    name: str
    # None deletes it.
    changes: str | None


@routes.post("/api/additions/page")
def save_page(visit: Visit, asked: PageText) -> Saved:
    snapshot = visit.base(asked)
    if not any(
        one["name"] == asked.name and (one["text"] is not None or asked.changes is None) for one in _pages(snapshot)
    ):
        raise Unreadable(Where(asked.name), message("This is not one of the campaign’s text files."))
    if asked.changes is None:
        return visit.save(asked, {asked.name: None}, message("Removed {name}.", name=asked.name))
    return visit.save(
        asked, {asked.name: asked.changes.encode(errors="replace")}, message("Saved {name}.", name=asked.name)
    )


class NewSynonym(Edit):
    word: str
    meaning: str


@routes.post("/api/additions/synonym")
def add_synonym(visit: Visit, asked: NewSynonym) -> Saved:
    settings = SettingsFile(visit.base(asked))
    settings.set_synonym("", checked_name(asked.word), [checked_name(asked.meaning)])
    return visit.save(asked, settings.draft(), message("Saved {name}.", name=asked.word))
