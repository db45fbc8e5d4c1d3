"""One attack between two ordinary fighters, as the engine explains it."""

from collections.abc import Iterator

from vttbridge.analysis.throws import faces_for
from vttbridge.model.attack import Situation
from vttbridge.model.campaign import Campaign
from vttbridge.model.lookup import traits_of
from vttbridge.problems import Problems
from vttbridge.rules.attack import Resolution
from vttbridge.rules.errors import Refusal

_WEAPONS_TRIED, _THROWS_TRIED = 3, 40
_FALLS = ("out", "dead")


def worked_example(campaign: Campaign) -> list[str]:
    """Of a blow that wounds, which goes through every step. Empty where none is found."""
    words = campaign.words
    for situation in _situations(campaign):
        if situation.weapon and (wounding := _wounding(campaign, situation)):
            attacker, defender = situation.attacker.name, situation.defender.name
            versus = words("ui.versus", attacker=attacker, defender=defender, weapon=situation.weapon.entry.name)
            worn = [
                words("ui.example-armour", name=defender, armour=one.entry.name) for one in situation.defender.armour
            ]
            steps = [words(f"steps.{step.id}", **step.values) for step in wounding.steps]
            return [" ".join([f"**{versus}.**", *worn]), *steps]
    return []


def _situations(campaign: Campaign) -> Iterator[Situation]:
    """With the plainest gear: an exception makes a poor example."""
    game, tables, words = campaign.game, campaign.tables, campaign.words
    hands = game.bare_hands(tables).entry
    weapons = sorted(tables.weapons, key=lambda weapon: (weapon.id == hands.id, bool(traits_of(weapon))))
    for armour in (*tables.armour[:1], None):
        for weapon in weapons[:_WEAPONS_TRIED]:
            attacker, defender = (
                game.ordinary(tables, weapon, worn).model_copy(update={"id": side, "name": words(f"ui.example-{side}")})
                for side, worn in (("attacker", None), ("defender", armour))
            )
            yield Situation(tables, attacker, defender, attacker.weapons[0], game.request())


def _wounding(campaign: Campaign, situation: Situation) -> Resolution | None:
    """The same in every build. One that leaves the target standing is preferred."""
    felling = None
    try:
        attack = campaign.game.attack(situation)
        for seed in range(_THROWS_TRIED):
            result = attack.resolve(faces_for(attack, (), (), seed, Problems(campaign.language)))
            if any(result.harms) and not any(step.id in _FALLS for step in result.steps):
                return result
            felling = felling or (result if any(result.harms) else None)
    except Refusal:
        return None
    return felling
