"""The files of a pack for players. None of the GM's is copied, since a comment or a hidden cell would go with it."""

import mimetypes
import re
from collections.abc import Iterable
from typing import Any

import yaml

from vttbridge.authoring.game_copy import game_files
from vttbridge.language import Text
from vttbridge.model.campaign import Campaign
from vttbridge.model.look import Picture
from vttbridge.model.models import Carried, Entry, Model
from vttbridge.model.own_tables import EQUIPMENT
from vttbridge.model.own_words import OwnWords
from vttbridge.model.players import for_players
from vttbridge.model.privacy import shown_entry
from vttbridge.model.specs import specs_of, values_of
from vttbridge.problems import Problems, Where
from vttbridge.reading.campaign.loader import binder_for
from vttbridge.reading.formats.files import decoded
from vttbridge.reading.game.stock import DEFINITION
from vttbridge.reading.house_rules.added_words import KEYS, group_for
from vttbridge.reading.records.spelling import Speller, is_empty
from vttbridge.version import FORMAT

_GAME = "game"
_RULES_YAML = (
    DEFINITION,
    *(f"{name}.yaml" for name in ("constants", "words", "screen", "sheet", "theme", "mappings", "worldofdarkness")),
)
# From a sign that is in no quotes.
_COMMENT = re.compile(r'(?m)^((?:[^"#\n]|"[^"\n]*")*)#.*')
_LEFT_OUT = ("source", "private_fields", "withheld", "secret")


def players_files(whole: Campaign) -> dict[str, bytes]:
    """Of a campaign, or of a game alone."""
    return _Writer(for_players(whole)).files()


def _yaml(value: object) -> bytes:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False).encode()


