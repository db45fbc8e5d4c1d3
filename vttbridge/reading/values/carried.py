"""The ways in which a character's item is written."""

import re
from dataclasses import replace

from vttbridge.language import Names, Text, Vocabulary
from vttbridge.model.models import GMS_OWN, Entry, Gear, Model
from vttbridge.model.own_tables import counted
from vttbridge.model.privacy import shown_entry
from vttbridge.reading.nodes import Mapping, Node, Scalar, is_blank, pairs_of, scalar_of
from vttbridge.reading.values.notations import split_label

_PICK = re.compile(r"(.{1,400}?) ?\(([^()]*[0-9][^()]*)\)")


def split_item(
    node: Node, model: type[Model], entries: Names, vocabulary: Vocabulary
) -> tuple[Node | None, list[tuple[Scalar, Node]]]:
    """The entry that an item names, if any, and its other keys. `entries` are the names of its table."""
    main = Scalar(model.MAIN_FIELD or "", node.where)
    if isinstance(node, Mapping):
        naming = vocabulary.names("fields", ("id", "name"))
        names = [value for key, value in node.pairs if naming.find(key.text)]
        lone = node.pairs[0][0].text if not names and len(node.pairs) == 1 else ""
        if lone and (entries.matches(lone) or not vocabulary.names("fields").matches(lone)):
            name, choices = node.pairs[0]
            if isinstance(choices, Mapping):
                return name, choices.pairs
            return name, [(main, choices)] if main.text and not is_blank(choices) else []
        return (names[0] if names else None), [pair for pair in node.pairs if not naming.find(pair[0].text)]
    written = scalar_of(node).text
    # Brackets hold the main field, where there is one.
    several = (
        None
        if entries.matches(written) or (main.text and _PICK.fullmatch(written) and not written[0].isdigit())
        else counted(written)
    )
    if several:
        name, count = Scalar(several[0], node.where), (Scalar("count", node.where), Scalar(str(several[1]), node.where))
        for spelling in (name, replace(name, text=name.text.removesuffix("s"))):
            entry, others = split_item(spelling, model, entries, vocabulary)
            if isinstance(entry, Scalar) and entries.matches(entry.text):
                return entry, [count, *others]
    if not main.text or entries.matches(written) or not (pick := _PICK.fullmatch(written)):
        return node, []
    choices_given = pairs_of(Scalar(pick[2], node.where))
    return Scalar(pick[1], node.where), [
        (split_label(key) or (main, key)) if is_blank(value) else (key, value) for key, value in choices_given
    ]


def is_copy_of(known: Entry, entry: Entry) -> bool:
    """Also the copy that a player was given, which lacks the private fields."""
    return _is_same(known, entry) or (isinstance(known, Gear) and _is_same(shown_entry(known), entry))


def _is_same(known: Entry, entry: Entry) -> bool:
    """A copy that went through a tabletop has its notes in one language."""
    notes = (known.notes, Text.same(known.notes.en), Text.same(known.notes.fr)) if known.notes else (None,)
    unseen = {"source", "notes", *GMS_OWN}
    return entry.notes in notes and known.model_dump(exclude=unseen) == entry.model_dump(exclude=unseen)
