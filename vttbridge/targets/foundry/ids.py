"""Ids and addresses. Worlds store them in their links, so their results must never change."""

from vttbridge.model.document_ids import document_id as document_id
from vttbridge.targets.shared.made import file_stem

# Also the scope of our flags.
PREFIX = "vttbridge"
# The systems that a module can be made for.
OWN, ANY, WOD = "own", "any", "worldofdarkness"
_ENDINGS = {OWN: "", ANY: "-any", WOD: "-wod"}


def system_id(game_id: str) -> str:
    return f"{PREFIX}-{game_id}"


def module_id(game_id: str, campaign_id: str, system: str = OWN) -> str:
    return f"{system_id(game_id)}-{file_stem(campaign_id)}{_ENDINGS[system]}"


def address(package: str, pack: str, document_type: str, id_: str) -> str:
    return f"Compendium.{package}.{pack}.{document_type}.{id_}"
