"""The characters that a command names, by path, id or name, and the campaign whose rulings they follow."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from vttbridge.language import message, plural
from vttbridge.model.campaign import Campaign
from vttbridge.model.game import Game
from vttbridge.model.models import Character
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.campaign import characters
from vttbridge.reading.campaign.documents import READABLE, YAML, read_document
from vttbridge.reading.campaign.fight_files import changes_by_character
from vttbridge.reading.campaign.folder import contents_of, game_in, settings_files
from vttbridge.reading.campaign.loader import Overrides, binder_of, cast_of, load, stock_campaign
from vttbridge.reading.campaign.naming import names_in
from vttbridge.reading.campaign.stories import Stories
from vttbridge.reading.foreign.files import Foreign
from vttbridge.reading.formats import files
from vttbridge.reading.game.header import game_named, no_game, split_header
from vttbridge.reading.game.stock import GAMES, is_game_folder, stock_of
from vttbridge.reading.nodes import Mapping, Scalar
from vttbridge.reading.values import scalars


def load_characters(
    named: Sequence[str | Path], source: str | Path | None, problems: Problems, overrides: Overrides
) -> tuple[Campaign, list[list[Character]]]:
    """For each name, its characters: a roster's file holds several."""
    campaign, found = None, []
    with problems:
        # A fault in a character that is not asked for should not stop the command.
        wanted = replace(overrides, wanted=tuple(str(name) for name in named if not is_path(name)))
        campaign = campaign_for(named, source, problems, wanted, with_characters=bool(wanted.wanted))
        if campaign.folder and not all(names_in(campaign.characters, one).matches(one) for one in wanted.wanted):
            # So that the nearest name can be proposed.
            problems.clear()
            campaign = campaign_for(named, source, problems, overrides, with_characters=True)
        for name in named:
            with problems:
                found.append(
                    from_file(Path(name), campaign, problems)
                    if is_path(name)
                    else [character_named(campaign, str(name))]
                )
    problems.raise_errors()
    assert campaign
    problems.keep_to({character.id for group in found for character in group})
    return campaign, found


def campaign_for(
    named: Sequence[str | Path],
    source: str | Path | None,
    problems: Problems,
    overrides: Overrides,
    with_characters: bool,
) -> Campaign:
    """`source`, else the nearest campaign, else the stock game of the first file or sample that is named."""
    problems.language = overrides.language or problems.language
    paths = [Path(name) for name in named if is_path(name)]
    source = source or _nearest_campaign(paths[0].parent if paths else Path())
    if source or not named:
        return load(source or ".", problems, overrides, with_characters)
    if paths:
        return _stock_for(paths[0], problems, overrides, with_characters)
    return _with_sample(named[0], problems, overrides)


def load_fighters(
    named: Sequence[str | Path], source: str | Path | None, problems: Problems, overrides: Overrides
) -> tuple[Campaign, list[Character]]:
    """One character for each name."""
    campaign, found = load_characters(named, source, problems, overrides)
    for name, group in zip(named, found, strict=True):
        if len(group) > 1:
            raise problems.fatal(
                Where(str(name)),
                plural(
                    "This file holds {count} character. Name one, such as {id}, with --campaign.",
                    "This file holds {count} characters. Name one, such as {id}, with --campaign.",
                    len(group),
                    id=group[0].id,
                ),
            )
    return campaign, [group[0] for group in found]


def game_in_use(named: Sequence[str], source: str | None, problems: Problems, overrides: Overrides) -> Game | None:
    """The game that `load_characters` would find, told without reading a campaign's tables. None is a stock one."""
    problems.language = overrides.language or problems.language
    paths = [Path(name) for name in named if is_path(name)]
    found = source or _nearest_campaign(paths[0].parent if paths else Path())
    if found is None:
        with suppress(Unreadable):
            return _stock_for(paths[0], problems, overrides, with_samples=False).game if paths else None
        return None
    folder = Path(found).parent if Path(found).suffix.lower() in YAML else Path(found)
    if game := game_in(folder):
        return game
    # A game's own folder, or a campaign whose faults this tells.
    return load(found, problems, overrides, with_characters=False).game


def is_path(name: str | Path) -> bool:
    try:
        return isinstance(name, Path) or Path(name).suffix.lower() in READABLE or Path(name).is_file()
    except OSError:
        return False


def _nearest_campaign(start: Path) -> Path | None:
    folders = (
        [start, *start.parents, *start.resolve().parents]
        if ".." not in start.parts
        else [start, *start.resolve().parents]
    )
    return next((folder for folder in folders if settings_files(folder) or is_game_folder(folder)), None)


def _records(path: Path, problems: Problems, campaign: Campaign | None) -> list[Mapping]:
    if campaign:
        records = characters.records_in(path, binder_of(campaign, problems), Foreign(campaign.game, problems))
    else:
        records = characters.records_of(read_document(path, problems), problems.game)
    if records:
        return records
    raise Unreadable(Where(str(path)), message("This file holds no character."))


def _stock_for(path: Path, problems: Problems, overrides: Overrides, with_samples: bool) -> Campaign:
    declared, _ = split_header(_records(path, problems, None)[0])
    if not declared:
        raise Unreadable(Where(str(path), 1), no_game())
    game = game_named(declared)
    problems.language = overrides.language or "en"
    return load(game.id, problems, overrides) if with_samples else stock_campaign(stock_of(game.id), overrides)


def _with_sample(name: str | Path, problems: Problems, overrides: Overrides) -> Campaign:
    stocks = [load(id_, problems, overrides) for id_ in GAMES]
    everyone = names_in([character for stock in stocks for character in stock.characters], str(name))
    if not everyone.closest(str(name)):
        hint = message("To name a campaign’s character, add --campaign.")
        raise Unreadable(Where(str(name)), files.not_found(Path(name)).then(hint))
    id_ = scalars.reference(Scalar(str(name), Where()), everyone, "characters")
    return next(stock for stock in stocks if any(character.id == id_ for character in stock.characters))


def character_named(campaign: Campaign, name: str) -> Character:
    id_ = scalars.reference(Scalar(name, Where()), names_in(campaign.characters, name), "characters")
    return next(character for character in campaign.characters if character.id == id_)


def from_file(path: Path, campaign: Campaign, problems: Problems) -> list[Character]:
    cast = characters.Cast(campaign.game, binder_of(campaign, problems), campaign.folder)
    cast.add(_records(path, problems, campaign))
    stories = None
    if campaign.folder:
        # A fault in a character that is not asked for should not stop the command.
        quiet = Problems(problems.language, sources=problems.sources, game=campaign.game)
        contents = contents_of(campaign.folder, quiet, campaign.game)
        if cast.has_exports:
            cast.base_on(cast_of(contents.characters, campaign.game, binder_of(campaign, quiet), campaign.folder))
        changes = changes_by_character(contents.fights, campaign.game, campaign.id, problems)
        stories = Stories(campaign.game, cast.binder, changes)
    found = cast.characters(stories)
    campaign.look.portraits.update(cast.portraits(found))
    return list(found)
