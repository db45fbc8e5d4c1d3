"""The drafts that change, add and delete a character."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from vttbridge.editing import stories
from vttbridge.editing.records.changes import REVERT, Add, Change, Delete, Records, records_of
from vttbridge.editing.records.character_mentions import encounters_kept
from vttbridge.editing.records.character_values import Value, Values, fields_of, for_form, tried
from vttbridge.editing.records.values import Record
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import slug
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import STATED, Character
from vttbridge.problems import InputError, Where
from vttbridge.reading.campaign.look import path_in
from vttbridge.reading.records.assumptions import defaults_taken
from vttbridge.reading.records.given import Given
from vttbridge.reading.records.spelling import Field


def _changed(campaign: Campaign, character: Character, changes: Values) -> Character:
    found = tried(campaign, character, changes)
    if not found.character:
        raise InputError(replace(problem, where=Where()) for problem in found.problems)
    return found.character


def beginner(campaign: Campaign, role: str) -> Character:
    """The rules' ordinary fighter, with every score that the game needs."""
    game = campaign.game
    average, least = game.ordinary(campaign.tables, None, None), campaign.nobody()
    needed = [group for group in game.score_groups if not game.definition.character[group].free]
    scores = {group: getattr(average, group) or getattr(least, group) for group in needed}
    # A beginner has yet to learn the scores of a free group.
    untrained: dict[str, dict[str, int]] = {group: {} for group in game.score_groups if group not in needed}
    return average.model_copy(update={**scores, **(untrained if role == "pc" else {}), "role": role})


def with_encounters_kept(snapshot: Snapshot, character: Character, draft: Draft) -> Draft:
    """For a draft that adds this character, or may rename them."""
    cast = {one.id: one for one in snapshot.campaign.characters}
    if character.id in cast and cast[character.id].name == character.name:
        return draft
    return {**draft, **encounters_kept(snapshot, list((cast | {character.id: character}).values()))}


def ways_back(record: Record, character: Character) -> dict[Field, Value]:
    """What the spreadsheet or the sheet says, where an edit stands over it."""
    under = {field: one.under.value for field, one in record.values.items() if one.source == "edit" and one.under}
    if under.get(("role",)) == "":
        # The file's name, or its Player column, may say which. So the edit stays, whatever it is changed to.
        del under["role",]
    return {field: for_form(character, field, value) for field, value in under.items()}


def change(snapshot: Snapshot, before: Character, changes: Values) -> tuple[Character, Draft]:
    """What is written is what was understood: `3 (fencing)` is a score and a specialty. Raises `InputError`."""
    after, edit = edit_of(snapshot, before, changes)
    return after, records_of(snapshot).draft([edit]) if edit.fields else {}


def edit_of(snapshot: Snapshot, before: Character, changes: Values) -> tuple[Character, Change]:
    campaign, records = snapshot.campaign, records_of(snapshot)
    after = _changed(campaign, before, changes)
    old, new = fields_of(campaign, before), fields_of(campaign, after)
    fields = {field: new.get(field) for field in old | new if old.get(field) != new.get(field)}
    record = records.get("characters", before.id)
    assert record
    fields |= {field: REVERT for field, was in ways_back(record, before).items() if changes.get("/".join(field)) == was}
    fields |= dict.fromkeys(_outgrown(records, before, after))
    return after, Change("characters", before.id, fields)


def _outgrown(records: Records, before: Character, after: Character) -> Iterator[Field]:
    """The stated scores that only repeated their formula, and would now stand in its way."""
    campaign, live = records.campaign, {*getattr(before, STATED, ()), *getattr(after, STATED, ())}
    for written in records.written("characters", before.id)[:1]:
        for name, value in written.given.values.get(STATED, {}).items():
            if name not in live and set(campaign.game.worked_out(campaign.tables, after, name)) != {value}:
                yield STATED, name


def addition(snapshot: Snapshot, like: Character, changes: Values) -> tuple[Character, Draft]:
    """With an id of their own. Raises `InputError`."""
    campaign, records = snapshot.campaign, records_of(snapshot)
    character = _changed(campaign, like, {"portrait": portrait_from_campaign(snapshot, like), **changes})
    stem, taken = slug(character.name), {*records.instances("characters"), *records.removed("characters")}
    id_ = next(id_ for number in count(1) if (id_ := f"{stem}-{number}" if number > 1 else stem) not in taken)
    blank = fields_of(campaign, campaign.game.character(id="blank", name="-"))
    # Left out, these would be taken for unknown.
    said = {"role", *(key for key, _ in defaults_taken(type(character), Given(Where()), campaign.game.wound_fields))}
    fields = {
        field: one
        for field, one in fields_of(campaign, character).items()
        if one != blank.get(field) or field[0] in said
    }
    own_id = {("id",): id_} if id_ != stem else {}
    return character.model_copy(update={"id": id_}), records.draft([Add("characters", own_id | fields)])


def portrait_from_campaign(snapshot: Snapshot, character: Character) -> str:
    """Its path may start at their own file, which a copy's is not beside."""
    if not (character.portrait and character.id in snapshot.campaign.look.portraits):
        return ""
    where = records_of(snapshot).written("characters", character.id)[0].record.where
    with snapshot.drafted({}):
        path = path_in(snapshot.folder, [Path(where.file).parent, snapshot.folder], character.portrait, where)
    return snapshot.name(path)


def deletion(snapshot: Snapshot, character: Character) -> Draft:
    draft = records_of(snapshot).draft([Delete("characters", character.id)])
    return {**draft, **stories.forgotten(snapshot, character)}
