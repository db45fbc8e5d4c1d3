"""The form of a game's rules, from the list that `vttbridge rules` prints."""

from collections.abc import Mapping
from typing import Any

from vttbridge.analysis.changeable import changeable_rules
from vttbridge.editing.house_rules import Part, parts_of, typed, usual_formula, words_added
from vttbridge.editing.rule_tables import TABLES, figures_of
from vttbridge.editing.snapshot import Snapshot
from vttbridge.language import Text, label_of, message
from vttbridge.model import in_force
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json
from vttbridge.model.constants import choices_of
from vttbridge.reading.house_rules import added_words
from vttbridge.reading.house_rules.changes import offered_formulas

# Past this, a name is typed.
MOST_CHOICES = 300


def form_of(snapshot: Snapshot, campaign: Campaign) -> Json:
    """`campaign` is the snapshot's, in the page's language."""
    listed, words = changeable_rules(campaign), campaign.words
    constants = {name: {"label": item["label"], "parts": []} for name, item in listed["constants"].items()}
    for part in parts_of(campaign):
        constants[part.path[0]]["parts"].append(_part(campaign, part))
    return {
        "rulings": [
            _field("rulings", name, item)
            | {
                "label": words.of(in_force.label(campaign, "fields", name)),
                "choices": [{"id": choice, "name": words.ruling(name, choice)} for choice in item["choices"]],
            }
            for name, item in listed["rulings"].items()
        ],
        "constants": list(constants.values()),
        "formulas": [
            _formula(campaign, name, listed["formulas"][name]) | {"names": _names(campaign, formula.params)}
            for name, formula in offered_formulas(campaign.stock.base.game).items()
        ],
        "added": [_added(snapshot, campaign, key) for key in added_words.KEYS if key in listed],
        "tables": [table for key in TABLES if (table := _table(snapshot, campaign, key))["rows"]],
        "prose": campaign.house_rules,
    }


def _field(section: str, name: str, item: Mapping[str, Any]) -> Json:
    return {"key": f"{section}/{name}", "label": item["label"], "value": item["value"], "usual": item["default"]}


def _formula(campaign: Campaign, name: str, item: Mapping[str, Any]) -> Json:
    usual, own = usual_formula(campaign, name, campaign.language), campaign.game.changed_formulas.get(name)
    value = in_force.in_words(own.text, campaign.game, campaign.language) if own else usual
    return _field("formulas", name, item) | {"value": value, "usual": usual}


def _choices(campaign: Campaign, names: Mapping[str, Text]) -> list[Json]:
    return [{"id": id_, "name": campaign.words.of(name)} for id_, name in names.items()]


def _part(campaign: Campaign, part: Part) -> Json:
    ids = part.usual if isinstance(part.usual, tuple) else (part.usual,)
    names: Mapping[str, Text] = {}
    if isinstance(part.usual, bool):
        names = {"yes": message("yes"), "no": message("no")}
    elif ids and all(isinstance(id_, str) for id_ in ids):
        names = choices_of(campaign.stock, part.path[0], set(ids))
    return {
        "key": part.key,
        "label": " › ".join(_part_name(campaign, key) for key in part.path[1:]),
        "value": typed(part.value),
        "usual": typed(part.usual),
        "choices": _choices(campaign, names) if len(names) <= MOST_CHOICES else [],
    }


def _part_name(campaign: Campaign, key: str) -> str:
    """A game may word the parts of its constants. Otherwise a part is often an id that is worded elsewhere."""
    groups = campaign.stock.vocabulary.groups
    order = ["constant-parts", *(group for group in groups if group != "constant-parts")]
    terms = (campaign.words.of(groups.get(group, {}).get(key)) for group in order)
    return next((term for term in terms if term and "{" not in term and len(term) < 30), label_of(key).en)


def _names(campaign: Campaign, params: str) -> list[Json]:
    """What a formula may use: its own values, or else a character's scores. Its `id` is what to type."""
    choices = _names_by_id(campaign, params)
    return [one | {"id": in_force.in_words(one["id"], campaign.game, campaign.language)} for one in choices]


def _names_by_id(campaign: Campaign, params: str) -> list[Json]:
    groups = campaign.stock.vocabulary.groups
    if params:
        own = [name.strip() for name in params.strip("()").split(",")]
        return _choices(campaign, {name: groups.get("formula-values", {}).get(name) or Text.same(name) for name in own})
    scores = {id_.replace("-", "_"): term for key in campaign.game.score_groups for id_, term in groups[key].items()}
    return _choices(campaign, scores)


def _added(snapshot: Snapshot, campaign: Campaign, key: str) -> Json:
    usual, words = campaign.stock.base, campaign.words
    group = added_words.group_for(usual.game, key)
    return {
        "key": key,
        "label": words.term("fields", group or key),
        "value": [
            {"id": one.id, "name": snapshot.campaign.words.of(one.term), "like": one.like or ""}
            for one in words_added(snapshot, key)
        ],
        "choices": _choices(campaign, usual.vocabulary.groups.get(group or key, {})),
        "hasLikes": key != "groups",
    }


def _table(snapshot: Snapshot, campaign: Campaign, key: str) -> Json:
    words, rows = campaign.words, dict[str, Json]()
    # The figures are typed in the campaign's language, as its file has them.
    for figure in figures_of(snapshot.campaign, key):
        row = rows.setdefault(figure.entry.id, {"name": words.of(figure.entry.name), "figures": []})
        usual = figure.value if figure.usual is None else figure.usual
        label = words.of(in_force.column_title(campaign, key, figure.field))
        row["figures"].append(
            {"key": figure.key, "label": label, "value": figure.value, "usual": usual, "isFlag": figure.kind == "flag"}
        )
    return {"key": key, "label": words.term("fields", key), "rows": list(rows.values())}
