"""Parses the rules' text. docs/rules-language.md describes it."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken
from lark.indenter import DedentError, Indenter

from vttbridge.rules import limits
from vttbridge.rules.errors import RulesError

Syntax = Tree[Token]

# Only these, so that lines are numbered as an editor does.
_LINE_BREAK = re.compile(r"\r\n?|\n")
_SPACES = re.compile("[\xa0\f]")
_COMMENT = re.compile(r'("[^"]*"|“[^”]*”|«[^»]*»)|#.*')
_BRACKET_OR_SKIPPED = re.compile(_COMMENT.pattern + r"|[][(){}]")
_QUOTES = '"“«'

_GRAMMAR = r"""
file: (_NL | formula | block)*
lone: _NL* expr _NL*

block: NAME+ [STRING] steps
steps: ":" _NL _INDENT _step+ _DEDENT
formula: NAME [params] "=" (expr _NL | cases)
params: "(" NAME (_COMMA NAME)* ")"
cases: _NL _INDENT (expr "when" expr _NL)* expr "otherwise" _NL _DEDENT

_step: formula | roll | choice | when | each | guarded | chosen
roll: NAME "=" NAME "rolls" expr "as" STRING ["when" expr] _NL
choice: NAME "=" NAME "chooses" STRING ["among" expr] "usually" expr ["when" expr] _NL
when: "when" expr steps ["otherwise" steps]
each: "each" NAME [_COMMA NAME] "in" expr steps
guarded: (action | change | status | part | payment | order) ["when" expr] _NL
chosen: changer path "=" cases
status: STATUS_VERB [NAME] (STRING | field) ["with" named]
field: NAME "." NAME
order: ACT STRING ["with" named]
payment: SPEND expr "from" path
part: DO STRING ["with" named]
path: NAME ("." NAME)*
action: verb arguments ["of" expr] ["with" named]
change: changer path "=" expr
!verb: "say" | "refuse" | "outcome" | "offer" | "show" | "row" | "columns" | "across" | "need" | "error" | "warning" | "assume"
!changer: "set" | "add" | "remove"
arguments: expr (_COMMA expr)*
named: NAME "=" expr (_COMMA NAME "=" expr)* _COMMA?

?expr: conjunction | expr ("or"i | "ou"i) conjunction -> or_
?conjunction: negation | conjunction ("and"i | "et"i) negation -> and_
?negation: comparison | ("not"i | "non"i) negation -> not_
?comparison: span | span comparator span -> compare | span "in" span -> in_
!comparator: "=" | "==" | "!=" | "<>" | "≠" | "<" | "<=" | "≤" | ">" | ">=" | "≥"
?span: sum | sum ".." sum -> range
?sum: product | sum "+" product -> add | sum _MINUS product -> subtract
?product: unary | product ("*" | "×") unary -> multiply | product ("/" | "÷") unary -> divide
    | product "mod" unary -> remainder
?unary: postfix | _MINUS unary -> negate | "+" unary
?postfix: atom
    | postfix "." NAME -> member
    | postfix "." NAME "(" _inside ")" -> method
    | postfix "[" expr "]" -> index
?atom: NUMBER -> number
    | DICE -> dice
    | STRING -> string
    | NAME -> name
    | NAME "(" _inside ")" -> call
    | "(" expr ")"
    | "[" (expr (_COMMA expr)* _COMMA?)? "]" -> list
    | "[" loop "]"
    | "{" [named] "}" -> record
_inside: loop | expr (_COMMA expr)* _COMMA?
loop: expr source+ ["where" expr] ["by" expr]
source: "for" NAME [_COMMA NAME] "in" span

