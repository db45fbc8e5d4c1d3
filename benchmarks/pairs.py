"""Each benchmark: our work and its yardstick, run in turn so that both meet the same machine."""

import json
import os
import pickle
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path
from unittest import mock

from printables.page import Page
from vttbridge import assets
from vttbridge.building import kit
from vttbridge.problems import Problems
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.reading.game.stock import GAMES

_HERE = Path(__file__).parent
_CLI = _HERE.parent / "tests/node/node_modules/@foundryvtt/foundryvtt-cli/index.mjs"
# Our own, for when none of dungeon-sheets' examples is given: its package leaves them out.
_DUNGEON_CHARACTER = """\
dungeonsheets_version = "0.19.0"
name, classes, levels, race, background = "Oda", ["Fighter"], [5], "Human", "Soldier"
weapons, armor = ("longsword", "longbow"), "chain mail"
"""


@dataclass
class Bench:
    scratch: Path
    runs: int
    dungeon_example: Path | None
    srd: Path | None
    # Of the largest process of the last command.
    peak_mb: int = 0

    def seconds(self, *command: object, fresh: str | None = None) -> float:
        """Of one whole process. The folder `fresh` is removed first."""
        if fresh:
            shutil.rmtree(self.scratch / fresh, ignore_errors=True)
        log = self.scratch / "log"
        with log.open("wb") as output:
            start = time.perf_counter()
            process = subprocess.Popen(list(map(str, command)), cwd=self.scratch, stdout=output, stderr=output)
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"{command} failed:\n{log.read_text()}")
        self.peak_mb = usage.ru_maxrss // 1024
        return time.perf_counter() - start

    def row(self, work: str, ours: Callable[[], float], against: str, theirs: Callable[[], float], target: str) -> str:
        mine, other = map(min, zip(*((ours(), theirs()) for _ in range(self.runs)), strict=True))
        return f"| {work} | {against} | {mine:.3g} s, {other:.3g} s | {mine / other:.2g}× | {target} |"

    def campaign(self, name: str, weapons: int = 0, characters: int = 0) -> Path:
        folder = self.scratch / name
        folder.mkdir()
        (folder / "campaign.yaml").write_text("game: mega\ntitle: Benchmark\n")
        if weapons:
            rows = (f"Gun {n};{n % 9} à {n % 9 + n % 3};énergie;Armes de tir;Lot {n}\n" for n in range(weapons))
            (folder / "weapons.csv").write_text("Nom;Bonus;Classe;Compétence;Notes\n" + "".join(rows), encoding="utf-8")
        if characters:
            rows = (f"Guard {n};{n % 5 + 3};5;5;6;3;Rifle, Knife;Steel\n" for n in range(characters))
            (folder / "characters.csv").write_text(
                "name;reflex;adaptation;strength;constitution;shooting;weapons;armour\n" + "".join(rows)
            )
        return folder


def _pages_of(game: str) -> list[Page]:
    """All that `build` prints."""
    jobs = kit.build_plan(load(game, Problems(), Overrides()), Path()).jobs
    with mock.patch(
        "vttbridge.targets.print.printing.printed_or_html", lambda campaign, stem, page, for_browser: page()
    ):
        return [job.make() for job in jobs if job.name.startswith("print/")]


def build(bench: Bench) -> Iterator[str]:
    for game in GAMES:
        pages = _pages_of(game)
        html = [page.html for page in pages]
        for name, path in pages[0].fonts.items():
            html = [text.replace(f'"font:{name}"', f'"{path.as_uri()}"') for text in html]
        (bench.scratch / "pages").write_bytes(pickle.dumps(html))
        yield bench.row(
            f"`build {game}`",
            lambda game=game: bench.seconds("vttbridge", "build", game, fresh="dist"),
            "bare WeasyPrint on the same HTML",
            lambda: bench.seconds(sys.executable, _HERE / "bare_weasyprint.py", "pages"),
            "≤ 0.8×",
        )


def sheet(bench: Bench) -> Iterator[str]:
    bench.seconds("uv", "venv", "--python", sys.executable, "theirs")
    bench.seconds(
        "uv", "pip", "install", "--compile-bytecode", "--python", "theirs", "dungeonsheets==0.19.0", "setuptools<80"
    )
    example = bench.dungeon_example
    (bench.scratch / "character.py").write_text(example.read_text() if example else _DUNGEON_CHARACTER)
    yield bench.row(
        "`sheet`, one character",
        lambda: bench.seconds(
            "vttbridge", "sheet", assets.locate("compendium", "mega/characters/ysolde-varga.yaml"), "--campaign", "mega"
        ),
        f"dungeon-sheets 0.19 on {example.name if example else 'a fighter of ours'}",
        lambda: bench.seconds(bench.scratch / "theirs/bin/makesheets", "character.py"),
        "≤ 1×",
    )


