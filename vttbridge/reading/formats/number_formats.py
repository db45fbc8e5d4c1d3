"""A number or a date as a spreadsheet shows it under a format such as `#,##0.00 "€"` or `0%`."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal

from vttbridge.language import Language

# A quoted text, an escaped sign, a currency, any other brackets, padding, or one sign.
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|(?P<sign>.)'
)
_DIGITS = re.compile(r"[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+")
_DATE_PART = re.compile("y+|m+|d+")
# Stands for a sign that is only text, so that it is not taken for a part of the format.
_TEXT = "\0"
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def plain_number(value: float) -> str:
    return f"{value:.12g}"


def shown_number(value: float, code: str, language: Language) -> str:
    sections = _sections(code)
    at = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    pattern, texts = sections[at]
    value = abs(value) if at else value
    digits, general = _DIGITS.search(pattern), re.search("(?i)general|standard", pattern)
    if general or not digits or re.search("[/eE]", pattern):
        figure = plain_number(value).replace(".", "," if language == "fr" else ".")
        if not general:
            return _filled(pattern, texts) if texts and not digits else figure
        return _filled(pattern.replace(general[0], figure), texts)
    whole, _, decimals = digits[0].partition(".")
    number = Decimal(plain_number(abs(value) * (100 if "%" in pattern else 1)))
    figure = f"{number.quantize(Decimal(10) ** -len(decimals[:30]), context=_ROUNDING):{',' if ',' in whole else ''}f}"
    before, _, after = figure.partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    figure = before.zfill(whole.count("0")) + f".{after}" * bool(after)
    figure = figure.replace(",", "\xa0").replace(".", ",") if language == "fr" else figure
    pattern = pattern[: digits.start()] + figure + pattern[digits.end() :].replace("?", "")
    # In French, a spreadsheet sets the sign of its own percent format apart.
    pattern = pattern.replace(f"{figure}%", f"{figure}\xa0%") if language == "fr" else pattern
    return "-" * (value < 0) + _filled(pattern, texts)


def shown_date(value: datetime.date, code: str, language: Language) -> str:
    """Empty for a format with a time or a month's name, which is then shown in the ISO way."""
    pattern, texts = _sections("dd/mm/yyyy" if code == "m/d/yy" and language == "fr" else code)[0]
    if re.search("[hs]|mmm|ddd|general", pattern := pattern.lower()):
        return ""

    def part(match: re.Match[str]) -> str:
        number = {"y": value.year % 100 if len(match[0]) < 3 else value.year, "m": value.month, "d": value.day}[
            match[0][0]
        ]
        return str(number).zfill(min(len(match[0]), 2))

    return _filled(_DATE_PART.sub(part, pattern), texts)


def _sections(code: str) -> list[tuple[str, list[str]]]:
    """For numbers above 0, below it and at it: each one's pattern, and the texts that go into it."""
    sections: list[tuple[str, list[str]]] = [("", [])]
    for token in _TOKEN.finditer(code[:255]):
        pattern, texts = sections[-1]
        if token["sign"] == ";":
            sections.append(("", []))
        elif token["sign"]:
            sections[-1] = pattern + token["sign"], texts
        elif text := token["quoted"] or token["escaped"] or token["currency"]:
            sections[-1] = pattern + _TEXT, [*texts, text]
    return sections


def _filled(pattern: str, texts: list[str]) -> str:
    left = iter(texts)
    return re.sub(_TEXT, lambda _: next(left, ""), pattern).strip()
