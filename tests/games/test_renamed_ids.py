"""Nothing hangs on an id that a game owns: with each of them renamed, every output is the same."""

import json
import re
import shutil

import pytest
import yaml

from tests.support import ROOT, campaign_of, cli, write_files
from tests.web.bundle import ask
from vttbridge.language.common import common_vocabulary
from vttbridge.model.compendium import Compendium, character_json
from vttbridge.model.definition import FieldDefinition
from vttbridge.rules.checking import functions
from vttbridge.rules.checking.blocks import HOOKS
from vttbridge.targets.print.cards import cards_page, character_cards_page
from vttbridge.targets.print.roster import roster_page
from vttbridge.targets.print.sheet import sheets_page
from vttbridge.targets.print.tracker import tracker_page

MARK = "qq"
# The names that the reference gives a meaning, and that a stock game also uses for something of its own.
OURS = {
    *functions.NAMES,
    *(hook.name for hook in HOOKS),
    *FieldDefinition.model_fields,
    *re.findall(
        r"\w+",
        """any attack armour best_division bare_hands bonus character check choice defence defender attacker dice difficulty
    do double entry explode scores left short turn in of on duel factor health hits id implied_modifiers initiative lines marked melee minutes miss modifiers name notes
    number ones option other plain plus protection ranged range round rounds score sides size step successes table tables
    targets text total weapon weapons wounds enemy harm level box faces self value group applies prose line thrown strip
    rulings screen summary effect shade kind odds flag no yes rolled unhurt modifier words skills classes groups player""",
    ),
}
TOKEN = re.compile(r"(?<!\w)[a-z](?:[\w-]*\w)?")
TEXT_KEYS = (
    "name",
    "notes",
    "also",
    "help",
    "title",
    "formula",
    "short",
    "keeps",
    "text",
    "en",
    "fr",
    "lines",
    "shot",
    "melee",
)


def owned_by(folder):
    game = campaign_of(folder.name).game
    defined, words = game.definition, yaml.load((folder / "words.yaml").read_text("utf-8"), yaml.BaseLoader)
    groups = {*game.score_groups, *(field.source for field in defined.options.values() if field.type == "choice")}
    ids = {*defined.character, *defined.options, *defined.round, *defined.switches, *game.constants, *groups}
    ids |= {id_ for name, table in defined.tables.items() for id_ in (*table.fields, *defined.copy_of(name).fields)}
    ids |= {id_ for group in (*groups, "steps", "statuses", "formulas") for id_ in words.get(group, ())}
    ids |= {*defined.roles.tracker_passages, defined.roles.wound_penalty}
    return ids - OURS


def renamed(source, target):
    ids = owned_by(source)
    ids |= {id_.replace("-", "_") for id_ in ids} - OURS

    def code(text):
        return TOKEN.sub(lambda found: found[0] + MARK * (found[0] in ids), text)

    def prose(text):
        return re.sub(r"\{[\w.]+", lambda found: code(found[0]), text)

    def compound(key):
        """As `tie-graze`, `declared-wait` or `reading when wound_total`."""
        return (
            code(key)
            if key in ids or " " in key
            else re.sub(r"^\w+(?=-)|(?<=^declared-).*|(?<=^only-).*|(?<=^armour-).*", lambda m: code(m[0]), key)
        )

    def data(node, is_text=False, holder=""):
        if isinstance(node, dict):
            is_ours = holder == "roles"
            return {
                key if is_ours else code(key): data(one, key in TEXT_KEYS and holder != "fields", key)
                for key, one in node.items()
            }
        if isinstance(node, list):
            return [data(one, is_text, holder) for one in node]
        return prose(node) if is_text or re.search("[|+]", node) else code(node)

    shutil.copytree(source, target, ignore=shutil.ignore_patterns("starter", "worldofdarkness.yaml", "roll20.txt"))
    for path in target.rglob("*.*"):
        text = path.read_text("utf-8")
        if path.suffix == ".txt":
            parts = re.split(r'("[^"\n]*[ {][^"\n]*"|"[^"\n]*")', text)
            text = "".join(prose(part) if part[:1] == '"' and re.search("[ {]", part) else code(part) for part in parts)
        elif path.name == "words.yaml":
            own, common = yaml.load(text, yaml.BaseLoader), common_vocabulary().groups
            for group in ("fields", "scores", "steps", "options", "traits"):
                shared = {id_: f"{term.en} | {term.fr}" for id_, term in common[group].items() if id_ in ids}
                own[group] = shared | own.get(group, {})
            keyed = {
                "rulings": compound,
                "cards": compound,
                "refusals": lambda key: compound(key) if key.startswith("only-") else code(key),
                "traits": compound,
            }
            name = {group: code(group) if group not in common else group for group in own}
            text = json.dumps(
                {
                    name[group]: {keyed.get(group, code)(id_): prose(line) for id_, line in terms.items()}
                    for group, terms in own.items()
                },
                ensure_ascii=False,
            )
        elif path.suffix == ".yaml":
            found = data(yaml.load(text, yaml.BaseLoader))
            if path.name == "game.yaml":
                found["id"] = source.name + MARK
                # Mage has a field of this name, and it is a key of the file too.
                found["actions"] = found.pop("actions" + MARK, None) or found["actions"]
                found["roles"]["foundry_statuses"] = {}
            text = json.dumps(found, ensure_ascii=False)
        path.unlink()
        path.with_stem(code(path.stem) if path.suffix == ".svg" else path.stem).write_text(text, "utf-8")
    return target


