"""An attack from the options that a GM typed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from vttbridge.language import LANGUAGES, Text, Words, joined, message, slug
from vttbridge.model.attack import Situation
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Carried, Character, names_of
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.campaign.loader import binder_of
from vttbridge.reading.nodes import Scalar, node_of
from vttbridge.reading.values import scalars
from vttbridge.rules.attack import MISS, Attack
from vttbridge.rules.errors import Refusal


def prepare(
    campaign: Campaign,
    fighters: Sequence[Character],
    weapon: str | None,
    options: Mapping[str, object],
    problems: Problems,
) -> tuple[Situation, Attack]:
    """`fighters` are the attacker, the defender and any bystanders."""
    attacker, defender, *bystanders = fighters
    chosen = request = None
    with problems:
        chosen = _weapon(campaign, attacker, weapon, problems)
    with problems:
        request = binder_of(campaign, problems).bind(
            campaign.game.request, node_of(dict(options), Where()), strict=True
        )
    problems.raise_errors()
    assert chosen and request
    situation = Situation(campaign.tables, attacker, defender, chosen, request, tuple(bystanders))
    with refusing(campaign, problems):
        return situation, campaign.game.attack(situation)


@contextmanager
def refusing(campaign: Campaign, problems: Problems) -> Iterator[None]:
    """Turns the rules' refusal into a message that states the rule."""
    try:
        yield
    except Refusal as refusal:
        wordings = (Words(campaign.stock.vocabulary, language) for language in LANGUAGES)
        text = Text(*(words(f"refusals.{refusal.id}", **refusal.values) for words in wordings))
        raise problems.fatal(Where(), text) from refusal


def _weapon(campaign: Campaign, attacker: Character, written: str | None, problems: Problems) -> Carried:
    bare_hands = campaign.game.bare_hands(campaign.tables)
    carried: tuple[Carried, ...] = campaign.game.armed(campaign.tables, attacker).weapons
    if written is None:
        return carried[0]
    # By name before id, since two items may share an id, as a copy made in Foundry does.
    named = [held for held in carried if slug(written) in map(slug, (held.entry.name.en, held.entry.name.fr))]
    is_number = written.isascii() and written.isdigit() and len(written) < 6
    if named and not (is_number and 1 <= int(written) <= len(carried)):
        return named[0]
    if is_number:
        if 1 <= int(written) <= len(carried):
            return carried[int(written) - 1]
        raise Unreadable(
            Where(),
            message(
                "{attacker} has no weapon {written}: the positions run from 1 to {last}.",
                attacker=attacker.name,
                written=written,
                last=len(carried),
            ),
        )
    own = names_of(tuple(held.entry for held in carried)).find(written)
    id_ = own or scalars.reference(Scalar(written, Where()), campaign.tables.names("weapons"), "weapons")
    if held := next((held for held in (*carried, bare_hands) if held.entry.id == id_), None):
        return held
    carried_names = joined(held.entry.name for held in carried)
    name = campaign.tables.by_id["weapons"][id_].name
    problems.warn(
        Where(),
        message(
            "{attacker} does not carry {name} (only {carried}), so it is taken from the table.",
            attacker=attacker.name,
            name=name,
            carried=carried_names,
        ),
    )
    return type(bare_hands)(entry=campaign.tables.by_id["weapons"][id_])


def outcome_name(campaign: Campaign, outcome: str) -> str:
    words = campaign.words
    if outcome == MISS:
        return words("ui.miss")
    if wound := campaign.tables.by_id["wounds"].get(outcome):
        return words.of(wound.name)
    return words(f"outcomes.{outcome if outcome in words.vocabulary.groups['outcomes'] else 'other'}", outcome=outcome)
