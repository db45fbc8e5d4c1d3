"""Cards of entries, declarations and characters, to print on both sides and cut out."""

from collections.abc import Sequence
from dataclasses import dataclass

from printables import estimate
from printables.imposition import POKER, Grid
from printables.paper import Size, size_of
from vttbridge.language import message
from vttbridge.model import lookup
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character, Gear
from vttbridge.model.privacy import shown_character, shown_entry
from vttbridge.problems import Unreadable, Where
from vttbridge.targets.print.card_choice import CardOf, of_kind, usual_cards
from vttbridge.targets.print.card_text import BODY, TEXT_WIDTH, header_height, is_long_name, note_height, text_height
from vttbridge.targets.print.character_card import CharacterCard, character_card
from vttbridge.targets.print.printing import View, in_volumes, page_of

# In millimetres, as cards.css.j2 sets them. The icon takes the height that the text leaves.
_TILES, _LEAST_ICON = 12.5, 13
_LONE_MARGIN = 7
# The letters that a row of tiles holds, shared equally.
_TILE_LETTERS, _LABEL_LETTERS = 28, 36
# The height of what a back holds, as measured for the front, which is wider.
_BACK = 70
_LEAVES_A_VOLUME = 40


@dataclass(frozen=True)
class _GearCard:
    # The word on its back.
    kind: str
    entry: Gear
    has_long_name: bool
    header: float
    picture: float
    tiles: list[tuple[str, str]]
    facts: list[tuple[str, str]]
    traits: str
    # The GM's own columns.
    extra: list[tuple[str, str]]
    note: str
    # What is too long for the card, and is printed after the cards.
    long_note: str
    overflow: list[tuple[str, str]]
    # Or else on its back, where that holds it.
    is_continued: bool


@dataclass(frozen=True)
class _Declaration:
    sign: str
    name: str
    effect: str
    kind: str


_Card = _GearCard | _Declaration | CharacterCard


def cards_page(campaign: Campaign, secret: bool = False) -> View:
    """The gear that players may know of or, with `secret`, the rest: to hand out when it is found."""
    return deck_page(campaign, usual_cards(campaign, secret))


def character_cards_page(campaign: Campaign, secret: bool = False) -> View:
    """The player characters or, with `secret`, the others."""
    return deck_page(campaign, of_kind(campaign, "characters", secret))


def deck_page(campaign: Campaign, subjects: Sequence[CardOf]) -> View:
    """No card has a GM's note."""
    if not subjects:
        raise Unreadable(Where(), message("There is no card of this kind to print."))
    cards = [_card(campaign, subject) for subject in subjects]
    grid = Grid(size_of(campaign.paper), POKER)
    leaves, marks = grid.leaves(cards), _marks(campaign)

    def volume(some: Sequence[object], at: int) -> View:
        annotated = _annotated(cards) if at + len(some) == len(leaves) else []
        return page_of(campaign, "cards", grid=grid, leaves=some, annotated=annotated, **marks)

    return in_volumes(leaves, _LEAVES_A_VOLUME, volume)


def card_page(campaign: Campaign, entry: Gear) -> View:
    """One entry's card, on paper that has room for no other."""
    grid = Grid(Size(POKER.width + 2 * _LONE_MARGIN, POKER.height + 2 * _LONE_MARGIN), POKER)
    leaves = grid.leaves([_card(campaign, entry)])
    return page_of(campaign, "cards", grid=grid, leaves=leaves, annotated=[], **_marks(campaign))


def _card(campaign: Campaign, subject: CardOf) -> _Card:
    if isinstance(subject, Character):
        return character_card(campaign, shown_character(subject))
    return _declaration(campaign, subject) if isinstance(subject, str) else _gear_card(campaign, shown_entry(subject))


