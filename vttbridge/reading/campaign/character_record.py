"""One character from one record: their values, whom they are for, and what the rules find wrong with them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from vttbridge.language import Text, Vocabulary, message, quoted, slug
from vttbridge.model.game import Game
from vttbridge.model.models import Character, Flaw
from vttbridge.model.specs import Spec, specs_of
from vttbridge.problems import Problem, Unreadable, Where
from vttbridge.reading.columns.layout import Layout
from vttbridge.reading.columns.lookalikes import harmless_kind
from vttbridge.reading.game.header import game_named, split_header
from vttbridge.reading.house_rules.fields import is_named_secret, tidied
from vttbridge.reading.importers import wod_actor
from vttbridge.reading.keys import keys_of
from vttbridge.reading.nodes import Mapping, Scalar
from vttbridge.reading.records import questions
from vttbridge.reading.records.assumptions import assumed, defaults_taken
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.records.entries import id_for
from vttbridge.reading.records.given import Given
from vttbridge.reading.records.side_edits import SideEdits
from vttbridge.reading.records.written import Written
from vttbridge.reading.values.notations import split_label


@dataclass(frozen=True)
class InFile:
    """What is known of a record from the rest of its file."""

    edits: SideEdits
    index: int
    layout: Layout | None
    # One that comes with its game, which gives its figures as it means to and has no secrets.
    is_sample: bool = False


def read_character(record: Mapping, game: Game, binder: Binder, file: InFile | None = None) -> Character | None:
    returned, index = record.returned, file.index if file else 0
    binder = replace(binder.without_synonyms(), reads_return=True) if returned else binder
    record = _own_record(record, game, binder)
    if file and file.edits.deletes(record):
        binder.problems.written.append(Written("characters", "", record, index, Given(record.where)))
        return None
    given = file.edits.read(binder, record, file.layout) if file else binder.read(game.character, record, "characters")
    if returned:
        for table, *_ in given.edited:
            # They go by position, in a list that the edit has replaced.
            returned.origins.pop(table, None)
    if "name" not in given.values:
        questions.ask(binder, game.character, given)
    if "name" in given.failed:
        return None
    id_, record = id_for(given, given.values.get("name", "")), replace(record, returned=returned)
    binder.problems.written.append(Written("characters", id_, record, index, given))
    is_sample = bool(file and file.is_sample)
    audience = {"role": given.values.get("role", "pc")} if is_sample else _audience(record, given, id_, binder)
    given = replace(given, values=given.values | {"id": id_} | audience, failed=set(given.failed))
    given.private |= {own.name for own in game.own_fields if is_named_secret(own) and own.type in ("text", "notes")}
    questions.ask(binder, game.character, given, is_public=audience == {"role": "pc"})
    return _checked(given, game, binder, reports_defaults=not (is_sample or binder.reads_return))


def _own_record(record: Mapping, game: Game, binder: Binder) -> Mapping:
    declared, record = split_header(record)
    if declared and (other := game_named(declared, game)).id != game.id:
        text = message("This character is for {other}, but the game here is {game}.", other=other.id, game=game.id)
        raise Unreadable(declared.where, text)
    return wod_actor.record_of(record, game, binder) if wod_actor.is_actor(record) else record


def _audience(record: Mapping, given: Given, id_: str, binder: Binder) -> dict[str, str]:
    """Their role and, of a player character whom the players do not get, why."""
    name = f"{given.values.get('name', '')} {id_}"
    role = (
        given.values.get("role")
        or _role_by_player(given, binder.vocabulary)
        or ("pc" if record.returned else binder.titles.role(binder.titles.of(record, name)))
        or ("npc" if record.is_row else None)
    )
    if role == "npc":
        return {"role": "npc"}
    if questions.is_hidden(binder, record, given, name):
        return {"role": "pc", "withheld": "hidden"}
    return {"role": "pc"} if role else {"role": "pc", "withheld": "no-role"}


def _role_by_player(given: Given, vocabulary: Vocabulary) -> str | None:
    own = (text for name, text in given.values.get("extra", {}).items() if harmless_kind(name, vocabulary) == "player")
    player = given.values.get("player") or next(own, "")
    if not isinstance(player, str) or not slug(player):
        return None
    return "npc" if vocabulary.names("no-players").find(player.partition("(")[0] or player) else "pc"


def _checked(given: Given, game: Game, binder: Binder, reports_defaults: bool) -> Character | None:
    # What play counts starts at its default.
    counted = {*game.wound_fields, *game.supplies.get("", ())}
    defaults = list(defaults_taken(game.character, given, counted)) if reports_defaults else []
    # Scores are still checked where only an item or a note was unreadable.
    failed, given.failed = given.failed, set()
    assert binder.tables
    if not (character := binder.build(game.character, given)):
        return None
    character, own_flaws = tidied(character, game.own_fields)
    flaws = [
        *own_flaws,
        *game.character_flaws(binder.tables, character, binder.vocabulary),
        *_untrained(character, binder.vocabulary),
        *_idle_specialties(character, game),
    ]
    flaws, name = [flaw for flaw in flaws if flaw.path[0] not in failed], Text.same(character.name)
    for flaw in flaws:
        one, several = (message("{subject}: {text}", subject=subject, text=flaw.text) for subject in (name, "{}"))
        about = character.name, flaw.path[-1]
        binder.problems.add(Problem(given.place(flaw.path), one, flaw.is_warning, (name,), several, about=about))
    if failed or not all(flaw.is_warning for flaw in flaws):
        return None
    for key, value in defaults:
        binder.problems.add(assumed(given, name, game.character, key, value, binder.vocabulary, Text.same("")))
    return character


def _untrained(character: Character, vocabulary: Vocabulary) -> Iterator[Flaw]:
    """A combat skill that is left out, beside skills that we do not know, may be one of those under another name."""
    families = {weapon.entry.family for weapon in character.weapons}
    for key, spec in specs_of(type(character)).items():
        if not spec.scores:
            continue
        held = getattr(character, spec.name)
        others = [name for name in held if name not in vocabulary.groups[spec.source]]
        for id_ in (id_ for id_ in spec.scores.combat if others and id_ not in held):
            skill = vocabulary.text(spec.source, id_)
            suspects = [name for name in others if id_ in families or _mentions(name, id_, spec, vocabulary)]
            if not suspects:
                continue
            unknown = quoted(", ".join(suspects))
            if id_ in families:
                text = message(
                    "a weapon uses {skill}, which counts as 0; {unknown} does not stand for it.",
                    skill=skill,
                    unknown=unknown,
                )
            else:
                text = message("{skill} counts as 0; {unknown} does not stand for it.", skill=skill, unknown=unknown)
            yield Flaw((key,), text.then(message("Give it a score, even 0.")), is_warning=True)


def _idle_specialties(character: Character, game: Game) -> Iterator[Flaw]:
    """`Tir 5 (SP1)` looks as if it counted in a fight, where the rules read that number on a weapon."""
    keys = keys_of(game.models.carried["weapons"], game.vocabulary) if character.specialties else None
    for score, specialty in character.specialties.items():
        labelled = split_label(Scalar(specialty, Where()))
        key = keys.find(labelled[0].text) if keys and labelled else None
        weapons = [weapon for weapon in character.weapons if weapon.entry.family == score]
        if key and weapons and not any(getattr(weapon, key, None) for weapon in weapons):
            text = message(
                "{specialty} counts in a fight only on a weapon. Write it there too: {example}.",
                specialty=quoted(specialty),
                example=quoted(weapons[0].entry.name + Text.same(f" ({specialty})")),
            )
            yield Flaw(("specialties",), text, is_warning=True)


def _mentions(name: str, id_: str, spec: Spec, vocabulary: Vocabulary) -> bool:
    """As `Tir (pistolet)` does a skill, and as `Combat` does each of those that a book prints under it."""
    term = vocabulary.groups[spec.source][id_]
    return id_ in vocabulary.names(spec.source).matches(name) or any(
        f"-{slug(spelling)}-" in f"-{slug(name)}-" for spelling in (term.en, term.fr, *term.also)
    )
