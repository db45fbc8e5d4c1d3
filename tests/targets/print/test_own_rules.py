"""The paper of a game with several actions, supplies, and wounds that lower its scores."""

import pypdf
import pytest

from printables.paper import size_of
from tests.support import campaign_of, cli, write_files
from tests.targets.print.test_any_game import html_of, printed, rows_of
from vttbridge.model.at_the_table import tables_at_hand
from vttbridge.model.compendium import Compendium, Prose
from vttbridge.targets.print.players_side import players_side

GAME = {
    "game.yaml": """format: 2
character:
  talents: {type: scores, max: 6}
  fate: {type: number, dice: yes, max: 12, default: 6}
  cuts: {type: number, max: 5}
  mana: {type: number, max: 12}
tables:
  weapons:
    fields: {damage: {type: dice}, shots: {type: number, optional: yes}}
    carried: {fields: {fired: {type: number, out_of: shots, needs: shots}}}
  armour:
    fields: {guard: {type: number}}
  spells:
    carried: yes
    fields: {cost: {type: number}}
actions:
  blast: {with: spells, targets: enemy}
""",
    "rules.txt": """character:
    full_health = 5
    health = max(0, full_health - cuts)
    ward = threshold + agility - cuts
    initiative_roll = 1d6
    check_roll(scores, option) = 1d6

attack:
    refuse "dazed" when attacker.status.dazed
    refuse "empty" when weapon.fired >= either(weapon.shots, 49)
    set weapon.fired = weapon.fired + 1 when present(weapon.shots)
    aim = attacker rolls d(1, attacker.fate) + attacker.agility + sum(modifiers.value) + option.bonus as "attack"
    outcome "miss" when aim < defender.ward
    hurt = attacker rolls weapon.damage as "damage"
    outcome hurt with lost = max(0, hurt - sum(defender.armour.guard))

blast:
    spend spell.cost from actor.mana
    hurt = actor rolls 1d4 as "damage"
    outcome hurt with lost = hurt

on harm:
    set cuts = cuts + harm.lost

scores:
    show "health", health
    show "defence", "ward", ward
    show "focus", mana * 2 when count(spells) > 0

weapon scores:
    show "left", either(weapon.shots, 0) - weapon.fired when present(weapon.shots)
""",
    "words.yaml": """talents: {agility: Agility | Agilité, vigour: Vigour | Vigueur}
kind-names: {spells: Spell | Sort}
statuses: {dazed: Dazed | Sonné}
refusals: {dazed: Too dazed. | Trop sonné., empty: It is empty. | Elle est vide.}
""",
    "constants.yaml": "bare_hands: fist\nthreshold: 3\n",
    "weapons.yaml": "- {id: fist, name: Fist, damage: 1d2}\n- {id: gun, name: Gun, damage: 1d6, shots: 20}\n",
    "armour.yaml": "- {id: coat, name: Coat, guard: 2}\n",
    "spells.yaml": "- {id: spark, name: Spark, cost: 3}\n",
}
ANN = """name: Ann
role: pc
talents: {agility: 2, vigour: 1}
fate: d6
cuts: 2
mana: 1
weapons: [{id: gun, fired: 20}]
armour: [coat]
spells: [spark]
"""


@pytest.fixture
def folder(tmp_path):
    own = {
        "campaign.yaml": "game: ./game\ntitle: T\nformulas: {ward: threshold + Agilité + vigour - cuts}\n",
        "characters/ann.yaml": ANN,
    }
    return write_files(tmp_path / "campaign", {f"game/{name}": text for name, text in GAME.items()} | own)


def told(folder, language):
    sections = Compendium(campaign_of(folder, language)).sections
    return {block.title: block.lines for one in sections for block in one.blocks if isinstance(block, Prose)}


def test_the_words_give_the_formula_in_force_and_not_the_games(folder):
    assert [line for line in told(folder, "en")["Formulas"] if "Ward" in line] == [
        "**Ward** = 3 + Agility + Vigour − Cuts"
    ]


def test_the_words_give_reasons_statuses_and_what_an_outcome_does(folder):
    said = told(folder, "fr")
    assert (
        said["Attaquer · Dés d’attaque"][0].replace("\xa0", " ")
        == "Si l’attaquant est Sonné : ce n’est pas permis. Trop sonné."
    )
    assert said["Blast · Dégâts"][0] == "Dépensez Cost (sort) sur Mana (l’acteur)."
    assert said["Blast · Dégâts"][-1] == "Le résultat est **hurt** (perte = hurt)."
    assert said["En cas de blessure"] == ["Cuts devient Cuts + perte (le coup)."]


