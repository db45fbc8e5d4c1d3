"""The words that all games share, and how a line of a words.yaml is written."""

import re
from functools import cache

import yaml

from vttbridge import assets
from vttbridge.language.words import Term, Vocabulary

# French sets a no-break space at these signs; the data files are typed with plain ones.
_FRENCH_SPACE = re.compile(r" (?=[:;?!%»])|(?<=«) ")


def term_of(line: str) -> Term:
    """`English | French | other spellings`, or one text for both languages."""
    english, *others = (part.strip() for part in line.split("|"))
    french, *also = others or [english]
    return Term(english or french, _FRENCH_SPACE.sub("\xa0", french) if others and french else english, tuple(also))


@cache
def common_vocabulary() -> Vocabulary:
    data = yaml.load(assets.read("compendium", "common/words.yaml"), yaml.CSafeLoader)
    return Vocabulary({group: {id_: term_of(line) for id_, line in terms.items()} for group, terms in data.items()})


def label_of(id_: str) -> Term:
    """For what a game has not named."""
    text = re.sub("[_-]", " ", id_).capitalize()
    return Term(text, text)


def has_card(id_: str, term: Term, groups: dict[str, dict[str, Term]]) -> bool:
    """Whether a declaration has the words that its card needs."""
    return " " in term.en and " " in term.fr and f"declared-{id_}" in groups["cards"]
