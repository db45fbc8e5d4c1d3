"""Where the `vttbridge` command begins."""

import gc
import sys

from vttbridge.startup import tune


def main() -> None:
    tune()
    match sys.argv[1:2]:
        case ["export" | "compile"]:
            # They lay out no page, so they leave nothing to collect, and looking for it is a tenth of a long one.
            gc.disable()
        case ["build"]:
            from printables import pango
            from vttbridge.building.crew import hire_ahead

            hire_ahead(pango.is_available)
    from vttbridge.cli import app

    try:
        app.main()
    finally:
        # What is left is not worth collecting on the way out.
        gc.freeze()
