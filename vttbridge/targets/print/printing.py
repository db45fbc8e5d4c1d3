"""What all printables share: the template's context, and the way from a page to a file."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import TypeVar

from printables import engine, pango
from printables.fit import DoesNotFit
from printables.page import Page, data_uri
from vttbridge.assets import bundle_folder
from vttbridge.language import Text, message, quoted
from vttbridge.model.campaign import Campaign
from vttbridge.model.look import Picture
from vttbridge.model.models import Gear
from vttbridge.problems import InputError, Problem, Where
from vttbridge.targets.print.column_shares import column_shares
from vttbridge.targets.shared.colours import print_colours
from vttbridge.targets.shared.icons import icon_name, icons_of
from vttbridge.targets.shared.logo import shape_of, visible_on
from vttbridge.targets.shared.look import check_look
from vttbridge.targets.shared.made import Made
from vttbridge.targets.shared.plans import Unfinished
from vttbridge.targets.shared.seal import sealed
from vttbridge.targets.shared.templating import render
from vttbridge.targets.shared.theme import theme_of

# A longer note would crowd out the tables.
_LONGEST_DETAIL = 300
_WIDEST_LOGO = 4


@dataclass(frozen=True)
class View(Page):
    """A page, and what its maker wants the GM to know."""

    warnings: Sequence[Text] = ()


Item = TypeVar("Item")
PageMaker = Callable[[], View]


def page_of(campaign: Campaign, template: str, /, **context: object) -> View:
    check_look(campaign)
    stock, theme, words = campaign.stock, theme_of(campaign.stock), campaign.words
    look = campaign.look
    colours = print_colours(theme.colours, look)

    def icon(subject: str | Gear, colour: str = colours["primary"]) -> str:
        return _icon(icons_of(stock)[subject if isinstance(subject, str) else icon_name(stock, subject)], colour)

    def drawing(name: str, **values: object) -> str:
        choices = [f"styles/{theme.style}/{name}.svg.j2", f"common/{name}.svg.j2"]
        svg = render(choices, colours=colours, ink_saver=look.ink_saver, **values)
        return data_uri(svg.encode(), "image/svg+xml")

    html = render(
        f"common/{template}.html.j2",
        style=theme.style,
        words=words,
        campaign_title=words.of(campaign.title),
        colours=colours,
        ink_saver=look.ink_saver,
        logo=_address(look.logo and visible_on(look.logo, colours["band"])),
        logo_shape=logo_shape(campaign),
        column_shares=column_shares,
        portrait=lambda character: _address(look.portraits.get(character.id)),
        picture=lambda entry: _address(look.pictures.get(entry.picture)),
        address=_address,
        stylesheet=look.stylesheet,
        fonts=theme.fonts,
        icon=icon,
        drawing=cache(drawing),
        brief=lambda text: words("ui.long-note") if is_long_note(text) else text,
        **context,
    )
    # Only a note's emphasis needs them, and each font takes time to load.
    italics = [font.italic() for font in theme.fonts if font.family == "Body"] if "<em>" in html else []
    html = html.replace("<style>", "<style>" + render("common/fonts.css.j2", fonts=italics), 1) if italics else html
    # None of our fonts has the narrow no-break space that French keyboards type.
    return View(html.replace("\u202f", "\xa0"), {font.file: font.path for font in (*theme.fonts, *italics)})


def is_long_note(text: str) -> bool:
    return len(text) > _LONGEST_DETAIL


def logo_shape(campaign: Campaign) -> float:
    """The width of a header's emblem, over its height."""
    return min(_WIDEST_LOGO, max(1, shape_of(campaign.look.logo))) if campaign.look.logo else 1


def in_volumes(items: Sequence[Item], size: int, page: Callable[[Sequence[Item], int], View]) -> View:
    """`page` is given each run of `size` items, and the position of its first."""
    first, *sequels = (partial(page, items[at : at + size], at) for at in range(0, len(items), size))
    return replace(first(), sequels=sequels)


def _address(picture: Picture | None) -> str | None:
    return data_uri(picture.data, picture.media_type) if picture else None


@cache
def _icon(svg: str, colour: str) -> str:
    return data_uri(svg.replace("currentColor", colour).encode(), "image/svg+xml")


def pango_advice() -> Text:
    if bundle_folder():
        return message(
            "Pango, which makes the PDFs, cannot be loaded from vttbridge’s folder. Download vttbridge again, and unpack all of it."
        )
    return message(
        "PDFs need the Pango library, which is not installed. To get it, run: {command}",
        command=pango.install_command(),
    )


def printing(campaign: Campaign, path: str, make_page: PageMaker) -> Unfinished:
    """A PDF whose volumes are still to be laid out."""
    with _explained(campaign, path):
        page = make_page()

    def finish(outcomes: list[engine.Outcome]) -> Made:
        with _explained(campaign, path):
            pdf, warnings = _sealed_with_warnings(page, engine.joined(page, outcomes))
        return Made({path: pdf}, [message("{key}: {cause}", key=path, cause=warning) for warning in warnings])

    return Unfinished((partial(engine.print_volume, volume) for volume in page.volumes()), finish)


def pdf_and_warnings(campaign: Campaign, path: str, page: View) -> tuple[bytes, list[Text]]:
    with _explained(campaign, path):
        return _sealed_with_warnings(page, engine.print_page(page))


def _sealed_with_warnings(page: View, result: engine.Printed) -> tuple[bytes, list[Text]]:
    warnings = [*page.warnings, *map(Text.same, result.warnings)]
    if fonts := ", ".join(result.fallback_fonts):
        warnings.append(message("Some letters are not in the game’s fonts, and are set in {fonts}.", fonts=fonts))
    return sealed(result.pdf), warnings


@contextmanager
def _explained(campaign: Campaign, path: str) -> Iterator[None]:
    try:
        yield
    except pango.PangoMissing as error:
        raise InputError([Problem(Where(), pango_advice())], campaign.language) from error
    except DoesNotFit as error:
        text = message(
            "{text} does not fit on page {page}, so nothing was printed. Shorten that text.",
            text=quoted(error.text),
            page=error.page,
        )
        text = message("{subject}: {text}", subject=error.subject, text=text) if error.subject else text
        raise InputError([Problem(Where(path), text)], campaign.language) from error


def printed_or_html(campaign: Campaign, stem: str, make_page: PageMaker, for_browser: PageMaker) -> Made | Unfinished:
    """For a kit, of which neither a missing Pango nor one text that does not fit must cost the rest."""

    def as_html(error: InputError) -> Made:
        if isinstance(cause := error.__cause__, DoesNotFit):
            text = message(
                "{name}: {text} does not fit, so {stem} is an HTML page, to print from a browser. Shorten that text.",
                name=cause.subject or campaign.title,
                text=quoted(cause.text),
                stem=stem,
            )
        elif isinstance(cause, pango.PangoMissing):
            text = message("The printables are HTML pages, to print from a browser.").then(pango_advice())
        else:
            raise error
        return Made({f"{stem}.html": for_browser().standalone().encode()}, [text], is_stopgap=True)

    try:
        pdf = printing(campaign, f"{stem}.pdf", make_page)
    except InputError as error:
        return as_html(error)

    def finish(outcomes: list[engine.Outcome]) -> Made:
        try:
            return pdf.finish(outcomes)
        except InputError as error:
            return as_html(error)

    return Unfinished(pdf.works, finish)
