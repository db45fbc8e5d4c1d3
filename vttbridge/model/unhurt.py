"""A character as they are when healed, which is how paper shows them."""

from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character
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
