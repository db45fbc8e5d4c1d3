"""The saved encounters that name a character."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.editing.yaml.document import Steps, YamlDocument
from vttbridge.language import slug
from vttbridge.model.models import Character
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading import nodes
from vttbridge.reading.campaign.folder import encounter_files
from vttbridge.reading.campaign.loader import binder_of
from vttbridge.reading.campaign.naming import Reading
from vttbridge.reading.campaign.sides import Sides


class _Mention(NamedTuple):
    path: Steps
    # As in `Garde: 3`.
    is_key: bool
    # One fighter's part of the text that is there.
    text: str
    id: str
    reading: Reading


def encounters_naming(snapshot: Snapshot, id_: str) -> list[str]:
    """Their names. A party that is left to default names nobody."""
    campaign = snapshot.campaign
    names = {one.id: one.name for one in campaign.encounters if any(it.id == id_ for it in (*one.party, *one.foes))}
    sides = _sides(snapshot, campaign.characters)
    return [
        names[encounter]
        for encounter, _, document in (_encounters(snapshot) if names else ())
        if encounter in names and any(mention.id == id_ for mention in _mentions(document, sides))
    ]


def encounters_kept(snapshot: Snapshot, cast: Sequence[Character]) -> Draft:
    """So that each names the same people in this new cast, where a first name may be gone or have become ambiguous."""
    before, after = _sides(snapshot, snapshot.campaign.characters), _sides(snapshot, cast)
    names, draft = {one.id: one.name for one in cast}, {}
    for _, file, document in _encounters(snapshot):
        # Backwards, so that a key is renamed after what is under it.
        for mention in reversed(list(_mentions(document, before))):
            if _means_the_same(mention.text, mention, after):
                continue
            texts = (mention.text.replace(mention.reading.name, name) for name in (names[mention.id], mention.id))
            if text := next((text for text in texts if _means_the_same(text, mention, after)), None):
                _reword(document, mention, text)
                draft[file] = document.to_bytes()
    return draft


def _reword(document: YamlDocument, mention: _Mention, text: str) -> None:
    if mention.is_key:
        document.rename(mention.path, text)
        return
    parts = _parts(str(document.get(mention.path)))
    document.set(mention.path, ", ".join(text if part == mention.text else part for part in parts))


def _sides(snapshot: Snapshot, cast: Sequence[Character]) -> Sides:
    return Sides(snapshot.campaign.game, binder_of(snapshot.campaign, Problems()), cast)


def _encounters(snapshot: Snapshot) -> Iterator[tuple[str, str, YamlDocument]]:
    paths = []
    with snapshot.drafted({}), suppress(Unreadable):
        paths = encounter_files(snapshot.folder, Problems())
    for path in paths:
        with suppress(Unreadable):
            name = snapshot.name(path)
            yield slug(path.stem), name, YamlDocument(snapshot.read(name), name)


def _parts(text: str) -> list[str]:
    return [nodes.scalar_of(part).text for part in nodes.items_of(nodes.Scalar(text, Where()))]


def _named(text: str, sides: Sides) -> tuple[str, Reading] | None:
    try:
        character, reading = sides.named(nodes.Scalar(text, Where()))
    except Unreadable:
        return None
    return character.id, reading


def _means_the_same(text: str, mention: _Mention, sides: Sides) -> bool:
    found = _named(text, sides) if _parts(text) == [text] else None
    return bool(found and (found[0], *found[1][1:]) == (mention.id, *mention.reading[1:]))


def _mentions(document: YamlDocument, sides: Sides) -> Iterator[_Mention]:
    vocabulary = sides.binder.vocabulary

    def under(path: Steps) -> Iterator[_Mention]:
        value = document.get(path)
        if isinstance(value, list):
            for at in range(len(value)):
                yield from under((*path, at))
        elif isinstance(value, dict):
            for key in value:
                if (field := vocabulary.names("fighter-keys").find(key)) == "name":
                    yield from under((*path, key))
                elif not field and (found := _named(key, sides)):
                    yield _Mention((*path, key), True, key, *found)
        elif value:
            yield from (_Mention(path, False, part, *found) for part in _parts(value) if (found := _named(part, sides)))

    for key in root if isinstance(root := document.get(), dict) else ():
        if vocabulary.names("encounter-keys").find(key) in ("party", "foes"):
            yield from under((key,))
