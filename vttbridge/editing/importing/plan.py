"""Files that are brought into a campaign, checked together before any is saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from vttbridge.editing.importing.corrections import corrected, corrections_in
from vttbridge.editing.importing.departures import Departure, Fate, departures_of, settled
from vttbridge.editing.importing.kinds import Reader
from vttbridge.editing.importing.meanings import Meaning, Understood, understood
from vttbridge.editing.importing.staging import Dropped, Staged, staged
from vttbridge.editing.snapshot import Snapshot
from vttbridge.language import message, quoted
from vttbridge.problems import Problem, Unreadable, Where, summary


@dataclass(frozen=True)
class Import:
    reader: Reader
    files: list[Staged]
    found: Understood
    # Those that it brings, and not those that the campaign already has elsewhere.
    problems: list[Problem]
    departures: list[Departure]


def import_of(
    snapshot: Snapshot, dropped: Sequence[Dropped], chosen: Mapping[str, Meaning], fates: Mapping[str, Fate]
) -> Import:
    reader = Reader.of(snapshot)
    if not reader:
        raise Unreadable(Where(), message("The campaign’s settings have an error. Mend it first, under Faults."))
    files, plain = staged(snapshot, reader, dropped)
    targets = {one.target for one in files if one.target}

    def tried(draft: Mapping[str, bytes | None]) -> Understood:
        sheets = {word: id_ for one in files if one.target in draft for word, id_ in one.synonyms.items()}
        return understood(snapshot, reader, draft, targets, chosen, sheets)

    first = found = tried(plain)
    departures = list(departures_of(snapshot, files, first.loaded.problems.written))
    fates = {one.id: fates[one.id] for one in departures if one.id in fates and one.allows(fates[one.id])}
    draft = settled(snapshot, plain, departures, fates) if departures else plain
    all_corrections = list(corrections_in(snapshot, files, first))
    for corrections in all_corrections:
        own = (one for one in first.loaded.problems.each if snapshot.name(one.where.file) == corrections.file.target)
        if all(one.is_warning or corrections.follows(one) for one in own):
            draft = corrected(snapshot, draft, corrections, first)
            corrections.file.only_corrects = corrections.are_all
    if draft != plain:
        found = tried(draft)
        # A file that only corrects is still shown as it was read.
        gone = [one for one in first.readings if snapshot.name(one.where().file) not in draft]
        found = replace(
            found, readings=found.readings + gone, meanings=(first.meanings if gone else {}) | found.meanings
        )
    known = {_cause(problem) for problem in snapshot.loaded.problems.each}
    brought = [
        problem
        for problem in found.loaded.problems.each
        if (snapshot.name(problem.where.file) in targets or _cause(problem) not in known)
        and not (found is first and any(one.follows(problem) for one in all_corrections))
    ]
    brought += [_unsettled(one) for one in departures if one.id not in fates]
    return Import(reader, files, found, summary(brought), departures)


def _unsettled(departure: Departure) -> Problem:
    shown = quoted(departure.name)
    one = message("{name} is not in the newer file. Say what to do.", name=shown)
    return Problem(Where(), one, subjects=(shown,), plural=message("{} are not in the newer file. Say what to do."))


def _cause(problem: Problem) -> object:
    """A new synonym moves the lines of the settings."""
    return problem.where._replace(line=None), problem.text