class _Writer:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._files = campaign, dict[str, bytes]()
        binder = binder_for(campaign.game, OwnWords(), None, Problems(campaign.language))
        binder.tables = campaign.tables
        self._speller, self._columns = Speller(binder), set[str]()

    def files(self) -> dict[str, bytes]:
        campaign = self._campaign
        if not campaign.folder:
            return self._game()
        usual, settings = campaign.stock.base.tables, self._settings()
        for table in campaign.game.models.entries:
            own = [
                one
                for one in getattr(campaign.tables, table)
                if one.source != "stock" or one.id not in usual.by_id[table]
            ]
            settings[table] = list(map(self._record, own))
        if campaign.stock.is_built_in:
            kept = campaign.tables.by_id
            settings["exclude"] = [id_ for table, ids in usual.by_id.items() for id_ in ids if id_ not in kept[table]]
        else:
            self._files |= {f"{_GAME}/{name}": data for name, data in self._game().items()}
        for id_, own_table in campaign.own_tables.items():
            name = id_ if id_ in (EQUIPMENT, *campaign.game.definition.character) else f"tables/{id_}"
            self._files[f"{name}.yaml"] = _yaml(list(map(self._record, own_table.entries)))
        for one in campaign.characters:
            portrait = self._picture(campaign.look.portraits.get(one.id))
            self._files[f"characters/{one.id}.yaml"] = _yaml(_filled(self._record(one) | {"portrait": portrait}))
        for page in campaign.handouts:
            text = "".join(one if isinstance(one, str) else f"![]({self._picture(one)})" for one in page.parts())
            self._files[f"handouts/{page.id}.md"] = f"secret: no\n\n# {page.title}\n\n{text}\n".encode()
        settings["synonyms"] = dict.fromkeys(sorted(self._columns), "public")
        return self._files | {"campaign.yaml": _yaml(_filled(settings))}

    def _game(self) -> dict[str, bytes]:
        """Without its samples and its comments, and with only the entries that players know."""
        stock, files = self._campaign.stock.base, {}
        for name, data in game_files(stock.folder, ("*.yaml", "*.txt", "icons/*.svg")).items():
            text, table = decoded(data, Where(name))[0], name.removesuffix(".yaml")
            if table in stock.tables.by_id:
                known = self._campaign.tables.by_id[table]
                written = [
                    (one if one.source == "stock" else shown_entry(stock.tables.by_id[table][id_]))
                    for id_, one in known.items()
                    if id_ in stock.tables.by_id[table]
                ]
                files[name] = _yaml(list(map(self._record, written)))
            elif name in _RULES_YAML:
                own = {"id": stock.game.id} if name == DEFINITION else {}
                found = yaml.load(text, yaml.BaseLoader)
                files[name] = _yaml(found | own if own else found or {})
            elif not name.endswith(".yaml"):
                files[name] = (_COMMENT.sub(r"\1", text) if name.endswith(".txt") else text).encode()
        return files

    def _settings(self) -> dict[str, object]:
        campaign = self._campaign
        game, stock, look = campaign.game, campaign.stock, campaign.look
        if look.stylesheet:
            self._files["style.css"] = re.sub(r"(?s)/\*.*?\*/", "", look.stylesheet).encode()
        fields = [
            _filled({"name": one.name, "section": one.section, "max": one.most or ""})
            | ({"formula": one.formula.text} if one.formula else {"type": one.type})
            for one in game.own_fields
        ]
        return {
            "format": FORMAT,
            "game": game.id if stock.is_built_in else f"./{_GAME}",
            "title": _text(campaign.title),
            "id": campaign.id,
            "version": campaign.version,
            "language": campaign.language,
            "paper": campaign.paper,
            "rulings": campaign.tables.rulings.model_dump(mode="json"),
            "constants": {name: _constant(game.constants[name]) for name in stock.changed_constants},
            "formulas": {name: source.text for name, source in game.changed_formulas.items()},
            **{key: list(self._added(key)) for key in KEYS},
            "fields": fields,
            "house_rules": campaign.house_rules,
            "colours": look.colours,
            "logo": self._picture(look.logo),
            "stylesheet": "style.css" * bool(look.stylesheet),
        }

    def _added(self, key: str) -> Iterable[dict[str, object]]:
        game, usual = self._campaign.game, self._campaign.stock.base.game
        group = group_for(usual, key) or ""
        for id_, term in game.vocabulary.groups.get(group, {}).items():
            if id_ in game.likes and id_ not in usual.vocabulary.groups.get(group, {}):
                yield _filled({"id": id_, "name": _text(term), "like": game.likes[id_]})

    def _picture(self, picture: Picture | None) -> str:
        if not picture:
            return ""
        name = f"pictures/{len(self._files)}{mimetypes.guess_extension(picture.media_type)}"
        self._files[name] = picture.data
        return name

    def _record(self, record: Model) -> dict[str, Any]:
        specs, found = specs_of(type(record)), dict[str, Any]()
        values = {key: one for key, one in values_of(record).items() if key not in (*_LEFT_OUT, "entry")}
        for (key, *part), value in self._speller.fields(type(record), values):
            own = values[key]
            if part:
                found.setdefault(key, {})[part[0]] = value
            elif isinstance(own, Text):
                found[key] = _text(own)
            elif specs[key].kind == "items":
                found[key] = list(map(self._item, own))
            else:
                found[key] = value
        self._columns |= {*found.get("extra", ()), *(key for key in ("background",) if found.get(key))}
        if isinstance(record, Entry) and record.picture:
            found["picture"] = self._picture(self._campaign.look.pictures.get(record.picture))
        return _filled(found)

    def _item(self, item: Carried) -> dict[str, object]:
        entry = item.entry
        is_listed = self._campaign.tables.by_id[entry.TABLE].get(entry.id) == entry
        return {"id": entry.id} | self._record(item) | ({} if is_listed else {"entry": self._record(entry)})


def _filled(record: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if not is_empty(value) and value != {}}


def _text(text: Text) -> object:
    return text.en if text.en == text.fr else {"en": text.en, "fr": text.fr}


def _constant(value: object) -> object:
    if isinstance(value, dict):
        return {key: _constant(part) for key, part in value.items()}
    if isinstance(value, tuple):
        return list(map(_constant, value))
    return value if isinstance(value, int) else str(value)
