"""Prints, edits and reads back sheets."""

import io

import pypdf
from pypdf.generic import NameObject, TextStringObject

from tests.targets.print.kit import printed
from vttbridge.problems import Problems
from vttbridge.reading.campaign.fighters import load_characters
from vttbridge.reading.campaign.loader import Overrides
from vttbridge.targets.print.sheet import sheets_page


def sheet(campaign, *characters, fillable=False):
    made = printed(campaign, "x.pdf", lambda: sheets_page(campaign, characters, fillable))
    assert made.warnings == []
    return made.files["x.pdf"]


def fields_of(pdf):
    return {name: str(field["/V"]) for name, field in pypdf.PdfReader(io.BytesIO(pdf)).get_fields().items()}


def edited(pdf, values=None, change=lambda writer: None):
    writer, unused = pypdf.PdfWriter(clone_from=io.BytesIO(pdf)), dict(values or {})
    for widget in (annotation.get_object() for page in writer.pages for annotation in page.get("/Annots", ())):
        if widget["/T"] in unused:
            widget[NameObject("/V")] = TextStringObject(unused.pop(widget["/T"]))
    assert not unused
    change(writer)
    writer.write(out := io.BytesIO())
    return out.getvalue()


def read_back(folder, pdf, language=None):
    (path := folder / "sheet.pdf").write_bytes(pdf)
    return load_characters([path], None, Problems(), Overrides(language))[1][0]
