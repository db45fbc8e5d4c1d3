"""The ids of Foundry documents. Worlds store them in their links, so their results must never change."""

import hashlib
import string
from collections.abc import Collection

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_DIGIT_OF_BYTE = bytes(ord(_DIGITS[byte % len(_DIGITS)]) for byte in range(256))


OWN_TYPE = "thing"


def document_id(kind: str, id_: str) -> str:
    """The first 16 bytes of the SHA-256 of `kind:id`, each as a letter or a digit."""
    digest = hashlib.sha256(f"{kind}:{id_}".encode()).digest()
    return digest[:16].translate(_DIGIT_OF_BYTE).decode()


def carried_id(item_type: str, entry_id: str, copy: int) -> str:
    """Of an actor's item. Copies of one entry count from 1."""
    return document_id(f"carried-{item_type}-{copy}", entry_id)


def item_type(table: str, kinds: Collection[str]) -> str:
    """The system is the same for every campaign, so the tables of a campaign's own share one type."""
    return OWN_TYPE if table not in kinds else "weapon" if table == "weapons" else table
