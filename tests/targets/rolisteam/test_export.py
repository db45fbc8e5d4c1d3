import re
from collections import Counter

import icepool
import pytest

from tests.support import DATA, MEGA_FIGHTER, campaign_of, cli, faces_of_draw, write_files
from vttbridge.model.own_tables import RandomTable, Row
from vttbridge.rules.dice import parsed
from vttbridge.targets.rolisteam.export import command, draw_command, rolisteam_plan

SUM = re.compile(r"!(\d+)d(\d+)([+-]\d+)?")
POOL = re.compile(r"!([1-9]\d*)d(\d+)(e\[=\2\])?c\[>=(\d+)\](\+@c\[=\2\])?(-@c\[=1\])?")
# Brackets would weigh an item, # start a comment, ; another command, and ${} a variable.
LIST = re.compile(r'!1L\[([^][#;${}"]+)\]')


def pool(count, sides, difficulty, cancels, doubles, explodes):
    worths = [(face >= difficulty) - (cancels and face == 1) for face in range(1, sides)]
    return count @ icepool.Die([*worths, 1 + (icepool.Again if explodes else doubles)], again_depth=3)


def distribution(line):
    """Our model of the three forms of DiceParser's syntax that are used. Rolisteam 1.9.3 has no switch."""
    if found := SUM.fullmatch(line):
        return int(found[1]) @ icepool.d(int(found[2])) + int(found[3] or 0)
    if found := POOL.fullmatch(line):
        count, sides, explodes, difficulty, doubles, cancels = found.groups()
        return pool(int(count), int(sides), int(difficulty), bool(cancels), bool(doubles), bool(explodes))
    found = LIST.fullmatch(line)
    assert found, f"Rolisteam 1.9.3 cannot read {line}"
    return icepool.Die(found[1].split(","))


def files_of(campaign):
    return {name: data.decode() for name, data in rolisteam_plan(campaign, None).jobs[0].make().files.items()}


@pytest.mark.parametrize("source", ["mega", "mage", *sorted((DATA / "campaigns").iterdir())], ids=str)
def test_every_character_and_weapon_has_a_command(source, tmp_path):
    assert cli("export", "rolisteam", source, "-o", tmp_path).exit_code == 0
    campaign = campaign_of(source)
    texts = {"pc": (tmp_path / "players.txt").read_text(), "npc": (tmp_path / "gm.txt").read_text()}
    for character in campaign.characters:
        assert (character.name in texts["pc"]) == character.is_public
        block = texts["pc" if character.is_public else "npc"].split(f"== {character.name}\n")[1].split("\n\n")[0]
        scores = campaign.game.scores(campaign.tables, character)["weapons"]
        for weapon, figures in zip(character.weapons, scores, strict=True):
            line = re.search(rf"- {re.escape(campaign.words.of(weapon.entry.name))} · .*\n(.*)", block)[1]
            mean = 7 + figures["attack"] if "attack" in figures else figures["pool"] * (10 - figures["difficulty"]) / 10
            assert float(distribution(line).mean()) == pytest.approx(mean)


@pytest.mark.parametrize("tens", ["plain", "double", "explode"])
@pytest.mark.parametrize("ones", ["cancel", "ignore"])
def test_a_pool_follows_the_rulings(ones, tens):
    campaign = campaign_of("mage", ones=ones, tens=tens)
    for _, throw in campaign.game.throws(campaign.tables, campaign.characters[0], campaign.words):
        expected = pool(throw.count, 10, throw.difficulty, ones == "cancel", tens == "double", tens == "explode")
        assert distribution(command(throw)).equals(expected)


def test_locations_are_equally_likely():
    campaign = campaign_of("mage", "fr")
    draw = campaign.game.draws(campaign.tables, campaign.words)[2]
    assert draw_command(draw) in files_of(campaign)["gm.txt"]
    assert Counter(distribution(draw_command(draw))) == Counter(["Abdomen", "Thorax", "Cuisse", "Épaule"])


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_table_of_locations_is_a_list_of_its_own_words(language):
    campaign = campaign_of("mage", language)
    draws = [draw for draw in campaign.game.draws(campaign.tables, campaign.words) if len(faces_of_draw(draw)) > 1]
    lines = files_of(campaign)["gm.txt"].splitlines()
    assert len(draws) == 8
    for draw in draws:
        expected = Counter(faces_of_draw(draw))
        assert Counter(distribution(lines[lines.index(f"- {draw.title}") + 1])) == expected


def test_a_campaigns_own_location_stays_one_item_of_the_list():
    texts = ["Œil [50]", "L’aile];9d9 #x", "${a}\n!1d4", "[]", "Avant-bras (gauche)"]
    draw = RandomTable("odd", "Odd", parsed("1d5"), tuple(Row(at, at, text) for at, text in enumerate(texts, 1)))
    assert draw_command(draw) == "!1L[Œil 50,L’aile 9d9 x,a 1d4,?,Avant-bras (gauche)]"


def test_a_name_cannot_become_a_command(tmp_path):
    character = MEGA_FIGHTER.replace("Maëlle", '"!999d9\\n!1d4"') + "role: pc\ngm_notes: SECRET"
    text = files_of(
        campaign_of(
            write_files(tmp_path, {"campaign.yaml": "game: mega\ntitle: '!1d8'", "characters/a.yaml": character})
        )
    )["players.txt"]
    assert [line for line in text.splitlines() if line.startswith("!")] == ["!2d6+7", "!2d6", "!2d6+7"]
    assert "SECRET" not in text
