"""Macros that need no system. Each only calls a script of its module, so an imported copy follows a rebuild."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from vttbridge.language import LANGUAGES, Words
from vttbridge.model.compendium import Compendium, Json, json_bytes
from vttbridge.model.document_ids import document_id
from vttbridge.model.players import hidden_entries
from vttbridge.targets.foundry.documents import document, placed
from vttbridge.targets.foundry.fields import FIGHTING_TYPES, described
from vttbridge.targets.foundry.ids import PREFIX
from vttbridge.targets.foundry.items import stored_entry
from vttbridge.targets.foundry.package import Pack
from vttbridge.targets.foundry.runtime import runtime_files, scripts_in, translated

# The files of our system that know nothing of its Actors and Items.
_BORROWED = (
    *(
        f"{name}.mjs"
        for name in (
            "card",
            "choices",
            "dice",
            "faults",
            "masks",
            "options",
            "prompt",
            "rolling",
            "rules",
            "texts",
            "words",
        )
    ),
    *(f"{name}.hbs" for name in ("card", "control", "preview", "prompt")),
)


@dataclass(frozen=True)
class Macro:
    script: str
    # A key of the words.
    name: str


ATTACK = Macro("attack-macro.mjs", "ui.attack")
DAMAGE = Macro("damage-macro.mjs", "foundry.damage")


def macro_pack(compendium: Compendium, module: str, macro: Macro, image: str) -> Pack:
    made = _macro("macro", compendium.words(macro.name), module, macro, image)
    return Pack("macros", compendium.words("foundry.macros"), "Macro", [made])


def secret_macro_pack(compendium: Compendium, module: str, macro: Macro, image: str) -> Pack:
    """Players can fetch the module's scripts, so the hidden entries travel in a macro that only the GM has."""
    words, hidden = compendium.words, hidden_entries(compendium.campaign)
    lines = [f"const {{ default: description }} = {_import(module, 'description.mjs')};"]
    for table, type_ in FIGHTING_TYPES.items():
        entries = json.dumps([stored_entry(entry, words.language) for entry in hidden[table]])
        by_id = f"new Map([...description.gear.{type_}, ...{entries}].map((entry) => [entry.id, entry]))"
        lines.append(f"description.gear.{type_} = [...{by_id}.values()];")
    name = words("foundry.with-secrets", name=words(macro.name))
    made = [_macro("secret-macro", name, module, macro, image, lines)] if any(map(hidden.get, FIGHTING_TYPES)) else []
    return Pack("secret-macros", words("foundry.secret-macros"), "Macro", made, is_secret=True)


def _import(module: str, script: str) -> str:
    return f"await import(foundry.utils.getRoute({json.dumps(f'modules/{module}/{script}')}))"


def _macro(kind: str, name: str, module: str, macro: Macro, image: str, first: Sequence[str] = ()) -> Json:
    return document(
        document_id(kind, macro.script),
        name,
        type="script",
        scope="global",
        img=image,
        command="\n".join([*first, f"const {{ run }} = {_import(module, macro.script)};", "await run();\n"]),
        # Foundry's types allow no null here.
        author=document_id("user", PREFIX),
        **placed(),
    )


def macro_files(compendium: Compendium, module: str, macro: Macro, settings: Json) -> dict[str, bytes]:
    """`settings` join the description that the scripts read."""
    game, vocabulary, tables = compendium.game, compendium.words.vocabulary, compendium.tables
    description = {
        "folder": f"modules/{module}",
        "words": module,
        "types": described(game, vocabulary),
        "rules": dict.fromkeys(LANGUAGES, compendium.engine_rules()),
        "gear": {
            type_: [stored_entry(entry, compendium.words.language) for entry in getattr(tables, table)]
            for table, type_ in FIGHTING_TYPES.items()
        },
    }
    scripts = scripts_in("system") | scripts_in("macros")
    files = {name: scripts[name] for name in (*_BORROWED, "fighters.mjs", "needs.mjs", macro.script)}
    for language in LANGUAGES:
        files[f"lang/{language}.json"] = json_bytes({module: translated(Words(vocabulary, language))})
    return files | runtime_files(compendium.campaign.stock, description | settings)
