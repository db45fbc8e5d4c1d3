"""Values as GMs write them. Each parser returns a value or raises `CellError`."""

import re
import unicodedata
from contextlib import suppress

from vttbridge.language import Text, Vocabulary, message, quoted, slug
from vttbridge.rules.dice import Dice, parsed
from vttbridge.rules.errors import RulesError

INTEGER = r"[+-]? ?[0-9]{1,6}(?:[.,]0{1,2})?"
SPAN = rf"({INTEGER})(?: ?(?:-|a|to|\.\.) ?({INTEGER}))?"
DIE = r"(?:[0-9]{0,2} ?d ?[0-9]{1,3}(?:k[hl][0-9]{0,2})?!?|[0-9]{1,2} ?d[fF])"
DICE = rf"{DIE}(?: ?\+ ?{DIE}| ?[+-] ?[0-9]{{1,3}}){{0,8}}(?: ?min(?:utes?)?\.?)?"

_PRINTED_INTEGER = re.compile(rf"({INTEGER}) ?%?(?: ?\((?:[+-] ?[0-9]{{1,2}}|0)\))?")
_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "‑": "-", "‐": "-", "×": "x", "’": "'"})
_YES = {"yes", "y", "true", "oui", "o", "vrai", "x", "1"}
_TICKS = ("✓", "✔", "✅", "☑")
_NO = {"no", "n", "false", "non", "faux", "0"}


class CellError(Exception):
    def __init__(self, written: str, expected: Text) -> None:
        self.shown = quoted(written)
        # With `{}` for the cells, since a whole column may share one mistake.
        self.plural = message("Cannot read {}: write {expected}.", expected=expected)
        self.text = message("Cannot read {shown}: write {expected}.", shown=self.shown, expected=expected)
        super().__init__(self.text.en)


def plain(written: str) -> str:
    """Lower case, without accents, with ordinary spaces and minus signs."""
    spaced = " ".join(written.split()).lower().translate(_SIGNS)
    return "".join(sign for sign in unicodedata.normalize("NFD", spaced) if not unicodedata.combining(sign))


def whole(matched: str) -> int:
    """The value of text that matched `INTEGER`."""
    return int(re.split("[.,]", matched.replace(" ", ""))[0])


def integer(written: str, _: Vocabulary) -> int:
    """Also `45%`, and `15 (+2)` for a score beside its modifier."""
    if not (match := _PRINTED_INTEGER.fullmatch(plain(written))):
        raise CellError(written, message("a whole number, such as 3"))
    return whole(match[1])


def integers(written: str, vocabulary: Vocabulary) -> tuple[int, ...]:
    return tuple(integer(part, vocabulary) for part in re.split(r"[,;+\s]+", written.strip()))


def yes_or_no(written: str, _: Vocabulary) -> bool:
    word = slug(written)
    if word in _YES or written.rstrip("\ufe0f") in _TICKS:
        return True
    if word in _NO or plain(written) == "-":
        return False
    raise CellError(written, message("yes or no"))


def dice(written: str, _: Vocabulary) -> Dice | None:
    """`2d6`, `1d6 + 2`, or `no` to take the dice away. The rules print a protection's as `-3D6 min.`"""
    if slug(written) in _NO:
        return None
    match, found = re.fullmatch(rf"-? ?({DICE})", plain(written)), None
    with suppress(RulesError):
        found = match and parsed(re.sub(" ?min.*", "", match[1]))
    if not found or not all(1 <= term.count <= 99 and term.sides <= 100 for term in found.terms):
        raise CellError(written, message("dice, such as 2d6 (99d100 at most)"))
    return found


def dice_or_amount(written: str, vocabulary: Vocabulary) -> Dice | None:
    return Dice(0, 2, int(written)) if re.fullmatch("[1-9][0-9]{0,2}", written) else dice(written, vocabulary)


def die(written: str, vocabulary: Vocabulary) -> int:
    """A score that is a die: `d8`, or its number of sides."""
    return integer(re.sub(r"^1? ?[dD] ?(?=[0-9]+$)", "", written.strip()), vocabulary)


def metres(written: str, _: Vocabulary) -> float:
    if slug(written) in _NO:
        return 0
    match = re.fullmatch(r"([0-9]{1,4}(?:[.,][0-9]{1,2})?) ?(?:m|metres?|meters?)?", plain(written))
    if not match:
        raise CellError(written, message("a radius in metres, such as 3"))
    return float(match[1].replace(",", "."))


def loss(written: str, vocabulary: Vocabulary) -> int:
    """A penalty, which GMs write as 2 or as -2."""
    return abs(integer(written, vocabulary))


def decimal(written: str, _: Vocabulary) -> float:
    if not re.fullmatch(r"[0-9]{1,4}(?:[.,][0-9]{1,2})?", text := plain(written)):
        raise CellError(written, message("a number, such as 1.5"))
    return float(text.replace(",", "."))
