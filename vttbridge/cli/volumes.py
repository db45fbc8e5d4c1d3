"""Shares the volumes of one long document among the cores."""

from contextlib import closing, suppress
from functools import partial

from printables import engine, pango
from printables.page import Page
from vttbridge.building import crew
from vttbridge.building.worker import Ended

# Enough for each to be worth a worker.
_EFFORT = 20


def print_all(volumes: list[Page]) -> list[engine.Printed | None]:
    """None for one that is left to the caller, as all the rest are once a worker has been killed."""
    done: list[engine.Printed | None] = [None] * len(volumes)
    works = [partial(engine.print_if_it_fits, volume) for volume in volumes]
    pieces = [crew.Piece(work, work, _EFFORT) for work in works]
    with suppress(Ended), closing(crew.run_all(pieces, pango.is_available)) as results:
        for position, printed in results:
            done[position] = printed
            if not printed:
                break
    return done
