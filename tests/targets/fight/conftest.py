import pytest

from tests.targets.fight.screen import LAPTOP, Screen

_SEEDED_DICE = "{ let seed = 7; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }"


@pytest.fixture
def visit(browser, tmp_path):
    """Writes a page and opens it from its file, in a new tab of one browser. No tab may throw or log an error."""
    context, faults = browser.new_context(), []
    context.set_default_timeout(30_000)
    context.add_init_script(_SEEDED_DICE)
    context.on("console", lambda message: faults.append(message.text) if message.type == "error" else None)
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.on("request", lambda request: None if request.url.startswith("file:") else faults.append(request.url))

    def opened(html, size=LAPTOP, name="screen.html"):
        (tmp_path / name).write_bytes(html)
        page = context.new_page()
        page.set_viewport_size(size)
        page.goto((tmp_path / name).as_uri())
        return Screen(page)

    yield opened
    context.close()
    assert not faults, "\n".join(faults)
