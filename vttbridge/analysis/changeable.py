"""All that a campaign may change in its game, with what it has changed."""

from typing import Any

from vttbridge.language import message
from vttbridge.model.campaign import Campaign
from vttbridge.model.constants import shown_constant
from vttbridge.model.in_force import label
from vttbridge.model.specs import specs_of
from vttbridge.reading.house_rules import added_words
from vttbridge.reading.house_rules.changes import offered_formulas


def changeable_rules(campaign: Campaign) -> dict[str, dict[str, Any]]:
    """By its key in campaign.yaml, then by id."""
    stock, game, words = campaign.stock, campaign.game, campaign.words
    usual = stock.base

    def item(value: object, default: object, shown_as: str, **more: object) -> dict[str, Any]:
        return {"value": value, "default": default, "changed": value != default, "label": shown_as, **more}

    values, defaults = (tables.constants.model_dump(mode="json") for tables in (campaign.tables, usual.tables))
    constants = {
        name: item(
            value,
            defaults[name],
            words.of(label(campaign, "constants", name)),
            shown=words.of(shown_constant(stock, name, game.constants[name])),
            shown_default=words.of(shown_constant(stock, name, usual.game.constants[name])),
        )
        for name, value in values.items()
    }
    formulas = {
        name: item(
            game.changed_formulas[name].text if name in game.changed_formulas else formula.text,
            formula.text,
            words.of(label(campaign, "formulas", name)),
            uses=formula.params and words.of(message("It may use: {names}", names=formula.params.strip("()"))),
        )
        for name, formula in offered_formulas(usual.game).items()
    }
    rulings = {
        name: item(value, spec.field.default, words.ruling(name, value), choices=list(spec.choices or ()))
        for name, spec in specs_of(game.models.rulings).items()
        if (value := getattr(campaign.tables.rulings, name))
    }
    added = {
        key: {
            id_: item(words.of(term), words.of(usual.vocabulary.groups[group].get(id_)), _like(campaign, group, id_))
            for id_, term in stock.vocabulary.groups[group].items()
        }
        for key in added_words.KEYS
        if (group := added_words.group_for(game, key))
    }
    return {"constants": constants, "formulas": formulas, "rulings": rulings, **added}


def _like(campaign: Campaign, group: str, id_: str) -> str:
    like = campaign.game.likes.get(id_)
    return f"{campaign.words('fields.like')} {campaign.words.term(group, like)}" if like else ""
