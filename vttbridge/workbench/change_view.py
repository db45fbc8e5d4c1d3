"""What an import or a pack would change, as its review lists it."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from vttbridge.editing.importing.changes import Change

MOST_NAMED = 12
MOST_DIFFERENCES = 200


def changes_json(changes: Iterable[Change]) -> list[dict[str, Any]]:
    return [
        {
            "table": table,
            "how": how,
            "count": len(names),
            "names": names[:MOST_NAMED],
            "differences": list(islice(differences, MOST_DIFFERENCES)),
        }
        for table, how, names, differences in changes
    ]
