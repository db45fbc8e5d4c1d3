"""Which cards to print. What is for the GM alone joins the players' cards only when the GM says so."""

from collections.abc import Sequence

from vttbridge.language import Names, Text, message, quoted
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character, Gear, names_of
from vttbridge.model.players import hidden_entries
from vttbridge.problems import Unreadable, Where, suggestion
from vttbridge.reading.campaign.fighters import character_named
from vttbridge.reading.campaign.naming import names_in

# What has a card. A text is the id of a declaration.
CardOf = Gear | Character | str

DECLARATIONS = "declarations"
# One for each side of a duel.
_DECLARATION_SETS = 2


def of_kind(campaign: Campaign, kind: str, secret: bool = False) -> list[CardOf]:
    """What players may know of or, with `secret`, the rest."""
    if kind == "characters":
        return [one for one in campaign.in_play if one.is_public != secret]
    if kind == DECLARATIONS:
        group = campaign.game.definition.roles.declaration_cards
        return [*campaign.words.vocabulary.groups[group]] * _DECLARATION_SETS if group and not secret else []
    hidden = {entry.id for entry in hidden_entries(campaign)[kind]}
    return [entry for entry in campaign.gear[kind] if (entry.id in hidden) == secret]


def usual_cards(campaign: Campaign, secret: bool = False) -> list[CardOf]:
    defined = campaign.game.definition.tables
    kinds = [kind for kind in campaign.gear if kind not in defined or defined[kind].cards]
    cards = [one for kind in (*kinds, DECLARATIONS) for one in of_kind(campaign, kind, secret)]
    if secret and not cards:
        raise Unreadable(Where(), message("No entry is secret, or a player character carries each that is."))
    return cards


def carried(campaign: Campaign, character: Character) -> list[Gear]:
    return [item.entry for item in campaign.held(campaign.game.armed(campaign.tables, character))]


def chosen_cards(
    campaign: Campaign, kinds: Sequence[str], names: Sequence[str], carriers: Sequence[str], secret: bool
) -> list[CardOf]:
    """Each choice adds its cards, so a name given twice has two."""
    picked: list[Gear | Character] = [_named(campaign, name) for name in names]
    picked += [entry for name in carriers for entry in carried(campaign, character_named(campaign, name))]
    if not secret:
        _refuse_secrets(campaign, picked)
    known = Names((kind, _spellings(campaign.title_of(kind))) for kind in (*campaign.gear, "characters", DECLARATIONS))
    for kind in (kind for kind in kinds if not known.find(kind)):
        text = message(
            "{shown} is no kind of card. These are: {kinds}.",
            shown=quoted(kind),
            kinds=", ".join([*campaign.gear, "characters", DECLARATIONS]),
        )
        raise Unreadable(Where("--kind"), text)
    return [
        *(one for kind in dict.fromkeys(map(str, map(known.find, kinds))) for one in of_kind(campaign, kind, secret)),
        *picked,
    ]


def _is_gms(character: Character) -> bool:
    """One who only lacks a role may be asked for by name."""
    return not character.is_public and character.withheld != "no-role"


def _refuse_secrets(campaign: Campaign, picked: Sequence[Gear | Character]) -> None:
    hidden = {
        (entry.TABLE, entry.id)
        for kind, entries in hidden_entries(campaign).items()
        if kind in campaign.gear
        for entry in entries
    }
    for one in picked:
        if _is_gms(one) if isinstance(one, Character) else (one.TABLE, one.id) in hidden:
            text = message("{name} is for the GM alone. To print this card, add --secret.", name=quoted(one.name))
            raise Unreadable(Where(), text)


def _named(campaign: Campaign, written: str) -> Gear | Character:
    """By a name or an id. Its table or `characters` before it, as in `weapons/knife`, tells namesakes apart."""
    everything: dict[str, dict[str, Gear | Character]] = {
        **{kind: {entry.id: entry for entry in entries} for kind, entries in campaign.gear.items()},
        "characters": {one.id: one for one in campaign.characters},
    }
    prefix, _, rest = written.partition("/")
    kinds, name = ([prefix], rest) if prefix in everything and rest else (list(everything), written)
    whole = {kind: names_of(entries) for kind, entries in campaign.gear.items()}
    whole["characters"] = Names((one.id, (one.name,)) for one in campaign.characters)
    found = [(kind, id_) for kind in kinds for id_ in whole[kind].matches(name)]
    if not found and "characters" in kinds:
        found = [("characters", id_) for id_ in names_in(campaign.characters, name).matches(name)]
    if len(found) == 1:
        [(kind, id_)] = found
        return everything[kind][id_]
    if found:
        ids = ", ".join(f"{kind}/{id_}" for kind, id_ in found[:10])
        text = message("{shown} could be any of: {ids}. Write its id.", shown=quoted(written), ids=ids)
        raise Unreadable(Where(), text)
    known = Names((one.id, _spellings(one.name)) for kind in kinds for one in everything[kind].values())
    text = message("No entry or character is called {shown}.", shown=quoted(written))
    raise Unreadable(Where(), text + suggestion(known.closest(name)))


def _spellings(name: Text | str) -> tuple[str, ...]:
    return (name,) if isinstance(name, str) else (name.en, name.fr)
