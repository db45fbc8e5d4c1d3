"""A character as its book prints it, and a roster with one character a column."""

import pytest

from tests.reading.test_campaigns import checked
from tests.support import MEGA_FIGHTER, campaign_of, character_of

BOOK = """\
Nom: Armand
Physiques: Force 2, Dextérité 3, Vigueur 2
Mentaux: PER 3, Astuce ●●●○○
Talents: Vigilance 2, Esquive 2
Compétences: Mêlée 3 (escrime, épée), Cuisine 1
Connaissances: Occult 5 (runes); énigmes 3.
Historiques: Avatar 3, Library 4
Équipement: Sceau de Salomon, grimoire
Atouts:
  - Ambidextre: 1
  - Riche, mais avare
"""


def test_a_character_typed_as_its_book_prints_it(tmp_path):
    files = {"campaign.yaml": "jeu: mage\ntitre: T\nlangue: fr", "personnages/a.yaml": BOOK}
    assert checked(tmp_path, files)["warnings"] == []
    (armand,) = campaign_of(tmp_path).characters
    assert armand.attributes == {"strength": 2, "dexterity": 3, "stamina": 2, "perception": 3, "wits": 3}
    assert armand.abilities == {"alertness": 2, "dodge": 2, "melee": 3, "Cuisine": 1, "Occultisme": 5, "Énigmes": 3}
    assert armand.specialties == {"melee": "escrime, épée", "Occultisme": "runes"}
    assert armand.backgrounds == {"Avatar": 3, "Bibliothèque": 4}
    assert (armand.equipment, armand.merits) == (
        ("Sceau de Salomon", "grimoire"),
        ("Ambidextre: 1", "Riche, mais avare"),
    )


def test_a_specialisation_on_any_skill_is_a_specialty():
    character = character_of(
        campaign_of("mega"),
        characteristics="REF 5, ADA 5, FOR 5, CON 5",
        skills="*Combat (armes de tir) 4 (SP2), Art 3 SP1, Chant 2",
        specialties={"chant": "opéra"},
    )
    assert character.specialties == {"shooting": "SP2", "Art": "SP1", "Chant": "opéra"}


@pytest.mark.parametrize(("weapon", "count"), [("Pistol", 1), ("Pistol (SP1)", 0)])
def test_a_specialisation_that_no_fight_would_count_is_a_warning(weapon, count, tmp_path):
    text = MEGA_FIGHTER.replace("shooting: 5", "shooting: 5 (SP1)") + f"weapons: {weapon}"
    warnings = checked(tmp_path, {"characters/a.yaml": text})["warnings"]
    assert ["“Pistol (SP1)”" in warning["message"] for warning in warnings] == [True] * count


BODY = (
    "Rôle;PJ;PNJ\n\nCaractéristiques;;\nREF;7;5\nADA;6;4\nFOR;4;6\nCON;7;6\nTir;5 (laser);3\nChant;2;\nArmes;Fusil;\n"
)
TURNED = {
    "labelled": ("csv", "Nom;Iris;Garde\n" + BODY),
    "labels last": (
        "csv",
        "".join(
            ";".join(line.split(";")[1:] + line.split(";")[:1]) + "\n"
            for line in ("Nom;Iris;Garde\n" + BODY).splitlines()
        ),
    ),
    "titled": ("csv", "Le groupe;;\nNom;Iris;Garde\n" + BODY),
    "empty corner": ("csv", ";Iris;Garde\n" + BODY),
    "margin": ("csv", "".join(f",{line.replace(';', ',')}\n" for line in ("Nom;Iris;Garde\n" + BODY).splitlines())),
    "markdown": (
        "md",
        "|Nom|Iris|Garde|\n|-|-|-|\n" + "".join(f"|{line.replace(';', '|')}|\n" for line in BODY.split("\n") if line),
    ),
}


@pytest.mark.parametrize(("suffix", "text"), TURNED.values(), ids=TURNED)
def test_one_character_a_column(suffix, text, tmp_path):
    assert checked(tmp_path, {f"characters/group.{suffix}": text})["warnings"] == []
    iris, guard = campaign_of(tmp_path).characters
    assert (iris.name, iris.role, iris.skills) == ("Iris", "pc", {"shooting": 5, "Chant": 2})
    assert (iris.specialties, iris.weapons[0].entry.id) == ({"shooting": "laser"}, "rifle")
    assert (guard.name, guard.role, guard.characteristics["strength"], guard.weapons) == ("Garde", "npc", 6, ())


def test_a_fault_in_a_column_is_told_at_its_own_cell(tmp_path):
    (error,) = checked(tmp_path, {"characters.csv": "Nom;Iris;Garde\n" + BODY.replace(";3\n", ";x\n")})["errors"]
    assert (error["column"], error["row"]) == ("C", 9)


@pytest.mark.parametrize(
    ("title", "remark"), [("Remarques", "2 au départ"), ("À voir", "trop haut"), ("", "trop haut")]
)
def test_a_column_of_remarks_is_no_character(tmp_path, title, remark):
    text = f"Nom;Iris;Garde;{title}\n" + BODY.replace("REF;7;5", f"REF;7;5;{remark}")
    (warning,) = checked(tmp_path, {"characters.csv": text})["warnings"]
    assert warning["column"] == "D"
    assert [one.name for one in campaign_of(tmp_path).characters] == ["Iris", "Garde"]
