"""What the screen says, under the rulings in force. Nothing is laid out."""

import pytest

from tests.support import campaign_of, cli, write_files
from vttbridge.model.compendium import Compendium, Prose


def blocks_of(sections):
    return {block.id: block for section in sections for block in section.blocks}


def on_screen(game, language="en", **rulings):
    return blocks_of(Compendium(campaign_of(game, language, **rulings)).screen_sections)


@pytest.mark.parametrize(
    ("game", "sums"),
    [
        ("mega", {"margin", "weapon-protection"}),
        ("mage", {"halves", "melee-potential"}),
        ("d20", set()),
        ("d100", set()),
    ],
)
def test_paper_leaves_out_only_the_grids_of_plain_sums(game, sums):
    compendium = Compendium(campaign_of(game))
    everything = blocks_of(compendium.sections).keys()
    assert everything >= compendium.lookups.keys()
    assert everything - blocks_of(compendium.screen_sections).keys() == sums


def test_where_ones_are_ignored_only_the_ruling_speaks_of_botches():
    compendium = Compendium(campaign_of("mage", "en", ones="ignore"))
    for blocks in map(blocks_of, (compendium.sections, compendium.screen_sections)):
        assert "pool-botch" not in blocks
        lines = [line for block in blocks.values() if isinstance(block, Prose) for line in block.lines]
        assert [line for line in lines if "botch" in line] == [f"**{compendium.changed_rules[0]}**"]
    assert "pool-botch" in [table["id"] for table in compendium.to_json()["tables"]]
    assert "pool-botch" in on_screen("mage")


@pytest.mark.parametrize("game", ["mega", "mage", "d20", "d100"])
def test_a_modifier_says_once_which_attacks_it_is_for(game):
    compendium = Compendium(campaign_of(game, "en"))
    said = {"any": "Any", "ranged": "Shot", "melee": "Melee"}
    columns = [[cell.text for cell in column] for column in zip(*on_screen(game)["modifiers"].rows, strict=True)]
    assert columns.count([said[modifier.applies] for modifier in compendium.tables.modifiers]) == 1


@pytest.mark.parametrize("game", ["mega", "mage", "d20", "d100"])
def test_one_chapter_has_every_step_from_the_attack_on(game):
    sections = Compendium(campaign_of(game)).screen_sections
    steps = [(section.id, block) for section in sections for block in section.blocks if isinstance(block, Prose)]
    assert len({id_ for id_, block in steps if block.step and block.id not in ("initiative", "declare")}) == 1


def test_megas_initiative_and_simultaneous_blows_are_alternatives():
    blocks = on_screen("mega")
    assert [(blocks[id_].title, blocks[id_].step) for id_ in ("initiative", "declare", "ratio")] == [
        ("Option: initiative", None),
        ("Or: simultaneous blows", None),
        ("Power ratio", 1),
    ]


def test_megas_protections_shorten_paralysis_and_have_their_legend():
    armour = on_screen("mega", "fr")["armour"]
    assert [row[0].detail.split()[-2] for row in armour.rows] == ["−3d6", "−1d6", "−5d6"]
    assert "épée, flèche" in armour.note
    assert "laser, paralysant" in armour.note


def test_mage_rewards_a_description():
    assert any("well-described" in line for line in on_screen("mage")["attack"].lines)


def test_house_rules_follow_the_rulings(tmp_path):
    blocks = list(on_screen(write_files(tmp_path, {"campaign.yaml": "game: mage\ntitle: T\nhouse_rules: No capes."})))
    assert blocks[blocks.index("rulings") + 1] == "house-rules-1"


@pytest.mark.parametrize(
    ("chapters", "cause"),
    [
        ("- {id: a, title: A, blocks: [{id: hit, title: Hit}, passage: hti]}", "“hit”"),
        ("- {id: a, title: A, only: screen, blocks: [table: weapons]}", "Leave “only” out"),
    ],
)
def test_chapters_for_paper_that_are_wrong(chapters, cause, tmp_path):
    assert cli("new-game", tmp_path / "game", "--from", "d20").exit_code == 0
    result = cli("check", write_files(tmp_path / "game", {"screen.yaml": chapters}))
    assert (result.exit_code, "screen.yaml:1" in result.stderr, cause in result.stderr) == (1, True, True), (
        result.stderr
    )
