"""Characters from their records."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from vttbridge.language import common_vocabulary, message, quoted, slug
from vttbridge.model.changes import state_of
from vttbridge.model.game import Game
from vttbridge.model.look import Picture
from vttbridge.model.models import Character, Gear
from vttbridge.model.specs import specs_of
from vttbridge.model.supplies import subject_of, supplies_of, with_supply
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading import limits, nodes
from vttbridge.reading.campaign.character_record import InFile, read_character
from vttbridge.reading.campaign.documents import read_document
from vttbridge.reading.campaign.fight_files import MISPLACED, is_fight
from vttbridge.reading.campaign.look import path_in, picture_at
from vttbridge.reading.campaign.returns import Export, Merger
from vttbridge.reading.campaign.stories import Stories
from vttbridge.reading.columns.titles import Titles
from vttbridge.reading.foreign.files import Foreign
from vttbridge.reading.foreign.flattening import flattened
from vttbridge.reading.game.header import split_header
from vttbridge.reading.importers import foundry_actor, wod_actor
from vttbridge.reading.keys import keys_of
from vttbridge.reading.nodes import Mapping, Node, Returned, Sequence, mapping_of
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.records.entries import same_id
from vttbridge.reading.records.side_edits import SideEdits


def records_in(path: Path, binder: Binder, foreign: Foreign) -> list[Mapping]:
    if (records := foreign.characters(path, binder)) is not None:
        return records
    game = foreign.game
    keys = binder.keys(game.character, "characters")
    records = records_of(read_document(path, binder.problems, keys), game)
    return flattened(records, keys) if path.suffix.lower() == ".json" else records


def records_of(node: Node, game: Game | None = None) -> list[Mapping]:
    """One character, a list of them, several by name, or lists under `characters` or under a role, such as `monsters`."""
    vocabulary = common_vocabulary()

    def is_title(key: str) -> bool:
        return bool(vocabulary.names("fields", ("characters",)).find(key) or Titles(vocabulary, None).role([key]))

    if (
        isinstance(node, Mapping)
        and node.pairs
        and all(isinstance(one, Sequence) and is_title(key.text) for key, one in node.pairs)
    ):
        records = [
            replace(mapping_of(one), around=nodes.Around((key.text,)))
            for key, listed in node.pairs
            for one in nodes.items_of(listed)
        ]
    elif isinstance(node, Mapping) and game and _is_by_name(node, game):
        records = [
            Mapping([(nodes.Scalar("name", name.where), name), *mapping_of(one).pairs], name.where)
            for name, one in node.pairs
        ]
    else:
        records = list(map(mapping_of, nodes.items_of(node) if isinstance(node, Sequence) else [node]))
    return [_from_any_source(record, game) for record in records]


def _is_by_name(node: Mapping, game: Game) -> bool:
    """Whether each key is a character's name, above their fields."""
    if not (node.pairs and all(isinstance(one, Mapping) for _, one in node.pairs)):
        return False
    keys = keys_of(game.character, game.vocabulary, "characters").names
    inner = (keys.find(key.text) for _, one in node.pairs for key, _ in mapping_of(one).pairs)
    return not any(keys.find(name.text) for name, _ in node.pairs) and "name" not in inner


def _from_any_source(record: Mapping, game: Game | None) -> Mapping:
    if is_fight(record):
        raise Unreadable(Where(record.where.file), MISPLACED)
    if wod_actor.is_actor(record):
        # The rest of its reading needs the campaign's tables.
        return wod_actor.with_game(record, game)
    return foundry_actor.record_of(record, game) if foundry_actor.is_document(record) else record


