"""What a GM looks up that is no rule: odds, the party, and the campaign's random tables. It is for the GM alone."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice, product
from typing import TypeVar

from vttbridge.model.attack import Situation
from vttbridge.model.campaign import Campaign
from vttbridge.model.lookup import DARKEST, Cell, Table, text_cell
from vttbridge.model.models import Carried, Character, Model
from vttbridge.model.specs import specs_of
from vttbridge.model.unhurt import unhurt
from vttbridge.rules.attack import MISS, Attack
from vttbridge.rules.errors import Refusal, RulesError

ModelT = TypeVar("ModelT", bound=Model)

_MOST_ROWS, _MOST_FIGURES, _MOST_TABLES, _LONGEST_NAME = 8, 5, 12, 45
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
                Cell(one.id, _short(one.name)),
                *(Cell(own.get(key), words.show(own.get(key, "–"))) for key in figures[0]),
            ]
            for one, own in zip(party, figures, strict=True)
        ]
        heads, shields = [words("fields.name"), *figures[0]], [one for one in defences if one in figures[0]]
        note = words("told.defences", names=", ".join(shields)) if shields[1:] else ""
        yield Table("(party)", words("told.party"), heads, rows, [1.5, *[1] * len(figures[0])], note=note)


def _random(campaign: Campaign) -> Iterator[Table]:
    for table in (one for one in campaign.random_tables.values() if len(one.rows) <= _LONGEST_RANDOM_TABLE):
        rows = [[Cell(row.low, row.span), Cell(row.text, row.text)] for row in table.rows]
        yield Table(f"(random) {table.id}", table.title, [str(table.dice), ""], rows, [1, 6], prose=(1,))


def _odds(campaign: Campaign) -> Iterator[Table]:
    """Of each action against an enemy. A side with no character has an ordinary one, who tries each entry."""
    game, tables, words = campaign.game, campaign.tables, campaign.words

    def side(role: str) -> list[Character]:
        cast = [one for one in campaign.in_play if one.role == role]
        return [_ready(campaign, one) for one in cast[:_MOST_ROWS]]

    def ordinary(name: str) -> Character:
        return _ready(campaign, game.ordinary(tables, None, None).model_copy(update={"name": words(name)}))

    def cell(chance: Fraction) -> Cell:
        return Cell(float(chance), words.percent(chance), round(chance * (DARKEST - 1)))

    party, foes = side("pc"), side("npc")
    hero, foe = (*party, ordinary("ui.example-attacker"))[0], (*foes, ordinary("ui.example-defender"))[0]

    def pairings(kind: str) -> Iterator[tuple[Character, Carried, Character]]:
        """Each one's first, then each one's second, and so on."""
        held = [
            ((slot, rank), (one, item, against))
            for cast, against in ((party, foe), (foes, hero))
            for rank, one in enumerate(cast)
            for slot, item in enumerate(getattr(one, kind))
        ]
        yield from (pairing for _, pairing in sorted(held, key=lambda pair: pair[0]))
        for entry in () if party else campaign.gear[kind]:
            item = game.models.carried[kind](entry=entry)
            yield hero.model_copy(update={kind: (item,)}), item, foe

    for action, defined in game.definition.all_actions.items():
        if not defined.kind or defined.targets not in ("enemy", "many"):
            continue
        suited = (one for one in pairings(defined.kind) if action in game.actions_with(tables, one[1]))
        rows = []
        for actor, item, target in islice(suited, _MOST_ROWS):
            with suppress(Refusal, RulesError):
                attack = _supplied_attack(campaign, action, actor, item, target)
                # A game with one action may heal with it too.
                if not attack or (action == "attack" and _only_helps(attack)):
                    continue
                names = (_short(actor.name), words.of(item.entry.name), _short(target.name))
                rows.append(
                    [*map(text_cell, names), cell(1 - attack.odds().get(MISS, Fraction())), cell(attack.puts_out())]
                )
        rows.sort(key=lambda row: row[0].text)
        heads = [
            words("fields.name"),
            words.term("kind-names", defined.kind),
            *map(words, ("told.against", "told.works", "told.fells")),
        ]
        title = words("told.odds", action=words.term("action-names", action))
        yield Table(
            f"(odds) {action}", title, heads, rows, [2, 2, 2, 1, 1.3], note=words("told.unhurt"), prose=(0, 1, 2)
        )


def _supplied_attack(
    campaign: Campaign, action: str, actor: Character, item: Carried, target: Character
) -> Attack | None:
    """A screen outlasts an empty gun. None where the rules refuse it whatever the supplies."""
    game, kind = campaign.game, item.entry.TABLE
    for ready, own in product(
        _refilled(actor, game.supplies.get("", ())), _refilled(item, game.supplies.get(kind, ()))
    ):
        held = {kind: tuple(own if one is item else one for one in getattr(actor, kind))}
        situation = Situation(
            campaign.tables, ready.model_copy(update=held), target, own, game.request(), action=action
        )
        with suppress(Refusal):
            return game.attack(situation)
    return None


def _refilled(model: ModelT, keys: Sequence[str]) -> list[ModelT]:
    """As it is, then as for a game that counts what has been used, then as for one that counts what is left."""
    specs = [specs_of(type(model))[key] for key in keys]
    usual = {one.name: one.field.default for one in specs}
    most = {one.name: one.high for one in specs if one.kind == "integer" and not one.is_list}
    return [model, *(model.model_copy(update=values) for values in (usual, usual | most) if values)]


def _only_helps(attack: Attack) -> bool:
    return MISS not in attack.odds() and not attack.mean_harm() and not attack.puts_out()


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1].rstrip() + "…"
