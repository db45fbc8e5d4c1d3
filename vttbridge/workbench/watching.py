"""Reloads the campaign when anything changes its files."""

import asyncio
from contextlib import aclosing
from pathlib import Path

import watchfiles
from starlette.concurrency import run_in_threadpool

from vttbridge.building import record
from vttbridge.editing.workspace import Workspace
from vttbridge.reading.formats.disk import respelt
from vttbridge.workbench.bench import Bench

_PAUSE_SECONDS = 0.1


async def follow_disk(bench: Bench) -> None:
    """Until the workbench closes."""
    while not bench.is_closing:
        if (workspace := bench.workspace) and workspace.folder.is_dir():
            await _follow(bench, workspace)
        await asyncio.sleep(_PAUSE_SECONDS)


async def _follow(bench: Bench, workspace: Workspace) -> None:
    changes = watchfiles.awatch(
        workspace.folder,
        watch_filter=lambda _, name: _matters(respelt(Path(name), workspace.folder), workspace.folder),
        debounce=400,
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    # What changed between the first reading and the start of the watch is found by comparing.
    # Nothing was read of a folder that was away, and is now back.
    unseen = set(workspace.current.contents) or {workspace.folder}
    async with aclosing(changes):
        async for changed in changes:
            if bench.is_closing or bench.workspace is not workspace:
                return
            paths, unseen = unseen | {respelt(Path(name), workspace.folder) for _, name in changed}, set()
            if paths:
                async with bench.turn:
                    await run_in_threadpool(_reload, bench, workspace, paths)
            if not workspace.folder.is_dir():
                return


def _reload(bench: Bench, workspace: Workspace, paths: set[Path]) -> None:
    if workspace.is_news(paths):
        workspace.reload()
        bench.announce()


def _matters(path: Path, folder: Path) -> bool:
    if not path.is_relative_to(folder):
        return False
    parts = path.relative_to(folder).parts
    is_built = len(parts) > 1 and (folder / parts[0] / record.NAME).exists()
    return not is_built and not any(part[0] in ".~" or part[-1] == "~" for part in parts)
