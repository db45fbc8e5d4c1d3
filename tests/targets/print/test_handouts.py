"""Handouts on paper, in the booklet, in Foundry and in a players' pack."""

import io

import pypdf
import pytest
from PIL import Image

from tests.authoring.test_packs import ARMOURY
from tests.support import campaign_of, cli, write_files
from tests.targets.print.test_any_game import printed
from vttbridge.model.compendium import Compendium
from vttbridge.model.players import for_players
from vttbridge.targets.foundry.guests import any_module
from vttbridge.targets.foundry.journals import handouts_pack
from vttbridge.targets.foundry.module import module_of


def test_the_booklet_has_the_players_handouts_and_foundry_has_them_all(tmp_path):
    folder = write_files(tmp_path / "armoury", ARMOURY)
    contents, *pages = printed(tmp_path, "booklet", folder)
    assert "Come at dawn." in pages[-1] and "hush" not in " ".join([contents, *pages]).lower()
    assert contents.partition("The letter")[2].lstrip(". ").startswith(str(len(pages) + 1))
    pack = handouts_pack(Compendium(campaign_of(folder)), "module")
    assert pack.is_secret and {one["name"]: one["ownership"]["default"] for one in pack.documents} == {
        "The letter": 2,
        "plot": 0,
    }
    assert len(printed(tmp_path, "handouts", folder)) == 2


def test_a_handouts_part_for_the_gm_is_listed_as_withheld_and_reaches_no_player(tmp_path):
    page = "secret: no\n# Letter\nCome at dawn.\n## GM notes\nIt is a trap."
    write_files(tmp_path, {"campaign.yaml": "game: d20\ntitle: T", "handouts/letter.md": page})
    assert "It is a trap." in cli("check", tmp_path, "--players").stdout.partition("− GM notes")[2]
    assert "trap" not in repr(for_players(campaign_of(tmp_path)).handouts) + printed(tmp_path, "handouts", tmp_path)[0]


def with_map(folder, line):
    Image.new("RGB", (1500, 3000), "teal").save(picture := io.BytesIO(), "png")
    page = f"secret: no\n#\xa0Letter\0\nBefore.\n{line}\nAfter.\n## GM notes\n![](nowhere.png)"
    files = {"campaign.yaml": "game: d20\ntitle: T", "handouts/letter.md": page, "art/trap map.png": picture.getvalue()}
    return write_files(folder / "campaign", files)


@pytest.mark.parametrize(
    "line",
    [
        "![a](../art/trap%20map.png)",
        '![](<art/trap map.png> "a")',
        "![](art\\trap map.png)",
        "![[art/trap map.png|300]]",
    ],
)
def test_a_picture_is_found_however_an_editor_writes_it(line, tmp_path):
    (handout,) = campaign_of(with_map(tmp_path, line)).handouts
    before, picture, after = handout.parts()
    assert (handout.title, before.strip(), after.strip()) == ("Letter", "Before.", "After.")
    assert Image.open(io.BytesIO(picture.data)).size == (1000, 2000) and "trap" not in handout.text


def test_a_picture_reaches_paper_foundry_and_the_players_pack(tmp_path):
    folder = with_map(tmp_path, "![](art/trap map.png)")
    for command in ("handouts", "booklet"):
        assert "After." in printed(tmp_path, command, folder)[-1]
        assert [one.image.size for one in pypdf.PdfReader(tmp_path / "out.pdf").pages[-1].images] == [(1000, 2000)]
    for package in (make(Compendium(campaign_of(folder))) for make in (module_of, any_module)):
        (path,) = (path for path in package.files if path.startswith("pictures/"))
        (pack,) = (pack for pack in package.packs if pack.name == "handouts")
        assert f'src="modules/{package.id}/{path}"' in pack.documents[0]["pages"][0]["text"]["content"]
    assert cli("pack", folder, "--players", "-o", tmp_path / "pack.zip").exit_code == 0
    assert len(campaign_of(tmp_path / "pack.zip").handouts[0].pictures) == 1


@pytest.mark.parametrize(
    ("line", "cause"), [("![](gone.png)", "gone.png"), ("![](../../a.png)", "outside the campaign")]
)
def test_a_picture_that_cannot_be_had_is_named_and_left_out(line, cause, tmp_path):
    result = cli("check", with_map(tmp_path, line))
    assert (result.exit_code, cause in result.stderr, "without this picture" in result.stderr) == (0, True, True)


