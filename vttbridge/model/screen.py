"""A game's screen.yaml: the rules as prose, in the order of play."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Discriminator, Field, PlainValidator, Tag, ValidationInfo, field_validator

from vttbridge.language import Text, message, placeholders_of, term_of
from vttbridge.model.definition import Id
from vttbridge.model.sections import Refused, Section, one_of

# The passage that vttbridge writes itself.
RULINGS = "rulings"


def _worded(written: Any, info: ValidationInfo) -> Text:
    """`English | French`, or one text for both. Braces name figures."""
    if not isinstance(written, str):
        raise Refused(message("Write a single value."))
    text = term_of(written)
    for name in placeholders_of(text):
        one_of(name, _context(info)["figures"])
    return Text(text.en, text.fr)


def _context(info: ValidationInfo) -> Mapping[str, Any]:
    return info.context or {}


def _as_line(written: Any) -> Any:
    if not isinstance(written, dict):
        return {"text": written}
    if texts := [str(written[language]) for language in ("en", "fr") if language in written]:
        return {"text": "|".join(texts)} | {key: value for key, value in written.items() if key not in ("en", "fr")}
    return written


Worded = Annotated[Text, PlainValidator(_worded)]


class Line(Section):
    text: Worded
    # The rulings under which it holds.
    when: dict[str, str] = {}
    # The constants and formulas that it describes in words. A campaign's change to one is stated in its place.
    tells: tuple[str, ...] = ()

    @field_validator("when")
    @classmethod
    def _known(cls, when: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        switches = _context(info)["switches"]
        return {switch: one_of(value, switches[one_of(switch, switches)]) for switch, value in when.items()}


class Passage(Section):
    id: Id
    title: Worded
    step: bool = False
    formula: Worded | None = None
    # As a line's, of the formula. `keeps` is the part of it that still holds after the change.
    tells: tuple[str, ...] = ()
    keeps: Worded | None = None
    # A step in a few words, for the players' side, where it has no formula.
    short: Worded | None = None
    lines: tuple[Annotated[Line, BeforeValidator(_as_line)], ...] = ()

    @field_validator("id")
    @classmethod
    def _noted(cls, id_: str, info: ValidationInfo) -> str:
        """For a later chapter to name it."""
        if isinstance(info.context, dict):
            info.context.setdefault("passages", []).append(id_)
        return id_


class TableSlot(Section):
    table: str
    spare: bool = False

    @field_validator("table")
    @classmethod
    def _known(cls, table: str, info: ValidationInfo) -> str:
        return one_of(table, _context(info)["tables"])


class PassageSlot(Section):
    """A passage that an earlier chapter holds, or the rulings in force."""

    passage: str

    @field_validator("passage")
    @classmethod
    def _known(cls, passage: str, info: ValidationInfo) -> str:
        return one_of(passage, [*_context(info).get("passages", ()), RULINGS])


def _kind(block: Any) -> str:
    keys = block if isinstance(block, dict) else getattr(type(block), "model_fields", ())
    return "slot" if "table" in keys else "again" if "passage" in keys else "written"


Block = Annotated[
    Annotated[Passage, Tag("written")] | Annotated[TableSlot, Tag("slot")] | Annotated[PassageSlot, Tag("again")],
    Discriminator(_kind),
]


class Chapter(Section):
    id: Id
    title: Worded
    # Paper has little room, so a game may choose what goes on it, and in which order.
    only: Literal["screen", "summary"] | None = None
    blocks: tuple[Block, ...]


class Screen(Section):
    chapters: Annotated[tuple[Chapter, ...], Field(max_length=12)] = ()

    @field_validator("chapters")
    @classmethod
    def _some_for_all(cls, chapters: tuple[Chapter, ...]) -> tuple[Chapter, ...]:
        if chapters and all(chapter.only for chapter in chapters):
            raise Refused(message("Leave “only” out of one chapter at least: the journals need one."))
        return chapters


class UsualChapter(Chapter):
    """The look-up tables of a game that has no screen.yaml."""


def chapter_of(tables: Sequence[str], title: Text) -> Chapter:
    slots = tuple(TableSlot.model_construct(table=table, spare=False) for table in tables)
    return UsualChapter.model_construct(id="tables", title=title, blocks=slots)
