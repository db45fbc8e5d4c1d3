import ctypes
import io
import json
import subprocess

import pikepdf
import pypdf
import pypdfium2
import pytest

from tests.support import DATA, MEGA_FIGHTER, campaign_of, character_of, cli, cli_json, write_files
from tests.targets.print.kit import printed
from tests.targets.print.sheets import edited, fields_of, read_back, sheet
from vttbridge.model.privacy import shown_character
from vttbridge.problems import InputError
from vttbridge.targets.print.sheet import sheets_page

TRAITS = {"reflex": 7, "adaptation": 6, "strength": 4, "constitution": 7}


def heroine(campaign, **fields):
    return character_of(
        campaign,
        **{"name": "Œil de bœuf", "characteristics": TRAITS, "weapons": ["pistol"], "gm_notes": "SECRET"} | fields,
    )


@pytest.fixture(scope="module")
def form():
    campaign = campaign_of("mega")
    return sheet(campaign, heroine(campaign), fillable=True)


@pytest.mark.parametrize(("name", "fillable"), [("brume-sur-orion", True), ("nuits-de-lutece", False)])
def test_a_roster_reads_back_whole_outside_its_campaign(tmp_path, name, fillable):
    campaign = campaign_of(DATA / "campaigns" / name)
    assert any(item.entry.source == "campaign" for one in campaign.characters for item in one.weapons)
    public = [shown_character(one).model_copy(update={"withheld": ""}) for one in campaign.characters]
    assert read_back(tmp_path, sheet(campaign, *campaign.characters, fillable=fillable), campaign.language) == public


@pytest.mark.parametrize("game", ["mega", "mage"])
def test_every_stock_item_reads_back_as_itself(tmp_path, game):
    campaign = campaign_of(game)
    sample = campaign.characters[0].model_dump(exclude={"weapons", "armour", "gm_notes"})
    gear = {key: [entry.id for entry in getattr(campaign.tables, key)] for key in ("weapons", "armour")}
    character = character_of(campaign, **sample, **gear)
    assert read_back(tmp_path, sheet(campaign, character)) == [character]


def test_no_stream_holds_the_gms_notes(form):
    reader = pypdf.PdfReader(io.BytesIO(form))
    objects = [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]
    data = b"".join(one.get_data() if hasattr(one, "get_data") else repr(one).encode() for one in objects)
    assert b"VttResolver" in data
    assert b"SECRET" not in data
    assert json.loads(reader.attachments["character.json"][0]).items() >= {"format": 2, "game": "mega"}.items()


def test_a_form_is_the_same_bytes_each_time(form):
    campaign = campaign_of("mega")
    assert sheet(campaign, heroine(campaign), fillable=True) == form


def test_pdfium_and_poppler_draw_the_values(form):
    document = pypdfium2.PdfDocument(form)
    document.init_forms()
    page = document[0]
    page.flatten()
    assert "Œil de bœuf" in document.get_page(0).get_textpage().get_text_range()
    poppler = subprocess.run(["pdftotext", "-", "-"], input=form, capture_output=True, check=True)
    assert ("Œil de bœuf" in poppler.stdout.decode(), poppler.stderr) == (True, b"")


def test_a_filled_sheet_wins_over_its_source_in_a_campaign(tmp_path, form):
    files = {
        "campaign.yaml": "game: mega\ntitle: T",
        "characters/a.yaml": MEGA_FIGHTER + "id: oeil-de-boeuf",
        "characters/a.pdf": edited(form, {"c1/characteristics/reflex": "9"}),
    }
    assert cli_json("scores", "oeil-de-boeuf", "--campaign", write_files(tmp_path, files))["initiative"] == 9


@pytest.mark.parametrize(
    ("values", "label"),
    [
        ({"c1/characteristics/reflex": "seven"}, "Reflex"),
        ({"c1/characteristics/reflex": "51"}, "Reflex"),
        ({"c1/characteristics/reflex": ""}, "Reflex"),
        ({"c1/name": " "}, "Name"),
        ({"c1/weapons/1/bonus": "9"}, "Weapons 1, Bonus"),
        ({"c1/weapons/1/specialisation": "3"}, "Weapons 1, Specialisation"),
        ({"c1/weapons/2/bonus": "3"}, "Weapons 2, Bonus"),
        ({"c1/weapons/2": "Spoon"}, "Weapons 2"),
        ({"c1/skills/1/score": "3"}, "Skills, free line 1"),
        ({"c1/skills/1/name": "Piloting"}, "Skills, free line 1"),
        ({"c1/skills/2/name": "Shooting", "c1/skills/2/score": "3"}, "Skills, free line 2"),
    ],
)
def test_a_wrong_value_is_an_error_that_names_its_field(tmp_path, form, values, label):
    with pytest.raises(InputError, match=f"field “{label}”: error|{label} is missing"):
        read_back(tmp_path, edited(form, values))


