"""What the GM should know of a run, set against the one before it."""

from collections.abc import Sequence

from vttbridge.building.record import Run, is_masked, masked
from vttbridge.language import Text, joined, message, plural
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character, Gear
from vttbridge.problems import Problems, Where

_MOST_LISTED = 20


def ids_of(campaign: Campaign) -> list[str]:
    groups: dict[str, Sequence[Gear | Character]] = {**campaign.gear, "characters": campaign.characters}
    return [f"{group}/{entry.id}" for group, entries in groups.items() for entry in entries]


def report(last: Run, this: Run, problems: Problems) -> None:
    for text in (
        *(text for part in this.parts.values() for text in part.warnings),
        _vanished(last, this),
        _unversioned(last, this),
    ):
        if text:
            problems.warn(Where(), text)


def _vanished(last: Run, this: Run) -> Text | None:
    kept = set(map(masked, this.ids))
    gone = sorted(id_ for id_ in last.ids if masked(id_) not in kept)
    gone = [last.campaign] if last.campaign not in ("", this.campaign) else gone
    if not gone:
        return None
    names = [Text.same(id_) for id_ in gone if not is_masked(id_)]
    secret = len(gone) - len(names)
    names[_MOST_LISTED:] = [Text.same(f"+{len(names) - _MOST_LISTED}")] * (len(names) > _MOST_LISTED)
    if secret:
        names.append(plural("{count} secret entry or opponent", "{count} secret entries or opponents", secret))
    listed = joined(names)
    return plural(
        "Built before and now gone: {listed}. Links to it in Foundry worlds will break. After a rename, give it its old id.",
        "Built before and now gone: {listed}. Links to them in Foundry worlds will break. After a rename, give each its old id.",
        len(gone),
        listed=listed,
    )


def _unversioned(last: Run, this: Run) -> Text | None:
    before, now = ([part.content for part in run.parts.values() if part.content] for run in (last, this))
    if not before or before == now or (last.campaign, last.version) != (this.campaign, this.version):
        return None
    return message(
        "The content changed, but the campaign’s version is still {version}. Raise it, or Foundry will not offer the update to those who installed it from a link.",
        version=this.version,
    )
