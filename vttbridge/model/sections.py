"""The parts of a game's files that are checked by their model alone."""

from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict

from vttbridge.language import Names, Text, message, quoted
from vttbridge.problems import suggestion


class Section(BaseModel):
    """Such a file, or a part of one."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Refused(ValueError):
    """Raised by a validator, to say in both languages what is wrong with its value."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.en)
        self.text = text


def one_of(written: str, known: Iterable[str]) -> str:
    names = list(known)
    if written in names:
        return written
    closest = Names((name, ()) for name in names).closest(written)
    raise Refused(message("{name} is not known here.", name=quoted(written)) + suggestion(closest))
