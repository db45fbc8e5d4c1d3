"""A game: its models, and the questions that its rules answer."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from vttbridge.language import Vocabulary, Words
from vttbridge.model import flaws, showing
from vttbridge.model.attack import Request, Situation
from vttbridge.model.definition import Definition
from vttbridge.model.fields import Uses
from vttbridge.model.lookup import Level, Table
from vttbridge.model.modelling import Modeller, Models
from vttbridge.model.models import STATED, Carried, Character, Flaw, Gear, Model, Tables
from vttbridge.model.own_fields import OwnField
from vttbridge.model.own_tables import RandomTable
from vttbridge.model.specs import Spec, specs_of
from vttbridge.model.things import plain, thing_of
from vttbridge.model.uses import uses_of
from vttbridge.model.wording import Wording
from vttbridge.rules.attack import Attack
from vttbridge.rules.changes import Change
from vttbridge.rules.dice import Dice
from vttbridge.rules.duel import Duel, duel
from vttbridge.rules.encounter.turns import TURN, Rules
from vttbridge.rules.engine import Condition, Engine
from vttbridge.rules.errors import Refusal
from vttbridge.rules.evaluator import World
from vttbridge.rules.program import MOMENTS, Program, nodes_in, pruned, reached_from, steps_in
from vttbridge.rules.source import Source
from vttbridge.rules.tactics import Usual
from vttbridge.rules.values import Record, Thing
from vttbridge.rules.walk import Said

_ENGINES_KEPT = 40
_TABLE = "table "
_SMALLEST_DIE = 4
_WOUNDING_BLOCKS = ("on harm", "on healing", "on tick")


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    definition: Definition
    vocabulary: Vocabulary
    constants: Mapping[str, Any]
    sources: Sequence[Source]
    # Called when the rules are first needed.
    read_program: Callable[["Game"], Program]
    # What a campaign has changed: each id that it added, with the one that it is like, and its own formulas.
    likes: Mapping[str, str | None] = field(default_factory=dict)
    changed_formulas: Mapping[str, Source] = field(default_factory=dict)
    own_fields: Sequence[OwnField] = ()
    # Where its files are.
    folder: str = ""

    @cached_property
    def _modeller(self) -> Modeller:
        return Modeller(self.definition, self.vocabulary, self.constants, self._flaws, self._uses_of, self.likes)

    @cached_property
    def models(self) -> Models:
        return self._modeller.models()

    @property
    def tables(self) -> type[Tables]:
        return self.models.tables

    @property
    def character(self) -> type[Character]:
        return self.models.character

    @property
    def request(self) -> type[Request]:
        return self.models.request

    @cached_property
    def score_groups(self) -> list[str]:
        return [key for key, defined in self.definition.character.items() if defined.type == "scores"]

    @cached_property
    def program(self) -> Program:
        return self.read_program(self)

    @cached_property
    def wound_fields(self) -> dict[str, Spec]:
        """Those of a character that harm, healing or a tick may change."""
        blocks = [block for name, block in self.program["blocks"].items() if name in _WOUNDING_BLOCKS]
        changed = {step["id"] for block in blocks for step in steps_in(block["steps"]) if step["do"] == "emit"}
        return {key: spec for key, spec in specs_of(self.character).items() if key in changed}

    @cached_property
    def supplies(self) -> dict[str, list[str]]:
        """What else an action may change: by kind the fields of its copies, and under "" those of a character."""
        found: dict[str, list[str]] = {}
        for step in (step for block in self.program["blocks"].values() for step in steps_in(block["steps"])):
            if (
                step.get("is_change")
                and step["verb"] not in ("give", "end")
                and (step["values"][1] or step["id"] not in self.wound_fields)
            ):
                found[step["values"][1]] = list(dict.fromkeys([*found.get(step["values"][1], ()), step["id"]]))
        return found

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.definition.kinds

    @property
    def other_kinds(self) -> tuple[str, ...]:
        """Weapons and armour have places of their own on every page."""
        return self.kinds[2:]

    def is_shown(self, entry: Gear, key: str) -> bool:
        """Whether a copy of this entry has any use for that field, as a sword has none for shots."""
        defined = self.definition.copy_of(entry.TABLE).fields.get(key)
        return not (defined and defined.needs) or bool(getattr(entry, defined.needs))

    @cached_property
    def whole_tables(self) -> set[str]:
        """Those that a fight goes through, so that it would not be the same with an entry left out."""
        blocks = [
            block for name, block in self.program["blocks"].items() if "odds" in block or name in ("track", "scores")
        ]
        steps = [step for block in blocks for step in block["steps"]]
        return {node[1] for node in reached_from(steps, self.program["formulas"]) if node[0] == "table"}

    def _uses_of(self, table: str) -> Uses:
        if table not in self._uses:
            model = self.character if table == "characters" else self.models.entries[table]
            modifiers = self._engine_without_tables.said("modifiers of scores") if table == "characters" else []
            uses = uses_of(model, self.program, self.constants, self.vocabulary, modifiers)
            self._uses[table] = replace(uses, vital=uses.vital.difference(self.wound_fields))
        return self._uses[table]

    @cached_property
    def _uses(self) -> dict[str, Uses]:
        return {}

    @cached_property
    def _engines(self) -> dict[int, tuple[Tables, Engine]]:
        return {}

    def engine(self, tables: Tables) -> Engine:
        if id(tables) not in self._engines:
            if len(self._engines) >= _ENGINES_KEPT:
                del self._engines[next(iter(self._engines))]
            rows = cache(lambda table: plain(getattr(tables, table)))
            entries = sum(len(getattr(tables, name)) for name in tables.table_names())
            world = World(plain(vars(tables.constants)), vars(tables.rulings), rows, entries)
            # The tables are kept too, so that no others take their id.
            self._engines[id(tables)] = tables, Engine(self.program, world)
        return self._engines[id(tables)][1]

    @cached_property
    def _engine_without_tables(self) -> Engine:
        """An entry is checked before its table is whole."""
        return Engine(self.program, World(plain(dict(self.constants)), vars(self.models.rulings()), lambda table: ()))

    def said(self, tables: Tables, block: str, subject: Model | None = None, **more: Model) -> list[Said]:
        given = {name: thing_of(model) for name, model in {"self": subject, **more}.items() if model}
        return self.engine(tables).said(block, **given)

    def wording(self, words: Words) -> Wording:
        return Wording(words, self.score_groups)

    def _flaws(self, kind: str, subject: Model) -> Iterator[Flaw]:
        block = f"faults of {kind}"
        if isinstance(subject, Tables):
            yield from flaws.dangling(subject, "weapons", self.constants["bare_hands"])
            yield from flaws.of_lines(self.said(subject, block), subject, self.vocabulary, self.score_groups)
            for name, table in self.definition.tables.items():
                for band in (defined for defined in table.fields.values() if defined.type == "band"):
                    yield from flaws.of_bands(name, getattr(subject, name), band.rolled)
            return
        yield from flaws.of_fields(subject, found.fields if (found := self.definition.tables.get(kind)) else {})
        if block not in self.program["blocks"]:
            return
        # In a long table, many entries differ only in what the rules do not check, such as their names.
        figures = (kind, *[getattr(subject, name) for name in self._checked_fields[kind]]) if found else None
        if figures not in self._flawless:
            lines = self._engine_without_tables.said(block, self=thing_of(subject))
            if figures and not lines:
                self._flawless.add(figures)
            yield from flaws.of_lines(lines, subject, self.vocabulary, self.score_groups)

    @cached_property
    def _flawless(self) -> set[tuple[object, ...]]:
        return set()

    @cached_property
    def _checked_fields(self) -> dict[str, list[str]]:
        return {
            table: flaws.checked_fields(model, pruned(self.program, [f"faults of {table}"], ()))
            for table, model in self.models.entries.items()
        }

    @cached_property
    def _needs_of_changes(self) -> list[Said]:
        """A house formula must not count a characteristic that was left out as 0."""
        places = {f"{source.file}:{source.line}" for source in self.changed_formulas.values()}
        bodies = [formula["body"] for formula in self.program["formulas"].values() if formula["at"] in places]
        named = [node for body in bodies for node in nodes_in(body) if node[0] == "score" and isinstance(node[2], str)]
        needed = [node for node in named if len(node) == 4 and not self.definition.character[node[3]].free]
        return [Said("need", "", [group, id_], {}, None, "") for _, _, id_, group in needed]

    def left_out(self, tables: Tables, drawn: Collection[str]) -> list[str]:
        """The ids of the tables that `lookups` did not draw, and of the strip if its `assume` fails too."""
        missing = [id_ for id_ in self.table_ids if id_ not in drawn]
        steps = steps_in(block["steps"]) if (block := self.program["blocks"].get("strip")) else ()
        if not any(step.get("verb") == "assume" for step in steps):
            return missing
        fighter = self.nobody(tables)
        holds = showing.holds(self.said(tables, "strip", fighter, weapon=fighter.weapons[0]))
        return missing if holds else ["strip", *missing]

    def character_flaws(self, tables: Tables, character: Character, vocabulary: Vocabulary) -> Iterator[Flaw]:
        lines = self.said(tables, "faults of character", character) + self._needs_of_changes
        yield from flaws.of_lines(lines, character, vocabulary, self.score_groups)
        needed = {tuple(line.values) for line in lines if line.verb == "need"}
        for group in self.score_groups:
            defined = self.definition.character[group]
            if self._modeller.amount(defined.min) > 0 and not defined.free:
                unneeded = [id_ for id_ in self._modeller.ids(group) if (group, id_) not in needed]
                yield from flaws.of_missing(vocabulary, group, getattr(character, group), unneeded)
            if (most := self.definition.character[group].human) is not None:
                yield from flaws.of_scores(vocabulary, group, getattr(character, group), self._modeller.amount(most))

    def bare_hands(self, tables: Tables) -> Carried:
        return self.models.carried["weapons"](entry=tables.by_id["weapons"][self.constants["bare_hands"]])

    def armed(self, tables: Tables, character: Character) -> Character:
        """The character, with bare hands if they carry no weapon."""
        return character if character.weapons else character.model_copy(update={"weapons": (self.bare_hands(tables),)})

    def scores(self, tables: Tables, character: Character) -> dict[str, Any]:
        return self.engine(tables).scores(thing_of(character))

    def worked_out(self, tables: Tables, character: Character, name: str) -> list[int]:
        """What the formula of a stated score would give: once, or for each weapon."""
        others = {key: value for key, value in getattr(character, STATED).items() if key != name}
        thing = thing_of(self.armed(tables, character).model_copy(update={STATED: others}))
        engine, formula = self.engine(tables), f"character.{name}"
        if len(self.program["formulas"][formula]["params"]) == 1:
            return [engine.value(formula, thing)]
        return [engine.value(formula, thing, weapon) for weapon in thing["weapons"]]

    def with_live_scores(self, tables: Tables, character: Character) -> Character:
        """Without the stated scores that the formulas give anyway, which then follow the character's changes."""
        for name, value in getattr(character, STATED, {}).items():
            if set(self.worked_out(tables, character, name)) == {value}:
                others = {key: one for key, one in getattr(character, STATED).items() if key != name}
                character = character.model_copy(update={STATED: others})
        return character

    def with_own_results(self, tables: Tables, character: Character) -> Character:
        """With the values of the campaign's computed fields."""
        names = {own.id: own.name for own in self.own_fields}
        results = (
            {names[line.values[0]]: str(line.values[1]) for line in self.said(tables, "own fields", character)}
            if names
            else {}
        )
        return character.model_copy(update={"extra": character.extra | results}) if results else character

    def condition(self, tables: Tables, character: Character) -> Condition:
        return self.engine(tables).condition(thing_of(character))

    def harmed(self, tables: Tables, character: Character, harm: Mapping[str, Any]) -> Character:
        return character.model_copy(
            update=self.engine(tables).changes("on harm", thing_of(character), harm=Record(harm))
        )

    def attack(self, situation: Situation) -> Attack:
        """Or any other action. Raises `Refusal`."""
        action, option, item = situation.action, thing_of(situation.request), situation.weapon
        read = self.options_of(action)
        for key, value in option.items():
            if key not in read and value != self.usual.options[key]:
                raise Refusal(
                    "unused-option",
                    option=self.vocabulary.text("options", key),
                    action=self.vocabulary.text("action-names", action),
                )
        actor, named = thing_of(situation.attacker), (situation.defender, *situation.bystanders)
        # A change finds whom it is for by their being the very same object.
        is_on_self = action in MOMENTS or self.definition.all_actions[action].targets == "none"
        targets = (
            []
            if is_on_self
            else [actor if one is situation.attacker and action != "attack" else thing_of(one) for one in named]
        )
        held = None
        if item:
            carried = zip(getattr(situation.attacker, item.entry.TABLE), actor[item.entry.TABLE], strict=True)
            held = next((thing for one, thing in carried if one is item), None) or thing_of(item)
        return Attack(self.engine(situation.tables), actor, targets, held, option, action)

    def options_of(self, action: str) -> list[str]:
        """Those that its rules read."""
        blocks, read = self.program["blocks"], set(self.program["blocks"][action]["options"])
        if action == "attack" and "on defending" in blocks:
            read |= {
                node[2]
                for node in reached_from(blocks["on defending"]["steps"], self.program["formulas"])
                if node[0] == "get"
            }
        return [key for key in specs_of(self.request) if key in read]

    def actions_with(self, tables: Tables, item: Carried) -> list[str]:
        kind, engine = item.entry.TABLE, self.engine(tables)
        suiting = ((name, one.only) for name, one in self.definition.all_actions.items() if one.kind == kind)
        return [name for name, only in suiting if not only or engine.value(f"carried {kind}.{only}", thing_of(item))]

    def changed(self, character: Character, who: int, changes: Iterable[Change]) -> Character:
        for change in (one for one in changes if one.who == who):
            update = {change.field: change.after}
            if change.kind:
                items = list(getattr(character, change.kind))
                items[change.position] = items[change.position].model_copy(update=update)
                update = {change.kind: tuple(items)}
            character = character.model_copy(update=update)
        return character

    def fighter(self, tables: Tables, character: Character) -> Thing:
        """As they enter a duel or an encounter."""
        thing = thing_of(self.armed(tables, character))
        for kind in self.kinds:
            specs = specs_of(self.models.carried[kind])
            usual = {
                key: specs[key].field.default
                for key, one in self.definition.copy_of(kind).fields.items()
                if one.uncounted
            }
            thing[kind] = tuple(Thing(item, **usual) for item in thing[kind])
        return thing

    def turn_rules(self, tables: Tables) -> Rules:
        actions = {name: (one.kind, str(one.targets)) for name, one in self.definition.all_actions.items()}
        supplies = (*self.supplies.get("", ()), *filter(None, self.supplies))
        return Rules(
            self.engine(tables), self.usual, actions, self.definition.roles.actions, tuple(self.wound_fields), supplies
        )

    def duel(self, tables: Tables, one: Character, other: Character) -> Duel:
        """Exact where that is quick, and otherwise sampled."""
        first, second, rules = self.fighter(tables, one), self.fighter(tables, other), self.turn_rules(tables)
        if not rules.is_whole and (exact := duel(rules.engine, first, second, self.usual)):
            return exact
        # Other commands do not wait for NumPy.
        from vttbridge.rules.encounter.play import one_against_one

        odds = one_against_one(rules, first, second, self.usual_tactic)
        return Duel(*odds[:5], odds.margin)

    @property
    def usual_tactic(self) -> str:
        return next(iter(self.definition.tactics), "")

    def not_played(self, tables: Tables, character: Character, words: Words) -> list[str]:
        """What they have that an encounter leaves out. Unless the game says, that is all but their armour and first weapon."""
        if "not played" in self.program["blocks"]:
            names = [self.wording(words).text(line.values[0]) for line in self.said(tables, "not played", character)]
        else:
            others = [*character.weapons[1:], *(item for kind in self.other_kinds for item in getattr(character, kind))]
            names = [] if TURN in self.program["blocks"] else [words.of(item.entry.name) for item in others]
        return list(dict.fromkeys(names))

    @cached_property
    def usual(self) -> Usual:
        # Defaults need no validator, which is slow to build.
        return Usual(thing_of(self.request.model_construct()), Record(thing_of(self.models.round.model_construct())))

    def ordinary(self, tables: Tables, weapon: Gear | None, armour: Gear | None) -> Character:
        """An average fighter. Where the rules give a group of scores one number, each of its scores has it."""
        engine = self.engine(tables)

        def usual(kind: str, model: Model) -> dict[str, Any]:
            known, given = specs_of(type(model)), engine.value(f"{kind}.ordinary", thing_of(model)) or {}
            return {
                key: dict.fromkeys(self.vocabulary.groups[key], value) if known[key].scores else value
                for key, value in given.items()
                if key in known and isinstance(value, int)
            }

        def carried(table: str, entry: Gear | None) -> tuple[Carried, ...]:
            item = entry and self.models.carried[table](entry=entry)
            return (item.model_copy(update=usual(f"carried {table}", item)),) if item else ()

        fighter = self.character(
            id="ordinary", name="-", weapons=carried("weapons", weapon), armour=carried("armour", armour)
        )
        return fighter.model_copy(update=usual("character", fighter))

    def nobody(self, tables: Tables, weapons: int = 1) -> Character:
        """A character with 1, or a d4, in every score, and bare hands, who shows what a blank form has to hold."""
        scores: dict[str, Any] = {}
        for key, spec in specs_of(self.character).items():
            least = _SMALLEST_DIE if key in self.definition.character and self.definition.character[key].dice else 1
            if spec.scores and not spec.is_stated:
                scores[key] = dict.fromkeys(
                    self.vocabulary.groups[key], min(max(least, spec.scores.low), spec.scores.high)
                )
            elif least > 1 and spec.field.default == 0:
                scores[key] = min(least, spec.high or 0)
        return self.character(id="blank", name="-", weapons=(self.bare_hands(tables),) * weapons, **scores)

    @property
    def ids(self) -> tuple[str, ...]:
        """What was saved for the game that it is a copy of suits it too."""
        return (self.id, *filter(None, [self.definition.copy_of_game]))

    @property
    def table_ids(self) -> list[str]:
        return [name.removeprefix(_TABLE) for name in self.program["blocks"] if name.startswith(_TABLE)]

    def lookups(self, tables: Tables, words: Words) -> list[Table]:
        """Without those whose `assume` fails under the rules in force."""
        said = {id_: self.said(tables, _TABLE + id_) for id_ in self.table_ids}
        return [
            showing.table_of(id_, lines, self.wording(words)) for id_, lines in said.items() if showing.holds(lines)
        ]

    def figures(self, tables: Tables) -> Mapping[str, object]:
        """The numbers that the rules text may name in braces."""
        return vars(tables.constants) | {line.values[0]: line.values[1] for line in self.said(tables, "figures")}

    def facts(self, tables: Tables, entry: Gear, words: Words) -> Sequence[tuple[str, str]]:
        """An entry's figures, as labels and texts."""
        text = self.wording(words).text
        lines = (line.values for line in self.said(tables, f"facts of {entry.TABLE}", entry))
        return [
            (text(label), shown)
            for label, value in lines
            if (shown := text(value)) or entry.TABLE not in self.other_kinds
        ]

    def track(self, tables: Tables, character: Character, words: Words) -> Sequence[Level]:
        return [showing.level_of(line, self.wording(words)) for line in self.said(tables, "track", character)]

    def protection(self, tables: Tables, character: Character, words: Words) -> Table:
        """A character's armour, then a last row of the values that count."""
        return showing.table_of("worn", self.said(tables, "worn", character), self.wording(words))

    def strip(self, tables: Tables, character: Character, weapon: Carried, words: Words) -> Table:
        """From the roll to the damage, for one carried weapon. It may have no rows."""
        lines = self.said(tables, "strip", character, weapon=weapon)
        return showing.table_of("strip", lines if showing.holds(lines) else [], self.wording(words))

    def throws(self, tables: Tables, character: Character, words: Words) -> Sequence[tuple[str, Dice]]:
        """A character's usual rolls, each with a label that says how to read it."""
        lines = (line.values for line in self.said(tables, "throws", character))
        return [(self.wording(words).text(label), dice) for label, dice in lines if dice]

    def draws(self, tables: Tables, words: Words) -> Sequence[RandomTable]:
        return [showing.draw_of(line, self.wording(words)) for line in self.said(tables, "draws")]
