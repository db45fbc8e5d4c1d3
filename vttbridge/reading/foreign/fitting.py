"""Fits a character from a foreign file to the campaign. What has no place among their fields is kept as prose."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from vttbridge.language import Language, Names, slug
from vttbridge.model.game import Game
from vttbridge.model.models import MAX_NAME, MAX_NOTE, Tables
from vttbridge.model.specs import specs_of
from vttbridge.problems import Where
from vttbridge.reading.keys import dice_key
from vttbridge.reading.nodes import Scalar, scalar_of
from vttbridge.reading.values import scalars
from vttbridge.reading.values.phrases import Phrases

Record = dict[str, Any]
# Of a record: its named paragraphs, each with a `name`, a `text` and maybe a `section`.
PASSAGES = "passages"
_BRACKETS = re.compile(r" ?\([^()]*\)")
# How far a number may stand before the weapon that it counts: “two attacks with its claws”.
_MOST_WORDS_BETWEEN = 5
_LONGEST_NAME_WORDS = 3


@dataclass(frozen=True)
class Fitter:
    game: Game
    tables: Tables
    language: Language

    @cached_property
    def _attacks(self) -> Phrases:
        return Phrases(self.game.vocabulary, "attack-phrases", self.game.models.entries["weapons"])

    @cached_property
    def _own(self) -> Phrases:
        return Phrases(self.game.vocabulary, "character-phrases", self.game.character)

    @cached_property
    def _copies(self) -> Phrases:
        return Phrases(self.game.vocabulary, "copy-phrases", self.game.character)

    def fitted(self, given: Record) -> Record:
        record = {key: value for key, value in given.items() if key != PASSAGES}
        for passage in given.get(PASSAGES, ()):
            name, text, section = (str(passage.get(key, "")) for key in ("name", "text", "section"))
            self._place(record, name or "…", text, section)
        self._add_sequences(record)
        for key, spec in specs_of(self.game.character).items():
            if key in record and spec.kind in ("items", "reference") and spec.is_list:
                self._keep_known(record, key, self.tables.names(spec.source))
            elif spec.kind == "text" and key not in ("name", "gm_notes"):
                value = record.get(key)
                if (
                    isinstance(value, str)
                    and not spec.is_list
                    and len(value) > (MAX_NOTE if spec.is_long else MAX_NAME)
                ):
                    self.note(record, key, record.pop(key))
        return record

    def note(self, record: Record, label: str, text: str) -> None:
        known = self.game.vocabulary.groups["fields"].get(label)
        line = ": ".join(filter(None, (known[self.language] if known else label, text)))
        record["gm_notes"] = "\n".join(filter(None, (str(record.get("gm_notes", "")), line)))

    def _place(self, record: Record, name: str, text: str, section: str) -> None:
        """An action that has dice, and says how it hits, is a weapon."""
        specs = specs_of(self.game.models.entries["weapons"])
        figures = self._attacks.found_in(f"{name}. {text}") if section == "action" else {}
        if dice_key(specs) in figures and not figures.keys().isdisjoint(self.game.definition.roles.attack_signs):
            own = {"name": _BRACKETS.sub("", name) or name, "notes": text, **figures}
            record.setdefault("weapons", []).append({"definition": own})
            return
        for key, value in self._own.found_in(text).items():
            record.setdefault(key, value)
        for line in text.splitlines():
            self._add_listed(record, line)
        if kind := self.game.definition.roles.prose:
            has_section = section and "section" in specs_of(self.game.models.entries[kind])
            own = {"name": name, "notes": text} | ({"section": section} if has_section else {})
            record.setdefault(kind, []).append({"definition": own})
        else:
            self.note(record, name, text)

    def _add_listed(self, record: Record, line: str) -> None:
        """`1st level (4 slots): shield, sleep` names entries on both sides of its colon."""
        label, _, listed = line.strip("•*- ").partition(":")
        figures = self._copies.found_in(label)
        names = [(_BRACKETS.sub("", one).strip(" *."), False) for one in listed.split(",")]
        for name, is_label in [(_BRACKETS.sub("", label), True), *names] if figures and listed else ():
            for kind in (kind for kind in self.game.other_kinds if self.tables.names(kind).find(name)):
                known = specs_of(self.game.models.carried[kind])
                own = {key: one for key, one in figures.items() if key in known and (key == "count") == is_label}
                record.setdefault(kind, []).append({"name": name, **own})

    def _add_sequences(self, record: Record) -> None:
        """Where prose of that name says how many blows of which weapons."""
        roles, vocabulary = self.game.definition.roles, self.game.vocabulary
        if not (roles.sequences and roles.prose) or record.get(roles.sequences):
            return
        key = next(key for key, one in self.game.definition.tables[roles.sequences].fields.items() if one.type == "ids")
        weapons = [slug(str(one.get("name", ""))) for one in _definitions(record, "weapons")]
        for own in _definitions(record, roles.prose):
            name, text = _BRACKETS.sub("", str(own.get("name", ""))), str(own.get("notes", ""))
            if vocabulary.names("kind-names", (roles.sequences,)).find(name) and weapons:
                ways = filter(None, (self._blows(way, weapons) for way in _ways_in(text)))
                made = [{"definition": {"name": name, "notes": text, key: blows}} for blows in ways]
                if made:
                    record[roles.sequences] = made
                    record[roles.prose].remove({"definition": own})
                return

    def _blows(self, text: str, weapons: list[str]) -> list[str]:
        numbers, total, last, blows = self.game.vocabulary.names("numbers"), 0, (0, 0), list[str]()
        words = slug(text).split("-")
        for at, word in enumerate(words):
            if found := numbers.find(word):
                last, total = (at, int(found)), total or int(found)
            elif last[1] and at - last[0] <= _MOST_WORDS_BETWEEN:
                named = (id_ for id_ in weapons if _stems(words[at:])[: id_.count("-") + 1] == _stems(id_.split("-")))
                if id_ := next(named, None):
                    blows, last = blows + [id_] * last[1], (0, 0)
        return blows or weapons[:1] * total * (total > 1)

    def _keep_known(self, record: Record, key: str, names: Names) -> None:
        written = record[key]
        if isinstance(written, str):
            if specs_of(self.game.character)[key].kind == "items":
                return
            written = [name for part in written.split(";") for name in _names_in(part, names)]
        kept, lost = [], []
        for item in written if isinstance(written, list) else [written]:
            name = item.get("id", item.get("name")) if isinstance(item, dict) else item
            if (isinstance(item, dict) and "definition" in item) or "(" in str(name)[1:] * (key == "weapons"):
                kept.append(item)
            elif names.find(str(name)):
                kept += [item] * (item not in kept)
            elif slug(str(name)):
                lost.append(str(name))
        record[key] = kept
        if lost and (kind := self.game.definition.roles.prose) and key != kind:
            own = {"name": self.game.vocabulary.text("fields", key)[self.language], "notes": ", ".join(lost)}
            record.setdefault(kind, []).append({"definition": own})
        elif lost:
            self.note(record, key, ", ".join(lost))


def _names_in(text: str, names: Names) -> list[str]:
    """`cold, fire from spells` is kept whole unless all of it is understood, since its end may qualify its start."""
    parts = [scalar_of(item).text for item in scalars.named_items(Scalar(text, Where()), names)]
    return (
        [text.strip()]
        if parts and not names.find(parts[-1]) and len(parts[-1].split()) > _LONGEST_NAME_WORDS
        else parts
    )


def _definitions(record: Record, kind: str) -> list[Record]:
    items = record.get(kind)
    owns = (one.get("definition") for one in items if isinstance(one, dict)) if isinstance(items, list) else ()
    return [own for own in owns if isinstance(own, dict)]


def _ways_in(text: str) -> list[str]:
    """A sentence or a clause that starts with “or” offers another. Other sentences only add conditions."""
    first, *others = re.split(r"(?:[.;,]|(?<=attacks)) (?:or|ou|alternatively),? ", text[:1000], flags=re.IGNORECASE)
    ways = [
        first.partition(":")[0].rpartition(".")[2] + ":" + first.partition(":")[2] if ":" in first else first,
        *others,
    ]
    return [(way.partition(":")[2] or way).partition(".")[0] for way in ways]


def _stems(words: list[str]) -> list[str]:
    return [word.removesuffix("s").removesuffix("e") for word in words[:6]]
