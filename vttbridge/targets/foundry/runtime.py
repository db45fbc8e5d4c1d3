"""What our scripts need around them, in a system or in a module: the resolver, the look and the words."""

from vttbridge import assets
from vttbridge.language import LANGUAGES, Vocabulary, Words
from vttbridge.model.compendium import Json, compact_json
from vttbridge.model.stock import Stock
from vttbridge.targets.shared.engine_script import resolver_script
from vttbridge.targets.shared.templating import render
from vttbridge.targets.shared.theme import theme_of


def scripts_in(folder: str) -> dict[str, bytes]:
    """With their Handlebars templates."""
    homes = filter(None, [assets.locate("web", f"foundry/{folder}"), assets.find("templates", f"foundry/{folder}")])
    return {path.name: path.read_bytes() for home in homes for path in sorted(home.iterdir())}


def runtime_files(stock: Stock, description: Json) -> dict[str, bytes]:
    return {
        # A script, not a JSON file: the data models are needed at `init`, which waits for no request.
        "description.mjs": b"export default " + compact_json(description),
        "resolver.mjs": f"{resolver_script()}export default VttResolver;\n".encode(),
        **_look(stock),
    }


def runtime_manifest(vocabulary: Vocabulary, *styles: str) -> Json:
    return {
        "styles": [{"src": path} for path in ("system.css", *styles)],
        "languages": [
            {
                "lang": language,
                "name": vocabulary.text("languages", language)[language],
                "path": f"lang/{language}.json",
            }
            for language in LANGUAGES
        ],
    }


def translated(words: Words) -> Json:
    groups = words.vocabulary.groups
    return {group: {id_: words.of(term) for id_, term in terms.items()} for group, terms in groups.items()}


def _look(stock: Stock) -> dict[str, bytes]:
    """The style sheet and its fonts, whose licences must go wherever they do."""
    theme = theme_of(stock)
    own = assets.find("templates", f"styles/{theme.style}/foundry.css")
    common = render("foundry/system.css", colours=theme.colours, fonts=theme.fonts).encode()
    files = {"system.css": common + b"\n" + (own.read_bytes() if own else b"")}
    for font in theme.fonts:
        files[f"fonts/{font.file}"] = font.path.read_bytes()
        files[f"fonts/{font.file.partition('-')[0]}-LICENSE.txt"] = font.licence.read_bytes()
    return files
