"""A game's system: data models, sheets, rolls and icons, in both languages and the same for every campaign."""

from vttbridge import assets
from vttbridge.compiled import Compendium, Json, json_bytes
from vttbridge.foundry.fields import ACTOR_TYPE, GM_NOTES, HEALTH, ITEM_TYPES, described
from vttbridge.foundry.icons import icon_paths, tile
from vttbridge.foundry.ids import system_id
from vttbridge.foundry.package import Package, manifest_of
from vttbridge.loading.campaign import Overrides, stock_campaign
from vttbridge.rules.models import MAX_SCORE
from vttbridge.rules.registry import GAMES
from vttbridge.rules.text import LANGUAGES
from vttbridge.rules.words import Words
from vttbridge.version import FORMAT, VERSION
from vttbridge.views.resolver import resolver_script
from vttbridge.views.templating import render
from vttbridge.views.theme import theme_of


def system_of(game_id: str) -> Package:
    game = GAMES[game_id]
    stock = {language: Compendium(stock_campaign(game, Overrides(language))) for language in LANGUAGES}
    english = stock["en"].words
    description = {
        "format": FORMAT,
        "id": system_id(game_id),
        "game": game_id,
        "maxScore": MAX_SCORE,
        "types": described(game, english.vocabulary),
        "rules": {language: compendium.resolver_rules() for language, compendium in stock.items()},
    }
    files = {path.name: path.read_bytes() for path in sorted(assets.locate("templates", "foundry/system").iterdir())}
    # A script, not a JSON file: the data models are needed at `init`, which waits for no request.
    files["description.mjs"] = b"export default " + json_bytes(description)
    files["resolver.mjs"] = f"{resolver_script(game_id)}export default VttResolver;\n".encode()
    files |= _look(game_id)
    files |= {f"lang/{language}.json": json_bytes(_translations(each.words)) for language, each in stock.items()}
    files |= {path: tile(game_id, *icon) for path, icon in icon_paths(game_id).items()}
    about = [*(each.words("foundry.system") for each in stock.values()), english("game.credit")]
    manifest = manifest_of(system_id(game_id), f"{english('game.title')} (vttbridge)", VERSION, about) | {
        "esmodules": ["main.mjs"],
        "styles": [{"src": "system.css"}],
        "languages": [
            {"lang": language, "name": each.words.term("languages", language), "path": f"lang/{language}.json"}
            for language, each in stock.items()
        ],
        "documentTypes": {
            "Actor": {ACTOR_TYPE: {"gmOnlyFields": [GM_NOTES]}},
            "Item": {type_: {} for type_ in ITEM_TYPES.values()},
        },
        "grid": {"type": 1, "distance": 1, "units": "m"},
        "primaryTokenAttribute": HEALTH,
    }
    return Package("system", manifest, files)


def _look(game_id: str) -> dict[str, bytes]:
    """The style sheet and its fonts, whose licences must go wherever they do."""
    theme, own = theme_of(game_id), assets.find("templates", f"{game_id}/foundry.css")
    common = render("foundry/system.css", colours=theme.colours, fonts=theme.fonts).encode()
    files = {"system.css": common + b"\n" + (own.read_bytes() if own else b"")}
    for font in theme.fonts:
        files[f"fonts/{font.file}"] = font.path.read_bytes()
        files[f"fonts/{font.file.partition('-')[0]}-LICENSE.txt"] = font.licence.read_bytes()
    return files


def _translations(words: Words) -> Json:
    return {
        "TYPES": {
            "Actor": {ACTOR_TYPE: words.term("name-columns", "characters")},
            "Item": {type_: words(f"ui.{type_}") for type_ in ITEM_TYPES.values()},
        },
        "VTTBRIDGE": {
            group: {id_: words.of(term) for id_, term in terms.items()}
            for group, terms in words.vocabulary.groups.items()
        },
    }
