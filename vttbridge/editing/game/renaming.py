"""A new name for one of a game's words. It reaches the prose and the rules, and the old one is still understood."""

import re
from collections.abc import Callable

from vttbridge.authoring.game_copy import as_word
from vttbridge.editing.game.files import GameFiles
from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.editing.yaml.document import Steps, YamlDocument
from vttbridge.language import LANGUAGES, Language, message, quoted, slug
from vttbridge.problems import Unreadable, Where
from vttbridge.reading.game.programs import RULES_FILES

WORDS = "words.yaml"
_PROSE_KEYS = ("title", "formula", "short", "keeps", "text", "lines", "notes", *LANGUAGES)


def checked_name(written: str) -> str:
    if not slug(name := as_word(written)) or len(name) > 60:
        raise Unreadable(Where(), message("Give it a name of 1 to {most} letters.", most=60))
    return name


def renamed(snapshot: Snapshot, group: str, id_: str, written: str, language: Language) -> Draft:
    """A name that was the same in both languages stays so."""
    game, files, name = snapshot.campaign.stock.base.game, GameFiles(snapshot), checked_name(written)
    if not (term := game.vocabulary.groups.get(group, {}).get(id_)):
        raise Unreadable(Where(), message("The campaign no longer has that. Reload this page."))
    for one in game.score_groups if group in game.score_groups else ():
        if (other := game.vocabulary.names(one).find(name)) not in (None, id_):
            text = message(
                "{name} is, or was, a name of {other}, and characters may still use it.",
                name=quoted(name),
                other=game.vocabulary.text(one, str(other)),
            )
            raise Unreadable(Where(), text)
    old, languages = term[language], LANGUAGES if term.en == term.fr else (language,)
    if group != "game":
        _reword(files, old, name, languages)
    names = [name if one in languages else term[one] for one in LANGUAGES]
    also = [one for one in dict.fromkeys((*term.also, old)) if one not in names and group != "game"]
    files.document(WORDS).set((group, id_), " | ".join([*names, *also]))
    if group == "action-names" and files.document(WORDS).get(("live", f"dice-{id_}")) == old:
        files.document(WORDS).set(("live", f"dice-{id_}"), name)
    without_rules = files.draft()
    if group in game.score_groups and name.isidentifier():
        spelt = "|".join(map(re.escape, {id_.replace("-", "_"), old, old.lower()}))
        # Not in quotes, where it is an id, nor where it is given a value.
        pattern = re.compile(rf'("[^"\n]*")|(?<!\w)(?:{spelt})(?!\w| *=[^=])')
        for file in filter(files.has, RULES_FILES):
            files.write(file, pattern.sub(lambda found: found[1] or name, files.text(file)))
    # The new name may be one that the rules use for something else. They then keep the id.
    return draft if snapshot.tried(draft := files.draft(), with_characters=False).campaign else without_rules


def _reword(files: GameFiles, old: str, new: str, languages: tuple[Language, ...]) -> None:
    pattern = re.compile(rf"(\{{[^{{}}]*\}})|(?<!\w){re.escape(old)}(?!\w)")

    def said(text: str) -> str:
        return pattern.sub(lambda found: found[1] or new, text)

    def line(path: Steps, text: str) -> str:
        if path[-1] in LANGUAGES:
            return said(text) if path[-1] in languages else text
        parts = text.split("|")
        wanted = [one in languages or len(parts) == 1 for one in LANGUAGES]
        return "|".join(said(part) if at < len(wanted) and wanted[at] else part for at, part in enumerate(parts))

    def prose(path: Steps, text: str) -> str:
        return (
            line(path, text) if next(step for step in reversed(path) if isinstance(step, str)) in _PROSE_KEYS else text
        )

    # A bare word that is spelt alike is another thing's name.
    _rewrite(
        files.document(WORDS),
        (),
        lambda path, text: text if old in map(str.strip, text.split("|")) else line(path, text),
    )
    for file in filter(files.has, ("screen.yaml", *(f"{table}.yaml" for table in files.campaign.game.models.entries))):
        _rewrite(files.document(file), (), lambda path, text: text if "name" in path else prose(path, text))


def _rewrite(document: YamlDocument, path: Steps, change: Callable[[Steps, str], str]) -> None:
    value = document.get(path)
    if isinstance(value, str):
        if path and (new := change(path, value)) != value:
            document.set(path, new)
    else:
        for step in list(value) if isinstance(value, dict) else range(len(value or ())):
            _rewrite(document, (*path, step), change)
