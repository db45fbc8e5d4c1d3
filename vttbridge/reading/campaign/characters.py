"""Characters from their records."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from vttbridge.games.game import Game
from vttbridge.games.models import Character, Flaw, Gear
from vttbridge.games.specs import Spec, specs_of
from vttbridge.language.messages import message
from vttbridge.language.text import Text, quoted, slug
from vttbridge.language.words import Vocabulary
from vttbridge.reading import limits, nodes
from vttbridge.reading.campaign import foundry_actor, wod_actor
from vttbridge.reading.campaign.fight_files import MISPLACED, is_fight
from vttbridge.reading.campaign.fight_wounds import FightWounds
from vttbridge.reading.campaign.game_words import common_vocabulary
from vttbridge.reading.campaign.house_fields import tidied
from vttbridge.reading.campaign.look import Picture, path_in, picture_at
from vttbridge.reading.campaign.returns import Export, Merger
from vttbridge.reading.campaign.settings import game_named, split_header
from vttbridge.reading.keys import keys_of
from vttbridge.reading.nodes import Mapping, Node, Returned, Scalar, Sequence, mapping_of
from vttbridge.reading.problems import Problem, Problems, Unreadable, Where
from vttbridge.reading.records.binder import Binder, Given
from vttbridge.reading.records.entries import id_for, same_id
from vttbridge.reading.records.exposure import character_not_hidden
from vttbridge.reading.records.side_edits import SideEdits
from vttbridge.reading.records.written import Written
from vttbridge.reading.values.notations import split_label


def records_of(node: Node, game: Game | None = None) -> list[Mapping]:
    """One character, a list of them, or a list under `characters`."""
    if isinstance(node, Mapping) and len(node.pairs) == 1 and isinstance(node.pairs[0][1], Sequence):
        key, listed = node.pairs[0]
        node = listed if common_vocabulary().names("fields", ("characters",)).find(key.text) else node
    records = map(mapping_of, nodes.items_of(node) if isinstance(node, Sequence) else [node])
    return [_from_any_source(record, game) for record in records]


def _from_any_source(record: Mapping, game: Game | None) -> Mapping:
    if is_fight(record):
        raise Unreadable(Where(record.where.file), MISPLACED)
    if wod_actor.is_actor(record):
        # The rest of its reading needs the campaign's tables.
        return wod_actor.with_game(record, game)
    return foundry_actor.record_of(record, game) if foundry_actor.is_document(record) else record


def read_character(
    record: Mapping, game: Game, binder: Binder, edits: SideEdits | None = None, index: int = 0
) -> Character | None:
    """`index` is the record's among those of its file."""
    returned = record.returned
    binder = replace(binder.without_synonyms(), reads_return=True) if record.returned else binder
    declared, record = split_header(record)
    if declared and (other := game_named(declared, game)).id != game.id:
        raise Unreadable(
            declared.where,
            message("This character is for {other}, but the game here is {game}.", other=other.id, game=game.id),
        )
    if wod_actor.is_actor(record):
        record = wod_actor.record_of(record, game, binder)
    if edits and edits.deletes(record):
        binder.problems.written.append(Written("characters", "", record, index, Given(record.where)))
        return None
    given = binder.read(game.character, record, "characters")
    if edits:
        edits.apply(record, given)
    if returned:
        for table, *_ in given.edited:
            # They go by position, in a list that the edit has replaced.
            returned.origins.pop(table, None)
    if "name" in given.failed:
        return None
    id_ = id_for(given, given.values.get("name", ""))
    binder.problems.written.append(Written("characters", id_, replace(record, returned=returned), index, given))
    given = replace(given, values=given.values | {"id": id_})
    given.values.setdefault("role", "npc" if record.is_row else "pc")
    if given.vain_secret and given.values["role"] == "pc":
        binder.problems.add(character_not_hidden(given.vain_secret))
    # Scores are still checked where only an item or a note was unreadable.
    failed, given.failed = given.failed, set()
    assert binder.tables
    character = binder.build(game.character, given)
    if not character:
        return None
    character, own_flaws = tidied(character, game.own_fields)
    flaws = [
        *own_flaws,
        *game.character_flaws(binder.tables, character, binder.vocabulary),
        *_untrained(character, binder.vocabulary),
        *_idle_specialties(character, game),
    ]
    flaws = [flaw for flaw in flaws if flaw.path[0] not in failed]
    name = Text.same(character.name)
    for flaw in flaws:
        one, several = (message("{subject}: {text}", subject=subject, text=flaw.text) for subject in (name, "{}"))
        binder.problems.add(
            Problem(
                given.place(flaw.path), one, flaw.is_warning, (name,), several, about=(character.name, flaw.path[-1])
            )
        )
    return character if not failed and all(flaw.is_warning for flaw in flaws) else None


def _untrained(character: Character, vocabulary: Vocabulary) -> Iterator[Flaw]:
    """A combat skill that is left out, beside skills that we do not know, may be one of those under another name."""
    families = {weapon.entry.family for weapon in character.weapons}
    for key, spec in specs_of(type(character)).items():
        if not spec.scores:
            continue
        held = getattr(character, spec.name)
        others = [name for name in held if name not in vocabulary.groups[spec.source]]
        for id_ in (id_ for id_ in spec.scores.combat if others and id_ not in held):
            skill = vocabulary.text(spec.source, id_)
            suspects = [name for name in others if id_ in families or _mentions(name, id_, spec, vocabulary)]
            if not suspects:
                continue
            unknown = quoted(", ".join(suspects))
            if id_ in families:
                text = message(
                    "a weapon uses {skill}, which counts as 0; {unknown} does not stand for it.",
                    skill=skill,
                    unknown=unknown,
                )
            else:
                text = message("{skill} counts as 0; {unknown} does not stand for it.", skill=skill, unknown=unknown)
            yield Flaw((key,), text.then(message("Give it a score, even 0.")), is_warning=True)


