"""Mistakes in a game's folder, as its author meets them: one line, with the file, the line and the cause."""

from fractions import Fraction

import pytest

from tests.rules.probe import errors_of, game_with
from tests.support import cli, cli_json
from vttbridge.rules import limits

HEALTH = "health = stamina - bruises"


def rules(old, new):
    return {"rules.txt": (old, new)}


def health(formula):
    """On line 5."""
    return rules(HEALTH, f"health = {formula}")


def sheet(text):
    return {"sheet.txt": text}


def cell(formula, before=""):
    """On line 3 of tables.txt."""
    return {"tables.txt": f'table "weapons":\n    columns "a"\n    row {formula}\n{before}', "screen.yaml": ""}


def chain(step, count, last="1"):
    return "".join(f"f{n} = {step.format(f'f{n + 1}')}\n" for n in range(count)) + f"f{count} = {last}\n"


def table_named(name):
    return {"game.yaml": ("tables:\n", f"tables:\n  {name}: {{}}\n")}


# The edits, the place, and a part of the sentence.
FAULTS = {
    "unknown name": (health("stamina - bruses"), "rules.txt:5", "Unknown name “bruses”. Did you mean “bruises”?"),
    "unknown member": (rules("defender.to_hit", "defender.tohit"), "rules.txt:13", "Did you mean “to_hit”?"),
    "unknown function": (health("maxx(0, 1)"), "rules.txt:5", "Unknown function “maxx”. Did you mean “max”?"),
    "misspelt chance": (sheet("x = chanse(1)"), "sheet.txt:1", "Did you mean “chance”?"),
    "unknown block": (rules("on harm:", "on harms:"), "rules.txt:17", "Did you mean “on harm”?"),
    "unknown word": (rules('say "hit"', 'say "hitt"'), "rules.txt:14", "Did you mean “steps.hit”?"),
    "in an unused formula": (sheet("\n\nspare(n) = n + staminna"), "sheet.txt:3", "Did you mean “stamina”?"),
    "on a continued line": (health("max(0,\n    # Note.\n    bruses)"), "rules.txt:7", "Unknown name “bruses”"),
    "cycle": (sheet("one = two\ntwo = one + 1"), "sheet.txt:2", "in a cycle: one → two → one."),
    "recursion": (sheet("loop(n) = loop(n - 1)"), "sheet.txt:1", "in a cycle: loop → loop."),
    "twice": (sheet("x = 1\nx = 2"), "sheet.txt:2", "“x” is given twice."),
    "wrong type": (health("stamina * 1.5"), "rules.txt:5", "needs a whole number, and is given a number with decimals"),
    "no outcome": (rules("bruises = weapon.damage\n", "bruises = 1 when roll\n"), "rules.txt:15", "with no outcome"),
    "verb": (rules("set bruises = bruises + harm.bruises", "outcome 1"), "rules.txt:18", "takes: set, add, remove."),
    "unfinished": (health("stamina -"), "rules.txt:5", "This is unfinished"),
    "code": (health('__import__("os")'), "rules.txt:5", "Unknown function “__import__”"),
    "attribute": (health("self.__class__"), "rules.txt:5", "Unknown name"),
    # These show only with values.
    "division by zero": (health("stamina / bruises"), "rules.txt:5", "This divides by zero."),
    "in one throw of six": (rules("outcome weapon.damage", "outcome 6 / (6 - roll)"), "rules.txt:15", "by zero"),
    "off a list": (health("[5, 4, 3][bruises]"), "rules.txt:5", "The value 0 is off the table."),
    "off the bands": (cell("band([{min = 1, max = 3}], 4).min"), "tables.txt:3", "The value 4 is off the table."),
    "nothing": (health("first([]) + 1"), "rules.txt:5", "A value that is used here is absent."),
    "row width": (cell("1, 2"), "tables.txt:3", "Cells in this row: 2. Columns in its table: 1."),
    # Limits.
    "deep formula": (health("-" * 5_000 + "1"), "rules.txt:5", "nested too deep: 100 levels"),
    "long chain": (sheet(chain("{} + 1", 1_000)), "sheet.txt:1", "nested too deep"),
    "long file": (sheet("#" * 100_001), "sheet.txt:1", "100,000 letters at most"),
    "many formulas": (sheet("".join(f"f{n} = 1\n" for n in range(2_001))), "sheet.txt", "2,000 formulas at most"),
    "doubling record": (sheet(chain("{{a = {0}, b = {0}}}", 30)), "sheet.txt", "2,000 fields at most"),
    "large number": (health("100000 * 100000"), "rules.txt:5", "beyond the limit of 1,000,000,000"),
    "long range": (health("count(0..1000)"), "rules.txt:5", "A range holds 1,000 numbers at most."),
    "many dice": (rules("rolls 1d6", "rolls d(201, 6)"), "rules.txt:11", "cannot be rolled: 201d6"),
    "many throws": (cell("average(max(roll.faces) for roll in 30d20)"), "tables.txt:3", "too many states"),
    "wide table": (
        {"tables.txt": 'table "weapons":\n    columns 1..61', "screen.yaml": ""},
        "tables.txt:2",
        "60 columns at most",
    ),
    "long text": (cell('joined([joined(1..1000) for n in 1..20], "")'), "tables.txt:3", "50,000 letters at most"),
    "many rolls": (
        rules("attack:\n", "attack:\n" + "".join(f'    r = attacker rolls 1d2 as "r{n}"\n' for n in range(30))),
        "rules.txt",
        "30 rolls at most",
    ),
    "not an id": (rules('as "attack"', 'as "my attack"'), "rules.txt:11", "“my attack” cannot be an id."),
    "taken roll": (rules('as "attack"', 'as "attack-2"'), "rules.txt:11", "uses “attack-2” itself"),
    "taken score": (rules('show "initiative"', 'show "weapons"'), "rules.txt:24", "uses “weapons” itself"),
    # The parser stops after the mistake.
    "open bracket": (health("max(0, stamina"), "rules.txt:5", "“(” is opened here, and never closed."),
    "open at the end": (sheet('figures:\n    show "a", [1'), "sheet.txt:2", "“[” is opened here"),
    "open quote": (rules('say "hit"', 'say "hit'), "rules.txt:14", '“"” is opened here'),
    "inside closed brackets": (health("max(0,\n    1 2)"), "rules.txt:6", "“2” cannot stand here."),
    "not indented": (sheet("character:\nx = 1"), "sheet.txt:2", "The indentation is wrong."),
    # The shared rules meet these first, and are not the author's to mend.
    "health of a wrong type": (health("yes"), "rules.txt:5", "“health” must be a whole number, and is yes or no."),
    "initiative without dice": (rules("1d6 + prowess", "prowess > 1"), "rules.txt:7", "“initiative_roll” must be dice"),
    "no health": (rules(f"    {HEALTH}\n", ""), "rules.txt:1", "The formula “health” is missing, under “character”."),
    "able with a value": (sheet("character:\n    able(x) = yes"), "sheet.txt:2", "“able” takes 0 values."),
    "implied numbers": (sheet("implied_modifiers(option) = [1]"), "sheet.txt:1", "entries of table.modifiers"),
    "implied without option": (sheet("implied_modifiers = []"), "sheet.txt:1", "takes 1 value."),
    "shared formula": (sheet("\nx = shade_of(1.5, 2)"), "sheet.txt:2", "This needs a whole number"),
    "constant with a value": (health("stamina(1)"), "rules.txt:5", "“stamina” takes 0 values."),
    "word without values": (sheet('x = word("ui.weapon")'), "sheet.txt:1", "then its values, in braces"),
    **{
        f"table named {name}": (table_named(name), "game.yaml:5", "vttbridge uses this name itself.")
        for name in ("scores", "character", "option", "words")
    },
}


