"""Serves the workbench on the loopback."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware

from vttbridge.workbench import shell
from vttbridge.workbench.bench import Bench
from vttbridge.workbench.guard import HOST, Guard
from vttbridge.workbench.pages import (
    additions,
    changes,
    characters,
    downtime,
    encounters,
    faults,
    game,
    gear,
    importing,
    look,
    output,
    players,
    preview,
    rules,
    sharing,
    start,
)
from vttbridge.workbench.watching import follow_disk

_PAGES = (
    shell,
    start,
    changes,
    faults,
    importing,
    gear,
    characters,
    downtime,
    rules,
    additions,
    game,
    sharing,
    encounters,
    look,
    players,
    preview,
    output,
)


def application(bench: Bench, token: str, port: int) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        following = asyncio.create_task(follow_disk(bench))
        with bench.on_close:
            yield
            bench.is_closing = True
            await following

    app = Starlette(
        routes=[route for page in _PAGES for route in page.routes],
        middleware=[Middleware(Guard, token=token, port=port)],
        lifespan=lifespan,
    )
    app.state.bench = bench
    return app


class Server(uvicorn.Server):
    """It listens from the moment it is made, so its address can be given out at once. Raises `OSError`."""

    def __init__(self, bench: Bench, port: int) -> None:
        self._bench, self._socket = bench, socket.create_server((HOST, port))
        port, token = self._socket.getsockname()[1], secrets.token_urlsafe(32)
        self.address = f"http://{HOST}:{port}/?token={token}"
        # An access log would show the token.
        options = {"access_log": False, "log_level": "warning", "proxy_headers": False, "server_header": False}
        app = application(bench, token, port)
        super().__init__(uvicorn.Config(app, ws="none", timeout_graceful_shutdown=3, **options))  # type: ignore[arg-type]

    def serve_until_closed(self) -> None:
        self.run([self._socket])

    async def on_tick(self, counter: int) -> bool:
        # Ctrl+C ends the pages' waiting for news, and their Quit button ends the server.
        if await super().on_tick(counter):
            self._bench.is_closing = True
        return self._bench.is_closing
