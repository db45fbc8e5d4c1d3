from types import SimpleNamespace

import pytest

from tests.support import campaign_of, cli, cli_json, write_files
from vttbridge.analysis.encounter_report import Tuning, sampled
from vttbridge.model.encounters import Encounter

PAIR = ("encounter", "--campaign", "d20", "--party", "brenna", "--foe", "bandit")


def test_json_has_each_copy_and_a_seed_repeats_it():
    odds = cli_json(*PAIR, "--foe", "bandit", "--seed", 7)
    assert [(one["id"], one["copy"], one["side"]) for one in odds["fighters"]] == [
        ("brenna", 1, "party"),
        ("bandit", 1, "foes"),
        ("bandit", 2, "foes"),
    ]
    assert sum(odds[key] for key in ("party", "foes", "both", "stalemate")) == pytest.approx(1)
    assert (odds["seed"], odds["fights"]) == (7, 40_000)
    assert 0 < odds["margin"] <= 0.005
    tuned = cli_json(*PAIR, "--seed", 7, "--up-to", 2)["tuning"]
    assert tuned["rows"][1] == {"copies": 2, **odds}


def test_a_saved_encounter_is_listed_told_and_printed(tmp_path):
    settings = "game: d20\ntitle: Test\nlanguage: fr"
    stock = campaign_of("d20").stock.folder
    files = {f"characters/{id_}.yaml": (stock / f"characters/{id_}.yaml").read_bytes() for id_ in ("brenna", "bandit")}
    write_files(tmp_path, {"campaign.yaml": settings, "rencontres/gué.yaml": "adversaires: 2 Bandits", **files})
    assert "2 × Bandit" in cli("encounter", "--campaign", tmp_path).stdout
    lines = cli("encounter", "Gué", "--campaign", tmp_path, "-o", tmp_path / "page.html").stdout.splitlines()
    assert lines[1] == "Brenna contre 2 × Bandit"
    assert lines[2].startswith("Le groupe l’emporte dans")
    assert any("graine 1" in line for line in lines)
    assert "Bandit 2" in (tmp_path / "page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("limit", "most", "said"), [(0.005, 0, "Even 1 ×"), (0.115, 11, "at most 11 ×"), (0.9, 31, "Even 31 ×")]
)
def test_the_search_finds_the_most_copies_under_a_limit(limit, most, said):
    campaign = campaign_of("d20")
    bandit, brenna, _, ogre = campaign.characters

    def play(encounter):
        assert encounter.foes[-1] == ogre
        return SimpleNamespace(
            someone_dead=encounter.foes.count(bandit) / 100, party=1, foes=0, both=0, someone_out=0.5, rounds=2.0
        )

    tuning = Tuning(Encounter((brenna,), (bandit, ogre, bandit)), bandit, play, limit)
    assert len(tuning.table(campaign.words)) == 1 + min(most + 1, tuning.room)
    assert tuning.most() == most
    assert list(tuning.tried) == list(range(1, min(most + 1, tuning.room) + 1))
    assert said in "\n".join(tuning.verdict(campaign.words))


def test_the_search_does_not_step_over_a_number_that_kills_more_than_larger_ones():
    bandit, brenna, *_ = campaign_of("d20").characters

    def play(encounter):
        return SimpleNamespace(someone_dead=0.2 if len(encounter.foes) == 3 else 0.01, foes=0, both=0)

    assert Tuning(Encounter((brenna,), (bandit,)), bandit, play, 0.1).most() == 2


def test_the_search_stops_where_the_party_loses_though_nobody_dies():
    bandit, brenna, *_ = campaign_of("d20").characters

    def play(encounter):
        return SimpleNamespace(someone_dead=0, foes=0.06 * len(encounter.foes), both=0)

    assert Tuning(Encounter((brenna,), (bandit,)), bandit, play, 0.2).most() == 3


def test_a_sample_is_never_called_impossible_or_sure():
    assert [sampled(campaign_of("d20").words, chance, 1) for chance in (0, 0.5, 1)] == ["<0.1%", "50.0%", ">99.9%"]


@pytest.mark.parametrize(
    ("arguments", "english", "french"),
    [
        (PAIR[:5], "There are no foes", "aucun adversaire"),
        (PAIR[:3], "No encounter is saved", "Aucune rencontre"),
        ((*PAIR[:3], "quay"), "Unknown encounter", "Rencontre inconnue"),
        ((*PAIR, "quay"), "but not both", "Donnez soit"),
        ((*PAIR, "--foe", "ogr"), "Unknown character", "inconnu"),
        ((*PAIR, "--foe", "32 x ogre"), "at most 32", "au plus 32"),
        ((*PAIR, "--up-to", 33), "at most 32", "au plus 32"),
        ((*PAIR, "--seed", -1), "0 or more", "0 ou plus"),
        ((*PAIR, "--max-death", "0.05"), "takes a percentage", "attend un pourcentage"),
        ((*PAIR, "--foe", "ogre", "--up-to", 2), "with --vary", "avec --vary"),
    ],
)
def test_bad_input_is_told_in_both_languages(arguments, english, french):
    for language, expected in (("en", english), ("fr", french)):
        result = cli(*arguments, "--lang", language)
        assert (result.exit_code, result.stdout) == (1, "")
        assert expected in result.stderr