def outputs(source):
    campaign = campaign_of(source)
    game, tables, cast, compendium = campaign.game, campaign.tables, campaign.characters, Compendium(campaign)
    pages = {
        "tracker": tracker_page(campaign),
        "roster": roster_page(campaign),
        "cards": cards_page(campaign),
        "characters": character_cards_page(campaign),
        "sheets": sheets_page(campaign, cast),
    }
    found = {name: re.sub(r"<style.*?</style>|<[^>]+>", "", view.html, flags=re.S) for name, view in pages.items()}
    found["scores"] = [game.scores(tables, one) for one in cast]
    found["duel"] = game.duel(tables, *cast[:2])
    found["tables"] = [[[cell.text for cell in row] for row in table.rows] for table in compendium.lookups.values()]
    one, other = (character_json(one, "en") for one in cast[:2])
    declared = {
        "declares" + MARK * game.id.endswith(MARK): "attack",
        "defender_declares" + MARK * game.id.endswith(MARK): "attack",
    }
    situation = {"attacker": one, "defender": other, "bystanders": [], "request": declared}
    found["browser"] = ask([compendium.engine_rules()], [["track", 0, one], ["attack", 0, situation, []]])
    return {name: json.dumps(value, ensure_ascii=False).replace(MARK, "") for name, value in found.items()}


@pytest.mark.parametrize("game", ["mega", "mage"])
def test_every_output_is_the_same(game, tmp_path):
    source = ROOT / "compendium" / game
    assert {"penalty", "incapacitates", "actions", "declare", "wound_penalty"} <= owned_by(source)
    usual, other = outputs(game), outputs(renamed(source, tmp_path / "game"))
    for name in usual:
        assert other[name] == usual[name], name
    assert ('"simultaneous": true' in other["browser"]) == (game == "mega")


@pytest.mark.parametrize("game", ["mega", "mage"])
def test_a_game_of_format_1_gets_the_roles_that_its_ids_had(game, tmp_path):
    folder = shutil.copytree(ROOT / "compendium" / game, tmp_path / "mine")
    text = (folder / "game.yaml").read_text("utf-8")
    write_files(folder, {"game.yaml": text.replace("format: 2\n", "").partition("\nroles:")[0]})
    assert campaign_of(folder).game.definition.roles == campaign_of(game).game.definition.roles


def test_a_group_named_declarations_has_no_cards_unless_the_game_says_so(tmp_path):
    folder = shutil.copytree(ROOT / "compendium/d20", tmp_path / "mine")
    with (folder / "words.yaml").open("a", encoding="utf-8") as file:
        file.write("\ndeclarations: {charge: Charge}\n")
    campaign = campaign_of(folder)
    assert "Charge" not in cards_page(campaign).html and "Declares" not in tracker_page(campaign).html
    with (folder / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("  declaration_cards: declarations\n")
    assert "charge needs a sign before its name" in cli("check", folder).stderr


def test_only_a_campaign_of_format_1_may_use_a_fields_name_for_something_else(tmp_path):
    guard = "{name: Guard, role: npc, count: a few, abilities: {strength: 10, dexterity: 10}}"
    for format_, code in ((1, 0), (2, 1)):
        write_files(
            tmp_path, {"campaign.yaml": f"{{game: d20, title: T, format: {format_}}}", "characters/a.yaml": guard}
        )
        assert cli("check", tmp_path).exit_code == code
