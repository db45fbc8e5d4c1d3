"""A model's fields in plain terms, for the loader, the schemas, the flags and the tabletops' forms."""

import types
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from vttbridge.language import Text
from vttbridge.model.fields import (
    ByName,
    Carries,
    CellParser,
    Computed,
    Long,
    OneOf,
    Only,
    Parsed,
    Reach,
    Refers,
    Scores,
    Trait,
)
from vttbridge.model.models import Model
from vttbridge.rules.dice import Dice

Kind = Literal[
    "text", "bilingual", "integer", "number", "flag", "choice", "scores", "reference", "items", "model", "raw", "texts"
]
_KINDS: dict[object, Kind] = {
    str: "text",
    Text: "bilingual",
    int: "integer",
    float: "number",
    bool: "flag",
    object: "raw",
}


@dataclass(frozen=True)
class Spec:
    name: str
    # As files and JSON spell it.
    key: str
    kind: Kind
    field: FieldInfo
    is_list: bool
    is_nullable: bool
    is_trait: bool
    is_computed: bool
    is_dice: bool
    is_long: bool
    low: int | None
    high: int | None
    parser: CellParser | None
    reach: Reach
    # The vocabulary group of a choice or of scores, or the table of a reference or of items.
    source: str
    choices: tuple[str, ...] | None
    scores: Scores | None
    model: type[Model] | None

    @property
    def is_stated(self) -> bool:
        return bool(self.scores and self.scores.is_stated)


def specs_of(model: type[Model]) -> dict[str, Spec]:
    # Kept on the model: specs lead back to their game, which any cache outside it would never let go.
    if "SPECS" not in vars(model):
        specs = (_spec(name, field) for name, field in model.model_fields.items())
        model.SPECS = {spec.key: spec for spec in specs}
    return model.SPECS


def values_of(instance: Model) -> dict[str, Any]:
    return {key: getattr(instance, spec.name) for key, spec in specs_of(type(instance)).items()}


def _spec(name: str, field: FieldInfo) -> Spec:
    annotation: Any = field.annotation
    marks = list(field.metadata)
    is_list = is_nullable = False
    while (origin := get_origin(annotation)) in (Annotated, Union, types.UnionType, tuple):
        is_list |= origin is tuple
        is_nullable |= type(None) in get_args(annotation)
        annotation, *rest = get_args(annotation)
        for extra in rest if origin is Annotated else ():
            marks += extra.metadata if isinstance(extra, FieldInfo) else [extra]
    marked: dict[type, Any] = {type(mark): mark for mark in marks}
    is_model = isinstance(annotation, type) and issubclass(annotation, Model)
    kind: Kind = "model" if is_model else _KINDS.get(annotation, "text")
    kind, source = "texts" if ByName in marked else kind, ""
    kinds: dict[type, Kind] = {OneOf: "choice", Scores: "scores", Refers: "reference", Carries: "items"}
    for mark_type, mark_kind in kinds.items():
        if mark := marked.get(mark_type):
            kind, source = mark_kind, getattr(mark, "group", None) or mark.table
    return Spec(
        name=name,
        key=field.alias or name,
        kind=kind,
        field=field,
        is_list=is_list,
        is_nullable=is_nullable,
        is_trait=Trait in marked,
        is_computed=Computed in marked,
        is_long=Long in marked,
        is_dice=annotation is Dice,
        low=next((mark.ge for mark in marks if hasattr(mark, "ge")), None),
        high=next((mark.le for mark in marks if hasattr(mark, "le")), None),
        parser=marked[Parsed].parse if Parsed in marked else None,
        reach=marked[Only].reach if Only in marked else "any",
        source=source,
        choices=get_args(annotation) if get_origin(annotation) is Literal else None,
        scores=marked.get(Scores),
        model=annotation if is_model else None,
    )
