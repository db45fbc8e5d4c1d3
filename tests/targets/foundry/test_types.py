"""The glue, the manifests and the documents against fvtt-types, the community's types for Foundry v13."""

import json
import re
import subprocess

from tests.support import tree, write_files
from tests.targets.foundry.campaigns import house, macro_of, stock, with_ambush
from tests.targets.foundry.worlds import NODE
from vttbridge.reading.game.stock import GAMES, stock_of
from vttbridge.targets.foundry.guests import any_module, wod_module
from vttbridge.targets.foundry.module import module_of
from vttbridge.targets.foundry.system import system_of

# Each line must be refused, which shows that the types are in force.
WRONG = ["game.user.isGamemaster;", 'export const item = { name: "A", type: "spell" } satisfies Item.CreateData;']


def typed(value, type_):
    # The types brand Foundry's numeric constants, so that a plain number does not pass for one.
    text = re.sub(
        r'("(?:default|format|disposition|displayBars|displayName|type)": -?\d+)', r"\1 as never", json.dumps(value)
    )
    return f"({text}) satisfies {type_};"


def declarations(package):
    kind = package.kind
    manifest = json.loads(package.laid_out()[f"{kind}.json"])
    type_ = f"foundry.packages.Base{kind.title()}.CreateData"
    # These types still have v12's list of paths for `styles`, and want every document type in `documentTypes`.
    if "styles" in manifest:
        manifest["styles"] = [style["src"] for style in manifest["styles"]]
    if "documentTypes" in manifest:
        yield typed(manifest.pop("documentTypes"), f'Partial<NonNullable<{type_}["documentTypes"]>>')
    yield typed(manifest, type_)
    for pack in package.packs:
        yield from (typed(each, f"{pack.type}.CreateData") for each in pack.documents)
        yield from (typed(each, "Folder.CreateData") for each in pack.folders)


def test_the_glue_the_manifests_and_the_documents_have_foundrys_types(tmp_path):
    systems = [system_of(stock_of(game)) for game in GAMES]
    modules = [module_of(each) for each in (*map(stock, GAMES), with_ambush(house(tmp_path / "house")))]
    guests = [*(any_module(stock(game)) for game in GAMES), wod_module(stock("mage"))]
    files = tree(NODE / "types") | {"wrong.ts": "\n".join(WRONG)}
    files |= {
        path: data
        for path, data in (systems[0].files | guests[0].files | guests[-1].files).items()
        if path.endswith(".mjs") and path.replace(".mjs", ".d.mts") not in files
    }
    files |= {f"{package.id}.ts": "\n".join(declarations(package)) for package in (*systems, *modules, *guests)}
    files |= {f"{each.id}-macro.mjs": f"{macro_of(each)['command']}export {{}};" for each in guests}
    folder = write_files(tmp_path / "checked", files)
    (folder / "node_modules").symlink_to(NODE / "node_modules")
    command = ["node", NODE / "node_modules/typescript/bin/tsc", "--pretty", "false"]
    report = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8").stdout
    assert re.findall(r"^(\S+)\((\d+),", report, re.M) == [("wrong.ts", "1"), ("wrong.ts", "2")], report
