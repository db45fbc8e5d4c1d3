"""Gives each character what play has done to them, on top of what the campaign's own files say."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from vttbridge.language import Names, Text, joined, message, quoted
from vttbridge.model.changes import Change, State, Story, digest, same, state_of, story_of, unordered
from vttbridge.model.game import Game
from vttbridge.model.models import Character, Tables
from vttbridge.model.supplies import VALUE, fields_at, path_in, subject_of, supplies_of, with_supply
from vttbridge.problems import Problems, Where, suggestion
from vttbridge.reading import nodes
from vttbridge.reading.campaign.fight_files import start_id
from vttbridge.reading.campaign.returns import Export
from vttbridge.reading.records.binder import Binder


def shown(state: State, game: Game, tables: Tables, path: str = "") -> Text:
    """Wounds, or the supply at `path`."""
    if path and not isinstance(value := state[VALUE], list):
        return (
            game.vocabulary.text("answers", "yes" if value else "no")
            if isinstance(value, bool)
            else Text.same(str(value))
        )
    parts: list[Text] = []
    for key, spec in fields_at(game, path).items():
        value, label = state[key], game.vocabulary.text("fields", key)
        if spec.kind == "reference" and spec.is_list:
            entries = tables.by_id[spec.source]
            parts += [entries[id_].name if id_ in entries else Text.same(id_) for id_ in value]
        elif value is True:
            parts.append(label)
        elif value or (value == 0 and spec.field.default != 0):
            parts.append(label + Text.same(f" {value}"))
    return joined(parts) if parts else Text.same("–") if path else message("no wounds")


@dataclass
class Stories:
    game: Game
    binder: Binder
    # By character, as the saved fights have them.
    changes: Mapping[str, Sequence[Change]] = field(default_factory=dict)
    # Of those who have a change, or have come back from their player.
    told: dict[str, Story] = field(default_factory=dict)
    # How each stood before the change of a returned sheet that no fight has recorded yet.
    unreturned: dict[str, State] = field(default_factory=dict)
    # Of the supply whose story is being told. Empty for the wounds.
    path: str = ""

    def supplied(self, character: Character, written: Character, export: Export | None = None) -> Character:
        """With each supply as play has left it. `written` is as the GM's own files have them."""
        if not character.keeps_wounds:
            return character
        now, own = supplies_of(self.game, character), supplies_of(self.game, written)
        sent = supplies_of(self.game, export.given) if export else {}
        back = supplies_of(self.game, export.character) if export else {}
        for path in dict.fromkeys([*now, *self._paths.get(character.id, ())]):
            subject = subject_of(character.id, path)
            changes, is_returned = self.changes.get(subject, ()), path in own and path in sent and path in back
            if not (changes or is_returned):
                continue
            start = own.get(path) or now.get(path) or {VALUE: None}
            story = before = Story(fields_at(self.game, path), start, tuple(changes)).started(subject, character.name)
            if export and is_returned and (story := replace(self, path=path)._with_return(story, export)) is not before:
                self.unreturned[subject] = before.now
            self.told[subject] = story
            character = with_supply(character, path, story.now) if path in now else character
        return character

    @cached_property
    def _paths(self) -> dict[str, list[str]]:
        """By character, of the supplies that have changes. They may no longer have the item."""
        found: dict[str, list[str]] = {}
        for subject in filter(path_in, self.changes):
            found.setdefault(subject.partition("|")[0], []).append(path_in(subject))
        return found

    def applied(
        self, character: Character, where: Where, export: Export | None = None, own: Character | None = None
    ) -> Character:
        """An `export`'s wounds are one more change. `own` is then the character as the file at `where` has them."""
        id_, written = character.id, self._state(own or character)
        changes = self.changes.get(id_, ())
        if not changes:
            return character
        if not character.keeps_wounds:
            self._warn_of_pattern(character, changes)
            self.told[id_] = story_of(character, changes, self.game.wound_fields)
            return character
        if export:
            changes = self._released_after(export, written, changes)
        story = story_of(own or character, changes, self.game.wound_fields)
        is_overruling, before = len(story.changes) > len(changes), story
        if export and (story := self._with_return(story, export)) is not before:
            self.unreturned[id_] = before.now
        if is_overruling and same(story.now, written):
            self._warn_of_overruling(character, changes, where)
        self.told[id_] = story
        return self._as_left(character, story)

    def returned(self, written: Character, merged: Character, export: Export) -> Character:
        """Where no fight has a change of theirs yet, and so `merged` has the wounds that stand."""
        before, after = self._state(written), self._state(merged)
        if merged.keeps_wounds:
            story = story_of(written, (), self.game.wound_fields)
            change = replace(self._return(story, export), before=before, after=after)
            self.unreturned[merged.id] = before
            self.told[merged.id] = story if same(before, after) else story.adding(change)
        return merged

    def _return(self, story: Story, export: Export, earlier: str = "") -> Change:
        given, theirs, who = self._state(export.given), self._state(export.character), export.character
        subject = subject_of(who.id, self.path)
        id_ = f"{digest(subject, unordered(given))}/{digest(unordered(theirs))}/{earlier and digest(earlier)}"
        return Change(id_, subject, who.name, "returned", story.next_time, given, theirs, file=export.where.file)

    def _with_return(self, story: Story, export: Export) -> Story:
        change = self._return(story, export)
        given, theirs, _ = change.id.split("/")
        last = next((one for one in reversed(story.in_order) if one.id.startswith(f"{given}/") and not one.of), None)
        if last and last.id.startswith(f"{given}/{theirs}/"):
            return story
        if last:
            change = self._return(story, export, last.id)
            since = story.trail[story.counting.index(last) + 1 :] if last in story.counting else [change.before]
            # A newer save of the same sheet goes on from the last one.
            change = change if any(same(one, change.before) for one in since) else replace(change, before=last.after)
        if same(change.before, change.after):
            return story
        if not (story.counting or same(story.now, change.before) or same(story.now, change.after)):
            text = message(
                "{name} has {theirs} here, which stands over the {ours} of your own file. Take this file out if it is the older.",
                name=quoted(change.name),
                theirs=self._quoted(change.after),
                ours=self._quoted(story.now),
            )
            self.binder.problems.warn(export.where, text)
        if same(story.now, change.after) or not story.counting:
            return story.adding(replace(change, before=story.now))
        if not same(story.now, change.before):
            text = message(
                "{name} has {theirs} here, and left a fight with {fight}. Both changes count: take one back in the workbench if they are the same.",
                name=quoted(change.name),
                theirs=self._quoted(change.after),
                fight=self._quoted(story.now),
            )
            self.binder.problems.warn(export.where, text)
        return story.adding(change)

    def _released_after(self, export: Export, written: State, changes: Sequence[Change]) -> list[Change]:
        """In format 1, a fight that came after a returned sheet gave that sheet's wounds as the GM's own."""
        sheet = self._return(Story(self.game.wound_fields, written, ()), export)
        late = {
            one.id: one
            for one in changes
            if one.source == "released" and same(one.before, sheet.after) and not same(one.after, sheet.before)
        }
        if not late or same(sheet.before, sheet.after):
            return list(changes)
        starts = {*map(start_id, late.values())}
        return [
            replace(one, before=written, overrules=one.overrules | {sheet.id})
            if one.id in late
            else replace(one, before=written, after=written)
            if one.id in starts
            else one
            for one in changes
        ] + [sheet]

    def _as_left(self, character: Character, story: Story) -> Character:
        """Changes that are each allowed may add up to what is not. Then the last state that is allowed stands."""
        for change, state in reversed(list(zip(story.counting, story.trail[1:], strict=True))):
            problems, where = Problems(self.binder.problems.language), Where(change.file)
            with problems:
                if found := self._with(character, state, replace(self.binder, problems=problems), where):
                    return found
            for problem in problems.found if state is story.now else ():
                text = message("{subject}: {text}", subject=character.name, text=problem.text)
                self.binder.problems.add(replace(problem, text=text, is_warning=change.source != "released"))
        return character

    def _with(self, character: Character, state: State, binder: Binder, where: Where) -> Character | None:
        binder = binder.without_synonyms()
        given = binder.read(self.game.character, nodes.mapping_of(nodes.node_of(dict(state), where)))
        given.values = {key: value for key, value in character if key not in state} | given.values
        if not (read := binder.build(self.game.character, given)):
            return None
        found = character.model_copy(update={key: getattr(read, key) for key in state})
        assert binder.tables
        for flaw in self.game.character_flaws(binder.tables, found, binder.vocabulary):
            if flaw.path[0] in state and not flaw.is_warning:
                binder.problems.error(where, flaw.text)
        return None if binder.problems.error_count else found

    def _left(self, changes: Sequence[Change]) -> tuple[Change, State] | None:
        """The last change that counts and what it leaves, whatever the GM's file now says. None where that is nothing."""
        story = Story(self.game.wound_fields, {}, tuple(changes))
        if not story.counting:
            return None
        story = replace(story, written=story.starts[-1].after if story.starts else story.counting[0].before)
        return None if same(story.now, story.written) else (story.counting[-1], story.now)

    def _warn_of_overruling(self, character: Character, changes: Sequence[Change], where: Where) -> None:
        written = self._state(character)
        if (left := self._left(changes)) and not same(left[1], written):
            text = message(
                "{name} left this fight with {fight}, but {file} has changed since, to {ours}, which stands.",
                name=quoted(character.name),
                fight=self._quoted(left[1]),
                file=where.file,
                ours=self._quoted(written),
            )
            self.binder.problems.warn(Where(left[0].file), text)

    def _warn_of_pattern(self, character: Character, changes: Sequence[Change]) -> None:
        if not (left := self._left(changes)) or same(left[1], self._state(character)):
            return
        text = (
            message("{name} stands for several opponents, so these wounds are not kept.", name=character.name)
            if character.count > 1
            else message(
                "{name} left this fight with {fight}, which an opponent does not keep. If this is one person who will come back, give them “recurring: yes”.",
                name=quoted(character.name),
                fight=self._quoted(left[1]),
            )
        )
        self.binder.problems.warn(Where(left[0].file), text)

    def warn_of_strangers(self, cast: Collection[Character]) -> None:
        known = {character.id for character in cast}
        names = Names((character.id, (character.name,)) for character in cast)
        strays = (some for id_, some in self.changes.items() if id_ not in known and not path_in(id_))
        for change, _ in filter(None, map(self._left, strays)):
            text = message(
                "No character has the id {shown}, so the wounds of {name} are not read. "
                "If you have renamed them, write “id: {id}” in their file.",
                shown=quoted(change.character),
                name=change.name,
                id=change.character,
            )
            with self.binder.problems.concerning(change.character, *names.matches(change.name)):
                self.binder.problems.warn(Where(change.file), text + suggestion(names.closest(change.name)))

    def _state(self, character: Character) -> State:
        return (
            supplies_of(self.game, character)[self.path] if self.path else state_of(character, self.game.wound_fields)
        )

    def _quoted(self, state: State) -> Text:
        assert self.binder.tables
        text = shown(state, self.game, self.binder.tables, self.path)
        label = (
            self.game.vocabulary.text("fields", self.path.rpartition("/")[2]) + Text.same(" ")
            if self.path
            else Text.same("")
        )
        return quoted(label + text)
