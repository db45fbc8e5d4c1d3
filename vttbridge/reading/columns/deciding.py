"""Decides what one column is. Players get it only where something shows that they may."""

import re
from dataclasses import dataclass, replace

from vttbridge.language import Language, Names, Vocabulary, slug
from vttbridge.model import cells
from vttbridge.model.models import MAX_NAME, Gear, Model
from vttbridge.model.privacy import can_be_private
from vttbridge.model.specs import Spec
from vttbridge.reading.columns.contents import Contents, are_flags, are_small_numbers, flag_of, may_tell_a_secret
from vttbridge.reading.columns.layout import HIDES, SHOWS, Column, Tells
from vttbridge.reading.columns.lookalikes import harmless_kind, lookalike
from vttbridge.reading.keys import HOLDERS, TRAITS, Keys, dice_key, mentioned
from vttbridge.reading.nodes import Heading, Node, Scalar, items_of
from vttbridge.reading.values import scalars
from vttbridge.reading.values.score_names import free_name, listed_name

_DIE_SIZES = ("4", "6", "8", "10", "12")
_FIRST_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,3})")


@dataclass(frozen=True)
class Decider:
    model: type[Model]
    keys: Keys
    vocabulary: Vocabulary
    language: Language
    # The fields that the campaign adds to its characters.
    own_fields: Names
    contents: Contents

    def column(self, title: Scalar, key: str | None) -> Column:
        """`key` is what its name alone says."""
        if "extra" not in self.keys.specs:
            return Column(title.text, key)
        column = self._field(title, key) if key else self._own(title)
        column = replace(column, can_be_private=self._can_be_private(column))
        audience = self.keys.audiences.get(slug(title.text))
        if column.key in ("gm_notes", "secret", HIDES, SHOWS):
            return replace(column, is_private=True, can_be_private=False)
        if audience:
            is_private = audience == "private" and column.can_be_private
            return replace(column, is_private=is_private, reason="synonym", maybe=())
        if isinstance(title, Heading) and title.is_hidden:
            # A figure cannot be kept from whoever plays with it, so the GM is asked about that one.
            return replace(column, is_private=column.can_be_private, reason="hidden")
        return column

    def _can_be_private(self, column: Column) -> bool:
        spec = self.keys.specs.get(column.key or "")
        return bool(column.name or (spec and can_be_private(spec)))

    def _field(self, title: Scalar, key: str) -> Column:
        keys, spec = self.keys, self.keys.specs.get(key)
        is_synonym = keys.synonyms.get(slug(title.text)) == key and keys.names.find(title.text) != key
        column = Column(title.text, key, "synonym" if is_synonym else "name")
        if key in HOLDERS and is_synonym:
            # `Pilotage: private` says whom it is for, and leaves it a skill.
            is_said = any(keys.names.find(one) for one in keys.own_words[slug(title.text)])
            score = None if is_said else self._score(title)
            return score or replace(column, name=self._name(title), tells=self._tells(title))
        if key == TRAITS and isinstance(title, Heading):
            # Books list far more under this title than the game has rules for.
            return replace(column, name=self._name(title), is_private=True, tells="kind")
        if total := self._total(title, key):
            return total
        if not spec:
            return column
        if key == dice_key(keys.specs) and slug(title.text) not in keys.own_words and self._has_no_die(title):
            return Column(title.text, "extra", "no-dice", self._name(title), True, (key,), True)
        if spec.scores and spec.scores.free and is_synonym and are_small_numbers(self.contents.of(title)):
            return replace(column, name=free_name(title)[:MAX_NAME])
        return self._text(title, column, spec) if key in self.model.DEFINED and can_be_private(spec) else column

    def _has_no_die(self, title: Scalar) -> bool:
        """A column of 4, 6 and 8 more likely gives the sizes of dice than damage without any."""
        texts = [value.text if isinstance(value, Scalar) else "" for value in self.contents.of(title)]
        return len(texts) > 1 and all(text.isdigit() for text in texts) and any(text in _DIE_SIZES for text in texts)

    def _text(self, title: Scalar, column: Column, spec: Spec) -> Column:
        """One of the game's own. A GM's roster has more in it than a player's sheet, under the same headers."""
        if listed := self._listed(title):
            return listed
        if not isinstance(title, Heading) or self.keys.table != "characters":
            return column
        values = self.contents.of(title)
        values = [item for value in values for item in items_of(value)] if spec.is_list else values
        is_telling = spec.is_long or may_tell_a_secret(values, self.keys, self.vocabulary)
        return replace(column, is_private=True, reason="prose") if is_telling and column.reason == "name" else column

    def _total(self, title: Scalar, key: str) -> Column | None:
        """An armour class that stands for a guard. Where none reaches the base, the table counts in another way."""
        for field, defined in self.model.DEFINED.items():
            if not defined.total or key not in (field, name := defined.total.name):
                continue
            if name in (key, *mentioned(title.text, self.keys.names)):
                values = self.contents.of(title)
                if not values or any(self._is_total(value, name, field) for value in values):
                    is_bare = all(isinstance(value, Scalar) and value.text.lstrip("+").isdigit() for value in values)
                    return Column(title.text, name, tells="bare" if is_bare else "")
                if key == name:
                    return Column(title.text, "extra", "unknown", self._name(title), True, (field,), True)
        return None

    def _is_total(self, value: Node, name: str, field: str) -> bool:
        text = cells.plain(value.text[:200]) if isinstance(value, Scalar) else ""
        try:
            read = self.model.SHORTHANDS[name](text, self.vocabulary)
        except cells.CellError:
            # It is refused when it is read.
            return True
        first = _FIRST_NUMBER.match(text)
        return bool(first and isinstance(read, dict) and (first[1] or read[field] != int(first[2])))

    def _own(self, title: Scalar) -> Column:
        text, values, vocabulary = title.text, self.contents.of(title), self.vocabulary
        if self.keys.table == "characters" and (own := self.own_fields.find(text)):
            return Column(text, "extra", "own-field", own)
        if slug(text) not in self.keys.audiences and (for_gm := self._for_gm(title)):
            return for_gm
        column = Column(text, "extra", "unknown", self._name(title), True, tells=self._tells(title))
        if not harmless_kind(text, vocabulary):
            return self._score(title) or column
        if may_tell_a_secret(values, self.keys, vocabulary):
            return replace(column, reason="prose")
        return self._listed(title) or replace(column, reason="harmless", is_private=False)

    def _for_gm(self, title: Scalar) -> Column | None:
        text, values, vocabulary = title.text, self.contents.of(title), self.vocabulary
        meant = self.keys.names.find(lookalike(text, self.keys, (), vocabulary) or "")
        is_named = bool(mentioned(text, self.keys.gm_words)) or meant in ("secret", "gm_notes")
        flags = {flag_of(value, vocabulary) for value in values} - {None}
        if flags and is_named:
            return Column(text, HIDES, "flag", self._name(title))
        if flags and vocabulary.names("revealing-columns").find(text):
            # Beside a yes, an empty cell is a no.
            return Column(text, SHOWS, "flag", self._name(title), needs_yes=True in flags)
        # `Tactics 4` is a skill, where `Tactics: flees at once` is a note.
        if is_named or (mentioned(text, vocabulary.names("gm-text-columns")) and not are_small_numbers(values)):
            return Column(text, "gm_notes", "gm-word", self._name(title))
        return None

    def _score(self, title: Scalar) -> Column | None:
        """A listed score or, in a roster, any column of small numbers."""
        if listed := self._listed(title):
            return listed
        free = next((spec.scores for spec in self.keys.specs.values() if spec.scores and spec.scores.free), None)
        name = free_name(title)[:MAX_NAME]
        if (
            free
            and name
            and isinstance(title, Heading)
            and are_small_numbers(self.contents.of(title), free.low, free.high)
        ):
            return Column(title.text, free.group, "unknown", name, is_private=True)
        return None

    def _listed(self, title: Scalar) -> Column | None:
        for spec in self.keys.specs.values():
            name = listed_name(free_name(title), spec, self.vocabulary, self.language)
            if name and are_small_numbers(self.contents.of(title)):
                return Column(title.text, spec.key, "listed", name)
        return None

    def _tells(self, title: Scalar) -> Tells:
        if any(self.vocabulary.names(group).find(title.text) for group in ("revealing-columns", "status-columns")):
            return "audience"
        if not issubclass(self.model, Gear):
            return ""
        is_named = any(mentioned(title.text, self.vocabulary.names(group)) for group in ("evidence", "thrown-words"))
        if is_named and are_flags(self.contents.of(title), self.vocabulary):
            return "flag"
        if "range" in mentioned(title.text, self.vocabulary.names("unused-columns")):
            return "range"
        return "kind" if mentioned(title.text, self.vocabulary.names("describing-columns")) else ""

    def _name(self, title: Scalar) -> str:
        return scalars.text(Scalar(title.text, title.where), one_line=True)[:MAX_NAME] or "?"
