"""What the loader remembers of each record that it read, so that an editor can find it again."""

from dataclasses import dataclass

from vttbridge.reading.nodes import Mapping
from vttbridge.reading.records.given import Given


@dataclass(frozen=True, slots=True)
class Written:
    table: str
    # Empty for a record that an edit beside its file deletes.
    id: str
    record: Mapping
    # Among its file's records.
    index: int
    # Only what the record and the edits beside it give.
    given: Given
