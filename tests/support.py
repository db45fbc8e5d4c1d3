"""Shortcuts that many tests share."""

import io
import json
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import pypdf
import pypdfium2
from typer.testing import CliRunner

from vttbridge.analysis.situations import prepare
from vttbridge.cli.app import app
from vttbridge.problems import Problems, Where
from vttbridge.reading.campaign.character_record import read_character
from vttbridge.reading.campaign.loader import Overrides, binder_of, load
from vttbridge.reading.game.stock import BUILT_IN
from vttbridge.reading.nodes import node_of

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
EXAMPLES = json.loads((DATA / "examples.json").read_text(encoding="utf-8"))


def campaign_of(source, language=None, paper=None, **rulings):
    """A stock game or a folder, with some switches set."""
    return (_built_in if source in BUILT_IN and not Path(source).exists() else _loaded)(
        source, language, paper, **rulings
    )


def _loaded(source, language, paper, **rulings):
    campaign = load(source, Problems(), Overrides(language, paper))
    tables = campaign.tables
    fields = {name: getattr(tables, name) for name in type(tables).model_fields}
    fields["rulings"] = type(tables.rulings)(**tables.rulings.model_dump() | rulings)
    return replace(campaign, tables=type(tables)(**fields))


_built_in = cache(_loaded)


def character_of(campaign, **fields):
    """From the fields of a character file."""
    problems = Problems()
    character = read_character(
        node_of({"name": "A", "role": "pc", **fields}, Where("test")), campaign.game, binder_of(campaign, problems)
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


def cli(*arguments):
    """Runs a command in this process. A traceback fails the test."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def cli_json(*arguments):
    result = cli(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def run_process(*arguments, prelude="", **options):
    """Runs a command in a process of its own, after the Python code in `prelude`."""
    code = f"{prelude}\nfrom vttbridge.cli.start import main\nmain()"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def pdf_pages(pdf):
    """The text of each page, with single spaces."""
    document = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def pdf_fonts(pdf):
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    return {
        font["/BaseFont"].split("+")[-1]
        for page in reader.pages
        for font in map(_resolved, page["/Resources"]["/Font"].values())
    }


def _resolved(reference):
    return reference.get_object()


MEGA_FIGHTER = """\
game: mega
name: Maëlle
characteristics: {reflex: 7, adaptation: 6, strength: 4, constitution: 7}
skills: {blades: 4, shooting: 5}
"""
MAGE_FIGHTER = """\
game: mage
name: Éloïse
attributes: {strength: 2, dexterity: 4, stamina: 3, perception: 3, wits: 3}
abilities: {dodge: 3, melee: 3, firearms: 2}
"""
# As on a machine without Pango, where importing WeasyPrint raises OSError. Workers inherit the path.
NO_PANGO = f"import sys; sys.path.insert(0, {str(Path(__file__).parent / 'data/no-pango')!r})\n"


def smallest_points(pdf):
    sizes = []

    def visit(text, matrix, text_matrix, font, size):
        if text.strip():
            sizes.append(abs(size * matrix[3] * text_matrix[3]))

    for page in pypdf.PdfReader(io.BytesIO(pdf)).pages:
        page.extract_text(visitor_text=visit)
    return round(min(sizes), 2)


def faces_of_draw(draw):
    """The text of each face of a table's one die."""
    return [draw.row_at(face).text for face in range(1, draw.rows[-1].high + 1)]
