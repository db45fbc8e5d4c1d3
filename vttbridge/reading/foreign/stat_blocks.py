"""Stat blocks as books print them: in Markdown, copied from a PDF, or on one line. The game's words give the labels."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vttbridge.language import Vocabulary
from vttbridge.model.models import STATED
from vttbridge.reading.foreign.fitting import PASSAGES, Record
from vttbridge.reading.keys import Keys
from vttbridge.reading.values.phrases import Phrases

_LONGEST_LINE = 4_000
_LONGEST_TITLE = 70
_MOST_LABEL_WORDS = 5
# A block has so many figures at least, near its start.
_FEWEST_FIGURES, _FIRST_LINES = 3, 25
_NUMBER = re.compile(r"[+−–-]?[0-9]{1,3}")
_MARKS = re.compile(r"^[\s>]*(?:#+ *|[-*+•] +)?|[*`]+|(?<!\w)_+|_+(?!\w)|</?\w{1,8} ?/?>|\{\{.*|\}\}")
_LINK = re.compile(r"!?\[([^\[\]]{0,200})\]\([^()]{0,300}\)")
# Obsidian's dice roller: `dice:1d20+7|text(+7)`.
_ROLLER = re.compile(r"`dice:[^`]{0,100}text\(([^`()]{0,20})\)`")
_BOLD_START = re.compile(r"[\s>]*(?:[-*+] +)?[*_]{2,3}[^*_]")
_BRACKETS = re.compile(r"\([^()]*\)")
_COMMAS = re.compile(r"[,;·](?![^()]{0,200}\))")
_PASSAGE = re.compile(r"([^\W\d_a-zà-ÿ][^.:\d()]{1,45}(?:\([^()]{1,70}\))?) ?[.:] (.+)")


class _Line(NamedTuple):
    number: int
    text: str
    is_heading: bool
    is_bold: bool


class Block(NamedTuple):
    line: int
    record: Record
    # As it was written.
    text: str


@dataclass
class _Draft:
    record: Record = field(default_factory=dict)
    passages: list[Record] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Parser:
    keys: Keys
    vocabulary: Vocabulary
    # How the game writes a weapon with its figures: `Bite +10 (2d10+6)`.
    cells: Phrases

    def blocks(self, text: str) -> list[Block]:
        """None of them, in a page of notes or a table."""
        written = text.splitlines()
        lines = self._joined([line for number, one in enumerate(written, 1) if (line := _cleaned(number, one)).text])
        figures = [self._figures_on(line.text) for line in lines]
        starts = list(self._starts(lines, figures))
        # What comes before the first name goes with the first block.
        ends = [*starts[1:], len(lines)] if starts else []
        found = []
        for start, end in zip(starts, ends, strict=True):
            draft = self._read(lines[start:end])
            draft.unread[:0] = [line.text for line in lines[:start] if start == starts[0] and not line.is_heading]
            own = {
                PASSAGES: draft.passages,
                "gm_notes": "\n".join([draft.record.get("gm_notes", ""), *draft.unread]).strip(),
            }
            source = "\n".join(written[lines[start].number - 1 : lines[end - 1].number])
            found.append(Block(lines[start].number, {"role": "npc"} | draft.record | own, source))
        return found

    def _joined(self, lines: Sequence[_Line]) -> list[_Line]:
        """A web page, once pasted, has each label on a line and its value on the next."""
        joined: list[_Line] = []
        for line in lines:
            label = joined[-1].text.rstrip(": ") if joined and not joined[-1].is_heading else ""
            key = self._key(label) if label and not self._section(label) else None
            is_label = (key or self._list_word(label)) and not self._score_words(label)
            if label and is_label and not line.is_heading and not self._key(line.text.rstrip(": ")):
                joined[-1] = joined[-1]._replace(text=f"{label}: {line.text}")
            else:
                joined.append(line)
        return joined

    def _key(self, label: str, is_number: bool = False) -> str | None:
        keys = self.keys.names.matches(label) if len(label) < 60 else []
        key = next((key for key in keys if self._is_number(key)), None) if is_number else None
        return key or (self.keys.find(label) if 0 < len(label) < 60 else None)

    def _is_number(self, key: str | None) -> bool:
        return bool(key and ("." in key or (key in self.keys.specs and self.keys.specs[key].kind == "integer")))

    def _labelled(self, text: str) -> tuple[str, str] | None:
        """`Hit Points 45`, `Armes : Pistolet` or `6 HP`, as a key and its value."""
        words = text.replace(":", " : ", 1).split()
        if (
            len(words) > 1
            and _NUMBER.fullmatch(words[0])
            and self._is_number(key := self._key(" ".join(words[1:]), True))
        ):
            return str(key), words[0]
        for count in range(min(_MOST_LABEL_WORDS, len(words) - 1), 0, -1):
            if _NUMBER.search(words[count - 1]) or ":" in words[:count]:
                continue
            label, value = " ".join(words[:count]), " ".join(words[count:]).lstrip(": ")
            is_number = bool(_NUMBER.match(value) or value[:1] in "●•○d")
            key = self._key(label, is_number)
            if key and value and (is_number or not self._is_number(key)):
                return key, value
        return None

    def _score_words(self, text: str) -> tuple[list[str], list[str]] | None:
        """Of a line that holds nothing but scores' names and their numbers."""
        words = _BRACKETS.sub(" ", text).replace(":", " ").split()
        if len(words) > 40:
            return None
        numbers = [word for word in words if _NUMBER.fullmatch(word)]
        keys = [self._key(word, True) or "" for word in words if not _NUMBER.fullmatch(word)]
        is_scores = words and all("." in key and not key.startswith(STATED) for key in keys)
        return (keys, numbers) if is_scores else None

    def _figures_on(self, text: str) -> list[str]:
        if found := self._score_words(text):
            return found[0]
        pairs = (self._labelled(part.strip()) for part in _COMMAS.split(text.rpartition(":")[2])[:60])
        own = self._labelled(text) if not text[:1].islower() else None
        return list({pair[0]: None for pair in (own, *pairs) if pair and self._is_number(pair[0])})

    def _starts(self, lines: Sequence[_Line], figures: Sequence[list[str]]) -> Iterator[int]:
        """A block ends where one of its figures comes again, under another name."""
        seen: set[str] = set()
        floor = 0
        for at, own in enumerate(figures):
            if not own:
                continue
            near = {key for keys in figures[at : at + _FIRST_LINES] for key in keys}
            is_new = (not seen or not seen.isdisjoint(own)) and len(near) >= _FEWEST_FIGURES
            if is_new and (start := self._name_above(lines, at, floor)) is not None:
                seen = set()
                yield start
            elif not seen:
                continue
            seen, floor = seen | set(own), at + 1

    def _name_above(self, lines: Sequence[_Line], at: int, floor: int) -> int | None:
        if self._named(lines[at].text):
            return at
        above = range(at - 1, max(floor, at - 8) - 1, -1)
        for one in above:
            is_named = (self._labelled(lines[one].text) or ("",))[0] == "name"
            if is_named or (lines[one].is_heading and not self._section(lines[one].text)):
                return one
        titles: list[int] = []
        for one in above:
            if self._is_title(lines[one].text):
                titles.append(one)
            elif titles or not self._labelled(lines[one].text):
                break
        return titles[:2][-1] if titles else None

    def _is_title(self, text: str) -> bool:
        is_short = len(text) <= _LONGEST_TITLE and text[-1] not in ".!?" and text[0].isupper() and ":" not in text
        return (
            is_short
            and not self._section(text)
            and not self._score_words(text)
            and not self._is_number((self._labelled(text) or ("",))[0])
        )

    def _named(self, text: str) -> tuple[str, str] | None:
        """A whole creature on one line: `Goblin: 4 HP, 8 STR, spear (d6)`."""
        match = re.fullmatch(r"([^\d:,(—–]{2,60}?) ?(?:[:,—–]| - ) ?(.+)", text)
        is_name = match and not self._key(match[1]) and not self._list_word(match[1])
        parts = (self._labelled(part.strip()) for part in _COMMAS.split(match[2])[:60]) if match and is_name else ()
        return (
            (match[1], match[2])
            if match and sum(bool(one and self._is_number(one[0])) for one in parts) >= _FEWEST_FIGURES
            else None
        )

    def _section(self, text: str) -> str | None:
        has_some = len(text) < 40 and self.vocabulary.groups.get("block-sections")
        return self.vocabulary.names("block-sections").find(text) if has_some else None

    def _list_word(self, label: str) -> str | None:
        return self.vocabulary.names("block-lists").find(label) if self.vocabulary.groups.get("block-lists") else None

    def _read(self, lines: Sequence[_Line]) -> _Draft:
        draft, first = _Draft(), lines[0].text
        name, rest = self._named(first) or (first, "")
        labelled = self._labelled(name)
        draft.record["name"] = labelled[1] if labelled and labelled[0] == "name" else name
        body = [lines[0]._replace(text=rest)] * bool(rest) + list(lines[1:])
        if body and not rest and self._is_title(body[0].text) and not self._labelled(body[0].text):
            draft.record["concept"] = body.pop(0).text
        names, numbers = list[str](), list[str]()
        head: list[str] = []
        while body and not self._section(body[0].text):
            text = body[0].text
            if scores := self._score_words(text):
                names, numbers = names + scores[0], numbers + scores[1]
            elif self._is_passage(text) and not self._is_head(text):
                break
            elif head and (text[0].islower() or head[-1][-1] in ",;") and not self._is_head(text, strictly=True):
                head[-1] += f" {text}"
            else:
                head.append(text)
            body.pop(0)
        # Some books print each score's modifier and its save after it.
        plain = numbers if len(numbers) == len(names) else [one for one in numbers if one.isdigit()]
        if len(plain) == len(names):
            for key, value in zip(names, plain, strict=True):
                self._set(draft, key, value)
        else:
            draft.unread.append(" ".join([*(key.partition(".")[2] for key in names), *numbers]))
        for text in head:
            self._head_line(draft, text)
        self._passages(draft, body)
        return draft

    def _is_passage(self, text: str) -> bool:
        return bool(
            (match := _PASSAGE.fullmatch(text))
            and text[len(match[1]) :].lstrip()[0] == "."
            and len(_BRACKETS.sub("", match[1]).split()) <= 6
        )

    def _is_head(self, text: str, strictly: bool = False) -> bool:
        labelled = self._labelled(text)
        if strictly:
            return bool(labelled and (self._is_number(labelled[0]) or ":" in text))
        return bool(
            labelled
            and (self._is_number(labelled[0]) or "." not in text.split()[0])
            and not labelled[1][0].islower() * self._is_passage(text)
            and not self._starts_prose(text, labelled[1])
        )

    def _starts_prose(self, text: str, value: str) -> bool:
        """`Keen Senses. The wolf…` has its full stop at the end of what looked like a label."""
        return text[: len(text) - len(value)].rstrip().endswith(".")

    def _set(self, draft: _Draft, key: str, value: Any) -> None:
        group, _, id_ = key.partition(".")
        holder = draft.record.setdefault(group, {}) if id_ else draft.record
        if not isinstance(holder, dict) or (id_ or key) in holder:
            draft.unread.append(f"{id_ or key}: {value}")
        else:
            holder[id_ or key] = value

    def _head_line(self, draft: _Draft, text: str) -> None:
        words = text.replace(":", " ", 1).split()
        for count in range(1, _MOST_LABEL_WORDS):
            if word := self._list_word(" ".join(words[:count])):
                for part in _COMMAS.split(" ".join(words[count:])):
                    self._part(draft, re.sub(r" ?(?=[+−–-] ?[0-9])", f" {word} ", part.strip(), count=1))
                return
        key, value = self._labelled(text) or ("", text)
        spec = self.keys.specs.get(key)
        if spec and spec.scores and not spec.is_stated:
            for part in _COMMAS.split(value):
                self._part(draft, part.strip(), group=key)
        elif spec and not self._is_number(key):
            self._set(
                draft, key, [self._item(part.strip()) for part in _COMMAS.split(value)] if key == "weapons" else value
            )
        else:
            parts = [part.strip() for part in _COMMAS.split(text) if part.strip()]
            # A list of scores may stand under any title: `Talents: Shooting 4, Blades 2`.
            if parts and not key and self._is_number((self._labelled(first := parts[0].partition(":")[2]) or ("",))[0]):
                parts[0] = first.strip()
            if any(self._labelled(part) or self.cells.whole(part) for part in parts):
                for part in parts:
                    self._part(draft, part)
            else:
                draft.unread.append(text)

    def _item(self, text: str) -> Any:
        return {"definition": own} if (own := self.cells.whole(text)) else text

    def _part(self, draft: _Draft, text: str, group: str = "") -> None:
        key, value = self._labelled(text) or ("", "")
        free = re.fullmatch(r"(\D{2,60}?) ?:? ([0-9●•○]{1,10}(?: \(.*\))?)", text) if group else None
        if self._is_number(key):
            match = _NUMBER.match(value)
            rest = value[match.end() :].strip(" .") if match else ""
            is_score = "." in key and not key.startswith(STATED)
            self._set(draft, key, match[0] if match and not is_score else value.rstrip("."))
            draft.unread += [text] * bool(rest and not is_score)
        elif free:
            self._set(draft, f"{group}.{free[1]}", free[2])
        elif own := self.cells.whole(text.rstrip(".")):
            weapons = draft.record.setdefault("weapons", [])
            weapons += [{"definition": own}]
        elif text:
            draft.unread.append(text)

    def _passages(self, draft: _Draft, lines: Sequence[_Line]) -> None:
        section, is_open, has_bold = "", False, any(line.is_bold for line in lines)
        has_colons = False
        for line in lines:
            match, last = _PASSAGE.fullmatch(line.text), draft.passages[-1] if is_open else {}
            has_ended = (
                not last
                or last["text"][-1] in ".!?)"
                or ":" in last["text"].rpartition("\n")[2][:40] * ("\n" in last["text"])
            )
            # Some sites end an action's name with a colon. The first of a section tells.
            has_colons = (has_colons if is_open else not self._is_passage(line.text)) and bool(section and match)
            if found := self._section(line.text):
                section, is_open = found, False
            elif match and (line.is_bold if has_bold else has_ended and (self._is_passage(line.text) or has_colons)):
                draft.passages.append({"name": match[1].strip(), "text": match[2], "section": section})
                is_open = True
            elif last:
                starts_list = bool(re.match(r"[^.:]{1,40}:", line.text)) and not line.text[0].islower()
                last["text"] += ("\n" if has_bold or starts_list else " ") + line.text
            else:
                draft.unread.append(line.text)


def _cleaned(number: int, written: str) -> _Line:
    is_heading, is_bold = written.lstrip(" >").startswith("#"), bool(_BOLD_START.match(written))
    if len(written) > _LONGEST_LINE:
        return _Line(number, written, False, False)
    text = " ".join(
        _MARKS.sub("", _LINK.sub(r"\1", _ROLLER.sub(r"\1", written))).replace("|", " ").replace("::", " ").split()
    )
    return _Line(number, text if any(map(str.isalnum, text)) else "", is_heading, is_bold)
