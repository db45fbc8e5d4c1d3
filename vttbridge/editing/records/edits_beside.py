"""Changes to the file of edits that is kept beside a spreadsheet."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from vttbridge.editing.settings import SettingsFile
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.editing.yaml.document import YamlDocument
from vttbridge.language import message
from vttbridge.problems import Problems, Where
from vttbridge.reading.campaign import workbooks
from vttbridge.reading.formats.edits_file import CELLS, FORMAT_1_MENDS, SUFFIX, is_cells
from vttbridge.reading.formats.mends import Mend, mends_in, mends_of
from vttbridge.reading.nodes import node_of

HEADER = message("Edits to the file of the same name, which vttbridge never rewrites. Delete a line to undo it.")


class Mending(Mend):
    """A mend to make, or to take back."""

    undoes: bool = False


class EditsFile:
    """Of the spreadsheet with this name, as `draft` leaves it. Saving it takes in a format 1 file of mends."""

    def __init__(self, snapshot: Snapshot, draft: Draft, name: str) -> None:
        self._snapshot, self._name, self._language = snapshot, name, snapshot.loaded.problems.language
        self._was = draft[name + SUFFIX] if name + SUFFIX in draft else snapshot.read(name + SUFFIX)
        self.document = YamlDocument(self._was or f"# {HEADER[self._language]}\n".encode(), name + SUFFIX)
        with snapshot.drafted(draft):
            self.mends = mends_of(snapshot.path(name), Problems())
        self._stored = list(self.mends)
        older = name + FORMAT_1_MENDS
        self._has_older = (draft[older] if older in draft else snapshot.read(older)) is not None

    def mend(self, changes: Iterable[Mending]) -> None:
        mends = {_place(mend): mend for mend in self.mends}
        for change in changes:
            if change.undoes:
                mends.pop(_place(change), None)
            else:
                mends[_place(change)] = Mend(**change.model_dump(exclude={"undoes"}) | {"now": change.now.strip()})
        self.mends = list(mends.values())

    def draft(self) -> Draft:
        if self._has_older or self.mends != self._stored:
            key = self.document.key((), is_cells) or CELLS[self._language]
            cells = [mend.model_dump(mode="json", exclude_defaults=True) for mend in self.mends]
            self.document.set((key,), cells) if cells else self.document.prune((key,))
        # An empty file would be warned of.
        data = self.document.to_bytes() if self.document.get() else None
        older: Draft = {self._name + FORMAT_1_MENDS: None} if self._has_older else {}
        return {**older, self._name + SUFFIX: data} if data != self._was else older


def mends_draft(snapshot: Snapshot, draft: Draft, name: str, changes: Iterable[Mending]) -> Draft:
    edits = EditsFile(snapshot, draft, name)
    edits.mend(changes)
    return edits.draft()


def _place(mend: Mend) -> object:
    return mend.sheet, mend.row, mend.column, mend.was, mend.without, mend.nth


def mends_undone(snapshot: Snapshot, name: str, before: bytes | None, after: bytes | None) -> Draft:
    """For a step of the history that changed a format 1 file of mends, which have since moved out of it."""
    old, new = (mends_in(node_of(YamlDocument(data, name).get() or [], Where(name))) for data in (before, after))
    changes = [Mending(**mend.model_dump(), undoes=True) for mend in new if mend not in old]
    changes += [Mending(**mend.model_dump()) for mend in old if mend not in new]
    return mends_draft(snapshot, {}, name.removesuffix(FORMAT_1_MENDS), changes)


def companions_moved(snapshot: Snapshot, draft: Draft, old: str, new: str) -> Draft:
    """A file's edits and synonyms follow it to another name."""
    moved: dict[str, bytes | None] = {}
    if old == new:
        return moved
    for suffix in (SUFFIX, FORMAT_1_MENDS):
        if (data := snapshot.read(old + suffix)) is not None:
            moved |= {old + suffix: None, new + suffix: data}
    # Settings that cannot be read have no synonyms to move.
    with Problems():
        settings = SettingsFile(snapshot, draft)
        before = settings.draft()
        settings.move_synonyms(old, new, has_sheets=PurePosixPath(new).suffix in workbooks.SUFFIXES)
        moved |= settings.draft() if settings.draft() != before else {}
    return moved
