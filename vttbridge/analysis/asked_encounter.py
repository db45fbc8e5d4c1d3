"""The encounter that a command asks for: a saved one, or the fighters that its flags name."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from vttbridge.language import Names, message, quoted, slug
from vttbridge.model.campaign import Campaign
from vttbridge.model.encounters import Encounter, Side
from vttbridge.model.models import Character
from vttbridge.problems import Problems, Unreadable, Where, suggestion
from vttbridge.reading.campaign import naming
from vttbridge.reading.campaign.encounter_files import topic_of
from vttbridge.reading.campaign.fighters import campaign_for, from_file, is_path
from vttbridge.reading.campaign.loader import Overrides, binder_of
from vttbridge.reading.campaign.sides import Sides
from vttbridge.reading.nodes import Scalar
from vttbridge.reading.values import scalars


def campaign_of(
    name: str | None, fighters: Sequence[str], source: str | None, problems: Problems, overrides: Overrides
) -> Campaign:
    """A saved encounter's file, like a fighter's, tells where its campaign is."""
    named = [name] if name and is_path(name) else [_bare(one) for one in fighters]
    campaign = None
    with problems:
        campaign = campaign_for(named, source, problems, overrides, with_characters=True)
    problems.raise_errors()
    assert campaign
    return campaign


def _bare(written: str) -> str:
    return written if is_path(written) else naming.plainest(written[:400]).name


@dataclass(frozen=True)
class Asked:
    """Its methods raise `InputError`."""

    campaign: Campaign
    problems: Problems

    @property
    def _sides(self) -> Sides:
        return Sides(self.campaign.game, binder_of(self.campaign, self.problems), self.campaign.characters)

    def saved(self, name: str) -> Encounter:
        """By its file, that file's name, or its own."""
        id_ = ""
        with self.problems:
            id_ = self._saved_id(name)
        self.problems.raise_errors()
        if faults := self.campaign.encounter_faults.get(id_):
            # They were told as warnings.
            self.problems.clear()
            for fault in faults:
                self.problems.add(fault)
            self.problems.raise_errors()
        return self._kept(next(one for one in self.campaign.encounters if one.id == id_))

    def typed(self, party: Sequence[str], foes: Sequence[str]) -> Encounter:
        sides: dict[Side, tuple[Character, ...]] = {}
        listed: dict[Side, Sequence[str]] = {"party": party, "foes": foes}
        for side, names in listed.items():
            fighters = [one for name in names for one in self._fighters(name)]
            with self.problems:
                if side == "party" and not names:
                    sides[side] = self._sides.players(Where())
                elif fighters or not names:
                    sides[side] = self._sides.whole(side, fighters, Where())
        if self.problems.error_count:
            self.problems.keep_to(set())
        self.problems.raise_errors()
        return self._kept(Encounter(sides["party"], sides["foes"]))

    def foe(self, encounter: Encounter, name: str | None) -> Character:
        """The one whose number is to vary. A plain name takes the weapon that the encounter gives them."""
        if name is None:
            if any(one != encounter.foes[0] for one in encounter.foes):
                raise self.problems.fatal(Where(), message("Name the foe whose number changes, with --vary."))
            return encounter.foes[0]
        named = self._fighters(name)
        self.problems.raise_errors()
        foe = named[0]
        is_plain = not naming.plainest(name[:400]).weapon
        alike = [one for one in encounter.foes if one.id == foe.id and is_plain]
        return alike[0] if alike and foe not in alike else foe

    def _fighters(self, name: str) -> list[Character]:
        with self.problems:
            if is_path(name):
                found = from_file(Path(name), self.campaign, self.problems)
                return [self._sides.fighter(one, Where(name)) for one in found]
            return self._sides.copies(Scalar(name, Where()))
        return []

    def _kept(self, encounter: Encounter) -> Encounter:
        self.problems.keep_to({topic_of(encounter.id), *(one.character.id for one in encounter.fighters)})
        return encounter

    def _saved_id(self, name: str) -> str:
        encounters, faults = self.campaign.encounters, self.campaign.encounter_faults
        names = Names([*((one.id, (one.name,)) for one in encounters), *((id_, ()) for id_ in faults)])
        path = Path(name)
        if is_path(name) and path.is_file():
            if path.resolve() in self.problems.sources and names.matches(path.stem):
                return slug(path.stem)
            raise Unreadable(Where(name), message("Move this file into a campaign’s encounters folder."))
        written = path.stem if is_path(name) and not names.matches(name) else name
        if names.matches(written):
            return scalars.reference(Scalar(written, Where()), names, "encounters")
        unknown = message("Unknown encounter {shown}.", shown=quoted(name))
        closest = names.closest(written)
        advice = message("To list the saved ones, give no name. To name fighters, use --party and --foe.")
        raise Unreadable(Where(), unknown + suggestion(closest) if closest else unknown.then(advice))
