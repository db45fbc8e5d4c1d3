"""Each example of docs/rules-language.md loads on top of its first, which is a whole game, and can be played."""

import re

import pytest
import yaml

from tests.support import ROOT, cli, write_files

TEXT = (ROOT / "docs/rules-language.md").read_text(encoding="utf-8")


def files_in(block):
    _, *parts = re.split(r"(?m)^# In (\S+)\n", block)
    return dict(zip(parts[::2], parts[1::2], strict=True))


WHOLE, *CHANGES = map(files_in, re.findall(r"(?ms)^```\w*\n(.*?)^```", TEXT))


def merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    return old + new if isinstance(old, list) else new


def named_parts(text, indent=""):
    parts = filter(str.strip, re.split(rf"(?m)^(?={indent}\S)", text))
    return {re.match(r"\s*([^=(:]*)", part)[1].strip(): part.rstrip() + "\n" for part in parts}


def merged_rules(old, new):
    """A block replaces its namesake, and so does a formula under `character`."""
    old, new = named_parts(old), named_parts(new)
    if "character" in new:
        own, more = (named_parts(one["character"].partition("\n")[2], "    ") for one in (old, new))
        new["character"] = "character:\n" + "".join((own | more).values())
    return "\n".join((old | new).values())


def game_with(change, folder):
    def both(name, text):
        if name.endswith(".txt"):
            return merged_rules(WHOLE[name], text)
        return yaml.dump(merged(*(yaml.load(one, yaml.BaseLoader) for one in (WHOLE[name], text))), sort_keys=False)

    return write_files(
        folder, WHOLE | {name: both(name, text) if name in WHOLE else text for name, text in change.items()}
    )


@pytest.mark.parametrize("change", [{}, *CHANGES], ids=range(1 + len(CHANGES)))
def test_the_example_loads_and_plays(change, tmp_path):
    assert change or len(CHANGES) > 20
    assert "Errors: 0. Warnings: 0." in cli("check", game_with(change, tmp_path)).output
    assert cli("attack", "wren", "reeve", "--campaign", tmp_path, "--seed", 1).exit_code == 0


def test_each_target_of_an_area_has_its_own_outcome(tmp_path):
    game_with(next(one for one in CHANGES if 'steps "dive"' in one.get("rules.txt", "")), tmp_path)
    dice = ("--dice", "2", "--defence-dice", "19,3")
    said = cli("attack", "wren", "reeve", "--also", "wren", "--campaign", tmp_path, *dice).stdout.splitlines()
    assert said[-2] == "Reeve: Miss" and re.match(r"Wren: 2\b", said[-1])
