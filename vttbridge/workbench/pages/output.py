"""Print and play: PDFs, exports and the install into Foundry."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from starlette.responses import Response

from vttbridge.language import Language, Text, message
from vttbridge.model.compendium import Json
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.targets.foundry.export import systems_for
from vttbridge.targets.foundry.ids import OWN
from vttbridge.targets.foundry.install import data_folder, usual_data_folders
from vttbridge.targets.print.documents import DOCUMENTS, Document, Order, document_of
from vttbridge.targets.print.subjects import Subject
from vttbridge.workbench import deliveries, memory
from vttbridge.workbench.pages import fight
from vttbridge.workbench.pages.preview import download
from vttbridge.workbench.routing import Asked, Routes, Visit
from vttbridge.workbench.source import Source, Style
from vttbridge.workbench.tasks import Task, Tasks

routes = Routes(fight.routes)


@routes.get("/api/output")
def choices(visit: Visit) -> Json:
    campaign, language = visit.campaign, visit.language
    remembered = [folder for folder in [memory.recall().foundry] if folder and folder.is_dir()]
    return {
        "language": campaign.language,
        "paper": campaign.paper,
        "documents": [_document(visit, one) for one in DOCUMENTS.values() if one.is_offered(campaign)],
        "exports": [
            {"id": id_, "title": export.title[language], "hint": export.hint[language]}
            for id_, export in deliveries.exports_for(campaign).items()
        ],
        "systems": [{"id": id_, "label": deliveries.SYSTEMS[id_][language]} for id_ in systems_for(campaign.stock)],
        "foundryFolders": list(map(str, dict.fromkeys([*remembered, *usual_data_folders()]))),
    }


def _document(visit: Visit, document: Document) -> Json:
    language, advice = visit.language, document.advice
    subjects = document.subjects(visit.campaign) if document.subjects else []
    return {
        "id": document.id,
        "title": document.title[language],
        "advice": advice[language] if isinstance(advice, Text) else visit.words(f"written.{advice}"),
        "isSecret": document.is_secret,
        "isInUsualKit": document.is_in_usual_kit,
        "options": [
            {
                "id": option.id,
                "label": option.label[language],
                "usual": option.usual(visit.campaign),
                "choices": [{"id": id_, "label": label[language]} for id_, label in option.choices.items()],
            }
            for option in document.options
        ],
        "isOneFile": document.is_one_file,
        "subjects": [_subject(one, language) for one in subjects] or None,
    }


def _subject(subject: Subject, language: Language) -> Json:
    return {
        "id": subject.id,
        "name": subject.name[language],
        "isSecret": subject.is_secret,
        "group": subject.group[language] if subject.group else "",
        "carriers": subject.carriers,
        "isUsual": subject.is_usual,
    }


class Styled(Asked):
    style: Style = Style()


class Printing(Styled):
    orders: list[Order]
    is_kit: bool = True


@routes.post("/api/output/print")
def print_documents(visit: Visit, asked: Printing) -> Json:
    titles = [document_of(order).title for order in asked.orders]
    label = titles[0] if titles and not asked.is_kit else message("Your kit")
    return _start(visit, asked, "print", label, partial(deliveries.prints, orders=asked.orders, is_kit=asked.is_kit))


class Exporting(Styled):
    id: str


@routes.post("/api/output/export")
def export(visit: Visit, asked: Exporting) -> Json:
    label = deliveries.export_of(visit.campaign, asked.id).title
    return _start(visit, asked, "export", label, partial(deliveries.export, id_=asked.id))


class Folder(Styled):
    folder: Path


@routes.post("/api/output/foundry-folder")
def pick_folder(visit: Visit, asked: Folder) -> Json:
    memory.remember(foundry=(folder := _data_folder(visit, asked.folder)))
    visit.bench.announce()
    return {"folder": str(folder)}


def _data_folder(visit: Visit, given: Path) -> Path:
    if not given.is_absolute() or "\0" in str(given):
        raise Unreadable(Where(), message("Choose Foundry’s Data folder first."))
    if given.resolve().is_relative_to(visit.workspace.folder):
        raise Unreadable(Where(str(given)), message("This folder is in the campaign. Choose Foundry’s Data folder."))
    return data_folder(given, Problems())


class Installing(Folder):
    system: str = OWN


@routes.post("/api/output/install")
def install(visit: Visit, asked: Installing) -> Json:
    folder = _data_folder(visit, asked.folder)
    work = partial(deliveries.install, folder=folder, system=asked.system)
    return _start(visit, asked, "install", Text.same("Foundry VTT"), work, partial(memory.remember, foundry=folder))


def _start(
    visit: Visit,
    asked: Styled,
    kind: str,
    label: Text,
    work: Callable[[Source], deliveries.Delivered],
    on_done: Callable[[], None] = lambda: None,
) -> Json:
    workspace = visit.workspace
    task = Task(kind, label, workspace.folder, asked.model_dump_json(), workspace.current.revision)
    # The choices of language and paper are for what is printed.
    style = asked.style if kind == "print" else Style()
    visit.bench.kept(Tasks).start(task, partial(work, Source.of(workspace.current, {}, style)), on_done)
    return progress(visit)


@routes.get("/api/output/task", unhurried=True)
def progress(visit: Visit) -> Json:
    task = visit.bench.kept(Tasks).last
    # One of another campaign, or of files that have changed since, is shown only while it is in the way.
    if not task or (_is_outdated(visit, task) and task.state != "running"):
        return {"task": None}
    # The state is read first: it is the last thing that the task's thread sets.
    state, delivered = task.state, task.delivered
    return {
        "task": {
            "id": task.id,
            "kind": task.kind,
            "label": task.label[visit.language],
            "state": state,
            "done": task.done,
            "total": task.total,
            "canCancel": task.can_cancel,
            "file": delivered.name,
            "advice": [{"what": what, "text": text[visit.language]} for what, text in delivered.advice.items()],
            "faults": visit.faults([*task.faults, *delivered.warnings]),
        }
    }


def _is_outdated(visit: Visit, task: Task) -> bool:
    return (task.campaign, task.revision) != (visit.workspace.folder, visit.workspace.current.revision)


@routes.post("/api/output/cancel", unhurried=True)
def cancel(visit: Visit) -> Json:
    """Or, once it has ended, puts its result away."""
    tasks = visit.bench.kept(Tasks)
    if tasks.last and tasks.last.state != "running":
        tasks.last = None
    tasks.cancel()
    return progress(visit)


class Finished(Asked):
    id: str


@routes.get("/api/output/file", unhurried=True)
def file(visit: Visit, asked: Finished) -> Response:
    task = visit.bench.kept(Tasks).last
    if not (task and task.id == asked.id and task.delivered.name) or _is_outdated(visit, task):
        raise Unreadable(Where(), message("This file is no longer kept. Make it again."))
    return download(task.delivered)
