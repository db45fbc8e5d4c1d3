import subprocess
import sys

import pytest

from printables import engine
from printables.fit import DoesNotFit
from printables.page import Page
from vttbridge.reading.game.stock import stock_of
from vttbridge.targets.shared.theme import theme_of

FONT = theme_of(stock_of("mega")).fonts[1]


def page(body):
    style = '@font-face { font-family: "Body"; src: url("font:body"); } html { font-family: Body }'
    return Page(f'<html lang="en"><style>{style}</style><body>{body}', {"body": FONT.path})


@pytest.mark.parametrize(
    "body",
    [
        f"<div style='height: 20mm; overflow: hidden'>{'line<br>' * 20}</div>",
        f"<div style='position: absolute; top: 270mm; height: 20mm'>{'line<br>' * 20}</div>",
        f"<div style='width: 10mm'>{'w' * 40}</div>",
        f"<table style='table-layout: fixed; width: 20mm'><td>{'w' * 40}<td>x</table>",
        "<p style='margin: 0'>under</p><p style='margin-top: -1em'>over</p>",
        "<p style='position: absolute; left: 400mm'>off the page</p>",
    ],
)
def test_text_that_would_be_lost_is_refused(body):
    with pytest.raises(DoesNotFit):
        engine.print_page(page(body))


def test_text_that_flows_is_printed():
    printed = engine.print_page(page("<p>cœur</p>" * 60))
    assert (printed.pages, printed.warnings, printed.fallback_fonts) == (3, [], [])


def test_a_letter_that_the_fonts_lack_is_reported():
    printed = engine.print_page(page("Жук"))
    assert printed.fallback_fonts or printed.warnings


def test_a_page_cannot_load_a_local_file(tmp_path):
    (tmp_path / "secret.css").write_text("body::before { content: 'SECRET' }")
    printed = engine.print_page(page(f'<link rel="stylesheet" href="{(tmp_path / "secret.css").as_uri()}">text'))
    assert "disallowed protocol" in printed.warnings[0]


def test_measuring():
    assert engine.measure(page("<div data-measure='a' style='height: 30mm'></div>")) == {"a": pytest.approx(30)}


def test_the_font_tools_that_weasyprint_was_spared_still_answer_it():
    code = """
import sys
from printables import pango
fonts = pango.weasyprint().pdf.fonts
assert not {"fontTools.subset", "fontTools.varLib"} & sys.modules.keys()
assert type(fonts.subset.Options(hinting=False)).__module__ == "fontTools.subset"
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
