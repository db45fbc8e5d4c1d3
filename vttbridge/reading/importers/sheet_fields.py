"""What a fillable sheet's fields stand for, and how their values change the character that it was printed with."""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from vttbridge.language import Text, Vocabulary, message, quoted, slug
from vttbridge.model.game import Game
from vttbridge.model.specs import Spec, specs_of
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.nodes import Mapping, Node, Scalar, is_blank, node_of

Kind = Literal[
    "text", "note", "number", "choice", "score", "free-name", "free-score", "pick", "carried", "tick",
    "item", "own", "specialty-name", "specialty",
]  # fmt: skip
# The first option of a list. Readers treat an empty one in different ways.
NO_PICK = " "


class _Stored(BaseModel):
    # Built on first use: printing a sheet should not pay for reading one.
    model_config = ConfigDict(defer_build=True)


class Input(_Stored):
    field: str
    label: str
    kind: Kind
    # The character's key, and below it a score's id, an item's key, a ticked entry's id or an own field's name.
    key: str
    part: str = ""
    # What was printed in it, on a blank sheet or as a specialty's score.
    shown: str = ""


class FormData(_Stored):
    """It travels in the PDF. A `free-score` follows its `free-name`, and likewise a `specialty` and a `carried`."""

    sheets: list[list[Input]]
    # Whole definitions, by table and by the name in the list.
    catalogue: dict[str, dict[str, dict[str, Any]]]


class InField(Where):
    """`sheet` is the field's label."""

    def text(self) -> Text:
        return message("{place}, field {field}", place=self.file, field=quoted(self.sheet or ""))


def listed_id(vocabulary: Vocabulary, spec: Spec, name: str) -> str:
    """What a score's spellings share, in either language if it is one of those that sheets list."""
    groups = (spec.source, *spec.scores.listed) if spec.scores else ()
    return next(filter(None, (vocabulary.names(group).find(name) for group in groups)), slug(name) or name)


def filled(record: Mapping, inputs: list[Input], form: FormData, value_of: Callable[[str], str], game: Game) -> Mapping:
    """Values stay as typed, for the binder to judge. It gives an empty one its field's default."""
    typed: dict[str, Any] = {}
    vocabulary, specialties = game.vocabulary, []
    before = Scalar("", record.where)
    for known in inputs:
        written = value_of(known.field)
        value = Scalar(written.strip(), InField(record.where.file, sheet=known.label))
        match known.kind:
            case "text" | "number" | "choice":
                typed[known.key] = value
            case "note":
                texts, name = (typed.setdefault(known.key, {}), known.part) if known.part else (typed, known.key)
                start = texts[name].text if name in texts else ""
                texts[name] = Scalar(start + "\n" * bool(start[-1:].strip()) + written, value.where)
            case "own":
                typed.setdefault(known.key, {})[known.part] = value
            case "item":
                typed.setdefault(known.key, []).extend([value] if value.text else [])
            case "specialty-name":
                before = Scalar(known.part, value.where) if value.text == known.shown else value
            case "specialty":
                typed.setdefault(known.key, {})
                specialties += [(before, value)] if value.text else []
            case "score":
                scores = _scores(typed, known, record)
                if value.text or known.part in vocabulary.groups.get(known.key, ()):
                    scores.append((Scalar(known.part, value.where), value))
            case "free-name":
                before = value
            case "free-score" if before.text or value.text:
                _check_line(before, value, vocabulary.names(known.key).find(before.text))
                _scores(typed, known, record).append((before, value))
            case "pick":
                before = value
                items = typed.setdefault(known.key, [])
                items += [_item(value, form.catalogue.get(known.key, {}))] if value.text else []
            case "carried" if value.text:
                if not before.text:
                    raise Unreadable(
                        value.where,
                        message("This line has no item. Pick one, or empty this field."),
                    )
                typed[known.key][-1].pairs.append((Scalar(known.part, value.where), value))
            case "tick":
                typed.setdefault(known.key, []).extend([known.part] if value.text not in ("", "Off") else [])
    if specialties:
        typed["specialties"] = _specialties(specialties, typed, game)
    if is_blank(named := typed.get("name", record)):
        raise Unreadable(named.where, message("The character needs a name."))
    kept = [(key, value) for key, value in record.pairs if key.text not in typed]
    changed = [(Scalar(key, record.where), node_of(value, record.where)) for key, value in typed.items()]
    return Mapping(kept + changed, record.where)


def _scores(typed: dict[str, Any], known: Input, record: Mapping) -> list[tuple[Scalar, Node]]:
    group: Mapping = typed.setdefault(known.key, Mapping([], record.where))
    return group.pairs


def _specialties(lines: Iterable[tuple[Scalar, Scalar]], typed: dict[str, Any], game: Game) -> dict[str, Scalar]:
    """Each under the name that its score has on the sheet."""
    groups = [spec for key, spec in specs_of(game.character).items() if spec.scores and key in typed]
    scores = [(spec, key.text) for spec in groups for key, _ in typed[spec.key].pairs]
    found: dict[str, Scalar] = {}
    for name, text in lines:
        if not name.text:
            raise Unreadable(name.where, message("This specialty needs the name of its score."))
        same = [
            key
            for spec, key in scores
            if listed_id(game.vocabulary, spec, key) == listed_id(game.vocabulary, spec, name.text)
        ]
        key = same[0] if same and name.text not in same else name.text
        found[key] = Scalar(f"{found[key].text}, {text.text}", text.where) if key in found else text
    return found


def _check_line(name: Scalar, score: Scalar, known_id: str | None) -> None:
    shown = quoted(name.text)
    if not name.text:
        raise Unreadable(name.where, message("This score needs a name."))
    if not score.text:
        raise Unreadable(score.where, message("{shown} needs a score.", shown=shown))
    # The sheet's script would not have counted it here.
    if known_id:
        raise Unreadable(
            name.where,
            message("{shown} has a line of its own. Type its score there.", shown=shown),
        )


def _item(pick: Scalar, catalogue: dict[str, dict[str, Any]]) -> Mapping:
    if pick.text not in catalogue:
        shown = quoted(pick.text)
        raise Unreadable(pick.where, message("{shown} is not in the list.", shown=shown))
    return Mapping([(Scalar("entry", pick.where), node_of(catalogue[pick.text], pick.where))], pick.where)