def preview(bench: Bench) -> Iterator[str]:
    folder, id_ = bench.campaign("campaign"), "ysolde-varga"
    shutil.copytree(assets.locate("compendium", "mega/characters"), folder / "characters")

    def after_an_edit() -> float:
        bench.seconds(sys.executable, _HERE / "warm_preview.py", folder, f"characters/{id_}.yaml", id_)
        return float((bench.scratch / "log").read_text())

    cold = partial(bench.seconds, "vttbridge", "sheet", id_, "--campaign", folder)
    yield bench.row("A sheet's preview after an edit", after_an_edit, "a cold `sheet`", cold, "≤ 0.5×")


def rebuild(bench: Bench) -> Iterator[str]:
    folder = bench.campaign("campaign")
    shutil.copytree(assets.locate("compendium", "mega/characters"), folder / "characters")
    edited = folder / "characters/ysolde-varga.yaml"
    command = ("vttbridge", "build", folder)

    def after(old: str, new: str) -> float:
        text = edited.read_text()
        assert old in text
        edited.write_text(text.replace(old, new))
        return bench.seconds(*command)

    scores = cycle((("survival: 3", "survival: 4"), ("survival: 4", "survival: 3")))
    bench.seconds(*command)
    for work, again, target in (
        ("nothing changed", lambda: bench.seconds(*command), "≤ 0.1×"),
        ("a character's equipment changed", partial(after, "Drone", "Drone I"), "≤ 0.25×"),
        ("a skill of theirs, which their card shows", lambda: after(*next(scores)), "≤ 0.25×"),
        ("their name, which five documents show", partial(after, "name: Ysolde", "name: Ysolde I"), "≤ 0.25×"),
    ):
        yield bench.row(
            f"`build` again, {work}", again, "the first build", lambda: bench.seconds(*command, fresh="dist"), target
        )


def save(bench: Bench) -> Iterator[str]:
    folder = bench.campaign("campaign", weapons=5_000)

    def one_row() -> float:
        bench.seconds(sys.executable, _HERE / "warm_save.py", folder)
        return float((bench.scratch / "log").read_text())

    check = partial(bench.seconds, "vttbridge", "check", folder)
    with mock.patch.dict(os.environ, XDG_DATA_HOME=str(bench.scratch / "history")):
        yield bench.row("One save among 5,000 rows", one_row, "`check`", check, "≤ 0.2×")


def export(bench: Bench) -> Iterator[str]:
    command = ("vttbridge", "export", "foundry", bench.campaign("campaign", weapons=10_000), "-o", "out")
    bench.seconds(*command)
    packs = json.dumps([pack.name for pack in (bench.scratch / "out").glob("modules/*/packs/*")])

    def with_cli(call: str) -> tuple[str, ...]:
        script = f"import * as cli from {json.dumps(_CLI.as_uri())}; for (const pack of {packs}) await cli.{call};"
        return "node", "--input-type=module", "-e", script

    bench.seconds(*with_cli("extractPack(`out/modules/vttbridge-mega-benchmark/packs/${pack}`, `json/${pack}`)"))
    yield bench.row(
        "`export foundry`, 10,000 weapons from a csv",
        lambda: bench.seconds(*command, fresh="out"),
        "foundryvtt-cli packing the same documents",
        lambda: bench.seconds(*with_cli("compilePack(`json/${pack}`, `packed/${pack}`)"), fresh="packed"),
        "≤ 1.5×",
    )


def duel(bench: Bench) -> Iterator[str]:
    answers: dict[str, float] = {}

    def timed(game: str, solver: str) -> float:
        # A process for each, or the second run would only read the first one's caches.
        bench.seconds(sys.executable, _HERE / "icepool_duel.py", game, solver)
        seconds, answers[solver] = json.loads((bench.scratch / "log").read_text())
        return float(seconds)

    for game in GAMES:
        ours, theirs = partial(timed, game, "ours"), partial(timed, game, "icepool")
        row = bench.row(f"Exact duel, {game}", ours, "the same duel in icepool", theirs, "≤ 0.1×")
        if abs(answers["ours"] - answers["icepool"]) > 1e-9:
            raise SystemExit(f"The two duels disagree: {answers}")
        yield row


