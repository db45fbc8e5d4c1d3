"""A PDF's attachments and form values. qpdf mends what it reads, as viewers do."""

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

from vttbridge.language import message
from vttbridge.problems import Unreadable, Where
from vttbridge.reading import limits

DAMAGED = message("This PDF is damaged. Save it again, or print the sheet anew.")
_ENCRYPTED = message("This PDF is encrypted. Save it with no password or protection.")


class Contents(NamedTuple):
    attached: dict[str, str]
    # Names and values. A name may come twice.
    fields: list[tuple[str, str]]
    stamps: set[str]
    # How many sets of vttbridge's fonts the pages have. Those that were printed together share one.
    printings: int


def contents(data: bytes, attachments: Sequence[str], stamp: str, where: Where) -> Contents:
    """`stamp` is a key to look for in each page."""
    import pikepdf

    # A small stream can unpack to gigabytes.
    most = limits.FILE_BYTES.most
    usual = pikepdf.settings.set_qpdf_limits(flate_max_memory=most, run_length_max_memory=most)
    try:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            attached = {
                name: pdf.attachments[name].get_file().read_bytes().decode()
                for name in attachments
                if name in pdf.attachments
            }
            # With any form at all, qpdf also finds the fields that only the pages list.
            if "/AcroForm" not in pdf.Root:
                pdf.Root.AcroForm = pikepdf.Dictionary(Fields=[])
            fields = [(field.fully_qualified_name, _text(field.value)) for field in pdf.acroform.fields]
            stamps = {str(page.obj[f"/{stamp}"]) for page in pdf.pages if f"/{stamp}" in page}
            return Contents(attached, fields, stamps, len(set(filter(None, map(_body_font, pdf.pages)))))
    except pikepdf.PasswordError as error:
        raise Unreadable(where, _ENCRYPTED) from error
    # qpdf's own faults come as the last two.
    except (pikepdf.PikepdfError, ValueError, RuntimeError) as error:
        raise Unreadable(where, DAMAGED) from error
    finally:
        pikepdf.settings.set_qpdf_limits(**dict[str, Any](usual))


def _body_font(page: Any) -> object:
    fonts = page.obj.get("/Resources", {}).get("/Font", {})
    own = {str(font.get("/BaseFont")).partition("+")[2]: font.objgen for font in fonts.values()}
    return next((own[name] for name in sorted(own, key=len) if name.startswith("Body")), None)


def _text(value: Any) -> str:
    import pikepdf

    if isinstance(value, pikepdf.Array):
        return _text(value[0]) if len(value) else ""
    if isinstance(value, pikepdf.Name):
        return str(value)[1:]
    if isinstance(value, pikepdf.Stream):
        value = pikepdf.String(value.read_bytes())
    return "" if value is None else str(value).replace("\r\n", "\n").replace("\r", "\n")
