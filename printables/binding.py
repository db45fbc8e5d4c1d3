"""Joins the volumes of a long document into one PDF."""

import io
from collections.abc import Mapping, Sequence

import pikepdf


def bound(volumes: Sequence[bytes], attachments: Mapping[str, bytes]) -> bytes:
    """It keeps the title, the language and the bookmarks. Tags cannot be joined, so it has none."""
    whole, parts = pikepdf.new(), [pikepdf.open(io.BytesIO(volume)) for volume in volumes]
    marks = []
    for part in parts:
        whole.pages.extend(part.pages)
        if "/Outlines" in part.Root:
            # Once copied, each bookmark points at the copy of its page.
            whole.Root["/Outlines"] = whole.copy_foreign(part.Root.Outlines)
            marks += whole.open_outline().root
    with whole.open_outline() as outline:
        outline.root[:] = marks
    whole.trailer["/Info"], whole.Root.Lang = whole.copy_foreign(parts[0].docinfo), str(parts[0].Root.Lang)
    for name, data in attachments.items():
        whole.attachments[name] = data
    whole.save(buffer := io.BytesIO(), deterministic_id=True)
    return buffer.getvalue()
