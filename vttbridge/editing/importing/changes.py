"""What an import adds to a campaign, changes in it or takes from it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from vttbridge.language import Language, Words
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character, Entry
from vttbridge.model.specs import specs_of, values_of
from vttbridge.problems import Problems, Where
from vttbridge.reading.campaign.loader import binder_of
from vttbridge.reading.nodes import node_of
from vttbridge.reading.records.own_values import text_of
from vttbridge.reading.records.spelling import Speller, is_empty


class Difference(NamedTuple):
    name: str
    field: str
    was: str
    now: str


class Change(NamedTuple):
    table: str
    how: Literal["new", "changed", "removed"]
    names: list[str]
    differences: Iterable[Difference] = ()


def changes_between(before: Campaign | None, after: Campaign, language: Language) -> Iterator[Change]:
    """`before` is None where it was broken: all that is not the game's own is then new."""
    for table in (*after.game.kinds, "characters"):
        stock = getattr(after.stock.tables, table, ())
        old = {one.id: one for one in (_listed(before, table) if before else stock)}
        new = {one.id: one for one in _listed(after, table)}
        changed = [one for id_, one in new.items() if id_ in old and _figures(old[id_]) != _figures(one)]
        found = (
            Change(table, "new", [_name(one, language) for id_, one in new.items() if id_ not in old]),
            Change(
                table,
                "changed",
                [_name(one, language) for one in changed],
                _differences(before or after, after, old, changed, language),
            ),
            Change(table, "removed", [_name(one, language) for id_, one in old.items() if before and id_ not in new]),
        )
        yield from (change for change in found if change.names)


def _differences(
    before: Campaign,
    after: Campaign,
    old: Mapping[str, Entry | Character],
    changed: Sequence[Entry | Character],
    language: Language,
) -> Iterator[Difference]:
    spellers = [Speller(binder_of(one, Problems(language))) for one in (before, after)]
    words = Words(after.stock.vocabulary, language)
    for one in changed:
        was, now = (
            _texts(speller, version, words) for speller, version in zip(spellers, (old[one.id], one), strict=True)
        )
        for label in (label for label in was | now if was.get(label) != now.get(label)):
            yield Difference(_name(one, language), label, was.get(label, "–"), now.get(label, "–"))


def _texts(speller: Speller, one: Entry | Character, words: Words) -> dict[str, str]:
    """By each field's label."""
    specs, found = specs_of(type(one)), dict[str, str]()
    for (key, *part), value in speller.fields(type(one), values_of(one)):
        label = (
            words.term(specs[key].source, part[0])
            if part and specs[key].scores
            else part[0]
            if part
            else words.term("fields", key)
        )
        if not is_empty(value):
            found[label] = text_of(node_of(speller.written(specs[key], value), Where()))
    return found


def _listed(campaign: Campaign, table: str) -> Sequence[Entry | Character]:
    listed: Sequence[Entry | Character] = getattr(campaign if table == "characters" else campaign.tables, table)
    return listed


def _figures(one: Entry | Character) -> object:
    """Not the model itself, whose class is made again at each loading where the rules are changed."""
    return one.model_dump(exclude_defaults=True, serialize_as_any=True)


def _name(one: Entry | Character, language: Language) -> str:
    return one.name if isinstance(one, Character) else one.name[language]
