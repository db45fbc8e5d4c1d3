"""A font for form fields. It holds every Western letter, because readers draw what is typed with it."""

import io
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from anyascii import anyascii

# PDF's WinAnsiEncoding, the widest that every reader can type in.
_ENCODING = "cp1252"
_LETTERS = {
    code: letter for code in range(32, 256) if code != 127 and (letter := bytes([code]).decode(_ENCODING, "ignore"))
}


def drawable(text: str) -> str:
    """With other letters transliterated."""
    return "".join(sign if sign == "\n" or sign.encode(_ENCODING, "ignore") else anyascii(sign) for sign in text)


def encoded(line: str) -> str:
    return f"<{line.encode(_ENCODING).hex()}>"


@dataclass(frozen=True)
class FormFont:
    name: str
    data: bytes
    # In thousandths of the size.
    widths: dict[str, int]

    def width(self, line: str, size: float) -> float:
        return sum(self.widths.get(letter, 0) for letter in line) * size / 1000

    def wrapped(self, text: str, size: float, width: float) -> list[str]:
        """Lines that join back into the text: each keeps its last space or line break."""
        lines, used = [""], 0.0
        for word in re.findall(r"[^ \n]+ ?|[ \n]", text):
            for part in [word] if self.width(drawable(word), size) <= width else word:
                shown = drawable(part)
                if lines[-1].endswith("\n") or (shown.strip() and used + self.width(shown.rstrip(), size) > width):
                    lines.append("")
                    used = 0
                lines[-1] += part
                used += self.width(shown, size)
        return lines

    def embed(self, pdf: Any) -> bytes:
        """Returns its reference."""
        import pydyf

        file = pydyf.Stream([self.data], {"Length1": len(self.data)}, compress=True)
        pdf.add_object(file)
        # Not the font's own, so that readers set lines as closely as we do.
        metrics = {"Ascent": 900, "Descent": -250, "CapHeight": 700, "ItalicAngle": 0, "StemV": 80}
        descriptor = pydyf.Dictionary(
            {
                "Type": "/FontDescriptor",
                "FontName": f"/{self.name}",
                "Flags": 32,
                "FontBBox": pydyf.Array([-200, -250, 1200, 900]),
                "FontFile2": file.reference,
                **metrics,
            }
        )
        pdf.add_object(descriptor)
        font = pydyf.Dictionary(
            {
                "Type": "/Font",
                "Subtype": "/TrueType",
                "BaseFont": f"/{self.name}",
                "Encoding": "/WinAnsiEncoding",
                "FirstChar": 32,
                "LastChar": 255,
                "Widths": pydyf.Array(self.widths.get(_LETTERS.get(code, ""), 0) for code in range(32, 256)),
                "FontDescriptor": descriptor.reference,
            }
        )
        pdf.add_object(font)
        return bytes(font.reference)


@cache
def form_font(path: Path) -> FormFont:
    from fontTools import subset, ttLib

    font = ttLib.TTFont(path, recalcTimestamp=False)
    _line_up_digits(font)
    options = subset.Options(layout_features=[], hinting=False, glyph_names=True, notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(_LETTERS.values()))
    subsetter.subset(font)
    font.save(data := io.BytesIO())
    em = font["head"].unitsPerEm
    widths = {chr(code): round(font["hmtx"][glyph][0] * 1000 / em) for code, glyph in font.getBestCmap().items()}
    return FormFont(re.sub("[^A-Za-z0-9-]", "", path.stem), data.getvalue(), widths)


def _line_up_digits(font: Any) -> None:
    """Fields have no OpenType features, and an old-style 0 reads as an o."""
    glyphs = set(font.getGlyphOrder())
    for table in font["cmap"].tables:
        for code in table.cmap.keys() & set(b"0123456789"):
            if (lining := f"{table.cmap[code].split('.')[0]}.lf") in glyphs:
                table.cmap[code] = lining
