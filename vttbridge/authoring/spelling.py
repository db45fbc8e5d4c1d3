"""A pattern for the spellings that the loader takes as one name, since JSON Schema has no way to ignore case."""

from collections.abc import Iterable

from vttbridge.language import Vocabulary, slug

_ACCENTED = {"a": "àâä", "c": "ç", "e": "éèêë", "i": "îï", "o": "ôö", "u": "ùûü"}
_SIGNS = "[^0-9A-Za-zÀ-ÿ]"


def spellings(vocabulary: Vocabulary, group: str, id_: str) -> tuple[str, ...]:
    term = vocabulary.groups[group].get(id_)
    return (id_, term.en, term.fr, *term.also) if term else (id_,)


def pattern_of(names: Iterable[str]) -> str:
    """In any case, with or without accents, and with any signs between the words."""
    choices = ("".join(map(_any_form, name)) for name in dict.fromkeys(map(slug, names)) if name)
    return f"^(?:{'|'.join(choices)}){_SIGNS}*$"


def _any_form(sign: str) -> str:
    if sign == "-":
        return f"{_SIGNS}+"
    forms = sign + _ACCENTED.get(sign, "")
    return f"[{forms}{forms.upper()}]"
