"""A character's scores: by the game's names, by free ones, or written as their modifiers."""

from dataclasses import dataclass

from vttbridge.language import message, quoted, slug
from vttbridge.model import cells
from vttbridge.model.models import MAX_NAME, Model
from vttbridge.model.specs import Spec
from vttbridge.problems import Unreadable
from vttbridge.reading.formats.yaml_file import given_twice
from vttbridge.reading.keys import MISSPELLING, Keys
from vttbridge.reading.nodes import Node, Scalar, WrongShape, is_blank, is_dash
from vttbridge.reading.records import strays
from vttbridge.reading.records.context import Context
from vttbridge.reading.records.given import Given
from vttbridge.reading.records.messages import field_name
from vttbridge.reading.values import notations, scalars
from vttbridge.reading.values.score_names import free_name, listed_name


@dataclass
class ScoreReader:
    """For one record."""

    context: Context
    model: type[Model]
    keys: Keys
    given: Given
    # The groups and ids of those that were written with a sign.
    _signed: tuple[tuple[str, str], ...] = ()

    def group(self, spec: Spec, node: Node) -> None:
        for name, score in notations.score_pairs(node):
            with self.context.problems:
                is_heading = not isinstance(score, Scalar) or score.text[:2].isalpha()
                if is_heading and self.keys.find(name.text) == spec.key:
                    self.group(spec, score)
                else:
                    self.one(spec.key, self._id_of(name, spec), score)

    def one(self, group: str, id_: str, node: Node) -> None:
        given, vocabulary = self.given, self.context.vocabulary
        if (group, id_) in given.places:
            raise Unreadable(node.where, given_twice(id_, given.places[group, id_]))
        if is_blank(node) or is_dash(node):
            if id_ not in vocabulary.groups[group] or strays.is_cut_off(node):
                self.context.problems.warn(
                    node.where, message("{shown} has no score, so it is left out.", shown=quoted(id_))
                )
            return
        given.places[group, id_] = node.where
        marks, (node, specialty) = self.keys.specs[group].scores, notations.split_specialty(node)
        if specialty and not self.keys.specs[group].is_stated:
            given.specialties[id_] = scalars.text(Scalar(specialty, node.where), one_line=True)
        try:
            given.values.setdefault(group, {})[id_] = scalars.parsed(
                node, cells.die if marks and marks.are_dice else cells.integer, vocabulary
            )
        except WrongShape as error:
            raise error.under(id_) from error
        if isinstance(node, Scalar) and not node.text[0].isalnum():
            self._signed += ((group, id_),)

    def finish(self) -> None:
        given = self.given
        if "specialties" not in self.keys.specs:
            return
        if self._signed or (given.layout and given.layout.modifiers):
            self._from_modifiers()
        if given.specialties or "specialties" in given.values:
            written = given.values.get("specialties", {})
            given.values["specialties"] = given.specialties | {
                self._held_name(name): text for name, text in written.items()
            }
        self._refuse_misspellings()

    def _from_modifiers(self) -> None:
        """`+4` is a Strength of 18. Beside it, so is the 0 or the 3 that has lost its sign."""
        for group, scores in self.model.uses().scores_by_modifier.items():
            held = self.given.values.get(group, {})
            signed = {id_ for one, id_ in self._signed if one == group}
            is_whole = (self.given.layout and group in self.given.layout.modifiers) or (
                signed and set(held.values()) <= scores.keys()
            )
            held |= {id_: scores.get(held[id_], held[id_]) for id_ in (held if is_whole else signed)}

    def _id_of(self, name: Scalar, spec: Spec) -> str:
        """A known score's id, or the name itself in a group that takes free names."""
        assert spec.scores
        vocabulary = self.context.vocabulary
        owner, _, id_ = (self.keys.find(name.text) or "").partition(".")
        if not spec.scores.free:
            return id_ if id_ and owner == spec.key else scalars.choice(name, spec.source, None, vocabulary)
        if known := self._known(name.text, spec) or (id_ if owner == spec.key else None):
            return known
        if (
            "." in (elsewhere := self.keys.names.find(name.text) or "")
            and not self.keys.specs[elsewhere.split(".")[0]].is_stated
        ):
            group = field_name(vocabulary, elsewhere.split(".")[0])
            raise Unreadable(
                name.where, message("{shown} belongs under {group}.", shown=quoted(name.text), group=group)
            )
        if not 0 < len(own := free_name(name)) <= MAX_NAME:
            raise Unreadable(name.where, message("A name has 1 to {most} letters.", most=MAX_NAME))
        return own

    def _known(self, written: str, spec: Spec) -> str | None:
        vocabulary = self.context.vocabulary
        return vocabulary.names(spec.source).find(written) or listed_name(
            written, spec, vocabulary, self.context.problems.language
        )

    def _held_name(self, written: str) -> str:
        """The name under which the character holds this score, in whichever group."""
        for spec in (spec for spec in self.keys.specs.values() if spec.scores):
            held, known = self.given.values.get(spec.key, {}), self._known(written, spec)
            if found := known if known in held else next((name for name in held if slug(name) == slug(written)), None):
                return found
        return written

    def _refuse_misspellings(self) -> None:
        """A free name close to a combat score that is itself left out would silently make that score 0."""
        given, vocabulary = self.given, self.context.vocabulary
        groups = [(spec.key, spec.scores) for spec in self.keys.specs.values() if spec.scores]
        # The GM has said what these columns are, or is asked.
        settled = {column.name for _, column, _ in given.noted if column.maybe or column.reason == "synonym"}
        for key, scores in groups:
            for name in [
                name
                for name in given.values.get(key, {})
                if name not in vocabulary.groups[scores.group] and name not in settled
            ]:
                for other, others in groups:
                    names = vocabulary.names(others.group, others.combat)
                    if (meant := names.closest(name, MISSPELLING)) and names.find(meant) not in given.values.get(
                        other, {}
                    ):
                        text = message(
                            "{shown} looks misspelt, and the combat score would count as 0. Did you mean {combat}? If it is another skill, give {combat} a score too, even 0.",
                            shown=quoted(name),
                            combat=quoted(meant),
                        )
                        self.context.problems.error(given.place((key, name)), text)
                        given.failed.add(key)
