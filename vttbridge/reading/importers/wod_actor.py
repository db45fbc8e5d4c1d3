"""An actor of Foundry's worldofdarkness system, as the record of a character file."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from vttbridge.language import LANGUAGES, Text, joined, message, quoted
from vttbridge.model.game import Game
from vttbridge.model.models import MAX_NAME
from vttbridge.model.specs import specs_of
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.game.stock import BUILT_IN, game_of
from vttbridge.reading.importers.wod_actor_rules import SYSTEM, ActorRules, GearRule, ItemRule, reader_among, rules_of
from vttbridge.reading.importers.wod_gear import GearReader
from vttbridge.reading.importers.wod_values import at, expanded, holds, number_at, prose_of, text_at
from vttbridge.reading.nodes import Mapping, Node, Returned, Scalar, items_of, mapping_of, node_of
from vttbridge.reading.records.binder import Binder

_SYSTEM_IDS = ("_stats.exportSource.systemId", "flags.exportSource.system", "_stats.systemId")
# The pictures that come with Foundry or with the system, which nobody chose.
_DEFAULT_PICTURES = ("icons/svg/", f"systems/{SYSTEM}/")


def is_actor(record: Mapping) -> bool:
    if not isinstance(record.get("system"), Mapping):
        return False
    named = text_at(record, *_SYSTEM_IDS)
    return named == SYSTEM if named else at(record, "system.health.damage.bashing") is not None


def with_game(actor: Mapping, current: Game | None) -> Mapping:
    """It names the game that can read it. It has no past with us, so all that it holds is the player's."""
    game = reader_among([*filter(None, [current]), *map(game_of, BUILT_IN)])
    pairs = [(Scalar("game", actor.where), Scalar(game.id, actor.where))] if game else []
    return Mapping([*pairs, *actor.pairs], actor.where, returned=Returned())


def record_of(actor: Mapping, game: Game, binder: Binder) -> Mapping:
    rules, type_ = rules_of(game, binder.problems.language), text_at(actor, "type")
    if not rules or type_ not in rules.types:
        text = message(
            "This {system} document is of type {type}. Export an actor of one of these types: {types}.",
            system=SYSTEM,
            type=quoted(type_),
            types=", ".join(rules.types if rules else ()),
        )
        raise Unreadable(actor.where, text)
    return _Reader(actor, rules, game, binder).record()


