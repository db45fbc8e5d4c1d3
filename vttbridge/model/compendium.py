"""The compiled compendium: a campaign with its look-ups and its rules text, in one language."""

import copy
import json
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import count
from typing import Any

from vttbridge.language import Language, Text, message, slug
from vttbridge.language.rule_faults import wording_of
from vttbridge.model import in_force, lookup
from vttbridge.model.campaign import Campaign
from vttbridge.model.lookup import Table, traits_of
from vttbridge.model.models import GMS_OWN, Carried, Character, Entry, Gear
from vttbridge.model.privacy import shown_entry
from vttbridge.model.screen import RULINGS, Passage, PassageSlot, TableSlot, UsualChapter
from vttbridge.model.specs import Spec, specs_of
from vttbridge.rules.errors import RulesError
from vttbridge.rules.program import MOMENTS, Program, pruned, steps_in
from vttbridge.version import FORMAT

Json = dict[str, Any]
# How the id of each passage of them starts.
HOUSE_RULES = "house-rules"

# In letters. A line of its own takes the room of some more.
_LONGEST_PASSAGE, _LINE_COST = 900, 30
# A line that starts in lower case goes on from the one before, as where an editor wrapped it.
_PARAGRAPH_END = re.compile(r"\n(?![^\S\n]*[a-zà-ÿ])")
# Before a number, it is a minus.
_BULLET = re.compile(r"^- (?! *\d)")
_BROWSER_BLOCKS = (
    "check",
    "on harm",
    "on healing",
    "on tick",
    "options in a round",
    "on defending",
    "left in a round",
    "statuses of harm",
    "scores",
    "weapon scores",
    "own fields",
    "strip",
    "track",
    "faults of character",
    *MOMENTS,
)
_BROWSER_FORMULAS = (
    *(f"character.{name}" for name in ("health", "full_health", "able", "dead", "stopped_by")),
    *("character.initiative_roll", "character.initiative_score", "character.check_roll", "carried weapons.ranged"),
)
# What the engine in a browser can meet.
_BROWSER_FAULTS = (
    *("nothing", "division-by-zero", "off-table", "dice", "too-large", "too-long"),
    *("too-deep", "too-much-work", "too-many-states", "not-plain", "too-many-held"),
)
# A game's own rules.txt has the same name.
_COMMON_RULES = "common/rules.txt"


@dataclass(frozen=True)
class Prose:
    """A passage under the rulings in force. `**` marks bold; the rest is plain text, and may be a user's."""

    id: str
    title: str
    lines: list[str]
    formula: str = ""
    step: int | None = None
    # All that the players' side says of it.
    short: str = ""


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    blocks: list[Prose | Table]


