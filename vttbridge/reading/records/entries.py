"""A table's entries: the stock ones, and what a campaign adds, changes or excludes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from vttbridge.language import Text, message, quoted, signed_slug, slug
from vttbridge.model.models import Entry, Gear, names_of
from vttbridge.model.specs import values_of
from vttbridge.problems import Problem, Tape, Unreadable, Where, suggestion
from vttbridge.reading import limits, nodes
from vttbridge.reading.columns.layout import Layout
from vttbridge.reading.memory import Remembered
from vttbridge.reading.nodes import Mapping, Node, Scalar, is_blank, mapping_of
from vttbridge.reading.records import questions
from vttbridge.reading.records.assumptions import RANGED, Evidence, assumed, defaults_taken, doubtful_flags
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.records.given import Given
from vttbridge.reading.records.side_edits import SideEdits
from vttbridge.reading.records.written import Written


def records_of(node: Node, binder: Binder, model: type[Entry], table: str) -> list[Mapping]:
    """A list of entries, one entry, a mapping from names to entries, lists under titles, or any of those under the table's name."""
    if not isinstance(node, Mapping):
        return [] if is_blank(node) else [mapping_of(item) for item in nodes.items_of(node)]
    wrapper = binder.vocabulary.names("fields", (table,))
    if len(node.pairs) == 1 and wrapper.find(node.pairs[0][0].text) and not isinstance(node.pairs[0][1], Scalar):
        return records_of(node.pairs[0][1], binder, model, table)
    keys = binder.keys(model, table).within(node.where).names
    if grouped := nodes.grouped_records(node):
        return grouped
    if any(keys.find(key.text) in ("id", "name") and isinstance(value, Scalar) for key, value in node.pairs):
        return [node]
    records = []
    for name, value in node.pairs:
        lone = model.MAIN_FIELD and isinstance(value, Scalar)
        pairs = [(Scalar(model.MAIN_FIELD or "", value.where), value)] if lone else mapping_of(value).pairs
        has_name = any(keys.find(key.text) == "name" for key, _ in pairs)
        records.append(Mapping([(Scalar("id" if has_name else "name", name.where), name), *pairs], name.where))
    return records


def id_for(given: Given, name: str) -> str:
    if id_ := slug(given.values.get("id") or name):
        return id_
    raise Unreadable(given.place(("name",)), message("A name is needed, with a letter or a digit in it."))


def same_id(id_: str, where: Where, first: Where) -> Unreadable:
    text = message(
        "Two entries have the id “{id}” (duplicate of {place}). Remove or rename one, or give each an id.",
        id=id_,
        place=first.text(),
    )
    error = Unreadable(where, text)
    error.problem = replace(error.problem, about=(id_, "id"))
    return error


class _Row(NamedTuple):
    """What a record came to, which holds while its file stays the same."""

    entry: Entry
    written: Written
    undecided: list[str] | None
    tape: Tape


