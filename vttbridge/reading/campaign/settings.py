"""The fields of campaign.yaml."""

from typing import Annotated

from vttbridge.language import Language, Text
from vttbridge.model.campaign import Paper
from vttbridge.model.fields import OneOf
from vttbridge.model.models import Model, Name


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
