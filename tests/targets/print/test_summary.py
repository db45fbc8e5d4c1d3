import pytest

from tests.support import campaign_of, cli, pdf_pages, smallest_points, write_files
from tests.targets.print.kit import clean_pdf, squeezed
from vttbridge.model.compendium import Compendium
from vttbridge.targets.print.example import worked_example
from vttbridge.targets.print.summary import summary_page


@pytest.mark.parametrize("game", ["mega", "mage"])
def test_an_attack_fits_one_page_of_the_shorter_paper(game):
    campaign = campaign_of(game, "fr", "letter")
    pdf = clean_pdf(campaign, summary_page)
    (page,) = pdf_pages(pdf)
    expected = [*(block.title for block in Compendium(campaign).summary_blocks), worked_example(campaign)[-1]]
    assert [text for text in expected if squeezed(text) not in squeezed(page)] == []
    assert smallest_points(pdf) >= 8


def test_a_game_that_chooses_nothing_gets_its_passages_and_their_lists():
    assert [block.id for block in Compendium(campaign_of("d100")).summary_blocks] == [
        *("initiative", "roll", "modifiers", "parry"),
        *("location", "locations", "damage", "hit-points", "degrees"),
    ]


def test_the_example_wounds_under_the_campaigns_rules(tmp_path):
    assert "marge 2 + bonus 1 − protection 2 = 1" in " ".join(
        " ".join(worked_example(campaign_of("mega", "fr"))).split()
    )
    write_files(tmp_path, {"campaign.yaml": "game: mega\ntitle: T", "weapons.csv": "name;bonus\nKnife;2"})
    assert "margin 1 + bonus 2 − protection 2 = 1" in " ".join(worked_example(campaign_of(tmp_path)))


def test_the_example_takes_no_secret_gear(tmp_path):
    files = {"weapons.csv": "name;secret\nKnife;yes", "armour.csv": "id;secret\nwood;yes"}
    write_files(tmp_path, {"campaign.yaml": "game: mega\ntitle: T", **files})
    assert cli("summary", tmp_path, "-o", tmp_path / "a.html").exit_code == 0
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert [name in page for name in ("Knife", "Wood", "Short sword", "Steel")] == [False, False, True, True]


def test_what_is_too_much_for_one_page_is_named(tmp_path):
    rules = "".join(f"  Rule {number} {'goes on and on ' * 55}\n" for number in range(12))
    write_files(tmp_path, {"campaign.yaml": f"game: d20\ntitle: T\nhouse_rules: |\n{rules}"})
    (warning,) = cli("summary", tmp_path, "-o", tmp_path / "a.pdf").stderr.splitlines()
    (page,) = pdf_pages(tmp_path / "a.pdf")
    for number in range(1, 12):
        assert (f"Rule {number} " in page) != (f"House rules ({number + 1})" in warning)
    assert ("leaves out" in warning, "Roll to hit" in page) == (True, True)
