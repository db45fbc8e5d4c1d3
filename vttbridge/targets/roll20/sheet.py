"""The custom sheet: its HTML and worker, CSS, translations and manifest."""

import json
import re

from vttbridge import assets
from vttbridge.language import LANGUAGES
from vttbridge.model.compendium import Compendium, entry_json
from vttbridge.model.specs import specs_of
from vttbridge.targets.roll20.escaping import LEADING, LOOK_ALIKES, unfiltered_html, unfiltered_json, unfiltered_script
from vttbridge.targets.roll20.layout import Layout
from vttbridge.targets.roll20.preview import preview_png
from vttbridge.targets.shared.engine_script import resolver_script
from vttbridge.targets.shared.look import check_look
from vttbridge.targets.shared.templating import render
from vttbridge.targets.shared.theme import theme_of

_WORKER = ("words", "store", "scores", "paste", "rolls", "actions")
_SPOKEN = ("steps", "refusals", "conditions", "roll20", "action-names", "questions", "answers", "statuses", "fields")


def _named(compendium: Compendium) -> list[str]:
    """The fields and the scores that a fight can read: it reaches none that the rules or the gear do not name."""
    game, tables = compendium.game, compendium.tables
    gear = [entry.model_dump(mode="json", by_alias=True) for entry in tables.all_gear]
    words = set(re.findall(r'"([\w-]+)"', json.dumps([compendium.engine_rules(), gear])))
    models = (game.character, *(game.models.entries[table] for table in game.kinds))
    keys = {key for model in models for key in specs_of(model)}
    for scores in (spec.scores for spec in specs_of(game.character).values() if spec.scores):
        keys |= game.vocabulary.groups[scores.group].keys()
        words |= {*scores.combat}
    return sorted(keys & words)


def _worker(compendium: Compendium, layout: Layout) -> str:
    campaign = compendium.campaign
    groups = campaign.stock.vocabulary.groups
    keys = [(group, id_) for group in _SPOKEN for id_ in groups[group]] + [("live", "check-of")]
    keys += [
        ("ui", id_) for id_ in ("versus", "acts", "acts-with", "on-target", "changed", "status-given", "status-ended")
    ]
    data = {
        "game": campaign.game.id,
        "language": campaign.language,
        "rules": compendium.engine_rules(),
        "fields": layout.fields,
        "named": _named(compendium),
        "gear": {
            gear["id"]: [
                entry_json(entry, campaign.language) | {"notes": "", "picture": "", "extra": {}}
                for entry in getattr(campaign.tables, gear["id"])
            ]
            for gear in layout.fields["gear"]
        },
        "words": {
            language: {f"{group}.{id_}": groups[group][id_][language] for group, id_ in keys} for language in LANGUAGES
        },
        "scoreNames": {
            language: {score["label"]: labels[score["label"]] for score in layout.fields["rollables"]}
            for language, labels in layout.translations.items()
        },
        "lookAlikes": LOOK_ALIKES,
        "leading": LEADING,
    }
    code = [resolver_script(), *(assets.read("web", f"roll20/{name}.js") for name in _WORKER)]
    return f"var SHEET = {unfiltered_json(data)};\n" + unfiltered_script("\n".join(code))


def sheet_files(compendium: Compendium) -> dict[str, bytes]:
    campaign = compendium.campaign
    check_look(campaign)
    layout, theme, words = Layout(campaign), theme_of(campaign.stock), campaign.words
    html = render(
        "roll20/sheet.html.j2", fields=layout.fields, word=layout.word, labels=layout.translations[campaign.language]
    )
    manifest = {
        "html": "sheet.html",
        "css": "sheet.css",
        "preview": "preview.png",
        "authors": "vttbridge",
        "roll20userid": "",
        "instructions": words("game.credit"),
        "legacy": False,
    }
    documents = {
        "sheet.json": manifest,
        "translation.json": layout.translations[campaign.language],
        **{f"translations/{language}.json": labels for language, labels in layout.translations.items()},
    }
    texts = {
        "sheet.html": f'{unfiltered_html(html)}\n<script type="text/worker">\n{_worker(compendium, layout)}</script>',
        "sheet.css": render("roll20/sheet.css.j2", colours=theme.colours),
        **{name: unfiltered_json(document, indent=1) for name, document in documents.items()},
    }
    files = {f"sheet/{name}": f"{text}\n".encode() for name, text in texts.items()}
    return files | {"sheet/preview.png": preview_png(words("game.title"), theme)}
