"""Checks a package for what has broken other people's. Foundry's own packing tool checks no content."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from vttbridge.model.compendium import Json
from vttbridge.targets.foundry import leveldb
from vttbridge.targets.foundry.documents import ADVENTURE_CONTENTS, CHILDREN, walk
from vttbridge.targets.foundry.fields import GM_NOTES
from vttbridge.targets.foundry.ids import address
from vttbridge.targets.foundry.package import Pack, Package

_PACKAGE_ID = re.compile(r"[A-Za-z0-9_-]+")
_DOCUMENT_ID = re.compile(r"[A-Za-z0-9]{16}")
_VERSION = re.compile(r"[^'\"<>&]+")
_LINK = re.compile(r"@UUID\[([^\]]*)\]")
_OUTDATED_RESULT_FIELDS = {"text", "documentCollection", "documentId"}
_MOST_SHOWN = 20


class InvalidPackage(Exception):
    """A fault of ours: no campaign that loads should cause it."""

    def __init__(self, package: str, faults: list[str]) -> None:
        super().__init__("\n  ".join([f"The Foundry package {package} is invalid:", *faults[:_MOST_SHOWN]]))
        self.faults = faults


def validate(package: Package, files: Mapping[str, bytes]) -> None:
    """`files` are the package's, as `laid_out` gives them."""
    faults = list(_manifest_faults(package, files))
    checker = _DocumentChecker(package, files)
    for pack in package.packs:
        faults += (f"{pack.name}: {fault}" for fault in (*checker.faults(pack), *_database_faults(pack, files)))
    if faults:
        raise InvalidPackage(package.id, faults)


def _manifest_faults(package: Package, files: Mapping[str, bytes]) -> Iterator[str]:
    manifest = package.manifest
    names = Counter(pack.name for pack in package.packs)
    yield from (f"{id_!r} is not a valid name" for id_ in (package.id, *names) if not _PACKAGE_ID.fullmatch(id_))
    yield from (f"two packs are named {name}" for name, count in names.items() if count > 1)
    yield from _scope_faults(manifest)
    if not manifest["title"].strip():
        yield "the title is blank"
    if not _VERSION.fullmatch(manifest["version"]):
        yield f"{manifest['version']!r} is not a valid version"
    for pack in package.packs:
        if pack.type in ("Actor", "Adventure", "Item") and not pack.system:
            yield f"the pack {pack.name} names no system"
    for folder in manifest.get("packFolders", ()):
        yield from (f"a folder lists the unknown pack {name}" for name in folder["packs"] if name not in names)
    needed = [
        *manifest.get("esmodules", ()),
        *(style["src"] for style in manifest.get("styles", ())),
        *(language["path"] for language in manifest.get("languages", ())),
    ]
    yield from (f"the file {path} is missing" for path in needed if path not in files)


def _database_faults(pack: Pack, files: Mapping[str, bytes]) -> Iterator[str]:
    own = {path.rpartition("/")[2]: data for path, data in files.items() if path.startswith(f"{pack.path}/")}
    try:
        if leveldb.read(own) != pack.records:
            yield "the database does not hold the documents"
    except leveldb.Damaged as error:
        yield f"the database does not open: {error}"


class _DocumentChecker:
    def __init__(self, package: Package, files: Mapping[str, bytes]) -> None:
        self._minimum = package.manifest["compatibility"]["minimum"]
        self._images = package.borrowed | {f"{package.folder}/{path}" for path in files}
        # Whether each address is in a secret pack.
        self._targets: dict[str, bool] = {}
        for pack in package.packs:
            for document in pack.documents:
                own = address(package.id, pack.name, pack.type, document.get("_id", ""))
                self._targets[own] = pack.is_secret
                for page in document.get("pages", ()):
                    self._targets[f"{own}.JournalEntryPage.{page.get('_id')}"] = pack.is_secret
                # An Adventure's Actors keep their ids in the world.
                for actor in document.get("actors", ()):
                    self._targets[f"Actor.{actor.get('_id')}"] = pack.is_secret

    def faults(self, pack: Pack) -> Iterator[str]:
        yield from self._faults_among(pack, pack.walk(), pack.folders)
        for adventure in pack.documents if pack.type == "Adventure" else ():
            contents = (each for field in ADVENTURE_CONTENTS for each in walk(field, adventure[field]))
            yield from self._faults_among(pack, contents, adventure["folders"])

    def _faults_among(
        self, pack: Pack, documents: Iterable[tuple[str, str, Json]], their_folders: Iterable[Json]
    ) -> Iterator[str]:
        folders = {None, *(folder.get("_id") for folder in their_folders)}
        seen = set()
        for key, collection, document in documents:
            faults = [*self._own_faults(collection, document), *self._reference_faults(pack, document)]
            if key in seen:
                faults.append("two documents have this id")
            seen.add(key)
            if document.get("folder") not in folders:
                faults.append("its folder is not in the pack")
            if collection == "results":
                faults += _result_faults(document)
            if collection == "actors" and not pack.is_secret and _is_secret(document):
                faults.append("players could read the GM's secrets")
            for fault in faults:
                yield f"{key}: {fault}"

    def _own_faults(self, collection: str, document: Json) -> Iterator[str]:
        if not _DOCUMENT_ID.fullmatch(document.get("_id", "")):
            yield "an id is 16 letters and digits"
        name = document.get("name", "")
        if not name.strip() and collection != "results":
            yield "the name is blank"
        if not unicodedata.is_normalized("NFC", f"{name} {_html(document)}"):
            yield "its text is not in NFC"
        core = document.get("_stats", {}).get("coreVersion")
        if not core:
            yield "it names no core version"
        elif core != self._minimum and _numbers(core) > _numbers(self._minimum):
            yield f"core {core} is newer than the manifest's minimum, {self._minimum}"
        for field in CHILDREN.get(collection, ()):
            if not isinstance(document.get(field), list):
                yield f"{field} is not an array"
        yield from _scope_faults(document)

    def _reference_faults(self, pack: Pack, document: Json) -> Iterator[str]:
        for image in (document.get("img"), document.get("prototypeToken", {}).get("texture", {}).get("src")):
            if image and image not in self._images:
                yield f"the image {image} is missing"
        origin = document.get("_stats", {}).get("compendiumSource")
        for target in filter(None, [origin, document.get("documentUuid"), *_LINK.findall(_html(document))]):
            if target not in self._targets:
                yield f"the link to {target} is broken"
            elif self._targets[target] and not pack.is_secret:
                yield f"the link to {target} shows players a secret"


def _result_faults(result: Json) -> Iterator[str]:
    if result.keys() & _OUTDATED_RESULT_FIELDS or result.get("type") not in ("text", "document"):
        yield "the result has outdated fields"
    span = result.get("range", ())
    if len(span) != 2 or span[0] > span[1] or result.get("weight", 0) < 1:
        yield "the result cannot be drawn"


def _scope_faults(holder: Json) -> list[str]:
    scopes = holder.get("flags", ())
    return [f"the flag scope {scope!r} is not a package id" for scope in scopes if not _PACKAGE_ID.fullmatch(scope)]


def _is_secret(actor: Json) -> bool:
    return bool(actor["system"].get(GM_NOTES)) or actor["system"].get("role") == "npc"


def _html(document: Json) -> str:
    text = document.get("text")
    return str(text["content"] if isinstance(text, dict) else document.get("description", ""))


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]
