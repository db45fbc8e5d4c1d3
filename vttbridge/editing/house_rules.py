"""Changes to a campaign's switches, constants, formulas, added words and prose."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from typing import Any

from pydantic import BaseModel

from vttbridge.editing.rule_tables import TABLES, figures_of, set_figure
from vttbridge.editing.settings import SettingsFile
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import LANGUAGES, Language, Text, common_vocabulary, message, quoted, slug
from vttbridge.model.campaign import Campaign
from vttbridge.model.in_force import in_words
from vttbridge.model.specs import specs_of
from vttbridge.problems import Problem, Problems, Unreadable, Where
from vttbridge.reading.campaign.documents import read_document
from vttbridge.reading.campaign.folder import settings_files
from vttbridge.reading.campaign.settings import Settings
from vttbridge.reading.game.header import split_header
from vttbridge.reading.house_rules import added_words
from vttbridge.reading.house_rules.added_words import Added
from vttbridge.reading.house_rules.changes import offered_formulas
from vttbridge.reading.nodes import Node, mapping_of
from vttbridge.reading.nodes import Sequence as SequenceNode
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.values import scalars

PROSE = "house_rules"
Value = str | list[str]


class Word(BaseModel):
    """A skill, a class or a group that the campaign adds."""

    name: str
    like: str = ""
    # Of one that is saved already.
    id: str = ""


# By a field's key: its path in campaign.yaml, with slashes.
Changes = Mapping[str, Value | list[Word]]


@dataclass(frozen=True)
class Part:
    """A constant, or one value of a constant that has parts."""

    path: tuple[str, ...]
    value: Any
    usual: Any

    @property
    def key(self) -> str:
        return "/".join(("constants", *self.path))


def parts_of(campaign: Campaign) -> list[Part]:
    def below(path: tuple[str, ...], usual: Mapping[str, Any]) -> Iterator[Part]:
        for key, part in usual.items():
            if isinstance(part, dict):
                yield from below((*path, key), part)
            else:
                yield Part((*path, key), reduce(getitem, (*path, key), campaign.game.constants), part)

    return list(below((), campaign.stock.base.game.constants))


def typed(value: Any) -> Value:
    """A constant's value, as a form holds it."""
    if isinstance(value, tuple):
        return [str(item) for item in value]
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def words_added(snapshot: Snapshot, key: str) -> list[Added]:
    """Those that campaign.yaml lists, without those that a table only implies."""
    node = _written(snapshot).get(key)
    return list(added_words.declared(key, node, snapshot.campaign.stock.base.game, Problems())) if node else []


def rules_draft(snapshot: Snapshot, changes: Changes) -> Draft:
    """What is set to the game's own value leaves the file. Raises `Unreadable` for a key that the game lacks."""
    campaign, settings = snapshot.campaign, SettingsFile(snapshot)
    usual = _usual_values(campaign)
    figures = {figure.key: figure for table in TABLES for figure in figures_of(campaign, table)}
    for key, value in changes.items():
        if key in added_words.KEYS and isinstance(value, list):
            words = [word for word in value if isinstance(word, Word) and word.name.strip()]
            settings.set((key,), _words(words, words_added(snapshot, key), campaign) or None)
        elif key == PROSE and isinstance(value, str):
            settings.set((key,), retold(_saved_prose(snapshot), value.strip(), campaign.language) or None)
        elif key in figures and isinstance(value, str):
            is_usual = value.strip() in (figures[key].usual, "")
            set_figure(settings, campaign, figures[key], None if is_usual else _scalar(value.strip()))
        elif key in usual and (isinstance(value, str) or all(isinstance(item, str) for item in value)):
            value = value.strip() if isinstance(value, str) else value
            spoken = [
                usual_formula(campaign, key.partition("/")[2], one) for one in LANGUAGES if key.startswith("formulas/")
            ]
            settings.set(tuple(key.split("/")), None if value in (usual[key], "", *spoken) else _scalar(value))
        else:
            raise Unreadable(Where(), message("This game has no rule called {name}.", name=quoted(key)))
    return settings.draft()


