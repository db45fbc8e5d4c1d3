"""`--help` and usage errors, in the language of the system or of `--lang`."""

import pytest
import typer

from tests.support import cli, run_process
from vttbridge.cli.app import app
from vttbridge.cli.help import english_of

GROUP = typer.main.get_command(app)
NAMES = GROUP.list_commands(None)
DUEL = ("ysolde-varga", "corsaire-du-vide", "--campaign", "mega")


def said(*arguments, status=0):
    result = cli(*arguments)
    assert result.exit_code == status, result.output
    return " ".join(result.output.split())


@pytest.mark.parametrize("name", [None, *NAMES])
def test_no_english_sentence_is_left_in_the_french_help(name):
    words = [name] if name else []
    french, english = said(*words, "--help", "--lang", "fr"), said(*words, "--help")
    command = GROUP.get_command(None, name) if name else GROUP
    texts = [*english_of(command), *(parameter.help for parameter in command.params)]
    sentences = [" ".join(text.split()) for text in texts if text.endswith(".")]
    assert sentences
    # A line may wrap after a hyphen.
    assert [one for one in sentences if one.replace(" ", "") not in english.replace(" ", "")] == []
    assert [one for one in sentences if one in french] == []


@pytest.mark.parametrize(
    ("variables", "flags", "expected"),
    [
        ({"LANG": "fr_FR.UTF-8"}, (), "Pour commencer"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "de:fr:en"}, (), "Pour commencer"),
        ({"LANG": "fr_CA.UTF-8", "LANGUAGE": "en"}, (), "Start here"),
        ({"LANG": "de_DE.UTF-8"}, (), "Start here"),
        ({"LANG": "fr_FR.UTF-8"}, ("--lang=EN",), "Start here"),
    ],
)
def test_the_help_follows_the_system_unless_a_language_is_asked(monkeypatch, variables, flags, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert expected in said(*flags, "-h")
    assert expected in said(*flags, status=2)


@pytest.mark.parametrize(
    ("arguments", "english", "french"),
    [
        (["buidl"], "no command “buidl”. Did you mean “build”?", "pas de commande « buidl »"),
        (["--verison"], "Did you mean “--version”?", "pas d’option « --verison »"),
        (["build", "--wach"], "Did you mean “--watch”?", "pas d’option « --wach »"),
        (["build", "--watch=yes"], "--watch: error: It takes no value.", "ne prend pas de valeur"),
        (["build", "-o"], "-o: error: Give a value after it.", "suivre d’une valeur"),
        (["check", "my", "campaign"], "too many: “campaign”", "Un mot de trop : « campaign »"),
        (["duel", "ysolde"], "SECOND is missing.", "SECOND"),
        (["duel", "ysolde"], "SECOND is missing.", "SECOND"),
        (["init", "here"], "--game is missing.", "manque"),
        (["export"], "TARGET is missing. Choose among: foundry, roll20, rolisteam.", "CIBLE"),
        (["check", "--paper", "a3"], "--paper: error: Choose among: a4, letter.", "parmi : a4, letter"),
        (["screen", "--panels", "5"], "a whole number from 3 to 4", "un nombre entier de 3 à 4"),
        (["attack", *DUEL, "--seed", "x"], "--seed: error: Give a whole number.", "Donnez un nombre entier."),
        (["attack", *DUEL, "--dice", "x"], "--dice: error: List the faces", "Donnez les faces"),
        (["odds", *DUEL, "--aim", "1"], "mega has no such option", "mega n’a pas cette option"),
        (["odds", "ogre", "isaut", "--campaign=d20", "--aim"], "no option “--aim”", "pas d’option « --aim »"),
        (["sheet"], "--blank GAME", "--blank JEU"),
        (["build", "mega", "--watch"], "It needs a campaign", "Il lui faut le dossier"),
    ],
)
def test_a_usage_error_names_its_cause_in_either_language(monkeypatch, arguments, english, french):
    assert english in said(*arguments, status=2)
    monkeypatch.setenv("LANGUAGE", "fr")
    in_french = said(*arguments, status=2)
    assert french in in_french
    assert "Pour l’aide, lancez : " in in_french


def test_a_language_before_the_command_is_the_commands_too():
    assert said("--lang", "fr", "duel", *DUEL) == said("duel", *DUEL, "--lang", "fr") != said("duel", *DUEL)


def test_the_systems_language_changes_no_result(monkeypatch):
    usual = said("duel", *DUEL)
    monkeypatch.setenv("LANGUAGE", "fr")
    assert said("duel", *DUEL) == usual


def test_an_error_ahead_of_any_campaign_is_in_the_systems_language(monkeypatch, tmp_path):
    english = said("check", tmp_path, status=1)
    monkeypatch.setenv("LANGUAGE", "fr")
    assert said("check", tmp_path, status=1) == said("check", tmp_path, "--lang", "fr", status=1) != english
    assert "erreur" in said("scores", tmp_path / "absent.yaml", status=1)
    assert "error" in said("scores", "nobody", "--campaign", "mega", status=1)


def test_a_games_own_flags_are_explained_in_french():
    assert "Lancer deux d20 et garder le meilleur." in said("odds", "--campaign", "d20", "--lang", "fr", "-h")


def test_a_command_imports_no_other():
    prelude = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    imported = run_process("rules", "mega", prelude=prelude).stdout.split()
    assert "vttbridge.cli.rules" in imported
    assert not {"vttbridge.cli.fight", "vttbridge.cli.encounter", "rich"} & set(imported)
