"""What all Foundry documents share, and how a pack stores them."""

from collections.abc import Iterable, Iterator

from pydantic_core import to_json

from vttbridge.model.compendium import Json
from vttbridge.model.document_ids import document_id

# The data schema of both v13 and v14. Documents must not claim a newer core than the manifest's minimum.
CORE_VERSION = "13.341"
# Foundry's own gap between neighbours, which leaves room to drag one in between.
SORT_STEP = 100_000

COLLECTIONS = {
    "Actor": "actors",
    "Adventure": "adventures",
    "Item": "items",
    "JournalEntry": "journal",
    "Macro": "macros",
    "RollTable": "tables",
    "Scene": "scenes",
}
# By collection, the fields that list child documents.
CHILDREN = {
    "actors": ("items", "effects"),
    "items": ("effects",),
    "journal": ("pages", "categories"),
    "scenes": ("drawings", "lights", "notes", "regions", "sounds", "templates", "tiles", "tokens", "walls"),
    "tables": ("results",),
}
# What an Adventure holds whole, in its own record. Each field is named after a collection.
ADVENTURE_CONTENTS = ("actors", "journal", "folders")


def document(id_: str, name: str, origin: str | None = None, **fields: object) -> Json:
    """`origin` is the address of the pack entry that this one is a copy of."""
    stats = {
        "coreVersion": CORE_VERSION,
        "systemId": None,
        "systemVersion": None,
        "createdTime": None,
        "modifiedTime": None,
        "lastModifiedBy": None,
        "compendiumSource": origin,
        "duplicateSource": None,
        "exportSource": None,
    }
    return {"_id": id_, "name": name, "flags": {}, **fields, "_stats": stats}


def placed(folder_id: str | None = None, position: int = 0) -> Json:
    """The fields of a document that sits directly in a pack."""
    return {"folder": folder_id, "sort": position * SORT_STEP, "ownership": {"default": 0}}


def folder(id_: str, name: str, document_type: str, colour: str) -> Json:
    return document(
        document_id("folder", id_), name, type=document_type, folder=None, sorting="a", sort=0, color=colour
    )


def walk(collection: str, documents: Iterable[Json], parents: str = "") -> Iterator[tuple[str, str, Json]]:
    """Each document and each descendant, after its LevelDB key and the name of its own collection."""
    own = collection.rpartition(".")[2]
    for each in documents:
        path = f"{parents}{each.get('_id')}"
        yield f"!{collection}!{path}", own, each
        for field in CHILDREN.get(own, ()):
            if (children := each.get(field)) and isinstance(children, list):
                yield from walk(f"{collection}.{field}", children, f"{path}.")


def stored(collection: str, whole: Json) -> bytes:
    """A child has a record of its own, so its parent keeps only its id."""
    lists = {key: [child.get("_id") for child in whole[key]] for key in CHILDREN.get(collection, ()) if whole.get(key)}
    return to_json(whole | lists if lists else whole)