def _annotated(cards: Sequence[_Card]) -> list[_Card]:
    """Once for all the copies of a card."""
    gear = {
        card.entry: card
        for card in cards
        if isinstance(card, _GearCard) and (card.long_note or card.overflow) and not card.is_continued
    }
    cast = {card.character.id: card for card in cards if isinstance(card, CharacterCard) and card.overflow}
    return [*gear.values(), *cast.values()]


def _marks(campaign: Campaign) -> dict[str, str]:
    """The campaign's title. A front has one line, and takes the game's where that would cut it."""
    title, width = campaign.words.of(campaign.title), TEXT_WIDTH - 4
    on_front = title if estimate.lines(title, width, 8) == 1 else campaign.words("game.title")
    return {
        "mark": estimate.shortened(on_front, width, 8),
        "back_mark": estimate.shortened(title, width, 8, most_lines=3 if campaign.own_tables else 4),
    }


def _gear_card(campaign: Campaign, entry: Gear) -> _GearCard:
    words = campaign.words
    name = words.of(entry.name) + ("" if entry.source == "stock" else "\xa0†")
    header = header_height(name)
    figures = [(label, text) for label, text in campaign.game.facts(campaign.tables, entry, words) if text]
    tiles = _tiles(figures)
    facts = [figure for figure in figures if figure not in tiles]
    traits = " · ".join(lookup.trait_texts(words, entry))
    room = BODY - header - _TILES * bool(tiles) - text_height(traits)
    room -= max(
        (
            estimate.height(label, TEXT_WIDTH / len(tiles), 8) - estimate.height("x", TEXT_WIDTH, 8)
            for label, _ in tiles
        ),
        default=0,
    )
    continued: list[tuple[str, str]] = []
    while facts and _height_of(facts) > room - text_height(words("cards.see-notes")):
        continued.insert(0, facts.pop())
    room -= _height_of(facts)
    note, long_note, extra = words.of(entry.notes).strip(), "", list(entry.extra.items())
    overflow: list[tuple[str, str]] = []
    pointer, columns = words("cards.see-notes"), " · ".join(f"{name} {text}" for name, text in extra)
    if note_height(note) + text_height(columns) > max(room - _LEAST_ICON, text_height(pointer)):
        # The columns stay on the card where they leave room to say so.
        if text_height(columns) + text_height(pointer) > room - _LEAST_ICON:
            overflow, extra, columns = extra, [], ""
        note, long_note = pointer, note
    overflow = [*continued, *overflow]
    long_note = words.of(entry.notes).strip() if overflow else long_note
    is_on_back = bool(long_note or overflow) and note_height(long_note) + _height_of(overflow) <= _BACK
    if long_note or overflow:
        note = words("cards.see-back") if is_on_back else pointer
    picture = max(0, room - note_height(note) - text_height(columns))
    is_long, own = is_long_name(name), campaign.own_tables.get(entry.TABLE)
    kind = own.title if own else words.term("kind-names", entry.TABLE)
    return _GearCard(
        kind, entry, is_long, header, picture, tiles, facts, traits, extra, note, long_note, overflow, is_on_back
    )


def _height_of(pairs: Sequence[tuple[str, str]]) -> float:
    return sum(text_height(f"{label} {text}") for label, text in pairs)


def _tiles(figures: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """The figures that are short enough to stand side by side, the first ones first."""
    tiles: list[tuple[str, str]] = []
    for figure in figures:
        row = [*tiles, figure]
        longest_word = max(len(word) for label, _ in row for word in (*label.split(), ""))
        if (
            max(len(text) for _, text in row) * max(2, len(row)) <= _TILE_LETTERS
            and longest_word * len(row) <= _LABEL_LETTERS
        ):
            tiles = row
    return tiles


def _declaration(campaign: Campaign, id_: str) -> _Declaration:
    words, figures = campaign.words, campaign.game.figures(campaign.tables)
    sign, name = words.term(str(campaign.game.definition.roles.declaration_cards), id_).split(maxsplit=1)
    return _Declaration(sign, name, words(f"cards.declared-{id_}", **figures), words("cards.declaration"))
