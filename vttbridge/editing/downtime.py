"""What the GM does for the party between two evenings: a rest, loot, experience."""

import secrets
from collections.abc import Iterator, Sequence
from typing import Any

from vttbridge.analysis.situations import refusing
from vttbridge.analysis.throws import faces_for
from vttbridge.editing import stories
from vttbridge.editing.records.changes import records_of
from vttbridge.editing.records.character_edits import edit_of
from vttbridge.editing.records.character_values import Value, values_of
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import Text, message, quoted
from vttbridge.model.attack import Situation
from vttbridge.model.campaign import Campaign
from vttbridge.model.changes import State, same, state_of
from vttbridge.model.models import Character, Gear
from vttbridge.model.own_tables import count_and_name
from vttbridge.model.supplies import subject_of, supplies_of
from vttbridge.model.unhurt import unhurt
from vttbridge.problems import InputError, Problem, Problems, Unreadable, Where

# In place of an action's id: every wound goes, whatever the rules say.
RECOVERY = ""


def rests_of(campaign: Campaign) -> dict[str, Text]:
    game = campaign.game
    own = {
        id_: game.vocabulary.text("action-names", id_) for id_, action in game.definition.actions.items() if action.rest
    }
    return own | {RECOVERY: message("Heal every wound")}


def rested(snapshot: Snapshot, party: Sequence[Character], action: str) -> Draft:
    """One who cannot take the rest stops it for all. Its dice are rolled, and its choices are the usual ones."""
    campaign, states = snapshot.campaign, dict[str, State]()
    for character in party:
        before, after = (dict(_states(campaign, one)) for one in (character, _after_rest(campaign, character, action)))
        states |= {subject: state for subject, state in after.items() if not same(state, before[subject])}
    if not states:
        raise Unreadable(Where(), message("That would change nothing for them."))
    return stories.corrected(snapshot, states, {}, rests_of(campaign)[action][campaign.language])


def _states(campaign: Campaign, character: Character) -> Iterator[tuple[str, State]]:
    yield character.id, state_of(character, campaign.game.wound_fields)
    yield from (
        (subject_of(character.id, path), state) for path, state in supplies_of(campaign.game, character).items()
    )


def _after_rest(campaign: Campaign, character: Character, action: str) -> Character:
    game, tables, problems = campaign.game, campaign.tables, Problems(campaign.language)
    if action == RECOVERY:
        return unhurt(campaign, character)
    try:
        with refusing(campaign, problems), problems.blaming_rules():
            rest = game.attack(Situation(tables, character, character, None, game.request(), action=action))
            result = rest.resolve(faces_for(rest, (), (), secrets.randbelow(10**9), problems))
    except InputError as error:
        named = (message("{subject}: {text}", subject=character.name, text=one.text) for one in error.problems)
        raise InputError(Problem(Where(), text) for text in named) from error
    changed = game.changed(character, 0, result.changes)
    return game.harmed(tables, changed, result.harms[0]) if result.harms[0] else changed


def given(snapshot: Snapshot, party: Sequence[Character], entry: Gear, count: int) -> Draft:
    """To each of them. One who has it already has so many more."""
    campaign = snapshot.campaign
    return records_of(snapshot).draft(
        edit_of(snapshot, one, _with_more(campaign, one, entry, count))[1] for one in party
    )


def _with_more(campaign: Campaign, character: Character, entry: Gear, count: int) -> dict[str, Value]:
    if table := campaign.own_tables.get(entry.TABLE):
        lines, name = list(getattr(character, table.held_in)), entry.name[campaign.language]
        for at, line in enumerate(lines):
            if (item := table.named(line)) and item.entry.id == entry.id:
                return {
                    table.held_in: "\n".join([*lines[:at], count_and_name(item.count + count, name), *lines[at + 1 :]])
                }
        return {table.held_in: "\n".join([*lines, count_and_name(count, name)])}
    items: Any = values_of(campaign, character)[entry.TABLE]
    # A copy with figures of its own, such as a magic sword, is not one more of a kind.
    plain = next((item for item in items if item["id"] == entry.id and item.keys() <= {"id", "count"}), None)
    if plain:
        plain["count"] = str(int(plain.get("count", 1)) + count)
    return {entry.TABLE: items if plain else [*items, {"id": entry.id, "count": str(count)}]}


def rewarded(snapshot: Snapshot, party: Sequence[Character], amount: int) -> Draft:
    if not (key := snapshot.campaign.game.definition.roles.experience):
        raise Unreadable(
            Where(), message("Characters have no field {key}. Discard your changes.", key=quoted("experience"))
        )
    return records_of(snapshot).draft(
        edit_of(snapshot, one, {key: str((getattr(one, key) or 0) + amount)})[1] for one in party
    )
