"""An encounter's odds in plain words, for the terminal and for its page."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from vttbridge.language import Words
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json
from vttbridge.model.encounters import Encounter, Side
from vttbridge.model.models import Character
from vttbridge.model.things import thing_of
from vttbridge.rules.encounter.results import EncounterOdds
from vttbridge.rules.encounter.turns import TURN
from vttbridge.rules.limits import MOST_A_SIDE, MOST_ROUNDS

_UNSEEN = 1e-9
# How far a tuning goes when nothing else says.
_USUAL_COPIES = 6


def sampled(words: Words, chance: float, digits: int = 0) -> str:
    """As a percentage, but never 0 or 100: what no fight showed may still happen."""
    return words.percent(min(max(chance, _UNSEEN), 1 - _UNSEEN), digits)


def tenths(words: Words, mean: float | None) -> str:
    """For a column, where 3.0 lines up with 3.1."""
    return "–" if mean is None else f"{mean:.1f}".replace(".", "," if words.language == "fr" else ".")


def listed(side: Sequence[Character]) -> str:
    """`3 × Garde, Chef`."""
    counts = Counter((one.id, one.name) for one in side)
    return ", ".join(f"{count} × {name}" if count > 1 else name for (_, name), count in counts.items())


def summary(campaign: Campaign, encounter: Encounter, odds: EncounterOdds) -> list[str]:
    words = campaign.words
    if odds.rounds is None:
        lines = [words("encounter.says-stalemate", most=MOST_ROUNDS)]
    else:
        lines = [words("encounter.says-wins", party=sampled(words, odds.party), foes=sampled(words, odds.foes))]
    lines.append(
        words("encounter.says-risk", out=sampled(words, odds.someone_out), dead=sampled(words, odds.someone_dead))
    )
    if odds.rounds is not None:
        lines.append(words("encounter.says-rounds", rounds=round(odds.rounds, 1)))
        if odds.both >= 0.005:
            lines.append(words("encounter.says-both", chance=sampled(words, odds.both)))
        if odds.stalemate >= 0.005:
            lines.append(words("encounter.says-unfinished", chance=sampled(words, odds.stalemate), most=MOST_ROUNDS))
    return lines


def margin_points(odds: EncounterOdds) -> float:
    return max(1, ceil(odds.margin * 1000)) / 10


def assumptions(campaign: Campaign, encounter: Encounter, odds: EncounterOdds) -> list[str]:
    words = campaign.words
    fights = f"{odds.fights:,}".replace(",", "\xa0" if campaign.language == "fr" else ",")
    return [
        words("encounter.says-margin", fights=fights, points=margin_points(odds), seed=str(odds.seed)),
        words(f"encounter.says-{encounter.tactic}"),
        words(
            "encounter.says-whole" if campaign.game.turn_rules(campaign.tables).is_whole else "encounter.says-assumed"
        ),
        *(
            words("encounter.says-not-counted", name=one.name, things=things)
            for one in {one.id: one for one in (*encounter.party, *encounter.foes)}.values()
            if (things := campaign.game.not_played(campaign.tables, one, words))
        ),
    ]


def health_chart(campaign: Campaign, encounter: Encounter, odds: EncounterOdds) -> list[tuple[float, float]]:
    """Each side's, as a share of its full health."""
    engine = campaign.game.engine(campaign.tables)
    party, foes = (
        max(1, sum(engine.value("character.full_health", thing_of(one)) for one in side))
        for side in (encounter.party, encounter.foes)
    )
    return [(min(1, ours / party), min(1, theirs / foes)) for ours, theirs in odds.health]


def worst_risk(odds: EncounterOdds) -> float:
    """Of losing, which a stalemate is not, or of a death."""
    return max(odds.foes + odds.both, odds.someone_dead)


def odds_json(campaign: Campaign, encounter: Encounter, odds: EncounterOdds) -> Json:
    fighters = [
        {"id": one.character.id, "copy": one.copy, "side": one.side, "name": one.name, **risk._asdict()}
        | {"not_counted": campaign.game.not_played(campaign.tables, one.character, campaign.words)}
        for one, risk in zip(encounter.fighters, odds.fighters, strict=True)
    ]
    return odds._asdict() | {"margin": odds.margin, "tactic": encounter.tactic, "fighters": fighters}


