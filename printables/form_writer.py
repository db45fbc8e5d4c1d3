"""Adds a form to a PDF that is about to be written: its widgets, their fonts, and its script."""

from typing import Any

import pydyf

from printables import boxes, form_appearance
from printables.fit import DoesNotFit
from printables.form import POINTS_PER_MM, TICKED, Field, Form

_POINTS_PER_PIXEL = 0.75
_READ_ONLY, _MULTILINE, _COMBO, _NO_SPELL_CHECK, _COMMIT_ON_PICK = (1 << bit for bit in (0, 12, 17, 22, 26))
_PRINTED = 4


def add_form(form: Form, document: Any, pdf: Any) -> None:
    """With its form bound, this is a `Page.finisher`. Raises `DoesNotFit` rather than hide part of a value."""
    writer, by_name = _Writer(form, pdf), {field.name: field for field in form.fields}
    widgets, calculated = pydyf.Array(), pydyf.Array()
    for number, (page, page_id) in enumerate(zip(document.pages, pdf.pages["Kids"][::3], strict=True), 1):
        pdf_page = pdf.objects[page_id]
        # Tab goes through the fields in the order of the HTML.
        pdf_page.pop("Tabs", None)
        for element, box in boxes.marked(page, "data-field"):
            field = by_name.pop(element.get("data-field"))
            corners = (box.left, page.height - box.bottom, box.right, page.height - box.top)
            left, bottom, right, top = (round(value * _POINTS_PER_PIXEL, 2) for value in corners)
            bottom = min(bottom, round(form.foot_mm * POINTS_PER_MM, 2)) if field.fills_page else bottom
            widget = writer.widget(field, round(right - left, 2), round(top - bottom, 2), number)
            widget.update(Rect=pydyf.Array([left, bottom, right, top]), P=pdf_page.reference)
            widgets.append(reference := writer.added(widget))
            pdf_page.setdefault("Annots", pydyf.Array()).append(reference)
            calculated += [reference] if field.calculation else []
    assert not by_name, f"No element for {list(by_name)}"
    pdf.catalog["AcroForm"] = writer.added(pydyf.Dictionary({"Fields": widgets, "CO": calculated, "DR": writer.fonts}))
    scripts = pydyf.Array([pydyf.String("form"), writer.action(form.script)])
    pdf.catalog.setdefault("Names", pydyf.Dictionary())["JavaScript"] = pydyf.Dictionary({"Names": scripts})


class _Writer:
    def __init__(self, form: Form, pdf: Any) -> None:
        self._pdf = pdf
        self._options: dict[tuple[str, ...], bytes] = {}
        fonts = {field.font.name: field.font for field in form.fields}
        self.fonts = pydyf.Dictionary({"Font": pydyf.Dictionary({name: fonts[name].embed(pdf) for name in fonts})})

    def added(self, item: Any) -> bytes:
        self._pdf.add_object(item)
        return bytes(item.reference)

    def action(self, script: str) -> bytes:
        # Readers disagree on a script's encoding, and JavaScript reads Python's escapes.
        source = self.added(pydyf.Stream([script.encode("ascii", "backslashreplace")], compress=True))
        return self.added(pydyf.Dictionary({"S": "/JavaScript", "JS": source}))

    def widget(self, field: Field, width: float, height: float, page: int) -> Any:
        widget = pydyf.Dictionary({"Type": "/Annot", "Subtype": "/Widget", "F": _PRINTED})
        widget.update(T=pydyf.String(field.name), TU=pydyf.String(field.label), Border=pydyf.Array([0, 0, 0]))
        if field.kind == "tick":
            state = f"/{TICKED}" if field.value else "/Off"
            drawings = {TICKED: form_appearance.cross(field, width, height), "Off": "q Q"}
            states = pydyf.Dictionary({name: self._drawn(drawings[name], width, height) for name in drawings})
            widget.update(FT="/Btn", V=state, AS=state, AP=pydyf.Dictionary({"N": states}))
            return widget
        if not (setting := form_appearance.setting_of(field, width, height)):
            raise DoesNotFit(page, field.value)
        flags = _READ_ONLY * field.is_read_only | _NO_SPELL_CHECK * (field.kind != "lines")
        if field.kind == "choice":
            if field.options not in self._options:
                self._options[field.options] = self.added(pydyf.Array(map(pydyf.String, field.options)))
            widget.update(FT="/Ch", Ff=_COMBO | _COMMIT_ON_PICK, Opt=self._options[field.options])
        else:
            widget.update(FT="/Tx", Ff=flags | _MULTILINE * (field.kind == "lines" or len(setting.lines) > 1))
        widget.update(
            V=pydyf.String(field.value),
            Q=int(field.is_centred),
            DA=pydyf.String(form_appearance.pen(field, setting.size)),
            AP=pydyf.Dictionary({"N": self._drawn(form_appearance.text(field, setting, width, height), width, height)}),
        )
        if field.max_length:
            widget["MaxLen"] = field.max_length
        if field.calculation:
            widget["AA"] = pydyf.Dictionary({"C": self.action(field.calculation)})
        return widget

    def _drawn(self, drawing: str, width: float, height: float) -> bytes:
        box = pydyf.Array([0, 0, width, height])
        extra = {"Type": "/XObject", "Subtype": "/Form", "BBox": box, "Resources": self.fonts}
        return self.added(pydyf.Stream([drawing], extra))
