"""Which files of a campaign folder are read, and which only look as if they would be."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from vttbridge.language import Language, Names, Text, common_vocabulary, message, slug
from vttbridge.model.game import Game
from vttbridge.model.own_tables import EQUIPMENT
from vttbridge.problems import InputError, Problems, Unreadable, Where, suggestion
from vttbridge.reading.campaign import workbooks
from vttbridge.reading.campaign.documents import READABLE, YAML, read_document
from vttbridge.reading.campaign.fight_files import MISPLACED, NOT_READ, looks_like_fight
from vttbridge.reading.formats import disk, files
from vttbridge.reading.formats.edits_file import edited_file
from vttbridge.reading.game.header import split_header, stock_named
from vttbridge.reading.game.stock import is_game_folder
from vttbridge.reading.nodes import mapping_of
from vttbridge.reading.records.side_edits import report_orphan
from vttbridge.rules.errors import RulesError

_ROLES = {
    "campaign": ("campagne",),
    "weapons": ("armes",),
    "armour": ("armor", "armures", "protections"),
    "characters": ("personnages",),
}
_ROLE_NAMES = Names(_ROLES.items())
_FIGHTS = Names([("fights", ("combats",))])
_ENCOUNTERS = Names([("encounters", ("rencontres",))])
OWN_TABLES = "tables"
HANDOUTS = Text("handouts", "aides-de-jeu")
_HANDOUTS = Names([(HANDOUTS.en, (HANDOUTS.fr,))])
_PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif")
_TABLES = tuple(suffix for suffix in READABLE if suffix != ".pdf")
_DEEPEST = 8


@dataclass
class Contents:
    tables: dict[str, list[Path]] = field(default_factory=dict)
    characters: list[Path] = field(default_factory=list)
    fights: list[Path] = field(default_factory=list)
    own_tables: list[Path] = field(default_factory=list)
    handouts: list[Path] = field(default_factory=list)

    @property
    def table_files(self) -> list[Path]:
        return list(dict.fromkeys(path for paths in (*self.tables.values(), self.own_tables) for path in paths))


def _roles_in(game: Game | None) -> Names:
    """What a file at the top may be named for: any table of the game, or a list that its characters have."""
    if not game:
        return _ROLE_NAMES
    terms = {key: game.vocabulary.groups["fields"][key] for key in (*game.models.entries, *lists_of(game))}
    others = {
        key: (term.en, term.fr)
        for key, term in terms.items()
        if not any(map(_ROLE_NAMES.find, (key, term.en, term.fr)))
    }
    return Names((dict.fromkeys(game.models.entries, ()) | others | _ROLES).items())


def lists_of(game: Game) -> list[str]:
    lists = [key for key, defined in game.definition.character.items() if defined.type == "lines"]
    return lists if EQUIPMENT in (*game.definition.character, *game.models.entries) else [*lists, EQUIPMENT]


def game_in(folder: Path) -> Game | None:
    """None where its settings do not get that far."""
    for file in settings_files(folder)[:1]:
        with suppress(Unreadable, InputError, RulesError):
            declared, _ = split_header(mapping_of(read_document(file, Problems())))
            return stock_named(declared, folder, Problems()).game if declared else None
    return None


def settings_files(folder: Path) -> list[Path]:
    try:
        return [path for path in _listed(folder) if _role(path) == "campaign" and path.suffix.lower() in YAML]
    except Unreadable:
        return []


def looks_like_campaign(folder: Path) -> bool:
    """Also where campaign.yaml is missing or misnamed, which should be said and not passed over."""
    return any(_ROLE_NAMES.find(path.name.split(".")[0]) for path in folder.iterdir() if path.is_file())


def is_input(path: Path) -> bool:
    """Whether a campaign would read a file at this path."""
    # A link is read under its own name, and writing to it changes its target.
    return any(
        (_is_read(inside := Path(*place.parts[-depth:]), folder) and settings_files(folder))
        or (_is_of_game(inside) and is_game_folder(folder))
        for place in {path.parent.resolve() / path.name, path.resolve()}
        for depth, folder in enumerate(place.parents, 1)
    )


def _is_of_game(inside: Path) -> bool:
    """For a path from a game's folder."""
    return inside.parts[0] in ("characters", "icons") or (len(inside.parts) == 1 and inside.suffix in (".yaml", ".txt"))


