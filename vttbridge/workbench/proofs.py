"""What the printer's process does for a preview: the real PDF, and pictures of its pages."""

import hashlib
import io
from dataclasses import dataclass, replace

from printables import pango
from vttbridge.language import Text
from vttbridge.model.campaign import Campaign
from vttbridge.problems import InputError, Problems
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.reading.game.stock import GAMES
from vttbridge.targets.print.documents import Order, page_of
from vttbridge.targets.print.printing import View, pango_advice, pdf_and_warnings
from vttbridge.workbench.source import Source

_PROOFS_KEPT = 16


@dataclass(frozen=True)
class Proof:
    # The same for the same pages.
    id: str = ""
    pdf: bytes = b""
    # The width of each page over its height.
    shapes: tuple[float, ...] = ()
    # Only the first volume of a long document is laid out.
    is_partial: bool = False
    warnings: tuple[Text, ...] = ()
    # Why there is no PDF.
    refusal: Text | None = None


# By a digest of the HTML: most edits change few documents.
_proofs: dict[str, Proof] = {}


def warm_up() -> None:
    """The imports, the fonts and the sheet's templates."""
    campaign = load(next(iter(GAMES)), Problems(), Overrides(), with_characters=False)
    if pango.is_available():
        picture(_laid_out(campaign, "sheet", page_of(campaign, Order(document="sheet"), Problems())).pdf, 0, 10)


def proof(source: Source, order: Order) -> Proof:
    if not pango.is_available():
        return Proof(refusal=pango_advice())
    campaign = source.load()
    page = page_of(campaign, order, Problems())
    id_ = hashlib.sha256(repr((page.html, page.attachments, bool(page.sequels))).encode()).hexdigest()[:24]
    # The fields of a fillable sheet are not in its HTML.
    known = None if page.finisher else _proofs.pop(id_, None)
    _proofs[id_] = known or _laid_out(campaign, order.document, page)
    for old in list(_proofs)[:-_PROOFS_KEPT]:
        del _proofs[old]
    return _proofs[id_]


def _laid_out(campaign: Campaign, name: str, page: View) -> Proof:
    import pypdfium2

    try:
        pdf, warnings = pdf_and_warnings(campaign, name, replace(page, sequels=()))
    except InputError as error:
        return Proof(refusal=error.problems[0].text)
    with pypdfium2.PdfDocument(pdf) as document:
        shapes = tuple(width / height for width, height in map(document.get_page_size, range(len(document))))
    return Proof(hashlib.sha256(pdf).hexdigest()[:24], pdf, shapes, bool(page.sequels), tuple(warnings))


def picture(pdf: bytes, number: int, width: int) -> bytes:
    """A PNG of a page, counted from 0."""
    import pypdfium2

    buffer = io.BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        page = document[number]
        # It only crosses the loopback, so its size matters less than the time to pack it.
        page.render(scale=width / page.get_width(), rev_byteorder=True).to_pil().save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
