"""The names of a character's scores: the game's own, free ones, and misspelt ones."""

from collections.abc import Iterator
from typing import Any

from vttbridge.games.models import MAX_NAME, Flaw
from vttbridge.games.specs import Spec
from vttbridge.language.messages import message
from vttbridge.language.text import Language, quoted, slug
from vttbridge.language.words import Vocabulary
from vttbridge.reading.keys import MISSPELLING, Keys
from vttbridge.reading.nodes import Scalar
from vttbridge.reading.problems import Unreadable
from vttbridge.reading.records.messages import field_name
from vttbridge.reading.values import scalars


def score_id(name: Scalar, spec: Spec, keys: Keys, vocabulary: Vocabulary, language: Language) -> str:
    """A known score's id, or the name itself in a group that takes free names."""
    assert spec.scores
    if not spec.scores.free:
        owner, _, id_ = (keys.find(name.text) or "").partition(".")
        return id_ if id_ and owner == spec.key else scalars.choice(name, spec.source, None, vocabulary)
    if known := vocabulary.names(spec.source).find(name.text):
        return known
    if listed := listed_name(name.text, spec, vocabulary, language):
        return listed
    elsewhere = keys.names.find(name.text) or ""
    if "." in elsewhere:
        group, shown = field_name(vocabulary, elsewhere.split(".")[0]), quoted(name.text)
        raise Unreadable(name.where, message("{shown} belongs under {group}.", shown=shown, group=group))
    if not 0 < len(own := free_name(name)) <= MAX_NAME:
        raise Unreadable(name.where, message("A name has 1 to {most} letters.", most=MAX_NAME))
    return own


def listed_name(written: str, spec: Spec, vocabulary: Vocabulary, language: Language) -> str | None:
    """A score that sheets list is stored under its label in the campaign's language, however it was written."""
    for group in spec.scores.listed if spec.scores else ():
        if id_ := vocabulary.names(group).find(written):
            return id_ if id_ in vocabulary.groups[spec.source] else vocabulary.text(group, id_)[language]
    return None


def stored_name(written: str, given: dict[str, Any], keys: Keys, vocabulary: Vocabulary, language: Language) -> str:
    """The name under which a character holds this score, in whichever group."""
    for spec in (spec for spec in keys.specs.values() if spec.scores):
        held = given.get(spec.key, {})
        known = vocabulary.names(spec.source).find(written) or listed_name(written, spec, vocabulary, language)
        if found := known if known in held else next((name for name in held if slug(name) == slug(written)), None):
            return found
    return written


def free_name(name: Scalar) -> str:
    """A rulebook's star before a skill is no part of its name."""
    return scalars.text(name, one_line=True).lstrip("* ")


def misspellings(given: dict[str, Any], keys: Keys, vocabulary: Vocabulary) -> Iterator[Flaw]:
    """A free name close to a combat score that is itself left out would silently make that score 0."""
    scored = [spec for spec in keys.specs.values() if spec.scores]
    for spec in scored:
        for name in [name for name in given.get(spec.key, {}) if name not in vocabulary.groups[spec.source]]:
            for other in scored:
                assert other.scores
                names = vocabulary.names(other.source, other.scores.combat)
                meant = names.closest(name, MISSPELLING)
                if meant and names.find(meant) not in given.get(other.key, {}):
                    shown, combat = quoted(name), quoted(meant)
                    yield Flaw(
                        (spec.key, name),
                        message(
                            "{shown} looks misspelt, and the combat score would count as 0. Did you mean {combat}? If it is another skill, give {combat} a score too, even 0.",
                            shown=shown,
                            combat=combat,
                        ),
                    )
