"""Prints the seconds that one row takes to save and to come back in its list, in a workbench that has saved before."""

import sys
import time
from pathlib import Path

from starlette.testclient import TestClient

from vttbridge.startup import tune
from vttbridge.workbench.bench import Bench
from vttbridge.workbench.server import application

if __name__ == "__main__":
    tune()
    bench, origin = Bench(), "http://127.0.0.1:8000"
    with bench.on_close:
        bench.open(Path(sys.argv[1]))
        http = TestClient(application(bench, "token", 8000), origin, headers={"Origin": origin, "X-Token": "token"})
        for id_ in ("gun-7", "gun-2500"):
            assert bench.workspace
            changes = {id_: {"cells": {"notes": f"Saved at {time.time()}"}}}
            edit = {"revision": bench.workspace.current.revision, "table": "weapons", "changes": changes}
            start = time.perf_counter()
            http.post("/api/gear/save", json=edit).raise_for_status()
            http.get("/api/gear", params={"table": "weapons", "at": id_}).raise_for_status()
        print(time.perf_counter() - start)