class _Reader:
    def __init__(self, actor: Mapping, rules: ActorRules, game: Game, binder: Binder) -> None:
        self._actor, self._system, self._rules, self._binder = actor, at(actor, "system"), rules, binder
        self._vocabulary, self._language = binder.vocabulary, binder.problems.language
        self._specs, self._keys = specs_of(game.character), binder.keys(game.character, "characters")
        self._gear = GearReader(game, binder, rules.renamed)
        self._fields: dict[str, Any] = {"name": actor.get("name")}
        self._prose: dict[str, list[str]] = defaultdict(list)
        self._read_paths: set[str] = set()
        # Scores that the system knows under another id, which count only where the actor lacks ours.
        self._stand_ins: list[tuple[str, str, str, int, Node]] = []
        self._lost: list[str] = []
        self._overruled: list[str] = []
        self._remarks: list[Text] = []

    def record(self) -> Mapping:
        for group, paths in self._rules.scores.items():
            for id_, score in (found for path in paths for found in _scores_in(at(self._system, path))):
                self._score(group, id_, text_at(score, "altlabel"), number_at(score, ["value"]) or 0, score)
        for group, singles in self._rules.single_scores.items():
            for id_, paths in singles.items():
                self._read_paths.update(paths)
                if number := number_at(self._system, paths):
                    self._score(group, id_, "", number, self._actor)
        self._items()
        self._settle_stand_ins()
        for key, paths in self._rules.numbers.items():
            self._read_paths.update(part.strip() for path in paths for part in path.split("+"))
            if number := number_at(self._system, paths):
                self._fields.setdefault(key, number)
        self._texts()
        self._note_the_rest()
        self._warn()
        return mapping_of(node_of(self._fields, self._actor.where))

    def _score(self, group: str, id_: str, name: str, value: int, source: Node) -> None:
        if id_ in self._rules.renamed and value:
            self._stand_ins.append((group, id_, name, value, source))
        elif id_ not in self._rules.passed_over:
            self._keep_score(group, id_, name, value, source)

    def _keep_score(self, group: str, id_: str, name: str, value: int, source: Node) -> None:
        spec, scores = self._specs[group], self._fields.setdefault(group, {})
        assert spec.scores
        known = self._find(spec.source, id_, name)
        is_hidden = text_at(source, "isvisible", "settings.isvisible") == "false"
        # The system lists every ability of every game, most of them at 0.
        if not value and (is_hidden or not known or (spec.scores.free and known not in spec.scores.combat)):
            return
        key = known or self._free_name(spec.scores.listed, id_, name)
        is_misplaced = not known and (not spec.scores.free or "." in (self._keys.names.find(key) or ""))
        held = scores.get(key)
        if is_misplaced or (held and held.text != "0"):
            self._lost += [f"{name or key} {value}"] if value else []
            return
        scores[key] = Scalar(str(value), source.where)
        if specialty := text_at(source, "speciality"):
            self._fields.setdefault("specialties", {})[key] = specialty

    def _find(self, words: str, id_: str, name: str) -> str | None:
        names = self._vocabulary.names(words)
        return names.find(id_) or names.find(name)

    def _free_name(self, listed: tuple[str, ...], id_: str, name: str) -> str:
        """As our sheets list it, if they do."""
        for words in listed:
            # Brackets tell two of a kind apart: Allies (police).
            if "(" not in name and (found := self._find(words, id_, name)):
                return self._vocabulary.text(words, found)[self._language]
        return name or id_.capitalize()

    def _settle_stand_ins(self) -> None:
        for group, id_, name, value, source in self._stand_ins:
            ours = self._rules.renamed[id_]
            if ours in self._fields.get(group, {}):
                self._keep_score(group, id_, name, value, source)
            else:
                self._keep_score(group, ours, "", value, source)
                term = self._vocabulary.text(self._specs[group].source, ours)
                self._remarks.append(message("{theirs} is read as {ours}.", theirs=quoted(name or id_), ours=term))

    def _items(self) -> None:
        items = [mapping_of(item) for item in _listed(self._actor, "items")]
        gear: list[tuple[Mapping, GearRule]] = []
        for item in sorted(items, key=lambda item: number_at(item, ["sort"]) or 0):
            type_, system = text_at(item, "type"), at(item, "system") or item
            rule = next((one for one in self._rules.items if type_ in one.type and holds(system, one.when)), None)
            if gear_rule := next((one for one in self._rules.gear if type_ in one.type), None):
                gear.append((item, gear_rule))
            elif rule:
                self._item(text_at(item, "name"), system, rule)
            elif not _is_unrated(system):
                self._lost.append(text_at(item, "name"))
        is_dressed = any(_is_equipped(item) for item, rule in gear if rule.into == "armour")
        # The first weapon is the usual one.
        for item, gear_rule in sorted(gear, key=lambda pair: not _is_equipped(pair[0])):
            name, is_spare = text_at(item, "name"), gear_rule.into == "armour" and not _is_equipped(item)
            if is_spare and is_dressed:
                self._remarks.append(message("{name} is not equipped, so it is left out.", name=quoted(name)))
            elif found := self._gear.read(item, gear_rule):
                self._fields.setdefault(gear_rule.into, []).append(node_of(found.written, item.where))
                self._overruled += [name] * found.is_overruled
            else:
                self._lost.append(name)

    def _item(self, name: str, system: Node, rule: ItemRule) -> None:
        spec, value = self._specs[rule.into], number_at(system, rule.value) or 0
        if spec.scores:
            self._score(rule.into, text_at(system, "id"), name, value, system)
        elif spec.kind == "integer":
            self._fields[rule.into] = self._fields.get(rule.into, 0) + value
        else:
            self._prose[rule.into].append(f"{name} ({value})" if value else name)

    def _texts(self) -> None:
        for key, paths in self._rules.texts.items():
            self._prose[key].append(self._text(paths))
        for label, paths in self._rules.extra.items():
            if text := self._text(paths):
                names = dict(zip(LANGUAGES, map(str.strip, label.split("|")), strict=False))
                self._fields.setdefault("extra", {})[names.get(self._language, label)] = text
        for key, parts in self._prose.items():
            if text := "\n".join(filter(None, parts)):
                lines = [part for line in text.splitlines() for part in textwrap.wrap(line, MAX_NAME)]
                self._fields[key] = lines if self._specs[key].is_list else text

    def _text(self, paths: tuple[str, ...]) -> str:
        path = next((path for path in paths if text_at(self._system, path)), "")
        self._read_paths.add(path)
        shown, secret = prose_of(text_at(self._system, path))
        self._prose["gm_notes"].append(secret)
        # A choice from one of the system's lists is stored as the key of its label.
        return shown.rpartition(".")[2].capitalize() if shown.startswith("wod.") else shown

    def _note_the_rest(self) -> None:
        for pattern in self._rules.reported:
            for path in expanded(self._system, pattern):
                if path not in self._read_paths and text_at(self._system, path) not in ("", "0", "false"):
                    self._lost.append(path.removesuffix(".value").removesuffix(".permanent").rpartition(".")[2])
        self._lost += [text_at(effect, "name", "label") for effect in _listed(self._actor, "effects")]
        if (picture := text_at(self._actor, "img")) and not picture.startswith(_DEFAULT_PICTURES):
            self._lost.append(self._vocabulary.text("fields", "portrait")[self._language])

    def _warn(self) -> None:
        said = []
        if self._lost:
            said.append(message("Not carried over: {names}.", names=_names(self._lost)))
        if self._overruled:
            text = message("The campaign’s figures replace Foundry’s for: {names}.", names=_names(self._overruled))
            said.append(text)
        if said or self._remarks:
            first, *others = *said, *self._remarks
            for other in others:
                first = first.then(other)
            self._say(first)
        if lacking := list(self._lacking()):
            self._say(
                message(
                    "Combat uses scores that this actor lacks: {names}. Each counts as 0, unless you add it in Foundry or in your own file for this character.",
                    names=joined(lacking),
                )
            )

    def _lacking(self) -> Iterator[Text]:
        for group in self._rules.expected:
            spec = self._specs[group]
            assert spec.scores
            held = self._fields.get(group, {})
            yield from (self._vocabulary.text(spec.source, id_) for id_ in spec.scores.combat if id_ not in held)

    def _say(self, text: Text) -> None:
        said = message("{subject}: {text}", subject=text_at(self._actor, "name"), text=text)
        self._binder.problems.warn(Where(self._actor.where.file), said)


def _scores_in(group: Node | None) -> Iterator[tuple[str, Node]]:
    """Older releases sort them one level deeper, by kind."""
    for key, value in group.pairs if isinstance(group, Mapping) else ():
        if text_at(value, "value"):
            yield key.text, value
        else:
            yield from _scores_in(value)


def _listed(node: Node, key: str) -> list[Node]:
    return items_of(found) if (found := at(node, key)) else []


def _is_equipped(item: Mapping) -> bool:
    return text_at(item, "system.isequipped") == "true"


def _is_unrated(system: Node) -> bool:
    """One of the system's own traits, such as Rage, with no dot."""
    ratings = {text_at(system, key) for key in ("value", "permanent", "temporary")}
    return bool(text_at(system, "id")) and ratings - {""} == {"0"}


def _names(names: list[str]) -> Text:
    return joined(quoted(name) for name in dict.fromkeys(names))
