"""Tells a spreadsheet's rows of sums from its entries."""

import re
from collections.abc import Container, Sequence

from vttbridge.language.text import slug

_TOTAL = r"(?:total|totals|totaux)"
_ALWAYS = re.compile(
    rf"(?:{_TOTAL}|sums?|sommes?|averages?|moyennes?)(?:-(?:generale?s?|generaux|globale?|partiel|overall))?"
    rf"|(?:sous|sub|grand|overall)-?{_TOTAL}(?:-.*)?"
    rf"|{_TOTAL}-(?:des?|du|d|of|for|pour)-.*"
    rf"|{_TOTAL}-(?:armes|armures|protections|personnages|pnj|weapons|armou?rs?|characters|npcs)"
)
# How a spreadsheet labels the subtotal of a group: `Total Mêlée`, `Melee Total`.
_OF_A_GROUP = re.compile(r"(?:total|somme) (.+)|(.+) (?:total|sum|résultat|result)", re.IGNORECASE)
_FIGURE = re.compile(r"[-+−]?[0-9][0-9\s.,]*")


def is_total(label: str, filled: Sequence[str], above: Container[str]) -> bool:
    """`filled` are the row's cells, and `above` those of the rows before it. `Épée moyenne` is an entry."""
    if _ALWAYS.fullmatch(slug(label)):
        return True
    group = _OF_A_GROUP.fullmatch(label[:200])
    return bool(
        group and (group[1] or group[2]) in above and all(cell == label or _FIGURE.fullmatch(cell) for cell in filled)
    )
