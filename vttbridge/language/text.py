"""Text in both languages, and the slugs that ids are made of."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Self

from anyascii import anyascii

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")
_SIGN = re.compile(r"\+ ?(?=[0-9])|(?:(?<![^\s(])[-–]|−)(?=[0-9])")


@dataclass(frozen=True, slots=True)
class Text:
    en: str
    fr: str

    @classmethod
    def same(cls, text: str) -> Self:
        return cls(text, text)

    def __getitem__(self, language: Language) -> str:
        return self.fr if language == "fr" else self.en

    def __add__(self, other: "Text") -> "Text":
        return Text(self.en + other.en, self.fr + other.fr)

    def then(self, sentence: "Text") -> "Text":
        """Followed by another sentence."""
        return joined((self, sentence), " ")


def joined(parts: Iterable[Text], separator: str | Text = ", ") -> Text:
    between, listed = Text.same(separator) if isinstance(separator, str) else separator, list(parts)
    return Text(between.en.join(part.en for part in listed), between.fr.join(part.fr for part in listed))


def quoted(text: str | Text) -> Text:
    """A user's words inside one of our messages."""
    both = Text.same(text) if isinstance(text, str) else text
    return Text(f"“{_short(both.en)}”", f"« {_short(both.fr)} »")


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= 60 else f"{line[:60]}…"


def grouped(amount: int) -> Text:
    """English parts the thousands with commas."""
    return Text(f"{amount:,}", str(amount))


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """Lower case ASCII letters and digits, with one hyphen for each run of other signs.

    Stored ids and Foundry links rest on this: its results must never change.
    """
    if not text.isascii():
        # Signs are not transliterated: "€" is a hyphen, not "eur".
        text = "".join(
            anyascii(sign) if unicodedata.category(sign)[0] in "LMN" else "-"
            for sign in unicodedata.normalize("NFC", text)
        )
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")


def signed_slug(text: str) -> str:
    """A slug that tells `Saber +1` from `Saber -1`. The hyphen of `AK-47` is no sign."""
    return slug(_SIGN.sub(lambda sign: " plus " if "+" in sign[0] else " minus ", text))


def number(value: float) -> str:
    """With a real minus sign."""
    return f"{value:g}".replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)
