"""The balance report: who beats whom, and which weapon does best against each armour."""

from collections.abc import Sequence
from dataclasses import dataclass

from vttbridge.language import plural
from vttbridge.model.balance import Ranking, rankings
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Json
from vttbridge.model.models import Character, Gear
from vttbridge.problems import Problems, Where
from vttbridge.rules.duel import Duel

# More columns would not be readable, and the work grows with their number.
MOST_OPPONENTS = 12


@dataclass(frozen=True)
class Report:
    campaign: Campaign
    opponents: Sequence[Character]
    # A row for each character and a column for each opponent. Nobody fights themselves.
    duels: Sequence[Sequence[Duel | None]]
    rankings: Sequence[Ranking]

    def armour_name(self, ranking: Ranking) -> str:
        words = self.campaign.words
        return words.of(ranking.armour.name) if ranking.armour else words("balance.no-armour")

    @property
    def duels_note(self) -> str:
        words = self.campaign.words
        margin = max((duel.margin for row in self.duels for duel in row if duel), default=0)
        sampled = words("ui.sampled", margin=words.percent(margin, 1))
        return words("balance.duels-note") + f" {sampled}" * bool(margin)

    @property
    def method(self) -> str:
        words, figures = self.campaign.words, self.campaign.game.figures(self.campaign.tables)
        return f"{words('balance.weapons-note')} {words('balance.ordinary', **figures)} † {words('ui.house')}."

    @property
    def flagged(self) -> dict[Gear, list[Ranking]]:
        """The campaign's weapons that beat every stock one, and against what."""
        found: dict[Gear, list[Ranking]] = {}
        for ranking in self.rankings:
            for rank in (rank for rank in ranking.ranks if rank.beats_stock):
                found.setdefault(rank.weapon, []).append(ranking)
        return found

    def flag_lines(self) -> list[str]:
        words = self.campaign.words
        return [
            words("balance.flag", weapon=weapon.name, armour=[self.armour_name(ranking) for ranking in against])
            for weapon, against in self.flagged.items()
        ]

    def to_json(self) -> Json:
        return {
            "duels": {
                character.id: {
                    other.id: result._asdict() for other, result in zip(self.opponents, row, strict=True) if result
                }
                for character, row in zip(self.campaign.characters, self.duels, strict=True)
            },
            "rankings": [
                {
                    "armour": ranking.armour and ranking.armour.id,
                    "weapons": [
                        {
                            "id": rank.weapon.id,
                            "puts_out": float(rank.effect.puts_out),
                            "mean_harm": float(rank.effect.mean_harm),
                            "beats_stock": rank.beats_stock,
                        }
                        for rank in ranking.ranks
                    ],
                }
                for ranking in self.rankings
            ],
            "flagged": [weapon.id for weapon in self.flagged],
        }


def report_of(campaign: Campaign, opponents: Sequence[Character], problems: Problems) -> Report:
    """With no opponents named, everyone, player characters first."""
    opponents = list({character.id: character for character in opponents}.values()) or sorted(
        campaign.characters, key=lambda character: character.role != "pc"
    )
    if len(opponents) > MOST_OPPONENTS:
        problems.warn(
            Where(),
            plural(
                "Only {count} character is an opponent in the matrix. Choose it with --against.",
                "Only {count} characters are opponents in the matrix. Choose them with --against.",
                MOST_OPPONENTS,
            ),
        )
    game, tables, shown = campaign.game, campaign.tables, opponents[:MOST_OPPONENTS]
    duels = [
        [None if one == other else game.duel(tables, one, other) for other in shown] for one in campaign.characters
    ]
    return Report(campaign, shown, duels, rankings(game, tables))
