"""A second import, after the campaign has come to rest on the first."""

import pytest

from tests.workbench.test_import import HEADER, Importer
from vttbridge.model.players import for_players

CLUB, PIKE, SLING = "Club;2;blunt;blades\n", "Pike;4;piercing;blades\n", "Sling;1;blunt;thrown\n"
ROSTER = "Name;Role;REF;ADA;FOR;CON;Weapons\nIris;pc;7;6;4;7;Pike, Club\nBrute;npc;5;5;8;8;Club\nImp;npc;6;5;2;3;\n"


@pytest.fixture
def importer(tmp_path):
    importer = Importer(tmp_path)
    importer.drop("weapons.csv", HEADER + CLUB + PIKE + SLING).drop("cast.csv", ROSTER).save()
    return importer


def person(importer, id_):
    return next(one for one in importer.campaign.characters if one.id == id_)


def edit(importer, id_, **changes):
    importer.post("/api/characters/save", id=id_, changes=changes)


@pytest.mark.parametrize(
    ("fate", "carried"),
    [
        ({"how": "keep"}, ["Pike", "Club"]),
        ({"how": "remove"}, ["Club"]),
        ({"how": "replace", "to": "sling"}, ["Sling", "Club"]),
        ({"how": "renamed", "to": "long-pike"}, ["Long pike", "Club"]),
    ],
)
def test_a_carried_weapon_that_a_newer_table_drops(importer, fate, carried):
    review = importer.drop("weapons.csv", HEADER + CLUB + SLING + "Long pike;5;piercing;blades\n").review()
    (departure,) = review["departures"]
    assert (departure["name"], departure["carriers"], review["changes"][0]["names"]) == (
        "Pike",
        ["Iris"],
        ["Long pike"],
    )
    assert "Say what to do" in importer.refused("/api/import", changes=importer.changes)
    importer.changes["fates"] = {departure["id"]: fate}
    importer.save()
    assert [item.entry.name.en for item in person(importer, "iris").weapons] == carried
    assert importer.bench.workspace.current.loaded.problems.found == []


def test_a_cell_that_an_edit_stands_over_is_not_checked(importer):
    edit(importer, "iris", weapons=[{"id": "club"}])
    assert importer.drop("weapons.csv", HEADER + CLUB + SLING).review()["faults"] == []


def test_a_column_s_meaning_holds_in_its_own_file(importer):
    importer.drop("old.csv", "Name;Bonus;Type;Skill\nTaser;1;energy;shooting\n", tables={"": "weapons"}).save()
    importer.drop("new.csv", "Name;Bonus;Class;Skill;Kind\nAxe;3;blunt;blades;energy\n", tables={"": "weapons"}).save()
    importer.drop("more.csv", "Name;Bonus;Type;Skill\nAwl;1;blunt;blades\n", tables={"": "weapons"})
    column = importer.review()["grids"][0]["columns"][2]
    importer.changes["meanings"] = {column["id"]: {"how": "same", "to": "extra", "audience": "private"}}
    importer.save()
    awl, taser = importer.weapons["awl"], importer.weapons["taser"]
    assert (getattr(taser, "class"), awl.extra, awl.private_fields) == ("energy", {"Type": "blunt"}, ("Type",))


def test_a_word_for_an_entry_does_not_take_a_later_entry_of_that_name(importer):
    importer.drop("more.csv", "Name;REF;ADA;FOR;CON;Weapons\nSquire;5;5;5;5;Épée\n", tables={"": "characters"})
    importer.changes["meanings"] = {"entry/weapons/epee": {"how": "same", "to": "knife"}}
    importer.save()
    importer.drop("swords.csv", HEADER + "Épée;5;piercing;blades\n", tables={"": "weapons"}).save()
    for id_ in ("iris", "squire"):
        edit(importer, id_, weapons=[{"id": "epee"}, {"id": "knife"}])
        assert [item.entry.id for item in person(importer, id_).weapons] == ["epee", "knife"]
    (synonym,) = importer.get("/api/players")["synonyms"]
    assert synonym == {"place": "characters/more.csv", "word": "Épée", "meanings": ["knife"]}
    importer.post("/api/synonym/remove", place=synonym["place"], word="Épée")
    assert importer.get("/api/players")["synonyms"] == []


def test_a_renamed_character_keeps_their_id_and_notes(importer):
    edit(importer, "brute", gm_notes="A spy")
    (departure,) = importer.drop("cast.csv", ROSTER.replace("Brute", "Olaf")).review()["departures"]
    assert departure["newcomers"] == [["olaf", "Olaf"]]
    importer.changes["fates"] = {departure["id"]: {"how": "renamed", "to": "olaf"}}
    importer.save()
    assert (person(importer, "brute").name, person(importer, "brute").gm_notes) == ("Olaf", "A spy")

    importer.drop("cast.csv", ROSTER.replace("Brute", "Sven"))
    importer.changes["fates"] = {"characters/brute": {"how": "renamed", "to": "sven"}}
    importer.save()
    assert (person(importer, "brute").name, person(importer, "brute").gm_notes) == ("Sven", "A spy")


def test_a_character_who_is_kept_stays_an_opponent(importer):
    edit(importer, "brute", gm_notes="A spy")
    before = person(importer, "brute")
    importer.drop("cast.csv", ROSTER.replace("Brute;npc;5;5;8;8;Club\n", ""))
    importer.changes["fates"] = {"characters/brute": {"how": "keep"}}
    importer.save()
    assert person(importer, "brute") == before


