"""A game's folder, read: its rules, its words, its tables and its rules text."""

import contextlib
from functools import cache, partial
from pathlib import Path

import yaml

from vttbridge import assets
from vttbridge.language import Names, Vocabulary, label_of, message, quoted, slug
from vttbridge.model.definition import Definition
from vttbridge.model.game import Game
from vttbridge.model.models import Tables
from vttbridge.model.screen import Chapter, Screen, chapter_of
from vttbridge.model.stock import Stock
from vttbridge.problems import Problems, Unreadable, Where, suggestion
from vttbridge.reading.formats import disk, files
from vttbridge.reading.game import game_words, programs
from vttbridge.reading.game.checks import Checks
from vttbridge.reading.game.constants import constants_of
from vttbridge.reading.game.sections import located, read_node, read_text, validated
from vttbridge.reading.migrations import game_of_today
from vttbridge.reading.nodes import Mapping as MappingNode
from vttbridge.reading.nodes import Scalar, Sequence, is_blank
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.records.entries import TableDraft, records_of
from vttbridge.rules.program import nodes_in, shown_in, steps_in
from vttbridge.rules.source import Source

_LISTED = yaml.load(assets.read("compendium", "games.yaml"), yaml.CSafeLoader)
# The ids of the stock games, and of all those that come with vttbridge.
GAMES: list[str] = _LISTED["stock"]
BUILT_IN: list[str] = [*GAMES, *_LISTED["starters"], *_LISTED["published"]]
RESERVED: list[str] = [id_ for id_ in BUILT_IN if id_ not in _LISTED["newer"]]
DEFINITION = "game.yaml"


def is_game_folder(folder: Path) -> bool:
    """A pack of a game is one too."""
    return disk.is_file(folder / DEFINITION)


@cache
def game_of(game_id: str) -> Game:
    """One that comes with vttbridge."""
    return _read_game(assets.locate("compendium", game_id), Problems())


@cache
def stock_of(game_id: str) -> Stock:
    return _with_tables(game_of(game_id), assets.locate("compendium", game_id), Problems())


def read_stock(folder: Path, problems: Problems) -> Stock:
    """A game of the GM's own. Raises `InputError` or `RulesError`."""
    own = Problems(problems.language, sources=problems.sources)
    game = _read_game(folder, own)
    if game.id in RESERVED:
        text = message(
            "{id} is the id of a game that comes with vttbridge. Give yours its own `id`.", id=quoted(game.id)
        )
        raise own.fatal(Where(str(folder / DEFINITION)), text)
    stock = _with_tables(game, folder, own)
    for warning in own.found:
        problems.add(warning)
    return stock


def _read_game(folder: Path, problems: Problems) -> Game:
    for name in (DEFINITION, programs.RULES_FILES[0]):
        if not disk.is_file(folder / name):
            raise problems.fatal(Where(str(folder / name)), files.not_found(folder / name))
    node = read_node(folder, DEFINITION, problems)
    groups = game_words.groups_of(read_node(folder, "words.yaml", problems), problems)
    constants = constants_of(read_node(folder, "constants.yaml", problems), problems)
    sources = []
    for path in (folder / name for name in programs.RULES_FILES if disk.is_file(folder / name)):
        with problems:
            shown = f"{folder.name}/{path.name}" if folder.parent in assets.roots("compendium") else str(path)
            sources.append(Source(shown, read_text(path, folder, problems)))
    problems.raise_errors()
    definition = game_of_today(validated(node, Definition, problems), groups)
    game_id = definition.id or slug(folder.resolve().name.removesuffix(".zip"))[:40] or "game"
    unite(groups, definition)
    game_words.complete(groups, definition, game_id)
    for keys, cause in Checks(definition, groups, constants).faults():
        problems.error(*located(node, keys, cause))
    if not isinstance(constants.get("bare_hands"), str):
        text = message("Add `bare_hands`: the id of the weapon that a character with none fights with.")
        problems.error(Where(str(folder / "constants.yaml")), text)
    problems.raise_errors()
    return Game(
        game_id, definition, Vocabulary(groups), constants, tuple(sources), programs.program_of, folder=str(folder)
    )


def unite(groups: game_words.Groups, definition: Definition) -> None:
    """A group's own words come first, and stand."""
    for name, parts in definition.unions.items():
        own = groups.get(name, {})
        groups[name] = own | {
            id_: term for part in parts for id_, term in groups.get(part, {}).items() if id_ not in own
        }


