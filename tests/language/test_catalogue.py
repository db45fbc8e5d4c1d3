"""The tool's messages, and their French catalogue."""

from pathlib import Path

import pytest

from scripts import catalogue
from vttbridge.language import rule_faults
from vttbridge.language.messages import PLACEHOLDER, message, plural
from vttbridge.language.text import Text


@pytest.fixture(scope="module")
def calls():
    found = catalogue.calls()
    assert found
    return found


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(form):
    # A bare `{}` stands for the list of a problem's subjects.
    return set(PLACEHOLDER.findall(form)) | ({"{}"} if "{}" in form else set())


def test_every_message_is_translated_with_the_same_placeholders(calls):
    known = catalogue.translations()
    assert [call.msgid for call in calls if call.msgid not in known] == []
    for msgid, entry in known.items():
        assert not entry.fuzzy, msgid
        for english, french in zip(forms(msgid), forms(entry.string), strict=True):
            assert french, msgid
            assert placeholders(french) == placeholders(english), msgid


# A fault's own values go in when it is shown: `tests/rules/test_wording.py` checks those.
FILLED_LATER = {call.msgid for call in catalogue.calls_in(Path(rule_faults.__file__))} | {"{file}, line {line}: {text}"}


def test_every_call_gives_the_values_that_its_message_shows(calls):
    for msgid, values in calls:
        shown = {name for form in forms(msgid) for name in PLACEHOLDER.findall(form)}
        implied = set() if isinstance(msgid, str) else {"count"}
        # `None` is a `**mapping`, whose names cannot be seen from here.
        assert None in values or shown - implied == values - implied or msgid in FILLED_LATER, msgid


def test_the_catalogue_and_its_compiled_form_are_up_to_date(calls):
    for path, content in catalogue.rendered((call.msgid for call in calls), catalogue.translations()).items():
        assert path.read_bytes() == content, "run scripts/generate"


def test_a_message_that_is_not_a_literal_stops_the_extraction(tmp_path):
    source = tmp_path / "source.py"
    source.write_text('message(f"Unknown {name}.")')
    with pytest.raises(ValueError, match=r"source\.py:1"):
        list(catalogue.calls_in(source))


def test_a_text_is_shown_in_each_language_and_an_unknown_message_stays_english():
    assert message("Untranslated {thing}.", thing=Text("axe", "hache")) == Text(
        "Untranslated axe.", "Untranslated hache."
    )


def test_braces_in_a_value_stay_text():
    assert message("{first} {second}", first="{second}", second="{0} \\1").en == "{second} {0} \\1"


@pytest.mark.parametrize(("count", "expected"), [(0, "0 owls"), (1, "1 owl"), (-1, "-1 owl"), (2, "2 owls")])
def test_an_unknown_plural_stays_english(count, expected):
    assert plural("{count} owl", "{count} owls", count) == Text.same(expected)


@pytest.mark.parametrize(
    ("count", "english", "french"),
    [(0, "0 letters", "0 caractère"), (1, "1 letter", "1 caractère"), (2, "2 letters", "2 caractères")],
)
def test_each_language_has_its_own_plural_rule(count, english, french):
    text = plural("The limit is {count} letter.", "The limit is {count} letters.", count)
    assert text == Text(f"The limit is {english}.", f"La limite est de {french}.")
