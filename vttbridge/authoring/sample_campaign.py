"""A built-in game's sample characters, as files of a campaign to try things on."""

from typing import Any

import yaml

from vttbridge.authoring.starter import StarterFile
from vttbridge.language import LANGUAGES, message, slug
from vttbridge.model.campaign import Campaign


def sample_files(base: Campaign) -> list[StarterFile]:
    """`base` is the game alone, with its characters."""
    words, names = base.words, base.stock.vocabulary.groups.get("sample-scores", {})

    def translated(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        if value.keys() == set(LANGUAGES):
            return value[base.language]
        return {words.of(names[key]) if key in names else key: translated(part) for key, part in value.items()}

    def file(folder: str, name: str, content: object) -> StarterFile:
        text = yaml.safe_dump(content, allow_unicode=True, sort_keys=False, default_flow_style=None, width=100)
        return StarterFile(f"{slug(folder)}/{name}", "characters", text.encode())

    files = [
        file(words.term("fields", "characters"), path.name, translated(yaml.safe_load(path.read_bytes())))
        for path in sorted(base.stock.folder.glob("characters/*.yaml"))
    ]
    if foes := [one.id for one in base.characters if one.role == "npc"]:
        name = words.of(message("Ambush"))
        encounter = {"name": name, "foes": [f"2 x {foes[0]}"]}
        files.append(file(words.of(message("Encounters")), f"{slug(name)}.yaml", encounter))
    return files