def read_tables(game: Game, folder: Path, problems: Problems) -> tuple[Tables, dict[str, dict[str, Where]]]:
    """With the place of each entry. The tables are not yet checked as a whole."""
    game.program  # noqa: B018 (a fault in the rules is told before any that it may cause in the tables)
    binder, drafts = Binder(game.vocabulary, problems), {}
    for table, model in game.models.entries.items():
        drafts[table] = TableDraft(binder, table, model, source="stock")
        with problems:
            drafts[table].add(records_of(read_node(folder, f"{table}.yaml", problems), binder, model, table))
    problems.raise_errors()
    problems.layouts.clear()
    rows = {table: draft.entries for table, draft in drafts.items()}
    tables = game.tables.model_validate({"rulings": {}, "constants": game.constants, **rows})
    return tables, {table: draft.places for table, draft in drafts.items()}


def _with_tables(game: Game, folder: Path, problems: Problems) -> Stock:
    tables, places = read_tables(game, folder, problems)
    _check_bare_hands(game, tables, folder, problems)
    for flaw in tables.flaws():
        table = flaw.path[0]
        where = places.get(table, {}).get(flaw.path[-1]) or Where(
            str(folder / f"{table}.yaml" if table in places else folder)
        )
        (problems.warn if flaw.is_warning else problems.error)(where, flaw.text)
    problems.raise_errors()
    name_results(game, tables)
    return Stock(game, tables, folder, _chapters, partial(_all_files, folder), problems.language)


def _all_files(folder: Path) -> bytes:
    found = []
    for path in (
        ()
        if folder.parent in assets.roots("compendium")
        else [*disk.matching(folder, "*.*"), *disk.matching(folder, "icons/*")]
    ):
        if path.suffix in (".yaml", ".txt", ".svg"):
            with contextlib.suppress(Unreadable):
                found.append(path.name.encode(errors="replace") + files.read_bytes(path))
    return b"".join(found)


def _chapters(stock: Stock) -> tuple[Chapter, ...]:
    problems, game = Problems(stock.language), stock.game
    node = read_node(stock.folder, "screen.yaml", problems)
    problems.raise_errors()
    if not isinstance(node, Sequence) and (is_blank(node) or (isinstance(node, MappingNode) and not node.pairs)):
        return (chapter_of(game.table_ids, stock.vocabulary.text("ui", "lookups")),)
    known = {"figures": game.figures(stock.tables), "switches": game.definition.switches, "tables": game.table_ids}
    return validated(
        MappingNode([(Scalar("chapters", node.where), node)], node.where), Screen, problems, known
    ).chapters


def _check_bare_hands(game: Game, tables: Tables, folder: Path, problems: Problems) -> None:
    id_ = game.constants["bare_hands"]
    if id_ not in tables.by_id["weapons"]:
        closest = Names((weapon.id, ()) for weapon in tables.weapons).closest(id_)
        cause = message("No weapon in weapons.yaml has the id {id}.", id=quoted(id_)) + suggestion(closest)
        raise problems.fatal(*located(read_node(folder, "constants.yaml", problems), ("bare_hands",), cause))


def name_results(game: Game, tables: Tables) -> None:
    """Gives a label to each score, table, roll and outcome that the rules make and the words leave out."""
    groups: game_words.Groups = game.vocabulary.groups  # type: ignore[assignment]
    name = partial(game_words.name, groups)
    scores = game.scores(tables, game.nobody(tables))
    weapon = scores.pop("weapons")[0]
    # Some are shown only for certain characters or weapons.
    written = [id_ for block in ("scores", "weapon scores") for id_, _ in shown_in(game.program, block)]
    name("scores", [*scores, *weapon.keys() - {"id"}, *written])
    name("tables", [*game.table_ids, "strip"])
    for group, parts in scores.items():
        if isinstance(parts, dict):
            name(group, parts)
    for step in (
        step for block in game.program["blocks"].values() if "odds" in block for step in steps_in(block["steps"])
    ):
        if step.get("is_choice"):
            name("questions", [step["id"]])
            name(
                "answers",
                [
                    part
                    for node in nodes_in(step["value"])
                    if node[0] == "list"
                    for part in node[1:]
                    if isinstance(part, str)
                ],
            )
        elif step["do"] == "roll":
            groups["live"].setdefault(f"dice-{step['id']}", label_of(step["id"]))
        elif step["do"] == "outcome" and isinstance(id_ := step["values"][0], str) and id_ != "miss":
            name("outcomes", [id_])
