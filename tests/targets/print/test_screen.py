import io
import re
from collections import Counter
from itertools import combinations, pairwise, product

import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageChops

from tests.support import campaign_of, cli, pdf_fonts, pdf_pages, smallest_points, write_files
from tests.targets.print.kit import printed, squeezed
from vttbridge.authoring.shapes import Answers, shaped
from vttbridge.model.compendium import Compendium, Prose
from vttbridge.model.look import Look
from vttbridge.reading.game.stock import stock_of
from vttbridge.targets.print.screen import Screen, ScreenFormat
from vttbridge.targets.shared.colours import lightness, print_colours
from vttbridge.targets.shared.theme import theme_of

FORMATS = list(product(("mega", "mage"), ("fr", "en"), ("letter", "a4"), (3, 4), ("portrait", "landscape")))


def pairwise_subset(rows):
    missing, chosen = {pair for row in rows for pair in combinations(row, 2)}, []
    while missing:
        chosen.append(max(rows, key=lambda row: len(missing.intersection(combinations(row, 2)))))
        missing -= set(combinations(chosen[-1], 2))
    return chosen


def pytest_generate_tests(metafunc):
    if "combination" in metafunc.fixturenames:
        rows = FORMATS if metafunc.config.getoption("--full-matrix") else pairwise_subset(FORMATS)
        metafunc.parametrize("combination", rows, ids=str)


def long_words(texts):
    return set(re.findall(r"\w{5,}", " ".join(texts)))


def pages_from(pdf, start):
    writer, buffer = pypdf.PdfWriter(), io.BytesIO()
    for page in pypdf.PdfReader(io.BytesIO(pdf)).pages[start:]:
        writer.add_page(page)
    writer.write(buffer)
    return buffer.getvalue()


def test_every_format_holds_the_whole_procedure_in_order(combination):
    game, language, paper, panels, orientation = combination
    compendium = Compendium(campaign_of(game, language, paper))
    form = ScreenFormat(panels, orientation, players_side=True)
    made = printed(compendium.campaign, "x.pdf", Screen(compendium, form).page)
    pdf = made.files["x.pdf"]
    pages = pdf_pages(pdf)
    # The players' side has every panel. The GM's has fewer where they would be half empty.
    panels = len(pages) - panels
    assert made.warnings == [] and panels in (
        [4] if (form.panels, orientation) == (4, "landscape") else range(2, form.panels + 1)
    )
    assert {name.split("-")[0] for name in pdf_fonts(pdf)} == {"Body", "Display"}
    assert smallest_points(pdf) >= 8
    size = sorted((612, 792) if paper == "letter" else (595, 842), reverse=orientation == "landscape")
    assert list(map(round, pypdfium2.PdfDocument(pdf)[0].get_size())) == size
    blocks = [block for section in compendium.screen_sections for block in section.blocks]
    blocks = [block for block in blocks if block.id not in compendium.spare_tables]
    rest = squeezed(*pages[:panels])
    for block in blocks:
        _, found, rest = rest.partition(squeezed(block.title))
        assert found, block.title
    tables = [block for block in blocks if not isinstance(block, Prose)]
    texts = [text for table in tables for text in (*table.columns, *(cell.text for row in table.rows for cell in row))]
    assert long_words(texts) - long_words(pages[:panels]) == set(), "a narrow column cuts these in two"
    attack = next(section for section in compendium.screen_sections if section.id == "attack-panel")
    assert any(all(squeezed(block.title) in squeezed(page) for block in attack.blocks) for page in pages[:panels])
    assert all(squeezed(page).count(squeezed(compendium.title)) >= 2 for page in pages[:panels]), "header and footer"
    assert all(squeezed(block.short) in squeezed(*pages[panels:]) for block in blocks if getattr(block, "step", None))
    assert smallest_points(pages_from(pdf, panels)) >= 24


@pytest.mark.parametrize("game", ["mega", "mage", "d100", "pool"])
def test_no_panel_is_half_empty_or_ruled_for_notes(game):
    compendium = Compendium(campaign_of(game, "fr"))
    pdf = printed(compendium.campaign, "x.pdf", Screen(compendium, ScreenFormat()).page).files["x.pdf"]
    for page in pypdfium2.PdfDocument(pdf):
        text, (width, height) = page.get_textpage(), page.get_size()
        assert "Notes" not in text.get_text_bounded()
        # Both columns reach the lower two thirds, and one of them the foot.
        assert all(text.get_text_bounded(left, 40, left + width / 2, height * 0.66) for left in (0, width / 2))
        assert text.get_text_bounded(0, 40, width, height * 0.3)


