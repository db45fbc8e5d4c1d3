"""The real PDF of an unsaved edit, from a process that is kept warm."""

import atexit
import hashlib
import threading
import time
from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeVar

from vttbridge.building.worker import Ended, Worker
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import message
from vttbridge.model.compendium import Json
from vttbridge.problems import Unreadable, Where
from vttbridge.targets.print.documents import Order
from vttbridge.workbench import proofs
from vttbridge.workbench.bench import Bench
from vttbridge.workbench.proofs import Proof
from vttbridge.workbench.routing import Visit
from vttbridge.workbench.source import Source, Style

Result = TypeVar("Result")

_PROOFS_KEPT, _PICTURES_KEPT = 24, 32
# A page that has taken this long gives way to the next that is asked for.
_PATIENCE_SECONDS = 30
_NARROW, _WIDE = 1000, 2000


# It keeps nothing of a campaign but by content, so one serves the whole process.
_WORKER, _BUSY = Worker(proofs.warm_up), threading.Lock()
atexit.register(_WORKER.stop)


class Printer:
    """For `Bench.kept`. Its process starts at once."""

    def __init__(self, bench: Bench) -> None:
        self._bench, self._last_asked = bench, 0.0
        self._keeping = threading.Lock()
        # By what was asked, the latest last.
        self._proofs: dict[str, Proof] = {}
        self._picture = lru_cache(_PICTURES_KEPT)(lambda *page: self.call(partial(proofs.picture, *page)))
        bench.on_close.callback(_WORKER.stop)
        _WORKER.start()

    def call(self, work: Callable[[], Result]) -> Result:
        self._last_asked = time.monotonic()

        def gives_up() -> bool:
            return self._bench.is_closing or (self._last_asked > begun and time.monotonic() - begun > _PATIENCE_SECONDS)

        try:
            with _BUSY:
                begun = time.monotonic()
                return _WORKER.call(work, gives_up=gives_up)
        except Ended:
            text = message("This page took too long to lay out, or too much memory. Try again.")
            raise Unreadable(Where(), text) from None

    def proof(self, snapshot: Snapshot, draft: Draft, order: Order, style: Style) -> Proof:
        key = hashlib.sha256(repr((snapshot.revision, draft, order, style)).encode()).hexdigest()
        proof = self._proofs.get(key) or self.call(partial(proofs.proof, Source.of(snapshot, draft, style), order))
        with self._keeping:
            others = [(asked, kept) for asked, kept in self._proofs.items() if asked != key]
            self._proofs = dict([*others, (key, proof)][-_PROOFS_KEPT:])
        return proof

    def picture(self, id_: str, number: int, is_large: bool = False) -> bytes:
        pdf = next((one.pdf for one in self._proofs.values() if one.id == id_ and 0 <= number < len(one.shapes)), None)
        if not pdf:
            raise Unreadable(Where(), message("This preview is out of date. Reload the page."))
        return self._picture(pdf, number, _WIDE if is_large else _NARROW)


def preview(visit: Visit, snapshot: Snapshot, draft: Draft, document: str, subject: str = "") -> Json:
    """What `<Preview>` draws. Call it outside the bench's turn. A draft with an error raises `InputError`.

    `document` is one of `DOCUMENTS`. With no subject, a sheet is blank and the cards are all there. A card's subject
    is `weapons/ID` or `armour/ID`.
    """
    return preview_of(visit, snapshot, draft, Order(document=document, subjects=(subject,) if subject else ()), Style())


def preview_of(visit: Visit, snapshot: Snapshot, draft: Draft, order: Order, style: Style) -> Json:
    proof = visit.bench.kept(Printer).proof(snapshot, draft, order, style)
    return {
        "id": proof.id,
        "shapes": proof.shapes,
        "isPartial": proof.is_partial,
        "warnings": [warning[visit.language] for warning in proof.warnings],
        "refusal": proof.refusal[visit.language] if proof.refusal else "",
    }