def _is_read(inside: Path, folder: Path) -> bool:
    """For a path from the campaign's folder."""
    inside = edited_file(inside) or inside
    role, suffix = _role(Path(inside.parts[0])), inside.suffix.lower()
    if suffix not in READABLE or any(map(_is_set_aside, inside.parts)):
        return False
    if kind := files.imported_in(inside.parts[0]):
        return suffix in (workbooks.SUFFIXES if kind == "workbooks" else _TABLES) and len(inside.parts) == 2
    if not role and slug(inside.parts[0]) == OWN_TABLES:
        return suffix in _TABLES and len(inside.parts) == 2
    if _HANDOUTS.find(inside.parts[0]):
        return suffix == ".md" and len(inside.parts) == 2
    if not role and len(inside.parts) == 1:
        return suffix in _TABLES and bool(_roles_in(game_in(folder)).find(inside.stem))
    if not role:
        suffixes = (".json",) if _FIGHTS.find(inside.parts[0]) else YAML if _ENCOUNTERS.find(inside.parts[0]) else ()
        return suffix in suffixes and len(inside.parts) <= _DEEPEST + 2
    if role == "characters":
        return len(inside.parts) <= _DEEPEST + 2
    return len(inside.parts) == 1 and suffix in (YAML if role == "campaign" else _TABLES)


def contents_of(folder: Path, problems: Problems, game: Game | None = None) -> Contents:
    """Without the game, only weapons and armour are known of its tables."""
    kinds, roles = game.kinds if game else ("weapons", "armour"), _roles_in(game)
    contents, settings = (
        Contents({table: [] for table in (game.models.entries if game else kinds)}),
        settings_files(folder),
    )
    edits: list[Path] = []
    for path in _listed(folder):
        role, imported = roles.find(path.stem), files.imported_in(path.name)
        if _is_encounters(path):
            continue
        with problems:
            if role:
                files.check_inside(path, folder, Where(str(path)))
            if edited_file(path):
                edits.append(path)
            elif _FIGHTS.find(path.name) and disk.is_dir(path):
                files.check_inside(path, folder, Where(str(path)))
                contents.fights += _fight_files(path, folder, problems)
            elif _HANDOUTS.find(path.name) and disk.is_dir(path):
                files.check_inside(path, folder, Where(str(path)))
                contents.handouts += (
                    one for one in _files_under(path, folder, problems, 0) if one.suffix.lower() == ".md"
                )
            elif role == "characters" and disk.is_dir(path):
                contents.characters += _character_files(path, folder, problems)
            elif imported in contents.tables and disk.is_dir(path):
                contents.tables[imported] += _table_files(path, folder, _TABLES, problems)
            elif slug(path.name) == OWN_TABLES and disk.is_dir(path):
                contents.own_tables += _table_files(path, folder, _TABLES, problems)
            elif game and role in lists_of(game) and (_is_data(path) or path.suffix.lower() == ".json"):
                contents.own_tables.append(path)
            elif imported == "workbooks" and disk.is_dir(path):
                shared = list(_table_files(path, folder, workbooks.SUFFIXES, problems))
                for paths in (*map(contents.tables.__getitem__, kinds), contents.characters):
                    paths.extend(shared)
            elif role in contents.tables and role not in kinds and path.suffix.lower() in (".pdf", ".txt"):
                # The GM's notes on wounds, or a printed page of them.
                continue
            elif role in contents.tables and path.suffix.lower() == ".pdf":
                problems.warn(Where(str(path)), NOT_READ.then(_formats()))
            elif role in ("characters", *contents.tables) and path.suffix.lower() in READABLE:
                contents.tables.get(role, contents.characters).append(path)
            elif path not in settings and not _stands_alone(path):
                _warn_of_lookalike(path, problems)
    in_folders = [
        path for paths in (*contents.tables.values(), contents.own_tables) for path in paths if edited_file(path)
    ]
    edits += [path for path in dict.fromkeys(in_folders) if path not in contents.characters]
    tables = {
        table: _without_originals([path for path in paths if not edited_file(path)], problems)
        for table, paths in contents.tables.items()
    }
    characters = _without_originals([path for path in contents.characters if not edited_file(path)], problems)
    own = _without_originals([path for path in contents.own_tables if not edited_file(path)], problems)
    editable = {
        *characters,
        *(path for paths in (*tables.values(), own) for path in paths if path.suffix.lower() not in (".yaml", ".yml")),
    }
    for path in (*edits, *filter(edited_file, contents.characters)):
        with problems:
            if edited_file(path) not in editable:
                report_orphan(path, common_vocabulary(), problems)
    return Contents(tables, characters, contents.fights, own, contents.handouts)


