"""A character's derived scores in words, for the terminal and the workbench."""

from dataclasses import dataclass
from typing import NamedTuple

from vttbridge.language import Words
from vttbridge.model.campaign import Campaign
from vttbridge.model.lookup import figure_names
from vttbridge.model.models import Character, Gear


class Score(NamedTuple):
    key: str
    label: str
    text: str


@dataclass(frozen=True)
class Derived:
    # Empty for someone who can fight.
    condition: str
    # In the rules' order. A score that stands alone is a group with no title.
    groups: list[tuple[str, list[Score]]]
    # Of the weapons' table, from the column of names.
    heads: list[str]
    weapons: list[tuple[Gear, list[str]]]


def derived_of(campaign: Campaign, character: Character, words: Words) -> Derived:
    derived = campaign.game.scores(campaign.tables, character)
    condition = campaign.game.condition(campaign.tables, character)
    weapons, groups = derived.pop("weapons"), []
    for key, value in derived.items():
        if isinstance(value, dict):
            parts = [Score(f"{key}.{id_}", words(f"{key}.{id_}"), words.show(part)) for id_, part in value.items()]
            groups.append((words(f"scores.{key}"), parts))
        else:
            groups.append(("", [Score(key, words(f"scores.{key}"), words.show(value))]))
    keys = figure_names(weapons)
    return Derived(
        "" if condition == "able" else words(f"conditions.{condition}"),
        groups,
        [words("ui.weapon"), *(words(f"scores.{key}") for key in keys)],
        [
            (item.entry, [words.show(figures.get(key, "–")) for key in keys])
            for item, figures in zip(character.weapons, weapons, strict=True)
        ],
    )
