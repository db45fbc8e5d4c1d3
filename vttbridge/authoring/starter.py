"""The files of a starter campaign."""

import json
import re
from dataclasses import dataclass
from string import Template

import yaml

from vttbridge import assets
from vttbridge.authoring.examples import examples_of
from vttbridge.authoring.schemas import schema_files, schemas_of
from vttbridge.authoring.workbook import workbook
from vttbridge.language import Language, Words, message, slug
from vttbridge.model.campaign import STOCK_ID, Campaign
from vttbridge.model.specs import specs_of
from vttbridge.model.stock import Stock
from vttbridge.version import FORMAT

_SCHEMAS = ".schemas"
_UNTITLED = message("My campaign")
# Short enough for the screen's header, and for Windows' limit on paths, which hold the id.
_LONGEST_TITLE = 60


@dataclass(frozen=True)
class StarterFile:
    path: str
    # What it holds: `campaign`, `weapons`, `armour`, `characters`, `schemas` or `game`.
    role: str
    data: bytes
    advice: str = ""


def starter_files(base: Campaign, game: str, name: str) -> list[StarterFile]:
    """`base` is the game alone, `game` is how the campaign names it, and `name` is the folder's."""
    stock, game_id, language = base.stock, base.game.id, base.language
    shared = _shared(language)
    paths, advice, own = shared["paths"], shared["advice"], examples_of(base, shared["texts"])
    files = [
        StarterFile(f"{_SCHEMAS}/{file}", "schemas", data) for file, data in schema_files(schemas_of(stock)).items()
    ]
    for role in ("weapons", "armour", "characters"):
        sheet_name = Words(stock.vocabulary, language).term("fields", role)
        if row := getattr(own, role):
            data = workbook(sheet_name, [list(row), list(row.values())])
            files.append(StarterFile(paths[role], role, data, advice[role]))
    character = _pointer(f"../{_SCHEMAS}/{game_id}-character") + shared["texts"]["character"] + own.texts.character
    files.append(StarterFile(paths["character"], "characters", character.encode(), advice["character"]))
    title = title_of(name) or _UNTITLED[language]
    id_ = slug(title)[:_LONGEST_TITLE].rstrip("-")
    opening = _pointer(f"{_SCHEMAS}/{game_id}-campaign")
    settings = opening + Template(shared["texts"]["campaign"]).substitute(
        game=game if re.fullmatch(r"[\w./-]+", game) else json.dumps(game, ensure_ascii=False),
        # In quotes, since a folder's name may be anything: `null`, `no`, `Part 2: #1`.
        title=json.dumps(title, ensure_ascii=False),
        id=json.dumps(f"{id_}-{game_id}" if id_ == STOCK_ID else id_),
        paper=base.paper,
        format=FORMAT,
        rulings=f"\n{shared['texts']['rulings']}{switches}\n" if (switches := _switches(stock, language)) else "",
        examples=own.texts.examples.rstrip(),
    )
    # It comes last, so that a run that fails can be tried again.
    return [*files, StarterFile("campaign.yaml", "campaign", settings.encode(), advice["campaign"])]


def _shared(language: Language) -> dict[str, dict[str, str]]:
    # BaseLoader leaves every value as text.
    data: dict[str, dict[str, str]] = yaml.load(
        assets.read("compendium", f"common/starter/{language}.yaml"), yaml.BaseLoader
    )
    return data


def _pointer(schema: str) -> str:
    return f"# yaml-language-server: $schema={schema}.schema.json\n"


def title_of(name: str) -> str:
    """From a folder's name. It is empty where that has no letter or digit."""
    printable = "".join(sign if sign.isprintable() else " " for sign in name)
    title = " ".join(printable.split())[:_LONGEST_TITLE].strip()
    return title if slug(title) else ""


def _switches(stock: Stock, language: Language) -> str:
    words, rulings = Words(stock.vocabulary, language), stock.tables.rulings

    def spelt(group: str, id_: str) -> str:
        name = words.term(group, id_).lower()
        is_plain = re.fullmatch(r"\w[\w ’'-]*", name) and stock.vocabulary.names(group).find(name) == id_
        return name if language != "en" and is_plain else id_

    blocks = []
    for key, spec in specs_of(type(rulings)).items():
        values = {spelt(spec.source, value): words.ruling(key, value) for value in spec.choices or ()}
        lines = [
            f"# {key}: {' | '.join(spec.choices or ())}",
            *(f"#   {value} = {' '.join(meaning.split())}" for value, meaning in values.items()),
            f"{spelt('fields', key)}: {spelt(spec.source, getattr(rulings, spec.name))}",
        ]
        blocks.append("\n".join(f"  {line}" for line in lines))
    return "\n\n".join(blocks)
