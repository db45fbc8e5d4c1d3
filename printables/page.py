"""A document ready to be laid out."""

import base64
import hashlib
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Page:
    html: str
    # By name, for `url("font:NAME")`. With `data:` addresses, they are all that a page can load.
    fonts: Mapping[str, Path]
    attachments: Mapping[str, bytes] = field(default_factory=dict)
    # Called with WeasyPrint's document and the pydyf PDF, just before that is written.
    finisher: Callable[[Any, Any], None] | None = None
    # Further volumes of a long document, in the same style. Laid out one at a time, they take no more memory than one.
    sequels: Sequence[Callable[[], "Page"]] = ()
    # Texts to store in every page of the PDF, by key. They stay with a page that is moved to another file.
    stamps: Mapping[str, str] = field(default_factory=dict)
    # It is printed so many times as large as it is laid out.
    zoom: float = 1

    def volumes(self) -> Iterator["Page"]:
        """Each as plain data, which another process can print."""
        for one in chain([self], (sequel() for sequel in self.sequels)):
            yield Page(one.html, one.fonts, one.attachments, one.finisher, stamps=self.stamps, zoom=one.zoom)

    def digest(self) -> str:
        """The same for two documents that would print the same."""
        digest = hashlib.sha256()
        for one in self.volumes():
            digest.update(repr((one.html, one.attachments, one.stamps, one.zoom)).encode())
        return digest.hexdigest()

    def standalone(self) -> str:
        """The same page for a browser, with its fonts inside."""
        more = "".join(
            sequel().html.partition("</head>")[2].partition("<body>")[2].partition("</body>")[0]
            for sequel in self.sequels
        )
        html = self.html.replace("</body>", f"{more}</body>")
        return re.sub(
            r'url\("font:([^"]+)"\)',
            lambda match: f'url("{data_uri(self.fonts[match[1]].read_bytes(), "font/ttf")}")',
            # Browsers leave backgrounds out of a print unless told otherwise.
            html.replace("</style>", "html { print-color-adjust: exact; }</style>", 1),
        )


def data_uri(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
