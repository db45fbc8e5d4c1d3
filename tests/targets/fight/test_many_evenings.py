"""Fights on two devices, saves, healing in files and rebuilds, in any order, against what the GM expects."""

import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from tests.support import campaign_of, write_files
from tests.targets.fight.screen import Screen, html_of

FULL = 200
SCORES = f"hit_points: {FULL}\nabilities: STR 10, DEX 10, CON 10, INT 10, WIS 10, CHA 10\n"
ANN = f"name: Ann\nrole: pc\n{SCORES}"
devices, amounts = st.sampled_from([0, 1]), st.integers(1, 5)


def campaign_in(folder, title):
    files = {"characters/ann.yaml": ANN, "characters/guard.yaml": f"name: Guard\nrole: npc\n{SCORES}"}
    (folder / "fights").mkdir(parents=True)
    return write_files(folder, files | {"campaign.yaml": f"game: d20\ntitle: {title}\n"})


@dataclass
class Known:
    """What a campaign or a device knows of Ann. A blow that is undone anywhere stays undone."""

    written: int = 0
    blows: dict = field(default_factory=dict)
    gone: set = field(default_factory=set)

    def learn(self, other):
        self.blows |= other.blows
        self.gone |= other.gone

    @property
    def taken(self):
        return self.written + sum(amount for blow, amount in self.blows.items() if blow not in self.gone)


class Device:
    def __init__(self, browser, folder):
        self.context, self.file, self.known, self.last_blow = (
            browser.new_context(),
            folder / "screen.html",
            Known(),
            None,
        )
        self.screen, self.elsewhere, self.is_stale = Screen(self.context.new_page()), 0, False
        folder.mkdir()

    def load(self, html):
        self.file.write_bytes(html)
        self.screen.page.goto(self.file.as_uri())

    def taken(self, id_="ann"):
        if id_.title() not in self.screen.healths():
            self.screen.add(id_)
        return FULL - int(self.screen.healths()[id_.title()].partition("/")[0])

    def hurt(self, id_, amount):
        self.taken(id_)
        with self.screen.fighter(id_.title()):
            self.screen.page.fill("#amount", str(amount))
            self.screen.press("#hurt")


def evenings(browser, other_html):
    class Evenings(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.scratch = tempfile.TemporaryDirectory()
            root = Path(self.scratch.name)
            self.folder, self.known, self.count = campaign_in(root / "campaign", "Ours"), Known(), 0
            self.devices = [Device(browser, root / name) for name in "ab"]
            self.values = {0}
            for at in (0, 1):
                self.rebuild(at)

        def teardown(self):
            for device in self.devices:
                device.context.close()
            self.scratch.cleanup()

        def check(self, device):
            assert device.taken() == device.known.taken

        def check_campaign(self):
            taken = {one.id: one.damage_taken for one in campaign_of(self.folder).characters}
            assert taken == {"ann": self.known.taken, "guard": 0}

        def ready(self, at):
            """A page from before a change to the file is another case, which `check` warns of."""
            if self.devices[at].is_stale:
                self.rebuild(at)
            return self.devices[at]

        @rule(at=devices)
        def rebuild(self, at):
            device = self.devices[at]
            device.html, device.is_stale, device.known.written = (
                html_of(campaign_of(self.folder)),
                False,
                self.known.written,
            )
            device.load(device.html)
            device.known.learn(self.known)
            self.check(device)

        @rule(at=devices, amount=amounts, saves=st.booleans())
        def play(self, at, amount, saves):
            device = self.ready(at)
            self.count += 1
            device.hurt("guard", amount)
            device.hurt("ann", amount)
            device.known.blows[self.count], device.last_blow = amount, self.count
            self.check(device)
            if saves:
                self.save(at)

        @rule(at=devices)
        def undo(self, at):
            if (device := self.ready(at)).last_blow:
                device.screen.press("#undo")
                device.known.gone.add(device.last_blow)
                device.last_blow = None
                self.check(device)

        @rule(at=devices)
        def save(self, at):
            device = self.ready(at)
            self.count += 1
            device.screen.saved(self.folder / f"fights/{self.count}.json")
            self.known.learn(device.known)
            self.check_campaign()

        @rule(at=devices, button=st.sampled_from(["#next-fight", "#new-fight"]))
        def begin_another(self, at, button):
            device = self.ready(at)
            device.screen.press("#show-fights")
            device.screen.press(button)
            device.last_blow = None
            self.check(device)

        @precondition(lambda self: len(self.values) < 5)
        @rule(data=st.data())
        def heal_in_the_file(self, data):
            self.known.written = data.draw(st.sampled_from(sorted({*range(5)} - self.values)))
            self.values.add(self.known.written)
            self.known.gone |= self.known.blows.keys()
            write_files(self.folder, {"characters/ann.yaml": f"{ANN}damage_taken: {self.known.written}\n"})
            for device in self.devices:
                device.is_stale = True
                device.known.gone |= device.known.blows.keys()
            self.check_campaign()

        @rule(at=devices, amount=amounts)
        def play_another_campaign_in_the_same_file(self, at, amount):
            device = self.ready(at)
            device.load(other_html)
            assert device.taken() == device.elsewhere
            device.hurt("ann", amount)
            device.elsewhere += amount
            device.load(device.html)
            self.check(device)

    return Evenings


def test_every_page_and_the_campaign_agree_with_what_happened(browser, tmp_path):
    other = html_of(campaign_of(campaign_in(tmp_path, "Theirs")))
    quick = settings(
        max_examples=4,
        stateful_step_count=14,
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(evenings(browser, other), settings=quick)
