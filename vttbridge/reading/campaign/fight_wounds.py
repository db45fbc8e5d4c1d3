"""The wounds that saved fights leave, on top of what the campaign's own files say."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from vttbridge.games.game import Game
from vttbridge.games.models import Character
from vttbridge.language.messages import message
from vttbridge.language.text import Text, joined, quoted
from vttbridge.language.words import Names
from vttbridge.reading import nodes
from vttbridge.reading.campaign.fight_files import Row, damaged
from vttbridge.reading.campaign.returns import Export
from vttbridge.reading.problems import Problems, Where, suggestion
from vttbridge.reading.records.binder import Binder


@dataclass(frozen=True)
class Fought:
    """Of a character whose wounds come from a saved fight."""

    file: str
    # The wound fields as the campaign's own files have them, in JSON's types.
    written: Mapping[str, Any]
    # The wounds that they have now.
    shown: Text


@dataclass
class FightWounds:
    game: Game
    binder: Binder
    # By character, the latest last.
    rows: Mapping[str, Sequence[Row]] = field(default_factory=dict)
    # Those whom `applied` has changed.
    fought: dict[str, Fought] = field(default_factory=dict)

    def behind(self, export: Export) -> Row | None:
        """The fight whose wounds a player was given, where they have changed them since."""
        if self.same(export.given, export.character):
            return None
        quiet = replace(self.binder, problems=Problems())
        for row in self.rows.get(export.character.id, ()):
            with quiet.problems:
                then, now = (self._with(export.character, fields, quiet) for fields in (row.written, row.now))
                if then and now and self.same(now, export.given) and not self.same(then, now):
                    return row
        return None

    def as_given(self, character: Character, row: Row) -> Character:
        """The GM's character as that fight left them, unless the GM has changed their wounds too."""
        quiet = replace(self.binder, problems=Problems())
        then, now = (self._with(character, fields, quiet) for fields in (row.written, row.now))
        return now if then and now and self.same(then, character) else character

    def applied(self, character: Character, source: Where, outdated: Row | None = None) -> Character:
        """With the wounds of their latest fight. `source` gave their wounds, and already holds the fight `outdated`."""
        rows = self.rows.get(character.id)
        if not rows or rows[-1] is outdated:
            return character
        row, problems = rows[-1], self.binder.problems
        then = now = None
        with problems:
            then, now = (self._with(character, fields, self.binder) for fields in (row.written, row.now))
        if not (then and now) or self.same(now, then) or self.same(now, character):
            return character
        if outdated and outdated.fight == row.fight and self.same(self.as_given(then, outdated), now):
            return character
        if character.count > 1:
            text = message("{name} stands for several opponents, so these wounds are not kept.", name=character.name)
            problems.warn(row.where, text)
            return character
        if not self.same(then, character):
            self._warn_of_conflict(character, now, row, source)
            return character
        assert self.binder.tables
        for flaw in self.game.character_flaws(self.binder.tables, now, self.binder.vocabulary):
            if flaw.path[0] in self.game.wound_fields and not flaw.is_warning:
                problems.error(row.now.where, message("{subject}: {text}", subject=character.name, text=flaw.text))
                return character
        written = character.model_dump(mode="json", include=set(self.game.wound_fields))
        self.fought[character.id] = Fought(row.where.file, written, self.shown(now))
        return now

    def warn_of_strangers(self, cast: Collection[Character]) -> None:
        known = {character.id for character in cast}
        names = Names((character.id, (character.name,)) for character in cast)
        for row in (rows[-1] for id_, rows in self.rows.items() if id_ not in known):
            if nodes.plain_of(row.now) == nodes.plain_of(row.written):
                continue
            text = message(
                "No character has the id {shown}, so the wounds of {name} are not read. "
                "If you have renamed them, write “id: {id}” in their file.",
                shown=quoted(row.character),
                name=row.name,
                id=row.character,
            )
            with self.binder.problems.concerning(row.character, *names.matches(row.name)):
                self.binder.problems.warn(row.where, text + suggestion(names.closest(row.name)))

    def _warn_of_conflict(self, character: Character, now: Character, row: Row, source: Where) -> None:
        text = message(
            "{name} left this fight with {fight}, but {file} has changed since, to {ours}, which stands. "
            "To settle it, write the fight’s wounds there, or save a later fight with them, or take this one out of the folder.",
            name=quoted(character.name),
            fight=quoted(self.shown(now)),
            file=source.file,
            ours=quoted(self.shown(character)),
        )
        self.binder.problems.warn(row.where, text)

    def _with(self, character: Character, fields: nodes.Mapping, binder: Binder) -> Character | None:
        """None where a value is wrong, which is reported."""
        written = {key.text: value for key, value in fields.pairs}
        for key in sorted(written.keys() | self.game.wound_fields.keys()):
            spec = self.game.wound_fields.get(key)
            if not spec or key not in written or (nodes.is_blank(written[key]) and not spec.is_nullable):
                raise damaged(fields, key)
        binder = binder.without_synonyms()
        given = binder.read(self.game.character, fields)
        given.values = {key: value for key, value in character if key not in written} | given.values
        read = binder.build(self.game.character, given)
        return character.model_copy(update={key: getattr(read, key) for key in written}) if read else None

    def same(self, one: Character, other: Character) -> bool:
        """A sheet's ticks keep no order."""
        pairs = ((getattr(one, key, None), getattr(other, key, None)) for key in self.game.wound_fields)
        return all(sorted(a) == sorted(b or ()) if isinstance(a, tuple) else a == b for a, b in pairs)

    def shown(self, character: Character) -> Text:
        assert self.binder.tables
        parts: list[Text] = []
        for key, spec in self.game.wound_fields.items():
            value, label = getattr(character, key), self.binder.vocabulary.text("fields", key)
            if spec.kind == "reference" and spec.is_list:
                parts += [self.binder.tables.by_id[spec.source][id_].name for id_ in value]
            elif value is True:
                parts.append(label)
            elif value or (value == 0 and spec.field.default != 0):
                parts.append(label + Text.same(f" {value}"))
        return joined(parts) if parts else message("no wounds")
