"""A saved encounter as a form, and the drafts that change its file."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from pydantic import BaseModel, Field

from vttbridge.editing.pictures import file_stem
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.editing.yaml.document import YamlDocument
from vttbridge.language import message, quoted, slug
from vttbridge.model.encounters import Encounter
from vttbridge.model.models import Character
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading import limits, nodes
from vttbridge.reading.campaign.documents import read_document
from vttbridge.reading.campaign.encounter_files import read_encounter
from vttbridge.reading.campaign.folder import encounter_files
from vttbridge.reading.campaign.loader import binder_of
from vttbridge.reading.campaign.sides import Sides, keyed
from vttbridge.rules.encounter.results import USUAL_AREA
from vttbridge.rules.limits import MOST_A_SIDE

_FOLDERS = {"en": "encounters", "fr": "rencontres"}


class Line(BaseModel):
    """Some copies of one fighter."""

    # Empty where the file's line cannot be read.
    id: str = ""
    count: int = 1
    # Empty for the one that they usually hold.
    weapon: str = ""
    # What the file says, until the GM changes this line.
    written: Any = None


class Form(BaseModel):
    """As a change, it holds only the fields that were set."""

    name: str = ""
    # None stands for every player character.
    party: list[Line] | None = Field(None, max_length=2 * MOST_A_SIDE)
    foes: list[Line] = Field([], max_length=2 * MOST_A_SIDE)
    tactic: str = "spread"
    notes: str = ""
    # By a character's id.
    own_tactics: dict[str, list[str]] = {}
    area: int = USUAL_AREA


class EncounterFile:
    """An empty id stands for a new one. Raises `Unreadable` for an id that no file has."""

    def __init__(self, snapshot: Snapshot, id_: str) -> None:
        self._snapshot, self._campaign = snapshot, snapshot.campaign
        with snapshot.drafted({}):
            paths = encounter_files(snapshot.folder, Problems())
        self._names = {slug(path.stem): snapshot.name(path) for path in reversed(paths)}
        if id_ and id_ not in self._names:
            raise Unreadable(Where(), message("Unknown encounter {shown}.", shown=quoted(id_)))
        self.name = self._names[id_] if id_ else None

    def form(self) -> Form:
        """As much as can be read, so that one that is left out can be mended."""
        if not self.name:
            return Form()
        sides, path = self._sides(Problems()), self._snapshot.path(self.name)
        with self._snapshot.drafted({}):
            given = keyed(nodes.mapping_of(read_document(path, Problems())), "encounter-keys", sides.binder)
            read = read_encounter(path, sides)
        party, foes = (list(self._lines(given[side])) if side in given else None for side in ("party", "foes"))
        return Form.model_construct(
            name=read.name,
            party=party,
            foes=foes or [],
            tactic=read.tactic,
            notes=read.gm_notes,
            own_tactics={id_: list(own) for id_, own in read.tactics},
            area=read.area,
        )

    def draft(self, changes: Form) -> tuple[str, Draft]:
        """The id, which a new name never changes since Foundry's links rest on it, and the file."""
        if not self.name and not changes.name.strip():
            changes = changes.model_copy(update={"name": message("Encounter")[self._campaign.language]})
        return self._written(self.name or self._free_name(changes.name), changes)

    def copy_draft(self) -> tuple[str, Draft]:
        name = message("{name} (copy)", name=self.form().name)[self._campaign.language]
        return self._written(self._free_name(name), Form(name=name))

    def tried(self, draft: Draft, problems: Problems) -> Encounter:
        """Without reading the characters again. Raises `InputError`."""
        (name,), encounter = draft, None
        with self._snapshot.drafted(draft), problems:
            encounter = read_encounter(self._snapshot.path(name), self._sides(problems))
        problems.raise_errors()
        assert encounter
        return encounter

    def _sides(self, problems: Problems) -> Sides:
        campaign = self._campaign
        problems.language = campaign.language
        return Sides(campaign.game, binder_of(campaign, problems), campaign.characters)

    def _copies(self, written: object) -> list[Character]:
        problems = Problems()
        with problems:
            found = self._sides(problems).copies(nodes.node_of(written, Where()))
            return [] if problems.error_count else found
        return []

    def _lines(self, node: nodes.Node) -> Iterator[Line]:
        for item in self._sides(Problems()).items(node):
            yield self._line(nodes.plain_of(item))

    def _line(self, written: object) -> Line:
        if not (copies := self._copies(written)):
            return Line(written=written)
        usual = next(one for one in self._campaign.characters if one.id == copies[0].id)
        weapon = copies[0].weapons[0].entry.id if copies[0].weapons[:1] != usual.weapons[:1] else ""
        return Line(id=usual.id, count=len(copies), weapon=weapon, written=written)

    def _free_name(self, title: str) -> str:
        limits.ENCOUNTERS.check(len(self._names) + 1, Where())
        used = [PurePosixPath(name).parts[0] for name in self._names.values()]
        there = [name for name in _FOLDERS.values() if (self._snapshot.folder / name).is_dir()]
        folder, stem = [*used, *there, _FOLDERS[self._campaign.language]][0], file_stem(title, "encounter")
        stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        suffix = ".json" if (self.name or "").lower().endswith(".json") else ".yaml"
        return f"{folder}/{next(one for one in stems if one not in self._names)}{suffix}"

    def _written(self, name: str, changes: Form) -> tuple[str, Draft]:
        document, words = (
            YamlDocument(self._snapshot.read(self.name) if self.name else None, name),
            self._campaign.words,
        )
        values = {
            "name": changes.name.strip(),
            "party": None if changes.party is None else self._side(changes.party),
            "foes": self._side(changes.foes),
            "tactic": words.term("encounter-tactics", changes.tactic).lower(),
            "notes": changes.notes.strip(),
            "own_tactics": {id_: own for id_, own in changes.own_tactics.items() if own} or None,
            "area": changes.area,
        }
        for field in (field for field in values if field in changes.model_fields_set):
            self._set(document, "gm_notes" if field == "notes" else field, values[field])
        return slug(PurePosixPath(name).stem), {name: document.to_bytes() or b"{}\n"}

    def _set(self, document: YamlDocument, id_: str, value: object) -> None:
        vocabulary, language = self._campaign.stock.vocabulary, self._campaign.language
        term = vocabulary.text("encounter-keys", id_).fr
        key = document.key((), lambda key: vocabulary.names("encounter-keys").find(key) == id_)
        path: tuple[str, ...] = (key or (id_ if language == "en" else term[0].lower() + term[1:]),)
        if value in (None, ""):
            document.remove(path)
            return
        # A text that is written in both languages keeps the other one.
        own = isinstance(value, str) and document.key(
            path, lambda key: vocabulary.names("languages").find(key) == language
        )
        document.set((*path, own) if own else path, value)

    def _side(self, lines: Sequence[Line]) -> list[object]:
        return [self._spelt(line) if line.written is None else line.written for line in lines]

    def _spelt(self, line: Line) -> object:
        """As a GM would write it, where that reads back as the same fighter."""
        campaign, words = self._campaign, self._campaign.words
        fields = {"name": line.id, "count": line.count} | ({"weapon": line.weapon} if line.weapon else {})
        exact = {words.term("fighter-keys", key).lower(): value for key, value in fields.items()}
        if not (copies := self._copies(exact)):
            return exact
        one = next(one for one in campaign.characters if one.id == copies[0].id)
        number = f"{line.count} x " if line.count > 1 or one.count > 1 else ""
        weapon = f" ({words.of(copies[0].weapons[0].entry.name)})" if line.weapon else ""
        # A name that is not the id may be one of two, in each language.
        short = f"{number}{one.name if slug(one.name) == one.id else one.id}{weapon}"
        return short if self._copies(short) == copies else exact
