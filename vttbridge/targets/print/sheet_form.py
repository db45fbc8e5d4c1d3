"""The fields of one fillable sheet. Its template asks for each one where it places it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from printables.form import PADDING, POINTS_PER_MM, SMALLEST, TICKED, Field
from printables.form_font import form_font
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json, character_json
from vttbridge.model.lookup import Level
from vttbridge.model.models import MAX_NAME, MOST_HELD, Carried, Character
from vttbridge.model.own_fields import OwnField
from vttbridge.model.specs import Spec, specs_of, values_of
from vttbridge.reading.importers.sheet_fields import NO_PICK, Input, Kind
from vttbridge.targets.print.sheet_catalogue import Catalogue
from vttbridge.targets.print.sheet_lines import ScoreLine
from vttbridge.targets.print.sheet_terms import own_text
from vttbridge.targets.shared.colours import print_colours
from vttbridge.targets.shared.theme import theme_of

# A field cannot run over a page break, so long notes take several.
_NOTE_LINES = 40
_NOTE_SIZE = 10


class SheetForm:
    def __init__(
        self, campaign: Campaign, position: int, character: Character, is_blank: bool, lists: Mapping[str, Catalogue]
    ) -> None:
        self._campaign, self._words, self._position = campaign, campaign.words, position
        self._character, self._is_blank, self.lists = character, is_blank, lists
        self._specs, self._own = specs_of(type(character)), values_of(character)
        # The field that lists the wounds taken. Without one, the track follows the character's numbers.
        tallies = (key for key, spec in self._specs.items() if spec.kind == "reference" and spec.is_list)
        self.tally = next((key for key in tallies if self._specs[key].source == "wounds"), None)
        theme = theme_of(campaign.stock)
        self._colours = print_colours(theme.colours, campaign.look)
        self._fonts = {font.weight: form_font(font.path) for font in theme.fonts if font.family == "Body"}
        self._needed = list(_needed(campaign, character))
        self._prefix = f"c{position + 1}/"
        self.fields: list[Field] = []
        self.inputs: list[Input] = []
        self._results: list[str] = []

    def text(self, key: str, size: int) -> Field:
        value = "" if self._is_blank else getattr(self._character, key)
        look: dict[str, Any] = {"size": size, "bold": key == "name", "max_length": MAX_NAME}
        return self._input("text", [key], self._words(f"fields.{key}"), value, **look)

    def item(self, key: str, row: int, text: str) -> Field:
        return self._input("item", [key, row], self._row(key, row), text, max_length=MAX_NAME)

    def specialty(self, key: str, name: str) -> tuple[Field, Field]:
        row = 1 + sum(known.kind == "specialty" for known in self.inputs)
        label, text = self._row("specialties", row), self._character.specialties.get(key, "")
        return (
            self._input("specialty-name", ["specialties", row, "name"], label, name, key, max_length=MAX_NAME),
            self._input("specialty", ["specialties", row, "text"], label, text),
        )

    def own(self, field: OwnField) -> Field:
        path, text = ["extra", field.id], self._character.extra.get(field.name, "")
        if field.formula:
            result = self.result(f"extra/{field.id}", field.name, text)
            self.inputs.append(Input(field=result.name, label=field.name, kind="own", key="extra", part=field.name))
            return result
        return self._input(
            "own", path, field.name, text, field.name, bold=field.is_counted, is_centred=field.is_counted
        )

    def own_notes(self, field: OwnField, width_mm: float) -> list[Field]:
        text = self._character.extra.get(field.name, "")
        return self._passage(["extra", field.id], field.name, text, width_mm, field.name)

    def prose(self, key: str, width_mm: float) -> list[Field]:
        return self._passage([key], self._words.term("fields", key), self._own[key], width_mm)

    def _passage(self, path: list[str], label: str, text: str, width_mm: float, part: str = "") -> list[Field]:
        lines = self._fonts[400].wrapped(text, _NOTE_SIZE, width_mm * POINTS_PER_MM - 2 * PADDING)
        pieces, count = [""], 0
        for line in lines:
            # Only between words, so that the pieces join back as they were.
            if count >= _NOTE_LINES and (pieces[-1][-1].isspace() or count >= _NOTE_LINES + 10):
                pieces, count = [*pieces, ""], 0
            pieces[-1], count = pieces[-1] + line, count + 1
        # The notes end the sheet, and take what is left of its page.
        last = len(pieces) if path == ["notes"] else None
        return [
            self._input("note", [*path, row], label, piece, part, size=_NOTE_SIZE, shape="lines", fills=row == last)
            for row, piece in enumerate(pieces, 1)
        ]

    def number(self, key: str) -> Field:
        # An empty field reads back as the default, so only a default of 0 can be left out.
        is_empty = not self._own[key] and self._specs[key].field.default == 0
        label, usual = self._words.term("fields", key), self._specs[key].field.default
        if self._is_blank and usual:
            # The scores will count it, so it is in plain sight.
            return self._input("number", [key], label, str(usual), bold=True, is_centred=True, size=10)
        return self._figure("number", [key], label, None if is_empty else self._own[key])

    def choice(self, key: str) -> Field:
        spec, label = self._specs[key], self._words.term("fields", key)
        value = NO_PICK if self._is_blank else own_text(self._words, spec, self._own[key]) or NO_PICK
        return self._input("choice", [key], label, value, shape="choice", options=(NO_PICK, *self._choices(spec)))

    def score(self, group: str, line: ScoreLine) -> Field:
        return self._figure("score", [group, line.id], line.label, self._own[group].get(line.key), part=line.key)

    def free_line(self, group: str, name: str) -> tuple[Field, Field]:
        row = 1 + sum(known.kind == "free-name" and known.key == group for known in self.inputs)
        label = self._words("sheet.free-line", group=self._words.term("fields", group), row=row)
        return (
            self._input("free-name", [group, row, "name"], label, name, max_length=MAX_NAME),
            self._figure("free-score", [group, row, "score"], label, self._own[group].get(name)),
        )

    def rows(self, key: str, least: int) -> list[Carried | None]:
        """The items, and at least one spare row."""
        items = [] if self._is_blank else list(getattr(self._character, key))
        return [*items, *[None] * max(1, least - len(items))]

    def pick(self, key: str, row: int, item: Carried | None) -> Field:
        name, options = self.lists[key].name_of(item.entry) if item else NO_PICK, self.lists[key].options
        return self._input("pick", [key, row], self._row(key, row), name, bold=True, shape="choice", options=options)

    def carried(self, key: str, row: int, item: Carried | None, choice: str) -> Field:
        value = getattr(item, choice, None)
        value = None if value == self.lists[key].choices[choice].field.default else value
        value = int(value) if isinstance(value, bool) else value
        label = f"{self._row(key, row)}, {self._words(f'fields.{choice}')}"
        return self._figure("carried", [key, row, choice], label, value, part=choice, size=9)

    def details(self, key: str, row: int, item: Carried | None) -> Field:
        text = self.lists[key].details(item.entry) if item else ""
        look: dict[str, Any] = {"size": SMALLEST, "bold": False, "shape": "lines", "is_centred": False}
        return self.result(f"{key}/{row}/details", self._row(key, row), text, **look)

    def tick(self, level: Level, box: int) -> Field:
        value, colour = TICKED if level.marks[box] else "", self._colours["accent"]
        path, label = [self.tally, level.id, box + 1], f"{level.name} {box + 1}"
        return self._input("tick", path, label, value, level.id, shape="tick", colour=colour)

    def mark(self, row: int, box: int, level: Level, size: int = 10) -> Field:
        return self.result(f"track/{row}/marks/{box}", level.name, level.marks[box], size)

    def result(self, path: str, label: str, value: object, size: int = 10, bold: bool = True, **look: Any) -> Field:
        """`path` is one of those that sheet-form.js works out."""
        self._results.append(path)
        shown = "" if self._is_blank or value is None else str(value).replace("−", "-")
        look = {"is_centred": True, "colour": self._colours["primary"], "is_read_only": True, **look}
        return self._field(f"={path}", label, shown, size=size, bold=bold, **look)

    def status(self) -> Field:
        """Says why the scores are missing, or of no use. It also runs the whole sheet's calculation, once a change."""
        names = ", ".join(self._words.term(self._specs[group].source, id_) for group, id_ in self._needed)
        if self._is_blank:
            text = self._words("sheet.waiting", fields=names) if names else ""
        else:
            condition = self._campaign.game.condition(self._campaign.tables, self._character)
            text = "" if condition == "able" else self._words(f"sheet.{condition}")
        return self._field(
            "status",
            self._words("sheet.status"),
            text,
            size=SMALLEST,
            bold=True,
            colour=self._colours["accent"],
            is_read_only=True,
            calculation=f"event.value = VttSheet.update(this, {self._position});",
        )

    def for_script(self) -> Json:
        character = character_json(self._character, self._campaign.language)
        del character["gm_notes"], character["private_fields"], character["recurring"]
        inputs = [
            known.model_dump(exclude={"shown"})
            | self._bounds(known)
            | {"needed": (known.key, known.part) in self._needed}
            for known in self.inputs
        ]
        return {"prefix": self._prefix, "character": character, "inputs": inputs, "results": self._results}

    def _bounds(self, known: Input) -> Json:
        """What may be typed, and what an empty field stands for, as the loader has them."""
        spec = self._specs[known.key]
        if spec.scores:
            return {"limits": (spec.scores.low, spec.scores.high)}
        for own in self._campaign.game.own_fields:
            if own.is_counted and (known.kind, known.part) == ("own", own.name):
                return {"limits": (0, own.most) if own.most else (-MOST_HELD, MOST_HELD)}
        if known.kind == "choice":
            return {"choices": list(self._choices(spec).items()), "usual": spec.field.default}
        return {"limits": (spec.low, spec.high), "usual": spec.field.default} if known.kind == "number" else {}

    def _choices(self, spec: Spec) -> dict[str, object]:
        values = (True, False) if spec.kind == "flag" else spec.choices or ()
        return {own_text(self._words, spec, value): value for value in values}

    def _row(self, key: str, row: int) -> str:
        return f"{self._words(f'fields.{key}')} {row}"

    def _figure(
        self, kind: Kind, path: Sequence[object], label: str, value: int | None, part: str = "", size: int = 10
    ) -> Field:
        shown = "" if self._is_blank or value is None else str(value)
        return self._input(kind, path, label, shown, part, size=size, bold=True, is_centred=True)

    def _input(self, kind: Kind, path: Sequence[object], label: str, value: str, part: str = "", **look: Any) -> Field:
        # With several characters in a file, a message must say whose field it means.
        label = f"{label} ({self._character.name})" if self._position else label
        field = self._field("/".join(map(str, path)), label, value, **look)
        shown = value if self._is_blank or kind == "specialty-name" else ""
        self.inputs.append(Input(field=field.name, label=label, kind=kind, key=str(path[0]), part=part, shown=shown))
        return field

    def _field(
        self,
        name: str,
        label: str,
        value: str,
        bold: bool = False,
        shape: Any = "line",
        fills: bool = False,
        **look: Any,
    ) -> Field:
        font = self._fonts[700 if bold else 400]
        field = Field(
            self._prefix + name, label, value, font, colour=self._colours["ink"], kind=shape, fills_page=fills
        )
        self.fields.append(replace(field, **look))
        return self.fields[-1]


def _needed(campaign: Campaign, character: Character) -> Iterator[tuple[str, str]]:
    """The scores that the loader would miss."""
    vocabulary = campaign.stock.vocabulary
    for key, spec in specs_of(type(character)).items():
        held = getattr(character, spec.name)
        for id_ in vocabulary.groups[spec.source] if spec.scores else ():
            without = character.model_copy(update={spec.name: {name: held[name] for name in held if name != id_}})
            if not all(flaw.is_warning for flaw in campaign.game.character_flaws(campaign.tables, without, vocabulary)):
                yield key, id_
