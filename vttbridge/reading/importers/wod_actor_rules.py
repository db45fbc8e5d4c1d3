"""The `actor` part of a game's `worldofdarkness.yaml`: where that system keeps each field of a character."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, ValidationInfo

from vttbridge.language import Language
from vttbridge.model.game import Game
from vttbridge.model.sections import Section, one_of
from vttbridge.model.specs import specs_of
from vttbridge.reading.game.sections import read_section

SYSTEM = "worldofdarkness"
FILE = f"{SYSTEM}.yaml"


def _field_of(*kinds: str) -> Any:
    def checked(key: str, info: ValidationInfo) -> str:
        assert isinstance(info.context, Game)
        return one_of(key, (key for key, spec in specs_of(info.context.character).items() if spec.kind in kinds))

    return AfterValidator(checked)


# Alternatives, of which the first that holds something is taken.
Paths = tuple[str, ...]


class ItemRule(Section):
    type: tuple[str, ...]
    # What the item's own fields must hold.
    when: dict[str, tuple[str, ...]] = {}
    into: Annotated[str, _field_of("scores", "integer", "text")]
    value: Paths = ()


class GearRule(Section):
    type: tuple[str, ...]
    into: Annotated[str, _field_of("items")]
    # By field of the entry: the item's fields, which are joined as in `strength + 2`.
    cells: dict[str, tuple[str, ...]] = {}
    # By flag of the entry: what the item must hold for it to be set.
    flags: dict[str, dict[str, tuple[str, ...]]] = {}


class ActorRules(Section):
    types: tuple[str, ...]
    scores: dict[Annotated[str, _field_of("scores")], Paths] = {}
    single_scores: dict[Annotated[str, _field_of("scores")], dict[str, Paths]] = {}
    renamed: dict[str, str] = {}
    passed_over: tuple[str, ...] = ()
    expected: tuple[Annotated[str, _field_of("scores")], ...] = ()
    numbers: dict[Annotated[str, _field_of("integer")], Paths] = {}
    texts: dict[Annotated[str, _field_of("text")], Paths] = {}
    # By `English | French` label.
    extra: dict[str, Paths] = {}
    items: tuple[ItemRule, ...] = ()
    gear: tuple[GearRule, ...] = ()
    reported: tuple[str, ...] = ()


class _File(Section):
    # The rest is for the export, which checks it.
    model_config = ConfigDict(extra="ignore")
    actor: ActorRules | None = None


def rules_of(game: Game, language: Language = "en") -> ActorRules | None:
    """Raises `InputError`."""
    return read_section(Path(game.folder), FILE, _File, game, language).actor if game.folder else None


def reader_among(games: Iterable[Game], language: Language = "en") -> Game | None:
    return next((game for game in games if rules_of(game, language)), None)
