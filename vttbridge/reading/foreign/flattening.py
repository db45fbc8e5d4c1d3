"""Nested JSON that no mapping fits, as columns named for their paths. The GM then says what each is, as for a spreadsheet's."""

from collections.abc import Iterator
from dataclasses import replace

from vttbridge.language import slug
from vttbridge.problems import Where
from vttbridge.reading.formats.readings import note_header, note_row
from vttbridge.reading.keys import Keys
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence

_MOST_VALUES = 150
_ITEMS_SEEN = 3


def flattened(records: list[Mapping], keys: Keys) -> list[Mapping]:
    """Of one file. The workbench shows them as a table."""
    flat = [_flattened(one, keys) for one in records]
    if shown := [one for one in flat if not one.returned]:
        titles = list(dict.fromkeys(key.text for one in shown for key, _ in one.pairs))

        def where(row: int | None = None, column: int | None = None) -> Where:
            return Where(shown[0].where.file, row=row)

        note_header(keys.within(where()), where, (0, titles))
        for number, one in enumerate(shown, 1):
            values = {key.text: node.text if isinstance(node, Scalar) else "…" for key, node in one.pairs}
            note_row((number, [values.get(title, "") for title in titles]))
    return flat


def _flattened(record: Mapping, keys: Keys) -> Mapping:
    """A key that is understood keeps its shape. So does all of a document of Foundry's, or of one that came back."""
    keys = keys.within(record.where)

    def leaves(path: str, node: Node) -> Iterator[tuple[Scalar, Node]]:
        key = keys.find(path)
        spec = keys.specs.get(key or "")
        is_number = bool(key and (not spec or (spec.kind == "integer" and not spec.scores and not spec.is_list)))
        is_nested = isinstance(node, Mapping) or (
            isinstance(node, Sequence) and any(isinstance(one, Mapping) for one in node.items)
        )
        if not is_nested or (key and not is_number) or keys.audiences.get(slug(path)):
            yield Scalar(path, node.where), node
        elif isinstance(node, Mapping):
            for name, part in node.pairs:
                yield from leaves(f"{path}.{name.text}", part)
        elif isinstance(node, Sequence):
            for number, part in enumerate(node.items[:_ITEMS_SEEN], 1):
                yield from leaves(f"{path}.{number}", part)
            if rest := node.items[_ITEMS_SEEN:]:
                yield Scalar(f"{path}.more", node.where), Sequence(rest, node.where)

    if record.returned:
        return record
    pairs = [pair for key, value in record.pairs for pair in leaves(key.text, value)]
    is_same = [key.text for key, _ in pairs] == [key.text for key, _ in record.pairs]
    return record if is_same or len(pairs) > _MOST_VALUES else replace(record, pairs=pairs, is_foreign=True)
