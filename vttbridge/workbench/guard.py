"""The one door of the workbench: every request passes here before any route sees it."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from vttbridge import assets
from vttbridge.language import LANGUAGES, message

HOST = "127.0.0.1"
# A route that serves a page of its own gives its own policy.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
# These hold nothing of the GM's. A browser asks for them with no token, which their script then adds to each request:
# it is kept in the storage of this one port, where a cookie would go to every port of the host.
_SHELL = ("/", "/workbench.js", "/workbench.css", "/icon.svg", "/font")
_REFUSAL = message("This is not your workbench’s address. Use its shortcut, or run: vttbridge open")


class Guard:
    def __init__(self, app: ASGIApp, token: str, port: int) -> None:
        self._app, self._token = app, token
        self._hosts = {f"{name}:{port}" for name in (HOST, "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})

        async def send_with_headers(sent: Message) -> None:
            if sent["type"] == "http.response.start":
                headers = MutableHeaders(scope=sent)
                headers.update(_HEADERS)
                headers.setdefault("Content-Security-Policy", _POLICY)
            await send(sent)

        return await (self._answer(Request(scope)) or self._app)(scope, receive, send_with_headers)

    def _answer(self, request: Request) -> Response | None:
        """None lets the request in."""
        host, is_read = request.headers.get("host", ""), request.method in ("GET", "HEAD")
        origin = request.headers.get("origin", f"http://{host}" if is_read else "")
        if host in self._hosts and origin == f"http://{host}":
            # To a browser, a page on another port is of the same site, and its images carry no Origin.
            site, path = request.headers.get("sec-fetch-site", ""), request.scope["path"]
            is_arrival = is_read and path == "/"
            token = request.headers.get("x-token", request.query_params.get("token"))
            if (site in ("", "none", "same-origin") or is_arrival) and self._is_token(token):
                return None
            if token is None and is_read and (site in ("none", "same-origin") or (site and is_arrival)):
                if path in _SHELL:
                    return None
                if path == "/fight":
                    return HTMLResponse(assets.read("templates", "workbench/index.html"))
        return PlainTextResponse("\n\n".join(_REFUSAL[language] for language in LANGUAGES), 403)

    def _is_token(self, given: str | None) -> bool:
        return compare_digest((given or "").encode(errors="replace"), self._token.encode())