def faults_by_field(snapshot: Snapshot, changes: Changes, errors: Sequence[Problem]) -> dict[str, Problem]:
    """Each change is tried alone, but with the added words, which a constant or a formula may name."""

    def error_of(some: Changes) -> Problem | None:
        found = errors if some == changes else snapshot.tried(rules_draft(snapshot, some), False).problems.found
        return next((problem for problem in found if not problem.is_warning), None)

    words = {key: value for key, value in changes.items() if key in added_words.KEYS}
    faults = {key: error for key, value in words.items() if (error := error_of({key: value}))}
    sound = {key: value for key, value in words.items() if key not in faults}
    units: dict[str, Changes] = {}
    for key in (key for key in changes if key not in words):
        # A table's bands only make sense together.
        unit = table if (table := key.partition("/")[0]) in TABLES else key
        units[unit] = {**units.get(unit, sound), key: changes[key]}
    return faults | {unit: error for unit, some in units.items() if (error := error_of(some))}


def retold(saved: Text, text: str, language: Language) -> str | dict[str, str]:
    """A text that is written in both languages keeps the other one."""
    return text if saved.en == saved.fr or not text else {"en": saved.en, "fr": saved.fr, language: text}


def usual_formula(campaign: Campaign, name: str, language: Language) -> str:
    """In the GM's words. The game may put it more plainly, which holds under its own constants and switches."""
    stock = campaign.stock
    game, is_usual = stock.base.game, campaign.tables.rulings.model_dump() == stock.base.tables.rulings.model_dump()
    plain = (
        game.vocabulary.groups.get("formula-texts", {}).get(name) if is_usual and not stock.changed_constants else None
    )
    return in_words(plain.en if plain else offered_formulas(game)[name].text, game, language)


def _usual_values(campaign: Campaign) -> dict[str, Value]:
    game = campaign.stock.base.game
    return {
        **{f"rulings/{name}": str(spec.field.default) for name, spec in specs_of(game.models.rulings).items()},
        **{f"formulas/{name}": formula.text for name, formula in offered_formulas(game).items()},
        **{part.key: typed(part.usual) for part in parts_of(campaign)},
    }


def _scalar(value: object) -> object:
    """A number is written without quotes."""
    is_number = isinstance(value, str) and len(value) < 10 and value.removeprefix("-").isdecimal()
    return int(str(value)) if is_number else value


def _words(words: Sequence[Word], saved: Sequence[Added], campaign: Campaign) -> list[object]:
    terms, items = {added.id: added.term for added in saved}, list[object]()
    name_key, like_key, also_key = (campaign.words.term("fields", key).lower() for key in ("name", "like", "also"))
    for word in words:
        term, name = terms.get(word.id), word.name.strip()
        record: dict[str, object] = {name_key: retold(term, name, campaign.language) if term else name}
        record |= {like_key: word.like} if word.like else {}
        also = list(term.also) if term else []
        if term:
            # Whatever uses it, by its id or by a name that it has had, still finds it.
            english = name if term.en == term.fr or campaign.language == "en" else term.en
            record |= {"id": word.id} if slug(english) != word.id else {}
            was = term[campaign.language]
            also += [was] if slug(was) not in (word.id, slug(name)) else []
        record |= {also_key: also} if also else {}
        items.append(name if record == {name_key: name} else record)
    return items


def _saved_prose(snapshot: Snapshot) -> Text:
    node = _written(snapshot).get(PROSE)
    parts = node.items if isinstance(node, SequenceNode) else filter(None, [node])
    texts = [scalars.bilingual(part, False, common_vocabulary()) for part in parts]
    return Text("\n\n".join(text.en or text.fr for text in texts), "\n\n".join(text.fr or text.en for text in texts))


def _written(snapshot: Snapshot) -> Mapping[str, Node]:
    problems = Problems()
    with snapshot.drafted({}):
        _, record = split_header(mapping_of(read_document(settings_files(snapshot.folder)[0], problems)))
    return Binder(common_vocabulary(), problems).read(Settings, record).values