@dataclass
class TableDraft:
    binder: Binder
    table: str
    model: type[Entry]
    base: Sequence[Entry] = ()
    source: str = "campaign"
    # The records of all its files, where it has several.
    whole: Sequence[Mapping] = ()
    places: dict[str, Where] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._entries = {entry.id: entry for entry in self.base}
        self._base_names = names_of(tuple(self.base))
        self._evidence = Evidence(self.model, self.binder.vocabulary, self.base)
        # The slugs of the private columns' names and, by id, the names of each entry's that no column gave.
        self._private: set[str] = set()
        self._undecided: dict[str, list[str]] = {}

    @property
    def entries(self) -> tuple[Entry, ...]:
        """A private column stays so where the workbench fills it for an entry of another file."""
        entries = dict(self._entries)
        for id_, names in self._undecided.items() if self._private else ():
            if isinstance(entry := entries.get(id_), Gear) and (
                more := [one for one in names if slug(one) in self._private]
            ):
                entries[id_] = entry.model_copy(
                    update={"private_fields": tuple(dict.fromkeys((*entry.private_fields, *more)))}
                )
        return tuple(entries.values())

    def add(self, records: Sequence[Mapping]) -> None:
        if not records:
            return
        limits.ENTRIES.check(len(self.places) + len(records), Where(records[0].where.file))
        edits, problems = SideEdits(self.binder, self.model, self.table), self.binder.problems
        if records[0].is_row or records[0].is_foreign:
            edits.load(records)
        layouts = self.binder.layouts(self.model, records, self.table)
        distinct = list({id(one): one for _, one in layouts}.values())
        self._private |= {slug(name) for layout in distinct for name in layout.private}
        known = records.rows((self.model, self.base, distinct)) if isinstance(records, Remembered) else None
        for index, (record, (binder, layout)) in enumerate(zip(records, layouts, strict=True)):
            if known is None or not edits.leaves_alone(record):
                self._read(binder, edits, record, index, layout)
            elif (row := known.get(index)) and row.entry.id not in self.places:
                self._add_again(row)
            else:
                before = problems.error_count
                with problems.taping() as tape:
                    entry = self._read(binder, edits, record, index, layout)
                # The id of `Saber -1` rests on the other rows.
                if (
                    entry
                    and problems.error_count == before
                    and "minus" not in signed_slug(entry.name.en or entry.name.fr)
                ):
                    known[index] = _Row(entry, problems.written[-1], self._undecided.get(entry.id), tape)
        edits.report_unmet()

    def _read(self, binder: Binder, edits: SideEdits, record: Mapping, index: int, layout: Layout) -> Entry | None:
        """Gives its entry, unless it changes a stock one."""
        problems = binder.problems
        with problems:
            if edits.deletes(record):
                problems.written.append(Written(self.table, "", record, index, Given(record.where)))
                return None
            given = edits.read(binder, record, layout)
            if given.values.keys().isdisjoint(("name", "id")):
                questions.ask(binder, self.model, given)
            if "name" in given.failed:
                binder.unread.add(self.table)
                return None
            name: Text = given.values.get("name") or Text.same(given.values.get("id", ""))
            stock = self._stock_entry(given, name, by_id=record.is_foreign and "id" in given.values)
            id_ = stock.id if stock else self._new_id(given, name.en or name.fr)
            if self.source != "stock":
                problems.written.append(Written(self.table, id_, record, index, given))
            self._add(binder, record, replace(given, values=dict(given.values)), id_, name, stock)
            return None if stock else self._entries.get(id_)
        return None

    def _add_again(self, row: _Row) -> None:
        id_, problems = row.entry.id, self.binder.problems
        problems.replay(row.tape)
        problems.written.append(row.written)
        self.places[id_], self._entries[id_] = row.written.given.where, row.entry
        if row.undecided is not None:
            self._undecided[id_] = row.undecided

    def _new_id(self, given: Given, name: str) -> str:
        """`Saber -1` keeps its sign in its id only beside a `Saber +1`, so that ids in use stay."""
        id_ = id_for(given, name)
        signed = id_ if "id" in given.values else signed_slug(name)
        return signed if signed != id_ and "minus" in signed.split("-") and len(self._signed.get(id_, ())) > 1 else id_

    @cached_property
    def _signed(self) -> dict[str, set[str]]:
        keys, found = self.binder.keys(self.model, self.table), dict[str, set[str]]()
        for key, value in (pair for record in self.whole for pair in record.pairs):
            if isinstance(value, Scalar) and keys.of(key) == "name":
                found.setdefault(slug(value.text), set()).add(signed_slug(value.text))
        return found

    def _add(self, binder: Binder, record: Mapping, given: Given, id_: str, name: Text, stock: Entry | None) -> None:
        if id_ in self.places:
            if (other := self._entries.get(id_)) and slug(other.name.en) != slug(name.en) == id_:
                text = message(
                    "{other} once had the name {shown}, and is still found by it. Give this one another name.",
                    other=quoted(other.name),
                    shown=quoted(name),
                )
                raise Unreadable(given.place(("name",)), text)
            raise same_id(id_, given.place(("name",)), self.places[id_])
        self.places[id_] = given.where
        titles = binder.titles.of(record, name.en) if self.source != "stock" else ()
        if given.is_hidden if self.source == "stock" else questions.is_hidden(binder, record, given, name.en):
            given.values["secret"] = True
        shown = given.values if stock else self._evidence.apply(given, titles)
        questions.ask(binder, self.model, given, is_public=not given.values.get("secret"), is_new=not stock)
        if "extra" in given.values and given.layout:
            decided = {column.name for column in given.layout.columns.values()}
            self._undecided[id_] = [one for one in given.values["extra"] if one not in decided]
        guesses = []
        if stock:
            own = {key: one for key, one in given.values.items() if key not in doubtful_flags(given)}
            given.values = values_of(stock) | own | self._kept_name(stock, given, name)
        else:
            guesses = list(self._assume(given, shown, name))
            given.values["name"] = name
        given.values |= {"id": id_, "source": self.source}
        entry = binder.build(self.model, given)
        # A guess about an entry that is refused may only follow from its fault.
        for guess in guesses if entry else ():
            binder.problems.add(guess)
        if not entry and not stock:
            binder.refused |= {id_, *map(slug, (name.en, name.fr, *given.values.get("also", ())))}
        # A row that only repeats the stock figures, as in a pasted table, changes nothing.
        elif entry and (not stock or entry.model_copy(update={"source": stock.source}) != stock):
            self._entries[id_] = entry

    def _stock_entry(self, given: Given, name: Text, by_id: bool) -> Entry | None:
        """Another tool's `lance` is not our spear, which has that name in French."""
        if by_id:
            return next((entry for entry in self.base if entry.id == given.values["id"]), None)
        written = (given.values.get("id", ""), name.en, name.fr)
        id_ = next(filter(None, map(self._base_names.find, written)), None)
        return self._entries[id_] if id_ else None

    def _kept_name(self, stock: Entry, given: Given, name: Text) -> dict[str, object]:
        """A name that only finds the stock entry does not rename it. Old names and ids still find it."""
        also = [*stock.also, *given.values.get("also", ())]
        own_id = given.values.get("id")
        # A slug drops the sign of `Couteau +`, which then finds the stock knife.
        if (own_id and not self._base_names.find(own_id)) or (not own_id and "+" in name.en):
            shown = quoted(name.en)
            self.binder.problems.warn(
                given.place(("id",)),
                message(
                    "{shown} is a stock name, so this changes the stock entry {id}. For a new one, rename it.",
                    shown=shown,
                    id=stock.id,
                ),
            )
            also += [own_id] if own_id else []
        if all(self._base_names.find(spelling) == stock.id for spelling in (name.en, name.fr)):
            return {"name": stock.name, "also": tuple(also)}
        return {"name": name, "also": (*also, stock.name.en, stock.name.fr)}

    def _assume(self, given: Given, shown: dict[str, object], name: Text) -> Iterator[Problem]:
        """`shown` are its values, with what else the file shows of it."""
        guessed = {
            key: value
            for key, value in self.model.assumed(shown).items()
            if key not in given.values and key not in given.failed
        }
        given.values |= guessed
        if self.source != "stock" and issubclass(self.model, Gear):
            # A skill that is assumed has been reported, and says the rest.
            is_told = getattr(self.model, "FAMILY_FIELD", None) in guessed
            guessed |= dict(defaults_taken(self.model, given)) | doubtful_flags(given)
            guessed |= {RANGED: False} if not is_told and self._evidence.lacks_reach(given) else {}
        for key, value in guessed.items():
            advice = suggestion(self._base_names.closest(name.en, 0.85))
            yield assumed(given, name, self.model, key, value, self.binder.vocabulary, advice)
