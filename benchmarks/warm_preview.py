"""Prints the seconds from an edit to the picture of its sheet, in a workbench that has already shown that sheet."""

import sys
import time
from pathlib import Path

from vttbridge.editing.snapshot import Snapshot
from vttbridge.targets.print.documents import Order
from vttbridge.workbench.bench import Bench
from vttbridge.workbench.previewing import Printer
from vttbridge.workbench.source import Style

if __name__ == "__main__":
    folder, name, id_ = sys.argv[1:]
    bench, snapshot = Bench(), Snapshot(Path(folder))
    with bench.on_close:
        printer = bench.kept(Printer)
        for word in ("Before", "After"):
            # The pause in typing that the page waits for.
            time.sleep(0.25)
            start = time.perf_counter()
            draft = {name: (snapshot.read(name) or b"").replace(b"name: ", f"name: {word} ".encode(), 1)}
            printer.picture(printer.proof(snapshot, draft, Order(document="sheet", subjects=(id_,)), Style()).id, 0)
        print(time.perf_counter() - start)
