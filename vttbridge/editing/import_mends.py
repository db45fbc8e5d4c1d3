"""Mends a spreadsheet's cells, in a file beside it."""

from collections.abc import Iterable

from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.editing.yaml_document import YamlDocument
from vttbridge.language.messages import message
from vttbridge.reading.formats.mends import SUFFIX, Mend, mends_of
from vttbridge.reading.problems import Problems
from vttbridge.reading.records import side_edits

_HEADER = message("The workbench reads these cells in place of the spreadsheet’s, and leaves out these rows.")


class Mending(Mend):
    """A mend to make, or to take back."""

    undoes: bool = False


def mends_draft(snapshot: Snapshot, draft: Draft, name: str, changes: Iterable[Mending]) -> Draft:
    """For the spreadsheet of this name, as `draft` leaves it."""
    with snapshot.drafted(draft):
        stored = mends_of(snapshot.path(name), Problems())
    mends = {_place(mend): mend for mend in stored}
    for change in changes:
        if change.undoes:
            mends.pop(_place(change), None)
        else:
            mends[_place(change)] = Mend(**change.model_dump(exclude={"undoes"}) | {"now": change.now.strip()})
    beside = name + SUFFIX
    if list(mends.values()) == stored:
        return {}
    if not mends:
        return {beside: None}
    blank = f"# {_HEADER[snapshot.loaded.problems.language]}\n".encode()
    document = YamlDocument(draft.get(beside) or snapshot.read(beside) or blank, beside)
    document.set((), [mend.model_dump(mode="json", exclude_defaults=True) for mend in mends.values()])
    return {beside: document.to_bytes()}


def _place(mend: Mend) -> object:
    return mend.sheet, mend.row, mend.column, mend.was, mend.without, mend.nth


def companions_moved(snapshot: Snapshot, old: str, new: str) -> Draft:
    """A spreadsheet's mends and edits follow it to another name."""
    moved: dict[str, bytes | None] = {}
    for suffix in (SUFFIX, side_edits.SUFFIX):
        if old != new and (data := snapshot.read(old + suffix)) is not None:
            moved |= {old + suffix: None, new + suffix: data}
    return moved
