"""The sheet's fields, from the game's models. The HTML draws them and the worker reads them."""

import hashlib
import re
from collections.abc import Callable

from vttbridge.language import LANGUAGES, Text
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json
from vttbridge.model.models import MOST_HELD, Entry, Model
from vttbridge.model.own_fields import OwnField
from vttbridge.model.specs import Spec, specs_of
from vttbridge.rules.program import MOMENTS
from vttbridge.targets.roll20.escaping import label_text

# How many times a character may have one entry, such as a wound.
_TALLY = {"low": 0, "high": 50, "usual": 0}
# The sheet's own attributes, and the ending that Roll20 reads as another attribute's maximum.
# Adding to these would rename a game's stored field, so other attributes take a hyphen, which no field's key has.
_TAKEN = re.compile(
    r"status|paste|condition|fault|secret|character_name|vtt_profile|(score|option|repeating)_.*|.*_max"
)


def key_of(text: str) -> str:
    """Stands for a user's id in an attribute. Characters are stored under it, so it must never change."""
    return hashlib.sha256(text.encode()).hexdigest()[:10]


class Layout:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        # By language, then by key. Filled as labels are asked for.
        self.translations: dict[str, dict[str, str]] = {language: {"language": language} for language in LANGUAGES}
        game = campaign.game
        specs, blank = specs_of(game.character).values(), campaign.nobody()
        self._levels = {level.id for level in game.track(campaign.tables, blank, campaign.words)}
        scores = game.scores(campaign.tables, blank)
        read = {key for action in game.definition.all_actions for key in game.options_of(action)}
        self.fields: Json = {
            "groups": [self._group(spec) for spec in specs if spec.scores],
            "numbers": [self._own(spec) for spec in specs if spec.kind == "integer" and spec.key != "count"],
            "extra": [self._extra(own) for own in game.own_fields if own.is_counted],
            "picks": [self._pick(spec) for spec in specs if spec.kind in ("flag", "choice") and spec.key != "role"],
            "tallies": [self._tally(spec) for spec in specs if spec.kind == "reference"],
            "gear": [self._gear(spec, scores) for spec in specs if spec.kind == "items"],
            "derived": self._derived(scores),
            "actions": [*self._actions(None), *(self._action(one) for one in MOMENTS if one in game.program["blocks"])],
            "options": [
                field for spec in specs_of(game.request).values() if spec.key in read for field in self._options(spec)
            ],
            "checkOptions": [
                field | {"attr": f"check-{spec.key}"}
                for spec in specs_of(game.models.check_request).values()
                for field in self._options(spec)
            ],
        }
        self.fields["rollables"] = self._rollables()
        self.fields["second"] = {
            "attr": "vtt-second",
            "label": self.word("live.plus"),
            "choices": self.fields["rollables"],
        }

    def word(self, key: str) -> str:
        return self._label(key, self._campaign.stock.vocabulary.text(*key.split(".", 1)))

    def _label(self, key: str, text: Text, suffix: str = "") -> str:
        for language in LANGUAGES:
            self.translations[language][key] = label_text(text[language] + suffix)
        return key

    def _choice(self, table: str, entry: Entry) -> Json:
        value, key = getattr(entry, "value", 0), key_of(entry.id)
        mark = "" if entry.source == "stock" else " †"
        label = self._label(f"{table}.{key}", entry.name, mark + (f" ({value:+})" if value else ""))
        return {"id": entry.id, "key": key, "label": label}

    def _choices(self, table: str, wanted: Callable[[Entry], bool] = lambda entry: True) -> list[Json]:
        return [self._choice(table, entry) for entry in getattr(self._campaign.tables, table) if wanted(entry)]

    def _number(self, spec: Spec, group: str, prefix: str) -> Json:
        return {
            "id": spec.key,
            "attr": prefix + spec.key,
            "label": self.word(f"{group}.{spec.key}"),
            "low": spec.low,
            "high": spec.high,
            "usual": None if spec.is_list else spec.field.default,
        }

    def _own(self, spec: Spec) -> Json:
        """A field of the character."""
        return self._number(spec, "fields", "") | ({"attr": f"own_{spec.key}_"} if _TAKEN.fullmatch(spec.key) else {})

    def _extra(self, own: OwnField) -> Json:
        """A number that the campaign adds, which its formulas may read."""
        key = key_of(own.id)
        limits = {"low": 0 if own.most else -MOST_HELD, "high": own.most or MOST_HELD, "usual": 0}
        return {
            "id": own.name,
            "attr": f"extra_{key}",
            "label": self._label(f"extra.{key}", Text.same(own.name)),
            **limits,
        }

    def _pick(self, spec: Spec) -> Json:
        menu = {"kind": "menu", "choices": self._worded_choices(spec)}
        return self._own(spec) | ({"kind": "flag"} if spec.kind == "flag" else menu)

    def _worded_choices(self, spec: Spec) -> list[Json]:
        return [{"id": id_, "key": id_, "label": self.word(f"{spec.source}.{id_}")} for id_ in spec.choices or ()]

    def _group(self, spec: Spec) -> Json:
        assert spec.scores
        limits = {"low": spec.scores.low, "high": spec.scores.high}
        scores = [
            {"id": id_, "attr": f"{spec.key}_{id_}", "label": self.word(f"{spec.source}.{id_}"), **limits}
            for id_ in self._campaign.stock.vocabulary.groups[spec.source]
        ]
        # Roll20 allows no underscore in the name of a section.
        section = spec.key.replace("_", "-") if spec.scores.free else None
        return {
            "id": spec.key,
            "label": self.word(f"fields.{spec.key}"),
            "section": section,
            "scores": scores,
            **limits,
        }

    def _tally(self, spec: Spec) -> Json:
        has_track = spec.source == "wounds" and bool(self._levels)
        levels = self._choices(spec.source, lambda entry: entry.id in self._levels or not has_track)
        return {"id": spec.key, "levels": [level | {"attr": f"{spec.key}_{level['key']}"} | _TALLY for level in levels]}

    def _rollables(self) -> list[Json]:
        """The numbers with a roll button. `key` names the button, since Roll20 misreads an underscore there."""
        game = self._campaign.game
        tallies = {game.definition.roles.experience, *(spec.key for spec in game.wound_fields.values())}
        rolled = [group for group in self.fields["groups"] if group["id"] in game.score_groups]
        own_ids = {own.name: own.id for own in game.own_fields}
        scores = [
            *(score | {"usual": 0} for group in rolled for score in group["scores"]),
            *(number for number in self.fields["numbers"] if number["id"] not in tallies),
            *(extra | {"id": own_ids[extra["id"]]} for extra in self.fields["extra"]),
        ]
        return [score | {"key": key_of(score["attr"])} for score in scores]

    def _gear(self, spec: Spec, scores: Json) -> Json:
        game, entries = self._campaign.game, getattr(self._campaign.tables, spec.source)
        own = [
            one
            for one in specs_of(spec.model or Model).values()
            if any(game.is_shown(entry, one.key) for entry in entries) or not entries
        ]
        derived = [id_ for row in scores.get(spec.key, ()) for id_ in row if id_ != "id"]
        return {
            "id": spec.key,
            "label": self.word(f"fields.{spec.key}"),
            "section": spec.key.replace("_", "-"),
            "choices": self._choices(spec.source),
            "actions": self._actions(spec.source),
            "numbers": [
                self._number(field, "fields", "") | ({"low": 0, "high": 1, "usual": 0} if field.kind == "flag" else {})
                for field in own
                if field.kind in ("integer", "flag")
            ],
            "derived": [{"id": id_, "attr": f"score_{id_}", "label": self.word(f"scores.{id_}")} for id_ in derived],
        }

    def _actions(self, kind: str | None) -> list[Json]:
        """Besides the attack, those that take an entry of this kind, if any suits them."""
        game, tables = self._campaign.game, self._campaign.tables

        def has_use(id_: str) -> bool:
            copies = (game.models.carried[kind](entry=entry) for entry in getattr(tables, kind)) if kind else ()
            return not kind or any(id_ in game.actions_with(tables, item) for item in copies)

        return [self._action(id_) for id_, one in game.definition.actions.items() if one.kind == kind and has_use(id_)]

    def _action(self, id_: str) -> Json:
        return {"id": id_, "button": f"do-{key_of(id_)}", "label": self.word(f"action-names.{id_}")}

    def _derived(self, scores: Json) -> list[Json]:
        def field(group: str, *path: str) -> Json:
            return {"path": path, "attr": "_".join(("score", *path)), "label": self.word(f"{group}.{path[-1]}")}

        lone = [field("scores", id_) for id_, value in scores.items() if isinstance(value, int)]
        return [{"label": self.word("ui.combat"), "scores": lone}] + [
            {"label": self.word(f"scores.{id_}"), "scores": [field(id_, id_, part) for part in value]}
            for id_, value in scores.items()
            if isinstance(value, dict) and value
        ]

    def _options(self, spec: Spec) -> list[Json]:
        field = self._number(spec, "options", "option_") | {"many": spec.is_list, "reach": spec.reach}
        if spec.kind == "choice":
            return [field | {"kind": "menu", "choices": self._worded_choices(spec)}]
        if spec.kind != "reference":
            return [field | {"kind": "parts" if spec.is_list else spec.kind}]
        if not spec.is_list:
            return [field | {"kind": "menu", "choices": self._choices(spec.source)}]
        # The entries of a group exclude each other, so they share a menu.
        menus: dict[str, Json] = {}
        flags = []
        for entry in getattr(self._campaign.tables, spec.source):
            choice = self._choice(spec.source, entry)
            if not entry.group:
                attr = f"option_{choice['key']}"
                flags.append(field | {"kind": "flag", "attr": attr, "label": choice["label"], "entry": entry.id})
                continue
            menu = {"kind": "menu", "attr": f"option_group_{entry.group}", "label": self.word(f"groups.{entry.group}")}
            menus.setdefault(entry.group, field | menu | {"choices": []})["choices"].append(choice)
        return [*menus.values(), *flags]
