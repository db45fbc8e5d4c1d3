"""A character's figures for a fight, as the roster, the cards and the tracker show them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vttbridge.language import Words
from vttbridge.model import lookup
from vttbridge.model.campaign import Campaign
from vttbridge.model.lookup import Level
from vttbridge.model.models import Carried, Character, Gear
from vttbridge.model.privacy import shown_entry
from vttbridge.model.specs import Spec, specs_of, values_of
from vttbridge.model.unhurt import unhurt
from vttbridge.targets.print.sheet_layout import Layout, layout_of
from vttbridge.targets.print.sheet_lines import short_extras
from vttbridge.targets.print.sheet_terms import is_dice, own_text, result_label, score_text

# A label and its number, or its die.
Figure = tuple[str, int | str]


class Tally(NamedTuple):
    """What can be used up, such as spell slots, as boxes to tick."""

    label: str
    ticked: int
    boxes: int


@dataclass(frozen=True)
class Held:
    entry: Gear
    figures: list[Figure]
    detail: str
    # It is in no table, so its text is printed nowhere else.
    is_own: bool = False
    count: int = 1
    tallies: dict[str, Tally] = field(default_factory=dict)


@dataclass(frozen=True)
class Block:
    """The figures are those of the character unhurt, so that they hold for every copy and after healing."""

    character: Character
    initiative: int
    tiles: list[Figure]
    # The character's own that their sheet prints, unless they are at a default that no fight reads.
    numbers: list[Figure]
    # Such as skills, by the group's name.
    groups: list[tuple[str, list[Figure]]]
    defences: list[Figure]
    weapons: list[Held]
    armour: list[Held]
    # Those of the game's other kinds, by the kind's name.
    others: list[tuple[str, list[Held]]]
    protection: list[Figure]
    track: Sequence[Level]
    # What the character's wounds come to now, where no track shows it.
    state: list[Figure]
    # One figure, or none where the wounds cost nothing.
    penalty: list[Figure]
    # Whether wounds have changed a figure that nothing above shows.
    is_worse_now: bool

    @property
    def weapon_columns(self) -> list[str]:
        return lookup.figure_names(dict(weapon.figures) for weapon in self.weapons)


def block_of(campaign: Campaign, character: Character) -> Block:
    game, tables, words = campaign.game, campaign.tables, campaign.words
    healthy = unhurt(campaign, character)
    armed = game.armed(tables, healthy)
    scores = game.scores(tables, armed)
    track = game.track(tables, character, words)
    penalty = game.definition.roles.wound_penalty or ""
    now = scores if character == healthy else game.scores(tables, character)
    running = (penalty,) if track else (penalty, "health")
    specs, layout = specs_of(game.character), layout_of(campaign)

    def figures(values: dict[str, Any], group: str = "") -> list[Figure]:
        return [(result_label(words, group + id_), value) for id_, value in values.items() if isinstance(value, int)]

    defences = [(_defence_label(words, layout, id_), value) for id_, value in scores.get("defence", {}).items()]
    tiles = [
        *figures({id_: value for id_, value in scores.items() if id_ not in running}),
        # A lone defence needs no heading of its own.
        *(defences if len(defences) == 1 else ()),
    ]
    if track and "health" in scores:
        # A track may be coarser than the health that it shows.
        health = result_label(words, "health")
        tiles = [
            (label, _out_of(words, now.get("health", full), full) if label == health else full) for label, full in tiles
        ]

    def number(spec: Spec) -> int | str:
        left, full = getattr(character, spec.name), getattr(healthy, spec.name)
        return _out_of(words, left, full) if left != full else score_text(spec, full)

    numbers = [
        (words.term("fields", spec.key), number(spec))
        for spec in (specs[key] for key in layout.printed_numbers())
        if getattr(healthy, spec.name) != spec.field.default
        or (spec.field.default and spec.key in game.character.uses().figures)
    ]
    groups = [
        (
            words.term("fields", spec.key),
            [(_score_name(words, character, spec, id_), score_text(spec, value)) for id_, value in held.items()],
        )
        for spec in specs.values()
        if spec.scores and not spec.is_stated and (held := getattr(character, spec.name))
    ]
    groups += [
        (words.term("scores", group), [(words.term(group, id_), value) for id_, value in values.items()])
        for group, values in scores.items()
        if isinstance(values, dict) and is_other_group(words, group)
    ]
    weapons = [
        Held(
            item.entry,
            figures(values),
            _detail(
                campaign,
                item.entry,
                [
                    *spent_texts(campaign, item),
                    *_blow(campaign, item.entry),
                    *other_figures(campaign, item.entry, values),
                ],
            ),
            _is_own(campaign, item),
        )
        for item, values in zip(armed.weapons, scores["weapons"], strict=True)
    ]
    protection = figures(scores.get("protection", {}), "protection.")

    def worn(item: Carried) -> Held:
        """It has figures of its own where the game adds up no protection."""
        guard = [] if protection else other_figures(campaign, item.entry, ())
        return Held(item.entry, [], _detail(campaign, item.entry, [*spent_texts(campaign, item), *guard]))

    return Block(
        character=character,
        initiative=scores["initiative"],
        tiles=tiles,
        numbers=numbers,
        groups=groups,
        defences=defences if len(defences) > 1 else [],
        weapons=weapons,
        armour=list(map(worn, character.armour)),
        others=[
            (words.term("fields", kind), held)
            for kind in game.other_kinds
            if (held := held_of(campaign, character, kind))
        ],
        protection=protection,
        track=track,
        state=[] if track else _state(campaign, character, now, scores),
        penalty=[(words.term("scores", penalty), -now[penalty])] if now.get(penalty) else [],
        is_worse_now=character != healthy
        and not now.get(penalty)
        and _but_health(now) != _but_health(game.scores(tables, healthy)),
    )


def is_other_group(words: Words, group: str) -> bool:
    """Of results that are neither defences nor protection, such as saves."""
    return group not in ("defence", "protection", "own") and group in words.vocabulary.groups


def named_entries(campaign: Campaign, character: Character, without_wounds: bool = True) -> list[tuple[str, str]]:
    """Those that they have without carrying them, such as resistances."""
    game, words, found = campaign.game, campaign.words, []
    for key, defined in game.definition.character.items():
        if (
            defined.type == "entries"
            and (ids := getattr(character, key))
            and not (without_wounds and key in game.wound_fields)
        ):
            names = {one.id: words.of(one.name) for one in campaign.entries[specs_of(game.character)[key].source]}
            found.append((words.term("fields", key), ", ".join(names.get(id_, id_) for id_ in ids)))
    return found


def marked_fields(campaign: Campaign, character: Character) -> list[tuple[str, str]]:
    """Their flags that are ticked and their choices, but for wounds. A sheet has a block for these."""
    game, words, specs = campaign.game, campaign.words, specs_of(campaign.game.character)
    return [
        (words.term("fields", key), own_text(words, specs[key], value))
        for key, defined in game.definition.character.items()
        if defined.type in ("flag", "choice") and key not in game.wound_fields and (value := getattr(character, key))
    ]


def held_of(campaign: Campaign, character: Character, kind: str, has_boxes: bool = False) -> list[Held]:
    """Of a kind that has no scores of its own. A page that `has_boxes` draws the tallies."""

    def facts(item: Carried) -> list[str]:
        if kind == campaign.game.definition.roles.sequences:
            return [_blows_of(campaign, character, item.entry)]
        return [
            f"{label} {text}"
            for label, text in campaign.game.facts(campaign.tables, item.entry, campaign.words)
            if text
        ]

    def held(item: Carried) -> Held:
        tallies = tallies_of(campaign, item) if has_boxes else {}
        texts = lookup.copy_texts(campaign.words, item, specs_of(type(item)).keys() - tallies.keys())
        detail = _detail(campaign, item.entry, [*texts, *facts(item)])
        return Held(item.entry, [], detail, _is_own(campaign, item), item.count, tallies)

    return list(map(held, getattr(character, kind)))


def _blows_of(campaign: Campaign, character: Character, sequence: Gear) -> str:
    """It lists their weapons by id."""
    fields = campaign.game.definition.tables[sequence.TABLE].fields
    names = {item.entry.id: campaign.words.of(item.entry.name) for item in character.weapons}
    ids = (id_ for key, defined in fields.items() if defined.type == "ids" for id_ in getattr(sequence, key))
    return ", ".join(names.get(id_, id_) for id_ in ids)


def tallies_of(campaign: Campaign, item: Carried) -> dict[str, Tally]:
    values = values_of(item.entry) | values_of(item)
    return {
        key: Tally(campaign.words.term("fields", key), values[key] or 0, boxes)
        for key, defined in campaign.game.definition.copy_of(item.entry.TABLE).fields.items()
        if defined.out_of and (boxes := values[defined.out_of] or 0) > 0
    }


def other_figures(campaign: Campaign, weapon: Gear, scores: Collection[str]) -> list[str]:
    """Its plain numbers, such as a saving throw's, but for those that one of its `scores` is named after."""
    words = campaign.words
    taken = {words.term("scores", id_).casefold() for id_ in scores}
    return [
        f"{label}\xa0{text}"
        for label, text in campaign.game.facts(campaign.tables, weapon, words)
        if text.isdigit() and int(text) and label.casefold() not in taken
    ]


