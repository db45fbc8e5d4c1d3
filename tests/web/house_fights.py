"""Fights under house rules and in a GM's own games, which every tabletop must play as Python does."""

import json
from dataclasses import dataclass

from tests.support import attack_of, campaign_of, cli, write_files
from vttbridge.model.campaign import Campaign

PROSE = "A <img src=x> [[1d6]] & a 10 <b>disarms</b>."
_MEGA = dict.fromkeys(("perception", "decision", "reflex", "adaptation", "will", "strength", "constitution"), 5)
_MAGE = dict.fromkeys(("strength", "dexterity", "stamina", "perception", "wits"), 2)
_ARCHER = {"attributes": _MAGE, "abilities": {"Archery": 2, "dodge": 1}}
_BOW = {"id": "own", "name": "Own", "ability": "Archery", "ranged": True, "difficulty": 7, "potential": "Strength + 1"}
_GUNNER = {"characteristics": _MEGA, "skills": {"Heavy weapons": 7}, "armour": ["Foil", "steel"]}
_CANNON = {"id": "own", "name": "Own", "bonus": 3, "class": "Psi", "skill": "Heavy weapons"}
_ADDED = {"skills": [{"name": "Heavy weapons", "like": "shooting"}], "classes": [{"name": "Psi", "like": "energy"}]}
_GROUPED = {"groups": ["Weather"], "modifiers": [{"name": "Fog", "group": "Weather", "value": -1}]}
_TABLES = {"armour.yaml": [{"name": "Foil", "blunt": 0, "piercing": 0, "energy": 0, "Psi": 4}]}
_HERO = {"abilities": dict.fromkeys(("strength", "dexterity"), 14), "hit_points": 30}
_DUELLIST = {
    "characteristics": dict.fromkeys(("strength", "endurance", "agility"), 60),
    "skills": {"blades": 70, "brawl": 40},
    "armour": ["helmet"],
}
# The game, its house rules, both fighters' scores, the weapon, and the faces in the order that they are thrown.
_CASES = {
    "explode": ("mage", {"rulings": {"tens": "explode"}}, _ARCHER, _BOW, [10, 10, 7, 1, 10, 8, 9, 10, 2, 2, 2]),
    "double": ("mage", {"rulings": {"tens": "double"}}, _ARCHER, _BOW, [10, 10, 7, 1, 10, 2, 2]),
    "added": ("mega", _ADDED | _GROUPED, _GUNNER, _CANNON, [6, 5]),
    "d20": ("d20", {}, _HERO, {"id": "own", "name": "Own", "damage": "1d8"}, [20, 3, 7]),
    "d100": ("d100", {}, _DUELLIST, {"id": "own", "name": "Own", "damage": "1d8", "skill": "blades"}, [5, 39, 10, 4]),
}
CASES = list(_CASES)
FAULTS = [("zero", "en"), ("off-table", "fr")]


@dataclass
class Fight:
    """Ann strikes Bob with the weapon `own`."""

    campaign: Campaign
    queue: list[int]

    def played(self, **options):
        """The faces by roll, the lines of the explanation, and Bob afterwards."""
        campaign, queue, faces = self.campaign, iter(self.queue), {}
        attack = attack_of(campaign, *campaign.characters, weapon="own", **options)
        while rolls := attack.rolls(faces):
            faces.setdefault(rolls[0].id, []).extend(next(queue) for _ in range(rolls[0].count))
        assert next(queue, None) is None
        _, steps, [harm], *_ = attack.resolve(faces)
        hurt = campaign.game.harmed(campaign.tables, campaign.characters[1], harm)
        assert hurt != campaign.characters[1]
        return faces, [campaign.words(f"steps.{step.id}", **step.values) for step in steps], hurt


def house_fight(case, folder, edits=(), **settings):
    """A starter is first copied as the GM's own game, `our-game`. An edit is a file of it, a text and the new one."""
    game, house, scores, weapon, queue = _CASES[case]
    if case in ("d20", "d100"):
        assert cli("new-game", folder / "our-game", "--from", game).exit_code == 0
        game = "./our-game"
    for name, old, new in edits:
        text = (folder / game / name).read_text(encoding="utf-8")
        assert old in text
        write_files(folder / game, {name: text.replace(old, new)})
    files = {
        "campaign.yaml": {"game": game, "id": "home", "title": "Home", "house_rules": PROSE, **house, **settings},
        "weapons.yaml": [weapon],
        **{f"characters/{name}.yaml": {"name": name, "weapons": ["own"], **scores} for name in ("Ann", "Bob")},
        **(_TABLES if case == "added" else {}),
    }
    return Fight(campaign_of(write_files(folder, {name: json.dumps(data) for name, data in files.items()})), queue)


def faulty_fight(fault, folder, language):
    """A fight whose dice meet a fault of the rules, and a pattern for what the user must read."""
    if fault == "zero":
        edit = ("rules.txt", "damage = max(1, rolled)", "damage = rolled / (20 - natural)")
        fight, words = house_fight("d20", folder, [edit], language=language), "z[eé]ro"
    else:
        edit = ("rules.txt", "+ location.damage", "+ [0, 1, 2][roll + 12]")
        fight, words = house_fight("d100", folder, [edit], language=language), "table"
    rules = (folder / "our-game/rules.txt").read_text(encoding="utf-8")
    line = rules[: rules.index(edit[2])].count("\n") + 1
    return fight, rf"(?<![/\\])rules\.txt, {'ligne' if language == 'fr' else 'line'} {line}\s?: .*{words}"