def test_the_players_side_has_the_attacks_steps_alone(folder):
    side = players_side(Compendium(campaign_of(folder)), size_of("a4", True), 4, 0)
    assert [(step.step, step.short) for face in side.faces for step in face.steps] == [
        (1, "1d(the attacker’s Fate) + …"),
        (2, "the weapon’s Damage"),
    ]


def test_the_odds_are_those_of_someone_who_has_not_run_out(folder):
    attacks, blasts, _ = tables_at_hand(campaign_of(folder), with_odds=True)
    assert [row[1].text for table in (attacks, blasts) for row in table.rows] == ["Gun", "Spark"]


def test_the_roster_and_the_card_have_defaults_armour_and_health_out_of_the_full(folder, tmp_path):
    for command, note in (
        (["roster", "--only", "ann"], "without wounds"),
        (["cards", "--kind", "characters"], "unhurt"),
    ):
        said = " ".join(printed(tmp_path, *command, folder))
        assert all(text in said for text in ("d6 Fate", "Guard 2", "3 / 5", note)), said


def test_a_sheet_has_a_box_for_many_shots_and_a_blank_every_score(folder, tmp_path):
    cells = [cell for row in rows_of(html_of(tmp_path, "sheet", "ann", "--campaign", folder)) for cell in row]
    assert any("Fired 20 / 20" in cell for cell in cells) and "2 Focus" in cells
    (blank,) = printed(tmp_path, "sheet", "--blank", folder)
    assert "Left" in blank and "Focus" in blank


def test_fifth_names_its_blows_and_its_form_has_saves_and_immunities(tmp_path):
    for command in (["roster"], ["cards", "--kind", "characters", "--only", "kiln-wyrm", "--secret"]):
        assert "Morsure, Griffe, Griffe" in " ".join(printed(tmp_path, *command, "fifth", "--lang", "fr"))
    assert "Immunities fire" in printed(tmp_path, "sheet", "kiln-wyrm", "--campaign", "fifth", "--fillable")[0]
    assert pypdf.PdfReader(tmp_path / "out.pdf").get_fields()["c1/=scores/saves/constitution"].value == "6"


def edit(folder, name, old, new):
    text = (folder / "game" / name).read_text("utf-8")
    assert old in text
    (folder / "game" / name).write_text(text.replace(old, new, 1), "utf-8")


def test_the_words_go_into_steps_that_an_action_does(folder):
    steps = 'do "burn" with heat = 2 + spell.cost\n\nsteps "burn":\n    hurt = actor rolls 1d4 + heat as'
    edit(folder, "rules.txt", "hurt = actor rolls 1d4 as", steps)
    assert told(folder, "en")["Blast · Damage"][1:] == [
        "Heat = 2 + spell’s Cost",
        "The actor rolls **1d4 + heat**, for “hurt”.",
        "The result is **hurt** (loss = hurt).",
    ]


def test_a_coarse_track_does_not_hide_the_health_that_is_left(folder, tmp_path):
    track = 'track:\n    show table.spells["spark"] with marks = [if(cuts > 3, "×", "")]\n\nscores:'
    edit(folder, "rules.txt", "\nscores:", "\n" + track)
    assert "This needs an entry of the table “wounds”." in cli("check", folder).stderr
    edit(folder, "rules.txt", 'table.spells["spark"]', 'table.wounds["grave"]')
    (folder / "game/wounds.yaml").write_text("- {id: grave, name: Grave}\n", "utf-8")
    assert "3 / 5 Health" in printed(tmp_path, "roster", folder, "--only", "ann")[0]


def test_scores_that_are_dice_need_no_minimum(folder):
    edit(folder, "game.yaml", "type: scores, max: 6", "type: scores, dice: yes, max: 12")
    edit(folder, "game.yaml", ", default: 6", "")
    edit(folder, "rules.txt", "initiative_roll = 1d6", "initiative_roll = d(1, agility) + d(1, fate)")
    (folder / "characters/ann.yaml").write_text(
        ANN.replace("agility: 2, vigour: 1", "agility: d8, vigour: d4"), "utf-8"
    )
    assert (result := cli("check", folder)).exit_code == 0, result.output


def test_a_default_that_no_fight_reads_leaves_a_cards_room_to_the_skills(tmp_path):
    said = " ".join(printed(tmp_path, "cards", "mega", "--kind", "characters", "--only", "ysolde-varga"))
    assert "Sur 3" in said and "Transit" not in said
