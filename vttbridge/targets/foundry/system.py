"""A game's system: data models, sheets, rolls and icons, in both languages and the same for every campaign."""

from vttbridge.language import LANGUAGES, Words
from vttbridge.model.compendium import Compendium, Json, json_bytes
from vttbridge.model.game import Game
from vttbridge.model.stock import Stock
from vttbridge.reading.campaign.loader import Overrides, stock_campaign
from vttbridge.targets.foundry.fields import ACTOR_TYPE, HEALTH, described, item_types
from vttbridge.targets.foundry.icons import icon_paths, tile
from vttbridge.targets.foundry.ids import system_id
from vttbridge.targets.foundry.package import Package, manifest_of
from vttbridge.targets.foundry.runtime import runtime_files, runtime_manifest, scripts_in, translated
from vttbridge.targets.foundry.tokens import TOKENS
from vttbridge.version import FORMAT, VERSION

_WORDS = "VTTBRIDGE"


def system_of(stock: Stock) -> Package:
    stock = stock.base
    game, game_id = stock.game, stock.game.id
    editions = {language: Compendium(stock_campaign(stock, Overrides(language))) for language in LANGUAGES}
    english = editions["en"].words
    description = {
        "format": FORMAT,
        "id": system_id(game_id),
        "folder": f"systems/{system_id(game_id)}",
        "words": _WORDS,
        "game": game_id,
        "types": described(game, english.vocabulary, stock.tables),
        "tokens": TOKENS,
        "rules": {language: compendium.engine_rules() for language, compendium in editions.items()},
    }
    files = scripts_in("system") | runtime_files(stock, description)
    files |= {
        f"lang/{language}.json": json_bytes(_translations(game, each.words)) for language, each in editions.items()
    }
    files |= {path: tile(stock, *icon) for path, icon in icon_paths(stock).items()}
    about = [*(each.words("foundry.system") for each in editions.values()), english("game.credit")]
    title = f"{english('game.title')} (vttbridge)"
    manifest: Json = manifest_of(system_id(game_id), title, VERSION, about) | {
        "esmodules": ["main.mjs"],
        **runtime_manifest(english.vocabulary, "play.css"),
        "documentTypes": {
            # No `gmOnlyFields`: it hides nothing, and on v14 it stops players from creating an Actor.
            "Actor": {ACTOR_TYPE: {}},
            "Item": {type_: {} for type_ in item_types(game).values()},
        },
        "grid": {"type": 1, "distance": 1, "units": "m"},
        "primaryTokenAttribute": HEALTH,
    }
    return Package("system", manifest, files)


def _translations(game: Game, words: Words) -> Json:
    return {
        "TYPES": {
            "Actor": {ACTOR_TYPE: words.term("name-columns", "characters")},
            "Item": {
                type_: words.term("kind-names", kind) if kind else words.term("name-columns", "things")
                for kind, type_ in item_types(game).items()
            },
        },
        _WORDS: translated(words),
    }
