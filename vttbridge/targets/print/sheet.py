"""Character sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from printables import engine, estimate, pango
from printables.paper import Size, size_of
from vttbridge.language import message, quoted
from vttbridge.model import lookup
from vttbridge.model.campaign import Campaign
from vttbridge.model.lookup import Level, Table
from vttbridge.model.models import STATED, Carried, Character
from vttbridge.model.players import for_players
from vttbridge.model.privacy import shown_character
from vttbridge.model.specs import specs_of, values_of
from vttbridge.model.unhurt import unhurt
from vttbridge.reading.importers.sheet_pdf import BEFORE, CHARACTERS, STAMP, stamp_of
from vttbridge.rules.program import shown_in
from vttbridge.targets.print.printing import View, in_volumes, logo_shape, page_of
from vttbridge.targets.print.sheet_catalogue import Catalogue
from vttbridge.targets.print.sheet_data import character_file
from vttbridge.targets.print.sheet_form import SheetForm
from vttbridge.targets.print.sheet_layout import layout_of, results_of
from vttbridge.targets.print.sheet_lines import long_texts, own_sections, score_grid, short_extras, specialty_lines
from vttbridge.targets.print.sheet_terms import (
    boxes_for,
    is_detail,
    is_die,
    is_ladder,
    own_text,
    result_label,
    score_text,
)
from vttbridge.targets.print.stat_block import (
    held_of,
    is_other_group,
    named_entries,
    other_figures,
    spent_texts,
    tallies_of,
)
from vttbridge.targets.shared.logo import shape_of
from vttbridge.targets.shared.look import check_look

_SHEETS_A_VOLUME = 20
_BLANK_WEAPONS = 4
_ZOOMS = (1, 0.92, 0.85, 0.78, 0.72, 0.65)
_FOOT_MM = 13
_LOGO_MM, _WIDEST_LOGO_MM = 13, 40
# A portrait's height, and the bounds of its width over that.
_PORTRAIT_MM, _NARROWEST_PORTRAIT, _WIDEST_PORTRAIT = 28, 0.5, 1.5


@dataclass(frozen=True)
class _Weapon:
    item: Carried
    scores: dict[str, int]
    details: list[str]
    note: str
    strip: Table


@dataclass(frozen=True)
class _Sheet:
    character: Character
    is_blank: bool
    # The character's fields by key, and their derived scores by path.
    own: dict[str, Any]
    results: dict[str, object]
    weapons: list[_Weapon]
    protection: Table
    track: Sequence[Level]
    weapon_scores: list[str]
    is_wounded: bool = False
    # The scores that wounds have changed. `results` and `weapons` leave wounds out.
    wounded_results: dict[str, object] = field(default_factory=dict)
    # On a fillable sheet: its fields, and a weapon whose columns every row takes.
    form: SheetForm | None = None
    bare_hands: _Weapon | None = None

    @property
    def stated(self) -> dict[str, int]:
        return getattr(self.character, STATED, {})

    @property
    def is_ladder(self) -> bool:
        return is_ladder(self.track)

    @property
    def weapon_columns(self) -> list[str]:
        """Where any weapon may be written in, all that one may have."""
        held = [weapon.scores for weapon in (self.bare_hands, *self.weapons) if weapon]
        return lookup.figure_names([*held, self.weapon_scores if self.is_blank or self.form else ()])

    @property
    def lead_width(self) -> float:
        """In millimetres, for the names of a strip's rows."""
        strip = (self.bare_hands or self.weapons[0]).strip
        names = [*strip.columns[:1], *(row[0].text for row in strip.rows)]
        return min(40, max(25, 3 + 1.25 * max(map(len, names), default=0)))

    def longest(self, lists: Sequence[str]) -> int:
        return max(len(self.own[key]) for key in lists)

    def own_score(self, path: str) -> object:
        key, _, id_ = path.partition(".")
        return self.own[key].get(id_, 0) if id_ else self.own[key]


