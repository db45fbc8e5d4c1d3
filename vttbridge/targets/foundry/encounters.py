"""Saved encounters as Adventures, so that one import brings the fighters and a list of both sides."""

from vttbridge.model.compendium import Compendium, Json
from vttbridge.model.document_ids import document_id
from vttbridge.model.encounters import Encounter, Side
from vttbridge.model.models import Character
from vttbridge.targets.foundry.actors import Finder, actor_of
from vttbridge.targets.foundry.documents import document, folder
from vttbridge.targets.foundry.ids import system_id
from vttbridge.targets.foundry.journals import journal_of, notes_link, text_page
from vttbridge.targets.foundry.markup import link, text
from vttbridge.targets.foundry.package import Pack
from vttbridge.targets.foundry.tokens import TOKENS
from vttbridge.targets.shared.theme import theme_of


def encounter_pack(compendium: Compendium, module: str, address_of: Finder) -> Pack:
    adventures = [_adventure(compendium, module, each, address_of) for each in compendium.campaign.encounters]
    label, system = compendium.words("foundry.encounters"), system_id(compendium.game.id)
    return Pack("encounters", label, "Adventure", adventures, system=system, is_secret=True)


def _adventure(compendium: Compendium, module: str, encounter: Encounter, address_of: Finder) -> Json:
    words, colour = compendium.words, theme_of(compendium.campaign.stock).colours["primary"]
    cast, notes = (
        folder(f"encounter-{type_}/{encounter.id}", encounter.name, type_, colour)
        for type_ in ("Actor", "JournalEntry")
    )
    actors, page, description = [], "", ""
    sides: dict[Side, tuple[Character, ...]] = {"foes": encounter.foes, "party": encounter.party}
    for side, characters in sides.items():
        linked, plain = "", ""
        for key, one in _counted(characters).items():
            name = text(one.name)
            # The players have their own Actors.
            if side == "foes" or one.role == "npc":
                id_ = document_id("encounter-actor", f"{encounter.id}/{side}/{key}")
                actors.append(_actor(compendium, module, one, side, address_of, id_) | {"folder": cast["_id"]})
                name = link(f"Actor.{id_}", one.name)
            weapon = "".join(f" ({text(words.of(item.entry.name))})" for item in one.weapons[:1])
            linked += f"<li>{one.count} × {name}{weapon}</li>"
            plain += f"<li>{one.count} × {text(one.name)}{weapon}</li>"
        heading = f"<h2>{text(words(f'encounter-page.{side}'))}</h2>"
        page += f"{heading}<ul>{linked}</ul>"
        # It is read before the import, when a link would lead nowhere.
        description += f"{heading}<ul>{plain}</ul>"
    if encounter.gm_notes:
        page += f"<p>{notes_link(module, encounter, words('fields.gm_notes'))}</p>"
    pages = [text_page(document_id("encounter-page", encounter.id), encounter.name, page)]
    journal = journal_of(document_id("encounter-journal", encounter.id), encounter.name, pages)
    return document(
        document_id("encounter", encounter.id),
        encounter.name,
        img=actors[0]["img"],
        caption="",
        description=description,
        actors=actors,
        journal=[journal | {"folder": notes["_id"]}],
        folders=[cast, notes],
        folder=None,
        sort=0,
    )


def _counted(characters: tuple[Character, ...]) -> dict[str, Character]:
    """One of each, by their id and the weapon in hand, with the number of copies as their `count`."""
    found: dict[str, Character] = {}
    for position, one in enumerate(characters):
        if characters.index(one) == position:
            key = "/".join([one.id, *(item.entry.id for item in one.weapons[:1])])
            # The same weapon may be given with other figures.
            found[f"{key}/{position}" if key in found else key] = one.model_copy(
                update={"count": characters.count(one)}
            )
    return found


def _actor(compendium: Compendium, module: str, character: Character, side: Side, address_of: Finder, id_: str) -> Json:
    """Its base is the campaign's character, so a refresh keeps its number. Its Items follow the encounter."""
    usual = next(one for one in compendium.campaign.characters if one.id == character.id)
    actor = actor_of(compendium, module, character, address_of, id_)
    disposition = TOKENS["pc" if side == "party" else "npc"]["disposition"]
    written = actor_of(compendium, module, usual, address_of)
    return actor | {
        "flags": written["flags"],
        "prototypeToken": actor["prototypeToken"] | TOKENS["npc"] | {"disposition": disposition},
    }
