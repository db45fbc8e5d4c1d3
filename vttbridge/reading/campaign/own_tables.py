"""The files of `tables/`. One whose first column is named for dice is rolled on, and any other lists things to carry."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import create_model

from vttbridge.language import Term, message, quoted, slug
from vttbridge.model.game import Game
from vttbridge.model.models import Gear
from vttbridge.model.own_tables import EQUIPMENT, OwnEntry, OwnTable, RandomTable
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading import limits
from vttbridge.reading.campaign import random_tables
from vttbridge.reading.campaign.folder import Contents, lists_of
from vttbridge.reading.campaign.merging import records_in
from vttbridge.reading.foreign.files import Foreign
from vttbridge.reading.nodes import Mapping
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.records.context import Known
from vttbridge.reading.records.entries import TableDraft
from vttbridge.reading.synonyms import WithSynonyms, synonyms_in

_LONGEST_ID = 40


def has_things(paths: Sequence[Path], game: Game) -> bool:
    """Their faults are told when they are read."""
    quiet = Binder(game.vocabulary, Problems())
    with quiet.problems:
        return EQUIPMENT in lists_of(game) and any(not random_tables.written_in(path, quiet)[0] for path in paths)
    return False


def read(contents: Contents, binder: Binder, foreign: Foreign) -> tuple[dict[str, OwnTable], dict[str, RandomTable]]:
    game = foreign.game
    things: dict[str, OwnTable] = {}
    rolled: dict[str, RandomTable] = {}

    def free(id_: str, where: Where) -> str:
        if id_ in (*things, *rolled) or not id_ or len(id_) > _LONGEST_ID:
            text = message("Give this table a name of its own, of 1 to {most} letters and digits.", most=_LONGEST_ID)
            raise Unreadable(where, text)
        if table := game.vocabulary.names("fields", (*game.models.entries, "characters")).find(id_):
            text = message(
                "The game has a table {name}. To add to it, move this file beside campaign.yaml; otherwise rename it.",
                name=quoted(table),
            )
            raise Unreadable(where, text)
        return id_

    def add(id_: str, title: str, entries: tuple[OwnEntry, ...]) -> None:
        held_in = id_ if id_ in lists_of(game) else next(iter({EQUIPMENT} & {*lists_of(game)} or lists_of(game)), "")
        things[id_] = OwnTable(id_, title, held_in, entries)

    for path in contents.table_files:
        for id_ in (one for one in foreign.tables_in(path) if one not in (*game.models.entries, "characters")):
            with binder.problems:
                title = game.vocabulary.text("fields", id_)[binder.problems.language]
                add(free(id_, Where(str(path))), title, _entries(foreign.entries(path, id_), id_, "", binder))
    for path in (path for path in contents.own_tables if not foreign.tables_in(path)):
        where = Where(str(path))
        with binder.problems:
            limits.OWN_TABLES.check(len(things) + len(rolled) + 1, where)
            written, first_title = random_tables.written_in(binder.problems.reading(path), binder)
            for one in written:
                with binder.problems:
                    title = one.title if len(written) > 1 and one.title else _title_of(path)
                    id_ = free(slug(title), one.where)
                    rolled[id_] = random_tables.checked(one, id_, title, binder)
            if not written:
                own_list = game.vocabulary.names("fields", tuple(lists_of(game))).find(path.stem)
                id_ = free(own_list or slug(path.stem), where)
                add(id_, _title_of(path), _entries(path, id_, first_title, binder))
    return things, rolled


def _title_of(path: Path) -> str:
    words = path.stem.replace("_", " ").strip()
    return words[:1].upper() + words[1:]


def _entries(source: Path | list[Mapping], id_: str, first_title: str, binder: Binder) -> tuple[OwnEntry, ...]:
    """Where no column is called Name, the first holds the names."""
    model: type[Gear] = create_model("OwnEntry", __base__=OwnEntry)
    model.TABLE, groups = id_, dict(binder.vocabulary.groups)
    usual = groups["name-columns"]["things"]
    is_free = first_title and not binder.keys(Gear).find(first_title)
    groups["stand-in-columns"] = {"name": Term(first_title, first_title)} if is_free else {}
    groups["name-columns"] = {id_: usual}
    vocabulary = WithSynonyms(groups, synonyms=synonyms_in(binder.vocabulary))
    own = replace(binder, vocabulary=vocabulary, known=Known(), _by_places={})
    draft = TableDraft(own, id_, model)
    draft.add(records_in(source, model, id_, own) if isinstance(source, Path) else source)
    return tuple(entry for entry in draft.entries if isinstance(entry, OwnEntry))
