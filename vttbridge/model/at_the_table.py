"""What a GM looks up that is no rule: odds, the party, and the campaign's random tables. It is for the GM alone."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice

from vttbridge.model.attack import Situation
from vttbridge.model.campaign import Campaign
from vttbridge.model.lookup import DARKEST, Cell, Table
from vttbridge.model.models import Character
from vttbridge.model.unhurt import unhurt
from vttbridge.rules.attack import MISS
from vttbridge.rules.errors import Refusal, RulesError

_MOST_ROWS, _MOST_FIGURES, _MOST_TABLES, _LONGEST_NAME = 8, 5, 12, 30
_LONGEST_RANDOM_TABLE = 20


def tables_at_hand(campaign: Campaign, with_odds: bool) -> list[Table]:
    """The most useful first."""
    return [*(_odds(campaign) if with_odds else ()), *_party(campaign), *islice(_random(campaign), _MOST_TABLES)]


def _ready(campaign: Campaign, character: Character) -> Character:
    return campaign.game.armed(campaign.tables, unhurt(campaign, character))


def _party(campaign: Campaign) -> Iterator[Table]:
    game, words = campaign.game, campaign.words
    party = [one for one in campaign.characters if one.role == "pc"][:_MOST_ROWS]
    figures = []
    for one in party:
        scores = game.scores(campaign.tables, _ready(campaign, one))
        plain = {
            words(f"scores.{key}"): value
            for key, value in scores.items()
            if type(value) is int and key != game.definition.roles.wound_penalty
        }
        defences = {words(f"defence.{key}"): value for key, value in scores.get("defence", {}).items()}
        figures.append(
            dict([*list(plain.items())[: max(2, _MOST_FIGURES - len(defences))], *defences.items()][:_MOST_FIGURES])
        )
    if party:
        rows = [
            [
                Cell(one.id, one.name[:_LONGEST_NAME]),
                *(Cell(own.get(key), words.show(own.get(key, "–"))) for key in figures[0]),
            ]
            for one, own in zip(party, figures, strict=True)
        ]
        yield Table(
            "(party)", words("told.party"), [words("fields.name"), *figures[0]], rows, [1.5, *[1] * len(figures[0])]
        )


def _random(campaign: Campaign) -> Iterator[Table]:
    for table in (one for one in campaign.random_tables.values() if len(one.rows) <= _LONGEST_RANDOM_TABLE):
        rows = [[Cell(row.low, row.span), Cell(row.text, row.text)] for row in table.rows]
        yield Table(f"(random) {table.id}", table.title, [str(table.dice), ""], rows, [1, 6], prose=(1,))


def _odds(campaign: Campaign) -> Iterator[Table]:
    """Of each action against an enemy, for each entry. The fighters are the campaign's first, or else ordinary ones."""
    game, tables, words = campaign.game, campaign.tables, campaign.words

    def fighter(role: str, side: str) -> Character:
        ordinary = game.ordinary(tables, None, None).model_copy(update={"name": words(f"ui.example-{side}")})
        return _ready(campaign, next((one for one in campaign.characters if one.role == role), ordinary))

    def cell(chance: Fraction) -> Cell:
        return Cell(float(chance), words.percent(chance), round(chance * (DARKEST - 1)))

    actor, target = fighter("pc", "attacker"), fighter("npc", "defender")
    for action, defined in game.definition.all_actions.items():
        if not defined.kind or defined.targets not in ("enemy", "many"):
            continue
        items = (game.models.carried[defined.kind](entry=entry) for entry in campaign.gear[defined.kind])
        rows = []
        for item in islice((one for one in items if action in game.actions_with(tables, one)), _MOST_ROWS):
            with suppress(Refusal, RulesError):
                holder = actor.model_copy(update={defined.kind: (item,)})
                attack = game.attack(Situation(tables, holder, target, item, game.request(), action=action))
                works = 1 - attack.odds().get(MISS, Fraction())
                rows.append([Cell(item.entry.id, words.of(item.entry.name)), cell(works), cell(attack.puts_out())])
        heads = [words("fields.name"), words("told.works"), words("told.fells")]
        title, note = (
            words("told.odds", action=words.term("action-names", action)),
            words("told.between", attacker=actor.name, defender=target.name),
        )
        yield Table(f"(odds) {action}", title, heads, rows, [2, 1, 1.3], note=note)
