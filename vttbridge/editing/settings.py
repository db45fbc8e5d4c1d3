"""Changes to campaign.yaml, in the GM's own spellings."""

from collections.abc import Mapping, Sequence

from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.editing.yaml.document import Steps, YamlDocument
from vttbridge.language import Vocabulary, common_vocabulary, message, slug
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.campaign.folder import settings_files
from vttbridge.reading.campaign.settings import Settings
from vttbridge.reading.house_rules import own_words
from vttbridge.reading.nodes import Scalar, items_of, node_of, pairs_of, plain_of, scalar_of
from vttbridge.reading.records.spelling import yes_or_no

# The vocabulary's group for the keys under a setting. Under any other, the keys are the GM's own words.
_GROUPS = {"rulings": "fields", "constants": "constants", "formulas": "formulas", "colours": "fields"}


def settings_draft(snapshot: Snapshot, changes: Mapping[tuple[str, ...], object]) -> Draft:
    """A path is of English ids, such as `("rulings", "tie")`, `("synonyms", "Dégâts")` or `("title",)`.

    A key is found in either language, and a new one is written in the campaign's. None removes a key, and with it a
    section that it leaves empty. Values are written as given, but for booleans. It works on a broken campaign too.
    """
    settings = SettingsFile(snapshot)
    for path, value in changes.items():
        settings.set(path, value)
    return settings.draft()


class SettingsFile:
    """For reading what the GM wrote, and for edits that depend on it. Raises `Unreadable` where it is not YAML."""

    def __init__(self, snapshot: Snapshot, draft: Draft | None = None) -> None:
        """`draft` may have changed it already."""
        with snapshot.drafted({}):
            found = settings_files(snapshot.folder)
        if not found:
            raise Unreadable(Where(str(snapshot.folder)), message("No such file or folder."))
        self.name = snapshot.name(found[0])
        self.document = YamlDocument((draft or {}).get(self.name) or snapshot.read(self.name), self.name)
        problems = snapshot.loaded.problems
        self._language = problems.language
        self._vocabulary = problems.game.vocabulary if problems.game else common_vocabulary()

    def get(self, path: tuple[str, ...]) -> object:
        """Texts, lists and dicts, as written. None where the file does not have it."""
        return self.document.get(self.spelt(path))

    def items(self, key: str) -> list[object]:
        """Of a list, such as `exclude`, which may be written as one line with commas."""
        written = self.get((key,))
        if isinstance(written, str):
            return [scalar_of(item).text for item in items_of(Scalar(written, Where()))]
        return list(written) if isinstance(written, list) else [written] if written else []

    def set(self, path: tuple[str, ...], value: object) -> None:
        if len(path) > 1 and path[0] in ("rulings", "synonyms"):
            self._as_mapping(self.spelt(path[:1]))
        steps = self.spelt(path)
        if isinstance(value, bool) and not self.name.lower().endswith(".json"):
            value = yes_or_no(value, self._language)
        if value is not None:
            self.document.set(steps, value)
        else:
            self.document.prune(steps)

    def synonyms(self) -> list[own_words.Synonym]:
        written = self.get(("synonyms",))
        return own_words.synonyms_of(node_of(written, Where()) if written else None, Problems())

    def set_synonym(self, place: str, word: str, meanings: Sequence[str]) -> None:
        """`place` is a file or a sheet, or empty for all. With no meanings, the line goes."""
        self.set(
            ("synonyms", *filter(None, [place]), word), list(meanings) if meanings[1:] else next(iter(meanings), None)
        )

    def move_synonyms(self, old: str, new: str, has_sheets: bool = True) -> None:
        """From one file to another."""
        for place, word, meanings in self.synonyms():
            if slug(place) == slug(old) or place.startswith(f"{old}/"):
                self.set_synonym(place, word.text, ())
                self.set_synonym(new + place[len(old) :] * has_sheets, word.text, [one.text for one in meanings])

    def draft(self) -> Draft:
        return {self.name: self.document.to_bytes()}

    def spelt(self, path: tuple[str, ...]) -> Steps:
        """The path in `document`."""
        steps: Steps = ()
        for depth, id_ in enumerate(path):
            group = "fields" if not depth else _GROUPS.get(path[0], "") if depth == 1 else ""
            steps += (
                self._key(
                    steps,
                    id_,
                    self._vocabulary if depth or id_ not in Settings.model_fields else common_vocabulary(),
                    group,
                ),
            )
        return steps

    def _key(self, parent: Steps, id_: str, vocabulary: Vocabulary, group: str) -> str:
        names = vocabulary.names(group, (id_,))
        found = self.document.key(parent, lambda key: key == id_) or self.document.key(parent, names.find)
        term = vocabulary.groups.get(group, {}).get(id_)
        # A constant's or a formula's label is a phrase, where the manual gives its id.
        is_translated = term and self._language == "fr" and group == "fields" and slug(term.fr)
        return found or (term.fr.lower() if term and is_translated else id_)

    def _as_mapping(self, steps: Steps) -> None:
        """The loader also takes a list of pairs, or one line of them."""
        if (written := self.document.get(steps)) and not isinstance(written, dict):
            pairs = pairs_of(node_of(written, Where()))
            self.document.set(steps, {key.text: plain_of(value) for key, value in pairs})