def _idle_specialties(character: Character, game: Game) -> Iterator[Flaw]:
    """`Tir 5 (SP1)` looks as if it counted in a fight, where the rules read that number on a weapon."""
    keys = keys_of(game.models.carried["weapons"], game.vocabulary) if character.specialties else None
    for score, specialty in character.specialties.items():
        labelled = split_label(Scalar(specialty, Where()))
        key = keys.find(labelled[0].text) if keys and labelled else None
        weapons = [weapon for weapon in character.weapons if weapon.entry.family == score]
        if key and weapons and not any(getattr(weapon, key, None) for weapon in weapons):
            text = message(
                "{specialty} counts in a fight only on a weapon. Write it there too: {example}.",
                specialty=quoted(specialty),
                example=quoted(weapons[0].entry.name + Text.same(f" ({specialty})")),
            )
            yield Flaw(("specialties",), text, is_warning=True)


def _mentions(name: str, id_: str, spec: Spec, vocabulary: Vocabulary) -> bool:
    """As `Tir (pistolet)` does a skill, and as `Combat` does each of those that a book prints under it."""
    term = vocabulary.groups[spec.source][id_]
    return id_ in vocabulary.names(spec.source).matches(name) or any(
        f"-{slug(spelling)}-" in f"-{slug(name)}-" for spelling in (term.en, term.fr, *term.also)
    )


@dataclass
class Cast:
    """A campaign's characters, each id once."""

    game: Game
    binder: Binder
    # The campaign's folder, which portraits must be in. By default, each file's own.
    root: Path | None = None
    _written: dict[str, tuple[Character, Where]] = field(default_factory=dict)
    _exports: dict[str, Export] = field(default_factory=dict)
    # The ids, in the order that they were met.
    _order: dict[str, None] = field(default_factory=dict)
    _count: int = 0

    def add(self, records: list[Mapping]) -> set[str]:
        """The ids of those that could be read."""
        self._count += len(records)
        if records:
            limits.CHARACTERS.check(self._count, Where(records[0].where.file))
        problems = self.binder.problems
        with problems.concerning() as all_here:
            self.binder.survey(self.game.character, records, "characters")
        edits = SideEdits(self.binder, self.game.character, "characters")
        if records:
            edits.read(records[0].where.file)
        for index, record in enumerate(records):
            with problems.concerning() as concerned, problems:
                if character := read_character(record, self.game, self.binder, edits, index):
                    concerned.add(character.id)
                    all_here.add(character.id)
                    self._keep(character, record)
        with problems.concerning(*all_here):
            edits.report_unmet()
        return all_here

    def _keep(self, character: Character, record: Mapping) -> None:
        id_ = character.id
        if record.returned and id_ in self._exports:
            raise Unreadable(record.where, same_id(id_, self._exports[id_].where))
        if not record.returned and id_ in self._written:
            raise Unreadable(record.where, same_id(id_, self._written[id_][1]))
        if record.returned:
            self._exports[id_] = self._export(character, record.where, record.returned)
        else:
            self._written[id_] = character, record.where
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

    def characters(self, fights: FightWounds | None = None) -> tuple[Character, ...]:
        assert self.binder.tables
        fights, found = fights or FightWounds(self.game, self.binder), []
        for id_ in self._order:
            with self.binder.problems.concerning(id_):
                current = self._current(id_, fights)
            found.append(self.game.with_own_results(self.binder.tables, current))
        self._warn_of_renamings()
        return tuple(found)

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

    def _current(self, id_: str, fights: FightWounds) -> Character:
        if id_ not in self._exports:
            return fights.applied(*self._written[id_])
        binder, export = self.binder, self._exports[id_]
        written, where = self._written.get(id_, (None, export.where))
        tables, computed = (
            binder.tables if self.root else None,
            [own.name for own in self.game.own_fields if own.formula],
        )
        merger = Merger(export, tables, binder.vocabulary, binder.problems, computed)
        behind = fights.behind(export)
        merged = merger.onto(fights.as_given(written, behind) if written and behind else written)
        return fights.applied(merged, where if fights.same(export.given, export.character) else export.where, behind)

    def portraits(self, characters: Iterable[Character]) -> dict[str, Picture]:
        """A path starts at the character's file, or at the campaign. An export may have travelled without its picture."""
        pictures = {}
        for character in (character for character in characters if character.portrait):
            written = self._written.get(character.id)
            where = written[1] if written else self._exports[character.id].where
            folder = Path(where.file).parent
            root = self.root if self.root and folder.resolve().is_relative_to(self.root.resolve()) else folder
            try:
                path = path_in(root, [folder, root], character.portrait, where)
                pictures[character.id] = picture_at(self.binder.problems.reading(path))
            except Unreadable as error:
                self.binder.problems.add(replace(error.problem, is_warning=not written))
        return pictures


def _is_alike(written: Character, given: Character) -> bool:
    """In the same role, with the same first name or the same scores in a group of several."""
    groups = [key for key, spec in specs_of(type(written)).items() if spec.scores]
    has_same_scores = any(
        len(scores := getattr(written, key)) > 3 and scores == getattr(given, key, None) for key in groups
    )
    first_names = {slug(one.name).partition("-")[0] for one in (written, given)}
    return written.role == given.role and (has_same_scores or len(first_names) == 1)


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
