"""What `build` makes, and what each part is made from."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from vttbridge.building.fingerprint import fingerprint
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium, json_bytes
from vttbridge.model.encounters import Encounter
from vttbridge.model.look import Look, Picture
from vttbridge.model.models import Character
from vttbridge.model.players import hidden_entries
from vttbridge.problems import Problems
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.targets.shared.made import Made, file_stem
from vttbridge.targets.shared.plans import Job, Plan, Recipe

if TYPE_CHECKING:
    from vttbridge.building.makers import Maker

Making = Callable[["Maker"], Made]

# About as long to lay out as one character sheet.
_ENTRIES_A_SHEET = 40


def load_plan(
    source: str | Path, folder: Path, overrides: Overrides, fillable: bool = False, problems: Problems | None = None
) -> Plan:
    """A plan that workers can share, since they can load it too."""
    campaign = load(source, problems or Problems(), overrides)
    return replace(
        build_plan(campaign, folder, fillable), recipe=Recipe(load_plan, (source, folder, overrides, fillable))
    )


def build_plan(campaign: Campaign, folder: Path, fillable: bool = False) -> Plan:
    compendium, game, tables, look = Compendium(campaign), campaign.game, campaign.tables, campaign.look
    # Characters carry their own gear, so their pages do not change with the tables of it.
    rules = fingerprint(
        (game.id, campaign.stock.digest, campaign.house_rules, campaign.title, campaign.language, campaign.paper),
        (look.colours, look.logo, look.stylesheet, look.ink_saver),
        tables.model_dump_json(exclude={"weapons", "armour"}),
        game.bare_hands(tables),
    )
    hidden = {table: [entry.id for entry in entries] for table, entries in hidden_entries(campaign).items()}
    gear = fingerprint(rules, tables.model_dump_json(include={"weapons", "armour"}), hidden, look.pictures)
    screen = fingerprint(gear, look.screen_picture)
    cast = {
        one.id: fingerprint(one, one.withheld, campaign.before_returns.get(one.id), _pictures_of(one, look))
        for one in campaign.characters
    }
    everything = fingerprint(
        gear,
        campaign.id,
        campaign.version,
        cast,
        [story.changes for story in campaign.stories.values()],
        campaign.encounters,
    )

    public = [character for character in campaign.characters if character.is_public]
    others = [character for character in campaign.characters if not character.is_public]

    def of_cast(characters: list[Character]) -> str:
        return fingerprint(rules, [cast[character.id] for character in characters])

    def printing(name: str, inputs: str, making: Making) -> Job:
        entries = len(tables.weapons) + len(tables.armour) if inputs in (gear, screen) else 0
        return _job(compendium, f"print/{name}", inputs, making, effort=1 + entries // _ENTRIES_A_SHEET)

    def sheet(name: str, characters: list[Character]) -> Job:
        inputs = fingerprint(gear if fillable else rules, [cast[character.id] for character in characters])
        return printing(name, inputs, lambda make: make.sheets(characters, fillable))

    def character_cards(name: str, characters: list[Character]) -> Job:
        return printing(name, of_cast(characters), lambda make: make.character_cards(secret=characters is others))

    def encounter_sheet(encounter: Encounter) -> Job:
        pictures = [_pictures_of(fighter.character, look) for fighter in encounter.fighters]
        inputs = fingerprint(rules, encounter, pictures, [one in campaign.characters for one in encounter.party])
        return printing(f"encounters/{file_stem(encounter.id)}", inputs, lambda make: make.encounter(encounter))

    system = fingerprint(game.id, campaign.stock.base.digest)
    jobs = [
        *map(encounter_sheet, campaign.encounters),
        printing("screen", screen, lambda make: make.screen()),
        printing("summary", gear, lambda make: make.summary()),
        printing("cards", gear, lambda make: make.cards()),
        *(sheet(f"sheets/{file_stem(character.id)}", [character]) for character in campaign.characters),
        sheet("blank-sheet", []),
        printing("tracker", of_cast(public), lambda make: make.tracker()),
        printing("roster", of_cast(others), lambda make: make.roster()),
        _job(compendium, "Foundry module", everything, lambda make: make.foundry_module()),
        compendium_job(compendium, everything),
        _job(compendium, "Foundry system", system, lambda make: make.foundry_system()),
        live_screen_job(compendium, everything),
    ]
    advice = {"compendium.json": "compendium", "foundry/": "foundry"}
    advice |= {f"print/{name}": name for name in ("screen", "summary", "cards", "roster", "tracker", "blank-sheet")}
    if any(hidden.values()):
        jobs.append(printing("secret-cards", gear, lambda make: make.cards(secret=True)))
        advice["print/secret-cards"] = "secret-cards"
    for characters, name in ((public, "character-cards"), (others, "npc-cards")):
        if characters:
            jobs.append(character_cards(name, characters))
            advice[f"print/{name}"] = name
    if campaign.characters:
        faces = [(one.id, one.name, one.role, one.count, look.portraits.get(one.id)) for one in campaign.characters]
        fights = [[one.id for one in (*encounter.party, *encounter.foes)] for encounter in campaign.encounters]
        jobs.append(printing("standees", fingerprint(rules, faces, fights), lambda make: make.standees()))
        advice["print/standees"] = "standees"
        advice["print/sheets/"] = "sheets"
    if campaign.encounters:
        advice["print/encounters/"] = "encounters"
    advice["screen.html"] = "live-screen"
    return Plan(campaign, folder, "build", jobs, advice)


def compendium_job(compendium: Compendium, inputs: str = "") -> Job:
    name = "compendium.json"
    return Job(name, lambda: Made({name: json_bytes(compendium.to_json())}, compendium.notices), inputs)


def live_screen_job(compendium: Compendium, inputs: str = "") -> Job:
    return _job(compendium, "screen.html", inputs, lambda make: make.live_screen())


def _job(compendium: Compendium, name: str, inputs: str, making: Making, effort: int = 0) -> Job:
    def make() -> Made:
        from vttbridge.building.makers import Maker

        return making(Maker(compendium, name))

    return Job(name, make, inputs, effort)


def _pictures_of(character: Character, look: Look) -> list[Picture | None]:
    gear = [look.pictures.get(item.entry.picture) for item in (*character.weapons, *character.armour)]
    return [look.portraits.get(character.id), *gear]
