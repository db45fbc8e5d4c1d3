"""Makes a page of sheets fillable: its fields, the script that recalculates them, and the data that reads them back."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from printables.form import Form
from printables.form_font import drawable
from printables.form_writer import add_form
from vttbridge import assets
from vttbridge.language import Text, message, quoted
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium
from vttbridge.reading.importers.sheet_fields import FormData
from vttbridge.reading.importers.sheet_pdf import FORM
from vttbridge.targets.print.printing import View
from vttbridge.targets.print.sheet_catalogue import Catalogue
from vttbridge.targets.print.sheet_form import SheetForm
from vttbridge.targets.shared.engine_script import resolver_script


def with_fields(
    page: View, campaign: Campaign, forms: Sequence[SheetForm], lists: Mapping[str, Catalogue], foot_mm: float
) -> View:
    """`page` is already rendered, so the forms know their fields."""
    fields = [field for form in forms for field in form.fields]
    data = FormData(sheets=[form.inputs for form in forms], catalogue={key: lists[key].definitions() for key in lists})
    warnings = [_transliterated(field.value) for field in fields if drawable(field.value) != field.value]
    form = Form(fields, _script(campaign, forms, lists), foot_mm)
    return replace(
        page,
        attachments={**page.attachments, FORM: data.model_dump_json().encode()},
        finisher=partial(add_form, form),
        warnings=[*page.warnings, *dict.fromkeys(warnings)],
    )


def _script(campaign: Campaign, forms: Sequence[SheetForm], lists: Mapping[str, Catalogue]) -> str:
    words = campaign.words
    data = {
        "language": campaign.language,
        "words": {id_: words.of(text) for id_, text in words.vocabulary.groups["sheet"].items()},
        "rules": Compendium(campaign).engine_rules(),
        "lists": {key: lists[key].for_script() for key in lists},
        # What a copy's own fields hold while they are empty.
        "usual": {key: lists[key].usual for key in lists},
        "wounds": [
            {"key": key, "usual": spec.field.default, "isNumber": spec.kind == "integer"}
            for key, spec in campaign.game.wound_fields.items()
        ],
        "sheets": [form.for_script() for form in forms],
    }
    # Users' text gets in only as JSON in ASCII, where it can be nothing but a string.
    start = f"var VttSheet = vttSheet(VttResolver, {json.dumps(data, separators=(',', ':'))});\n"
    return resolver_script() + assets.read("web", "pdf-form/sheet-form.js") + start


def _transliterated(value: str) -> Text:
    written, shown = quoted(value), quoted(drawable(value))
    return message(
        "Form fields draw Western letters only: {written} shows as {shown}. The value itself is kept.",
        written=written,
        shown=shown,
    )
