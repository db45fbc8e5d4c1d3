"""What `build` makes, and what each part is made from."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from vttbridge.building.fingerprint import fingerprint
from vttbridge.model.at_the_table import tables_at_hand
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium, json_bytes
from vttbridge.model.encounters import Encounter
from vttbridge.model.look import Picture
from vttbridge.model.models import Character
from vttbridge.model.players import hidden_entries
from vttbridge.problems import Problems
from vttbridge.reading.campaign.fighters import character_named
from vttbridge.targets.shared.made import Made, file_stem
from vttbridge.targets.shared.plans import Job, Plan, Unfinished

if TYPE_CHECKING:
    from vttbridge.targets.print.printing import PageMaker, View

# Many an edit to a character leaves these as they are.
_OF_PARTS_OF_CHARACTERS = ("tracker", "roster", "character-cards", "standees")


def build_plan(campaign: Campaign, folder: Path, fillable: bool = False, also: tuple[str, ...] | None = ()) -> Plan:
    """`also` names opponents to print beside those in play. With None, all are."""
    compendium, game, tables, look = Compendium(campaign), campaign.game, campaign.tables, campaign.look
    # Characters carry their own gear, so their pages do not change with the tables of it.
    rules = fingerprint(
        (game.id, campaign.stock.digest, campaign.house_rules, campaign.title, campaign.language, campaign.paper),
        (look.colours, look.logo, look.stylesheet, look.ink_saver),
        tables.model_dump_json(exclude=set(game.kinds)),
        game.bare_hands(tables),
    )
    hidden = {table: [entry.id for entry in entries] for table, entries in hidden_entries(campaign).items()}
    gear = fingerprint(
        rules, tables.model_dump_json(include=set(game.kinds)), campaign.own_tables, hidden, look.pictures
    )
    cast = {
        one.id: fingerprint(
            one, one.withheld, campaign.before_returns.get(one.id), campaign.held(one), _pictures_of(campaign, one)
        )
        for one in campaign.characters
    }
    screen = fingerprint(gear, look.screen_picture, cast, campaign.random_tables)
    everything = fingerprint(
        gear,
        campaign.id,
        campaign.version,
        cast,
        [story.changes for story in campaign.stories.values()],
        campaign.encounters,
        campaign.random_tables,
        campaign.handouts,
    )

    chosen = {one.id for one in (*campaign.in_play, *(character_named(campaign, name) for name in also or ()))}
    printed = [one for one in campaign.characters if also is None or one.id in chosen]
    public = [character for character in printed if character.is_public]
    others = [character for character in printed if not character.is_public]

    def of_cast(characters: list[Character]) -> str:
        return fingerprint(rules, [cast[character.id] for character in characters])

    def printing(name: str, inputs: str, document: str = "", subjects: Sequence[Any] = (), **options: bool) -> Job:
        order = {"document": document or name, "subjects": [one.id for one in subjects], "options": options}
        page, shows_parts = partial(_page, campaign, order), order["document"] in _OF_PARTS_OF_CHARACTERS
        page_once = cache(page) if shows_parts else page
        job = Job(f"print/{name}", partial(_printed, campaign, name, page_once, partial(page, "browser")), inputs)
        return replace(job, shown=cache(lambda: fingerprint(page_once().digest()))) if shows_parts else job

    @cache
    def on_screen() -> str:
        """Its page cannot be had without laying it out."""
        return fingerprint(gear, look.screen_picture, tables_at_hand(campaign, not compendium.has_own_odds))

    def sheet(name: str, characters: list[Character]) -> Job:
        inputs = fingerprint(gear if fillable else rules, [cast[character.id] for character in characters])
        return printing(name, inputs, "sheet", characters, fillable=fillable)

    def encounter_sheet(encounter: Encounter) -> Job:
        pictures = [_pictures_of(campaign, fighter.character) for fighter in encounter.fighters]
        inputs = fingerprint(rules, encounter, pictures, [one in campaign.characters for one in encounter.party])
        return printing(f"encounters/{file_stem(encounter.id)}", inputs, "encounter", [encounter])

    # Those that are quick to hand to a worker come first.
    jobs = [
        printing("cards", gear),
        *(sheet(f"sheets/{file_stem(character.id)}", [character]) for character in printed),
        replace(printing("screen", screen), shown=on_screen),
        printing("summary", gear),
        *map(encounter_sheet, campaign.encounters),
        sheet("blank-sheet", []),
        printing("tracker", of_cast(public)),
        printing("roster", of_cast(others), subjects=[one for one in others if one.role == "npc"]),
    ]
    unprinted = [
        Job("Foundry module", partial(_foundry, compendium, is_system=False), everything),
        compendium_job(compendium, everything),
        Job(
            "Foundry system",
            partial(_foundry, compendium, is_system=True),
            fingerprint(game.id, campaign.stock.base.digest),
        ),
        live_screen_job(compendium, everything),
    ]
    advice = {"compendium.json": "compendium", "foundry/": "foundry"}
    advice |= {f"print/{name}": name for name in ("screen", "summary", "cards", "roster", "tracker", "blank-sheet")}
    if campaign.random_tables:
        jobs.append(printing("tables", fingerprint(rules, campaign.random_tables)))
        advice["print/tables"] = "tables"
    for page in campaign.handouts:
        jobs.append(printing(f"handouts/{file_stem(page.id)}", fingerprint(rules, page), "handout", [page]))
        advice["print/handouts/"] = "handouts"
    if any(hidden[kind] for kind in campaign.gear):
        jobs.append(printing("secret-cards", gear))
        advice["print/secret-cards"] = "secret-cards"
    for characters, name in ((public, "character-cards"), (others, "npc-cards")):
        if characters:
            jobs.append(printing(name, of_cast(characters), "character-cards", characters))
            advice[f"print/{name}"] = name
    if printed:
        fights = [[one.id for one in (*encounter.party, *encounter.foes)] for encounter in campaign.encounters]
        jobs.append(printing("standees", fingerprint(of_cast(printed), fights), subjects=printed))
        advice["print/standees"] = "standees"
        advice["print/sheets/"] = "sheets"
    if campaign.encounters:
        advice["print/encounters/"] = "encounters"
    advice["screen.html"] = "live-screen"
    return Plan(campaign, folder, "build", [*jobs, *unprinted], advice)


def compendium_job(compendium: Compendium, inputs: str = "") -> Job:
    name = "compendium.json"
    return Job(name, lambda: Made({name: json_bytes(compendium.to_json())}, compendium.notices), inputs)


def live_screen_job(compendium: Compendium, inputs: str = "") -> Job:
    def make() -> Made:
        from vttbridge.targets.fight.live_screen import live_screen_html

        return Made({"screen.html": live_screen_html(compendium)})

    return Job("screen.html", make, inputs)


def _page(campaign: Campaign, order: dict[str, Any], use: Literal["pdf", "browser"] = "pdf") -> "View":
    # Each target is imported only when it is due, so a build that has nothing to do is quick.
    from vttbridge.targets.print import documents

    return documents.page_of(campaign, documents.Order(**order), Problems(), use)


def _printed(campaign: Campaign, name: str, page: "PageMaker", for_browser: "PageMaker") -> Made | Unfinished:
    from vttbridge.targets.print import printing

    return printing.printed_or_html(campaign, f"print/{name}", page, for_browser)


def _foundry(compendium: Compendium, is_system: bool) -> Made:
    from vttbridge.targets.foundry.export import export_module, export_system

    return (export_system(compendium.campaign.stock.base) if is_system else export_module(compendium)).under("foundry")


def _pictures_of(campaign: Campaign, character: Character) -> list[Picture | None]:
    look = campaign.look
    gear = [look.pictures.get(item.entry.picture) for item in campaign.held(character)]
    return [look.portraits.get(character.id), *gear]