def _stands_alone(path: Path) -> bool:
    """A game, another campaign or a pack, which is read only where the settings name it."""
    return disk.is_pack(path) or is_game_folder(path) or (disk.is_dir(path) and bool(settings_files(path)))


def characters_folder(campaign: Path, language: Language) -> Path:
    """The one that it has, or the one to make."""
    found = (path for path in _listed(campaign) if _role(path) == "characters" and disk.is_dir(path))
    return next(found, campaign / Text("characters", "personnages")[language])


def encounter_files(campaign: Path, problems: Problems) -> list[Path]:
    """A GM may keep notes and maps there too."""
    found = []
    for folder in filter(_is_encounters, _listed(campaign)):
        files.check_inside(folder, campaign, Where(str(folder)))
        for path in _files_under(folder, campaign, problems):
            if path.suffix.lower() in YAML:
                found.append(path)
            elif _is_data(path) or Path(path.stem).suffix.lower() in YAML:
                problems.warn(Where(str(path)), NOT_READ.then(_ONE_FILE_EACH))
    return found


def _is_encounters(path: Path) -> bool:
    return bool(_ENCOUNTERS.find(path.name)) and disk.is_dir(path)


def _without_originals(paths: list[Path], problems: Problems) -> list[Path]:
    """A wiki page beside a spreadsheet of the same name is what that was copied from, and would give each row twice."""
    copies = {path.with_suffix(""): path for path in paths if path.suffix.lower() not in (".md", ".pdf")}
    originals = {path for path in paths if path.suffix.lower() == ".md" and path.with_suffix("") in copies}
    for path in sorted(originals):
        copy = copies[path.with_suffix("")].name
        instead = message("{copy} is read in its place.", copy=copy)
        problems.warn(Where(str(path)), NOT_READ.then(instead))
    return [path for path in paths if path not in originals]


def place_for(table: str, name: str, folder: Path, game: Game, language: Language) -> str:
    """Where a file of this name is read as one of that table, or of `workbooks`. The place may be taken."""
    if table != "workbooks" and _roles_in(game).find(Path(name).stem) == table:
        return name
    if table == "characters":
        return f"{characters_folder(folder, language).name}/{name}"
    there = (path.name for path in _listed(folder) if files.imported_in(path.name) == table and disk.is_dir(path))
    return f"{next(there, files.imported_folder(table)[language])}/{name}"


def _role(path: Path) -> str | None:
    return _ROLE_NAMES.find(path.stem)


def _listed(folder: Path) -> list[Path]:
    try:
        paths = sorted(disk.listed(folder), key=lambda path: (slug(path.name), path.name))
    except OSError as error:
        raise Unreadable(Where(str(folder)), files.cause_of(error)) from error
    return [path for path in paths if not _is_set_aside(path.name)]