def assert_one(lines, place, sentence):
    (line,) = lines
    assert line.startswith(f"{place}:") and sentence in line, line


@pytest.mark.parametrize(("edits", "place", "sentence"), FAULTS.values(), ids=FAULTS)
def test_check_names_the_place_and_the_cause(tmp_path, edits, place, sentence):
    assert_one(errors_of(game_with(tmp_path, edits)), place, sentence)


@pytest.mark.parametrize(
    ("fault", "sentence"),
    [
        ("unknown name", "erreur : Nom inconnu : « bruses ». Vouliez-vous dire « bruises » ?"),
        ("cycle", "en cycle : one → two → one."),
        ("division by zero", "une division par zéro."),
        ("off a list", "La valeur 0 est hors de la table."),
        ("health of a wrong type", "« health » doit être un nombre entier"),
    ],
)
def test_in_french(tmp_path, fault, sentence):
    edits, place, _ = FAULTS[fault]
    game = game_with(tmp_path, edits)
    assert_one(errors_of(game, "check", game, "--lang", "fr"), place, sentence)


@pytest.mark.parametrize("command", ["odds", "duel"])
def test_other_commands_report_a_fault_as_check_does(tmp_path, command):
    edits, place, sentence = FAULTS["in one throw of six"]
    game = game_with(tmp_path, edits)
    assert_one(errors_of(game, command, "bertrand", "mordred", "--campaign", game), place, sentence)


