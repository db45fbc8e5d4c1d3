"""Ranges, bands and formulas as rule books write them. One cell may fill several fields."""

import re
from collections.abc import Mapping, Sequence

from vttbridge.language import Names, Text, Vocabulary, message
from vttbridge.model import cells
from vttbridge.model.cells import DICE, INTEGER, SPAN, CellError, plain, whole
from vttbridge.model.definition import Total
from vttbridge.model.fields import Spread, WithRest
from vttbridge.rules.dice import Dice

_AREA = r",? \(?(?:dans|in|within|to all|zone|area|aire)\b[^0-9]*([0-9][0-9.,]*) ?m\b[^0-9]*"
_OR_MINUTES = rf",? (?:ou|or) (-? ?{DICE})$"
_MINUS = "-−–‑"
_ROLL = rf"{cells.DIE}(?![0-9])(?: ?\+ ?{cells.DIE}(?![0-9])| ?(?:\+ ?)?[+{re.escape(_MINUS)}] ?[0-9]{{1,3}}(?![0-9]| ?d ?[0-9]|[.,/][0-9])){{0,8}}"
# Dice; their mean and then the dice; or a number with no die. Then anything.
_PRINTED_DICE = re.compile(
    rf"(?:(?P<dice>{_ROLL})|[0-9]{{1,3}} ?\((?P<bracketed>{_ROLL})\)|(?P<flat>[0-9]{{1,3}})(?! ?d ?[0-9%]))(?P<rest>.*)",
    re.IGNORECASE,
)
# What would make it another roll: more dice, a factor, a span, a decimal.
_CHANGES_THE_ROLL = re.compile(
    rf"[^\W_]|[!%]|[.,][0-9]| ?(?:[x×*{re.escape(_MINUS)}+]|à|to) ?[0-9]|.*(?:\+|\b(?:plus|and|et)\b) ?(?:[0-9]+ ?\()?[0-9]* ?d ?[0-9]",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"([+-] ?)?([0-9]{1,3})(?: ?\+ ?([^0-9(,]+))?(?:,? ?(\(.*\)|max.*))?")
_SCALED = re.compile(r"([a-z][a-z' ]*?)\.?(?: ?[x*] ?([0-9](?:[.,][0-9]{1,2})?))?(?: ?([+-] ?[0-9]{1,6}))?")


def _not_a_range(written: str) -> CellError:
    return CellError(written, message("a number or a range, such as 4 or 3 to 5"))


def span(written: str, _: Vocabulary) -> dict[str, int]:
    if not (match := re.fullmatch(SPAN, plain(written))):
        raise _not_a_range(written)
    return {"min": whole(match[1]), "max": whole(match[2] or match[1])}


def noted_span(key: str, starred: str | None, radius: str | None, written: str, vocabulary: Vocabulary) -> Spread:
    """`3 à 5`, `7*`, or `20 dans l'aire d'effet (rayon de 3m)`."""
    match = re.fullmatch(rf"({SPAN}) ?(\*)?(?:{_AREA})?", plain(written))
    if not match or (match[4] and not starred) or (match[5] and not radius):
        raise _not_a_range(written)
    fields = Spread({key: span(match[1], vocabulary)})
    if starred and match[4]:
        fields[starred] = True
    if radius and match[5]:
        fields[radius] = cells.metres(match[5], vocabulary)
    return fields


def one_for_each(keys: Sequence[str], or_dice: str | None, written: str, vocabulary: Vocabulary) -> Spread:
    """One value for all or one for each, as in `1 2 3 ou -3D6 min.`"""
    text, fields = plain(written), Spread()
    if or_dice and (minutes := re.search(_OR_MINUTES, text)):
        text, fields[or_dice] = text[: minutes.start()], cells.dice(minutes[1], vocabulary)
    if re.fullmatch(SPAN, text):
        values: Sequence[str] = [text] * len(keys)
    elif each := re.fullmatch("(?: ?/ ?| )".join([f"({SPAN})"] * len(keys)), text):
        values = each.groups()[::3]
    else:
        example = " ".join(str(number) for number in range(1, len(keys) + 1))
        raise CellError(written, message("one value, or one for each class: {example}", example=example))
    fields.update({name: span(value, vocabulary) for name, value in zip(keys, values, strict=True)})
    return fields


