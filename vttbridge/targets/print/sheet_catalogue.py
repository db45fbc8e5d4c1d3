"""The entries of one kind that a fillable sheet lets its player pick."""

from collections.abc import Sequence

from vttbridge.language import slug
from vttbridge.model import lookup
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json, entry_json
from vttbridge.model.models import Character, Gear
from vttbridge.model.privacy import shown_entry
from vttbridge.model.specs import Spec, specs_of
from vttbridge.reading.importers.sheet_fields import NO_PICK
from vttbridge.targets.print.sheet_data import definition
from vttbridge.targets.print.sheet_lines import short_extras


class Catalogue:
    """The campaign's entries, and those that the characters brought from elsewhere."""

    def __init__(self, campaign: Campaign, key: str, characters: Sequence[Character]) -> None:
        self._campaign, self._key = campaign, key
        model = specs_of(campaign.game.character)[key].model
        assert model
        self._model = model
        self.usual = {own: spec.field.default for own, spec in specs_of(model).items() if own != "entry"}
        self._entries: dict[str, Gear] = {}
        self._names: dict[str, str] = {}
        carried = [item.entry for character in characters for item in getattr(character, key)]
        for entry in map(shown_entry, [*getattr(campaign.tables, key), *carried]):
            if (identity := entry.model_dump_json()) not in self._names:
                name = campaign.words.of(entry.name) + " †" * (entry.source != "stock")
                while name in self._entries:
                    name += "†" if name.endswith("†") else " †"
                self._entries[name], self._names[identity] = entry, name
        game, items = campaign.game, [item for character in characters for item in getattr(character, key)]
        is_counted = (
            key in game.other_kinds or "count" in game.supplies.get(key, ()) or any(item.count != 1 for item in items)
        )
        # What a player sets on their own copy. A flag is typed as 1.
        self.choices = {
            own: spec
            for own, spec in specs_of(model).items()
            if spec.kind in ("integer", "flag")
            and (is_counted if own == "count" else any(game.is_shown(one, own) for one in self._entries.values()))
        }
        self.options = (NO_PICK, *sorted(self._entries, key=slug))

    def name_of(self, entry: Gear) -> str:
        return self._names[entry.model_dump_json()]

    def details(self, entry: Gear) -> str:
        campaign, words = self._campaign, self._campaign.words
        facts = campaign.game.facts(campaign.tables, entry, words)
        # A weapon's plain figures have columns of their own, but a range says what may be typed.
        shown = [
            text if text[0].isalpha() else f"{label} {text}"
            for label, text in facts
            if text and (self._key != "weapons" or not text.isdigit())
        ]
        return " · ".join([*shown, *lookup.trait_texts(words, entry), *short_extras(entry)]).replace("−", "-")

    def definitions(self) -> dict[str, Json]:
        return {name: definition(entry) for name, entry in self._entries.items()}

    def for_script(self) -> list[Json]:
        return [
            {
                "name": name,
                "details": self.details(entry),
                "entry": entry_json(entry, self._campaign.language),
                "limits": {key: self._limits(entry, spec) for key, spec in self.choices.items()},
            }
            for name, entry in self._entries.items()
        ]

    def _limits(self, entry: Gear, spec: Spec) -> tuple[int, int]:
        """Asked of the rules, so that the script refuses what the loader would."""
        if spec.low is None or spec.high is None:
            return 0, 1
        if spec.key in ("count", *self._campaign.game.supplies.get(self._key, ())):
            return spec.low, spec.high
        span = range(spec.low, spec.high + 1)
        copies = ((value, self._model.model_validate({"entry": entry, spec.key: value})) for value in span)
        allowed = [value for value, item in copies if all(flaw.is_warning for flaw in item.flaws())]
        return allowed[0], allowed[-1]
