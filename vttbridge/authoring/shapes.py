"""A small, commented game, from a few answers about its dice, its damage and its health."""

import json
from typing import Literal, NamedTuple

import jinja2
from pydantic import BaseModel, Field

from vttbridge import assets
from vttbridge.authoring.game_copy import as_word, own_id
from vttbridge.language import Language


class Answers(BaseModel, frozen=True):
    dice: Literal["1d20", "1d100", "2d6", "3d6", "pool-d6", "pool-d10", "step", "fudge"] = "1d20"
    # Only a plain sum can be rolled under a score.
    direction: Literal["over", "under"] = "over"
    against: Literal["fixed", "defence", "opposed"] = "defence"
    damage: Literal["dice", "margin"] = "dice"
    armour: Literal["absorbs", "deflects"] = "absorbs"
    health: Literal["score", "fixed"] = "score"
    base_health: int = Field(10, ge=1, le=200)


class _Scale(NamedTuple):
    """Of the scores: an ordinary fighter hits about half the time."""

    least: int
    usual: int
    most: int
    target: int = 0
    dice: str = ""
    sides: int = 0
    success_from: int = 0


_OVER = {
    "1d20": _Scale(0, 3, 20, 13, "1d20"),
    "1d100": _Scale(0, 40, 100, 90, "1d100"),
    "2d6": _Scale(0, 2, 10, 9, "2d6"),
    "3d6": _Scale(0, 2, 10, 13, "3d6"),
    "pool-d6": _Scale(1, 4, 12, 2, sides=6, success_from=4),
    "pool-d10": _Scale(1, 4, 12, 2, sides=10, success_from=6),
    "step": _Scale(4, 6, 12, 4),
    "fudge": _Scale(0, 2, 8, 2, "4dF"),
}
_UNDER = {
    "1d20": _Scale(1, 13, 20, dice="1d20"),
    "1d100": _Scale(1, 60, 100, dice="1d100"),
    "2d6": _Scale(2, 8, 12, dice="2d6"),
    "3d6": _Scale(3, 12, 18, dice="3d6"),
}


def shaped(answers: Answers, title: str, language: Language) -> dict[str, str]:
    """Its files, with their comments in that language."""
    is_under = answers.direction == "under" and answers.dice in _UNDER
    values = answers.model_dump() | {
        "id": own_id(title),
        "title": json.dumps(as_word(title), ensure_ascii=False),
        "is_under": is_under,
        "family": answers.dice.partition("-")[0],
        "scale": (_UNDER if is_under else _OVER)[answers.dice],
        "_": lambda english, french: french if language == "fr" else english,
    }
    pages = jinja2.Environment(trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined)
    return {
        path.stem: pages.from_string(path.read_text(encoding="utf-8")).render(values)
        for path in sorted(assets.locate("templates", "games").glob("*.j2"))
    }
