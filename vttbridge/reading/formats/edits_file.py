"""The one file that holds all edits to another, which is never rewritten: NAME.edits.yaml."""

import re
from pathlib import Path

from vttbridge.language import Text, slug
from vttbridge.problems import Problems, Where
from vttbridge.reading.formats import disk, files, yaml_file
from vttbridge.reading.nodes import Node, Scalar, Sequence, mapping_of

SUFFIX = ".edits.yaml"
# Format 1 kept the mended cells in a second file. It is read until the next edit, which moves them into the first.
FORMAT_1_MENDS = ".mends.yaml"
# The key above the mended cells. Its brackets tell it from a row's name.
CELLS = Text("(cells)", "(cellules)")


def edited_file(path: Path) -> Path | None:
    """None where this is no file of edits."""
    suffix = next((one for one in (SUFFIX, FORMAT_1_MENDS) if path.name.endswith(one)), "")
    name = path.name.removesuffix(suffix)
    return path.with_name(name) if suffix and name.strip(".") else None


def is_cells(key: str) -> bool:
    return key.lower() in (CELLS.en, CELLS.fr)


def node_in(path: Path, problems: Problems) -> Node:
    if not disk.is_file(path):
        return Sequence([], Where(str(path)))
    files.check_inside(path, path.parent, Where(str(path)))
    return yaml_file.parse(files.read_text(problems.reading(path)), str(path), problems)


def sections_in(path: Path, problems: Problems) -> list[tuple[Scalar, Node]]:
    node = node_in(path, problems)
    return [] if isinstance(node, Sequence) and not node.items else mapping_of(node).pairs


def dropped_words(was: str, now: str) -> set[str]:
    """The words that an edit took out of a text, perhaps so that players would not read them."""
    dropped = set(re.findall("[a-z][a-z0-9]{2,}", slug(was))) - set(slug(now).split("-"))
    return {word for word in dropped if len(word) > 3} or dropped


def still_has(text: str, dropped: set[str], is_same_row: bool) -> bool:
    """Another row must have half of them to be taken for the same one."""
    found = dropped.intersection(slug(text).split("-"))
    return bool(found) and (is_same_row or 2 * len(found) >= len(dropped))
