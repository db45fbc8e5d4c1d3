"""A system or a module, before it becomes files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from vttbridge.model.compendium import Compendium, Json, json_bytes
from vttbridge.targets.foundry import leveldb
from vttbridge.targets.foundry.documents import COLLECTIONS, CORE_VERSION, stored, walk
from vttbridge.targets.foundry.markup import text
from vttbridge.targets.shared.theme import theme_of


@dataclass(frozen=True)
class Pack:
    name: str
    label: str
    type: str
    documents: Sequence[Json]
    folders: Sequence[Json] = ()
    system: str | None = None
    is_secret: bool = False

    @property
    def path(self) -> str:
        return f"packs/{self.name}"

    def declared(self) -> Json:
        """Its line in the manifest."""
        players = "NONE" if self.is_secret else "OBSERVER"
        return {
            "name": self.name,
            "label": self.label,
            "path": self.path,
            "type": self.type,
            # Without ASSISTANT, a secret pack would be hidden from the GM too.
            "ownership": {"PLAYER": players, "TRUSTED": players, "ASSISTANT": "OWNER"},
        } | ({"system": self.system} if self.system else {})

    def walk(self) -> Iterator[tuple[str, str, Json]]:
        yield from walk("folders", self.folders)
        yield from walk(COLLECTIONS[self.type], self.documents)

    @cached_property
    def records(self) -> dict[bytes, bytes]:
        return {key.encode(): stored(collection, document) for key, collection, document in self.walk()}


@dataclass(frozen=True)
class Package:
    kind: Literal["system", "module"]
    # All of it but the packs.
    manifest: Json
    files: dict[str, bytes]
    packs: Sequence[Pack] = ()
    # Files of the packages that this one requires, by their path below Data.
    borrowed: set[str] = field(default_factory=set)

    @property
    def id(self) -> str:
        return str(self.manifest["id"])

    @property
    def folder(self) -> str:
        return f"{self.kind}s/{self.id}"

    def laid_out(self) -> dict[str, bytes]:
        """Every file, by its path inside the package's folder."""
        manifest = self.manifest | {"packs": [pack.declared() for pack in self.packs]}
        files = {f"{self.kind}.json": json_bytes(manifest), **self.files}
        for pack in self.packs:
            files |= {f"{pack.path}/{name}": data for name, data in leveldb.write(pack.records).items()}
        return files


def manifest_of(id_: str, title: str, version: str, paragraphs: Sequence[str]) -> Json:
    return {
        "id": id_,
        "title": title,
        "description": "".join(f"<p>{text(paragraph)}</p>" for paragraph in paragraphs),
        "version": version,
        "authors": [{"name": "vttbridge"}],
        # No `verified`: that would say that the package was run in that version.
        "compatibility": {"minimum": CORE_VERSION},
    }


def module_manifest(compendium: Compendium, id_: str, about: str, packs: Sequence[Pack]) -> Json:
    """`about` is one of the `foundry` words."""
    title, words = compendium.title, compendium.words
    paragraphs = [words(f"foundry.{about}", title=title), words("game.credit")]
    colour = theme_of(compendium.campaign.stock).colours["primary"]
    folder = {"name": title, "sorting": "m", "color": colour, "packs": [pack.name for pack in packs]}
    return manifest_of(id_, title, compendium.campaign.version, paragraphs) | {"packFolders": [folder]}


def requiring(system: str, version: str) -> Json:
    return {"systems": [{"id": system, "type": "system", "compatibility": {"minimum": version}}]}