def band(written: str, vocabulary: Vocabulary) -> Spread:
    """`4 à 8`, `14+` or `0 ou moins`."""
    text = plain(written)
    if match := re.fullmatch(rf"({INTEGER}) ?(?:\+|or more|ou plus|et plus|et au-dela)", text):
        return Spread(min=whole(match[1]), max=None)
    if match := re.fullmatch(rf"({INTEGER}) (?:or less|ou moins)", text):
        return Spread(min=None, max=whole(match[1]))
    return Spread(span(written, vocabulary))


def scaled(key: str, group: str, starred: str | None, written: str, vocabulary: Vocabulary) -> Spread:
    """`5`, `Force + 2` or `Force X 1,5`. A star on a formula sets a flag; on a number it is only a mark."""
    text = plain(written)
    has_star = text.endswith("*")
    text = text.removesuffix("*").strip()
    if re.fullmatch(INTEGER, text):
        return Spread({key: {"plus": whole(text)}} | ({"marked": True} if has_star else {}))
    if (match := _SCALED.fullmatch(text)) and (trait := vocabulary.names(group).find(match[1])):
        factor = float((match[2] or "1").replace(",", "."))
        formula = {"trait": trait, "factor": factor, "plus": whole(match[3] or "0")}
        return Spread({key: formula} | ({starred or "marked": True} if has_star else {}))
    score = vocabulary.text(group, next(iter(vocabulary.groups[group])))
    raise CellError(written, message("a number or a formula, such as 5, {score} + 2 or {score} x 1.5", score=score))


def number_plus(key: str, word: str, flag: str, written: str, vocabulary: Vocabulary) -> Spread:
    """`3`, or `2 + potentiel`, which sets the flag."""
    match = re.fullmatch(rf"({INTEGER})(?: ?\+ ?([a-z ]+))?", plain(written))
    name = vocabulary.text("fields", word)
    if not match or (match[2] and match[2] not in (plain(name.en), plain(name.fr))):
        lower = Text(name.en.lower(), name.fr.lower())
        raise CellError(written, message("a number, such as 3 or 2 + {word}", word=lower))
    return Spread({key: whole(match[1])} | ({flag: True} if match[2] else {}))


def printed_dice(key: str, written: str, vocabulary: Vocabulary) -> WithRest:
    """`1d10 slashing`, `1d8/1d10`, `4 (1d4 + 2)`, `1d6 + -1`, or `1` with no die. A dash is 0."""
    text = "0" if plain(written) in ("-", "--", "none", "aucun", "aucuns") else " ".join(written.split())
    match = _PRINTED_DICE.fullmatch(text)
    # `1/2` is no number with a remark.
    if not match or _CHANGES_THE_ROLL.match(match["rest"]) or (match["flat"] and re.search("[0-9]", match["rest"])):
        raise CellError(written, message("dice, such as 2d6 + 1, or a number"))
    roll = re.sub(r"\+ ?(?=[+-])", "", plain(match["dice"] or match["bracketed"] or ""))
    fields = WithRest({key: cells.dice(roll, vocabulary) if roll else Dice(0, 2, int(match["flat"]))})
    fields.rest = match["rest"].lstrip(" /,;")
    return fields


def total(key: str, defined: Total, base: int, written: str, vocabulary: Vocabulary) -> WithRest:
    """`11 + Dex modifier` or `18`, less the base. With a sign, or under the base, it is the number itself."""
    match = _TOTAL.fullmatch(plain(written))
    if not match or (match[3] and not _names_score(match[3], defined.adds, vocabulary)):
        raise CellError(written, message("a whole number, such as 3"))
    number = whole((match[1] or "") + match[2])
    is_total = not match[1] and number >= base
    fields = WithRest({key: number - base * is_total})
    if is_total and defined.otherwise:
        fields[defined.otherwise] = not match[3] and not match[4]
    fields.rest = match[4] or ""
    return fields


def in_column(names: Names, most: int, extra: Mapping[str, str]) -> int | None:
    """The number that starts one of the GM's own columns: `15`, `17+1`, or `6 (cylinder)`."""
    text = next((plain(text) for name, text in extra.items() if names.find(name)), "")
    match = re.match(r"([0-9]{1,4})(?: ?\+ ?([0-9]))?(?![0-9.,]| ?(?:d|x) ?[0-9])", text)
    return min(most, int(match[1]) + int(match[2] or 0)) if match else None


def _names_score(words: str, id_: str | None, vocabulary: Vocabulary) -> bool:
    terms = [terms[id_] for terms in vocabulary.groups.values() if id_ in terms] if id_ else []
    starts = {plain(name)[:3] for term in terms for name in (term.en, term.fr)}
    return any(word[:3] in starts for word in re.findall("[a-z]+", words))
