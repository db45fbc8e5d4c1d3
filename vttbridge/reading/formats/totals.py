"""Tells a spreadsheet's rows of sums, and of averages, from its entries."""

import re
from collections.abc import Container, Sequence

from vttbridge.language import slug

_TOTAL = r"(?:total|totals|totaux)"
_MEAN = r"(?:averages?|avg|means?|medians?|moyennes?|moy|medianes?)"
_ALWAYS = re.compile(
    rf"(?:{_TOTAL}|{_MEAN}|sums?|sommes?)(?:-(?:generale?s?|generaux|globale?|partiel|overall))?"
    rf"|(?:sous|sub|grand|overall)-?{_TOTAL}(?:-.*)?"
    rf"|(?:{_TOTAL}|{_MEAN}|sommes?|sums?)-(?:des?|du|d|of|for|pour)-.*"
    rf"|(?:{_TOTAL}|{_MEAN})-(?:armes|armures|protections|personnages|pnj|weapons|armou?rs?|characters|npcs)"
)
# How a spreadsheet labels the subtotal of a group: `Total Mêlée`, `Melee Total`.
_OF_A_GROUP = re.compile(r"(?:total|somme) (.+)|(.+) (?:total|sum|résultat|result)", re.IGNORECASE)
# `Average damage`, `Prix moyen`.
_OF_A_COLUMN = re.compile(rf"(?:{_TOTAL}|{_MEAN})-(.+)|(.+)-(?:{_TOTAL}|{_MEAN}|moyens?)")
_FIGURE = re.compile(r"[-+−]?[0-9][0-9\s.,]*%?")


def is_total(label: str, filled: Sequence[str], above: Container[str], titles: Sequence[str], is_summing: bool) -> bool:
    """`filled` are the row's cells, `above` those of the rows before it, and `titles` its header's.

    `Épée moyenne` and `Average guard` are entries.
    """
    if _ALWAYS.fullmatch(words := slug(label[:200])):
        return True
    group, column = _OF_A_GROUP.fullmatch(label[:200]), _OF_A_COLUMN.fullmatch(words)
    is_named = (group and (group[1] or group[2]) in above) or (
        column and (column[1] or column[2]) in map(slug, titles[1:])
    )
    return bool(is_summing or is_named) and all(cell == label or _FIGURE.fullmatch(cell) for cell in filled)
