"""Where a character and each of their values come from, in words."""

from vttbridge.editing.records.changes import records_of
from vttbridge.editing.records.character_edits import ways_back
from vttbridge.editing.records.character_values import Value
from vttbridge.editing.snapshot import Snapshot
from vttbridge.language import Language, Text, message
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json
from vttbridge.model.models import Character
from vttbridge.model.specs import Spec, specs_of
from vttbridge.problems import Where

_LONGEST_SHOWN = 60


def sources_of(snapshot: Snapshot, character: Character, language: Language) -> Json:
    """The `origin` holds for every value that has no entry in `sources`."""
    record, specs = records_of(snapshot).get("characters", character.id), specs_of(type(character))
    assert record

    def place(where: Where) -> Text:
        return where._replace(file=snapshot.name(where.file), line=None).text()

    sources: Json = {}
    for field, value in record.values.items():
        if value.source == "returned" != record.source:
            text = message("From the player’s {file}", file=snapshot.name(value.where.file))
            sources["/".join(field)] = {"text": text[language]}
    for field, was in ways_back(record, character).items():
        shown = _shown(snapshot.campaign, specs[field[0]], was, language)
        sources["/".join(field)] = {
            "text": message("Changed here, from")[language],
            "was": {"value": was, "text": shown[:_LONGEST_SHOWN] + "…" * (len(shown) > _LONGEST_SHOWN)},
        }
    origin = message("From {place}", place=place(record.where))
    if record.source != "file":
        origin += Text.same(". ") + message("That file is never rewritten: your changes are kept beside it.")
    return {"origin": origin[language], "sources": sources}


def _shown(campaign: Campaign, spec: Spec, value: Value, language: Language) -> str:
    if not value:
        return message("nothing")[language]
    if isinstance(value, str):
        return campaign.stock.vocabulary.text(spec.source, value)[language] if spec.kind == "choice" else value
    entries = campaign.tables.by_id[spec.source]
    ids = (one if isinstance(one, str) else one["id"] for one in value)
    return ", ".join(entries[id_].name[language] if id_ in entries else id_ for id_ in ids)