@dataclass
class Tuning:
    """An encounter with more or fewer copies of one foe."""

    encounter: Encounter
    foe: Character
    play: Callable[[Encounter], EncounterOdds]
    # On the chance that the party loses, and on the chance that someone in it dies.
    limit: float | None = None
    tried: dict[int, EncounterOdds] = field(default_factory=dict)

    @property
    def room(self) -> int:
        """For copies, beside the other foes."""
        return MOST_A_SIDE - sum(one != self.foe for one in self.encounter.foes)

    @property
    def usual_copies(self) -> int:
        return min(max(_USUAL_COPIES, self.encounter.foes.count(self.foe)), self.room)

    def with_copies(self, copies: int) -> Encounter:
        """They stand where the first of them stood, since `focus` follows the order."""
        foes = self.encounter.foes
        at = foes.index(self.foe) if self.foe in foes else len(foes)
        after = (one for one in foes[at:] if one != self.foe)
        return replace(self.encounter, foes=(*foes[:at], *[self.foe] * copies, *after))

    def odds(self, copies: int) -> EncounterOdds:
        if copies not in self.tried:
            self.tried[copies] = self.play(self.with_copies(copies))
        return self.tried[copies]

    def is_too_deadly(self, odds: EncounterOdds) -> bool:
        return self.limit is not None and worst_risk(odds) >= self.limit

    def most(self) -> int:
        """One fewer than first reach the limit. Each number is tried, as more foes may kill less, by ending it sooner."""
        too_many = (copies for copies in range(1, self.room + 1) if self.is_too_deadly(self.odds(copies)))
        return next(too_many, self.room + 1) - 1

    def rows(self) -> list[tuple[int, EncounterOdds]]:
        """By number of copies: those asked for, and all that the search for `most` tries."""
        if self.limit is not None:
            self.most()
        return sorted(self.tried.items())

    def to_json(self, campaign: Campaign) -> Json:
        rows = [{"copies": n, **odds_json(campaign, self.with_copies(n), odds)} for n, odds in self.rows()]
        found = {} if self.limit is None else {"max_death": self.limit, "most": self.most()}
        return {"foe": self.foe.id, "room": self.room, **found, "rows": rows}

    def table(self, words: Words) -> list[list[str]]:
        """Its header first."""
        header = [words(f"encounter.column-{id_}") for id_ in ("copies", "wins", "falls", "dies", "rounds")]
        rows = [
            [
                str(copies),
                *(sampled(words, chance, 1) for chance in (odds.party, odds.someone_out, odds.someone_dead)),
                tenths(words, odds.rounds),
            ]
            for copies, odds in self.rows()
        ]
        return [header, *rows]

    def verdict(self, words: Words) -> list[str]:
        if self.limit is None:
            return []
        most = self.most()
        odds = self.odds(max(1, most))
        verdict = "none" if not most else "all" if most == self.room else "most"
        limit = words("ui.percent", value=self.limit * 100)
        chances = {"party": odds.party, "out": odds.someone_out, "dead": odds.someone_dead}
        shown = {key: sampled(words, chance, 1) for key, chance in chances.items()}
        return [
            words(f"encounter.verdict-{verdict}", name=self.foe.name, count=most, limit=limit, most=MOST_A_SIDE),
            words(
                "encounter.verdict-dying" if worst_risk(odds) == odds.someone_dead else "encounter.verdict-losing",
                chance=sampled(words, worst_risk(odds), 1),
            ),
            words("encounter.verdict-odds", count=max(1, most), **shown),
        ]


def risk_table(campaign: Campaign, encounter: Encounter, odds: EncounterOdds, side: Side) -> list[list[str]]:
    """A header, then a row for each fighter of that side."""
    words = campaign.words
    chooses = TURN in campaign.game.program["blocks"]
    columns = [words(f"encounter.column-{id_}") for id_ in ("weapon", "out", "dead", "harm", "felled")]
    rows = [
        [
            fighter.name,
            "…" if chooses else words.of(campaign.game.armed(campaign.tables, fighter.character).weapons[0].entry.name),
            sampled(words, risk.out, 1),
            sampled(words, risk.dead, 1),
            tenths(words, risk.harm),
            tenths(words, risk.felled),
        ]
        for fighter, risk in zip(encounter.fighters, odds.fighters, strict=True)
        if fighter.side == side
    ]
    return [[words.term("encounter-keys", side).upper(), *columns], *rows]