DICE.2: /([0-9]{0,3}[dD][0-9]{1,4}(k[hl][0-9]{0,3})?|[0-9]{1,3}[dD][fF])\b(!(?!=))?/
// These are verbs only before their text, so a game may use the same words as names.
STATUS_VERB.2: /(give|end)(?= +(\w+ +)?(["“«]|\w+\.\w))/
ACT.2: /act(?= +["“«])/
SPEND.2: /spend(?= +[^=\s][^\n#]* from )/
DO.2: /do(?= +["“«])/
NUMBER: /[0-9]+(\.[0-9]+)?/
NAME: /[^\W\d]\w*/
STRING: /"[^"\n]*"|“[^”\n]*”|«[^»\n]*»/
_COMMA: "," | ";"
_MINUS: "-" | "−" | "–"
_NL: /(\n[\t \xa0]*|#[^\n]*)+/
%ignore /[\t \xa0\u202f]+/
%declare _INDENT _DEDENT
"""


class _Blocks(Indenter):
    NL_type = "_NL"
    OPEN_PAREN_types = ["LPAR", "LSQB", "LBRACE"]
    CLOSE_PAREN_types = ["RPAR", "RSQB", "RBRACE"]
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    tab_len = 4
    line = 1

    def handle_NL(self, token: Token) -> Iterator[Token]:
        self.line = token.end_line or self.line
        return super().handle_NL(token)


@cache
def _parser() -> tuple[Lark, _Blocks]:
    blocks = _Blocks()
    return Lark(_GRAMMAR, parser="lalr", start=["file", "lone"], postlex=blocks, propagate_positions=True), blocks


# A campaign's house rules are checked again with the same files of its game.
@lru_cache(maxsize=32)
def parse(text: str, file: str, start: str = "file", first_line: int = 1) -> Syntax:
    """`lone` is one formula. `first_line` is where the text starts in its file."""
    if len(text) > limits.LONGEST_SOURCE:
        raise RulesError("source-too-long", f"{file}:{first_line}")
    parser, blocks = _parser()
    lines = _LINE_BREAK.split(_SPACES.sub(" ", text.removeprefix("\ufeff")).rstrip("\r\n"))
    if start == "lone":
        # Its lines are joined, and a comment must not swallow those after it.
        lines = [_COMMENT.sub(r"\1", line) for line in lines]
    try:
        tree = parser.parse("\n" * (first_line - 1) + ("\n" if start == "file" else " ").join(lines) + "\n", start)
    except DedentError as error:
        raise RulesError("indentation", f"{file}:{blocks.line}") from error
    except UnexpectedInput as error:
        raise _unexpected(error, file, lines if start == "file" else [" ".join(lines)], first_line) from error
    waiting = [(tree, 0)]
    while waiting:
        branch, depth = waiting.pop()
        if depth > limits.DEEPEST_FORMULA:
            raise RulesError("too-deep", f"{file}:{getattr(branch.meta, 'line', first_line)}")
        waiting += [(child, depth + 1) for child in branch.children if isinstance(child, Tree)]
    return tree


def _unexpected(error: UnexpectedInput, file: str, lines: list[str], first_line: int) -> RulesError:
    last_line = first_line + len(lines) - 1
    line = min(error.line, last_line) if isinstance(error.line, int) and error.line >= first_line else last_line
    if isinstance(error, UnexpectedCharacters):
        if error.char in _QUOTES:
            return RulesError("unclosed", f"{file}:{line}", found=error.char)
        return RulesError("unexpected", f"{file}:{line}", found=error.char)
    token = error.token if isinstance(error, UnexpectedToken) else None
    # An open bracket joins the next lines to its own, so the parser stops further on.
    for opened, bracket in _unclosed(lines, first_line):
        if opened < line or (opened == line and token is not None and token.type in ("$END", "_DEDENT")):
            return RulesError("unclosed", f"{file}:{opened}", found=bracket)
    if token is None or token.type in ("$END", "_NL"):
        return RulesError("unfinished", f"{file}:{line}")
    awaited = error.interactive_parser.choices()  # type: ignore[no-untyped-call]
    if token.type in ("_INDENT", "_DEDENT") or "_INDENT" in awaited:
        return RulesError("indentation", f"{file}:{min(token.end_line or line, last_line)}")
    return RulesError("unexpected", f"{file}:{line}", found=str(token))


def _unclosed(lines: list[str], first_line: int) -> list[tuple[int, str]]:
    """Each bracket that nothing closes, after its line."""
    opened: list[tuple[int, str]] = []
    for number, line in enumerate(lines, first_line):
        for found in _BRACKET_OR_SKIPPED.finditer(line):
            if found[0] in ("(", "[", "{"):
                opened.append((number, found[0]))
            elif found[0] in (")", "]", "}"):
                del opened[-1:]
    return opened