@dataclass
class Cast:
    """A campaign's characters, each id once."""

    game: Game
    binder: Binder
    # The campaign's folder, which portraits must be in. By default, each file's own.
    root: Path | None = None
    are_samples: bool = False
    _written: dict[str, tuple[Character, Where]] = field(default_factory=dict)
    _exports: dict[str, Export] = field(default_factory=dict)
    # The ids, in the order that they were met.
    _order: dict[str, None] = field(default_factory=dict)
    _count: int = 0
    # Those of the campaigns that this one is based on, which a file of the same id replaces.
    _inherited: set[str] = field(default_factory=set)
    # By id, the folder that their portrait must be in.
    _homes: dict[str, Path] = field(default_factory=dict)
    _home: Path | None = None

    def start_layer(self, binder: Binder, folder: Path) -> None:
        self.binder, self._home, self._inherited = binder, folder, set(self._order)

    def add(self, records: list[Mapping]) -> set[str]:
        """The ids of those that could be read."""
        self._count += len(records)
        if records:
            limits.CHARACTERS.check(self._count, Where(records[0].where.file))
        problems = self.binder.problems
        edits = SideEdits(self.binder, self.game.character, "characters")
        # What comes back from a player is in our own words, and needs no survey.
        own = [record for record in records if not record.returned]
        with problems.concerning() as all_here:
            surveyed = dict(zip(map(id, own), self.binder.layouts(self.game.character, own, "characters"), strict=True))
            if records:
                edits.load(records)
        for index, record in enumerate(records):
            binder, layout = surveyed.get(id(record), (self.binder, None))
            with problems.concerning() as concerned, problems:
                if character := read_character(
                    record, self.game, binder, InFile(edits, index, layout, self.are_samples)
                ):
                    concerned.add(character.id)
                    all_here.add(character.id)
                    self._keep(character, record)
        with problems.concerning(*all_here):
            edits.report_unmet()
        return all_here

    def _keep(self, character: Character, record: Mapping) -> None:
        id_ = character.id
        if id_ in self._inherited:
            self._inherited.remove(id_)
            self._exports.pop(id_, None)
            if not record.returned and (replaced := self._written.pop(id_, None)):
                written = self.binder.problems.written
                written[:] = (one for one in written if one.record.where != replaced[1])
        if self._home and not (record.returned and id_ in self._written):
            self._homes[id_] = self._home
        if record.returned and id_ in self._exports:
            raise same_id(id_, record.where, self._exports[id_].where)
        if not record.returned and id_ in self._written:
            raise same_id(id_, record.where, self._written[id_][1])
        if record.returned:
            self._exports[id_] = self._export(character, record.where, record.returned)
        else:
            assert self.binder.tables
            self._written[id_] = self.game.with_live_scores(self.binder.tables, character), record.where
        self._order[id_] = None

    def _export(self, character: Character, where: Where, returned: Returned) -> Export:
        # What they were given has been checked once, and may no longer be allowed.
        quiet = Binder(self.game.vocabulary, Problems(self.binder.problems.language), self.binder.tables)
        given = None
        with quiet.problems:
            if returned.given:
                fields = quiet.read(self.game.character, split_header(returned.given)[1], "characters").values
                given = self.game.character.model_construct(**{key: _frozen(value) for key, value in fields.items()})
        origins: dict[str, list[Gear | None]] = {}
        for table, model in self.game.models.entries.items():
            if issubclass(model, Gear):
                nodes_ = returned.origins.get(table) or [None] * len(getattr(character, table))
                origins[table] = [quiet.bind(model, node) if isinstance(node, Mapping) else None for node in nodes_]
        return Export(
            character, where, given or self.game.character(id="blank", name=character.name), origins, returned.had
        )

    def base_on(self, others: "Cast") -> None:
        """Takes from them the GM's own files for the exports here."""
        self._written |= {
            id_: others._written[id_] for id_ in self._exports.keys() & others._written.keys() - self._written.keys()
        }

    @property
    def has_exports(self) -> bool:
        return bool(self._exports)

    def characters(self, stories: Stories | None = None) -> tuple[Character, ...]:
        assert self.binder.tables
        stories, found = stories or Stories(self.game, self.binder), []
        for id_ in self._order:
            with self.binder.problems.concerning(id_):
                current = self._current(id_, stories)
                written = self._written[id_][0] if id_ in self._written else current
                current = stories.supplied(current, written, self._exports.get(id_) if id_ in self._written else None)
            found.append(self.game.with_own_results(self.binder.tables, current))
        self._warn_of_renamings()
        return tuple(found)

    def before_returns(self, characters: Iterable[Character], stories: Stories) -> dict[str, Character]:
        """Those whom a player has changed, as they would be without that."""
        found = {}
        for now in (one for one in characters if one.id in self._exports and one.id in self._written):
            wounds = stories.unreturned.get(now.id) or state_of(now, self.game.wound_fields)
            own = self._written[now.id][0]
            own = own.model_copy(update={key: _frozen(value) for key, value in wounds.items()})
            for path in supplies_of(self.game, own):
                if story := stories.told.get(subject := subject_of(now.id, path)):
                    own = with_supply(own, path, stories.unreturned.get(subject) or story.now)
            found[now.id] = own
        return found

    def _warn_of_renamings(self) -> None:
        """An id follows the name, so a sheet given out before a renaming comes back as a second character."""
        unreturned = [one for id_, (one, _) in self._written.items() if id_ not in self._exports]
        for id_, export in self._exports.items():
            if id_ in self._written or "role" not in export.given.model_fields_set:
                continue
            if renamed := next((one for one in unreturned if _is_alike(one, export.given)), None):
                text = message(
                    "{old} is in none of your files, so this is one more character. If it is {new}, give them the id {id}.",
                    old=quoted(export.given.name),
                    new=quoted(renamed.name),
                    id=quoted(id_),
                )
                with self.binder.problems.concerning(id_, renamed.id):
                    self.binder.problems.warn(export.where, text)

    def _current(self, id_: str, stories: Stories) -> Character:
        if id_ not in self._exports:
            return stories.applied(*self._written[id_])
        binder, export = self.binder, self._exports[id_]
        written, where = self._written.get(id_, (None, export.where))
        tables, computed = (
            binder.tables if self.root else None,
            [own.name for own in self.game.own_fields if own.formula],
        )
        merger = Merger(export, tables, binder.vocabulary, binder.problems, computed)
        if not written:
            return stories.applied(merger.onto(None), where)
        # Supplies are merged among their own changes.
        for path, state in supplies_of(self.game, export.given).items() if written.keeps_wounds else ():
            written = with_supply(written, path, state)
        if id_ not in stories.changes:
            return stories.returned(written, merger.onto(written), export)
        # Their wounds are merged among the other changes.
        wounds = self.game.wound_fields
        merged = merger.onto(written.model_copy(update={key: getattr(export.given, key, None) for key in wounds}))
        own = merged.model_copy(update={key: getattr(written, key) for key in wounds})
        return stories.applied(own if merged.keeps_wounds else merged, where, export, written)

    def portraits(self, characters: Iterable[Character]) -> dict[str, Picture]:
        """A path starts at the character's file, or at the campaign. An export may have travelled without its picture."""
        pictures = {}
        for character in (character for character in characters if character.portrait):
            written = self._written.get(character.id)
            where = written[1] if written else self._exports[character.id].where
            folder = Path(where.file).parent
            home = self._homes.get(character.id, self.root)
            root = home if home and folder.resolve().is_relative_to(home.resolve()) else folder
            try:
                path = path_in(root, [folder, root], character.portrait, where)
                pictures[character.id] = picture_at(self.binder.problems.reading(path))
            except Unreadable as error:
                self.binder.problems.add(replace(error.problem, is_warning=not written))
        return pictures


def _is_alike(written: Character, given: Character) -> bool:
    """In the same role, with the same first name or the same scores in a group of several."""
    groups = [key for key, spec in specs_of(type(written)).items() if spec.scores and not spec.is_stated]
    has_same_scores = any(
        len(scores := getattr(written, key)) > 3 and scores == getattr(given, key, None) for key in groups
    )
    first_names = {slug(one.name).partition("-")[0] for one in (written, given)}
    return written.role == given.role and (has_same_scores or len(first_names) == 1)


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
