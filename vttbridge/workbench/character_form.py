"""The sections of a character's form, grouped as the game's printed sheet groups them."""

from collections.abc import Iterator
from dataclasses import replace

from vttbridge.editing.records.character_values import parts_of, typed
from vttbridge.language import Language, message
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json
from vttbridge.model.models import MOST_HELD, STATED, Character
from vttbridge.model.own_fields import OwnField
from vttbridge.model.specs import Spec, specs_of
from vttbridge.targets.print import sheet_layout as blocks
from vttbridge.targets.print.sheet_lines import ScoreLine, own_sections, score_grid, specialty_lines

_OWN_KINDS = {"text": "line", "formula": "computed"}
# Past this, a number is quicker to read.
_MOST_DOTS = 12


class Form:
    def __init__(self, campaign: Campaign, character: Character, language: Language) -> None:
        self._campaign, self._character, self._language = campaign, character, language
        self._spoken = replace(campaign, language=language)
        self._words, self._specs = self._spoken.words, specs_of(type(character))
        # The portrait has a control of its own.
        self._placed = {"id", "portrait", "private_fields", "withheld"}

    def sections(self) -> list[Json]:
        layout = list(blocks.layout_of(self._spoken).blocks())
        lines = [key for block in layout if isinstance(block, blocks.Texts) for key in block.of]
        who = ["name", "role", "concept", *lines, "count", "recurring"]
        identity = self._section("identity", who, message("Identity")[self._language])
        wounds = self._section("wounds", list(self._campaign.game.wound_fields))
        gear = [self._section(key, [key]) for key in self._campaign.game.kinds]
        hint = message("Never shown to players.")[self._language]
        notes = [self._section("notes", ["notes"]), self._section("gm_notes", ["gm_notes"]) | {"hint": hint}]
        scores = [self._scores(block) for block in layout if isinstance(block, blocks.Scores)]
        numbers = [
            field | {"dots": getattr(block, "dots", 0)}
            for block in layout
            if isinstance(block, blocks.Numbers | blocks.Choices)
            for field in self._fields(list(block.of))
        ]
        texts = [
            self._section(keys[0], keys, ", ".join(map(self._label, keys)))
            for block in layout
            if isinstance(block, blocks.Lists | blocks.Prose)
            for keys in [list(block.holds())]
        ]
        stated = self._stated()
        rest = self._fields([key for key in self._specs if key not in ("specialties", "extra")])
        traits = {"id": "traits", "title": self._label("traits"), "fields": numbers + rest}
        found = [identity, *scores, traits, stated, *gear, wounds, self._specialties(), *texts, *self._own(), *notes]
        return [section for section in found if section["fields"] or section.get("columns") or section.get("own")]

    def _label(self, key: str) -> str:
        return self._words.term("fields", key)

    def _section(self, id_: str, keys: list[str], title: str = "") -> Json:
        return {"id": id_, "title": title or self._label(id_), "fields": self._fields(keys)}

    def _fields(self, keys: list[str]) -> list[Json]:
        """Those that are not on the form yet."""
        keys = [key for key in keys if key not in self._placed]
        self._placed.update(keys)
        return [self._marked(self._field(self._specs[key]), key) for key in keys]

    def _marked(self, field: Json, name: str) -> Json:
        if name not in self._character.private_fields:
            return field
        return field | {"label": message("{label} (private)", label=field["label"])[self._language]}

    def _field(self, spec: Spec) -> Json:
        field: Json = {"key": spec.key, "label": self._label(spec.key)}
        if spec.kind == "items":
            game, entries = self._campaign.game, getattr(self._campaign.tables, spec.source)
            parts = [self._field(part) for part in parts_of(spec).values()]
            for part in parts:
                if len(ids := [one.id for one in entries if game.is_shown(one, part["key"])]) < len(entries):
                    part["only"] = ids
            return field | {"kind": "items", "choices": self._choices(spec), "parts": parts}
        if spec.kind == "reference" and spec.is_list:
            return field | {"kind": "entries", "choices": self._choices(spec)}
        if spec.is_list:
            return field | {"kind": "lines"}
        if spec.kind in ("choice", "reference"):
            blank = [{"id": "", "name": "–"}] * spec.is_nullable
            return field | {"kind": "choice", "choices": blank + self._choices(spec)}
        field["usual"] = typed(spec.field.default)
        if spec.kind == "integer":
            return field | {"kind": "number", "low": spec.low, "high": spec.high}
        return field | {"kind": "flag" if spec.kind == "flag" else "prose" if spec.is_long else "line"}

    def _choices(self, spec: Spec) -> list[Json]:
        if spec.kind == "choice":
            return [{"id": id_, "name": self._words.term(spec.source, id_)} for id_ in spec.choices or ()]
        entries = self._campaign.tables.by_id[spec.source]
        return [{"id": id_, "name": self._words.of(entry.name)} for id_, entry in entries.items()]

    def _scores(self, block: blocks.Scores) -> Json:
        scores = self._specs[block.of].scores
        assert scores
        self._placed.add(block.of)
        like = {"kind": "number", "low": scores.low, "high": scores.high, "dots": block.dots}
        # A listed score is held under its name in the campaign's language, and shown in the page's.
        held, shown = (score_grid(one, self._character, block) for one in (self._campaign, self._spoken))

        def field(line: ScoreLine, label: str) -> Json:
            return self._marked(like | {"key": f"{block.of}/{line.key}", "label": label}, line.key)

        rows = [
            [field(line, said.label) if line.key else None for line, said in zip(*pair, strict=True)]
            for pair in zip(held.rows, shown.rows, strict=True)
        ]
        section: Json = {"id": block.of, "title": block.title or self._label(block.of), "columns": [], "fields": []}
        if shown.heads or block.down:
            heads = shown.heads or ("",) * block.columns
            columns = [list(filter(None, column)) for column in zip(*rows, strict=True)]
            section["columns"] = [
                {"head": head, "fields": one} for head, one in zip(heads, columns, strict=False) if one
            ]
        else:
            section["fields"] = [one for row in rows for one in row if one]
        if scores.free:
            section["own"] = like | {"key": f"{block.of}/", "label": message("Another one, by name")[self._language]}
        return section

    def _stated(self) -> Json:
        self._placed.add(STATED)
        like = {"kind": "number", "low": -MOST_HELD, "high": MOST_HELD, "dots": 0}
        ids = self._campaign.game.definition.stated
        fields = [like | {"key": f"{STATED}/{id_}", "label": self._words.term(STATED, id_)} for id_ in ids]
        hint = message("Leave these empty to have them worked out.")[self._language]
        return {"id": STATED, "title": self._label(STATED), "hint": hint, "fields": fields}

    def _specialties(self) -> Json:
        held = [key for group in self._campaign.game.score_groups for key in getattr(self._character, group)]
        each = self._character.model_copy(update={"specialties": dict.fromkeys(held, "")})
        choices = [{"id": line.key, "name": line.label} for line in specialty_lines(self._spoken, each)]
        own = {"key": "specialties/", "kind": "line", "label": message("A score’s name")[self._language]}
        fields = [
            {"key": f"specialties/{line.key}", "label": line.label, "kind": "line"}
            for line in specialty_lines(self._spoken, self._character)
        ]
        section: Json = {"id": "specialties", "title": self._label("specialties"), "fields": fields}
        return section | ({"own": own | {"choices": choices}} if choices else {})

    def _own(self) -> Iterator[Json]:
        usual = self._label("extra")
        sections = {
            one.title: [self._marked(_own_field(own, own in one.long), own.name) for own in (*one.short, *one.long)]
            for one in own_sections(self._spoken, self._character)
        }
        others = sections.pop(usual, [])
        for at, (title, fields) in enumerate(sections.items()):
            yield {"id": f"extra-{at}", "title": title, "fields": fields}
        own = {"key": "extra/", "kind": "line", "label": message("A new field’s name")[self._language]}
        yield {"id": "extra", "title": usual, "fields": others, "own": own}


def _own_field(own: OwnField, is_long: bool = False) -> Json:
    field: Json = {"key": f"extra/{own.name}", "label": own.name}
    if not own.is_counted:
        return field | {"kind": "prose" if is_long else _OWN_KINDS[own.type]}
    dots = own.most if own.type != "number" and own.most <= _MOST_DOTS else 0
    return field | {"kind": "number", "low": 0 if own.most else -MOST_HELD, "high": own.most or MOST_HELD, "dots": dots}
