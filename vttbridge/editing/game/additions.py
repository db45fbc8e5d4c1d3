"""New scores, statuses, fields, kinds and actions for a game, and their removal."""

from typing import Literal

from pydantic import BaseModel, Field

from vttbridge.editing.game.files import GameFiles
from vttbridge.editing.game.renaming import WORDS, checked_name
from vttbridge.language import Text, message, quoted, slug
from vttbridge.model.things import thing_of
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.game.programs import RULES_FILES
from vttbridge.reading.game.stock import DEFINITION

CHARACTER = "character"
FieldType = Literal["number", "flag", "line", "prose", "lines", "dice", "text"]
_LONGEST_ID = 40


class NewAction(BaseModel, frozen=True):
    name: str
    effect: Literal["harm", "heal", "roll"] = "harm"
    # The kind of entry that it takes, such as Spells, which is made if need be, and its first entry.
    kind: str = ""
    entry: str = ""
    dice: str = "1d6"
    # A number of the character's that pays for it, such as Mana, which is made if need be.
    paid_with: str = ""
    cost: int = Field(1, ge=0, le=99)
    supply: int = Field(6, ge=0, le=99)


def _id_of(name: str) -> str:
    id_ = slug(name).replace("-", "_")[:_LONGEST_ID]
    if not (id_.isascii() and id_[0].isalpha()):
        raise Unreadable(Where(), message("A name starts with a letter, and has {most} at most.", most=_LONGEST_ID))
    return id_


def _named(files: GameFiles, group: str, written: str, is_shared: bool = False) -> str:
    """The id of a new word. Fields of several tables may share theirs."""
    name, vocabulary = checked_name(written), files.campaign.game.vocabulary
    id_ = _id_of(name)
    if id_ in vocabulary.groups.get(group, {}) or (
        not is_shared and group in vocabulary.groups and vocabulary.names(group).find(name)
    ):
        if is_shared:
            return id_
        raise Unreadable(Where(), message("The game already has {name}.", name=quoted(name)))
    files.document(WORDS).set((group, id_), name)
    return id_


def add_word(files: GameFiles, group: str, name: str) -> None:
    _named(files, group, name)


def _fields_of(home: str) -> tuple[str, ...]:
    return (CHARACTER,) if home == CHARACTER else ("tables", home, "fields")


def add_field(files: GameFiles, home: str, name: str, type_: FieldType, **more: object) -> str:
    """To the characters, or to a table, whose entries may then do without it."""
    id_, definition = _named(files, "fields", name, is_shared=True), files.document(DEFINITION)
    if definition.get((*_fields_of(home), id_)) is not None:
        raise Unreadable(Where(), message("The game already has {name}.", name=quoted(name)))
    optional = {"optional": "yes"} if home != CHARACTER and type_ != "flag" else {}
    definition.set(
        (*_fields_of(home), id_), {"type": type_, **({"max": 999} if type_ == "number" else {}), **(more or optional)}
    )
    return id_


def remove(files: GameFiles, group: str, id_: str, home: str) -> None:
    """A field, where `home` is given. Whatever still uses it makes the draft fail."""
    if home:
        files.document(DEFINITION).remove((*_fields_of(home), id_))
    else:
        files.document(WORDS).prune((group, id_))


def add_kind(files: GameFiles, name: str) -> str:
    id_ = _named(files, "fields", name, is_shared=True)
    if id_ in files.campaign.game.models.entries:
        raise Unreadable(Where(), message("The game already has {name}.", name=quoted(name)))
    files.document(DEFINITION).set(("tables", id_), {"carried": "yes"})
    return id_


def add_action(files: GameFiles, asked: NewAction) -> None:
    """With a block of rules that the GM can then change."""
    game, language = files.campaign.game, files.campaign.language
    id_ = _named(files, "action-names", asked.name)
    defined: dict[str, object] = {"targets": {"harm": "enemy", "heal": "ally", "roll": "none"}[asked.effect]}
    dice, cost = asked.dice.strip() if asked.dice.isprintable() else "", str(asked.cost)
    if asked.kind.strip():
        kind = game.vocabulary.names("fields", game.other_kinds).find(asked.kind) or add_kind(files, asked.kind)
        dice_key = add_field(files, kind, f"{asked.name} ({message('dice')[language]})", "dice")
        figures: dict[str, object] = {dice_key: dice}
        defined |= {"with": kind, "as": "used", "only": dice_key}
        dice = f"used.{dice_key}"
        if asked.paid_with.strip():
            key = _id_of(label := f"{message('Cost')[language]} ({asked.paid_with})")
            if files.document(DEFINITION).get((*_fields_of(kind), key)) is None:
                add_field(files, kind, label, "number", default=0)
            figures[key], cost = asked.cost, f"used.{key}"
        if asked.entry.strip():
            files.document(f"{kind}.yaml").append(
                (), {"id": slug(asked.entry), "name": checked_name(asked.entry), **figures}
            )
    steps = [f"spend {cost} from actor.{_supply(files, asked)}"] if asked.paid_with.strip() else []
    steps += [
        f'amount = actor rolls {dice} as "{id_}"',
        f'say "{id_}" of {"actor" if asked.effect == "roll" else "target"}',
    ]
    if asked.effect != "roll":
        key, rises = _wound_count(files)
        steps.append(f"set target.{key} = target.{key} {'+' if rises == (asked.effect == 'harm') else '-'} amount")
    said = _SAID[asked.effect]
    files.document(WORDS).set(("steps", id_), f"{said.en} | {said.fr}")
    files.document(WORDS).set(("live", f"dice-{id_}"), checked_name(asked.name))
    files.document(DEFINITION).set(("actions", id_), defined)
    block = "".join(f"    {step}\n" for step in steps)
    files.write(RULES_FILES[0], f"{files.text(RULES_FILES[0]).rstrip()}\n\n{id_}:\n{block}")


_SAID = {
    "harm": Text("{name} loses {amount}.", "{name} perd {amount}."),
    "heal": Text("{name} regains up to {amount}.", "{name} regagne jusqu’à {amount}."),
    "roll": Text("{name} rolls {amount}.", "{name} fait {amount}."),
}


def _supply(files: GameFiles, asked: NewAction) -> str:
    game = files.campaign.game
    numbers = tuple(key for key, one in game.definition.character.items() if one.type == "number")
    known = game.vocabulary.names("fields", numbers).find(asked.paid_with) if numbers else None
    return known or add_field(files, CHARACTER, asked.paid_with, "number", default=asked.supply)


def _wound_count(files: GameFiles) -> tuple[str, bool]:
    """The number that health follows, and whether it rises with wounds."""
    game, tables = files.campaign.game, files.campaign.tables
    engine, one = game.engine(tables), game.ordinary(tables, None, None)
    for key in (key for key in game.wound_fields if type(getattr(one, key)) is int):
        more = one.model_copy(update={key: getattr(one, key) + 1})
        before, after = (engine.value("character.health", thing_of(who)) for who in (one, more))
        if before != after:
            return key, after < before
    raise Unreadable(
        Where(),
        message("This game’s wounds are not one number. Add an action that only rolls, and finish it in the rules."),
    )
