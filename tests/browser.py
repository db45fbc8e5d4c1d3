"""Runs pages in the Chromium found on PATH, with their files served from memory by a server of their own."""

import mimetypes
import shutil
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote

from playwright.sync_api import sync_playwright

_FLAGS = [
    # No request leaves this machine.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def chromium():
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    assert path, "chromium is not on PATH: run scripts/setup --dev"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def _served(files):
    class Handler(BaseHTTPRequestHandler):
        protocol_version, wbufsize = "HTTP/1.1", -1

        def do_GET(self):
            path = unquote(self.path[1:])
            kind = "text/javascript" if path.endswith((".js", ".mjs")) else mimetypes.guess_type(path)[0]
            self.send_response_only(200 if path in files else 404)
            self.send_header("Content-Type", kind or "text/plain")
            self.send_header("Content-Length", str(len(files.get(path, b""))))
            self.end_headers()
            self.wfile.write(files.get(path, b""))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        # A page that closes drops its connections.
        server.handle_error = lambda *_: None
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def page_of(browser, files, start="index.html", width=1800, height=1100):
    """`files` are bytes by path. Fails on leaving if the page logged an error, as it does for anything else that it asks for."""
    faults, page = [], browser.new_page(viewport={"width": width, "height": height})
    page.set_default_timeout(30_000)
    page.on(
        "console",
        lambda message: faults.append(f"{message.text} {message.location}") if message.type == "error" else None,
    )
    page.on("pageerror", lambda error: faults.append(error.stack or error.message))
    with _served(files) as origin:
        try:
            page.goto(origin + start)
            yield page
        finally:
            page.close()
    assert not faults, "\n".join(faults)
