"""A campaign: its game, its tables and its characters, all checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from vttbridge.language import Language, Text, Words
from vttbridge.model.changes import Story, story_of
from vttbridge.model.encounters import Encounter
from vttbridge.model.game import Game
from vttbridge.model.look import Look
from vttbridge.model.models import Character, Tables
from vttbridge.model.own_words import OwnWords
from vttbridge.model.stock import Stock
from vttbridge.problems import Problem

Paper = Literal["a4", "letter"]


STOCK_ID = "stock"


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
    # By id, the characters whose wounds a fight or a returned sheet has changed.
    stories: Mapping[str, Story] = field(default_factory=dict)
    encounters: tuple[Encounter, ...] = ()
    # By id, what is wrong with the saved encounters that are left out.
    encounter_faults: Mapping[str, tuple[Problem, ...]] = field(default_factory=dict)
    # By id, without what their player has sent back. The next sheet may replace that one, so it is compared with these.
    before_returns: Mapping[str, Character] = field(default_factory=dict)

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