def _is_set_aside(name: str) -> bool:
    """Hidden files, those that start with a `_`, and the lock and backup files that editors leave."""
    return name[0] in "._~" or name[-1] == "~" or name.lower() in ("thumbs.db", "desktop.ini")


def _files_under(folder: Path, campaign: Path, problems: Problems, depth: int = _DEEPEST) -> Iterator[Path]:
    for path in _listed(folder):
        with problems:
            files.check_inside(path, campaign, Where(str(path)))
            if disk.is_dir(path) and depth and not path.is_symlink():
                yield from _files_under(path, campaign, problems, depth - 1)
            else:
                yield path


def _character_files(folder: Path, campaign: Path, problems: Problems) -> Iterator[Path]:
    for path in _files_under(folder, campaign, problems):
        if path.suffix.lower() in READABLE:
            yield path
        elif path.suffix.lower() not in _PICTURES:
            problems.warn(Where(str(path)), NOT_READ.then(_formats()))


def _table_files(folder: Path, campaign: Path, suffixes: tuple[str, ...], problems: Problems) -> Iterator[Path]:
    """A GM may keep pictures there too."""
    files.check_inside(folder, campaign, Where(str(folder)))
    for path in _files_under(folder, campaign, problems, depth=0):
        if path.suffix.lower() in suffixes or edited_file(path):
            yield path
        elif _is_data(path):
            problems.warn(Where(str(path)), NOT_READ.then(_WHERE_TO))


def _fight_files(folder: Path, campaign: Path, problems: Problems) -> Iterator[Path]:
    """A GM may keep notes and maps there too."""
    for path in _files_under(folder, campaign, problems):
        if path.suffix.lower() == ".json":
            yield path
        elif looks_like_fight(path):
            problems.warn(Where(str(path)), NOT_READ.then(message("A saved fight’s name must end in .json.")))
        elif _is_data(path):
            problems.warn(Where(str(path)), NOT_READ.then(_WHERE_TO))


def _warn_of_lookalike(path: Path, problems: Problems) -> None:
    stem = path.name.split(".")[0]
    close = _ROLE_NAMES.closest(stem, 0.8) or next(filter(_ROLE_NAMES.find, slug(stem).split("-")), None)
    inside = _listed(path) if disk.is_dir(path) and not path.is_symlink() else [path]
    if fights := list(filter(looks_like_fight, inside)):
        problems.warn(Where(str(fights[0])), MISPLACED)
    elif _ENCOUNTERS.closest(stem, 0.85) and any(map(_is_data, inside)):
        problems.warn(Where(str(path)), NOT_READ.then(_ONE_FILE_EACH))
    elif _role(path):
        one_file = message("A table is one file, not a folder.")
        problems.warn(Where(str(path)), NOT_READ.then(one_file if disk.is_dir(path) else _formats()))
    elif close and path.with_name(close + path.suffix).exists():
        merge = message("Copy its rows into {close}{suffix}.", close=close, suffix=path.suffix)
        problems.warn(Where(str(path)), NOT_READ.then(merge))
    elif close and path.suffix.lower() not in _PICTURES:
        problems.warn(Where(str(path)), NOT_READ + suggestion(close + path.suffix))
    elif any(map(_is_data, inside)):
        problems.warn(Where(str(path)), NOT_READ.then(_WHERE_TO))


def _is_data(path: Path) -> bool:
    """Text, Markdown, JSON and PDF files are as likely to be notes and outputs."""
    return path.suffix.lower() in READABLE and path.suffix.lower() not in (".txt", ".md", ".json", ".pdf")


_ONE_FILE_EACH = message("Each encounter is a file of its own: encounters/NAME.yaml.")
_WHERE_TO = message(
    "Name it after one of the game’s tables, such as weapons, or move it into characters/ or tables/. To set it aside, start its name with _."
)


def _formats() -> Text:
    formats = ", ".join(suffix for suffix in READABLE if suffix != ".pdf")
    return message("Save it as one of: {formats}.", formats=formats)
