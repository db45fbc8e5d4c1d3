"""The installed product works with no checkout around it."""

import subprocess
import sys

import pytest

from tests.support import ROOT, pdf_pages


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr


def wheel(folder):
    run("uv", "build", ROOT, "--out-dir", folder / "wheel")
    return next((folder / "wheel").glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize(("package", "game"), [(wheel, "mega"), (git_url, "mage")])
def test_an_installed_copy_builds(package, game, tmp_path):
    environment = tmp_path / "environment"
    run("uv", "venv", "--python", sys.executable, environment)
    run("uv", "pip", "install", "--python", environment, package(tmp_path))
    run(environment / "bin" / "vttbridge", "build", game, cwd=tmp_path)
    assert len(pdf_pages((tmp_path / "dist/print/screen.pdf").read_bytes())) == 4
    assert (tmp_path / f"dist/foundry/modules/vttbridge-{game}-stock/packs/weapons/CURRENT").is_file()
    installed = {path.name for path in environment.glob("lib/*/site-packages/*")}
    assert installed & {"vttbridge", "templates", "compendium", "tests"} == {"vttbridge"}
