import re

import pytest

from tests.support import cli, write_files

SCORES = "characteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}"
FILES = {
    "campaign.yaml": """
game: mega
title: T
language: en
weapons:
  - {name: Relic, bonus: 1, class: blunt, skill: blades, secret: yes}
  - {name: Thorn, bonus: 1, class: blunt, skill: blades}
armour: [{name: Thorn, bonus: 1}]
""",
    "characters/hero.yaml": f"name: Ada Hero\nrole: pc\n{SCORES}\nweapons: [knife]\narmour: [Thorn]",
    "characters/foe.yaml": f"name: Villain\nrole: npc\n{SCORES}\nweapons: [Relic]",
}


def run(folder, *choice):
    return cli("cards", write_files(folder / "campaign", FILES), *choice, "-o", folder / "cards.html")


@pytest.mark.parametrize(
    ("choice", "names"),
    [
        ("--only couteau --only KNIFE --only ada", ["Knife", "Knife", "Ada Hero"]),
        ("--only weapons/thorn --kind characters", ["Ada Hero", "Thorn"]),
        ("--carried-by ada", ["Knife", "Thorn"]),
        ("--kind declarations", ["Attack", "Defend", "Wait"] * 2),
        ("--secret", ["Relic"]),
        ("--secret --kind characters --carried-by villain", ["Villain", "Relic"]),
    ],
)
def test_each_choice_adds_its_cards(choice, names, tmp_path):
    assert run(tmp_path, *choice.split()).exit_code == 0
    assert re.findall("<h2[^>]*>([^<\xa0]*)", (tmp_path / "cards.html").read_text(encoding="utf-8")) == names


@pytest.mark.parametrize(
    ("choice", "why"),
    [
        ("--only relic", "add --secret"),
        ("--only villain", "add --secret"),
        ("--carried-by villain", "add --secret"),
        ("--only thorn", "weapons/thorn, armour/thorn"),
        ("--only knive", "Did you mean"),
        ("--carried-by nobody", "nobody"),
        ("--secret --kind armour", "no card of this kind"),
    ],
)
def test_a_secret_or_unclear_choice_prints_nothing(choice, why, tmp_path):
    result = run(tmp_path, *choice.split())
    assert (result.exit_code, why in result.output) == (1, True), result.output
    assert not (tmp_path / "cards.html").exists()
