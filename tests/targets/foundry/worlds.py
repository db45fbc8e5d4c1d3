"""Drives a system in Chromium, over the stand-in for Foundry in tests/node/stand-in."""

import json
from copy import copy
from functools import cache

from tests.support import ROOT, tree
from vttbridge.reading.game.stock import stock_of
from vttbridge.targets.foundry.system import system_of

NODE = ROOT / "tests" / "node"
_CORE_ICONS = ("aura", "daze", "dead", "paralysis", "prone", "skull", "unconscious")
# By generation of Foundry, the setting of the chat's mode and its values.
MODES = {
    13: ("rollMode", {"public": "publicroll", "private": "gmroll", "blind": "blindroll", "self": "selfroll"}),
    14: ("messageMode", {"public": "public", "private": "gm", "blind": "blind", "self": "self"}),
}


def served_alone(package):
    files = tree(NODE / "stand-in") | {f"{package.folder}/{path}": data for path, data in package.laid_out().items()}
    files |= {f"icons/svg/{name}.svg": b'<svg xmlns="http://www.w3.org/2000/svg"/>' for name in _CORE_ICONS}
    return files | {"handlebars.js": (NODE / "node_modules/handlebars/dist/handlebars.min.js").read_bytes()}


@cache
def _common(game):
    return served_alone(system_of(stock_of(game)))


def served(game, modules):
    return _common(game) | {f"{each.folder}/{path}": data for each in modules for path, data in each.files.items()}


def documents_of(module, *types):
    return [each for pack in module.packs if pack.type in types for each in pack.documents]


def actor_of(module, id_):
    return next(each for each in documents_of(module, "Actor") if each["system"]["id"] == id_)


class World:
    def __init__(self, page, folder, modules, language, settings, generation=14):
        self.generation = generation
        self._watch(page)
        active = [
            each.manifest
            | {
                "active": True,
                "packs": [
                    {"name": pack.name, "type": pack.type, "documents": list(pack.documents)} for pack in each.packs
                ],
            }
            for each in modules
        ]
        setup = {"folder": folder, "lang": language, "modules": active, "settings": settings, "generation": generation}
        # As text, since Playwright is slow to send so many small values.
        self.run("async (setup) => (await import('/world.js')).start(JSON.parse(setup))", json.dumps(setup))

    def _watch(self, page):
        self.page, self.run = page, page.evaluate
        self.dialog, self.sheet = page.locator(".vb-prompt"), page.locator(".vb-sheet")
        self.cards = page.locator(".vb-card")

    def join(self, user):
        """A second client, with scripts of its own. Call it once the tokens are placed, before any changes."""
        self.run("(user) => world.join(user)", user)
        other = copy(self)
        other._watch(self.page.frame(name=user))
        return other

    def lag(self, milliseconds):
        self.run("(latency) => void Object.assign(world.server, {latency})", milliseconds)

    def place(self, actor, *names, **ownership):
        self.run("([a, names]) => world.place(a, names)", [actor | {"ownership": {"default": 0, **ownership}}, names])

    def log_in(self, user, sheet=None, targets=()):
        self.run("([user, targets]) => world.logIn(user, targets)", [user, targets])
        if sheet:
            self.run("async (name) => void await world.token(name).actor.sheet.render({force: true})", sheet)

    def choose_mode(self, mode):
        setting, values = MODES[self.generation]
        self.run("(chosen) => void Object.assign(world.settings, chosen)", {setting: values[mode]})

    def readers(self):
        """The users who are shown the only card."""
        self.page.wait_for_function("world.messages.length === 1")
        shown = set()
        for user in ("gm", "ann", "bob"):
            self.log_in(user)
            if self.cards.count():
                shown.add(user)
        return shown

    def load_dice(self, *faces):
        self.run("(faces) => world.queue.splice(0, Infinity, ...faces)", faces)

    def system(self, token):
        return self.run("(name) => world.token(name).actor.system.toObject()", token)

    def bar(self, token):
        return self.run("(name) => world.bar(name)", token)

    def aim(self, weapon):
        self.sheet.locator("[data-action=attack]", has_text=weapon).first.click()

    def answer(self, **values):
        for name, value in values.items():
            control = self.dialog.locator(f'[name="{name}"]')
            if isinstance(value, bool):
                control.set_checked(value)
            elif control.evaluate("(control) => control.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(str(value))
                control.blur()

    def submit(self, **values):
        self.answer(**values)
        self.dialog.locator("[type=submit]").click()
