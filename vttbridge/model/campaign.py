"""A campaign: its game, its tables and its characters, all checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from vttbridge.language import Language, Text, Words, slug
from vttbridge.model.changes import Story, story_of
from vttbridge.model.encounters import Encounter
from vttbridge.model.game import Game
from vttbridge.model.look import Look
from vttbridge.model.models import Carried, Character, Entry, Gear, Tables
from vttbridge.model.own_tables import Handout, OwnTable, RandomTable, things_of
from vttbridge.model.own_words import OwnWords
from vttbridge.model.stock import Stock
from vttbridge.model.supplies import fields_at, subject_of, supplies_of
from vttbridge.problems import Problem

Paper = Literal["a4", "letter"]


STOCK_ID = "stock"
# More opponents than this are a bestiary, of which only some are in play.
LARGEST_CAST = 100


@dataclass(frozen=True)
class Campaign:
    stock: Stock
    id: str
    title: Text
    version: str
    language: Language
    paper: Paper
    tables: Tables
    characters: tuple[Character, ...] = ()
    folder: Path | None = None
    look: Look = field(default_factory=Look)
    # The GM's own prose, shown wherever the rules are.
    house_rules: str = ""
    synonyms: OwnWords = field(default_factory=OwnWords)
    # Of the wounds and the supplies that a fight or a returned sheet has changed, by `supplies.subject_of`.
    stories: Mapping[str, Story] = field(default_factory=dict)
    encounters: tuple[Encounter, ...] = ()
    # By id, what is wrong with the saved encounters that are left out.
    encounter_faults: Mapping[str, tuple[Problem, ...]] = field(default_factory=dict)
    # By id, without what their player has sent back. The next sheet may replace that one, so it is compared with these.
    before_returns: Mapping[str, Character] = field(default_factory=dict)
    # By id, the tables that are the campaign's alone. Those that are rolled on are for the GM.
    own_tables: Mapping[str, OwnTable] = field(default_factory=dict)
    random_tables: Mapping[str, RandomTable] = field(default_factory=dict)
    handouts: tuple[Handout, ...] = ()

    @property
    def entries(self) -> dict[str, tuple[Entry, ...]]:
        """By table: the game's, then the campaign's own."""
        return {name: getattr(self.tables, name) for name in self.tables.table_names()} | self.gear

    @property
    def gear(self) -> dict[str, tuple[Gear, ...]]:
        """The same, of those that are carried."""
        own = {id_: table.entries for id_, table in self.own_tables.items()}
        return {kind: getattr(self.tables, kind) for kind in self.game.kinds} | own

    @property
    def in_play(self) -> tuple[Character, ...]:
        """Everyone or, out of a bestiary, the opponents who recur or are in an encounter."""
        if sum(one.role == "npc" for one in self.characters) <= LARGEST_CAST:
            return self.characters
        met = {fighter.character.id for encounter in self.encounters for fighter in encounter.fighters}
        return tuple(one for one in self.characters if one.keeps_wounds or one.id in met)

    def shelf_of(self, character: Character) -> str:
        """What an opponent is filed under, in a bestiary: the game's own field, or else their initial."""
        if key := self.game.definition.roles.filed_by:
            return f"{self.words.term('fields', key)} {getattr(character, key) or '?'}"
        return slug(character.name)[:1].upper() or "?"

    def filing_of(self, character: Character) -> dict[str, str]:
        """How a list finds them. A search looks in their name and their short lines, such as the kind of creature."""
        lines = (key for key, field in self.game.definition.character.items() if field.type == "line")
        keywords = filter(None, (character.name, character.concept, *(getattr(character, key) for key in lines)))
        return {"keywords": " ".join(keywords), "shelf": self.shelf_of(character) if character.role == "npc" else ""}

    def held(self, character: Character) -> list[Carried]:
        return [*character.all_carried, *(item for _, _, item in things_of(character, self.own_tables))]

    def title_of(self, table: str) -> Text:
        own = self.own_tables.get(table)
        return Text.same(own.title) if own else self.stock.vocabulary.text("fields", table)

    def stories_of(self, character: Character) -> dict[str, Story]:
        """Of each of their supplies by its path, and of their wounds under ""."""
        found = {"": self.story(character)}
        for path, state in supplies_of(self.game, character).items():
            subject = subject_of(character.id, path)
            fresh = Story(fields_at(self.game, path), state, ())
            found[path] = self.stories.get(subject) or fresh.started(subject, character.name)
        return found

    def story(self, character: Character) -> Story:
        return self.stories.get(character.id) or story_of(character, (), self.game.wound_fields)

    @property
    def game(self) -> Game:
        return self.stock.game

    @property
    def words(self) -> Words:
        return Words(self.stock.vocabulary, self.language)

    def nobody(self, weapons: int = 1) -> Character:
        return self.game.nobody(self.tables, weapons)
