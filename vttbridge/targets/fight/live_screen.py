"""The fight screen: one HTML file that runs a fight offline."""

import base64
import hashlib
import json
from dataclasses import replace

from printables.page import Page, data_uri
from vttbridge import assets
from vttbridge.model.compendium import Compendium, Json
from vttbridge.targets.fight.page_data import page_data
from vttbridge.targets.shared.colours import print_colours
from vttbridge.targets.shared.engine_script import resolver_script
from vttbridge.targets.shared.logo import visible_on
from vttbridge.targets.shared.look import check_look
from vttbridge.targets.shared.templating import render
from vttbridge.targets.shared.theme import theme_of


def live_screen_html(compendium: Compendium, workbench: Json | None = None) -> bytes:
    """Only with `workbench`, which is what its server tells the page, may it connect to anything."""
    campaign = compendium.campaign
    check_look(campaign)
    theme = theme_of(campaign.stock)
    colours = print_colours(theme.colours, replace(campaign.look, ink_saver=False))
    logo = campaign.look.logo and visible_on(campaign.look.logo, colours["band"])
    html = render(
        "fight/screen.html.j2",
        compendium=compendium,
        words=compendium.words,
        colours=colours,
        # A browser has its own fonts for the letters that ours lack.
        fonts=[font for font in theme.fonts if font.family != "Spare"],
        logo=data_uri(logo.data, logo.media_type) if logo else None,
        data=_script_json(page_data(compendium) | ({"workbench": workbench} if workbench else {})),
        script=_script(),
        policy=content_policy(is_served=bool(workbench)),
    )
    fonts = {font.file: font.path for font in theme.fonts}
    # Only the head's style sheet names fonts: the same letters in a user's text must stay text.
    head, mark, body = html.partition("</style>")
    return (Page(head + mark, fonts).standalone() + body).encode()


def content_policy(is_served: bool) -> str:
    digest = base64.b64encode(hashlib.sha256(_script().encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; font-src data:; img-src data:; "
        "base-uri 'none'; form-action 'none'" + ("; connect-src 'self'" if is_served else "")
    )


def _script() -> str:
    return resolver_script() + (assets.GENERATED / "fight.js").read_text(encoding="utf-8")


def _script_json(data: object) -> str:
    """Compact, in the order that the rules loop over a record, and with nothing that could end its element."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
