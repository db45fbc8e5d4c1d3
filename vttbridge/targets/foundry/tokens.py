"""How a token behaves, by its character's role. The packs and the system's scripts both start from this."""

from vttbridge.model.compendium import Json
from vttbridge.targets.foundry.fields import HEALTH

_FRIENDLY, _HOSTILE = 1, -1
_SHOWN_ON_HOVER, _SHOWN_TO_OWNER = 30, 40
_BARS: Json = {"bar1": {"attribute": HEALTH}, "displayBars": _SHOWN_TO_OWNER}

TOKENS: dict[str, Json] = {
    "pc": {
        "actorLink": True,
        "appendNumber": False,
        "disposition": _FRIENDLY,
        "displayName": _SHOWN_ON_HOVER,
        # A new scene shows players only what their tokens see.
        "sight": {"enabled": True},
        **_BARS,
    },
    "npc": {
        # Unlinked, so that wounding one of three guards spares the others.
        "actorLink": False,
        "appendNumber": True,
        "disposition": _HOSTILE,
        # An opponent's name may give the plot away.
        "displayName": _SHOWN_TO_OWNER,
        "sight": {"enabled": False},
        **_BARS,
    },
}
