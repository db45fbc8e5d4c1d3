"""A game's actions in words, for one that has no prose of its own. It follows the rules' text, so it cannot disagree."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from lark import Tree

from vttbridge.language import Words, label_of
from vttbridge.model.game import Game
from vttbridge.model.in_force import with_ids
from vttbridge.model.things import id_named
from vttbridge.rules.checking.syntax import parse
from vttbridge.rules.dice import Dice

_SIGNS = {"add": "+", "subtract": "−", "multiply": "×", "divide": "÷", "remainder": "mod", "range": "…"}
_COMPARATORS = {"==": "=", "!=": "≠", "<>": "≠", "<=": "≤", ">=": "≥"}
# From the loosest.
_TIGHTNESS = {"or_": 1, "and_": 2, "not_": 3, "compare": 4, "in_": 4, "range": 5, "add": 6, "subtract": 6}
_TIGHTNESS |= {"multiply": 7, "divide": 7, "remainder": 7, "negate": 8}
_LABELLED = ("formulas", "fields", "scores", "options", "statuses", "constants")
# Fields that no rule can read, so that a rule which has one of these names means something else by it.
_NOT_FOR_RULES = ("also", "extra", "secret")
_LINES_A_STEP, _LINES_A_PASSAGE, _LONGEST_LINE, _LONGEST_THROW = 9, 6, 400, 40


@dataclass
class Step:
    title: str
    lines: list[str] = field(default_factory=list)
    # Its first dice, for the players' side.
    short: str = ""


class _Line(NamedTuple):
    text: str
    # The conditions and loops that it stands in.
    case: tuple[str, ...]
    is_outcome: bool = False
    # Of a roll.
    title: str = ""
    dice: str = ""


def _stages(lines: Iterable[_Line]) -> Iterator[list[_Line]]:
    """Each runs to the outcomes that its dice may lead to. A long one is cut before a roll, if it can be."""
    runs: list[list[_Line]] = []
    for line in lines:
        if not runs or (runs[-1][-1].is_outcome and not line.is_outcome):
            runs.append([])
        runs[-1].append(line)
    stages: list[list[_Line]] = []
    for run in runs:
        if stages and not (any(line.title for line in run) and any(line.title for line in stages[-1])):
            stages[-1] += run
        else:
            stages.append(run)
    for stage in stages:
        while len(stage) > _LINES_A_STEP:
            cut = max((at for at in range(2, _LINES_A_STEP + 1) if stage[at].title), default=_LINES_A_PASSAGE)
            yield stage[:cut]
            stage = stage[cut:]
        yield stage


def _item_names(game: Game, words: Words) -> dict[str, str]:
    """By what its rules call an action's entry. Where the words give no singular, the kind's name is the table's."""
    groups = words.vocabulary.groups
    names: dict[str, str] = {}
    for action in game.definition.actions.values():
        one, several = (groups[group].get(action.kind or "") for group in ("kind-names", "fields"))
        if one and one != several and action.item not in groups["told-names"]:
            names.setdefault(action.item, words.of(one).lower())
    return names


