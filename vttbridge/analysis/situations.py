"""An action from the options that a GM typed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from vttbridge.language import LANGUAGES, Text, Words, joined, message, quoted, slug
from vttbridge.model.attack import Situation
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Carried, Character, names_of
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.campaign.loader import binder_of
from vttbridge.reading.nodes import Scalar, node_of
from vttbridge.reading.values import scalars
from vttbridge.rules.attack import MISS, Attack, Resolution
from vttbridge.rules.errors import Refusal
from vttbridge.rules.program import MOMENTS


def prepare(
    campaign: Campaign,
    fighters: Sequence[Character],
    using: str | None,
    options: Mapping[str, object],
    problems: Problems,
    action: str | None = None,
) -> tuple[Situation, Attack]:
    """`fighters` are the actor, then any targets."""
    attacker, chosen, request = fighters[0], None, None
    with problems:
        chosen = _chosen(campaign, attacker, using, action, problems)
        targets = _targets(campaign, fighters, chosen[0])
    with problems:
        request = binder_of(campaign, problems).bind(
            campaign.game.request, node_of(dict(options), Where()), strict=True
        )
    problems.raise_errors()
    assert chosen and request
    situation = Situation(campaign.tables, attacker, targets[0], chosen[1], request, tuple(targets[1:]), chosen[0])
    with refusing(campaign, problems):
        return situation, campaign.game.attack(situation)


def _targets(campaign: Campaign, fighters: Sequence[Character], action: str) -> list[Character]:
    actor, *named = fighters
    defined, name = (
        campaign.game.definition.all_actions.get(action),
        quoted(campaign.game.vocabulary.text("action-names", action)),
    )
    # Two copies of one opponent may fight, but an action on an ally or on oneself means the same person.
    kind = defined.targets if defined else "none"
    targets = [actor if one == actor and kind in ("none", "ally") else one for one in named]
    if kind == "none" and any(one is not actor for one in targets):
        raise Unreadable(Where(), message("{action} takes no target.", action=name))
    if not targets and kind in ("enemy", "many"):
        raise Unreadable(
            Where(), message("{action} needs a target. Name one after {actor}.", action=name, actor=actor.name)
        )
    return targets or [actor]


def _chosen(
    campaign: Campaign, actor: Character, using: str | None, written: str | None, problems: Problems
) -> tuple[str, Carried | None]:
    """The action, and the entry that it takes."""
    game, actions = campaign.game, campaign.game.definition.all_actions
    known = game.vocabulary.names(
        "action-names", (*actions, *(one for one in MOMENTS if one in game.program["blocks"]))
    )
    action = scalars.reference(Scalar(written, Where()), known, "actions") if written else None if using else "attack"
    if action and not (kind := actions[action].kind if action in actions else None):
        if using:
            raise Unreadable(
                Where(),
                message("{action} takes no entry.", action=quoted(game.vocabulary.text("action-names", action))),
            )
        return action, None
    kinds = (
        [kind]
        if action and kind
        else [one for one in game.kinds if any(other.kind == one for other in actions.values())]
    )
    own = [item for one in kinds for item in getattr(game.armed(campaign.tables, actor), one)]
    if not using:
        suiting = [item for item in own if action in game.actions_with(campaign.tables, item)]
        if not (action and (suiting or own)):
            raise Unreadable(
                Where(), message("{actor} has nothing to do that with. Name an entry with --using.", actor=actor.name)
            )
        return action, (suiting or own)[0]
    item = _item(campaign, actor, own, kinds, using, problems)
    if not (possible := [action] if action else game.actions_with(campaign.tables, item)):
        raise Unreadable(Where(), message("No action of this game takes {name}.", name=quoted(item.entry.name)))
    return possible[0], item


@contextmanager
def refusing(campaign: Campaign, problems: Problems) -> Iterator[None]:
    """Turns the rules' refusal into a message that states the rule."""
    try:
        yield
    except Refusal as refusal:
        wordings = (Words(campaign.stock.vocabulary, language) for language in LANGUAGES)
        text = Text(*(words(f"refusals.{refusal.id}", **refusal.values) for words in wordings))
        raise problems.fatal(Where(), text) from refusal


def _item(
    campaign: Campaign, attacker: Character, carried: list[Carried], kinds: list[str], written: str, problems: Problems
) -> Carried:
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
    if own := names_of(tuple(held.entry for held in carried)).find(written):
        return next(held for held in carried if held.entry.id == own)
    tables = campaign.tables
    kind = next((one for one in kinds if tables.names(one).matches(written)), None)
    kind = kind or next((one for one in kinds if tables.names(one).closest(written)), kinds[0])
    entry = tables.by_id[kind][scalars.reference(Scalar(written, Where()), tables.names(kind), kind)]
    if held := next(
        (
            held
            for held in (*carried, campaign.game.bare_hands(tables))
            if (held.entry.TABLE, held.entry.id) == (kind, entry.id)
        ),
        None,
    ):
        return held
    carried_names, name = joined(held.entry.name for held in carried), entry.name
    problems.warn(
        Where(),
        message(
            "{attacker} does not carry {name} (only {carried}), so it is taken from the table.",
            attacker=attacker.name,
            name=name,
            carried=carried_names,
        ),
    )
    return campaign.game.models.carried[kind](entry=entry)


def outcome_name(campaign: Campaign, outcome: str) -> str:
    words = campaign.words
    if outcome == MISS:
        return words("ui.miss")
    if wound := campaign.tables.by_id["wounds"].get(outcome):
        return words.of(wound.name)
    return words(f"outcomes.{outcome if outcome in words.vocabulary.groups['outcomes'] else 'other'}", outcome=outcome)


def title_of(campaign: Campaign, situation: Situation) -> str:
    words, actor, item = campaign.words, situation.attacker, situation.weapon
    if item and situation.action == "attack":
        return words("ui.versus", attacker=actor.name, defender=situation.defender.name, weapon=item.entry.name)
    title = words(
        "ui.acts-with" if item else "ui.acts",
        actor=actor.name,
        action=words.term("action-names", situation.action),
        item=item and item.entry.name,
    )
    return title if situation.defender is actor else words("ui.on-target", title=title, targets=situation.defender.name)


def effects_of(campaign: Campaign, situation: Situation, result: Resolution) -> Iterator[str]:
    """What it changes besides its harm, a line each."""
    words, parties = campaign.words, (situation.attacker, situation.defender, *situation.bystanders)

    def shown(value: object) -> str:
        return words(f"answers.{'yes' if value else 'no'}") if isinstance(value, bool) else words.show(value)

    for change in result.changes:
        who = parties[change.who]
        name = (
            f"{who.name} · {words.of(getattr(who, change.kind)[change.position].entry.name)}"
            if change.kind
            else who.name
        )
        yield words(
            "ui.changed",
            name=name,
            field=words.term("fields", change.field),
            before=shown(change.before),
            after=shown(change.after),
        )
    for status in result.statuses:
        yield words(
            "ui.status-given" if status.is_given else "ui.status-ended",
            name=parties[status.who].name,
            status=words.term("statuses", status.id)
            + (f" ({words('live.rounds-left', count=status.rounds)})" if status.is_given and status.rounds else ""),
        )
