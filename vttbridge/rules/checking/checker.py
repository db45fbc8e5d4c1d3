"""Checks a game's files of rules together, and makes the program."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from lark import Token

from vttbridge.rules.checking.blocks import HARM, HOOKS, OPTION, WEAPON, BlockKind, Hook, block_kinds
from vttbridge.rules.checking.expressions import names, token_at
from vttbridge.rules.checking.names import stored
from vttbridge.rules.checking.planning import Planner
from vttbridge.rules.checking.scope import TOP, Build, Definition, Scope, Typed, nearest, parts_of, unquoted
from vttbridge.rules.checking.steps import Steps, definition_of, done_at, ends
from vttbridge.rules.checking.syntax import Syntax, parse
from vttbridge.rules.errors import RulesError
from vttbridge.rules.program import VERSION, Block, Formula, Program, Step, pruned, reached_from, steps_in
from vttbridge.rules.shape import ANY, CHARACTER, NOTHING, ActionShape, Shape, Type, thing
from vttbridge.rules.source import Source

# Named steps of the shared rules. Each action starts with `before NAME`, and one with no `each … in targets` with this too.
_ONE_TARGET = "one target"


class _Written(NamedTuple):
    steps: list[Syntax]
    scope: Scope
    head: Syntax


def checked(
    shared: Sequence[Source], own: Sequence[Source], shape: Shape, changes: Mapping[str, Source] | None = None
) -> Program:
    """A game's own formulas and blocks stand in for shared ones of the same name. `changes` replace its formulas."""
    checker = _Checker(shape, own[0].file)
    try:
        return checker.program(shared, own, changes or {})
    except RecursionError as error:
        raise RulesError("too-deep", checker.place()) from error


