"""A campaign with a little of every kind: spells, things that no rule reads, and a table to roll on."""

from tests.support import campaign_of, write_files

SCORES = "attributes: {strength: d6, vigour: d6, spirit: d8}\nskills: {fighting: d6, magic: d8}\n"
FILES = {
    "campaign.yaml": "game: steps\nid: marsh\ntitle: The marsh\n",
    "spells.csv": "Name,Mana cost,Damage,Secret,GM notes\nFrost,2,2d6,,Cursed by Morgause\nDoomcall,5,3d10,yes,\n",
    "equipment.csv": "Name,Weight,Notes,Secret\nRope,2 kg,Fifteen metres,\nLantern,1 kg,,\nSkullkey,,,yes\n",
    "tables/rumours.csv": "d6,Rumour\n1-3,The miller lies\n4-5,Wolves at the ford\n6,A barrow has opened\n",
    "characters/ann.yaml": f"id: ann\nname: Ann\nrole: pc\n{SCORES}hero: yes\nluck: 2\nmana: 5\n"
    "weapons: [sabre]\nspells: [Frost, Balm]\nequipment: [3 x Rope, A lucky coin]\n",
    "characters/hag.yaml": f"id: hag\nname: Hag\nrole: npc\n{SCORES}hero: yes\nluck: 1\nmana: 9\n"
    "weapons: [dagger]\nspells: [Doomcall]\n",
}
SECRETS = ("Doomcall", "Skullkey", "Morgause", "miller")


def marsh(folder, **files):
    return campaign_of(write_files(folder, FILES | files))
