"""The side of the screen that faces the players: a picture, and the steps of an attack in large type."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

from printables import estimate
from printables.page import data_uri
from printables.paper import Size
from vttbridge.language import Text, message
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium, Prose
from vttbridge.model.look import Picture
from vttbridge.reading.campaign.look import upright

# A capital of 40 points is 1 cm high.
_STEP_POINTS = (40, 34, 30, 26, 22, 18, 14, 10)
_LEAST_UNBROKEN = 30
_TITLE_POINTS = (54, 44, 36, 28, 22, 16, 10)
# In millimetres, from the edges of the page to a step's words. The steps keep to this share of the page's height.
_AROUND_STEPS, _STEPS_SHARE = 44, 0.42
# How much wider than plain text it is.
_BOLD = 1.1
# In dots an inch. A picture is seen from across a table, and a sharper one would only weigh more.
_SHARPEST, _BLURRED = 200, 72
_MM_AN_INCH = 25.4


@dataclass(frozen=True)
class _Face:
    steps: list[Prose]
    title: str
    title_points: float


@dataclass(frozen=True)
class PlayersSide:
    faces: list[_Face]
    points: float
    # The address of the campaign's picture, which spans all the faces.
    picture: str = ""
    warnings: Sequence[Text] = ()


def has_own_picture(campaign: Campaign) -> bool:
    return campaign.look.screen_picture is not None


def players_side(compendium: Compendium, paper: Size, panels: int, bleed: float) -> PlayersSide:
    # Without prose of its own, a game has steps for each action, and the attack's come first.
    sections = compendium.screen_sections[: None if compendium.has_own_prose else 1]
    blocks = (block for section in sections for block in section.blocks)
    steps = sorted(
        (block for block in blocks if isinstance(block, Prose) and block.step), key=lambda one: one.step or 0
    )
    # The first face has the campaign's name, so it gets the fewest steps.
    shares = [steps[len(steps) * at // panels : len(steps) * (at + 1) // panels] for at in range(panels)]
    titles = [compendium.title, *[""] * (panels - 2), compendium.words("game.subtitle")]
    faces = [_Face(share, title, _title_points(title, paper)) for share, title in zip(shares, titles, strict=True)]
    points, look = _step_points(shares, paper), compendium.campaign.look
    if not look.screen_picture:
        return PlayersSide(faces, points)
    spread = Size(paper.width * panels + 2 * bleed, paper.height + 2 * bleed)
    return PlayersSide(faces, points, *_spread(look.screen_picture, spread, look.ink_saver))


def _step_points(shares: list[list[Prose]], paper: Size) -> float:
    """The largest that fits, or a little less if each formula then keeps to one line."""
    fitting = [size for size in _STEP_POINTS if all(_fit(share, paper, size) for share in shares)]
    width = (paper.width - _AROUND_STEPS) / _BOLD
    unbroken = [
        size
        for size in fitting
        if size >= _LEAST_UNBROKEN
        and all(estimate.lines(step.short, width, size) <= 1 for share in shares for step in share)
    ]
    return max(unbroken or fitting, default=_STEP_POINTS[-1])


def _fit(steps: list[Prose], paper: Size, points: float) -> bool:
    width = paper.width - _AROUND_STEPS
    used = sum(
        estimate.height(f"000 {step.title}".upper(), width, points * 0.8, estimate.HEADING)
        + estimate.height(step.short, width / _BOLD, points)
        for step in steps
    )
    return used <= paper.height * _STEPS_SHARE


def _title_points(title: str, paper: Size) -> float:
    """No word is cut in two, if that can be helped."""
    width, title = paper.width * 0.62, title.upper()

    def fits(size: float) -> bool:
        is_whole = all(estimate.lines(word, width, size, estimate.TITLE) == 1 for word in title.split())
        return is_whole and estimate.height(title, width, size, estimate.TITLE) <= paper.height * 0.17

    return next(filter(fits, _TITLE_POINTS), _TITLE_POINTS[-1])


def _spread(picture: Picture, spread: Size, ink_saver: bool) -> tuple[str, list[Text]]:
    """The middle of the picture, cut to the shape of all the panels side by side."""
    from PIL import Image, ImageOps

    if picture.media_type == "image/svg+xml":
        return data_uri(picture.data, picture.media_type), []
    with Image.open(io.BytesIO(picture.data)) as opened:
        image = upright(opened)
    dots = min(image.width / spread.width, image.height / spread.height) * _MM_AN_INCH

    def pixels(dots_an_inch: float) -> tuple[int, int]:
        width, height = (max(1, round(side / _MM_AN_INCH * dots_an_inch)) for side in (spread.width, spread.height))
        return width, height

    cut = ImageOps.fit(image, pixels(min(dots, _SHARPEST)), Image.Resampling.LANCZOS)
    flat, buffer = Image.new("RGB", cut.size, "white"), io.BytesIO()
    flat.paste(cut, mask=cut if cut.mode == "RGBA" else None)
    (flat.convert("L") if ink_saver else flat).save(buffer, "jpeg", quality=90)
    width, height = pixels(_BLURRED)
    blurred = message(
        "The screen’s picture will look blurred. Across these panels, it needs {width} × {height} pixels or more.",
        width=width,
        height=height,
    )
    is_blurred = image.width < width or image.height < height
    return data_uri(buffer.getvalue(), "image/jpeg"), [blurred] if is_blurred else []
