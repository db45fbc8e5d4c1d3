"""Only the GM's own page gets in, on every route."""

import pytest
from starlette.testclient import TestClient

from tests.support import tree, write_files
from tests.workbench.bench import ORIGIN, TOKEN, Client, served, visiting

KNOWING = {"X-Token": TOKEN}
STRANGERS = {
    "no token": {"Origin": ORIGIN},
    "a wrong token": {"Origin": ORIGIN, "X-Token": "other", "Sec-Fetch-Site": "same-origin"},
    "a cookie": {"Origin": ORIGIN, "Cookie": f"vttbridge-8000={TOKEN}"},
    "another host": {**KNOWING, "Host": "other.example:8000", "Origin": "http://other.example:8000"},
    "another origin": {**KNOWING, "Origin": "http://other.example"},
    "another port": {**KNOWING, "Origin": "http://127.0.0.1:8001"},
    "a file's page": {**KNOWING, "Origin": "null"},
}


@pytest.fixture
def client(tmp_path):
    return Client(write_files(tmp_path, {"campaign.yaml": "game: mega\ntitle: A"}))


def test_every_route_refuses_every_stranger(client, tmp_path):
    app, before = client.http.app, tree(tmp_path)
    asked = [(method, route.path) for route in app.routes for method in route.methods]
    assert {("POST", "/api/create"), ("GET", "/workbench.js")} <= set(asked)
    for stranger, headers in STRANGERS.items():
        with_headers = TestClient(app, ORIGIN, headers=headers)
        assert {with_headers.request(*one).status_code for one in [*asked, ("GET", "/none")]} == {403}, stranger
    assert tree(tmp_path) == before and not client.bench.is_closing


def test_the_token_alone_neither_writes_nor_serves_another_page(client):
    browser = TestClient(client.http.app, ORIGIN, headers=KNOWING)
    assert browser.get("/api/state").status_code == 200
    assert browser.post("/api/quit").status_code == 403
    assert browser.get("/api/state", headers={"Sec-Fetch-Site": "same-site"}).status_code == 403


def test_without_the_token_a_browser_gets_only_the_empty_shell(client):
    browser = TestClient(client.http.app, ORIGIN, headers={"Sec-Fetch-Site": "same-origin"})
    assert [browser.get(path).status_code for path in ("/?token=", "/?token=é", "/fight?token=", "/api/state")] == [
        403
    ] * 4
    assert browser.get("/fight").text == browser.get("/").text != client.http.get("/fight").text
    assert "default-src 'none'" in browser.get("/").headers["content-security-policy"]


@pytest.mark.posix("Chromium")
def test_the_browser_has_no_cookie_to_send_to_another_port(browser, tmp_path):
    with (
        served(write_files(tmp_path, {"campaign.yaml": "game: mega\ntitle: A"})) as address,
        visiting(browser, address, "history") as page,
    ):
        page.wait_for_selector("#to-weapons")
        assert page.context.cookies() == [] and "token" not in page.url
        page.reload()
        page.wait_for_selector("#to-weapons")


def test_a_body_past_the_limit_or_of_the_wrong_shape_gets_a_message(client):
    for path in ("/api/uploads?name=big.csv", "/api/open"):
        response = client.http.post(path, content=b" " * (20 * 2**20 + 1))
        assert response.status_code == 422 and "20 MB" in response.text
    assert "step" in client.refused("/api/undo", step="first")


def test_a_tab_that_was_left_on_another_campaign_is_refused(client):
    response = client.http.post("/api/undo", json={"step": 1}, headers={"X-Campaign": "00"})
    assert "Another campaign" in response.text
