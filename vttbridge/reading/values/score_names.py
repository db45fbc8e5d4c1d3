"""The name under which a character holds a score that is not one of the rules' own."""

from vttbridge.language import Language, Vocabulary
from vttbridge.model.specs import Spec
from vttbridge.reading.nodes import Scalar
from vttbridge.reading.values import scalars


def listed_name(written: str, spec: Spec, vocabulary: Vocabulary, language: Language) -> str | None:
    """A score that the game names is stored under its label in the campaign's language, however it was written."""
    for group in (*spec.scores.listed, *spec.scores.unlisted) if spec.scores else ():
        if id_ := vocabulary.names(group).find(written):
            return id_ if id_ in vocabulary.groups[spec.source] else vocabulary.text(group, id_)[language]
    return None


def free_name(name: Scalar) -> str:
    """A rulebook's star before a skill is no part of its name."""
    return scalars.text(name, one_line=True).lstrip("* ")
