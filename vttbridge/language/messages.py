"""The tool's own messages: English at the call site, French in `locale/fr.po`."""

import gettext
import re
from collections.abc import Mapping
from functools import cache

from vttbridge.assets import GENERATED
from vttbridge.language.text import Language, Text

PLACEHOLDER = re.compile(r"\{(\w+)\}")
COMPILED = GENERATED / "locale" / "fr.mo"


def message(msgid: str, /, **values: object) -> Text:
    """`msgid` is a string literal, so that it can be extracted. Each `{name}` in it is replaced by that value."""
    return Text(_filled(msgid, values, "en"), _filled(_french().gettext(msgid), values, "fr"))


def filled(text: Text, /, **values: object) -> Text:
    """A message that was given no value for some of its braces."""
    return Text(_filled(text.en, values, "en"), _filled(text.fr, values, "fr"))


def plural(singular: str, plural: str, count: int, /, **values: object) -> Text:
    """A message whose form depends on `count`, which it may show as `{count}`."""
    values = {"count": count, **values}
    english = singular if abs(count) == 1 else plural
    french = _french().ngettext(singular, plural, abs(count))
    return Text(_filled(english, values, "en"), _filled(french, values, "fr"))


def translated(english: str) -> Text:
    """A text that the catalogue finds by another way than reading the source."""
    return Text(english, english and _french().gettext(english))


@cache
def _french() -> gettext.NullTranslations:
    with COMPILED.open("rb") as file:
        return gettext.GNUTranslations(file)


def _filled(template: str, values: Mapping[str, object], language: Language) -> str:
    def shown(match: re.Match[str]) -> str:
        value = values.get(match[1], match[0])
        return value[language] if isinstance(value, Text) else str(value)

    # One pass, so that braces in a user's text stay text.
    return PLACEHOLDER.sub(shown, template)
