"""An encounter's page: its odds, the GM's notes, and the fighters' blocks with a track for each copy."""

from collections.abc import Iterator
from dataclasses import replace

from vttbridge.analysis.encounter_report import assumptions, sampled, summary
from vttbridge.language import LANGUAGES, Text, Words
from vttbridge.model.campaign import Campaign
from vttbridge.model.encounters import Arena, Encounter
from vttbridge.model.models import Character
from vttbridge.rules.encounter.results import EncounterOdds
from vttbridge.rules.errors import Refusal
from vttbridge.targets.print.printing import View
from vttbridge.targets.print.roster import Listed, listing, page_of_blocks


def encounter_page(campaign: Campaign, encounter: Encounter, odds: EncounterOdds) -> View:
    return _page(
        campaign,
        encounter,
        odds=odds,
        sampled=sampled,
        summary=summary(campaign, encounter, odds),
        assumptions=assumptions(campaign, encounter, odds),
        risks=list(zip(encounter.fighters, odds.fighters, strict=True)),
    )


def saved_encounter_page(campaign: Campaign, encounter: Encounter) -> View:
    """Where the odds cannot be had, the page says why, and the rest of the build goes on."""
    try:
        odds = Arena(campaign.game, campaign.tables).odds(encounter)
    except Refusal as refusal:
        wordings = (Words(campaign.stock.vocabulary, language) for language in LANGUAGES)
        why = Text(*(words(f"refusals.{refusal.id}", **refusal.values) for words in wordings))
        return replace(_page(campaign, encounter, odds=None, summary=[campaign.words.of(why)]), warnings=[why])
    return encounter_page(campaign, encounter, odds)


def _page(campaign: Campaign, encounter: Encounter, **figures: object) -> View:
    blocks = list(_blocks(campaign, encounter))
    return page_of_blocks(campaign, "encounter", blocks, encounter=encounter, is_blank=False, is_paged=True, **figures)


def _blocks(campaign: Campaign, encounter: Encounter) -> Iterator[Listed]:
    """The foes first. Players have their sheets, unless the encounter changes their weapon."""
    # Copies share a block if they are on one side and hold the same weapon.
    groups: dict[tuple[str, str], tuple[Character, list[int | None]]] = {}
    for character, side, number, name in sorted(encounter.fighters, key=lambda fighter: fighter.side == "party"):
        if side == "party" and character.role == "pc" and character in campaign.characters:
            continue
        _, copies = groups.setdefault((side, character.model_dump_json()), (character, []))
        copies.append(None if name == character.name else number)
    noted: set[tuple[str, str]] = set()
    for listed in listing(campaign, list(groups.values())):
        yield replace(listed, gm_notes=[note for note in listed.gm_notes if note not in noted])
        noted.update(listed.gm_notes)