def flatten(writer):
    writer.remove_annotations("/Widget")
    writer.root_object.pop("/AcroForm")


def test_a_sheet_saved_incrementally_by_pdfium_gives_the_new_values(tmp_path, form):
    document, raw = pypdfium2.PdfDocument(form), pypdfium2.raw
    document.init_forms()
    page = document[0]
    widget = raw.FPDFPage_GetAnnot(page, list(fields_of(form)).index("c1/characteristics/reflex"))
    value = ctypes.create_string_buffer("9\0".encode("utf-16-le"))
    assert raw.FPDFAnnot_SetStringValue(widget, b"V", ctypes.cast(value, raw.FPDF_WIDESTRING))
    raw.FPDFPage_CloseAnnot(widget)
    document.save(saved := io.BytesIO(), flags=raw.FPDF_INCREMENTAL)
    assert saved.getvalue().startswith(form)
    assert read_back(tmp_path, saved.getvalue())[0].characteristics["reflex"] == 9


def joined_by_poppler(folder):
    subprocess.run(["pdfunite", "a.pdf", "b.pdf", "both.pdf"], cwd=folder, check=True, capture_output=True)


def joined_by_pypdf(folder):
    writer = pypdf.PdfWriter(clone_from=folder / "a.pdf")
    writer.append(folder / "b.pdf")
    writer.write(folder / "both.pdf")


def joined_by_qpdf(folder):
    first, second, both = (str(folder / f"{name}.pdf") for name in ("a", "b", "both"))
    pikepdf.Job(["qpdf", first, "--pages", first, second, "--", both]).run()


def unstamped(data):
    """As 669055f printed it."""
    with pikepdf.open(io.BytesIO(data)) as pdf:
        for page in pdf.pages:
            del page.obj["/VttCharacters"]
        pdf.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("join", [joined_by_poppler, joined_by_pypdf, joined_by_qpdf])
def test_sheets_joined_into_one_file_are_refused(tmp_path, form, join):
    campaign = campaign_of("mega")
    released = (DATA / "format-1/mega/filled-sheet.pdf").read_bytes()
    flat = [sheet(campaign, heroine(campaign, name=name)) for name in "AB"]
    for first, second in [(released, released), (form, flat[0]), (flat[0], released), flat, map(unstamped, flat)]:
        join(write_files(tmp_path, {"a.pdf": first, "b.pdf": second}))
        with pytest.raises(InputError, match="joins sheets that were made apart"):
            read_back(tmp_path, (tmp_path / "both.pdf").read_bytes())


def test_a_sheet_with_other_pages_added_still_reads(tmp_path, form):
    longer = edited(form, change=lambda writer: writer.add_blank_page())
    assert read_back(tmp_path, longer) == read_back(tmp_path, form)


def test_an_attachment_that_unpacks_past_the_limit_is_refused(tmp_path, form):
    with pikepdf.open(io.BytesIO(form)) as pdf:
        pdf.attachments["character.json"] = b" " * 30 * 2**20
        pdf.save(swollen := io.BytesIO())
    with pytest.raises(InputError, match="damaged"):
        read_back(tmp_path, swollen.getvalue())


def test_a_pdf_that_is_no_character_is_refused_in_both_languages(tmp_path, form):
    campaign = campaign_of("mega")
    for pdf, english, french in [
        (form[:3000], "damaged", "endommagé"),
        (edited(form, change=lambda writer: writer.encrypt("x")), "encrypted", "chiffré"),
        (edited(form, change=lambda writer: writer.root_object.pop("/Names")), "no character data", "ne contient pas"),
        (edited(form, change=flatten), "lost form fields", "perdu"),
        (sheet(campaign), "blank", "vierge"),
    ]:
        (tmp_path / "x.pdf").write_bytes(pdf)
        for language, said in (("en", english), ("fr", french)):
            result = cli("scores", tmp_path / "x.pdf", "--lang", language)
            assert (result.exit_code, said in result.stderr) == (1, True), result.stderr


def test_a_huge_form_loses_nothing_and_warns_of_letters_that_it_cannot_draw(tmp_path):
    campaign = campaign_of("mega")
    character = heroine(
        campaign,
        name="Ł" + "W" * 199,
        skills={f"Craft {number} " + "long " * (number % 9) + "x": 1 for number in range(60)},
        weapons=["rifle"] * 12,
        notes="\n\n".join(" ".join(f"word{number}" for number in range(300)) for _ in range(8)),
        gm_notes="",
    )
    made = printed(campaign, "x.pdf", lambda: sheets_page(campaign, [character], fillable=True))
    assert ["Western letters" in warning.en for warning in made.warnings] == [True]
    assert "c1/notes/3" in fields_of(made.files["x.pdf"])
    assert read_back(tmp_path, made.files["x.pdf"]) == [character]