def encounter(bench: Bench) -> Iterator[str]:
    """Each side is the game's four sample characters, or five copies of each."""

    def a_fight(game: str, way: str) -> float:
        bench.seconds(sys.executable, _HERE / "plain_encounter.py", game, way)
        return float(json.loads((bench.scratch / "log").read_text()))

    for game in GAMES:
        ids = [character.id for character in load(game, Problems(), Overrides()).characters]
        sides = [part for flag in ("--party", "--foe") for id_ in ids for part in (flag, id_)]
        four, twenty = (
            partial(bench.seconds, "vttbridge", "encounter", "--campaign", game, *sides * copies) for copies in (1, 5)
        )
        scores = partial(bench.seconds, "vttbridge", "scores", ids[0], "--campaign", game)
        yield bench.row(f"`encounter`, {game}, 4 against 4", four, "`scores`", scores, "≤ 4×")
        sampled, plain = partial(a_fight, game, "sampled"), partial(a_fight, game, "played")
        yield bench.row("One of its fights", sampled, "one played through `attack`'s code", plain, "≤ 0.02×")
        row = bench.row("20 against 20 (PEAK)", twenty, "4 against 4", four, "as the blows, under 500 MB")
        twenty()
        yield row.replace("PEAK", f"{bench.peak_mb} MB")
    party, foes = ("--party", "2 x hild", "--party", "2 x anselme"), ("--foe", "kiln-wyrm", "--foe", "3 x bog-raider")
    yield bench.row(
        "`encounter`, fifth, with two casters and a dragon",
        partial(bench.seconds, "vttbridge", "encounter", "--campaign", "fifth", *party, *foes),
        "`scores`",
        partial(bench.seconds, "vttbridge", "scores", "hild", "--campaign", "fifth"),
        "≤ 8×",
    )
    giants = bench.scratch / "giants"
    giants.mkdir()
    (giants / "campaign.yaml").write_text("game: d20\ntitle: Benchmark\nweapons: {Maul: {damage: 8d6, ranged: no}}\n")
    rows = "".join(f"{name};5;120;14;14;14;Maul\n" for name in ("Ann", "Bob"))
    (giants / "characters.csv").write_text("name;level;hit points;strength;dexterity;constitution;weapons\n" + rows)
    for name, source, pair in (
        ("120 hit points and 8d6", giants, ("ann", "bob")),
        ("step dice", "steps", _first_two("steps")),
    ):
        yield bench.row(
            f"`duel`, {name}",
            partial(bench.seconds, "vttbridge", "duel", *pair, "--campaign", source),
            "`scores`",
            partial(bench.seconds, "vttbridge", "scores", pair[0], "--campaign", source),
            "≤ 6×",
        )


def _first_two(game: str) -> list[str]:
    return [one.id for one in load(game, Problems(), Overrides()).characters[:2]]


def bestiary(bench: Bench) -> Iterator[str]:
    """Of 5e-database's three files, which are not ours to keep."""
    if not bench.srd:
        return
    folder = bench.scratch / "srd"
    (folder / "characters").mkdir(parents=True)
    (folder / "campaign.yaml").write_text("game: fifth\ntitle: Benchmark\n")
    for name, place in (("Monsters", "characters/monsters"), ("Spells", "spells"), ("Equipment", "equipment")):
        shutil.copy(bench.srd / f"5e-SRD-{name}.json", folder / f"{place}.json")
    for ours, stock, target in (
        (("check", folder), ("check", "mega"), "≤ 5×"),
        (
            ("scores", "young-red-dragon", "--campaign", folder),
            ("scores", "ysolde-varga", "--campaign", "mega"),
            "≤ 3×",
        ),
    ):
        bench.seconds("vttbridge", *ours)
        yield bench.row(
            f"`{ours[0]}`, with 334 monsters ({bench.peak_mb} MB)",
            partial(bench.seconds, "vttbridge", *ours),
            "the same in MEGA",
            partial(bench.seconds, "vttbridge", *stock),
            f"{target}, under 300 MB",
        )


def start(bench: Bench) -> Iterator[str]:
    pair = ("ysolde-varga", "corsaire-du-vide")
    for command in (
        ("scores", pair[0], "--campaign", "mega"),
        ("odds", *pair, "--campaign", "mega"),
        ("check", "mega"),
    ):
        yield bench.row(
            f"`{command[0]}`",
            lambda command=command: bench.seconds("vttbridge", *command),
            "`import typer, pydantic`",
            lambda: bench.seconds(sys.executable, "-c", "import typer, pydantic"),
            "≤ 4×",
        )


def scale(bench: Bench) -> Iterator[str]:
    """One run each, since they are long."""
    bench.runs = 1
    for command, counted, size, target in (
        ("export foundry", "weapons", 2_000, "≤ 11×, under 1 GB"),
        ("build --all", "characters", 20, "≤ 11×, under 1 GB"),
        ("sheet", "characters", 20, "≤ 7×, under 500 MB"),
    ):
        seconds = []
        for count in (size, size * 10):
            folder = bench.campaign(f"{command}-{count}", **{counted: count})
            source = folder / "characters.csv" if command == "sheet" else folder
            seconds.append(bench.seconds("vttbridge", *command.split(), source, fresh="dist"))
        work = f"`{command}`, {size * 10:,} {counted} ({bench.peak_mb} MB)"
        yield bench.row(work, seconds.pop, f"{size:,} {counted}", seconds.pop, target)
