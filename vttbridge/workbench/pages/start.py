"""Creating a campaign, trying a sample, and opening one."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs
import yaml
from pydantic import Field

from vttbridge.assets import bundle_folder
from vttbridge.authoring.game_copy import own_id
from vttbridge.authoring.new_campaign import start_campaign
from vttbridge.authoring.sample_campaign import sample_files
from vttbridge.authoring.shapes import Answers, shaped
from vttbridge.authoring.starter import title_of
from vttbridge.building.writer import write_new_input
from vttbridge.editing.packs import Pack
from vttbridge.language import Language, message
from vttbridge.model.campaign import Paper
from vttbridge.model.compendium import Json
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.campaign.folder import settings_files
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.reading.formats import disk
from vttbridge.reading.game.stock import BUILT_IN, GAMES, is_game_folder, stock_of
from vttbridge.targets.shared.made import is_device
from vttbridge.version import FORMAT
from vttbridge.workbench import memory
from vttbridge.workbench.routing import Asked, Routes, Visit
from vttbridge.workbench.shortcut import put_shortcut, shortcut_path

routes = Routes()

_MOST_FOLDERS, _LONGEST_NAME = 500, 60
# What Windows refuses in a name, and what would hide a folder.
_UNFIT = re.compile(r'[<>:"/\\|?*]|^[. ]+|[. ]+$')


def _documents() -> Path:
    return folder if (folder := platformdirs.user_documents_path()).is_dir() else Path.home()


def _holds(folder: Path) -> str:
    return "campaign" if settings_files(folder) else "game" if is_game_folder(folder) else ""


def _described(folder: Path) -> Json:
    return {"name": folder.name, "path": str(folder), "holds": _holds(folder)}


@routes.get("/api/start")
def start(visit: Visit) -> Json:
    offered = visit.bench.offered and _described(visit.bench.offered.resolve())
    return {
        "games": [
            {"id": id_, "isStock": id_ in GAMES}
            | {part: stock_of(id_).vocabulary.text("game", part)[visit.language] for part in ("title", "subtitle")}
            for id_ in BUILT_IN
        ],
        "recent": [_described(folder) for folder in memory.recall().recent if settings_files(folder)],
        "offered": offered,
        "documents": str(_documents()),
    }


class Folder(Asked):
    path: str = Field("", pattern="^[^\0]*$")

    def found(self) -> Path:
        # Windows' "Copy as path" adds the quotes.
        written = self.path.strip().strip('"')
        folder = Path(os.path.expanduser(written)) if written else _documents()  # noqa: PTH111 (it never raises)
        if not (folder.is_absolute() and folder.is_dir()):
            raise Unreadable(Where(self.path), message("No such folder."))
        return folder.resolve()


@routes.get("/api/folders", unhurried=True)
def folders(visit: Visit, asked: Folder) -> Json:
    folder, inside = asked.found(), []
    for path in sorted(folder.iterdir(), key=lambda path: path.name.casefold()):
        with suppress(OSError):
            inside += [path] if path.name[0] != "." and path.name.isprintable() and path.is_dir() else []
    parent = None if folder.parent == folder else str(folder.parent)
    return _described(folder) | {"parent": parent, "folders": [_described(one) for one in inside[:_MOST_FOLDERS]]}


@routes.post("/api/open")
def open_campaign(visit: Visit, asked: Folder) -> Json:
    if not settings_files(folder := asked.found()):
        text = message("This folder holds no campaign. To start one in it, choose it under “New campaign”.")
        raise Unreadable(Where(str(folder)), text)
    visit.bench.open(folder)
    return {}


class New(Folder):
    title: str
    # A built-in game's id, or a game's folder.
    game: str
    language: Language
    paper: Paper = "a4"
    # Or else in a new folder below `path`, named after the title.
    is_here: bool = Field(False, alias="isHere")
    is_sample: bool = Field(False, alias="isSample")
    # In place of `game`: answers from which to write one, or the upload of a pack.
    shape: Answers | None = None
    pack: str = ""


@routes.post("/api/create")
def create(visit: Visit, asked: New) -> Json:
    if not (title := title_of(asked.title)):
        raise Unreadable(Where(), message("Give the campaign a title, with a letter or a digit."))
    is_made = asked.shape or asked.pack
    if (
        not is_made
        and asked.game not in BUILT_IN
        and (asked.is_sample or _holds(Folder(path=asked.game).found()) != "game")
    ):
        raise Unreadable(
            Where(asked.game), message("For a game of your own, name the folder that holds its game.yaml.")
        )
    offered, problems = visit.bench.offered, Problems(visit.language)
    if asked.is_here:
        # The folder that `open` was given need not exist yet.
        folder = offered if offered and asked.path == str(offered.resolve()) else asked.found()
    else:
        folder = _free_folder(asked.found(), title)
    if (bundle := bundle_folder()) and folder.resolve().is_relative_to(bundle):
        raise Unreadable(
            Where(str(folder)),
            message("This is inside vttbridge’s own folder, which an update replaces. Choose another."),
        )
    if asked.pack:
        _start_from_pack(visit, asked, folder, title, problems)
    else:
        # A new game is read from where it is not, so that it is copied in like any other.
        source = folder.parent / f".{folder.name}" / "game" if asked.shape else asked.game
        texts = shaped(asked.shape, title, asked.language) if asked.shape else {}
        with disk.replacing({disk.absolute(Path(source, name)): text.encode() for name, text in texts.items()}):
            base = load(source, problems, Overrides(asked.language, asked.paper), with_characters=asked.is_sample)
            start_campaign(folder, base, problems, title, sample_files(base) if asked.is_sample else [])
    visit.bench.open(folder)
    return {}


def _start_from_pack(visit: Visit, asked: New, folder: Path, title: str, problems: Problems) -> None:
    upload = visit.bench.uploads[asked.pack]
    pack = Pack.of(upload.name, upload.data, folder, visit.language)
    settings = {"format": FORMAT, "game": pack.game_at(pack.name), "title": title, "id": own_id(title)}
    settings |= {"language": asked.language, "paper": asked.paper} | (
        {"based_on": pack.name} if pack.held.folder else {}
    )
    if settings_files(folder) or os.path.lexists(folder / pack.name):
        raise Unreadable(
            Where(str(folder)),
            message("This folder already holds a campaign, so nothing was written. Name another folder."),
        )
    write_new_input(folder / pack.name, pack.data, problems)
    write_new_input(
        folder / "campaign.yaml", yaml.safe_dump(settings, allow_unicode=True, sort_keys=False).encode(), problems
    )


def _free_folder(parent: Path, title: str) -> Path:
    name = " ".join(_UNFIT.sub(" ", title[:_LONGEST_NAME]).split())
    name = f"({name})" if is_device(name) else name
    folders = (parent / (f"{name} {number}" if number > 1 else name) for number in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))


@routes.get("/api/shortcut", unhurried=True)
def has_shortcut(visit: Visit) -> Json:
    return {"exists": shortcut_path().exists()}


@routes.post("/api/shortcut", unhurried=True)
def shortcut(visit: Visit) -> Json:
    return {"path": str(put_shortcut())}
