"""Tells a PDF that is still as we printed it from one that someone has saved since, with no record beside it."""

import hashlib

_MARK = b"%vttbridge "
# A comment here moves no object, so every offset in the file still holds.
_TAIL = b"startxref"


def sealed(pdf: bytes) -> bytes:
    body, _, offset = pdf.rpartition(_TAIL)
    return body + _MARK + hashlib.sha256(pdf).hexdigest().encode() + b"\n" + _TAIL + offset


def is_changed_pdf(data: bytes) -> bool:
    """True of anyone else's PDF too."""
    body, _, rest = data.rpartition(_MARK)
    return b"%PDF-" in data[:1024] and sealed(body + rest.partition(b"\n")[2]) != data
