"""The same two fighters under two sets of rules."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from typing import Any

from vttbridge.analysis.situations import outcome_name, refusing
from vttbridge.building.trial import Loaded
from vttbridge.editing.settings import settings_draft
from vttbridge.editing.snapshot import Snapshot
from vttbridge.language import message, quoted
from vttbridge.model.attack import Situation
from vttbridge.model.campaign import Campaign
from vttbridge.model.in_force import label
from vttbridge.model.models import Carried, Character, Gear
from vttbridge.problems import Problem, Problems, Unreadable, Where, listed, problem_of
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.rules.attack import Attack
from vttbridge.rules.errors import RulesError

# No character's id starts with a star.
ORDINARY = "*"


@lru_cache(maxsize=1)
def fighters_of(snapshot: Snapshot) -> tuple[Character, ...]:
    """The campaign's characters, or its game's samples where it has none."""
    campaign = snapshot.campaign
    source = campaign.game.id if campaign.stock.is_built_in else campaign.stock.folder
    return campaign.characters or load(source, Problems(), Overrides(campaign.language)).characters


@lru_cache(maxsize=1)
def without_house_rules(snapshot: Snapshot) -> Loaded:
    """The campaign's gear and added words stay, since its characters need them."""
    removed: dict[tuple[str, ...], object] = {(key,): None for key in ("rulings", "constants", "formulas", "wounds")}
    return snapshot.tried(settings_draft(snapshot, removed), with_characters=False)


@dataclass(frozen=True)
class Bout:
    """Its methods raise `InputError` where the rules refuse."""

    campaign: Campaign
    attacker: Character
    defender: Character

    @classmethod
    def of(cls, campaign: Campaign, attacker: Character | None, defender: Character | None, weapon: str) -> "Bout":
        """None is an ordinary fighter. `weapon` is the id of one that the attacker carries, or of the table's."""
        game, tables = campaign.game, campaign.tables
        entry = tables.by_id["weapons"].get(weapon)
        first = under(campaign, attacker) if attacker else game.ordinary(tables, entry, None)
        held = [one for one in first.weapons if one.entry.id == weapon][:1]
        held = held or ([game.models.carried["weapons"](entry=entry)] if entry else [])
        others = (one for one in first.weapons if one.entry.id != weapon)
        first = game.armed(tables, first.model_copy(update={"weapons": (*held, *others)}))
        second = under(campaign, defender) if defender else game.ordinary(tables, first.weapons[0].entry, None)
        name = message("Ordinary fighter")[campaign.language]
        first, second = (
            one if given else one.model_copy(update={"name": name})
            for one, given in ((first, attacker), (second, defender))
        )
        return cls(campaign, first, second)

    def outcomes(self) -> tuple[dict[str, Fraction], Fraction]:
        """Of one attack: each outcome's chance by its name, and the chance that it puts the defender out."""
        campaign, game, chances = self.campaign, self.campaign.game, dict[str, Fraction]()
        situation = Situation(campaign.tables, self.attacker, self.defender, self.attacker.weapons[0], game.request())
        with refusing(campaign, Problems(campaign.language)):
            attack = game.attack(situation)
            for outcome, chance in attack.odds().items():
                name = outcome_name(campaign, outcome)
                chances[name] = chances.get(name, Fraction()) + chance
            return chances, attack.puts_out()

    def attempt(self, action: str) -> tuple[Situation, Attack]:
        """With the first entry that suits the action: the attacker's own, or else the table's."""
        campaign, game, actor = self.campaign, self.campaign.game, self.attacker
        defined = game.definition.all_actions.get(action) or game.definition.all_actions[action := "attack"]
        item = None
        if kind := defined.kind:
            lent = (game.models.carried[kind](entry=entry) for entry in campaign.gear[kind])
            held = getattr(actor, kind)
            item = next((one for one in chain(held, lent) if action in game.actions_with(campaign.tables, one)), None)
            if not item:
                raise Unreadable(Where(), message("No entry suits this action yet."))
            actor = actor if item in held else actor.model_copy(update={kind: (*held, item)})
        target = actor if defined.targets == "none" else self.defender
        situation = Situation(campaign.tables, actor, target, item, game.request(), action=action)
        with refusing(campaign, Problems(campaign.language)):
            return situation, game.attack(situation)

    def scores(self, fighter: Character) -> Iterator[tuple[str, str]]:
        """Labels and values, with those of the weapon in hand."""
        words = self.campaign.words
        for key, value in self.campaign.game.scores(self.campaign.tables, fighter).items():
            if key == "weapons":
                for name, figure in value[0].items() if value else ():
                    if name != "id":
                        yield (
                            f"{words(f'scores.{name}')} ({words.of(fighter.weapons[0].entry.name)})",
                            words.show(figure),
                        )
            elif isinstance(value, dict):
                for id_, part in value.items():
                    yield f"{words(f'scores.{key}')} ({words(f'{key}.{id_}')})", words.show(part)
            else:
                yield words(f"scores.{key}"), words.show(value)

    def apart(self) -> "Bout":
        """With an engine of its own, so that it can be worked out while others use the campaign's."""
        tables = self.campaign.tables.model_copy()
        self.campaign.game.engine(tables)
        return replace(self, campaign=replace(self.campaign, tables=tables))

    def duel(self) -> tuple[list[float], float | None]:
        """The chances of the four endings, and the mean number of rounds."""
        with refusing(self.campaign, Problems(self.campaign.language)):
            duel = self.campaign.game.duel(self.campaign.tables, self.attacker, self.defender)
        return list(duel[:4]), duel.rounds


