"""Reads a whole campaign, or a stock game with its sample characters."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from vttbridge.language import Language, Names, Text, common_vocabulary, grouped, message, plural, quoted, slug
from vttbridge.model.campaign import STOCK_ID, Campaign, Paper
from vttbridge.model.encounters import Encounter
from vttbridge.model.game import Game
from vttbridge.model.look import Look
from vttbridge.model.models import MAX_NAME, MAX_NOTE, Character
from vttbridge.model.own_tables import EQUIPMENT, Handout, OwnTable, RandomTable
from vttbridge.model.own_words import OwnWords
from vttbridge.model.stock import Stock
from vttbridge.problems import Problems, Unreadable, Where, suggestion
from vttbridge.reading import memory
from vttbridge.reading.campaign import bases, characters, own_tables
from vttbridge.reading.campaign.bases import Layer
from vttbridge.reading.campaign.documents import read_document
from vttbridge.reading.campaign.encounter_files import Faults, encounters_in
from vttbridge.reading.campaign.fight_files import changes_by_character
from vttbridge.reading.campaign.folder import contents_of, settings_files
from vttbridge.reading.campaign.handouts import handouts_in
from vttbridge.reading.campaign.look import look_of, pictures_of
from vttbridge.reading.campaign.merging import merged_tables, records_of
from vttbridge.reading.campaign.settings import Settings, settings_of
from vttbridge.reading.campaign.sides import Sides
from vttbridge.reading.campaign.stories import Stories
from vttbridge.reading.foreign.files import Foreign
from vttbridge.reading.formats import disk, files
from vttbridge.reading.game.header import format_of, no_game, split_header, stock_named
from vttbridge.reading.game.sections import read_node
from vttbridge.reading.game.stock import BUILT_IN, GAMES, is_game_folder, read_stock, stock_of
from vttbridge.reading.house_rules import added_words, own_words
from vttbridge.reading.house_rules import changes as rule_changes
from vttbridge.reading.house_rules.added_words import Added
from vttbridge.reading.nodes import Mapping, Node, Scalar, Sequence, mapping_of
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.records.given import Given
from vttbridge.reading.synonyms import WithSynonyms
from vttbridge.reading.values import scalars


@dataclass(frozen=True)
class Overrides:
    language: Language | None = None
    paper: Paper | None = None
    ink_saver: bool = False
    # The characters that a command names. The others of a foreign bestiary need not be read.
    wanted: tuple[str, ...] = ()


def binder_for(game: Game, synonyms: OwnWords, folder: Path | None, problems: Problems) -> Binder:
    everywhere, own_fields = synonyms.everywhere, [own.name for own in game.own_fields]
    vocabulary = WithSynonyms(game.vocabulary.groups, synonyms=everywhere) if everywhere else game.vocabulary
    return Binder(vocabulary, problems, own_fields=own_fields, own_words=synonyms, folder=folder)


def binder_of(campaign: Campaign, problems: Problems) -> Binder:
    return replace(binder_for(campaign.game, campaign.synonyms, campaign.folder, problems), tables=campaign.tables)


def load(source: str | Path, problems: Problems, overrides: Overrides, with_characters: bool = True) -> Campaign:
    """Raises `InputError` with all that is wrong. Warnings stay in `problems`."""
    problems.language = overrides.language or problems.language
    path = Path(source)
    loaded = None
    with problems:
        is_built_in = isinstance(source, str) and source.lower() in BUILT_IN and not is_game_folder(path)
        if not settings_files(path) and (is_built_in or is_game_folder(path)):
            loaded = stock_campaign(
                stock_of(str(source).lower()) if is_built_in else read_stock(path, problems), overrides
            )
            problems.game, problems.language = loaded.game, loaded.language
            loaded = replace(loaded, characters=_samples(loaded, problems)) if with_characters else loaded
        else:
            loaded = _load_folder(_settings_file(path), problems, overrides, with_characters)
    problems.raise_errors()
    assert loaded
    return loaded


def stock_campaign(stock: Stock, overrides: Overrides) -> Campaign:
    defaults = Settings(title=stock.vocabulary.text("game", "title"))
    language, paper = overrides.language or defaults.language, overrides.paper or defaults.paper
    return Campaign(
        stock,
        STOCK_ID,
        defaults.title,
        defaults.version,
        language,
        paper,
        stock.tables,
        look=Look(ink_saver=overrides.ink_saver),
    )


def _samples(campaign: Campaign, problems: Problems) -> tuple[Character, ...]:
    def translated(node: Node) -> Node:
        if not isinstance(node, Mapping):
            return node
        pairs = [
            (Scalar(names[key.text][campaign.language], key.where) if key.text in names else key, translated(value))
            for key, value in node.pairs
        ]
        return Mapping(pairs, node.where)

    names = campaign.stock.vocabulary.groups.get("sample-scores", {})
    cast = characters.Cast(campaign.game, binder_of(campaign, problems), are_samples=True)
    folder = campaign.stock.folder
    for path in disk.matching(folder, "characters/*.yaml"):
        cast.add(characters.records_of(translated(read_node(folder, f"characters/{path.name}", problems))))
    problems.raise_errors()
    return cast.characters()


def _settings_file(path: Path) -> Path:
    is_holder = disk.is_dir(path) or disk.is_pack(path)
    found = settings_files(path if is_holder else path.parent) if is_holder or disk.is_file(path) else []
    if len(found) == 1 and (is_holder or path == found[0]):
        return found[0]
    if len(found) > 1:
        names = ", ".join(file.name for file in found)
        text = message("Keep only one of: {names}.", names=names)
    elif not path.exists():
        game = Names((id_, ()) for id_ in GAMES).closest(path.name, 0.7)
        text = message("No such folder.") + suggestion(game) if game else files.not_found(path)
    else:
        games = ", ".join(GAMES)
        text = message(
            "There is no campaign.yaml here. Name a campaign’s folder, or a stock game ({games}).", games=games
        )
        if hidden := sorted(path.glob("campa*.*.txt")):
            text = text.then(message("Rename {file}: it ends in .txt.", file=hidden[0].name))
    raise Unreadable(Where(str(path)), text)


def _load_folder(file: Path, problems: Problems, overrides: Overrides, with_characters: bool) -> Campaign:
    files.check_inside(file, file.parent, Where(str(file)))
    # Even a file that does not parse can say which language to explain that in.
    if not overrides.language and re.search(r"(?im)^lang\w*\s*:\W*fr", files.read_text(file)):
        problems.language = "fr"
    declared, record = split_header(whole := mapping_of(read_document(file, problems)))
    common = Binder(common_vocabulary(), problems)
    # A first look, for the language in which to tell the game's faults.
    language = Binder(common_vocabulary(), Problems()).read(Settings, record).values.get("language", "en")
    problems.language = overrides.language or language
    if not declared:
        common.read(Settings, record)
        raise Unreadable(Where(str(file), 1), no_game())
    stock = stock_named(declared, file.parent, problems)
    given = settings_of(record, stock.game, common)
    problems.accepted |= own_words.accepted_of(given.values.get("accepted"), problems)
    # With a fault in the settings, the tables and characters are still checked.
    settings = common.build(Settings, given) or Settings(title=Text.same("unnamed"))
    id_ = _checked_id(settings, given, problems)
    contents = contents_of(file.parent, problems, stock.game)
    foreign = Foreign(stock.game, problems, overrides.wanted)
    below = bases.bases_of(given, file.parent, stock.game, problems)
    bases.inherit(given, below, stock.game)
    own_layer = Layer(file.parent, given, contents, format_of(whole))
    stock, binders, implied = _with_house_rules(stock, [*below, own_layer], foreign)
    binder, layers = binders[-1], list(zip([*below, own_layer], binders, strict=True))
    foreign.game = stock.game
    problems.game, tables = stock.game, binder.tables
    assert tables
    own, random, handouts = dict[str, OwnTable](), dict[str, RandomTable](), dict[str, Handout]()
    cast = characters.Cast(stock.game, binder, file.parent)
    for layer, its_binder in layers:
        things, rolled = own_tables.read(layer.contents, its_binder, foreign)
        own |= bases.own_tables_over(own, things, layer, file.parent)
        random |= rolled
        handouts |= handouts_in(layer.contents.handouts, layer.folder, problems)
        cast.start_layer(its_binder, layer.folder)
        _add_characters(cast, layer.contents.characters if with_characters else (), foreign)
    paper = overrides.paper or settings.paper
    changes = changes_by_character(contents.fights if with_characters else (), stock.game, id_, problems)
    stories = Stories(stock.game, binder, changes)
    found = cast.characters(stories)
    # A character whose file has a fault is no stranger.
    if not problems.error_count:
        stories.warn_of_strangers(found)
        if with_characters and not overrides.wanted:
            own_words.check_use(own_words.synonyms_of(given.values.get("synonyms"), Problems()), binder)
    for added in implied if with_characters and found else ():
        _warn_if_unheld(added, found, stock, problems)
    look = replace(look_of(given, file.parent, common), ink_saver=overrides.ink_saver, portraits=cast.portraits(found))
    entries = [entry for table in tables.table_names() for entry in getattr(tables, table)]
    entries += [entry for table in own.values() for entry in table.entries] + [
        item.entry for one in found for item in one.all_carried
    ]
    look = replace(look, pictures=pictures_of(entries, file.parent, problems))
    is_whole = with_characters and not overrides.wanted and not problems.error_count
    encounters, faults = dict[str, Encounter](), Faults()
    for layer, its_binder in layers if is_whole else ():
        playable, faulty = encounters_in(layer.folder, Sides(stock.game, its_binder, found))
        encounters = {id_: one for id_, one in encounters.items() if id_ not in faulty} | {
            one.id: one for one in playable
        }
        faults = {id_: one for id_, one in faults.items() if id_ not in encounters} | faulty
    return Campaign(
        stock,
        id_,
        settings.title,
        settings.version,
        problems.language,
        paper,
        tables,
        found,
        file.parent,
        look,
        _prose(given, problems),
        binder.own_words,
        stories.told,
        tuple(encounters.values()),
        faults,
        cast.before_returns(found, stories),
        own,
        random,
        tuple(handouts.values()),
    )


def cast_of(
    paths: Iterable[Path], game: Game, binder: Binder, folder: Path, foreign: Foreign | None = None
) -> characters.Cast:
    cast = characters.Cast(game, binder, folder)
    _add_characters(cast, paths, foreign or Foreign(game, binder.problems))
    return cast


def _add_characters(cast: characters.Cast, paths: Iterable[Path], foreign: Foreign) -> None:
    binder = cast.binder
    for path in paths:
        with binder.problems.concerning() as concerned, binder.problems:
            concerned |= cast.add(characters.records_in(path, binder, foreign))


def _with_house_rules(usual: Stock, layers: list[Layer], foreign: Foreign) -> tuple[Stock, list[Binder], list[Added]]:
    """The game as the campaign plays it, each layer's binder with the tables, and the words that only those bring in.

    The campaign's own layer is the last. What the others make of the tables stands for the game's own.
    """
    problems, given = foreign.problems, layers[-1].given
    before = problems.error_count
    changes = rule_changes.changes_of(given.values, usual, given.where, problems)
    memory.settings_are_read()
    changes.adds_equipment = EQUIPMENT not in usual.game.definition.character and any(
        own_tables.has_things(layer.contents.own_tables, usual.game) for layer in layers
    )
    stock = _with_known_game(rule_changes.changed(usual, changes, problems), changes, ())
    written = [own_words.synonyms_of(layer.given.values.get("synonyms"), problems) for layer in layers]
    if problems.error_count > before:
        # Every use of a skill that could not be read would be another error.
        problems.raise_errors()

    def binders_for(game: Game) -> list[Binder]:
        return [
            replace(binder_for(game, own_words.gathered(synonyms), layer.folder, problems), format=layer.format)
            for layer, synonyms in zip(layers, written, strict=True)
        ]

    binders, implied = binders_for(stock.game), dict[tuple[str, str], Added]()
    records = [
        records_of(stock, one.given, one.contents, its, foreign) for one, its in zip(layers, binders, strict=True)
    ]
    for found, binder in zip(records, binders, strict=True):
        rows = {table: [row for file in files for row in file] for table, files in found.items()}
        implied |= {(one.group, one.id): one for one in added_words.implied(rows, stock.game, binder)}
    if implied:
        stock = rule_changes.changed(usual, replace(changes, added=[*changes.added, *implied.values()]), problems)
        stock = _with_known_game(stock, changes, implied.values())
        binders = [replace(new, unread=old.unread) for new, old in zip(binders_for(stock.game), binders, strict=True)]
    for layer, found, binder in zip(layers[:-1], records, binders, strict=False):
        noted = len(problems.written)
        tables = bases.with_pictures_from(
            merged_tables(stock, layer.given, found, binder), stock.tables, layer, layers[-1].folder
        )
        stock = replace(stock, tables=tables, unchanged=stock.base)
        # The workbench changes these entries as it does the game's, and leaves their files alone.
        del problems.written[noted:]
    tables = merged_tables(stock, given, records[-1], binders[-1])
    for binder in binders:
        binder.tables = tables
    own_words.check_meanings(written[-1], stock.game, tables, problems)
    return stock, binders, list(implied.values())


def _with_known_game(stock: Stock, changes: rule_changes.Changes, implied: Iterable[Added]) -> Stock:
    """The rows that the workbench remembers are made of the models of the game that it last read."""
    words = [(one.group, one.id, one.term) for one in implied]
    game, tables = memory.as_before(("game", bool(words)), (changes.adds_equipment, words), (stock.game, stock.tables))
    return stock if game is stock.game else replace(stock, game=game, tables=tables)


def _warn_if_unheld(added: Added, cast: tuple[Character, ...], stock: Stock, problems: Problems) -> None:
    if added.group in stock.game.score_groups and not any(added.id in getattr(one, added.group) for one in cast):
        text = message(
            "No character has {name}, so it counts as 0. If that is right, add it to the campaign’s own skills.",
            name=quoted(added.term),
        )
        problems.warn(added.where, text)


def _prose(given: Given, problems: Problems) -> str:
    """One text, one for each language, or a list of paragraphs."""
    node, texts = given.values.get("house_rules"), []
    with problems:
        for part in node.items if isinstance(node, Sequence) else filter(None, [node]):
            text = scalars.bilingual(part, False, common_vocabulary())
            texts.append(text[problems.language] or text.en or text.fr)
    if sum(map(len, texts)) > MAX_NOTE:
        limit = plural(
            "The limit is {count} letter.", "The limit is {count} letters.", MAX_NOTE, count=grouped(MAX_NOTE)
        )
        problems.error(given.place(("house_rules",)), limit)
    return "\n\n".join(texts)


def _checked_id(settings: Settings, given: Given, problems: Problems) -> str:
    id_ = slug(settings.id or settings.title.en)
    if not id_ or id_ == STOCK_ID or len(id_) > MAX_NAME:
        problems.error(
            given.place(("id" if settings.id else "title",)),
            message(
                "Give the campaign an id of 1 to {most} letters and digits, other than “{stock}”.",
                most=MAX_NAME,
                stock=STOCK_ID,
            ),
        )
    if max(len(settings.title.en), len(settings.title.fr)) > MAX_NAME:
        text = plural("The limit is {count} letter.", "The limit is {count} letters.", MAX_NAME)
        problems.error(given.place(("title",)), text)
    if not re.fullmatch(r"[0-9A-Za-z][0-9A-Za-z.+_-]{0,39}", settings.version):
        text = message("Write the version as numbers and dots: 1.0.2.")
        problems.error(given.place(("version",)), text)
    return id_
