"""Macros that need no sheet. A game's `macros` blocks write them, or else its `throws` do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from vttbridge.language import slug
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character
from vttbridge.model.players import for_players
from vttbridge.model.wording import Wording, flattened
from vttbridge.rules.dice import Dice
from vttbridge.rules.values import Shown
from vttbridge.targets.roll20.escaping import chat_text

# A macro's name, the label and the text of each row, and what it rolls unseen.
_Macro = tuple[str, list[tuple[str, str]], str]


def formula_of(dice: Dice) -> str:
    """Roll20 cannot count a face twice, and lets a pool go below 0."""
    if not dice.count and dice.difficulty is None:
        return str(dice.plus)
    return "+".join(map(_term_of, dice.terms)) + (f"{dice.plus:+}" if dice.plus else "")


def _term_of(dice: Dice) -> str:
    if dice.form == "digits":
        return "1d6*10+1d6"
    # With no face after `!`, it would read the difficulty as the faces that explode.
    text = str(replace(dice, plus=0, form="" if dice.form == "open" else dice.form)) + (
        f"!{dice.sides}" if dice.top == "explode" else ""
    )
    if dice.difficulty is not None:
        text += f">{dice.difficulty}" + ("f1" if dice.ones_cancel and dice.difficulty > 1 else "")
    return text


def _macro_text(value: Any, wording: Wording) -> str:
    """What the rules wrote stands as it is, with plain numbers. Words and users' text are kept from Roll20's syntax."""
    kind, parts = value if isinstance(value, Shown) else ("", ())
    if kind in ("phrase", "literal"):
        return "".join(_macro_text(part, wording) for part in parts)
    if kind == "joined":
        return _macro_text(parts[1], wording).join(
            filter(None, (_macro_text(part, wording) for part in parts[0] or ()))
        )
    if kind == "ask":
        # One answer is a default; several make a menu.
        answers = (_macro_text(answer, wording) for answer in flattened(parts[1:]))
        return "?{" + "|".join([chat_text(wording.text(parts[0])), *answers]) + "}"
    if isinstance(value, Dice):
        return formula_of(value)
    return str(value) if type(value) in (int, str) else chat_text(wording.text(value))


def _written(campaign: Campaign, block: str, character: Character | None) -> Iterator[_Macro]:
    wording = campaign.game.wording(campaign.words)
    for line in campaign.game.said(campaign.tables, block, character):
        name, *cells = flattened(line.values)
        pairs = zip(cells[::2], cells[1::2], strict=False)
        rows = [(wording.text(label), _macro_text(text, wording)) for label, text in pairs]
        yield wording.text(name), rows, _macro_text(line.named.get("unseen"), wording)


def _from_throws(campaign: Campaign, character: Character) -> Iterator[_Macro]:
    words = campaign.words
    for label, dice in campaign.game.throws(campaign.tables, character, words):
        rows = [(words("roll20.roll"), f"[[{formula_of(dice)}]]")]
        notes = [
            words("roll20.double", sides=dice.sides) if dice.top == "double" else "",
            words("roll20.floor") if dice.ones_cancel or dice.plus < 0 else "",
        ]
        if dice.difficulty is not None and any(notes):
            rows.append((words("roll20.by-hand"), chat_text(" ".join(notes))))
        yield label, rows, ""


def _tracked(rows: list[tuple[str, str]], by_hand: str) -> list[tuple[str, str]]:
    """Sends the first row's roll to the turn tracker, unless the player has to correct its result."""
    if not rows or not rows[0][1].endswith("]]") or by_hand in dict(rows):
        return rows
    label, roll = rows[0]
    return [(label, roll.removesuffix("]]") + " &{tracker}]]"), *rows[1:]]


def _macros(campaign: Campaign, character: Character | None) -> Iterator[tuple[str, str]]:
    """Titles and macros: a character's own, or the generic ones."""
    game = campaign.game
    if not character:
        macros = _written(campaign, "generic macros", None)
    elif "macros" in game.program["blocks"]:
        macros = _written(campaign, "macros", game.armed(campaign.tables, character))
    else:
        macros = _from_throws(campaign, game.armed(campaign.tables, character))
    for name, rows, unseen in macros:
        title = chat_text(f"{character.name} · {name}" if character else name)
        is_initiative = name == campaign.words("scores.initiative")
        shown = _tracked(rows, campaign.words("roll20.by-hand")) if is_initiative else rows
        fields = ["{{" + f"{chat_text(label)}={text}" + "}}" for label, text in (("name", title), *shown)]
        # What is rolled unseen shows in the rows as `$[[0]]` and `$[[1]]`.
        yield title, " ".join(filter(None, ["&{template:default}", unseen, *fields]))


def _listing(campaign: Campaign, characters: Sequence[Character | None]) -> bytes:
    blocks: dict[str, str] = {}
    for character in characters:
        for title, macro in _macros(campaign, character):
            # Roll20 calls a macro by its name, which must be one word and its own.
            name = stem = slug(title) or "macro"
            copy = 1
            while name in blocks:
                copy += 1
                name = f"{stem}-{copy}"
            blocks[name] = macro
    return "\n".join(f"{name}\n{macro}\n" for name, macro in blocks.items()).encode()


def macro_files(campaign: Campaign) -> dict[str, bytes]:
    public = for_players(campaign)
    others = [character for character in campaign.characters if not character.is_public]
    files = {"macros.txt": _listing(public, [None, *public.characters]), "gm/macros.txt": _listing(campaign, others)}
    return {name: data for name, data in files.items() if data}
