"""Text in both languages: the tool's messages, and a game's words. The rest of vttbridge imports them from here."""
# ruff: noqa: F401

from vttbridge.language.common import common_vocabulary, has_card, label_of, term_of
from vttbridge.language.messages import message, plural
from vttbridge.language.text import (
    LANGUAGES,
    Language,
    Text,
    grouped,
    joined,
    number,
    quoted,
    signed,
    signed_slug,
    slug,
)
from vttbridge.language.words import Names, Term, Vocabulary, Words, placeholders_of