def test_a_screen_of_one_panel_still_has_a_whole_players_side(tmp_path):
    game = shaped(Answers(), "Thorns", "en")
    assert cli("screen", write_files(tmp_path, game), "--players-side", "-o", tmp_path / "a.pdf").stderr == ""
    assert len(pdf_pages(tmp_path / "a.pdf")) == 1 + 4


@pytest.mark.parametrize("command", [["screen"], ["tracker"], ["roster"], ["sheet", "--blank"]])
def test_a_wide_logo_keeps_its_height(command, tmp_path):
    Image.new("RGB", (600, 200), "lime").save(tmp_path / "logo.png")
    write_files(tmp_path, {"campaign.yaml": f"game: mega\ntitle: {'A long title ' * 6}\nlogo: logo.png"})
    assert cli(*command, tmp_path, "-o", tmp_path / "a.pdf").stderr == ""
    red, green, _ = pypdfium2.PdfDocument(tmp_path / "a.pdf")[0].render(scale=25.4 / 72).to_pil().split()[:3]
    left, top, right, bottom = ImageChops.subtract(green, red).point(lambda value: value > 200).getbbox()
    assert right - left >= 23 and bottom - top >= 7


def usual_points(page):
    """The size of the type in which the most letters are set."""
    sizes = Counter()

    def visit(text, matrix, text_matrix, font, size):
        sizes[round(abs(size * matrix[3] * text_matrix[3]), 1)] += len(text)

    page.extract_text(visitor_text=visit)
    return sizes.most_common(1)[0][0]


def test_a_screen_for_the_print_shop(tmp_path):
    assert cli("screen", "mage", "--lang", "fr", "--crop-marks", "--ink-saver", "-o", tmp_path / "a.pdf").stderr == ""
    reader = pypdf.PdfReader(tmp_path / "a.pdf")
    page = reader.pages[0]
    assert page.trimbox.width == pytest.approx(841.9, abs=0.1)
    assert page.bleedbox.width >= page.trimbox.width + 17
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("Écran du MJ – Mage\xa0: l’Ascension", "fr")
    assert "/StructTreeRoot" in reader.root_object
    assert reader.outline[0].title.lower().startswith("le round")
    pixels = pypdfium2.PdfDocument(tmp_path / "a.pdf")[1].render(scale=0.5).to_pil()
    assert sum(pixels.convert("L").tobytes()) / (pixels.width * pixels.height) > 230
    # One size of type on every panel. That of tables is half a point smaller.
    assert [usual_points(reader.pages[at]) for at in (0, 1)] == pytest.approx([11.5, 11.5], abs=0.5)


@pytest.mark.parametrize("game", ["mega", "mage"])
@pytest.mark.parametrize(
    "look", [Look(), Look(ink_saver=True), Look({"accent": "#ffff00"}), Look({"accent": "#000000"})]
)
def test_wound_levels_are_told_apart_in_grey(game, look):
    colours = print_colours(theme_of(stock_of(game)).colours, look)
    greys = [1, *(lightness(colours[f"shade-{shade}"]) for shade in range(1, 5))]
    assert all(lighter - darker > 0.06 for lighter, darker in pairwise(greys))


def test_200_weapons_with_long_names_are_all_printed(tmp_path):
    names = [f"Arme {number:03} {'très longue et redoutable ' * 5}"[:119] + "Z" for number in range(200)]
    weapons = "name;difficulty;potential;ability\n" + "".join(f"{name};6;5;firearms\n" for name in names)
    write_files(tmp_path, {"campaign.yaml": f"game: mage\ntitle: {'W' * 200}", "weapons.csv": weapons})
    result = cli("screen", tmp_path, "--panels", "3", "--paper", "letter", "-o", tmp_path / "a.pdf")
    (warning,) = result.stderr.splitlines()
    assert "Extra pages" in warning
    pages = pdf_pages(tmp_path / "a.pdf")
    assert all("extrapage" in squeezed(page) for page in pages[3:])
    text = squeezed(" ".join(pages))
    assert [name for name in names if text.count(squeezed(name)) != 1] == []
    assert squeezed("Chance of a botch") not in squeezed(" ".join(pages[:3]))
    assert smallest_points((tmp_path / "a.pdf").read_bytes()) == 8


