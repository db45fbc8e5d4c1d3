"""A campaign's own look: colours, a logo, a picture for the screen, a stylesheet, and its characters' portraits."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from vttbridge.language import Text, Vocabulary, message
from vttbridge.model.cells import CellError
from vttbridge.model.fields import Parsed
from vttbridge.model.look import Look, Picture
from vttbridge.model.models import Entry, Model
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.formats import disk, files
from vttbridge.reading.nodes import is_blank, mapping_of
from vttbridge.reading.records.binder import Binder
from vttbridge.reading.records.given import Given

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFile import ImageFile

_SVG = "image/svg+xml"
# In pixels: 50 mm at 300 dots an inch.
_LONGEST_SIDE = 600
_MOST_PIXELS = 50_000_000


def _colour(written: str, _: Vocabulary) -> str:
    from PIL import ImageColor

    try:
        name = f"#{written}" if re.fullmatch("[0-9a-fA-F]{6}", written) else written
        return "#{:02x}{:02x}{:02x}".format(*(min(255, part) for part in ImageColor.getrgb(name)[:3]))
    except ValueError as error:
        raise CellError(written, message('a colour, such as "#1f3a5f"')) from error


class Colours(Model):
    primary: Annotated[str | None, Parsed(_colour)] = None
    accent: Annotated[str | None, Parsed(_colour)] = None


def look_of(given: Given, folder: Path, binder: Binder) -> Look:
    """From the settings of campaign.yaml."""
    colours, logo, screen_picture, stylesheet = {}, None, None, ""

    def file_of(key: str) -> Path | None:
        name = given.values.get(key)
        return binder.problems.reading(path_in(folder, [folder], name, given.place((key,)))) if name else None

    with binder.problems:
        if (node := given.values.get("colours")) and (chosen := binder.bind(Colours, node)):
            colours = chosen.model_dump(exclude_none=True)
            if any(is_blank(value) for _, value in mapping_of(node).pairs):
                text = message('Put a colour in quotes, or YAML takes it for a comment: "#1f3a5f".')
                raise Unreadable(node.where, text)
    with binder.problems:
        if path := file_of("logo"):
            logo = picture_at(path)
    with binder.problems:
        if path := file_of("screen_picture"):
            screen_picture = _whole_picture_at(path)
    with binder.problems:
        if path := file_of("stylesheet"):
            stylesheet = _stylesheet(path)
    return Look(colours, logo, stylesheet, screen_picture=screen_picture)


def pictures_of(entries: Iterable[Entry], folder: Path, problems: Problems) -> dict[str, Picture]:
    """A path starts at the campaign's folder."""
    pictures = {}
    for written, entry in {entry.picture: entry for entry in entries if entry.picture}.items():
        try:
            pictures[written] = picture_at(problems.reading(path_in(folder, [folder], written, Where(str(folder)))))
        except Unreadable as error:
            problems.error(
                error.problem.where, message("{subject}: {text}", subject=entry.name, text=error.problem.text)
            )
    return pictures


def path_in(root: Path, starts: list[Path], written: str, where: Where) -> Path:
    """The file of that name below the first of `starts` that has it. It must be inside `root`."""
    paths = [start / written.replace("\\", "/") for start in starts]
    files.check_inside(paths[0], root, where)
    for path in paths:
        if disk.is_file(path):
            files.check_inside(path, root, where)
            return path
    raise Unreadable(where, Text.same(f"{written}: ") + files.not_found(paths[0]))


def picture_at(path: Path, longest_side: int = _LONGEST_SIDE) -> Picture:
    """Scaled down for print. Encoding it anew also leaves a photograph's metadata behind."""
    data, buffer = files.read_bytes(path), io.BytesIO()
    if _is_svg(path, data):
        return Picture(data, _SVG)
    with _opened(path, data) as opened:
        image = upright(opened)
    image.thumbnail((longest_side, longest_side))
    kind = "png" if image.mode == "RGBA" else "jpeg"
    image.save(buffer, kind, quality=90)
    return Picture(buffer.getvalue(), f"image/{kind}")


def upright(opened: "ImageFile") -> "Image":
    """In RGB or RGBA, turned as its camera was held."""
    from PIL import ImageOps

    image = ImageOps.exif_transpose(opened)
    if image.mode == "I;16":
        # Pillow would clip these greys to white.
        image = image.point(lambda grey: grey / 257).convert("L")
    return image.convert("RGBA" if opened.has_transparency_data else "RGB")


def _whole_picture_at(path: Path) -> Picture:
    data = files.read_bytes(path)
    if _is_svg(path, data):
        return Picture(data, _SVG)
    with _opened(path, data) as opened:
        # Every command loads it, and only to find any fault. A JPEG can be read at an eighth of its size for that.
        opened.draft(None, (1, 1))
        opened.load()
        opened.getexif()
        return Picture(data, opened.get_format_mimetype() or "")


def _is_svg(path: Path, data: bytes) -> bool:
    """A damaged one is not, and so it is refused as any other file that is no picture."""
    if path.suffix.lower() != ".svg":
        return False
    from xml.etree import ElementTree

    try:
        return ElementTree.fromstring(data).tag.rpartition("}")[2] == "svg"
    except (ElementTree.ParseError, ValueError, LookupError):
        return False


@contextmanager
def _opened(path: Path, data: bytes) -> Iterator["ImageFile"]:
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP", "GIF"]) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            yield opened
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        text = message("This is not a readable picture. Use PNG, JPEG, WebP, GIF or SVG, of 50 megapixels at most.")
        raise Unreadable(Where(str(path)), text) from error


def _stylesheet(path: Path) -> str:
    text = files.read_text(path)
    # The PDF engine would refuse these anyway, but a browser that opens an HTML printable would not.
    if found := re.search(r"""@import|url\(\s*(?!["']?data:)|</""", text, re.IGNORECASE):
        raise Unreadable(
            Where(str(path), text.count("\n", 0, found.start()) + 1),
            message(
                "A stylesheet cannot load other files or hold HTML. Remove “{found}”, or use a data: address.",
                found=found[0],
            ),
        )
    return text
