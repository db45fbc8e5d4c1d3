"""A game's game.yaml: the fields of its tables, characters and attacks."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from vttbridge.model.fields import Reach
from vttbridge.version import FORMAT

FieldType = Literal[
    "number", "loss", "flag", "choice", "text", "dice", "metres", "range", "band", "scaled",
    "id", "ids", "numbers", "scores", "entry", "entries", "line", "lines", "prose",
]  # fmt: skip
# A number, or the name of a constant.
Amount = Annotated[int | str, Field(union_mode="left_to_right")]
Key = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
Id = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,39}$")]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Total(_Part):
    """What books print in a number's place: an armour class of `11 + Dex`, for a guard of 1."""

    name: Key
    # The part of it that is not this number.
    base: Amount = 0
    # The score that a book adds, and the flag of an entry that adds none.
    adds: Id | None = None
    otherwise: Key | None = None


class FieldDefinition(_Part):
    type: FieldType
    min: Amount = 0
    max: Amount = 50
    default: Amount | None = None
    optional: bool = False
    trait: bool = False
    # A group of words, or a table.
    source: Annotated[str, Field(alias="from")] = ""
    among: tuple[Id, ...] = ()
    longest: int | None = None
    # The group of words that a name which the game does not know is added to, as a campaign's `skills` would.
    open: str | None = None
    # Of scores.
    free: bool = False
    combat: tuple[Id, ...] | None = None
    listed: tuple[Id, ...] = ()
    # Groups of words that name more of them, which sheets do not list.
    unlisted: tuple[Id, ...] = ()
    human: Amount | None = None
    # The formula that gives a score's modifier, which stat blocks print in its place: `+4`.
    modifier: Key | None = None
    total: Total | None = None
    # Of a flag: the choices under which the rules have no need of it.
    unless: dict[Key, Id] = {}
    # The other fields that a cell may fill: with a star, with a radius, with `or 3d6`, and with `+ word`.
    starred: Key | None = None
    radius: Key | None = None
    or_dice: Key | None = None
    plus: dict[Key, Key] = {}
    # A group of words: there is a field for each, and this one fills them all.
    one_for_each: str | None = None
    # Of an option.
    only: Reach = "any"
    help: str | None = None
    # Of scores, or of a character's number: each is a die, which its number of sides stands for.
    dice: bool = False
    # Of optional dice: a plain number will do too.
    fixed: bool = False
    # Of a band: the dice that pick a row. Only their results need one.
    rolled: str | None = None
    # Of a number in a table: it is read from the GM's own column of this name, which stays as it is.
    column: Id | None = None
    # Of a carried item's number: duels and encounters leave it at its default.
    uncounted: bool = False
    # Of a carried item's field: it is shown only where the entry has this one.
    needs: Key | None = None
    # Of a carried item's number: the one that it counts up to, for which paper has so many boxes.
    out_of: Key | None = None
    # Of a round's field: the rules keep the count, and nobody types it.
    counted: bool = False
    # Of a round's choice: whoever declares one of these acts after the others.
    last: tuple[Id, ...] = ()


Fields = Annotated[dict[Key, FieldDefinition], Field(max_length=60)]


class Guess(_Part):
    # A field that must be given, as in `potential.trait`, or `ranged` for what the file shows to be a ranged weapon.
    when: str | None = None
    values: dict[Key, Any]


class Item(_Part):
    # The field that a lone value sets.
    main: Key | None = None
    fields: Fields = {}


def _as_item(written: object) -> object:
    return (
        {"yes": {}, "true": {}, "oui": {}, "no": None, "false": None, "non": None}.get(written.lower(), written)
        if isinstance(written, str)
        else written
    )


class TableDefinition(Item):
    family: Key | None = None
    # Whether its entries are among the cards that are printed unasked.
    cards: bool = True
    # The first that applies fills the required fields that a row leaves out.
    assumed: tuple[Guess, ...] = ()
    # None for a table whose entries nobody carries. Weapons and armour always are.
    carried: Annotated[Item | None, BeforeValidator(_as_item)] = None


