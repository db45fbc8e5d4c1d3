"""Changes to a campaign's title, language, paper, colours and pictures."""

from collections.abc import Mapping

from pydantic import BaseModel

from vttbridge.editing.house_rules import retold
from vttbridge.editing.pictures import picture_draft
from vttbridge.editing.settings import settings_draft
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import message, slug
from vttbridge.problems import Unreadable, Where

# By key, the name that the file gets.
PICTURES = {"logo": "logo", "screen_picture": "screen"}


class LookChanges(BaseModel):
    """Only the fields that were set count."""

    title: str = ""
    version: str = ""
    language: str = ""
    paper: str = ""
    # Empty for the game's.
    primary: str = ""
    accent: str = ""
    # Each is an upload's id. None removes the picture.
    logo: str | None = None
    screen_picture: str | None = None


def look_draft(snapshot: Snapshot, changes: LookChanges, uploads: Mapping[str, tuple[str, bytes]]) -> Draft:
    """`uploads` has the name and the bytes of each new picture, by its key. An old picture's file stays in the folder."""
    campaign, given = snapshot.campaign, changes.model_fields_set
    settings: dict[tuple[str, ...], object] = {
        **{(key,): getattr(changes, key).strip() or None for key in ("version", "language", "paper") if key in given},
        **{("colours", key): getattr(changes, key) or None for key in ("primary", "accent") if key in given},
    }
    if "title" in given:
        if not (title := changes.title.strip()):
            raise Unreadable(Where(), message("A campaign needs a title."))
        settings["title",] = retold(campaign.title, title, campaign.language)
        # By default the id comes from the title, and Foundry's links and saved fights rest on it.
        if slug(campaign.title.en) == campaign.id != slug(title):
            settings["id",] = campaign.id
    pictures: Draft = {}
    for key in (key for key in PICTURES if key in given):
        settings[key,], file = picture_draft(snapshot, *uploads[key], PICTURES[key]) if key in uploads else (None, {})
        pictures = {**pictures, **file}
    return {**pictures, **settings_draft(snapshot, settings)}