def spent_texts(campaign: Campaign, item: Carried, has_boxes: bool = False) -> list[str]:
    """A weapon's or an armour's other fields are counted in its scores."""
    keys = set(campaign.game.supplies.get(item.entry.TABLE, ()))
    return lookup.copy_texts(campaign.words, item, keys.difference(tallies_of(campaign, item) if has_boxes else ()))


def written(words: Words, figures: Sequence[Figure]) -> str:
    return " · ".join(f"{label}\xa0{words.show(value)}" for label, value in figures)


def _defence_label(words: Words, layout: Layout, id_: str) -> str:
    """With the sheet's caption, such as a pool's difficulty."""
    path = f"defence.{id_}"
    captions = (tile.caption for tile in layout.tiles if tile.path == path and not tile.beside)
    caption = next(captions, "").replace(" ", "\xa0")
    label = result_label(words, path)
    return f"{label} ({caption})" if caption else label


def _score_name(words: Words, character: Character, group: Spec, id_: str) -> str:
    name, specialty = words.term(group.source, id_), character.specialties.get(id_)
    return f"{name} ({specialty})" if specialty else name


def _state(campaign: Campaign, character: Character, now: dict[str, Any], healed: dict[str, Any]) -> list[Figure]:
    words = campaign.words
    if "health" in now:
        return [(words("scores.health"), _out_of(words, now["health"], healed.get("health", now["health"])))]
    counted = ((key, getattr(character, spec.name)) for key, spec in campaign.game.wound_fields.items())
    return [(words.term("fields", key), value) for key, value in counted if type(value) is int and value]


def _out_of(words: Words, left: int | str, full: int | str) -> int | str:
    return left if left == full else f"{words.show(left)}\xa0/\xa0{words.show(full)}"


def _but_health(scores: dict[str, Any]) -> dict[str, Any]:
    return {id_: value for id_, value in scores.items() if id_ != "health"}


def _blow(campaign: Campaign, weapon: Gear) -> list[str]:
    """The weapon's dice, and what it is stopped by, where that is one of the game's kinds of protection."""
    words = campaign.words
    kinds = {words.of(term) for term in words.vocabulary.groups.get("protection", {}).values()}
    return [text for _, text in campaign.game.facts(campaign.tables, weapon, words) if text in kinds or is_dice(text)]


def _detail(campaign: Campaign, entry: Gear, first: Sequence[str] = ()) -> str:
    return " · ".join([*first, *lookup.trait_texts(campaign.words, entry), *short_extras(shown_entry(entry))])


def _is_own(campaign: Campaign, item: Carried) -> bool:
    return campaign.tables.by_id[item.entry.TABLE].get(item.entry.id) != item.entry
