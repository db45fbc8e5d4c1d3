"""What the GM does to a character's wounds and supplies between evenings. It is kept with the fights, in a file of its own."""

import json
import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from vttbridge.editing.fight_folder import BETWEEN_EVENINGS, fights_folder, filed
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import message
from vttbridge.model.changes import Change, State, Story, same
from vttbridge.model.models import Character
from vttbridge.model.supplies import path_in, subject_of
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.campaign.fight_files import FORMAT


def corrected(snapshot: Snapshot, states: Mapping[str, State], rewritten: Mapping[str, State], note: str = "") -> Draft:
    """By subject: `states` are the fields that change, and `rewritten` the supplies that the same save writes in a file."""
    campaign, changes = snapshot.campaign, list[Change]()
    for character in campaign.characters:
        for subject in (one for one in {**states, **rewritten} if one.partition("|")[0] == character.id):
            story = campaign.stories.get(subject) or campaign.stories_of(character).get(path_in(subject))
            if not story or (subject in rewritten and not story.recorded):
                continue
            if subject in rewritten:
                story = Story(story.fields, rewritten[subject], tuple(one for one in story.changes if one.file))
                story = story.started(subject, character.name)
            after = {**story.now, **states.get(subject, {}), **rewritten.get(subject, {})}
            changes += story.basis
            if subject in states or not same(after, story.now):
                changes.append(replace(_new(subject, character, story), before=story.now, after=after, note=note))
    return _draft(snapshot, changes) if changes else {}


def toggled(snapshot: Snapshot, character: Character, id_: str, is_back: bool) -> Draft:
    for path, story in snapshot.campaign.stories_of(character).items():
        if any(one.id == id_ and one.id not in story.overruled for one in story.changes):
            change = _new(subject_of(character.id, path), character, story)
            return _draft(snapshot, [*story.basis, replace(change, of=id_, is_back=is_back)])
    raise Unreadable(Where(), message("This change no longer counts."))


def forgotten(snapshot: Snapshot, character: Character) -> Draft:
    """So that nobody who is given their id later gets their wounds."""
    changes = [
        change
        for path, story in snapshot.campaign.stories_of(character).items()
        if story.recorded
        for change in (*story.basis, story.restart(subject_of(character.id, path), character.name))
    ]
    return _draft(snapshot, changes) if changes else {}


def _new(subject: str, character: Character, story: Story) -> Change:
    at = max(story.next_time, round(time.time() * 1000))
    return Change(secrets.token_hex(7), subject, character.name, "gm", at)


def _draft(snapshot: Snapshot, new: Sequence[Change]) -> Draft:
    campaign, there = snapshot.campaign, filed(snapshot.folder)
    path = there.latest().get(BETWEEN_EVENINGS)
    earlier: Sequence[dict[str, object]] = there.by_path[path].changes if path else ()
    changes = {one["id"]: one for one in (*earlier, *(one.to_json() for one in new))}
    head = {"vttbridge": "fight", "format": FORMAT, "game": campaign.game.id, "campaign": campaign.id}
    saved = there.by_path[path].saved if path else datetime.now(UTC)
    file = head | {"id": BETWEEN_EVENINGS, "saved": saved.isoformat(), "events": [], "changes": list(changes.values())}
    name = snapshot.name(path) if path else f"{fights_folder(snapshot.folder)}/{BETWEEN_EVENINGS}.json"
    return {name: _stored(file)}


def without_step(before: bytes | None, after: bytes, now: bytes) -> bytes | None:
    """The file, less what the GM did in one save. What that rested on stays, for the later ones. None where one is damaged."""
    with suppress(ValueError, LookupError, TypeError):
        old, new, file = (
            json.loads(before or b'{"changes": []}')["changes"],
            json.loads(after)["changes"],
            json.loads(now),
        )
        own = [one for one in new if one not in old and (one["source"] == "gm" or one is new[-1])]
        return _stored(file | {"changes": [one for one in file["changes"] if one not in own]})
    return None


def _stored(file: Mapping[str, object]) -> bytes:
    return json.dumps(file, ensure_ascii=False, indent=1).encode() + b"\n"
