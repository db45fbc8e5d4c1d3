"""A game's constants in words."""

from typing import Any

from vttbridge.language import Text, Vocabulary, common_vocabulary, joined, message
from vttbridge.model.stock import Stock


class ConstantIds:
    """Tells what a constant's ids are from those that the game gives it: entries, scores, or words of another group."""

    def __init__(self, stock: Stock, vocabulary: Vocabulary, constant: str) -> None:
        self.stock, self._vocabulary, self._constant = stock, vocabulary, constant

    def table(self, usual: set[str]) -> str | None:
        tables = self.stock.tables.by_id
        return (
            "weapons"
            if self._constant == "bare_hands"
            else next((name for name in tables if usual <= tables[name].keys()), None)
        )

    def terms(self, usual: set[str]) -> dict[str, Any]:
        groups = self._vocabulary.groups
        scores = [groups[group] for group in self.stock.game.score_groups]
        every_score = {id_: term for terms in scores for id_, term in terms.items()}
        others = [
            terms
            for group, terms in groups.items()
            if group not in (*common_vocabulary().groups, "constants", "formulas")
        ]
        return dict(next((terms for terms in (every_score, *others) if usual <= terms.keys()), {}))

    def choices(self, usual: set[str]) -> dict[str, Text]:
        table = self.table(usual)
        return {id_: one.name for id_, one in self.stock.tables.by_id[table].items()} if table else self.terms(usual)

    def name_of(self, id_: str, usual: set[str]) -> Text:
        table = self.table(usual)
        entry = self.stock.tables.by_id[table].get(id_) if table else None
        name: Text = entry.name if entry else self.terms(usual).get(id_) or Text.same(id_)
        return name


def choices_of(stock: Stock, name: str, usual: set[str]) -> dict[str, Text]:
    """By id, the names of what may stand for these ids in a constant. Empty where any word may."""
    return ConstantIds(stock, stock.vocabulary, name).choices(usual)


def shown_constant(stock: Stock, name: str, value: Any) -> Text:
    """In words, as `rules` and the rulings in force state it."""
    ids = ConstantIds(stock.base, stock.vocabulary, name)

    def shown(value: Any, usual: Any, is_inner: bool = False) -> Text:
        if isinstance(value, dict):
            parts = [Text.same(f"{key}: ") + shown(part, usual[key], is_inner=True) for key, part in value.items()]
            return Text.same("{") + joined(parts) + Text.same("}")
        if isinstance(value, tuple) and is_inner:
            return Text.same("[") + shown(value, usual) + Text.same("]")
        if isinstance(value, tuple):
            return joined(
                [ids.name_of(item, set(usual)) if isinstance(item, str) else shown(item, usual[0]) for item in value]
            )
        if isinstance(value, bool):
            return message("yes") if value else message("no")
        return ids.name_of(value, {usual}) if isinstance(value, str) else Text.same(str(value).replace("-", "−"))

    return shown(value, stock.base.game.constants[name])