class _Checker:
    def __init__(self, shape: Shape, main_file: str) -> None:
        self._build = Build(shape, {section: {} for section in (TOP, *shape.things) if section != "tactic"})
        self._kinds, self._scope = block_kinds(shape), Scope(self._build, main_file)
        self._written: dict[str, _Written] = {}
        self._own_parts: dict[str, tuple[Syntax, Scope]] = {}

    def place(self) -> str:
        """Of the outermost formula being checked."""
        return next((f"{one.scope.file}:{one.line}" for one in self._build.open), f"{self._scope.file}:1")

    def program(self, shared: Sequence[Source], own: Sequence[Source], changes: Mapping[str, Source]) -> Program:
        build = self._build
        build.shared_files = {source.file for source in shared}
        self._read(shared, is_own=False)
        self._read(own, is_own=True)
        for name, source in changes.items():
            self._replace(name, source)
        for name in ("attack", *build.shape.actions):
            if name not in self._written:
                raise RulesError("missing-block", f"{self._scope.file}:1", name=name)
        # Before the shared steps that use them, so that a fault is placed in the game's own formula.
        hooks = [self._hook(hook) for hook in HOOKS if not hook.follows_harm]
        hooks += map(self._stated_hook, build.shape.stated)
        self._check_implied_modifiers()
        suiting = {(one.kind, one.only) for one in build.shape.actions.values() if one.only}
        hooks += [self._hook(Hook(thing(f"carried {kind}"), only, None)) for kind, only in sorted(suiting, key=str)]
        actions = [name for name, kind in self._kinds.items() if kind.is_action and name in self._written]
        blocks = {name: self._action(name, self._written.pop(name)) for name in actions}
        blocks |= {name: self._block(name, written) for name, written in self._written.items()}
        harming = steps_in(blocks["on harm"]["steps"] if "on harm" in blocks else [])
        wound_fields = list(dict.fromkeys(step["id"] for step in harming if step["do"] == "emit"))
        self._define_wound_state(wound_fields)
        hooks += [self._hook(hook) for hook in HOOKS if hook.follows_harm]
        self._check_unused()
        planner = Planner(build, set(wound_fields))
        for block in blocks.values():
            planner.trace(block)
        for name in actions:
            blocks[name]["odds"] = planner.odds(blocks[name]["steps"])
        planner.add_memories()
        program = Program(version=VERSION, slots=build.slots, formulas=build.formulas, blocks=blocks)
        program = pruned(program, blocks, hooks)
        program["shortcuts"] = planner.shortcuts(blocks["attack"]["odds"])
        return program

    def _read(self, sources: Sequence[Source], is_own: bool) -> None:
        seen: set[tuple[str, str]] = set()

        def note(section: str, name: str, place: Syntax, scope: Scope) -> None:
            if (section, name) in seen:
                raise scope.fault("twice", place, name=name)
            seen.add((section, name))

        def define(tree: Syntax, section: str, scope: Scope) -> None:
            if tree.data != "formula":
                raise scope.fault("only-formulas", tree, name=section)
            formula = definition_of(tree, scope, section)
            note(section, formula.name, tree, scope)
            if formula.name in self._build.shape.things.get(section, ()):
                if not is_own:
                    return
                # A formula may refine the field of its name, which it then reads under that name.
                if formula.name not in set(formula.body.scan_values(bool)):
                    raise scope.fault("is-field", tree, name=formula.name)
            self._build.sections[section][formula.name] = formula

        for source in sources:
            scope = replace(self._scope, file=source.file)
            for tree in parts_of(parse(source.text, source.file)):
                if tree.data == "formula":
                    define(tree, TOP, scope)
                    continue
                *words, id_, steps = parts_of(tree)
                name = " ".join(words)
                if name in self._build.sections and not id_:
                    for inner in parts_of(steps):
                        define(inner, name, scope)
                    continue
                if name == "steps" and id_:
                    note("steps", unquoted(id_), tree, scope)
                    self._build.parts[unquoted(id_)] = parts_of(steps), source.file
                    self._own_parts |= {unquoted(id_): (tree, scope)} if is_own else {}
                    continue
                known = [*self._kinds]
                if name not in known or (name == "table") != bool(id_):
                    raise scope.unknown(name, tree, [*known, *self._build.sections], "unknown-block")
                name = f"table {scope.id_of(id_)}" if id_ else name
                note("block", name, tree, scope)
                self._written[name] = _Written(parts_of(steps), scope, tree)

    def _replace(self, name: str, source: Source) -> None:
        sections = self._build.sections
        section = next((key for key in (TOP, "character", *sections) if name in sections[key]), None)
        if section is None:
            known = [known for formulas in sections.values() for known in formulas]
            raise RulesError("unknown-name", f"{source.file}:{source.line}", name=name, nearest=nearest(name, known))
        original = sections[section][name]
        (body,) = parts_of(parse(source.text, source.file, "lone", source.line))
        scope = replace(self._scope, file=source.file)
        sections[section][name] = Definition(
            name, original.params, body, scope, source.line, section, replaces=original
        )
        self._build.written[self._build.written.index(original)] = sections[section][name]

    def _known(self, type_: Type) -> Type:
        return replace(HARM, fields=tuple(self._build.harm.items())) if type_ == HARM else type_

    def _opened(self, kind: BlockKind, scope: Scope) -> tuple[dict[str, int], Scope]:
        slots = {name: self._build.new_slots() for name in kind.inputs}
        given = {name: stored(["var", slots[name]], self._known(type_)) for name, type_ in kind.inputs.items()}
        return slots, replace(scope, owner=given.get("self"), names=given)

    def _block(self, name: str, written: _Written) -> Block:
        kind = self._kinds["table" if name.startswith("table ") else name]
        inputs, scope = self._opened(kind, written.scope)
        return Block(inputs=inputs, steps=Steps(name, kind).check(written.steps, scope)[0])

    def _action(self, name: str, written: _Written) -> Block:
        inputs, scope = self._opened(kind := self._kinds[name], written.scope)
        actor = next(inputs[one] for one in ("attacker", "actor", "self") if one in inputs)
        checker = Steps(name, kind, inputs.get("targets"), actor)
        first, scope = checker.named(f"before {name}", scope) if "targets" in inputs else ([], scope)
        own, _ = checker.check(written.steps, scope)
        if not ends(own):
            if name == "attack":
                raise written.scope.fault("no-outcome", written.steps[-1])
            own.append(done_at(scope.at(written.head)))
        if name == "attack" and all(step["do"] != "targets" for step in steps_in(own)):
            first += checker.named(_ONE_TARGET, scope)[0]
        item = "weapon" if name == "attack" else self._build.shape.actions.get(name, ActionShape()).item
        return Block(inputs=inputs, steps=[*first, *own], item=item, options=self._options_read(own, scope))

    def _options_read(self, steps: list[Step], scope: Scope) -> list[str]:
        formulas, modifiers = self._build.formulas, scope.names.get("modifiers")
        nodes = list(reached_from(steps, formulas))
        read = {node[2] for node in nodes if node[0] == "get"}
        if isinstance(modifiers, Typed) and modifiers.node in nodes:
            implied = self._build.sections[TOP]["implied_modifiers"].instances.values()
            calls = [Step(do="let", value=["call", name]) for name, _ in implied if "weapon" in scope.names]
            read |= {"modifiers", *(node[2] for node in reached_from(calls, formulas) if node[0] == "get")}
        return [key for key in self._build.shape.things[OPTION.name] if key in read]

    def _define_wound_state(self, fields: list[str]) -> None:
        """Unless the game knows better, any difference in the wounds may matter, except their order."""
        formulas, types = self._build.sections["character"], self._build.shape.things["character"]
        changed = [formula for formula in self._build.written if formula.replaces]
        written = {str(token) for one in changed for token in one.body.scan_values(bool)}
        reads_wounds = any({name.lower(), self._build.shape.spelt(name)} & set(fields) for name in written)
        if "wound_state" in formulas and not reads_wounds:
            return
        parts = [
            f"[count(one for one in {name} where one = kind) for kind in table.{item.name}]"
            if (item := types[name].item) and item.kind == "reference"
            else name
            for name in fields
        ]
        (body,) = parts_of(parse(f"[{', '.join(parts)}]", self._scope.file, "lone"))
        formulas["wound_state"] = Definition("wound_state", [], body, self._scope, 1, "character")

    def _hook(self, hook: Hook) -> str:
        build, place = self._build, Token("NAME", hook.name, line=1)
        first = build.new_slots(1 + len(hook.takes))
        owner, *arguments = (
            Typed(["var", slot], self._known(type_)) for slot, type_ in enumerate((hook.owner, *hook.takes), first)
        )
        formula = build.sections[hook.owner.name].get(hook.name)
        scope, place = (formula.scope, token_at(hook.name, formula.body)) if formula else (self._scope, place)
        if formula and len(formula.params) != len(arguments):
            raise scope.fault("arguments", place, name=hook.name, count=len(arguments))
        value = names.find_member(owner, hook.name, place, scope, arguments)
        if not value:
            raise scope.fault("missing-formula", place, name=hook.name, section=hook.owner.name)
        if hook.gives and value.type.kind not in (hook.gives, "any", "nothing"):
            raise scope.fault("wrong-result", place, name=hook.name, expected=hook.gives, found=value.type.kind)
        name, params = f"{hook.owner.name}.{hook.name}", list(range(first, first + 1 + len(arguments)))
        body = ["needed", value.node] if hook.gives in ("number", "dice") else value.node
        build.formulas[name] = Formula(at=scope.at(place), params=params, body=body, is_local=False)
        return name

    def _stated_hook(self, name: str) -> str:
        """Such a formula takes nothing, or a weapon."""
        formula = self._build.sections[CHARACTER.name].get(name)
        if not formula:
            raise RulesError("missing-formula", f"{self._scope.file}:1", name=name, section=CHARACTER.name)
        return self._hook(Hook(CHARACTER, name, "number", (WEAPON,) * bool(formula.params)))

    def _check_implied_modifiers(self) -> None:
        formula = self._build.sections[TOP]["implied_modifiers"]
        scope, place = formula.scope, token_at(formula.name, formula.body)
        if len(formula.params) != 1:
            raise scope.fault("arguments", place, name=formula.name, count=1)
        _, type_ = names.instance(formula, (OPTION,), place, scope)
        if type_.kind != "list" or type_.item not in (thing("modifiers"), NOTHING, ANY):
            raise scope.fault("not-modifiers", place, name=formula.name)

    def _check_unused(self) -> None:
        """A misspelling shows even in a formula that nothing calls yet."""
        for name, (tree, scope) in self._own_parts.items():
            if name not in self._build.done_parts:
                raise scope.fault("never-done", tree, name=name)
        for formula in self._build.written:
            is_in_force = formula.is_local or self._build.sections[formula.section].get(formula.name) is formula
            if is_in_force and not formula.instances:
                place = token_at(formula.name, formula.body)
                names.instance(formula, (ANY,) * len(formula.params), place, formula.scope)