@pytest.mark.parametrize("text", ["", "# To do.\n", "[]"])
def test_a_file_that_holds_nothing_is_as_good_as_none(tmp_path, text):
    game = game_with(tmp_path, dict.fromkeys(["screen.yaml", "theme.yaml", "sheet.yaml", "wounds.yaml"], text))
    result = cli("check", game)
    assert result.exit_code == 0, result.stderr


THREE_ROLLS = "".join(f'    {name} = attacker rolls 1d1000 as "{name}"\n' for name in "abc")
THREE_ROLLS += "    outcome a * b + c when a + b > c\n"


@pytest.mark.parametrize(
    ("edits", "place", "sentence"),
    [
        (cell("sum(count(1..1000) for a in 1..1000)"), "tables.txt:3", "takes too long to work out"),
        (cell("count(f0)", chain("{0} + {0}", 40, "[1]")), "tables.txt", "takes too long to work out"),
    ],
    ids=["loops", "doubling list"],
)
def test_work_past_the_limit(tmp_path, monkeypatch, edits, place, sentence):
    # The true limit takes seconds to reach.
    monkeypatch.setattr(limits, "MOST_WORK", 500_000)
    assert_one(errors_of(game_with(tmp_path, edits)), place, sentence)


def test_odds_with_too_many_states_are_sampled(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "QUICK_WORK", 500_000)
    rolls = THREE_ROLLS.replace("outcome a * b + c", 'outcome "miss"')
    game = game_with(tmp_path, rules("attack:\n", f"attack:\n{rolls}"))
    odds = cli_json("odds", "bertrand", "mordred", "--campaign", game)
    assert 0 < odds["margin"] < 0.04 and Fraction(odds["outcomes"]["miss"]) > 5 / 6 - odds["margin"]


def test_a_duel_that_would_take_long_is_sampled(tmp_path, monkeypatch):
    asked = ("duel", "bertrand", "mordred", "--campaign", game_with(tmp_path, {}))
    exact = cli_json(*asked)
    monkeypatch.setattr(limits, "QUICK_DUEL_WORK", 500)
    sampled = cli_json(*asked)
    assert exact["margin"] == 0 < sampled["margin"]
    assert sampled["first"] == pytest.approx(exact["first"], abs=2 * sampled["margin"])


def test_a_duel_whose_wounds_pile_up_is_a_stalemate(tmp_path):
    edits = health("stamina") | {"game.yaml": ("bruises: {type: number}", "bruises: {type: number, max: 999}")}
    assert cli_json("duel", "bertrand", "mordred", "--campaign", game_with(tmp_path, edits))["stalemate"] == 1


def test_a_list_that_wounds_fill(tmp_path):
    adding = 'each n in 1..600:\n        add scars = "bruised"\n        add scars = "bruised"'
    edits = rules("set bruises = bruises + harm.bruises", adding)
    edits["game.yaml"] = ("character:\n", "character:\n  scars: {type: entries, from: wounds}\n")
    assert_one(errors_of(game_with(tmp_path, edits)), "rules.txt:19", "“scars” holds 1,000 entries at most.")
