import gc
import hashlib
import os
import pickle
import re
import sys
import tempfile

import pytest

from printables import engine, pango
from vttbridge.building import crew
from vttbridge.startup import tune

# Help and usage errors follow the system's language.
os.environ["LANGUAGE"] = "en"
# The workbench keeps its history with the user's own data.
_DATA = tempfile.TemporaryDirectory(prefix="vttbridge-tests-")
os.environ["XDG_DATA_HOME"] = _DATA.name
# The tests already fill the cores, and a worker would not see their patches. Commands run as processes do start some.
crew.cores = lambda: 1
# As in a command, which spares the tests as much time.
tune()

# The first forks, and the second is what `scripts/test-windows` adds.
collect_ignore = ["output/test_faults.py"] if sys.platform == "win32" else ["windows"]


def pytest_runtest_setup(item):
    if (mark := item.get_closest_marker("posix")) and sys.platform == "win32":
        pytest.skip(f"It needs {mark.args[0]}, and runs on Linux.")


def pytest_addoption(parser):
    parser.addoption("--full-matrix", action="store_true", help="Render every screen format, not a pairwise subset.")


@pytest.fixture(scope="module", autouse=True)
def short_collections():
    """Cached records add up to millions of objects, and one pass over them outlasts what a browser test waits for."""
    yield
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def shared_layouts(tmp_path_factory):
    """Many tests print the same page, so the workers lay it out once between them. Commands run as processes share nothing."""
    folder = tmp_path_factory.getbasetemp()
    folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder

    def shared(lay_out):
        def once(page):
            # A test may have taken it away.
            pango.weasyprint()
            if page.finisher or page.sequels:
                return lay_out(page)
            kept = (
                folder
                / hashlib.sha256(
                    repr((lay_out.__name__, page.html, page.attachments, page.stamps)).encode()
                ).hexdigest()
            )
            if not kept.exists():
                (own := kept.with_suffix(f".{os.getpid()}")).write_bytes(pickle.dumps(lay_out(page)))
                own.replace(kept)
            return pickle.loads(kept.read_bytes())

        return once

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(engine, "_print_volume", shared(engine._print_volume))
        patch.setattr(engine, "_heights", shared(engine._heights))
        yield


@pytest.fixture(scope="session")
def browser():
    # Windows runs no test in a browser, and has no Playwright.
    from tests.browser import chromium

    with chromium() as running:
        yield running


@pytest.fixture
def unprinted(monkeypatch):
    """For a test of which files are written, and not of what is on their pages. Each PDF is its page's text."""
    monkeypatch.setattr(
        engine, "_print_volume", lambda page: engine.Printed(b"%PDF-" + page.html.encode() + b"startxref", 1, [], [])
    )
    monkeypatch.setattr(
        engine, "_heights", lambda page: dict.fromkeys(re.findall('data-measure="(.*?)"', page.html), 5.0)
    )
