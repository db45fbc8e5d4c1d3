import json
import re
from html.parser import HTMLParser

import pytest

from tests.support import faces_of_draw
from tests.targets.foundry.campaigns import HOSTILE, SECRET, house, packs_of, pages_of, stock
from vttbridge.model.compendium import entry_json
from vttbridge.targets.foundry.export import export_module
from vttbridge.targets.foundry.journals import rules_pack
from vttbridge.targets.foundry.module import module_of
from vttbridge.targets.foundry.pages import ROWS_A_PAGE

# As Foundry finds a content link in a text node.
LINK = re.compile(r"@\w+\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?")


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture
def package(tmp_path):
    return module_of(house(tmp_path))


def test_players_can_open_no_secret(package):
    public, hidden = b"".join(package.files.values()), b""
    for pack in package.packs:
        ownership, data = pack.declared()["ownership"], b"".join(pack.records.values())
        assert ownership["ASSISTANT"] == "OWNER"
        if ownership["PLAYER"] == ownership["TRUSTED"] == "NONE":
            hidden += data
        else:
            public += data
    for secret in (SECRET, "Hidden Spy", "Spy plan"):
        assert secret.encode() in hidden
        assert secret.encode() not in public


def test_only_player_tokens_are_linked(package):
    packs = packs_of(package)
    assert packs["characters"].documents[0]["prototypeToken"]["actorLink"] is True
    assert packs["npcs"].documents[0]["prototypeToken"]["actorLink"] is False


def test_an_actor_keeps_its_scores_and_each_copy_of_a_weapon(package):
    [hero] = packs_of(package)["characters"].documents
    assert hero["name"] == HOSTILE
    assert hero["system"]["skills"] == {
        "known": {"unarmed": None, "blades": 0, "thrown": None, "shooting": None},
        "free": [{"name": "Dr. Who lore", "value": 2}],
    }
    assert [item["system"]["carried"]["bonus"] for item in hero["items"]] == [None, 4, None]
    assert len({item["_id"] for item in hero["items"]}) == 3
    assert hero["items"][1]["_stats"]["compendiumSource"].endswith(".weapons.Item.jkift3BizTejwW7y")
    for document in (hero, *hero["items"]):
        assert document["flags"]["vttbridge"]["base"]["system"] == document["system"]


def test_items_hold_their_entries_in_named_folders():
    compendium = stock("mega", "fr")
    pack = packs_of(module_of(compendium))["weapons"]
    folders = {folder["_id"]: folder["name"] for folder in pack.folders}
    for entry, item in zip(compendium.tables.weapons, pack.documents, strict=True):
        gms_own = {"secret": False, "gm_notes": "", "picture": "", "private_fields": []}
        assert item["system"]["entry"] | gms_own == entry_json(entry, "fr") | {"extra": []}
        assert folders[item["folder"]] == compendium.words.term("skills", entry.skill)


def test_users_text_forms_no_tag_link_or_roll(package):
    packs = packs_of(package)
    pages = [page["text"]["content"] for name in ("rules", "gm-notes") for page in pages_of(packs[name])]
    parsed = Parsed("".join([package.manifest["description"], *pages]))
    assert "img" not in parsed.tags
    assert not [text for text in parsed.texts if "[[" in text or "://" in text]
    links = [match for text in parsed.texts for match in LINK.findall(text)]
    assert all(target.startswith(f"Compendium.{package.id}.") for target, _ in links)
    assert HOSTILE.replace("{", "｛").replace("}", "｝") in [label.replace("\u2060", "") for _, label in links]
    assert HOSTILE in [text.replace("\u2060", "") for text in parsed.texts]


def test_campaign_entries_are_marked(package):
    packs = packs_of(package)
    [page] = [page for page in pages_of(packs["rules"]) if page["name"] == "Weapons"]
    [marked] = [row for row in page["text"]["content"].split("<tr>") if "Campaign entry" in row]
    [item] = [item for item in packs["weapons"].documents if "/house/" in item["img"]]
    assert item["name"] == HOSTILE
    assert item["_id"] in marked


def test_a_long_table_is_split_with_no_row_lost(tmp_path):
    compendium = house(tmp_path, [{"name": f"Gun {number}"} for number in range(ROWS_A_PAGE)])
    packs = packs_of(module_of(compendium))
    pages = [page for page in pages_of(packs["rules"]) if page["name"].startswith("Weapons")]
    assert [page["name"] for page in pages] == ["Weapons (1/2)", "Weapons (2/2)"]
    linked = re.findall(r"\.Item\.(\w+)", "".join(page["text"]["content"] for page in pages))
    assert sorted(linked) == sorted(item["_id"] for item in packs["weapons"].documents)


def test_a_campaign_with_no_armour_and_no_characters_has_no_such_packs(tmp_path):
    (tmp_path / "campaign.yaml").write_text("game: mega\ntitle: Bare\nexclude: [wood, steel, energy-field]")
    made = export_module(stock(tmp_path))
    assert [path.rpartition("/")[2] for path in made.databases] == ["start", "scenes", "weapons", "rules"]


@pytest.mark.parametrize(("language", "title"), [("en", "Start here"), ("fr", "Pour commencer")])
def test_a_new_world_gets_a_scene_and_its_first_steps(tmp_path, language, title):
    packs = packs_of(module_of(house(tmp_path, language=language)))
    [journal], [scene] = packs["start"].documents, packs["scenes"].documents
    steps = journal["pages"][0]["text"]["content"]
    assert (journal["name"], steps.count("<li>")) == (title, 5)
    assert all(packs[name].label in steps for name in ("scenes", "characters", "npcs"))
    assert (scene["grid"]["type"], scene["tokenVision"], scene["tokens"]) == (1, False, [])
    # Whatever the campaign holds, so that nothing of it can reach them.
    usual = packs_of(module_of(stock("mega", language)))
    assert [scene] == usual["scenes"].documents
    assert steps.replace("-house.", "-stock.") == pages_of(usual["start"])[0]["text"]["content"]


def test_the_rules_stand_without_our_system():
    pack = rules_pack(stock("mage"), "other")
    written = json.dumps(pack.documents)
    assert "Rapier" in written and "<b>" in written
    assert ".Item." not in written and "**" not in written and "vttbridge-mage" not in written


def test_each_location_has_one_face_of_the_die():
    compendium = stock("mage")
    draws = compendium.game.draws(compendium.tables, compendium.words)
    for draw, table in zip(draws, packs_of(module_of(compendium))["tables"].documents, strict=True):
        assert table["formula"] == f"1d{len(faces_of_draw(draw))}"
        faces = [(result["range"], result["name"]) for result in table["results"]]
        assert faces == [([face, face], name) for face, name in enumerate(faces_of_draw(draw), 1)]
