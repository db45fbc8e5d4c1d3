"""One file for each character, to paste into the sheet."""

from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import character_json, json_bytes
from vttbridge.model.models import GMS_OWN, Character
from vttbridge.model.players import hidden_entries
from vttbridge.model.privacy import shown_character
from vttbridge.targets.shared.made import file_stem


def paste_of(campaign: Campaign, character: Character) -> bytes:
    data = character_json(shown_character(character), campaign.language)
    # Whoever controls a character reads the whole sheet.
    del data["gm_notes"], data["portrait"], data["private_fields"], data["recurring"]
    for table, hidden in ((kind, one) for kind, one in hidden_entries(campaign).items() if kind in character.KINDS):
        for item, written in zip(getattr(character, table), data[table], strict=True):
            for key in GMS_OWN:
                del written["entry"][key]
            if item.entry in hidden:
                # The sheet lacks it.
                written["entry"] |= {"notes": "", "extra": {}}
            elif campaign.tables.by_id[table].get(item.entry.id) == item.entry:
                # The campaign's gear goes by id, so that it follows the sheet when that is updated.
                del written["entry"]
    return json_bytes({"game": campaign.game.id, **data})


def paste_files(campaign: Campaign) -> dict[str, bytes]:
    return {
        f"{'' if character.is_public else 'gm/'}characters/{file_stem(character.id)}.json": paste_of(
            campaign, character
        )
        for character in campaign.characters
    }
