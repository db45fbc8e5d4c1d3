"""Starts a workbench, or finds the one that is running."""

import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from vttbridge.language import message
from vttbridge.language.system import system_language
from vttbridge.problems import Problems, Where
from vttbridge.reading.campaign.folder import settings_files
from vttbridge.reading.formats.files import cause_of
from vttbridge.workbench import memory
from vttbridge.workbench.bench import Bench
from vttbridge.workbench.previewing import Printer
from vttbridge.workbench.server import Server

# A browser keeps unsaved edits and fights by port, so the same one is tried each time.
_USUAL_PORTS = (*range(8764, 8774), 0)


def launch(folder: Path | None, port: int | None, opens_browser: bool, problems: Problems) -> None:
    problems.language = system_language()
    if folder and folder.is_file():
        if folder not in settings_files(folder.parent):
            raise problems.fatal(Where(str(folder)), message("This is a file. Name a campaign’s folder."))
        folder = folder.parent
    campaign = (folder or Path()) if settings_files(folder or Path()) else None
    with memory.sole_workbench() as sole:
        # A second double click on the shortcut.
        if not (folder or campaign) and port is None and (address := sole.running_address()):
            _announce(address, opens_browser)
            return
        bench = Bench((folder or _empty_here()) if not campaign else None)
        server = _listening(bench, port, problems)
        sole.publish(server.address)
        _announce(server.address, opens_browser)
        bench.kept(Printer)
        if campaign:
            bench.open(campaign)
        language = bench.workspace.current.loaded.problems.language if bench.workspace else problems.language
        advice = message("The workbench is open at this address. Keep this window open; Ctrl+C closes it.")
        print(advice[language], file=sys.stderr, flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_until_closed()


def _empty_here() -> Path | None:
    """One who has made a folder and gone into it means to use it."""
    return None if any(not path.name.startswith(".") for path in Path().iterdir()) else Path()


def _listening(bench: Bench, port: int | None, problems: Problems) -> Server:
    for usual in _USUAL_PORTS if port is None else ():
        with suppress(OSError):
            return Server(bench, usual)
    try:
        return Server(bench, port or 0)
    except OSError as error:
        text = message("Port {port} cannot be used. Give another, or 0 for a free one.", port=port)
        raise problems.fatal(Where("--port"), text.then(cause_of(error))) from error


def _announce(address: str, opens_browser: bool) -> None:
    print(address, flush=True)
    if opens_browser:
        # Some browsers return only when they are closed.
        opening = threading.Thread(target=webbrowser.open, args=(address,), daemon=True)
        opening.start()
        opening.join(2)
