"""A table's entries: the stock ones, and what a campaign adds, changes or excludes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from vttbridge.games.models import Entry, names_of
from vttbridge.games.specs import specs_of, values_of
from vttbridge.language.messages import message
from vttbridge.language.text import Text, quoted, slug
from vttbridge.reading import limits, nodes
from vttbridge.reading.nodes import Mapping, Node, Scalar, is_blank, mapping_of
from vttbridge.reading.problems import Problem, Unreadable, Where, suggestion
from vttbridge.reading.records.binder import Binder, Given
from vttbridge.reading.records.messages import field_name
from vttbridge.reading.records.side_edits import SideEdits
from vttbridge.reading.records.written import Written


def records_of(node: Node, binder: Binder, model: type[Entry], table: str) -> list[Mapping]:
    """A list of entries, one entry, a mapping from names to entries, or any of those under the table's name."""
    if not isinstance(node, Mapping):
        return [] if is_blank(node) else [mapping_of(item) for item in nodes.items_of(node)]
    wrapper = binder.vocabulary.names("fields", (table,))
    if len(node.pairs) == 1 and wrapper.find(node.pairs[0][0].text) and not isinstance(node.pairs[0][1], Scalar):
        return records_of(node.pairs[0][1], binder, model, table)
    keys = binder.keys(model, table).names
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
    raise Unreadable(
        given.place(("name",)),
        message("A name is needed, with a letter or a digit in it."),
    )


def same_id(id_: str, first: Where) -> Text:
    place = first.text()
    return message(
        "Two entries have the id “{id}” (duplicate of {place}). Remove or rename one, or give each an id.",
        id=id_,
        place=place,
    )


@dataclass
class TableDraft:
    binder: Binder
    table: str
    model: type[Entry]
    base: Sequence[Entry] = ()
    source: str = "campaign"
    places: dict[str, Where] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._entries = {entry.id: entry for entry in self.base}
        self._base_names = names_of(tuple(self.base))

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(self._entries.values())

    def add(self, records: Sequence[Mapping]) -> None:
        if records:
            limits.ENTRIES.check(len(self.places) + len(records), Where(records[0].where.file))
        self.binder.survey(self.model, records, self.table)
        edits, problems = SideEdits(self.binder, self.model, self.table), self.binder.problems
        if records and records[0].is_row:
            edits.read(records[0].where.file)
        for index, record in enumerate(records):
            with problems:
                if edits.deletes(record):
                    problems.written.append(Written(self.table, "", record, index, Given(record.where)))
                    continue
                given = self.binder.read(self.model, record, self.table)
                edits.apply(record, given)
                if (id_ := self._add(replace(given, values=dict(given.values)))) and self.source != "stock":
                    problems.written.append(Written(self.table, id_, record, index, given))
        edits.report_unmet()

    def _add(self, given: Given) -> str | None:
        name: Text = given.values.get("name") or Text.same(given.values.get("id", ""))
        if "name" in given.failed:
            self.binder.unread.add(self.table)
            return None
        stock = self._stock_entry(given, name)
        id_ = stock.id if stock else id_for(given, name.en or name.fr)
        if id_ in self.places:
            raise Unreadable(given.place(("name",)), same_id(id_, self.places[id_]))
        self.places[id_] = given.where
        guesses = []
        if stock:
            given.values = values_of(stock) | given.values | self._kept_name(stock, given, name)
        else:
            guesses = list(self._assume(given, name))
            given.values["name"] = name
        given.values |= {"id": id_, "source": self.source}
        entry = self.binder.build(self.model, given)
        # A guess about an entry that is refused may only follow from its fault.
        for guess in guesses if entry else ():
            self.binder.problems.add(guess)
        if not entry and not stock:
            self.binder.refused |= {id_, *map(slug, (name.en, name.fr, *given.values.get("also", ())))}
        # A row that only repeats the stock figures, as in a pasted table, changes nothing.
        elif entry and (not stock or entry.model_copy(update={"source": stock.source}) != stock):
            self._entries[id_] = entry
        return id_

    def _stock_entry(self, given: Given, name: Text) -> Entry | None:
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

    def _assume(self, given: Given, name: Text) -> Iterator[Problem]:
        vocabulary = self.binder.vocabulary
        for key, value in self.model.assumed(given.values).items():
            if key in given.values or key in given.failed:
                continue
            given.values[key] = value
            spec, label = specs_of(self.model)[key], field_name(vocabulary, key)
            figure = value if isinstance(value, str) else "0"
            shown = vocabulary.text(spec.source, figure) if spec.kind == "choice" else Text.same(figure)
            hint = vocabulary.groups.get("assumption-hints", {}).get(f"{key}-{value}")
            advice = Text.same(" ") + hint if hint else Text.same("")
            advice += suggestion(self._base_names.closest(name.en, 0.85))
            subject = quoted(name)
            one = message("{name} has no {field}: {value} is assumed.", name=subject, field=label, value=shown)
            several = message("{} have no {field}: {value} is assumed.", field=label, value=shown)
            yield Problem(given.where, one + advice, True, (subject,), several + advice, about=(name.en, key))
