"""Measures each piece of work beside its yardstick, and prints the table of docs/contributing/speed.md."""

import argparse
import tempfile
from pathlib import Path

from benchmarks import pairs

GROUPS = {
    "build": pairs.build,
    "sheet": pairs.sheet,
    "preview": pairs.preview,
    "rebuild": pairs.rebuild,
    "save": pairs.save,
    "export": pairs.export,
    "duel": pairs.duel,
    "encounter": pairs.encounter,
    "bestiary": pairs.bestiary,
    "start": pairs.start,
    "scale": pairs.scale,
}

parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of: {', '.join(GROUPS)} (default: all)")
parser.add_argument("--runs", type=int, default=3, help="the best of this many is kept (default: 3)")
parser.add_argument(
    "--dungeon-example", type=Path, metavar="FILE", help="a character from dungeon-sheets' examples folder"
)
parser.add_argument("--srd", type=Path, metavar="FOLDER", help="holds 5e-database's files, for the group bestiary")
arguments = parser.parse_args()

print("| Work | Against | Times | Ratio | Target |\n|---|---|---|---|---|")
for name in arguments.groups or GROUPS:
    with tempfile.TemporaryDirectory() as scratch:
        for row in GROUPS[name](pairs.Bench(Path(scratch), arguments.runs, arguments.dungeon_example, arguments.srd)):
            print(row, flush=True)
