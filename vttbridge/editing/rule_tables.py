"""The figures of the wounds and the modifiers, which campaign.yaml changes entry by entry."""

from collections.abc import Iterator
from dataclasses import dataclass

from vttbridge.editing.settings import SettingsFile
from vttbridge.editing.yaml.document import Steps
from vttbridge.language import Text, message
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Entry
from vttbridge.model.specs import specs_of
from vttbridge.problems import Problems, Where
from vttbridge.reading.campaign.loader import binder_of
from vttbridge.reading.nodes import node_of, plain_of
from vttbridge.reading.records.entries import records_of
from vttbridge.reading.records.spelling import yes_or_no

TABLES = ("wounds", "modifiers")
# A band fills these two fields, which a file may also give one by one.
_ENDS = ("min", "max")


@dataclass(frozen=True)
class Figure:
    table: str
    entry: Entry
    field: str
    # "band", "integer" or "flag".
    kind: str
    value: str
    # None where the entry is the campaign's own.
    usual: str | None

    @property
    def key(self) -> str:
        return f"{self.table}/{self.entry.id}/{self.field}"


def figures_of(campaign: Campaign, table: str) -> Iterator[Figure]:
    """Numbers, bands and flags, as a GM would type them."""
    defined = campaign.game.definition.tables.get(table)
    bands = [key for key, field in defined.fields.items() if field.type == "band"] if defined else []
    specs = specs_of(campaign.game.models.entries[table])
    kinds = dict.fromkeys(bands, "band") | {
        key: spec.kind
        for key, spec in specs.items()
        if spec.kind in ("integer", "flag") and not spec.is_list and not (bands and key in _ENDS)
    }

    def typed(entry: Entry, key: str) -> str:
        if key in bands:
            return _band(*(getattr(entry, end) for end in _ENDS))[campaign.language]
        value = getattr(entry, specs[key].name)
        return yes_or_no(value, "en") if isinstance(value, bool) else "" if value is None else str(value)

    for entry in getattr(campaign.tables, table):
        usual = campaign.stock.base.tables.by_id[table].get(entry.id)
        for key, kind in kinds.items():
            yield Figure(table, entry, key, kind, typed(entry, key), typed(usual, key) if usual else None)


def _band(least: int | None, most: int | None) -> Text:
    if most is None:
        return Text.same("" if least is None else f"{least}+")
    if least is None:
        return message("{most} or less", most=str(most))
    return message("{least} to {most}", least=str(least), most=str(most))


def set_figure(settings: SettingsFile, campaign: Campaign, figure: Figure, value: object) -> None:
    """None takes it out of the file, and with it an entry of the game's that then changes nothing."""
    document, model = settings.document, type(figure.entry)
    keys = binder_of(campaign, Problems()).keys(model, figure.table).names
    steps = _steps_of(settings, campaign, figure)
    if model.MAIN_FIELD and isinstance(lone := document.get(steps), str):
        document.set(steps, {model.MAIN_FIELD: lone})
    key = document.key(steps, lambda key: keys.find(key) == figure.field) or figure.field
    while figure.kind == "band" and (end := document.key(steps, lambda key: keys.find(key) in _ENDS)):
        document.remove((*steps, end))
    if value is not None:
        if document.get(steps) is None and isinstance(steps[-1], int):
            document.append(steps[:-1], {"id": figure.entry.id})
        document.set((*steps, key), yes_or_no(value == "yes", campaign.language) if figure.kind == "flag" else value)
        return
    record = document.get(steps)
    others = [name for name in record if name != key and keys.find(name) != "id"] if isinstance(record, dict) else []
    document.remove((*steps, key) if others or figure.usual is None else steps)
    if not document.get(steps[:-1]):
        document.remove(steps[:-1])


def _steps_of(settings: SettingsFile, campaign: Campaign, figure: Figure) -> Steps:
    """Where the entry is written, or would be."""
    document, table, model = settings.document, settings.spelt((figure.table,)), type(figure.entry)
    binder, names = binder_of(campaign, Problems()), campaign.tables.names(figure.table)
    keys, written = binder.keys(model, figure.table).names, document.get(table)
    if not written:
        return (*table, figure.entry.id)
    records = records_of(node_of(written, Where()), binder, model, figure.table)
    places: list[str | int] = list(range(len(records)))
    if isinstance(written, dict) and all(map(names.find, written)):
        places = list(written)
    elif not isinstance(written, list) or len(written) != len(records):
        # One entry by itself, or the table under its own name again.
        document.set(table, [plain_of(record) for record in records])
    for place, record in zip(places, records, strict=True):
        naming = (plain_of(value) for key, value in record.pairs if keys.find(key.text) in ("id", "name"))
        texts = (text for name in naming for text in (name.values() if isinstance(name, dict) else [name]))
        if any(names.find(str(text)) == figure.entry.id for text in texts):
            return (*table, place)
    return (*table, figure.entry.id if isinstance(document.get(table), dict) else len(records))
