from contextlib import ExitStack

import pytest

from tests.browser import page_of
from tests.targets.foundry.worlds import World, served
from vttbridge.targets.foundry.ids import system_id


@pytest.fixture
def world_of(browser):
    """Starts a game's system over the stand-in, with these module packages active."""
    with ExitStack() as pages:

        def start(game, *modules, language="en", generation=14, **settings):
            return World(
                pages.enter_context(page_of(browser, served(game, modules))),
                f"systems/{system_id(game)}",
                modules,
                language,
                settings,
                generation,
            )

        yield start
