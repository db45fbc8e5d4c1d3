"""The rules in force, and what a campaign has changed in its game's."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from vttbridge.language import Language, Text, label_of, message, quoted
from vttbridge.model import cells
from vttbridge.model.campaign import Campaign
from vttbridge.model.constants import shown_constant
from vttbridge.model.game import Game
from vttbridge.rules.source import Source


def label(campaign: Campaign, group: str, name: str) -> Text:
    return campaign.stock.vocabulary.groups.get(group, {}).get(name) or label_of(name)


def statements(campaign: Campaign) -> Iterator[tuple[str, str]]:
    """Each with the name of the constant or the formula that it is about, if any."""
    stock, game, words = campaign.stock, campaign.game, campaign.words
    for name in stock.changed_constants:
        now, before = game.constants[name], stock.base.game.constants[name]
        value, usual = (
            shown_constant(stock, name, part) for part in (_differing(now, before), _differing(before, now))
        )
        yield name, words("ui.changed-constant", name=label(campaign, "constants", name), value=value, usual=usual)
    for name, source in game.changed_formulas.items():
        # Two stars would make bold.
        formula = in_words(source.text, game, words.language).replace("*", "×")
        yield name, words("ui.changed-formula", name=label(campaign, "formulas", name), formula=formula)
    for group, terms in stock.vocabulary.groups.items():
        usual_terms = stock.base.vocabulary.groups.get(group, {})
        is_kind = group in (*game.score_groups, game.definition.extends.get("classes", "classes"))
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


def in_words(formula: str, game: Game, language: Language) -> str:
    """With the names of scores and values in place of their ids. The rules read it just the same."""
    groups = game.vocabulary.groups
    terms = {
        id_.replace("-", "_"): term
        for key in (*game.score_groups, "formula-values")
        for id_, term in groups.get(key, {}).items()
    }

    def named(found: re.Match[str]) -> str:
        name = terms[found[0]][language] if found[0] in terms else ""
        is_alone = sum(name in (term.en, term.fr, *term.also) for term in terms.values()) == 1
        return name if is_alone and re.fullmatch(r"[\w ’'-]+", name) else found[0]

    return re.sub(r'"[^"]*"|(?<![\w.])\w+(?![\w(])', named, formula)


def with_ids(formula: Source, game: Game) -> Source:
    """A name of several words, such as `Armes de tir`, would not parse."""
    groups = game.vocabulary.groups
    terms = [item for group in (*game.score_groups, "formulas") for item in groups.get(group, {}).items()]
    ids = {name: id_ for id_, term in terms for name in (id_, term.en, term.fr, *term.also) if not name.isidentifier()}
    values = groups.get("formula-values", {})
    ids |= {name: id_ for id_, term in values.items() for name in (term.en, term.fr)}
    ids |= {own.name: own.id for own in game.own_fields if not own.name.isidentifier()}
    text = formula.text
    for name in sorted(ids, key=len, reverse=True):
        letters = (
            f"[{re.escape(sign + cells.plain(sign))}]"
            if sign.isalnum()
            else "[ '’-]"
            if sign in " '’-"
            else re.escape(sign)
            for sign in name
        )
        text = re.sub(rf"(?<!\w){''.join(letters)}(?!\w)", ids[name].replace("-", "_"), text, flags=re.IGNORECASE)
    return formula._replace(text=text)


def column_title(campaign: Campaign, table: str, key: str) -> Text:
    """Two tables may have a field of one id, with another meaning."""
    return campaign.game.vocabulary.groups.get("column-titles", {}).get(f"{table}-{key}") or label(
        campaign, "fields", key
    )
