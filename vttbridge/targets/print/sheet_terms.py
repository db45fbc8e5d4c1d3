"""What the sheet and the roster both need to know of a game's scores and track."""

import re
from collections.abc import Sequence

from vttbridge.language import Words
from vttbridge.model.campaign import Campaign
from vttbridge.model.cells import DICE, die
from vttbridge.model.lookup import Level
from vttbridge.model.specs import Spec, specs_of

_MOST_BOXES = 6


def result_label(words: Words, path: str) -> str:
    """Of a derived score, such as `initiative` or `defence.dodge`."""
    group, _, id_ = path.rpartition(".")
    group = group or "scores"
    if id_ in words.vocabulary.groups.get(f"printed-{group}", {}):
        group = f"printed-{group}"
    return words.term(group, id_) if group in words.vocabulary.groups else id_


def own_text(words: Words, spec: Spec, value: object) -> str:
    """Of a character's flag or choice."""
    if spec.kind == "flag":
        return words("ui.yes" if value else "ui.no")
    return words.term(spec.source, str(value)) if value else ""


def is_die(spec: Spec) -> bool:
    """Of a character's number, or of a group: whether it holds a die's sides."""
    return spec.parser is die or bool(spec.scores and spec.scores.are_dice)


def score_text(spec: Spec, score: int) -> int | str:
    return f"d{score}" if score and is_die(spec) else score


def boxes_for(campaign: Campaign, key: str) -> int:
    """How many a character's number gets: none, unless play changes it and it stays small."""
    game = campaign.game
    spec, is_played = specs_of(game.character)[key], key in game.wound_fields or key in game.supplies.get("", ())
    return spec.high if is_played and spec.low == 0 and spec.high and spec.high <= _MOST_BOXES else 0


def is_dice(fact: str) -> bool:
    return re.fullmatch(DICE, fact) is not None


def is_detail(fact: str) -> bool:
    """A weapon's plain figures have columns of their own, but its dice have none."""
    return bool(fact) and (not fact[0].isdigit() or is_dice(fact))


def is_ladder(track: Sequence[Level]) -> bool:
    """A track with one box at each level."""
    return {level.boxes for level in track} == {1}