def tried_on_cast(before: Campaign, after: Campaign) -> Iterator[Problem]:
    """What new rules do to each character: the first fault, or who is no longer able to fight."""
    game, tables, fallen = after.game, after.tables, []
    for character in before.characters:
        try:
            moved = under(after, character)
            game.scores(tables, game.armed(tables, moved))
            if game.condition(tables, moved) != "able" and before.game.condition(before.tables, character) == "able":
                fallen.append(quoted(character.name))
        except Unreadable as error:
            yield error.problem
            return
        except RulesError as error:
            problem = problem_of(error)
            places = {(one.file, one.line): name for name, one in game.changed_formulas.items()}
            formula = places.get((problem.where.file, problem.where.line or 0))
            text = message("{subject}: {text}", subject=character.name, text=problem.text)
            yield replace(
                problem,
                text=message("{subject}: {text}", subject=label(after, "formulas", formula), text=text)
                if formula
                else text,
            )
            return
    if fallen:
        yield Problem(Where(), message("This puts out of the fight: {names}.", names=listed(fallen)), is_warning=True)


def under(campaign: Campaign, character: Character) -> Character:
    """A character who was read under other rules. Reading them all again would take too long."""
    game = campaign.game

    def carried(table: str, item: Carried) -> Carried:
        model, usual = game.models.entries[table], campaign.tables.by_id[table].get(item.entry.id)
        # The table's entry gives the values for a class of damage that has just been added.
        fields = {**(vars(usual) if usual else {}), **vars(item.entry)}
        entry = model.model_construct(**{key: value for key, value in fields.items() if key in model.model_fields})
        assert isinstance(entry, Gear)
        return item.model_copy(update={"entry": entry})

    gear = {table: tuple(carried(table, item) for item in getattr(character, table, ())) for table in game.kinds}
    known: dict[str, Any] = {key: value for key, value in vars(character).items() if key in game.character.model_fields}
    known |= gear
    moved = game.character.model_construct(**known)
    for flaw in game.character_flaws(campaign.tables, moved, game.vocabulary):
        if not flaw.is_warning:
            raise Unreadable(Where(), message("{subject}: {text}", subject=character.name, text=flaw.text))
    return moved