def sheets_page(
    campaign: Campaign, characters: Sequence[Character], fillable: bool = False, one_page: bool = False
) -> View:
    """With no character, a blank sheet. `one_page` makes a flat one smaller, until it fits."""
    check_look(campaign)
    if {character.role for character in characters} != {"npc"}:
        # The look stays whole: a page takes from it only the pictures of what it shows.
        campaign = replace(for_players(campaign), look=campaign.look)
    characters = [shown_character(character) for character in characters]
    sheets = [_unhurt_sheet(campaign, character) for character in characters] or [
        _sheet(campaign, campaign.nobody(_BLANK_WEAPONS), True)
    ]
    if one_page and not fillable:
        return in_volumes(sheets, 1, lambda some, at: _on_one_page(campaign, some, [] if at else characters))
    if not fillable:
        return in_volumes(sheets, _SHEETS_A_VOLUME, lambda some, at: _page(campaign, some, [] if at else characters))
    # It brings in the PDF writer, which a plain HTML sheet does without.
    from vttbridge.targets.print.sheet_fillable import with_fields

    lists = {key: Catalogue(campaign, key, characters) for key in campaign.game.kinds}
    # What is typed in holds the wounds, though the scores leave them out.
    typed = characters or [sheets[0].character]
    forms = [SheetForm(campaign, place, one, not characters, lists) for place, one in enumerate(typed)]
    bare_hands = _sheet(campaign, campaign.nobody(_BLANK_WEAPONS)).weapons[0]
    sheets = [replace(sheet, form=form, bare_hands=bare_hands) for sheet, form in zip(sheets, forms, strict=True)]
    return with_fields(_page(campaign, sheets, characters or [None]), campaign, forms, lists, _FOOT_MM)


def _on_one_page(campaign: Campaign, sheets: Sequence[_Sheet], attached: Sequence[Character | None]) -> View:
    """It is laid out on larger paper, and printed smaller. One that is still too long stays as it was."""
    for zoom in _ZOOMS if pango.is_available() else ():
        if engine.page_count(page := _page(campaign, sheets, attached, zoom)) == 1:
            return page
    warning = message("{name} has too much for one page.", name=quoted(sheets[0].character.name))
    return replace(_page(campaign, sheets, attached), warnings=[warning])


def _page(campaign: Campaign, sheets: Sequence[_Sheet], attached: Sequence[Character | None], zoom: float = 0) -> View:
    """With a `zoom`, it is compact too."""
    paper = size_of(campaign.paper)
    page = page_of(
        campaign,
        "sheet",
        sheets=sheets,
        paper=Size(round(paper.width / zoom, 2), round(paper.height / zoom, 2)) if zoom else paper,
        foot=_FOOT_MM,
        footer=lambda text: estimate.shortened(text, paper.width - 22, 8),
        layout=layout_of(campaign).compact() if zoom else layout_of(campaign),
        specs=specs_of(campaign.game.character),
        wound_fields=campaign.game.wound_fields,
        logo_width=min(_WIDEST_LOGO_MM, _LOGO_MM * logo_shape(campaign)),
        portrait_height=_PORTRAIT_MM,
        portrait_width=partial(_portrait_width, campaign),
        label=partial(result_label, campaign.words),
        score_text=score_text,
        is_die=is_die,
        boxes_for=partial(boxes_for, campaign),
        modifiers=_modifiers(campaign),
        tallies_of=partial(tallies_of, campaign),
        own_text=partial(own_text, campaign.words),
        longest_label=lambda keys: max(len(campaign.words.term("fields", key)) for key in keys),
        score_grid=partial(score_grid, campaign),
        specialty_lines=partial(specialty_lines, campaign),
        own_sections=partial(own_sections, campaign),
        other_kinds=campaign.game.other_kinds,
        listed_kinds=[kind for kind, entries in campaign.gear.items() if entries],
        more_results=partial(_more_results, campaign),
        more_lines=partial(_more_lines, campaign),
        held_of=partial(held_of, campaign, has_boxes=True),
        spent_texts=partial(spent_texts, campaign, has_boxes=True),
        short_extras=short_extras,
        long_texts=partial(long_texts, campaign.words),
    )
    data = character_file(campaign.game.id, attached)
    before = [one and shown_character(campaign.before_returns.get(one.id, one)) for one in attached]
    more = {BEFORE: character_file(campaign.game.id, before)} if before != list(attached) else {}
    return replace(page, attachments={CHARACTERS: data, **more}, stamps={STAMP: stamp_of(data)}, zoom=zoom or 1)


