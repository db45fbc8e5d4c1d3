"""A workbench to test: its routes alone, or served to a browser."""

import threading
from contextlib import contextmanager

from starlette.testclient import TestClient

from tests.support import ROOT
from vttbridge.workbench.bench import Bench
from vttbridge.workbench.server import Server, application

ORIGIN, TOKEN = "http://127.0.0.1:8000", "token"


def bench_of(folder=None, offered=None):
    bench = Bench(offered)
    if folder:
        bench.open(folder)
    return bench


class Client:
    """Asks as the page does. It does not watch the disk: call `reload`."""

    def __init__(self, folder=None, language="en", offered=None):
        self.bench = bench_of(folder, offered)
        headers = {"Origin": ORIGIN, "X-Language": language, "X-Token": TOKEN}
        self.http = TestClient(application(self.bench, TOKEN, 8000), ORIGIN, headers=headers)

    def reload(self):
        self.bench.workspace.reload()

    @property
    def revision(self):
        return self.bench.workspace.current.revision

    def get(self, path, /, **query):
        return _answer(self.http.get(path, params=query))

    def post(self, path, /, **body):
        return _answer(self._posted(path, body))

    def refused(self, path, /, **body):
        """The messages of a POST that must be refused."""
        response = self._posted(path, body)
        assert response.status_code == 422, response.text
        return " ".join(fault["message"] for fault in response.json()["faults"])

    def upload(self, name, data):
        return _answer(self.http.post("/api/uploads", params={"name": name}, content=data))["id"]

    def _posted(self, path, body):
        return self.http.post(path, json={"revision": self.revision if self.bench.workspace else "", **body})


def _answer(response):
    assert response.status_code == 200, response.text
    return response.json()


@contextmanager
def served(folder=None, offered=None):
    """Gives the address."""
    bench = bench_of(folder, offered)
    server = Server(bench, 0)
    thread = threading.Thread(target=server.serve_until_closed)
    thread.start()
    try:
        yield server.address
    finally:
        bench.is_closing = True
        thread.join()


@contextmanager
def visiting(browser, address, place="", width=1440, height=900, locale="en-GB"):
    """Fails on leaving if a page threw, logged an error other than a refusal, or asked another origin for anything."""
    faults, origin = [], address.partition("/?")[0]
    context = browser.new_context(viewport={"width": width, "height": height}, locale=locale)
    context.set_default_timeout(30_000)
    context.on("weberror", lambda error: faults.append(error.error.stack or error.error.message))
    context.on("console", lambda said: said.type == "error" and "422" not in said.text and faults.append(said.text))
    context.on("request", lambda sent: sent.url.startswith((origin, "blob:", "data:")) or faults.append(sent.url))
    try:
        page = context.new_page()
        page.goto(f"{address}#/{place}")
        yield page
    finally:
        context.close()
        assert not faults, "\n".join(faults)


def serious_findings(page):
    """Those of axe-core."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "tests/node/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    return [(one["id"], [node["html"] for node in one["nodes"][:3]]) for one in serious]