@pytest.mark.parametrize(
    "marked",
    [
        "**Notes du MJ :** Trap.\n\nTrap.\n\n## Next",
        "**Notes du MJ**\xa0: Trap,\nand another trap.\n\n---",
        "MJ : Trap, and why:\n\n- Trap.\n- Trap.\n\n---",
        "M.J. : Trap.\n\n***",
        "💡 MJ : Trap.\n\n---",
        "⚠️ GM only: Trap.\n\n---",
        "GM note - Trap.\n\n---",
        "**MJ** — Trap.\n\n---",
        "==MJ : Trap==\n\n---",
        "[^1]: MJ : Trap, trap.\n\n---",
        "Seen. Note pour le meneur : Trap.\n\n---",
        "Seen\nGM: Trap.\n---",
        "GM: Trap.\n---",
        "**GM notes**\n\nTrap.\n\nTrap.\n\n## Next",
        "--- MJ ---\n\nTrap.\n\n## Next",
        "Notes du MJ\n\n- Trap.\n\n## Next",
        "- Seen\n- *GM note:* Trap.\n- here.",
        "1. Seen\n2. Notes du MJ\n    - Trap.\n\n    Trap.\n3. here.",
        "> Seen\n> GM: Trap.\n>\n> Trap.",
        "> [!secret] Later\n> Trap.\n>\n> ## Trap",
        "> [!note]- Pour le MJ\n> Trap.",
        "Seen (GM: a trap (or two), trap) here.",
        "Seen [Secret : trap] {MJ : trap} here.",
        "| A | B |\n|---|---|\n| Seen | MJ : trap |\n| here. | x |",
        "| A | **Notes MJ** | B |\n|---|---|---|\n| Seen | trap | here. |",
        "<aside>\n💡 Note MJ : Trap\n\n## Trap\n\n</aside>",
        "<details><summary>Notes du MJ</summary>\n\nTrap.\n\n</details>",
        "<details>\n<summary>GM notes</summary>\nTrap.\n</details>",
        '<section class="secret">Trap.</section>',
        "<details><summary>GM notes</summary>\n\nTrap.\n\n</details>\nGM: Trap.\n\n---",
        ":::spoiler Later\nTrap.\n:::",
        ":[\nGM notes\n\nTrap.\n\n]:",
        "```ad-secret\nTrap.\n```",
    ],
)
def test_a_label_keeps_what_follows_it_from_players_and_the_gm_is_told(marked, tmp_path):
    page = f"secret: no\n# Letter\n\nBefore.\n\n{marked}\n\nAfter."
    write_files(tmp_path, {"campaign.yaml": "game: d20\ntitle: T", "handouts/letter.md": page})
    (handout,) = campaign_of(tmp_path).handouts
    assert "trap" not in handout.text.lower() and "trap" in handout.gm_notes.lower()
    assert all(word in handout.text for word in ("Before.", "After.", "Seen", "here.") if word in page)
    assert "kept for you alone" in cli("check", tmp_path).stderr


def test_other_labels_and_bold_lines_are_handed_out(tmp_path):
    text = "**The secret door**\n\nPrice: 3 crowns (note: in gold). Meet at 12:30, see https://example.org\n\n> [!tip] Run\n> Fast.\n\n- Stone keeper\n- The GM smiles.\n\n| a | b |\n|---|---|\n| 1 | 2 |"
    write_files(tmp_path, {"campaign.yaml": "game: d20\ntitle: T", "handouts/a.md": f"secret: no\n# Secrets\n{text}"})
    assert [(one.title, one.text) for one in campaign_of(tmp_path).handouts] == [("Secrets", text)]


@pytest.mark.parametrize("heading", ["## GM notes", "GM notes\n--------"])
def test_a_section_for_the_gm_outlasts_a_rule_and_a_comment_in_code(heading, tmp_path):
    page = f"secret: no\n# Letter\nBefore.\n\n{heading}\n\n```\n# stats\ntrap\n```\n\n---\n\nTrap.\n\n## Next\nAfter."
    write_files(tmp_path, {"campaign.yaml": "game: d20\ntitle: T", "handouts/letter.md": page})
    assert campaign_of(tmp_path).handouts[0].text.split() == ["Before.", "##", "Next", "After."]


def test_a_comment_that_is_never_closed_is_told_of(tmp_path):
    for text, is_told in (("10%% off.\n\nMore.", True), ("A %%note%% and <!-- another -->", False)):
        write_files(tmp_path, {"campaign.yaml": "game: d20\ntitle: T", "handouts/a.md": text})
        assert ("never closed" in cli("check", tmp_path).stderr) == is_told


def test_a_link_shows_its_alias_and_not_its_target(tmp_path):
    page = "secret: no\n# Letter\nSee [[The traitor|the miller]].\n## Ce que les joueurs ignorent\nTrap."
    write_files(tmp_path, {"campaign.yaml": "game: d20\ntitle: T", "handouts/letter.md": page})
    assert campaign_of(tmp_path).handouts[0].text == "See the miller."
