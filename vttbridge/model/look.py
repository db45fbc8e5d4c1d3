"""A campaign's own look, as read."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Picture:
    data: bytes
    media_type: str


@dataclass(frozen=True)
class Look:
    colours: dict[str, str] = field(default_factory=dict)
    logo: Picture | None = None
    stylesheet: str = ""
    ink_saver: bool = False
    # By the character's id.
    portraits: dict[str, Picture] = field(default_factory=dict)
    # By an entry's `picture`.
    pictures: dict[str, Picture] = field(default_factory=dict)
    # The file as it is, since it spans whole panels. The players' side cuts it and encodes it anew.
    screen_picture: Picture | None = None