def picture(colour):
    buffer = io.BytesIO()
    Image.new("RGB", (2000, 1000), colour).save(buffer, "png")
    return buffer.getvalue()


def test_a_campaigns_own_look(tmp_path):
    settings = 'game: mega\ntitle: T\ncouleurs: {principale: "#500000"}\nlogo: art/logo.png\nstylesheet: my.css'
    write_files(
        tmp_path,
        {"campaign.yaml": settings, "art/logo.png": picture("lime"), "my.css": "footer::after { content: ' HELLO' }"},
    )
    assert cli("screen", tmp_path, "-o", tmp_path / "a.pdf").stderr == ""
    assert "HELLO" in pdf_pages(tmp_path / "a.pdf")[0]
    pixels = pypdfium2.PdfDocument(tmp_path / "a.pdf")[0].render(scale=1).to_pil()
    assert pixels.getpixel((400, 5)) == (0x50, 0, 0)
    assert pixels.getpixel((34, 22)) == pytest.approx((0, 255, 0), abs=4)


def test_the_campaigns_picture_runs_across_the_players_side(tmp_path):
    colours, image = [(255, 0, 0), (0, 255, 0), (0, 0, 255)], Image.new("RGB", (900, 300))
    for at, colour in enumerate(colours):
        image.paste(colour, (300 * at, 0, 300 * at + 300, 300))
    image.save(tmp_path / "vue.png")
    campaign = campaign_of(write_files(tmp_path, {"campaign.yaml": "jeu: d20\ntitre: T\nimage de l’écran: vue.png"}))
    made = printed(campaign, "x.pdf", Screen(Compendium(campaign), ScreenFormat(panels=3)).players_side_page)
    for page, colour in zip(pypdfium2.PdfDocument(made.files["x.pdf"]), colours, strict=True):
        assert page.render(scale=0.2).to_pil().getpixel((120, 30))[:3] == pytest.approx(colour, abs=6)
    (warning,) = made.warnings
    assert "2526 × 595 pixels" in warning.en.replace(",", "")


@pytest.mark.parametrize(
    ("setting", "files", "cause"),
    [
        ("logo: ../logo.png", {"../logo.png": picture("red")}, "outside the campaign folder"),
        ("logo: /etc/hostname", {}, "outside the campaign folder"),
        ("logo: logo.png", {"logo.png": "text"}, "not a readable picture"),
        ("logo: lgoo.png", {"logo.png": picture("red")}, "Did you mean “logo.png”?"),
        ("screen_picture: ../a.png", {"../a.png": picture("red")}, "outside the campaign folder"),
        ("screen_picture: a.png", {"a.png": "text"}, "not a readable picture"),
        ("stylesheet: a.css", {"a.css": "h1 { background: url(b.png) }"}, "a.css:1"),
        ("stylesheet: a.css", {"a.css": "</style><script>"}, "cannot load other files or hold HTML"),
        ("colours:\n  accent: #ff0000", {}, "in quotes"),
        ("colours: {accent: 'red; }'}", {}, "a colour"),
        (
            "",
            {
                "characters/a.yaml": "name: A\nportrait: ../../logo.png\ncharacteristics: {reflex: 5, adaptation: 5, strength: 5, constitution: 5}"
            },
            "outside the campaign folder",
        ),
    ],
)
def test_a_look_that_is_wrong_or_leads_outside(setting, files, cause, tmp_path):
    result = cli(
        "check", write_files(tmp_path / "campaign", {"campaign.yaml": f"game: mega\ntitle: T\n{setting}"} | files)
    )
    assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr


def test_type_gives_way_before_the_games_grids_do(tmp_path):
    assert cli("screen", "mega", "--panels", "3", "--paper", "letter", "-o", tmp_path / "a.pdf").stderr == ""
    assert {"chancetohit", "woundofahit"} <= set(
        re.findall("chancetohit|woundofahit", squeezed(*pdf_pages(tmp_path / "a.pdf")))
    )