def test_a_pasted_row_corrects_its_own(importer):
    files = importer.files
    review = importer.drop("pasted cells.tsv", "Name\tBonus\tTwist\tMaker\nPike\t6\tCursed\tAcme\n").review()
    assert (review["files"][0]["older"], review["files"][0]["onlyCorrects"], len(review["grids"])) == ("", True, 1)
    assert ["Pike", "Bonus", "4", "6"] in review["changes"][0]["differences"]
    importer.save()
    assert importer.files == files | {"weapons.csv.edits.yaml"}
    assert (importer.weapons["pike"].bonus.min, importer.weapons["pike"].extra) == (6, {"Maker": "Acme"})
    assert {"club", "sling"} <= importer.weapons.keys()
    assert not {"Cursed", "Acme"} & set(repr(for_players(importer.campaign).tables).split("'"))


def test_pasted_rows_may_both_correct_and_add(importer):
    importer.drop("pasted cells.tsv", HEADER + "Pike;6;piercing;blades\nAxe;3;blunt;blades\n").save()
    assert [importer.weapons[id_].bonus.min for id_ in ("pike", "axe", "club")] == [6, 3, 2]
    assert importer.bench.workspace.current.loaded.problems.found == []


@pytest.mark.parametrize(
    ("name", "text", "keys"),
    [
        (
            "armes.csv",
            "Désignation;Bonus;Classe;Compétence\nFouet;2;masse;armes blanches\n",
            ["name", "bonus", "class", "skill"],
        ),
        ("armures.csv", "Armure;Protection;Prix\nCape;2;30\n", ["name", "bonus", "extra"]),
        (
            "pnj.csv",
            "Nom;REF;ADA;FOR;Constit.\nGarde;5;5;5;6\n",
            ["name", *(f"characteristics.{one}" for one in ("reflex", "adaptation", "strength", "constitution"))],
        ),
    ],
)
def test_french_headers_are_read_as_they_are(importer, name, text, keys):
    review = importer.drop(name, text).review()
    assert ([column["key"] for column in review["grids"][0]["columns"]], review["faults"]) == (keys, [])


def test_one_click_makes_a_column_public_and_one_gives_a_role(importer):
    importer.drop("more.csv", "Name;Bonus;Class;Skill;Maker\nAwl;1;blunt;blades;Acme\n", tables={"": "weapons"})
    importer.drop("bo.yaml", "name: Bo\ncharacteristics: {REF: 5, ADA: 5, FOR: 5, CON: 5}").save()

    def seen():
        weapons, _, cast = importer.get("/api/players")["shares"]
        return next(one["public"] for one in weapons["shown"] if one["id"] == "awl"), [
            one["id"] for one in cast["shown"]
        ]

    assert seen() == ([], ["iris"])
    importer.post("/api/players/column", place="imported-weapons/more.csv", word="Maker", audience="public")
    importer.post("/api/players/role", ids=["bo"], role="pc")
    assert seen() == ([["Maker", "Acme"]], ["bo", "iris"])
    importer.post("/api/players/column", place="imported-weapons/more.csv", word="Maker", audience="private")
    assert seen()[0] == []


def test_a_private_column_stays_so_for_an_entry_of_another_file(importer):
    importer.drop("more.csv", "Name;Bonus;Class;Skill;Maker\nAwl;1;blunt;blades;Acme\n", tables={"": "weapons"}).save()
    changes = {id_: {"cells": {"extra.Maker": "The duke"}} for id_ in ("knife", "club")}
    importer.post("/api/gear/save", table="weapons", changes=changes)
    assert importer.weapons["knife"].extra == importer.weapons["club"].extra == {"Maker": "The duke"}
    assert "duke" not in repr(for_players(importer.campaign).tables)


def test_a_correction_finds_a_secret_entry_by_its_name(importer):
    importer.drop(
        "more.csv",
        "Id;Name;Bonus;Class;Skill;Secret\nw1;Doom;4;blunt;blades;yes\nw2;Awl;1;blunt;blades;\nw3;Bolo;1;blunt;blades;\n",
        tables={"": "weapons"},
    ).save()
    importer.drop("fix.csv", "Name;Bonus\nDoom;6\n", tables={"": "weapons"}).save()
    assert [(one.id, one.bonus.max, one.secret) for one in importer.weapons.values() if one.name.en == "Doom"] == [
        ("w1", 6, True)
    ]


def test_a_kept_entry_may_come_back_to_its_table(importer):
    importer.drop("weapons.csv", HEADER + CLUB + SLING).changes["fates"] = {"weapons/pike": {"how": "keep"}}
    importer.save()
    for bonus in (6, 7):
        assert (
            importer.drop("weapons.csv", HEADER + CLUB + SLING + PIKE.replace("4", str(bonus))).review()["faults"] == []
        )
        importer.save()
        assert person(importer, "iris").weapons[0].entry.bonus.max == bonus


def test_an_old_name_is_not_among_what_players_read(importer):
    importer.drop("weapons.csv", HEADER + CLUB + SLING + "Stick;4;piercing;blades\n")
    importer.changes["fates"] = {"weapons/pike": {"how": "renamed", "to": "stick"}}
    importer.save()
    assert "Pike" not in for_players(importer.campaign).characters[0].model_dump_json()
