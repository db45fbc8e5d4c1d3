"""Several encounters in a row: what the party has left after each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from vttbridge.analysis.encounter_report import sampled, tenths
from vttbridge.language import Names, message
from vttbridge.model.campaign import Campaign
from vttbridge.model.encounters import Encounter
from vttbridge.model.models import Character
from vttbridge.model.supplies import supplies_of, supply_name
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.nodes import Scalar
from vttbridge.reading.values import scalars
from vttbridge.rules.values import Thing

if TYPE_CHECKING:
    from vttbridge.rules.encounter.play import Played

MOST_FIGHTS = 12


def rest_named(campaign: Campaign, written: str) -> str:
    game = campaign.game
    rests = tuple(
        id_ for id_, action in game.definition.actions.items() if not action.kind and action.targets == "none"
    )
    if not rests:
        raise Unreadable(Where(), message("This game has no action to rest with."))
    names: Names = game.vocabulary.names("action-names", rests)
    return scalars.reference(Scalar(written, Where()), names, "actions")


def _value_at(thing: Thing, path: str) -> Any:
    if "/" not in path:
        return thing[path]
    kind, id_, copy, key = path.split("/")
    return [item for item in thing[kind] if item["entry"]["id"] == id_][int(copy) - 1][key]


def _is_spent(thing: Thing, path: str, start: int) -> bool:
    """A number that runs down has reached 0, or one that counts up an item's uses has reached their number."""
    value, holder = _value_at(thing, path), path.rpartition("/")[0]
    return value == 0 < start or bool(holder and value > start and value == _value_at(thing, f"{holder}/count") > 1)


@dataclass(frozen=True)
class Day:
    campaign: Campaign
    encounters: Sequence[Encounter]
    played: "Sequence[Played]"

    def left(self, stage: int) -> list[dict[str, float]]:
        """For each of the party: their mean `health`, and the mean of each supply that the day may have changed."""
        engine = self.campaign.game.engine(self.campaign.tables)
        found = []
        for one, spread in zip(self.encounters[stage].party, self.played[stage].left, strict=True):
            means = {
                "health": sum(max(0, engine.value("character.health", thing)) * chance for thing, chance in spread)
            }
            for path, start in self._numbers(one).items():
                if any(_value_at(thing, path) != start for thing, _ in spread):
                    means[path] = sum(_value_at(thing, path) * chance for thing, chance in spread)
            found.append(means)
        return found

    def _numbers(self, character: Character) -> dict[str, int]:
        start = self.campaign.game.fighter(self.campaign.tables, character)
        values = {path: _value_at(start, path) for path in supplies_of(self.campaign.game, character)}
        return {path: value for path, value in values.items() if type(value) is int}

    def table(self) -> list[list[str]]:
        """A row for each fight, after its header."""
        words = self.campaign.words
        header = [words(f"encounter.column-{id_}") for id_ in ("fight", "wins", "falls", "dies", "rounds")]
        return [header] + [
            [
                one.name,
                *(sampled(words, chance, 1) for chance in (odds.party, odds.someone_out, odds.someone_dead)),
                tenths(words, odds.rounds),
            ]
            for one, (odds, _) in zip(self.encounters, self.played, strict=True)
        ]

    def left_table(self) -> list[list[str]]:
        """A row for each supply of each fighter, and a column for each fight."""
        words, rows = self.campaign.words, dict[tuple[str, str], list[str]]()
        for stage, encounter in enumerate(self.encounters):
            for fighter, means in zip(encounter.fighters, self.left(stage), strict=False):
                for path, mean in means.items():
                    label = (
                        words("encounter.column-health") if path == "health" else self._label(fighter.character, path)
                    )
                    rows.setdefault((fighter.name, label), ["–"] * len(self.encounters))[stage] = tenths(words, mean)
        order = list(dict.fromkeys(name for name, _ in rows))
        listed = sorted(rows.items(), key=lambda row: order.index(row[0][0]))
        return [["", *(one.name for one in self.encounters)], *([" · ".join(key), *cells] for key, cells in listed)]

    def _label(self, character: Character, path: str) -> str:
        return self.campaign.words.of(supply_name(self.campaign.game, character, path))

    def runs_dry(self) -> list[str]:
        lines: dict[tuple[str, str], str] = {}
        for encounter, (_, left) in zip(self.encounters, self.played, strict=True):
            for fighter, spread in zip(encounter.fighters, left, strict=False):
                for path, start in self._numbers(fighter.character).items():
                    if sum(chance for thing, chance in spread if _is_spent(thing, path, start)) > 0.5:
                        said = {
                            "name": fighter.name,
                            "supply": self._label(fighter.character, path).partition(" · ")[0],
                            "fight": encounter.name,
                        }
                        lines.setdefault((fighter.name, path), self.campaign.words("encounter.runs-dry", **said))
        return list(lines.values())
