"""Portraits and the pictures of entries. Anyone can fetch a module's files, so their names name nothing."""

import hashlib
from collections.abc import Iterable

from vttbridge.model.document_ids import document_id
from vttbridge.model.look import Look, Picture
from vttbridge.model.own_tables import Handout
from vttbridge.targets.foundry.fields import ACTOR_TYPE

_EXTENSIONS = {"image/jpeg": "jpg", "image/png": "png", "image/svg+xml": "svg"}


def portrait_path(character_id: str, picture: Picture) -> str:
    return f"portraits/{document_id(ACTOR_TYPE, character_id)}.{_EXTENSIONS[picture.media_type]}"


def picture_path(picture: Picture) -> str:
    """Named by its content, which a player cannot guess from a secret entry's name."""
    return f"pictures/{hashlib.sha256(picture.data).hexdigest()[:16]}.{_EXTENSIONS[picture.media_type]}"


def picture_files(look: Look) -> dict[str, bytes]:
    portraits = {portrait_path(id_, picture): picture.data for id_, picture in look.portraits.items()}
    return portraits | {picture_path(picture): picture.data for picture in look.pictures.values()}


def handout_files(handouts: Iterable[Handout]) -> dict[str, bytes]:
    return {picture_path(picture): picture.data for one in handouts for picture in one.pictures.values()}
