"""The fields of campaign.yaml."""

from dataclasses import replace
from typing import Annotated

from vttbridge.language import Language, Text
from vttbridge.model.campaign import Paper
from vttbridge.model.fields import OneOf
from vttbridge.model.game import Game
from vttbridge.model.models import Model, Name
from vttbridge.reading.nodes import Mapping
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.records.given import Given


class Settings(Model):
    title: Text
    id: Name | None = None
    version: Name = "1.0.0"
    language: Annotated[Language, OneOf("languages")] = "en"
    paper: Annotated[Paper, OneOf("papers")] = "a4"
    logo: Name | None = None
    screen_picture: Name | None = None
    stylesheet: Name | None = None
    # Nodes, which are read once the game's tables are known.
    based_on: object = None
    colours: object = None
    rulings: object = None
    constants: object = None
    formulas: object = None
    skills: object = None
    classes: object = None
    groups: object = None
    house_rules: object = None
    fields: object = None
    sections: object = None
    synonyms: object = None
    accepted: object = None
    exclude: object = None
    weapons: object = None
    armour: object = None
    wounds: object = None
    modifiers: object = None


def settings_of(record: Mapping, game: Game, binder: Binder) -> Given:
    """With the entries that it lists for any other table of the game."""
    others = game.vocabulary.names(
        "fields", tuple(name for name in game.models.entries if name not in Settings.model_fields)
    )
    own = binder.keys(Settings)
    tables = {
        table: value for key, value in record.pairs if not own.find(key.text) and (table := others.find(key.text))
    }
    left = [pair for pair in record.pairs if not any(pair[1] is value for value in tables.values())]
    given = binder.read(Settings, replace(record, pairs=left))
    given.tables = tables
    return given