class ActionDefinition(_Part):
    # The table of the entry that it takes, and what the rules call that entry.
    kind: Annotated[Key | None, Field(alias="with")] = None
    named: Annotated[Key | None, Field(alias="as")] = None
    # A field or a formula of the entry, without which it will not do.
    only: Key | None = None
    targets: Literal["none", "ally", "enemy", "many"] = "none"
    # Whether one who is out of the fight may take it.
    even_out: bool = False
    # Whether the whole party may take it between two fights.
    rest: bool = False

    @property
    def item(self) -> str:
        return (self.named or self.kind.removesuffix("s")) if self.kind else ""


class Roles(_Part):
    """Which of the game's own ids mean something to sheets and tabletops. No other does."""

    # The sentence after which the target strikes back at the same moment.
    simultaneous: Id | None = None
    # The score that wounds take off rolls.
    wound_penalty: Key | None = None
    # Of the table of wounds: a level's penalty, and its flag for being out of the fight.
    level_penalty: Key | None = None
    level_out: Key | None = None
    # The field of a round that says how often a fighter acts.
    actions: Key | None = None
    # The option that divides the successes without asking.
    best_division: Key | None = None
    # The number of a character's that the GM raises between evenings.
    experience: Key | None = None
    # For stat blocks: the kind that keeps what is only prose, the kind that lists a turn's blows, and the fields of a
    # weapon of which an action must give one to be an attack.
    prose: Key | None = None
    sequences: Key | None = None
    attack_signs: tuple[Key, ...] = ()
    # The line of a character by which a bestiary is filed and filtered.
    filed_by: Key | None = None
    # The group of words that has a card for each.
    declaration_cards: Id | None = None
    tracker_passages: tuple[Id, ...] = ()
    # Foundry's own id for a status, where it has the same one.
    foundry_statuses: dict[Id, Id] = {}


class Definition(_Part):
    format: Annotated[int, Field(ge=1, le=FORMAT)] = 1
    # Names the Foundry system and saved fights. By default, the folder's name.
    id: Id | None = None
    switches: dict[Key, Annotated[tuple[Id, ...], Field(min_length=1)]] = {}
    character: Fields = {}
    # The character's formulas whose result a stat block may give outright.
    stated: Annotated[tuple[Key, ...], Field(max_length=30)] = ()
    tables: Annotated[dict[Key, TableDefinition], Field(max_length=20)] = {}
    # Besides the attack.
    actions: Annotated[dict[Key, ActionDefinition], Field(max_length=30)] = {}
    # The id of the game that it was copied from.
    copy_of_game: Annotated[Id | None, Field(alias="copied_from")] = None
    # How a fighter may play in an encounter, which the block `turn` reads. The first is the usual one.
    tactics: Annotated[tuple[Id, ...], Field(max_length=20)] = ()
    options: Fields = {}
    check_options: Fields = {}
    # What a fighter declares, and uses up, in one round.
    round: Fields = {}
    # Groups of words that also hold the words of others.
    unions: dict[Id, tuple[Id, ...]] = {}
    # The group of words that a campaign's `skills`, `classes` or `groups` adds to, if not the one of that name.
    extends: dict[Literal["skills", "classes", "groups"], Id] = {}
    secret_steps: tuple[str, ...] = ()
    roles: Roles = Roles.model_construct()

    @property
    def kinds(self) -> tuple[str, ...]:
        """The tables whose entries a character may carry."""
        return tuple(
            dict.fromkeys(["weapons", "armour", *(name for name, table in self.tables.items() if table.carried)])
        )

    def copy_of(self, kind: str) -> Item:
        """What one character's copy of an entry has of its own."""
        return self.tables.get(kind, TableDefinition()).carried or Item()

    @property
    def all_actions(self) -> dict[str, ActionDefinition]:
        return {"attack": ActionDefinition.model_validate({"with": "weapons", "targets": "many"}), **self.actions}
