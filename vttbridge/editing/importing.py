"""Files that are brought into a campaign, checked together before any is saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from vttbridge.editing.import_kinds import Reader
from vttbridge.editing.import_meanings import Meaning, Understood, understood
from vttbridge.editing.import_staging import Dropped, Staged, staged
from vttbridge.editing.snapshot import Snapshot
from vttbridge.language.messages import message
from vttbridge.reading.problems import Problem, Unreadable, Where, summary


@dataclass(frozen=True)
class Import:
    reader: Reader
    files: list[Staged]
    found: Understood
    # Those that it brings, and not those that the campaign already has elsewhere.
    problems: list[Problem]


def import_of(snapshot: Snapshot, dropped: Sequence[Dropped], chosen: Mapping[str, Meaning]) -> Import:
    reader = Reader.of(snapshot)
    if not reader:
        raise Unreadable(Where(), message("The campaign’s settings have an error. Mend it first, under Faults."))
    files, draft = staged(snapshot, reader, dropped)
    targets = {one.target for one in files if one.target}
    sheets = {word: id_ for one in files for word, id_ in one.synonyms.items()}
    found = understood(snapshot, reader, draft, targets, chosen, sheets)
    known = {_cause(problem) for problem in snapshot.loaded.problems.each}
    brought = (
        problem
        for problem in found.loaded.problems.each
        if snapshot.name(problem.where.file) in targets or _cause(problem) not in known
    )
    return Import(reader, files, found, summary(brought))


def _cause(problem: Problem) -> object:
    """A new synonym moves the lines of the settings."""
    return problem.where._replace(line=None), problem.text
