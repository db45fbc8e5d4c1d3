"""One sampled fight, blow by blow."""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from vttbridge.analysis.situations import outcome_name
from vttbridge.model.campaign import Campaign
from vttbridge.model.encounters import Arena, Encounter
from vttbridge.rules.encounter.story import Event

_MOST_ROUNDS_TOLD = 30


class Told(NamedTuple):
    title: str
    outcome: str
    steps: list[str]


def told(campaign: Campaign, encounter: Encounter, seed: int) -> list[list[Told]]:
    """Round by round."""
    words, fighters = campaign.words, encounter.fighters
    named = [one.character.model_copy(update={"name": one.name}) for one in fighters]
    numbered = replace(encounter, party=tuple(named[: len(encounter.party)]), foes=tuple(named[len(encounter.party) :]))

    def one(event: Event) -> Told:
        actor, targets = fighters[event.actor].name, [fighters[at].name for at in event.targets if at != event.actor]
        item = event.item["entry"]["names"] if event.item else None
        if event.action == "attack":
            title = words("ui.versus", attacker=actor, defender=targets, weapon=item)
        else:
            title = words(
                "ui.acts-with" if item else "ui.acts",
                actor=actor,
                action=words.term("action-names", event.action),
                item=item,
            )
            title = words("ui.on-target", title=title, targets=targets) if targets else title
        outcome = (
            outcome_name(campaign, event.result.outcome) if len(targets) == 1 and event.result.outcome != "done" else ""
        )
        return Told(title, outcome, [words(f"steps.{step.id}", **step.values) for step in event.result.steps])

    events = Arena(campaign.game, campaign.tables).story(numbered, seed).events
    return [
        list(map(one, own)) for number, own in groupby(events, lambda event: event.round) if number <= _MOST_ROUNDS_TOLD
    ]
