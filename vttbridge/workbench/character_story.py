"""What has happened to a character, a line for each change."""

from vttbridge.editing.snapshot import Snapshot
from vttbridge.language import Language, Text, message
from vttbridge.model.changes import Source, State, Story
from vttbridge.model.compendium import Json
from vttbridge.model.models import Character
from vttbridge.model.supplies import supply_name
from vttbridge.reading.campaign.stories import shown

_SOURCES: dict[Source, Text] = {
    "fight": message("In a fight"),
    "released": message("In a fight"),
    "gm": message("By you"),
    "returned": message("By their player"),
    "file": message("Written in their file"),
}


def lines_of(snapshot: Snapshot, character: Character, language: Language) -> list[Json]:
    """The latest first."""
    stories = snapshot.campaign.stories_of(character).items() if character.keeps_wounds else ()
    lines = [line for path, story in stories for line in _lines(snapshot, character, path, story, language)]
    return [line for _, line in sorted(lines, key=lambda pair: -pair[0])]


def _lines(
    snapshot: Snapshot, character: Character, path: str, story: Story, language: Language
) -> list[tuple[int, Json]]:
    """Each after its time."""
    campaign = snapshot.campaign
    left = {change.id: state for change, state in zip(story.counting, story.trail[1:], strict=True)}
    label = f"{supply_name(campaign.game, character, path)[language]} " if path else ""

    def said(state: State) -> str:
        return shown(state, campaign.game, campaign.tables, path)[language]

    listed = [
        one
        for one in story.in_order
        if not one.of and (one.overrules if one.source == "file" else one.before != one.after)
    ]
    return [
        (
            one.at,
            {
                "id": one.id,
                # A file and a sheet have no time of their own.
                "at": None if one.source in ("file", "returned") else one.at,
                "what": one.note or _SOURCES[one.source][language],
                "file": snapshot.name(one.file) if one.file and one.source not in ("file", "gm") else "",
                "before": "" if one.source == "file" else label + said(one.before),
                "after": label * (one.source == "file") + said(one.after),
                "left": said(left[one.id]) if one.id in left else "",
                "state": "overruled"
                if one.id in story.overruled
                else "back"
                if one.id in story.taken_back
                else "counts",
            },
        )
        for one in reversed(listed)
    ]
