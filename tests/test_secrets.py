"""Every output that players get is searched for marked words."""

import io
import json
import re

import pikepdf
import pytest
from PIL import Image

from tests.support import campaign_of, cli, pdf_pages, run_node, write_files
from vttbridge.model.compendium import Compendium
from vttbridge.targets.print.screen import Screen, ScreenFormat

CAMPAIGN = """
game: {game}
title: Secrets
weapons:
  - {{name: Qxhidden blade, notes: Qxhidden note, gm_notes: Qxplot, secret: yes, picture: qxpicture.png, {weapon}, extra: {{Price: Qxhidden price}}}}
  - {{name: Qxfound blade, notes: Qxfound note, gm_notes: Qxplot, secret: yes, {weapon}}}
  - {{name: Qxplain blade, gm_notes: Qxplot, {weapon}}}
armour:
  - {{name: Qxhidden coat, gm_notes: Qxplot, secret: yes, {armour}}}
"""
GAMES = {
    "mega": {
        "weapon": "bonus: 3, class: energy, skill: blades",
        "armour": "bonus: 2",
        "scores": "characteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}",
    },
    "mage": {
        "weapon": "difficulty: 6, potential: Strength, ability: melee",
        "armour": "defence: 2, penalty: 0",
        "scores": "attributes: {strength: 2, dexterity: 2, stamina: 2, perception: 2, wits: 2}",
    },
}
SECRET = re.compile("qx(?:hidden|plot|villain|picture|ambush)", re.IGNORECASE)
# Paths from the output's folder. All others are the players'.
GMS_OWN = re.compile(
    r"build/(compendium\.json|screen\.html|print/(screen|roster|secret-cards|npc-cards|standees|sheets/qxvillain|encounters/qxambush)\.pdf)"
    r"|roll20/gm/.*|rolisteam/gm\.txt"
)


def text_of(path):
    if path.suffix != ".pdf":
        return path.read_bytes().decode("latin-1")
    # Attachments, scripts and form fields are all among the objects, and text strings may be in UTF-16.
    with pikepdf.open(path) as pdf:
        parts = [
            one.read_bytes() if isinstance(one, pikepdf.Stream) and "/Width" not in one else b"" for one in pdf.objects
        ]
        strings = repr([one for one in pdf.objects if isinstance(one, pikepdf.Dictionary) and "/FT" in one])
    return " ".join([*pdf_pages(path.read_bytes()), strings, b" ".join(parts).replace(b"\0", b"").decode("latin-1")])


def players_packs(module):
    """What Foundry lets a player browse. It serves no pack's files themselves."""
    manifest, documents = json.loads((module / "module.json").read_bytes()), run_node("read-packs.js", module)
    return {
        pack["name"]: documents[pack["name"]] for pack in manifest["packs"] if pack["ownership"]["PLAYER"] != "NONE"
    }


@pytest.mark.parametrize("game", GAMES)
def test_no_secret_reaches_what_players_get(game, tmp_path):
    picture, scores = io.BytesIO(), GAMES[game]["scores"]
    Image.new("RGB", (8, 8)).save(picture, "PNG")
    campaign = write_files(
        tmp_path / "campaign",
        {
            "campaign.yaml": CAMPAIGN.format(game=game, **GAMES[game]),
            "characters/hero.yaml": f"name: Hero\nrole: pc\ngm_notes: Qxplot\n{scores}\nweapons: [Qxfound blade, Qxplain blade]",
            "characters/foe.yaml": f"name: Qxvillain\nrole: npc\n{scores}\nweapons: [Qxhidden blade]\narmour: [Qxhidden coat]",
            "encounters/qxambush.yaml": "name: Qxambush\nfoes: [2 x Qxvillain]\ngm_notes: Qxambush plan",
        },
    )
    (campaign / "qxpicture.png").write_bytes(picture.getvalue())
    out = tmp_path / "out"
    runs = [
        ("build", campaign, "--fillable", "-o", out / "build"),
        *(("export", target, campaign, "-o", out / target) for target in ("roll20", "rolisteam")),
        *(
            ("export", "foundry", campaign, "--system", system, "-o", out / system)
            for system in ["any", *(["worldofdarkness"] if game == "mage" else [])]
        ),
        ("sheet", campaign / "characters/hero.yaml", "--fillable", "-o", out / "by-path.pdf"),
        ("sheet", "--blank", game, "--campaign", campaign, "--fillable", "-o", out / "blank.pdf"),
    ]
    for arguments in runs:
        assert cli(*arguments).exit_code == 0, arguments
    files = {
        path.relative_to(out).as_posix(): path
        for path in out.rglob("*")
        if path.is_file() and "packs" not in path.parts
    }
    given = {name: name + text_of(path) for name, path in files.items() if not GMS_OWN.fullmatch(name)}
    given |= {f"{path.parent.name} packs": json.dumps(players_packs(path.parent)) for path in out.rglob("module.json")}
    screen = Screen(Compendium(campaign_of(campaign)), ScreenFormat(players_side=True)).page().standalone()
    given["players' side"] = re.sub("base64,[^)]*", "", screen[screen.index('class="panel outside"') :])
    assert {name: found[0] for name, text in given.items() if (found := SECRET.search(text))} == {}

    # The search can see into each kind of file, and what a player character carries is no longer hidden.
    for name in (
        "build/print/cards.pdf",
        "build/print/character-cards.pdf",
        "build/print/blank-sheet.pdf",
        "by-path.pdf",
        f"vttbridge-{game}-secrets packs",
    ):
        assert "qxfound" in given[name].lower(), name
    for name in ("roster", "secret-cards", "npc-cards", "sheets/qxvillain", "encounters/qxambush"):
        assert "qxhidden" in text_of(out / f"build/print/{name}.pdf").lower()
    assert "Qxplot" in text_of(out / "build/print/roster.pdf")
    # These are put on the table.
    assert "Qxplot" not in text_of(out / "build/print/npc-cards.pdf")
    assert set(SECRET.findall(text_of(out / "build/print/standees.pdf"))) == {"Qxvillain"}
    assert "Qxambush plan" in text_of(out / "build/print/encounters/qxambush.pdf")
    packs = run_node("read-packs.js", out / f"build/foundry/modules/vttbridge-{game}-secrets")
    assert "Qxhidden" in json.dumps(packs["npcs"])
    assert "Qxambush plan" in json.dumps(packs["gm-notes"])
