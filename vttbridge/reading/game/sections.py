"""Reads the files of a game's folder. They may come from a stranger, so each is checked."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from vttbridge import assets
from vttbridge.language import Language, Text, message, quoted
from vttbridge.model.sections import Refused, Section
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.formats import disk, files, yaml_file
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence

SectionT = TypeVar("SectionT", bound=Section)
ModelT = TypeVar("ModelT", bound=BaseModel)


def inside(path: Path, folder: Path) -> Path:
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise Unreadable(Where(str(path)), message("This leads outside the game’s folder. Copy the file into it."))
    return path


def read_section(
    folder: Path, name: str, model: type[SectionT], context: object = None, language: Language = "en"
) -> SectionT:
    """A file that is absent or empty gives the model's defaults. Raises `InputError`."""
    problems = Problems(language)
    node = read_node(folder, name, problems)
    problems.raise_errors()
    return validated(node, model, problems, context)


def read_node(folder: Path, name: str, problems: Problems) -> Node:
    """Empty, where the file is absent, unreadable or holds nothing."""
    path = folder / name
    with problems:
        if disk.is_file(path) or os.path.lexists(path):
            node = yaml_file.parse(read_text(path, folder, problems), str(path), problems)
            if not isinstance(node, Sequence) or node.items:
                return node
    return Mapping([], Where(str(path)))


def read_text(path: Path, folder: Path, problems: Problems) -> str:
    if folder.parent in assets.roots("compendium"):
        return path.read_text(encoding="utf-8")
    return files.read_text(problems.reading(inside(path, folder)))


def validated(node: Node, model: type[ModelT], problems: Problems, context: object = None) -> ModelT:
    """Raises `InputError`."""
    try:
        return model.model_validate(_plain(node) or {}, context=context)
    except ValidationError as error:
        *others, last = (_located(node, details) for details in error.errors())
        for where, text in others:
            problems.error(where, text)
        raise problems.fatal(*last) from error


def _plain(node: Node) -> object:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return [_plain(item) for item in node.items]
    return {key.text: _plain(value) for key, value in node.pairs}


def _located(node: Node, details: ErrorDetails) -> tuple[Where, Text]:
    return located(node, details["loc"], _cause(details))


def located(node: Node, path: Iterable[str | int], cause: Text) -> tuple[Where, Text]:
    """As far along the path as the file goes: it may also hold names of pydantic's own."""
    where, key = node.where, ""
    for part in path:
        if isinstance(node, Sequence) and isinstance(part, int):
            node = node.items[part]
            where = node.where
        elif isinstance(node, Mapping) and (pairs := [pair for pair in node.pairs if pair[0].text == part]):
            name, node = pairs[0]
            where, key = name.where, name.text
    return where, message("{key}: {cause}", key=quoted(key), cause=cause) if key else cause


def _cause(details: ErrorDetails) -> Text:
    kind, facts = details["type"], details.get("ctx", {})
    if isinstance(refused := facts.get("error"), Refused):
        return refused.text
    if kind in ("missing", "union_tag_not_found"):
        key = facts["discriminator"].strip("'") if facts else str(details["loc"][-1])
        return message("The key {key} is missing.", key=quoted(key))
    if kind == "extra_forbidden":
        return message("This file has no such key here.")
    if kind in ("literal_error", "union_tag_invalid"):
        choices = re.findall("'([^']*)'", facts.get("expected") or facts["expected_tags"])
        return message("Choose among: {choices}.", choices=", ".join(choices))
    if kind in ("greater_than_equal", "too_short"):
        return message("The least is {limit}.", limit=facts.get("ge", facts.get("min_length")))
    if kind in ("less_than_equal", "too_long"):
        return message("The most is {limit}.", limit=facts.get("le", facts.get("max_length")))
    if kind.startswith("int_"):
        return message("Write a whole number.")
    if kind.startswith("bool_"):
        return message("Write true or false.")
    if kind in ("tuple_type", "list_type"):
        return message("Write a list, such as [one, two].")
    if kind == "string_pattern_mismatch":
        return message("Write it in lower case letters, digits and _, with no accent or space.")
    if kind == "string_type":
        return message("Write a single value.")
    return message("Write lines of the form “key: value”.")
