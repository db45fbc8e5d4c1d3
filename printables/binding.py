"""Joins the volumes of a long document into one PDF."""

import io
from collections.abc import Mapping, Sequence

import pypdf


def bound(volumes: Sequence[bytes], attachments: Mapping[str, bytes]) -> bytes:
    """It keeps the title, the language and the bookmarks. Tags cannot be joined, so it has none."""
    writer, first = pypdf.PdfWriter(), pypdf.PdfReader(io.BytesIO(volumes[0]))
    for volume in volumes:
        writer.append(io.BytesIO(volume))
    writer.add_metadata(first.metadata or {})
    writer.root_object[pypdf.generic.NameObject("/Lang")] = first.root_object["/Lang"]
    for name, data in attachments.items():
        writer.add_attachment(name, data)
    buffer = io.BytesIO()
    writer.write(buffer)
    return buffer.getvalue()
