"""What the sheet and the roster both need to know of a game's scores and track."""

import re
from collections.abc import Sequence

from vttbridge.language import Words
from vttbridge.model.campaign import Campaign
from vttbridge.model.cells import DICE
from vttbridge.model.lookup import Level
from vttbridge.model.models import Character
from vttbridge.model.specs import Spec
from vttbridge.model.things import thing_of


def unhurt(campaign: Campaign, character: Character) -> Character:
    """Without their wounds, so that what is printed stays true once they heal. sheet-form.js does the same."""
    game, engine = campaign.game, campaign.game.engine(campaign.tables)

    def health(one: Character) -> tuple[int, int]:
        thing = thing_of(one)
        return engine.value("character.health", thing), engine.value("character.full_health", thing)

    healed, (now, full) = character, health(character)
    for spec in game.wound_fields.values():
        if getattr(healed, spec.name) and not spec.field.default:
            cleared = healed.model_copy(update={spec.name: spec.field.default})
            then, then_full = health(cleared)
            if then >= now and then_full == full:
                healed, now = cleared, then
    # A game may count hit points down, and then it takes some to heal.
    for spec in game.wound_fields.values():
        if now < full and spec.kind == "integer":
            filled = healed.model_copy(update={spec.name: (getattr(healed, spec.name) or 0) + full - now})
            if health(filled) == (full, full):
                healed, now = filled, full
    return character if healed is character else game.with_own_results(campaign.tables, healed)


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


def is_dice(fact: str) -> bool:
    return re.fullmatch(DICE, fact) is not None


def is_detail(fact: str) -> bool:
    """A weapon's plain figures have columns of their own, but its dice have none."""
    return bool(fact) and (not fact[0].isdigit() or is_dice(fact))


def is_ladder(track: Sequence[Level]) -> bool:
    """A track with one box at each level."""
    return {level.boxes for level in track} == {1}