class Compendium:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.game, self.tables, self.words = campaign.game, campaign.tables, campaign.words
        self.title = self.words.of(campaign.title)

    @cached_property
    def lookups(self) -> dict[str, Table]:
        return {table.id: table for table in self.game.lookups(self.tables, self.words)}

    @cached_property
    def rulings(self) -> Prose:
        """Those that the campaign has changed are bold."""
        lines = [f"**{line}**" if is_changed else line for line, is_changed in self._rulings]
        return Prose(RULINGS, self.words("ui.rulings"), lines + [self.words.of(notice) for notice in self.notices])

    @property
    def changed_rules(self) -> list[str]:
        return [line for line, is_changed in self._rulings if is_changed]

    @cached_property
    def _rulings(self) -> list[tuple[str, bool]]:
        defaults = self.campaign.stock.tables.rulings.model_dump()
        return [
            (self.words.ruling(switch, value), value != defaults[switch])
            for switch, value in self.tables.rulings.model_dump().items()
            if not self._is_moot(switch)
        ] + [(line, True) for _, line in self._changes]

    @cached_property
    def _changes(self) -> list[tuple[str, str]]:
        return list(in_force.statements(self.campaign))

    @cached_property
    def house_rules(self) -> list[Prose]:
        """In passages short enough for a column of the screen."""
        passages: list[list[str]] = []
        for paragraph in _PARAGRAPH_END.split(self.campaign.house_rules):
            for line in textwrap.wrap(_BULLET.sub("", paragraph.strip()), _LONGEST_PASSAGE):
                if not passages or sum(len(one) + _LINE_COST for one in passages[-1]) + len(line) > _LONGEST_PASSAGE:
                    passages.append([])
                passages[-1].append(line)
        title = self.words("fields.house_rules")
        return [
            Prose(f"{HOUSE_RULES}-{number}", title if number == 1 else f"{title} ({number})", lines)
            for number, lines in enumerate(passages, 1)
        ]

    @cached_property
    def sections(self) -> list[Section]:
        """The procedure in the order of play, with every table."""
        return self._with_rulings(self._chapters(None))

    @cached_property
    def screen_sections(self) -> list[Section]:
        """What the printed screen holds."""
        chosen = self._chapters("screen")
        return self._with_rulings(chosen) if chosen else self.sections

    @cached_property
    def summary_blocks(self) -> list[Prose | Table]:
        """What players are told of an attack. By default: the passages, and the lists that are not of gear."""
        if chosen := self._chapters("summary"):
            return [block for section in chosen for block in section.blocks]
        blocks = (block for section in self._chapters(None) for block in section.blocks if block != self.rulings)
        return [block for block in blocks if isinstance(block, Prose) or lookup.lists_rules(block)]

    @cached_property
    def spare_tables(self) -> list[str]:
        blocks = (block for chapter in self.campaign.stock.chapters for block in chapter.blocks)
        return [block.table for block in blocks if isinstance(block, TableSlot) and block.spare]

    @cached_property
    def notices(self) -> list[Text]:
        return in_force.notices(self.campaign, self.lookups)

    def traits(self, entry: Gear) -> list[str]:
        return lookup.trait_texts(self.words, entry)

    @property
    def has_own_prose(self) -> bool:
        return not isinstance(self.campaign.stock.chapters[0], UsualChapter)

    @property
    def has_own_odds(self) -> bool:
        return any(table.kind == "odds" for table in self.lookups.values())

    def _told(self) -> Iterator[Section]:
        """Each action's steps, then what they rest on."""
        # It brings in the parser, which the stock games do without.
        from vttbridge.model.told_rules import Teller

        teller, words = Teller(self.game, self.words), self.words
        actions = self.game.definition.all_actions
        for action in actions:
            title = words.term("action-names", action)
            steps = enumerate(teller.steps_of(action, title, keeps_title=len(actions) > 1), 1)
            blocks: list[Prose | Table] = [
                Prose(f"{action}-{at}", one.title, one.lines, step=at, short=one.short) for at, one in steps
            ]
            yield Section(f"action-{action}", title, blocks)
        titles = {"on harm": words("told.on-harm")} | {one: words.term("action-names", one) for one in MOMENTS}
        blocks = [
            Prose(f"{slug(name)}-{at}", one.title, one.lines)
            for name, title in titles.items()
            for at, one in enumerate(teller.steps_of(name, title, keeps_title=True), 1)
        ]
        title = words("told.formulas")
        blocks += [Prose(f"formulas-{at}", title, lines) for at, lines in enumerate(teller.formulas())]
        if statuses := [words.of(one) for one in words.vocabulary.groups["statuses"].values()]:
            blocks.append(Prose("statuses", words("told.statuses"), [", ".join(statuses)]))
        yield Section("formulas", title, blocks)

    def _chapters(self, only: str | None) -> list[Section]:
        sections = [] if only or self.has_own_prose else [one for one in self._told() if one.blocks]
        passages = {RULINGS: self.rulings}
        # Each document numbers the steps that are written for it.
        steps: dict[str | None, Iterator[int]] = defaultdict(lambda: count(1))
        for chapter in self.campaign.stock.chapters:
            blocks: list[Prose | Table | None] = []
            for block in chapter.blocks:
                if isinstance(block, Passage):
                    passages[block.id] = self._prose(block, next(steps[chapter.only]) if block.step else None)
                    blocks.append(passages[block.id])
                elif isinstance(block, PassageSlot):
                    blocks.append(passages[block.passage])
                elif chapter.only == only:
                    blocks.append(self._table(block.table))
            if chapter.only == only:
                sections.append(Section(chapter.id, self.words.of(chapter.title), list(filter(None, blocks))))
        return sections

    def _with_rulings(self, sections: list[Section]) -> list[Section]:
        """The rulings come last unless a chapter places them, and the house rules follow them."""
        blocks = next((one.blocks for one in sections if self.rulings in one.blocks), sections[-1].blocks)
        at = blocks.index(self.rulings) if self.rulings in blocks else len(blocks)
        blocks[at : at + 1] = [*([self.rulings] if self.rulings.lines else []), *self.house_rules]
        return sections

    def _table(self, id_: str) -> Table | None:
        """As people read it. The JSON keeps every table, with the columns that the game gives it."""
        table = self.lookups.get(id_)
        if not table or lookup.says_nothing(table):
            return None
        return lookup.without_empty_columns(lookup.with_reach(self.words, table))

    def _prose(self, block: Passage, step: int | None) -> Prose:
        figures, rulings = self._figures, self.tables.rulings.model_dump()

        def told(text: Text, tells: Sequence[str], keeps: Text | None = None) -> str:
            """Words that describe a rule give way to the campaign's change to it."""
            changes = [line for name, line in self._changes if name in tells]
            changes += [self.words.fill(keeps, figures)] if changes and keeps else []
            return " · ".join(changes) or self.words.fill(text, figures)

        lines = [told(line.text, line.tells) for line in block.lines if line.when.items() <= rulings.items()]
        formula = told(block.formula, block.tells, block.keeps) if block.formula else ""
        lines = [line for line in dict.fromkeys(lines) if line != formula]
        short = told(block.short, block.tells, block.keeps) if block.short else formula
        return Prose(block.id, self.words.of(block.title), lines, formula, step, short)

    @cached_property
    def _figures(self) -> Mapping[str, object]:
        return self.game.figures(self.tables)

    def _is_moot(self, switch: str) -> bool:
        """Where the other rulings rule out every line that rests on it."""
        blocks = (block for chapter in self.campaign.stock.chapters for block in chapter.blocks)
        whens = [line.when for block in blocks if isinstance(block, Passage) for line in block.lines]
        rulings = self.tables.rulings.model_dump()
        holds = [when.items() <= (rulings | {switch: when[switch]}).items() for when in whens if switch in when]
        return bool(holds) and not any(holds)

    def _tables_json(self, names: list[str]) -> Json:
        language = self.campaign.language
        return {
            "rulings": self.tables.rulings.model_dump(),
            "constants": self.tables.constants.model_dump(mode="json"),
            **{name: [entry_json(entry, language) for entry in getattr(self.tables, name)] for name in names},
        }

    def engine_rules(self) -> Json:
        """All that the engine in a browser, and a form over it, needs. Characters carry their own gear."""
        names = [
            name for name in self.tables.table_names() if name not in self.game.kinds or name in self.game.whole_tables
        ]
        tables = {
            name: [
                {
                    key: one
                    for key, one in entry_json(shown_entry(entry), self.campaign.language).items()
                    if key not in GMS_OWN
                }
                for entry in getattr(self.tables, name)
            ]
            for name in names
        }
        hands = self.game.bare_hands(self.tables)
        hands = hands.model_copy(update={"entry": shown_entry(hands.entry)})
        return (
            self._tables_json([])
            | tables
            | {
                "gameActions": list(self._actions()),
                "carriedKinds": list(self.game.kinds),
                "supplyFields": {
                    kind: [self._supply(kind, key) for key in keys] for kind, keys in self.game.supplies.items()
                },
                "bare_hands": carried_json(hands, self.campaign.language),
                "options": [option_json(spec) for spec in specs_of(self.game.request).values()],
                "check_options": [option_json(spec) for spec in specs_of(self.game.models.check_request).values()],
                "round_fields": [
                    option_json(spec)
                    | self.game.definition.round[key].model_dump(mode="json", include={"counted", "last"})
                    for key, spec in specs_of(self.game.models.round).items()
                ],
                "statuses": list(self.game.vocabulary.groups["statuses"]),
                "own_fields": [field.to_json() for field in self.game.own_fields],
                "roles": self.game.definition.roles.model_dump(mode="json"),
                "secret_steps": list(self.game.definition.secret_steps),
                "wound_fields": [option_json(spec) for spec in self.game.wound_fields.values()],
                "faults": _fault_words(),
                "program": self._browser_program,
            }
        )

    def _actions(self) -> Iterator[Json]:
        game, text = self.game, self.game.vocabulary.text
        for id_, action in game.definition.all_actions.items():
            read = game.options_of(id_)
            unread = {key: asdict(_plain(text("options", key))) for key in specs_of(game.request) if key not in read}
            yield {"id": id_, "names": asdict(_plain(text("action-names", id_))), "unread": unread} | action.model_dump(
                include={"kind", "only", "targets"}
            )

    def _supply(self, kind: str, key: str) -> Json:
        game = self.game
        defined = game.definition.copy_of(kind).fields.get(key) if kind else None
        spec = specs_of(game.models.carried[kind] if kind else game.character)[key]
        return option_json(spec) | {"needs": defined and defined.needs}

    @cached_property
    def _browser_program(self) -> Program:
        """Players get it, so its places name a file and none of the GM's folders."""
        actions = self.game.definition.all_actions
        faults = [f"faults of {start}{kind}" for kind in self.game.kinds for start in ("", "carried ")]
        suiting = [f"carried {one.kind}.{one.only}" for one in actions.values() if one.only]
        program = copy.deepcopy(
            pruned(self.game.program, [*actions, *_BROWSER_BLOCKS, *faults], [*_BROWSER_FORMULAS, *suiting])
        )
        steps = [step for block in program["blocks"].values() for step in (*block["steps"], *block.get("odds", ()))]
        for formula in program["formulas"].values():
            formula["at"] = _without_folders(formula["at"])
        for step in steps_in(steps):
            step["at"] = _without_folders(step["at"])
        return program

    def to_json(self) -> Json:
        campaign = self.campaign
        return {
            "format": FORMAT,
            "id": campaign.id,
            "game": self.game.id,
            "title": self.title,
            "version": campaign.version,
            "language": campaign.language,
            **self._tables_json(self.tables.table_names()),
            "entries": {
                **{
                    name: [entry_json(one, campaign.language) for one in entries]
                    for name, entries in campaign.entries.items()
                },
                **{
                    id_: [
                        {"id": row.span, "dice": str(table.dice), "min": row.low, "max": row.high, "text": row.text}
                        for row in table.rows
                    ]
                    for id_, table in campaign.random_tables.items()
                },
            },
            "formulas": {name: source.text for name, source in self.game.changed_formulas.items()},
            "house_rules": campaign.house_rules,
            "fields": [field.to_json() for field in self.game.own_fields],
            "characters": [
                character_json(character, campaign.language) | {"scores": self.game.scores(self.tables, character)}
                for character in campaign.characters
            ],
            "tables": [
                {
                    "id": table.id,
                    "title": table.title,
                    "columns": list(table.columns),
                    "rows": [[cell.value for cell in row] for row in table.rows],
                }
                for table in self.lookups.values()
            ],
        }


