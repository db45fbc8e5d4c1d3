import io
import shutil

import pytest
from PIL import Image
from pypdf import PdfReader

from printables.fit import DoesNotFit
from tests.support import DATA
from tests.workbench.bench import Client
from vttbridge.targets.print.documents import Order
from vttbridge.workbench import proofs
from vttbridge.workbench.previewing import Printer
from vttbridge.workbench.source import Source, Style

MAELLE = "personnages/maelle.yaml"
SHEET = Order(document="sheet", subjects=("maelle-kerdraon",))


@pytest.fixture
def client(tmp_path):
    return Client(shutil.copytree(DATA / "campaigns/brume-sur-orion", tmp_path / "campaign"))


def text_of(pdf):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).lower()


def test_a_preview_is_the_pdf_of_the_unsaved_edit(client):
    snapshot, printer = client.bench.workspace.current, client.bench.kept(Printer)
    saved = snapshot.read(MAELLE)
    draft = {MAELLE: saved + b"notes: Unsaved words\n"}
    proof = printer.proof(snapshot, draft, SHEET, Style())
    assert "unsaved words" in text_of(proof.pdf)
    assert snapshot.path(MAELLE).read_bytes() == saved
    assert printer.proof(snapshot, dict(draft), SHEET, Style()) is proof

    picture = Image.open(io.BytesIO(client.http.get("/api/preview/page", params={"id": proof.id}).content))
    assert picture.width / picture.height == pytest.approx(210 / 297, abs=0.01)
    assert picture.convert("L").getextrema()[0] < 100
    assert client.http.get("/api/preview/page", params={"id": proof.id, "page": 9}).status_code == 422


def test_a_cards_subject_is_alone_and_without_the_gms_notes(client):
    draft = {
        "weapons.yaml": b"- {name: Relic, bonus: 1, class: blunt, skill: blades, secret: true, gm_notes: Cursed}\n"
    }
    order = Order(document="card", subjects=("weapons/relic",))
    text = text_of(client.bench.kept(Printer).proof(client.bench.workspace.current, draft, order, Style()).pdf)
    assert "relic" in text
    assert "cursed" not in text
    assert "pistolet" not in text


@pytest.mark.parametrize(
    "order",
    [{"document": "x"}, {"document": "sheet", "subjects": ["x"]}, {"document": "screen", "options": {"panels": "x"}}],
)
def test_what_does_not_exist_is_refused(client, order):
    assert client.refused("/api/preview", order=order) == "There is no “x” to print."


def test_a_page_that_cannot_be_had_says_why(client, monkeypatch):
    source = Source.of(client.bench.workspace.current, {}, Style())

    def overflow(page):
        raise DoesNotFit(1, "Long words")

    monkeypatch.setattr("printables.pango.is_available", lambda: True)
    monkeypatch.setattr("printables.engine.print_page", overflow)
    monkeypatch.setattr(proofs, "_proofs", {})
    assert "“Long words” does not fit" in proofs.proof(source, SHEET).refusal.en
    monkeypatch.setattr("printables.pango.is_available", lambda: False)
    assert "Pango" in proofs.proof(source, SHEET).refusal.en
