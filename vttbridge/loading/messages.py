"""Words for a key that is unknown and for a value that its model refuses."""

from collections.abc import Mapping
from typing import Any

from pydantic_core import ErrorDetails

from vttbridge.loading.problems import suggestion
from vttbridge.rules.models import Model
from vttbridge.rules.specs import specs_of
from vttbridge.rules.text import LANGUAGES, Text, quoted
from vttbridge.rules.words import Vocabulary


def field_name(vocabulary: Vocabulary, key: str) -> Text:
    name = vocabulary.text("fields", key)
    return Text(quoted(key).en, quoted(name.fr.lower()).fr)


def unknown_key(key: str, closest: str | None, is_error: bool, known: list[Text]) -> Text:
    shown = quoted(key)
    text = Text(f"Unknown key {shown.en}.", f"Clé inconnue : {shown.fr}.")
    if closest:
        return text + suggestion(closest)
    if is_error and known:
        english, french = (", ".join(name[language] for name in known) for language in LANGUAGES)
        return text + Text(f" Choose among: {english}.", f" Choisissez parmi : {french}.")
    if is_error:
        return text + Text(
            " Remove it or, if it is part of a text with a comma, put that text in quotes.",
            " Retirez-la ou, si c’est la fin d’un texte à virgule, mettez ce texte entre guillemets.",
        )
    return text + Text(" It is not read.", " Elle n’est pas lue.")


def validation_text(detail: ErrorDetails, model: type[Model], given: Mapping[str, Any], vocabulary: Vocabulary) -> Text:
    key, *deeper = map(str, detail["loc"])
    spec, bounds, value = specs_of(model).get(key), detail.get("ctx", {}), detail["input"]
    name = vocabulary.text(spec.source, deeper[0]) if spec and spec.scores and deeper else field_name(vocabulary, key)
    match detail["type"]:
        case "missing" | "string_too_short" if isinstance(owner := given.get("name"), Text):
            return Text(
                f"{quoted(owner.en).en} is not a stock entry, so it needs {name.en}.",
                f"{quoted(owner.fr).fr} n’est pas une entrée de base : il lui faut {name.fr}.",
            )
        case "missing" | "string_too_short":
            return Text(f"{name.en} is missing.", f"Il manque {name.fr}.")
        case "greater_than_equal":
            return Text(
                f"{name.en} is {value}, but must be at least {bounds['ge']}.",
                f"{name.fr} vaut {value}, or il faut au moins {bounds['ge']}.",
            )
        case "less_than_equal":
            return Text(
                f"{name.en} is {value}, past the limit of {bounds['le']}.",
                f"{name.fr} vaut {value}, au-delà de la limite de {bounds['le']}.",
            )
        case "string_too_long":
            most = bounds["max_length"]
            return Text(
                f"{name.en} is past the limit of {most:,} letters.",
                f"{name.fr} dépasse la limite de {most} caractères.",
            )
    return Text(f"{name.en} is not valid: {detail['msg']}.", f"{name.fr} est invalide : {detail['msg']}.")