class Teller:
    def __init__(self, game: Game, words: Words) -> None:
        self._game, self._words = game, words
        tops: list[Any] = [
            node
            for source in game.sources
            for node in parse(source.text, source.file).children
            if isinstance(node, Tree)
        ]
        self._blocks = {
            " ".join(_plain(part) for part in node.children[:-1] if part): node.children[-1]
            for node in tops
            if node.data == "block"
        }
        sections = [
            steps
            for name, steps in self._blocks.items()
            if name in ("character", *game.models.entries) or name.startswith("carried ")
        ]
        formulas = (
            node for node in (*tops, *(part for steps in sections for part in steps.children)) if node.data == "formula"
        )
        self._formulas = {str(node.children[0]): node for node in formulas}
        for name, source in game.changed_formulas.items():
            (body,) = parse(self._in_ids(with_ids(source, game).text), source.file, "lone").children
            params = self._formulas[name].children[1] if name in self._formulas else None
            self._formulas[name] = Tree("formula", [name, params, body])
        self._items = _item_names(game, words)
        # The formulas that what has been told names, in the order that they were met.
        self._met: list[str] = []
        self._has_divided = False

    def _in_ids(self, formula: str) -> str:
        game = self._game

        def id_of(found: re.Match[str]) -> str:
            is_id = found[0] in self._formulas or found[0] in game.constants or not found[0].isidentifier()
            return found[0] if is_id else id_named(found[0], game.vocabulary, game.score_groups) or found[0]

        return re.sub(r'"[^"]*"|\w+\(?', id_of, formula)

    def steps_of(self, block: str, title: str, keeps_title: bool = False) -> list[Step]:
        """The first roll of each names it. Lines that hold in the same case are listed under it."""
        steps: list[Step] = []
        for stage in _stages(self._lines(self._blocks[block], ()) if block in self._blocks else ()):
            step, said = Step(self._say("then") if steps else title), tuple[str, ...]()
            if roll := next((line for line in stage if line.title), None):
                step.title, step.short = roll.title, _start_of(roll.dice)
            if keeps_title and step.title != title:
                step.title = f"{title} · {step.title}"
            for text, case, *_ in stage:
                if case and case != said:
                    step.lines.append(self._say("under", case=_capital(", ".join(case))))
                said = case
                step.lines.append("– " * bool(case) + text[:_LONGEST_LINE] + "…" * (len(text) > _LONGEST_LINE))
            steps.append(step)
        return steps

    def formulas(self) -> list[list[str]]:
        """Those that the steps told so far rest on, a few at a time."""
        for name in ("initiative_roll", "full_health", "able", "dead"):
            self._name(name)
        # Telling one may add others to the list.
        lines = [self._formula(self._formulas[name])[:_LONGEST_LINE] for name in self._met]
        passages = [lines[at : at + _LINES_A_PASSAGE] for at in range(0, len(lines), _LINES_A_PASSAGE)]
        if self._has_divided and passages:
            passages[-1].append(self._say("rounding"))
        return passages

    def _say(self, id_: str, **values: object) -> str:
        return self._words(f"told.{id_}", **values)

    def _lines(self, steps: Any, case: tuple[str, ...]) -> Iterator[_Line]:
        for node in steps.children:
            parts = node.children
            test = self._text(parts[-1], 2) if node.data in ("roll", "choice", "guarded") and parts[-1] else ""
            if node.data == "when":
                yield from self._lines(parts[1], (*case, self._say("when", a=self._text(parts[0]))))
                if parts[2]:
                    yield from self._lines(parts[2], (*case, self._say("when", a=self._negated(parts[0]))))
            elif node.data == "each":
                loop = self._say("for", a=self._name(parts[0]), b=self._text(parts[2]))
                yield from self._lines(parts[3], (*case, loop))
            elif node.data == "guarded" and parts[0].data == "part":
                (_, name, named), own = parts[0].children, (*case, self._say("when", a=test)) if test else case
                yield from [_Line(_capital(self._text(named)), own)] if named else ()
                yield from self._lines(self._blocks.get(f"steps {_plain(name)}", Tree("steps", [])), own)
            elif line := self._step(inner := parts[0] if node.data == "guarded" else node):
                text = self._say("if", test=test, line=line) if test else _capital(line)
                if node.data == "roll" and f"dice-{_plain(parts[3])}" in self._words.vocabulary.groups["live"]:
                    yield _Line(text, case, False, self._words(f"live.dice-{_plain(parts[3])}"), self._alone(parts[2]))
                else:
                    yield _Line(text, case, inner.data == "action" and inner.children[0].children[0] == "outcome")

    def _negated(self, node: Any) -> str:
        kind, parts = (node.data, node.children) if isinstance(node, Tree) else ("", [])
        if kind == "call" and parts[0] == "present":
            return self._say("absent", a=self._text(parts[1]))
        return self._text(parts[0], 2) if kind == "not_" else self._say("not", a=self._text(node, 9))

    def _step(self, node: Any) -> str:
        """Empty for what only explains."""
        parts, text = node.children, self._text
        match node.data:
            case "formula":
                return self._formula(node)
            case "roll":
                return self._say(
                    "rolls", name=self._label(parts[0]), who=self._name(parts[1]), dice=self._alone(parts[2])
                )
            case "choice":
                return self._say(
                    "chooses",
                    name=self._label(parts[0]),
                    who=self._name(parts[1]),
                    question=self._words.term("questions", _plain(parts[2])),
                )
            case "change" | "chosen":
                return self._say(str(parts[0].children[0]), a=text(parts[1]), b=text(parts[2]))
            case "payment":
                return self._say("spend", a=text(parts[2]), b=text(parts[1]))
            case "status":
                lasts = f" ({text(parts[3])})" if parts[3] else ""
                return self._say(str(parts[0]), who=self._name(parts[1] or "actor"), a=text(parts[2]) + lasts)
            case "action" if parts[0].children[0] == "outcome":
                harm = f" ({text(parts[3])})" if parts[3] else ""
                return self._say("outcome", a=text(parts[1].children[0]), harm=harm)
            case "action" if parts[0].children[0] == "refuse":
                reason = self._words.vocabulary.groups["refusals"].get(_plain(_words_in(parts[1:2])[0]))
                return self._say("refuse") + (f" {self._words.of(reason)}" if reason and "{" not in reason.en else "")
        return ""

    def _formula(self, node: Any) -> str:
        name, params, body = node.children
        takes = f"({', '.join(map(self._label, params.children))})" if params else ""
        return f"**{_capital(self._label(name))}**{takes} = {self._alone(body)}"

    def _alone(self, node: Any) -> str:
        """Without brackets round the whole."""
        text = self._text(node)
        depths = list(accumulate((sign == "(") - (sign == ")") for sign in text))
        return text[1:-1] if text.startswith("(") and all(depths[:-1]) else text

    def _label(self, name: object) -> str:
        id_, groups = str(name), self._words.vocabulary.groups
        if id_ in self._items:
            return self._items[id_]
        for group in (*self._game.score_groups, "told-names", *_LABELLED, "defence", "told-spares"):
            terms = {} if id_ in _NOT_FOR_RULES and group == "fields" else groups.get(group, {})
            if (term := terms.get(id_) or terms.get(id_.replace("_", "-"))) and "{" not in term.en:
                return self._words.of(term)
        return label_of(id_).en.lower()

    def _name(self, name: object) -> str:
        if str(name) in self._formulas:
            self._met += [str(name)] * (str(name) not in self._met)
        elif type(value := self._game.constants.get(str(name))) is int or isinstance(value, Dice):
            return self._words.show(value)
        return self._label(name)

    def _text(self, node: Any, around: int = 0) -> str:
        """In brackets, where it is looser than what is around it."""
        if not isinstance(node, Tree):
            return self._name(_plain(node))
        tightness = _TIGHTNESS.get(str(node.data), 9)
        text = self._bare(str(node.data), node.children, tightness)
        return f"({text})" if tightness < around else text

    def _bare(self, kind: str, parts: list[Any], tightness: int) -> str:
        def side(at: int, more: int = 0) -> str:
            return self._text(parts[at], tightness + more)

        match kind:
            case "number" | "dice":
                return str(parts[0])
            case _ if kind in _SIGNS:
                self._has_divided |= kind == "divide"
                return f"{side(0)} {_SIGNS[kind]} {side(1, 1)}"
            case "compare":
                return f"{side(0)} {_COMPARATORS.get(sign := str(parts[1].children[0]), sign)} {side(2)}"
            case "and_" | "or_" | "in_":
                return f"{side(0)} {self._say(kind[:-1])} {side(1)}"
            case "not_":
                return self._negated(parts[0])
            case "negate":
                return f"−{side(0)}"
            case "member" if _words_in(parts[:1])[-1:] == ["status"]:
                who = self._text(parts[0].children[0]) if parts[0].data == "member" else self._label("character")
                return self._say("status", who=who, a=self._words.term("statuses", str(parts[1])))
            case "method" if parts[1] == "score" and len(parts) == 3:
                return self._say("score", who=side(0), a=self._text(parts[2]))
            case "member" | "path" | "field" | "method" if len(parts) > 1:
                owner, name = side(0), self._name(parts[1])
                is_known = isinstance(parts[0], Tree) and parts[0].children[0] in (
                    "option",
                    "constant",
                    "ruling",
                    "table",
                    "self",
                )
                whole = name if is_known else self._say("of", a=name, b=owner)
                return f"{whole} ({self._listed(parts[2:])})" if kind == "method" and parts[2:] else whole
            case "index":
                return f"{side(0)} [{self._text(parts[1])}]"
            case "call" if parts[0] == "sum" and _words_in(parts[1:]) == ["modifiers", "value"]:
                return self._say("modifiers")
            case "call":
                id_, given = f"{parts[0]}-{len(parts) - 1}", [self._text(part) for part in parts[1:]]
                if id_ in self._words.vocabulary.groups["told"] and str(parts[0]) not in self._formulas:
                    said = self._say(id_, **dict(zip("abcde", given, strict=False)))
                    # A number of dice, or of sides, needs no brackets.
                    return re.sub(r"\(([0-9]+)\)(?=d)|(?<=[)0-9]d)\(([0-9]+)\)", r"\1\2", said)
                return f"{self._name(parts[0])}({', '.join(given)})"
            case "cases":
                pairs = (
                    self._say("case", a=self._text(parts[at]), b=self._text(parts[at + 1]))
                    for at in range(0, len(parts) - 1, 2)
                )
                return "; ".join((*pairs, self._say("otherwise", a=self._text(parts[-1]))))
            case "loop":
                sources = (
                    self._say("for", a=self._label(one.children[0]), b=self._text(one.children[2]))
                    for one in parts[1:-2]
                )
                kept = [self._say("where", a=self._text(parts[-2]))] if parts[-2] else []
                order = [self._say("by", a=self._text(parts[-1]))] if parts[-1] else []
                return " ".join((self._text(parts[0]), *sources, *kept, *order))
            case "named":
                return ", ".join(
                    f"{self._label(parts[at])} = {self._text(parts[at + 1])}" for at in range(0, len(parts), 2)
                )
            case "list":
                return f"[{self._listed(parts)}]" if parts[1:] else self._listed(parts) or self._say("nothing")
        return self._listed(parts)

    def _listed(self, parts: list[Any]) -> str:
        return ", ".join(self._text(part) for part in parts if part is not None)


def _start_of(dice: str) -> str:
    """Without what is added to them, where that is long."""
    if len(dice) <= _LONGEST_THROW:
        return dice
    starts = (dice[: sign.end()] for sign in re.finditer(" [+−] ", dice[:_LONGEST_THROW]))
    return next((f"{start}…" for start in starts if start.count("(") == start.count(")")), "")


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _words_in(parts: list[Any]) -> list[str]:
    return [str(token) for token in Tree("parts", parts).scan_values(lambda value: value is not None)]


def _plain(token: object) -> str:
    return str(token).strip('"“”«» ')
