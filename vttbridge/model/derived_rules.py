"""The rules that follow from a game's fields alone. A game may write its own in their place."""

from vttbridge.model.game import Game
from vttbridge.model.models import Gear
from vttbridge.model.specs import Spec, specs_of


def option_refusals(game: Game) -> str:
    lines = []
    for key, spec in specs_of(game.request).items():
        if spec.reach != "any":
            usual = spec.field.default
            shown = f'"{usual}"' if isinstance(usual, str) else usual
            is_set = f"option.{key} != {shown}" if usual else f"option.{key}"
            is_other_kind = "not weapon.ranged" if spec.reach == "ranged" else "weapon.ranged"
            lines.append(f'refuse "only-{key}" when {is_set} and {is_other_kind}')
    return _block('steps "options that suit the weapon"', lines or ["suits = yes"])


def openings(game: Game) -> str:
    """What each action refuses before its own steps."""
    blocks = []
    for name, action in game.definition.actions.items():
        lines = ['refuse "is-out" of actor when not actor.able'] * (not action.even_out)
        lines += ['refuse "one-target" when count(targets) > 1'] * (action.targets != "many")
        lines += [f'refuse "does-not-suit" with name = {action.item} when not {action.item}.{action.only}'] * bool(
            action.only
        )
        lines += [f'refuse "none-left" with name = {action.item} when {action.item}.count = 0'] * bool(action.kind)
        lines += [
            "modifiers = unique(option.modifiers)",
            "each modifier, place in modifiers:",
            '    do "one of a group"',
        ]
        blocks.append(_block(f'steps "before {name}"', lines))
    return "\n".join(blocks)


def score_modifiers(game: Game) -> str:
    """Each score beside its modifier, so that one can be found from the other."""
    lines = []
    for key, spec in specs_of(game.character).items():
        if spec.scores and key in game.definition.character and (formula := game.definition.character[key].modifier):
            lines.append(f"each rating in {max(1, spec.scores.low)}..{spec.scores.high}:")
            lines.append(f'    show "{key}", {formula}(rating), rating')
    return _block("modifiers of scores", lines)


def house_rules(game: Game) -> str:
    """`like("heavy-weapons")` is the game's own skill that a campaign's is like; `is_changed` takes a formula's name."""
    pairs = ", ".join(f'["{id_}", "{like}"]' for id_, like in game.likes.items() if like)
    like = f"either(first(pair[2] for pair in [{pairs}] where pair[1] = id), id)" if pairs else "id"
    changed = " or ".join(f'name = "{name}"' for name in game.changed_formulas) or "no"
    return f"like(id) = {like}\nis_changed(name) = {changed}"


def gear(game: Game) -> str:
    """The figures on a card, and the armour on a sheet."""
    blocks = [
        _block(f"facts of {table}", [f"show {label}, {cell}" for label, cell in _columns(game, table, "self")])
        for table in game.kinds
    ]
    return "\n".join([*blocks, _table(game, "worn", "armour", "[worn.entry for worn in armour]")])


def tables(game: Game) -> str:
    return "\n".join(_table(game, f'table "{name}"', name, f"table.{name}") for name in game.models.entries)


def _table(game: Game, block: str, table: str, rows: str) -> str:
    columns = _columns(game, table, "entry")
    head = {"weapons": '"ui.weapon"', "armour": '"ui.armour"'}.get(table, '"fields.name"')
    is_gear = issubclass(game.models.entries[table], Gear)
    first = "gear(entry)" if is_gear else "{entry = entry, detail = entry.notes}"
    return _block(
        block,
        [
            f"columns {', '.join([head, *(label for label, _ in columns)])} with widths = [5, 2]",
            f"each entry in {rows}:",
            f"    row {', '.join([first, *(cell for _, cell in columns)])}",
        ],
    )


def _columns(game: Game, table: str, owner: str) -> list[tuple[str, str]]:
    """Traits are written under the name."""
    specs = [spec for key, spec in specs_of(game.models.entries[table]).items() if key not in Gear.model_fields]
    named = [spec for spec in specs if not (spec.is_trait or spec.is_computed) and spec.key.isidentifier()]
    return [(f'"fields.{spec.key}"', _cell(spec, f"{owner}.{spec.key}")) for spec in named]


def _cell(spec: Spec, value: str) -> str:
    if spec.kind == "choice":
        return f'term("{spec.source}", {value})'
    if spec.kind == "flag":
        return f'if({value}, "×", "")'
    if spec.model and "trait" in spec.model.model_fields:
        times, plus = (
            f'if({value}.factor = 1, "", "× {{{value}.factor}}")',
            f'if({value}.plus, signed({value}.plus), "")',
        )
        return f'if({value}.trait, joined([score_name({value}.trait), {times}, {plus}], " "), {value}.plus)'
    return f"joined({value})" if spec.is_list else value


def _block(head: str, lines: list[str]) -> str:
    return "\n    ".join([f"{head}:", *lines]) if lines else ""
