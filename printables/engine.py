"""Lays a page out with WeasyPrint, checks it, and writes the PDF."""

import atexit
import gc
import logging
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from typing import Any

from printables import boxes, fit, pango
from printables.page import Page

_FONT_FOLDERS, _A_DAY = "vttbridge-fonts-", 24 * 3600
# Attachments carry a date, and the same input must give the same bytes.
_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
_LONG_HTML = 150_000


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int
    warnings: list[str]
    # System fonts that stood in for letters that the page's own lack.
    fallback_fonts: list[str]


Outcome = Printed | fit.DoesNotFit | pango.PangoMissing


def print_page(page: Page) -> Printed:
    """Raises `fit.DoesNotFit` rather than lose text, and `pango.PangoMissing`."""
    return joined(page, map(print_volume, page.volumes()))


def print_volume(volume: Page) -> Outcome:
    """It gives what went wrong, for `joined` to raise."""
    try:
        return _print_volume(volume)
    except (fit.DoesNotFit, pango.PangoMissing) as error:
        return error.with_traceback(None)
    finally:
        # A box tree is full of cycles, which only a collection frees. For a short page, that is not worth the wait.
        if len(volume.html) > _LONG_HTML:
            gc.collect()


def joined(page: Page, outcomes: Iterable[Outcome]) -> Printed:
    """From those of all its volumes. Raises as `print_page` does."""
    volumes: list[Printed] = []
    for outcome in outcomes:
        if isinstance(outcome, fit.DoesNotFit):
            raise fit.DoesNotFit(outcome.page + sum(one.pages for one in volumes), outcome.text, outcome.subject)
        if isinstance(outcome, Exception):
            raise outcome
        volumes.append(outcome)
    if len(volumes) == 1:
        return volumes[0]
    from printables.binding import bound

    return Printed(
        bound([volume.pdf for volume in volumes], page.attachments),
        sum(volume.pages for volume in volumes),
        list(dict.fromkeys(warning for volume in volumes for warning in volume.warnings)),
        sorted({font for volume in volumes for font in volume.fallback_fonts}),
    )


def _print_volume(page: Page) -> Printed:
    with _warnings() as warnings:
        document, body = _lay_out(page)
        fit.check(document.pages, body)
        attachments = [
            pango.weasyprint().Attachment(string=data, name=name, created=_EPOCH, modified=_EPOCH)
            for name, data in page.attachments.items()
        ]
        pdf = document.write_pdf(
            zoom=page.zoom, finisher=partial(_finish, page), pdf_tags=True, attachments=attachments
        )
    fallbacks = {font.family for font in document.fonts.values() if f'font-family: "{font.family}"' not in page.html}
    return Printed(pdf, len(document.pages), list(dict.fromkeys(warnings)), sorted(fallbacks))


def _finish(page: Page, document: Any, pdf: Any) -> None:
    from pydyf import String

    for number in pdf.pages["Kids"][::3]:
        pdf.objects[number].update({key: String(text) for key, text in page.stamps.items()})
    if page.finisher:
        page.finisher(document, pdf)


def measure(page: Page) -> dict[str, float]:
    """The height in millimetres of each element that has a `data-measure` name."""
    heights = _heights(page)
    for sequel in page.sequels:
        gc.collect()
        heights |= measure(sequel())
    return heights


def page_count(page: Page) -> int:
    with _warnings():
        return len(_lay_out(page)[0].pages)


def _heights(page: Page) -> dict[str, float]:
    with _warnings():
        return boxes.heights(_lay_out(page)[0].pages, "data-measure")


def _lay_out(page: Page) -> tuple[Any, Any]:
    fetcher, font_config = _resources(tuple(page.fonts.items()))
    html = pango.weasyprint().HTML(string=page.html, url_fetcher=fetcher)
    return html.render(font_config=font_config), html.etree_element.find("body")


@cache
def _resources(fonts: tuple[tuple[str, Path], ...]) -> tuple[Any, Any]:
    weasyprint = pango.weasyprint()
    paths = {f"font:{name}": path for name, path in fonts}

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[name-defined,misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url in paths:
                return weasyprint.urls.URLFetcherResponse(url, paths[url].read_bytes())
            return super().fetch(url, headers)

    font_config = weasyprint.text.fonts.FontConfiguration()
    # It keeps copies of the fonts in a temporary folder, and is not collected on the way out.
    atexit.register(font_config.__del__)
    if sys.platform == "win32":
        font_config._folder = _fresh_font_folder()
    return Fetcher(allowed_protocols={"data"}), font_config


def _fresh_font_folder() -> Path:
    """Windows holds a font's file until the process ends, so each run removes the folders of those long past."""
    for old in Path(tempfile.gettempdir()).glob(f"{_FONT_FOLDERS}*"):
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _A_DAY:
                shutil.rmtree(old)
    return Path(tempfile.mkdtemp(prefix=_FONT_FOLDERS))


@contextmanager
def _warnings() -> Iterator[list[str]]:
    messages: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            messages.append(re.sub(r"data:[^\s\"')]{60,}", "data:…", record.getMessage()))

    logger, handler = logging.getLogger("weasyprint"), Collector(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield messages
    finally:
        logger.removeHandler(handler)
