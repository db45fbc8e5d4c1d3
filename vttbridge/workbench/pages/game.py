"""The Game page: forms for a game of the GM's own, its rules as text, and a bench to try them on."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal

from typing_extensions import TypedDict

from vttbridge.analysis.situations import effects_of, outcome_name, refusing, title_of
from vttbridge.analysis.throws import faces_for
from vttbridge.editing.comparison import ORDINARY, Bout, fighters_of, tried_on_cast
from vttbridge.editing.game import additions
from vttbridge.editing.game.additions import CHARACTER, FieldType, NewAction
from vttbridge.editing.game.files import GameFiles, is_own, own_copy
from vttbridge.editing.game.renaming import renamed
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.language import Text, message
from vttbridge.model.campaign import Campaign
from vttbridge.model.specs import specs_of
from vttbridge.problems import InputError, Problem, Problems, Unreadable, Where
from vttbridge.reading.campaign.loader import Overrides, load
from vttbridge.reading.game.programs import RULES_FILES
from vttbridge.rules.attack import Attack
from vttbridge.rules.checking import functions
from vttbridge.targets.shared.theme import theme_choices
from vttbridge.workbench.pairs import Pair, pairs_of
from vttbridge.workbench.routing import Asked, Edit, Fault, Routes, Saved, Visit

routes = Routes()

_FILES = (*RULES_FILES, "game.yaml", "words.yaml", "constants.yaml", "screen.yaml", "sheet.yaml")
_THEME = "theme.yaml"


class Word(TypedDict):
    id: str
    name: str


class WordList(TypedDict):
    tab: str
    title: str
    group: str
    # Of fields: `character`, or a table.
    home: str
    words: list[Word]
    isOpen: bool


class LookChoice(TypedDict):
    key: str
    value: str
    choices: list[str]


class GameForm(TypedDict):
    title: str
    isOwn: bool
    lists: list[WordList]
    look: list[LookChoice]
    files: list[str]
    # For completion.
    names: list[Word]
    fighters: list[Word]
    actions: list[Word]


@routes.get("/api/game")
def form(visit: Visit) -> GameForm:
    snapshot, words = visit.workspace.current, visit.words
    game = snapshot.campaign.stock.base.game
    defined, groups = game.definition, game.vocabulary.groups

    def listed(tab: str, title: str, group: str, ids: list[str], home: str = "", is_open: bool = False) -> WordList:
        found = [Word(id=id_, name=words.term(group, id_)) for id_ in ids]
        return WordList(tab=tab, title=title, group=group, home=home, words=found, isOpen=is_open)

    def whole(tab: str, title: str, group: str) -> WordList:
        ids = [id_ for id_, one in groups.get(group, {}).items() if "{" not in one.en]
        return listed(tab, title, group, ids, is_open=True)

    def said(text: Text) -> str:
        return text[visit.language]

    lists = [
        *(whole("scores", words.term("fields", group), group) for group in game.score_groups),
        listed("fields", said(message("Characters")), "fields", list(defined.character), CHARACTER, True),
        *(
            listed("fields", words.term("fields", id_), "fields", list(one.fields), id_, True)
            for id_, one in defined.tables.items()
        ),
        listed("actions", said(message("Kinds of things to carry")), "fields", list(game.other_kinds)),
        listed("actions", said(message("Actions")), "action-names", list(defined.actions)),
        whole("statuses", said(message("Statuses")), "statuses"),
        listed("words", said(message("Title")), "game", ["title", "subtitle"]),
        listed(
            "words",
            said(message("On the sheets")),
            "scores",
            [
                id_
                for id_ in game.scores(
                    snapshot.campaign.stock.base.tables, game.nobody(snapshot.campaign.stock.base.tables)
                )
                if id_ in groups["scores"]
            ],
        ),
        listed(
            "words",
            said(message("Constants")),
            "constants",
            [id_ for id_ in game.constants if id_ in groups.get("constants", {})],
        ),
    ]
    names = {id_.replace("-", "_"): words.term(group, id_) for group in game.score_groups for id_ in groups[group]}
    names |= {
        key: words.term("fields", key)
        for model in (game.character, *game.models.entries.values())
        for key in specs_of(model)
    }
    names |= dict.fromkeys((*game.constants, *functions.NAMES), "")
    own = GameFiles(snapshot) if is_own(snapshot) else None
    return {
        "title": words("game.title"),
        "isOwn": bool(own),
        "lists": lists,
        "look": [
            LookChoice(key=key, value=value, choices=choices)
            for key, value, choices in theme_choices(snapshot.campaign.stock)
        ],
        "files": list(filter(own.has, _FILES)) if own else [],
        "names": [Word(id=id_, name=name) for id_, name in names.items()],
        "fighters": [Word(id=one.id, name=one.name) for one in fighters_of(snapshot)],
        "actions": [Word(id=id_, name=words.term("action-names", id_)) for id_ in defined.all_actions],
    }


@routes.post("/api/game/own")
def make_own(visit: Visit, edit: Edit) -> Saved:
    return visit.save(edit, own_copy(visit.base(edit)), message("The game is now yours to change."))


class WordChange(Edit):
    how: Literal["rename", "add", "remove", "add-kind"]
    group: str = ""
    home: str = ""
    id: str = ""
    name: str = ""
    type: FieldType = "number"


@routes.post("/api/game/word")
def change_word(visit: Visit, asked: WordChange) -> Saved:
    snapshot, label = visit.base(asked), message("Saved {name}.", name=asked.name)
    if asked.how == "rename":
        return visit.save(asked, renamed(snapshot, asked.group, asked.id, asked.name, visit.language), label)
    files = GameFiles(snapshot)
    if asked.how == "remove":
        additions.remove(files, asked.group, asked.id, asked.home)
        label = message("Removed {name}.", name=asked.name)
    elif asked.how == "add-kind":
        additions.add_kind(files, asked.name)
    elif asked.home:
        additions.add_field(files, asked.home, asked.name, asked.type)
    else:
        additions.add_word(files, asked.group, asked.name)
    return visit.save(asked, files.draft(), label)


class ActionAdded(Edit):
    action: NewAction


@routes.post("/api/game/action")
def add_action(visit: Visit, asked: ActionAdded) -> Saved:
    additions.add_action(files := GameFiles(visit.base(asked)), asked.action)
    return visit.save(asked, files.draft(), message("Saved {name}.", name=asked.action.name))


class LookChange(Edit):
    key: str
    value: str


@routes.post("/api/game/look")
def change_look(visit: Visit, asked: LookChange) -> Saved:
    (files := GameFiles(visit.base(asked))).document(_THEME).set(tuple(asked.key.split(".")), asked.value)
    return visit.save(asked, files.draft(), message("Saved the game’s look."))


class Opened(Asked):
    file: str


class FileText(TypedDict):
    file: str
    text: str


@routes.get("/api/game/text")
def text(visit: Visit, asked: Opened) -> FileText:
    return {"file": asked.file, "text": GameFiles(visit.workspace.current).text(_known(asked.file))}


def _known(file: str) -> str:
    if file not in _FILES:
        raise Unreadable(Where(file), message("This is not one of the campaign’s text files."))
    return file


def _typed(snapshot: Snapshot, changes: dict[str, str]) -> Draft:
    files = GameFiles(snapshot)
    for file, written in changes.items():
        files.write(_known(file), written)
    return files.draft()


class Typed(Edit):
    # By file, its whole text.
    changes: dict[str, str] = {}


@routes.post("/api/game/text")
def save_text(visit: Visit, asked: Typed) -> Saved:
    return visit.save(asked, _typed(visit.base(asked), asked.changes), message("Saved the game’s rules."))


class OnTheBench(Asked):
    changes: dict[str, str] = {}
    attacker: str = ORDINARY
    defender: str = ORDINARY
    action: str = "attack"
    seed: int = 1


class BenchResult(TypedDict):
    # Those of the game's own files name only the file.
    faults: list[Fault]
    title: str
    steps: list[str]
    odds: list[Pair]


@routes.post("/api/game/try")
def try_text(visit: Visit, asked: OnTheBench) -> BenchResult:
    """It follows each key, so it reads no character again, and draws no table."""
    snapshot, problems = visit.workspace.current, Problems(visit.language)
    before = replace(snapshot.campaign, language=visit.language)
    result, found = BenchResult(faults=[], title="", steps=[], odds=[]), list[Problem]()
    try:
        with problems.blaming_rules(), snapshot.drafted(draft := _typed(snapshot, asked.changes)):
            after = load(snapshot.folder, problems, Overrides(visit.language), False) if draft else before
            found += tried_on_cast(before, after) if draft else ()
            _play(result, before, after, asked, snapshot)
    except InputError as error:
        found += (one for one in error.problems if not one.is_warning)
    except Unreadable as error:
        found.append(error.problem)
    home = snapshot.name(before.stock.folder) + "/"
    unique = {(one.where, one.text): one for one in found}.values()
    result["faults"] = [one | {"file": one["file"].removeprefix(home)} for one in visit.faults(unique)]
    return result


def _play(result: BenchResult, before: Campaign, after: Campaign, asked: OnTheBench, snapshot: Snapshot) -> None:
    by_id, words = {one.id: one for one in fighters_of(snapshot)}, after.words

    def bout(campaign: Campaign) -> Bout:
        return Bout.of(campaign, by_id.get(asked.attacker), by_id.get(asked.defender), "")

    def chances(campaign: Campaign, attack: Attack) -> dict[str, Fraction]:
        with refusing(campaign, Problems(campaign.language)):
            if list(odds := attack.odds()) == ["done"]:
                return {f"{words('scores.health')} {left}": chance for left, chance in attack.health().items()}
        return {outcome_name(campaign, key): chance for key, chance in odds.items()}

    situation, attack = bout(after).attempt(asked.action)
    with refusing(after, problems := Problems(after.language)):
        done = attack.resolve(faces_for(attack, [], [], asked.seed, problems))
    result["title"] = title_of(after, situation)
    result["steps"] = [words(f"steps.{step.id}", **step.values) for step in done.steps]
    result["steps"] += [outcome_name(after, done.outcome)] * (done.outcome != "done") + list(
        effects_of(after, situation, done)
    )
    new = chances(after, attack)
    try:
        old = new if after is before else chances(before, bout(before).attempt(asked.action)[1])
    except (InputError, Unreadable):
        # The edit may be what mends it.
        old = {}
    result["odds"] = pairs_of(words, old, new)
