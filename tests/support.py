"""Shortcuts that many tests share."""

import json
import subprocess
from dataclasses import replace
from pathlib import Path

from vttbridge.loading.campaign import Overrides, load
from vttbridge.loading.characters import read_character
from vttbridge.loading.nodes import node_of
from vttbridge.loading.problems import Problems, Where
from vttbridge.loading.situations import prepare

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
EXAMPLES = json.loads((DATA / "examples.json").read_text(encoding="utf-8"))


def campaign_of(source, language=None, paper=None, **rulings):
    """A stock game or a folder, with some switches set."""
    campaign = load(source, Problems(), Overrides(language, paper))
    tables = campaign.tables
    fields = {name: getattr(tables, name) for name in type(tables).model_fields}
    fields["rulings"] = type(tables.rulings)(**tables.rulings.model_dump() | rulings)
    return replace(campaign, tables=type(tables)(**fields))


def character_of(campaign, **fields):
    """From the fields of a character file."""
    problems = Problems()
    character = read_character(
        node_of({"name": "A", **fields}, Where("test")), campaign.game, campaign.binder(problems)
    )
    problems.raise_errors()
    return character


def attack_of(campaign, *fighters, weapon=None, **options):
    """Raises InputError where the rules refuse it."""
    return prepare(campaign, fighters, weapon, options, Problems())[1]


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def run_node(script, *arguments, stdin=None):
    """Runs a script of tests/node, and returns the JSON that it prints."""
    done = subprocess.run(
        ["node", str(ROOT / "tests" / "node" / script), *map(str, arguments)],
        input=None if stdin is None else json.dumps(stdin),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
