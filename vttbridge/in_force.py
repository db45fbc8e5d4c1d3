"""The rules in force, and what a campaign has changed in its game's."""

from collections.abc import Collection, Iterator
from typing import Any

from vttbridge.games.specs import specs_of
from vttbridge.language.messages import message
from vttbridge.language.text import Text, quoted
from vttbridge.reading.campaign import house_words
from vttbridge.reading.campaign.game_words import label_of
from vttbridge.reading.campaign.house_constants import shown_constant
from vttbridge.reading.campaign.house_rules import offered_formulas
from vttbridge.reading.campaign.loader import Campaign


def label(campaign: Campaign, group: str, name: str) -> Text:
    return campaign.stock.vocabulary.groups.get(group, {}).get(name) or label_of(name)


def statements(campaign: Campaign) -> list[tuple[str, str]]:
    """Each with the name of the constant or the formula that it is about, if any."""
    return list(_statements(campaign))


def _statements(campaign: Campaign) -> Iterator[tuple[str, str]]:
    stock, game, words = campaign.stock, campaign.game, campaign.words
    for name in stock.changed_constants:
        now, before = game.constants[name], stock.base.game.constants[name]
        value, usual = (
            shown_constant(stock, name, part) for part in (_differing(now, before), _differing(before, now))
        )
        yield name, words("ui.changed-constant", name=label(campaign, "constants", name), value=value, usual=usual)
    for name, source in game.changed_formulas.items():
        # Two stars would make bold.
        formula = source.text.replace("*", "×")
        yield name, words("ui.changed-formula", name=label(campaign, "formulas", name), formula=formula)
    for group, terms in stock.vocabulary.groups.items():
        usual_terms = stock.base.vocabulary.groups.get(group, {})
        is_kind = group in (*game.score_groups, "classes")
        for id_ in (id_ for id_ in terms if is_kind and id_ in game.likes and id_ not in usual_terms):
            like = terms.get(game.likes[id_] or "")
            kind = label(campaign, "fields", group)
            yield "", words("ui.added-like" if like else "ui.added-word", kind=kind, name=terms[id_], like=like)


def _differing(value: Any, other: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: _differing(part, other[key]) for key, part in value.items() if part != other[key]}


def notices(campaign: Campaign, drawn: Collection[str]) -> list[Text]:
    """Of the tables that the rules in force would make untrue."""
    names = [label(campaign, "tables", id_) for id_ in campaign.game.left_out(campaign.tables, drawn)]
    return [
        message("The table {name} is left out: it cannot show your house rules.", name=quoted(name)) for name in names
    ]


def listed(campaign: Campaign) -> dict[str, dict[str, Any]]:
    """All that a campaign may change, by its key in campaign.yaml, then by id."""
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
        for key in house_words.KEYS
        if (group := house_words.group_for(game, key))
    }
    return {"constants": constants, "formulas": formulas, "rulings": rulings, **added}


def _like(campaign: Campaign, group: str, id_: str) -> str:
    like = campaign.game.likes.get(id_)
    return f"{campaign.words('fields.like')} {campaign.words.term(group, like)}" if like else ""
