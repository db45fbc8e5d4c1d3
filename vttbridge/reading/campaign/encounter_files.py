"""A campaign's saved encounters. One that has a fault is left out, and stops only the command that asks for it."""

from dataclasses import replace
from pathlib import Path
from typing import cast

from vttbridge.language import Names, grouped, message, plural, quoted, slug
from vttbridge.model import cells
from vttbridge.model.encounters import Encounter
from vttbridge.model.models import MAX_NAME, MAX_NOTE
from vttbridge.problems import Problem, Problems, Unreadable, Where
from vttbridge.reading import limits
from vttbridge.reading.campaign.documents import read_document
from vttbridge.reading.campaign.folder import encounter_files
from vttbridge.reading.campaign.naming import names_in
from vttbridge.reading.campaign.sides import Sides, keyed
from vttbridge.reading.nodes import Node, Sequence, items_of, mapping_of
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.records.entries import same_id
from vttbridge.reading.values import scalars
from vttbridge.rules.encounter.results import Tactic
from vttbridge.rules.limits import MOST_A_SIDE

Faults = dict[str, tuple[Problem, ...]]


def topic_of(id_: str) -> str:
    """What an encounter's warnings concern, for `Problems.keep_to`. No character's id has a slash."""
    return f"encounter/{id_}"


def tactic_of(node: Node, binder: Binder) -> Tactic:
    return cast("Tactic", scalars.choice(node, "encounter-tactics", None, binder.vocabulary))


def encounters_in(folder: Path, sides: Sides) -> tuple[tuple[Encounter, ...], Faults]:
    """Those that can be played, and by id the errors of the others, which the campaign hears as warnings."""
    problems, listing = sides.binder.problems, Problems()
    paths: list[Path] = []
    with listing:
        paths = encounter_files(folder, listing)
    with problems.concerning():
        for problem in listing.found:
            problems.add(replace(problem, is_warning=True))
    found, faults, places = [], Faults(), dict[str, Where]()
    for number, path in enumerate(paths, 1):
        id_, where = slug(path.stem), Where(str(problems.reading(path)))
        own = Problems(problems.language, sources=problems.sources, game=problems.game)
        encounter = None
        with own:
            limits.ENCOUNTERS.check(number, where)
            if not id_:
                raise Unreadable(where, message("This file’s name needs a letter or a digit."))
            if places.setdefault(id_, where) != where:
                raise same_id(id_, where, places[id_])
            encounter = read_encounter(path, replace(sides, binder=replace(sides.binder, problems=own)))
        left_out = message("The encounter {name} is left out.", name=quoted(path.stem))
        with problems.concerning(topic_of(id_)):
            for problem in own.found:
                text = problem.text if problem.is_warning else problem.text.then(left_out)
                problems.add(replace(problem, text=text, is_warning=True, plural=None))
        if encounter and not own.error_count:
            found.append(encounter)
        else:
            faults.setdefault(id_, tuple(own.found))
    return tuple(found), faults


def read_encounter(path: Path, sides: Sides) -> Encounter:
    binder, problems = sides.binder, sides.binder.problems
    document = read_document(path, problems)
    if isinstance(document, Sequence):
        raise Unreadable(document.where, message("A file holds one encounter, with its fighters under `foes`."))
    given, nobody = keyed(mapping_of(document), "encounter-keys", binder), Sequence([], document.where)
    # A misspelt `foes` is one mistake.
    foes = sides.read("foes", given.get("foes", nobody)) if "foes" in given or not problems.error_count else ()
    encounter = Encounter((), foes, id=slug(path.stem), name=path.stem)
    with problems:
        party = sides.read("party", given["party"]) if "party" in given else sides.players(document.where)
        encounter = replace(encounter, party=party, names_party="party" in given)
    with problems:
        if "tactic" in given:
            encounter = replace(encounter, tactic=tactic_of(given["tactic"], binder))
    with problems:
        if "own_tactics" in given:
            encounter = replace(encounter, tactics=_own_tactics(given["own_tactics"], sides))
    with problems:
        if "area" in given:
            encounter = replace(encounter, area=area_of(given["area"], binder))
    with problems:
        if "name" in given:
            encounter = replace(encounter, name=_text(given["name"], binder, is_name=True) or path.stem)
    with problems:
        if "gm_notes" in given:
            encounter = replace(encounter, gm_notes=_text(given["gm_notes"], binder, is_name=False))
    return encounter


def area_of(node: Node, binder: Binder) -> int:
    area = scalars.parsed(node, cells.integer, binder.vocabulary)
    if not (isinstance(area, int) and 1 <= area <= MOST_A_SIDE):
        raise Unreadable(node.where, message("An area strikes from 1 to {most} enemies.", most=MOST_A_SIDE))
    return area


def _own_tactics(node: Node, sides: Sides) -> tuple[tuple[str, tuple[str, ...]], ...]:
    groups, fighters = sides.game.vocabulary.groups, sides.cast
    terms = {**groups["encounter-tactics"], **groups["tactics"]}
    known = Names((id_, (term.en, term.fr, *term.also)) for id_, term in terms.items())
    return tuple(
        (
            scalars.reference(name, names_in(fighters, name.text), "characters"),
            tuple(scalars.reference(one, known, "tactics") for one in items_of(chosen)),
        )
        for name, chosen in mapping_of(node).pairs
    )


def _text(node: Node, binder: Binder, is_name: bool) -> str:
    """Notes may be a list of lines."""
    parts = scalars.lines(node) if isinstance(node, Sequence) and not is_name else [node]
    texts = (scalars.bilingual(part, is_name, binder.vocabulary) for part in parts)
    whole = "\n".join(text[binder.problems.language] or text.en or text.fr for text in texts)
    if len(whole) > (most := MAX_NAME if is_name else MAX_NOTE):
        limit = plural("The limit is {count} letter.", "The limit is {count} letters.", most, count=grouped(most))
        raise Unreadable(node.where, limit)
    return whole
