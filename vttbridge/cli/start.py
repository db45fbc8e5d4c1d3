"""Where the `vttbridge` command begins."""

import gc
import sys

from vttbridge.startup import tune


def main() -> None:
    tune()
    # They lay out no page, so they leave nothing to collect, and looking for it is a tenth of a long one.
    if sys.argv[1:2] in (["export"], ["compile"]):
        gc.disable()
    from vttbridge.cli import app

    try:
        app.main()
    finally:
        # What is left is not worth collecting on the way out.
        gc.freeze()
