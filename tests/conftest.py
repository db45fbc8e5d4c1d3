import gc
import os
import sys
import tempfile

import pytest

from vttbridge.build import crew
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
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def browser():
    # Windows runs no test in a browser, and has no Playwright.
    from tests.browser import chromium

    with chromium() as running:
        yield running
