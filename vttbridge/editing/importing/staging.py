"""Where each dropped file goes in the campaign's folder, and which file it is a newer version of."""

import re
import unicodedata
from codecs import BOM_UTF8
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath

from vttbridge.editing.importing.kinds import Reader, guessed_tables
from vttbridge.editing.records.edits_beside import Mending, companions_moved, mends_draft
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import Text, message
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.campaign import workbooks
from vttbridge.reading.campaign.folder import contents_of, place_for
from vttbridge.targets.shared.made import is_device

_UNSAFE = re.compile(r'[<>:"/\\|?*]')
_LONGEST_BYTES = 120
# As the page names them.
_PASTED = message("pasted cells")


@dataclass(frozen=True)
class Dropped:
    name: str
    data: bytes
    # The GM's corrections, where they have made any: the table of each sheet, and whether to replace the older file.
    tables: Mapping[str, str] = field(default_factory=dict)
    replaces: bool | None = None
    mends: Sequence[Mending] = ()


@dataclass
class Staged:
    dropped: Dropped
    # By sheet, or under "" for the whole file.
    tables: dict[str, str] = field(default_factory=dict)
    # Its name in the campaign. Empty where it is left out, and `refusal` then says why.
    target: str = ""
    refusal: Text | None = None
    older: str = ""
    replaces: bool = False
    is_unchanged: bool = False
    # Whether its rows were all corrections of the campaign's, so that it is not copied.
    only_corrects: bool = False

    @property
    def is_pasted(self) -> bool:
        return self.dropped.name.startswith((_PASTED.en, _PASTED.fr))

    @property
    def synonyms(self) -> dict[str, str]:
        """What the settings must say of its sheets, as ids."""
        return {
            workbooks.word_for(self.target, sheet): table or "notes"
            for sheet, table in self.tables.items()
            if self.target and "" not in self.tables
        }


def staged(snapshot: Snapshot, reader: Reader, files: Sequence[Dropped]) -> tuple[list[Staged], Draft]:
    found = [Staged(dropped) for dropped in files]
    draft: dict[str, bytes | None] = {}
    for one in found:
        try:
            _place(one, snapshot, reader, draft)
        except Unreadable as error:
            one.refusal = error.problem.text
    return found, draft


def _place(one: Staged, snapshot: Snapshot, reader: Reader, draft: dict[str, bytes | None]) -> None:
    name, data = safe_name(one.dropped.name), one.dropped.data
    if not data.removeprefix(BOM_UTF8).strip():
        raise Unreadable(Where(), message("This file is empty."))
    if one.is_pasted:
        # The page cannot tell cells from a stat block.
        page = str(PurePosixPath(name).with_suffix(".txt"))
        with snapshot.drafted({page: data}):
            name = page if reader.blocks_in(snapshot.path(page)) else name
    with snapshot.drafted({name: data}):
        guessed = guessed_tables(reader, snapshot.path(name))
        one.tables = {sheet: one.dropped.tables.get(sheet, table) for sheet, table in guessed.items()}
        tables = sorted(set(one.tables.values()) - {""})
        names = reader.names_in(snapshot.path(name), tables)
    home = one.tables.get("") or "workbooks"
    with snapshot.drafted(draft):
        wanted = place_for(home, name, snapshot.folder, reader.game, reader.language)
        contents = contents_of(snapshot.folder, Problems(), reader.game)
        paths = (path for table in tables for path in contents.tables.get(table, contents.characters))
        rivals = [path for path in paths if snapshot.name(path) not in draft]
        rivals = [path for path in dict.fromkeys(rivals) if workbooks.is_shared(path) == (home == "workbooks")]
        same = next((path for path in rivals if snapshot.read(snapshot.name(path)) == data), None)
        older, is_likely = (same, True) if same else _older(name, names, rivals, tables, reader)
    if one.is_pasted and not (same or is_likely):
        older = None
    one.older, one.is_unchanged = snapshot.name(older) if older else "", bool(same)
    one.replaces = bool(same) or (
        bool(older) and (is_likely and not one.is_pasted if one.dropped.replaces is None else one.dropped.replaces)
    )
    if one.replaces:
        draft[one.older] = None
        kept = PurePosixPath(one.older)
        suffix = PurePosixPath(name).suffix
        wanted = one.older if kept.suffix.lower() == suffix else str(kept.with_suffix(suffix))
    if one.replaces and wanted == one.older:
        one.target = wanted
    else:
        one.target = _free(wanted, home, snapshot, reader, draft)
    draft[one.target] = data
    if one.replaces:
        draft |= companions_moved(snapshot, draft, one.older, one.target)
    if one.dropped.mends:
        draft |= mends_draft(snapshot, draft, one.target, one.dropped.mends)


def _older(
    name: str, names: set[tuple[str, bool, str]], rivals: list[Path], tables: list[str], reader: Reader
) -> tuple[Path | None, bool]:
    """The file that this one may be a version of, and whether most of that file is in it."""
    shares = {}
    for path in rivals:
        theirs = reader.names_in(path, tables)
        shares[path] = len(theirs & names) / max(1, len(theirs)), path.name.casefold() == name.casefold()
    best = max(shares, key=shares.__getitem__, default=None)
    if not (best and any(shares[best])):
        return None, False
    return best, shares[best][0] > 0.5 or (shares[best][0] == 0.5 and shares[best][1])


def _free(wanted: str, home: str, snapshot: Snapshot, reader: Reader, draft: Draft) -> str:
    """Its stem is free too: a page beside a spreadsheet of the same name would not be read."""
    path = PurePosixPath(wanted)
    with snapshot.drafted(draft):
        contents = contents_of(snapshot.folder, Problems(), reader.game)
        read = (*contents.characters, *(one for paths in contents.tables.values() for one in paths))
        taken = {snapshot.name(one.with_suffix("")).casefold() for one in read}
        for number in count(1):
            name = f"{path.stem} {number}{path.suffix}"
            place = wanted if number == 1 else place_for(home, name, snapshot.folder, reader.game, reader.language)
            if place.removesuffix(path.suffix).casefold() not in taken and not snapshot.path(place).exists():
                break
    return place


def safe_name(name: str) -> str:
    """One that any system can write, and that the loader does not pass over."""
    printable = "".join(sign for sign in unicodedata.normalize("NFC", name) if sign.isprintable())
    path = PurePosixPath(_UNSAFE.sub("-", printable).strip())
    stem = path.stem.encode()[:_LONGEST_BYTES].decode(errors="ignore").lstrip("._~ ").rstrip(". ") or "import"
    return ("import " if is_device(stem) else "") + stem + path.suffix.lower()[:10]