def _plain(text: Text) -> Text:
    """Without its other spellings."""
    return Text(text.en, text.fr)


def _without_folders(at: str) -> str:
    return at if at.startswith(_COMMON_RULES) else re.split(r"[/\\]", at)[-1]


def _fault_words() -> Json:
    """With their braces left for the browser to fill."""
    texts = {id_: wording_of(RulesError(id_)) for id_ in _BROWSER_FAULTS}
    texts["placed"] = message("{file}, line {line}: {text}")
    return {id_: asdict(text) for id_, text in texts.items()}


def option_json(spec: Spec) -> Json:
    return {
        "id": spec.key,
        "kind": "parts" if spec.parser else spec.kind,
        "many": spec.is_list,
        "low": spec.low,
        "high": spec.high,
        "default": [] if spec.is_list else spec.field.default,
        "reach": spec.reach,
        "source": spec.source,
        "choices": list(spec.choices or ()),
    }


def entry_json(entry: Entry, language: Language) -> Json:
    data = entry.model_dump(mode="json", by_alias=True)
    data |= {"name": entry.name[language], "names": data["name"], "notes": entry.notes[language] if entry.notes else ""}
    if isinstance(entry, Gear):
        data["traits"] = list(traits_of(entry))
    return data


def carried_json(item: Carried, language: Language) -> Json:
    return {"id": item.entry.id, **item.model_dump(exclude={"entry"}), "entry": entry_json(item.entry, language)}


def character_json(character: Character, language: Language) -> Json:
    return character.model_dump(mode="json", exclude=set(character.KINDS)) | {
        kind: [carried_json(item, language) for item in getattr(character, kind)] for kind in character.KINDS
    }


def json_bytes(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode()


def compact_json(data: object) -> bytes:
    """For what only a script reads."""
    return (json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n").encode()