def _more_results(campaign: Campaign, sheet: _Sheet) -> dict[str, list[str]]:
    """The paths of each group of results that no block of the layout holds, such as saves."""
    placed = {name.partition(".")[0] for block in layout_of(campaign).blocks() for name in block.holds()}
    groups: dict[str, list[str]] = {}
    for path in sheet.results:
        if is_other_group(campaign.words, group := path.rpartition(".")[0]) and group not in placed:
            groups.setdefault(campaign.words.term("scores", group), []).append(path)
    return groups


def _more_lines(campaign: Campaign, sheet: _Sheet) -> list[tuple[str, str]]:
    """Entries that are not carried, such as resistances. A form shows them, and cannot change them."""
    if not sheet.is_blank:
        return named_entries(campaign, sheet.character, bool(sheet.track))
    game = campaign.game
    named = [key for key, one in game.definition.character.items() if one.type == "entries" and not sheet.form]
    return [(campaign.words.term("fields", key), "") for key in named if not (sheet.track and key in game.wound_fields)]


def _modifiers(campaign: Campaign) -> dict[tuple[str, int], str]:
    """By group and score, where the game gives a formula for them."""
    lines = (line.values for line in campaign.game.said(campaign.tables, "modifiers of scores"))
    return {(group, score): campaign.words.show(modifier, sign=True) for group, modifier, score in lines}


def _portrait_width(campaign: Campaign, character: Character) -> float:
    """The frame takes the picture's shape, since nothing tells where a crop would spare the head."""
    shape = shape_of(campaign.look.portraits[character.id])
    return round(_PORTRAIT_MM * min(_WIDEST_PORTRAIT, max(_NARROWEST_PORTRAIT, shape)), 1)


def _drawn(strip: Table) -> Table:
    """Only a grid of figures fits beside a weapon."""
    return strip if strip.kind == "grid" and strip.rows else replace(strip, columns=(), rows=(), note="")


def _unhurt_sheet(campaign: Campaign, character: Character) -> _Sheet:
    healed = unhurt(campaign, character)
    sheet = _sheet(campaign, healed)
    if healed is character:
        return sheet
    game, tables = campaign.game, campaign.tables
    results = results_of(game.scores(tables, game.armed(tables, character)))
    return replace(
        sheet,
        track=game.track(tables, character, campaign.words),
        own=values_of(character),
        is_wounded=True,
        wounded_results={path: value for path, value in results.items() if value != sheet.results.get(path)},
    )


def _sheet(campaign: Campaign, character: Character, is_blank: bool = False) -> _Sheet:
    game, tables, words = campaign.game, campaign.tables, campaign.words
    armed = game.armed(tables, character)
    scores = game.scores(tables, armed)
    weapons = [
        _Weapon(
            item,
            {key: value for key, value in figures.items() if key != "id"},
            spent_texts(campaign, item, has_boxes=True)
            + [text for _, text in game.facts(tables, item.entry, words) if is_detail(text)]
            + other_figures(campaign, item.entry, figures)
            + list(lookup.trait_texts(words, item.entry)),
            words.of(item.entry.notes),
            _drawn(game.strip(tables, armed, item, words)),
        )
        for item, figures in zip(armed.weapons, scores["weapons"], strict=True)
    ]
    return _Sheet(
        character,
        is_blank,
        values_of(character),
        results_of(scores),
        weapons,
        game.protection(tables, character, words),
        game.track(tables, character, words),
        [id_ for id_, _ in shown_in(game.program, "weapon scores")],
    )
