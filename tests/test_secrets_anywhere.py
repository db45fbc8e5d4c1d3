"""Marked words in random columns, rows, sheets and folders reach the players only where they were made public."""

import io
import json
import random
import re

import pytest
import xlsxwriter

from tests.support import campaign_of, cli, write_files
from tests.test_secrets import GAMES, players_packs, text_of
from vttbridge.model.compendium import Compendium
from vttbridge.targets.foundry.guests import any_module
from vttbridge.targets.foundry.module import module_of
from vttbridge.targets.print.cards import cards_page, character_cards_page
from vttbridge.targets.print.sheet import sheets_page
from vttbridge.targets.print.summary import summary_for_browser
from vttbridge.targets.print.tracker import tracker_page
from vttbridge.targets.roll20.export import roll20_files

MARK = re.compile("qx[a-z]{6}")
FIGURES = {
    game: {kind: dict(re.findall(r"(\w+): (\w+)(?=[,}]|$)", text)) for kind, text in texts.items()}
    for game, texts in GAMES.items()
}
FIGURES["d20"] = {"weapon": {"damage": "1d6", "ranged": "no"}, "scores": {"STR": "9", "DEX": "9", "HP": "9"}}
SECRET_TITLES = ("Secret", "GM only", "Armes cachées", "Réservé au MJ", "Not for players", "Spoilers")


class Marked:
    """A random campaign that knows which of its words are public."""

    def __init__(self, seed):
        self.random, self.game = random.Random(seed), list(FIGURES)[seed % 3]
        self.public, self.secret, self.synonyms, self.files = set(), set(), {}, {}
        for at, folder in enumerate(
            ["imported-weapons"] * 2 + ["characters", "characters/PJ", "characters/monsters", "characters/GM"]
        ):
            self._file(folder, at)
        self.files["campaign.yaml"] = json.dumps({"game": self.game, "title": "T", "synonyms": self.synonyms})

    def word(self, is_public):
        word = "qx" + "".join(self.random.choices("bcdfghjklmnpqrstvwz", k=6))
        (self.public if is_public else self.secret).add(word)
        return word

    def _file(self, folder, at):
        suffix, is_cast = self.random.choice(["csv", "xlsx", "md", "json"]), folder.startswith("characters")
        title = self.random.choice(SECRET_TITLES) if self.random.random() < 0.25 else "Table"
        name = f"{folder}/{'list' if suffix in ('xlsx', 'md') else title} {at}.{suffix}"
        is_shown = title == "Table" and folder in ("imported-weapons", "characters/PJ")
        # Each column's title, whether it is public, and whether it is hidden.
        columns = [("Price", True, False), (self.random.choice(["DM only", "Notes du MJ", "Twist"]), False, False)]
        columns += [(self.word(False), False, False), ("Notes", suffix != "xlsx", suffix == "xlsx")]
        columns += [("Background", False, False)] * (is_cast and suffix != "json")
        columns += [(said := f"Maker {'abcdef'[at]}", True, False)]
        self.synonyms[name] = {said: "public"}
        rows = []
        for _ in range(3):
            how = self.random.choice(["", "", "flag", "row" if suffix == "xlsx" else "flag"])
            is_public = is_shown and not how
            row = {"Name": self.word(is_public), **FIGURES[self.game]["scores" if is_cast else "weapon"]}
            row |= {column: self.word(is_public and shown) for column, shown, _ in columns}
            rows.append(
                (row | {"Secret": self.random.choice(["yes", "✅", "x"]) if how == "flag" else "no"}, how == "row")
            )
        titles = self.random.sample(list(rows[0][0])[1:], len(rows[0][0]) - 1)
        hidden = {title for title, _, is_hidden in columns if is_hidden}
        self.files[name] = self._written(suffix, title, ["Name", *titles], rows, hidden)

    def _written(self, suffix, title, titles, rows, hidden):
        lines = [titles, *([row[title] for title in titles] for row, _ in rows)]
        if suffix == "json":
            return json.dumps(
                [{key: cell for key, cell in row.items() if (key, cell) != ("Secret", "no")} for row, _ in rows]
            )
        if suffix == "csv":
            return "\n".join(map(";".join, lines))
        if suffix == "md":
            return f"# {title}\n" + "\n".join(map("|".join, [titles, ["-"] * len(titles), *lines[1:]])).replace(
                "\n-|", "\n:-|"
            )
        book = xlsxwriter.Workbook(data := io.BytesIO(), {"in_memory": True})
        sheet = book.add_worksheet(title)
        for at, line in enumerate(lines):
            sheet.write_row(at, 0, line)
            sheet.set_row(at, options={"hidden": at and rows[at - 1][1]})
        for at in (at for at, one in enumerate(titles) if one in hidden):
            sheet.set_column(at, at, options={"hidden": True})
        book.close()
        return data.getvalue()


def players_outputs(campaign):
    compendium, party = Compendium(campaign), [one for one in campaign.characters if one.is_public]
    pages = [cards_page(campaign), tracker_page(campaign), summary_for_browser(campaign), sheets_page(campaign, party)]
    pages += [character_cards_page(campaign)] * bool(party) if party else []
    yield from (page.standalone() for page in pages)
    yield from (data.decode() for data in pages[3].attachments.values())
    yield from (
        name + data.decode("latin-1") for name, data in roll20_files(campaign).items() if not name.startswith("gm/")
    )
    for module in (module_of(compendium), any_module(compendium)):
        yield repr((module.manifest, module.files, [pack for pack in module.packs if not pack.is_secret]))


@pytest.mark.parametrize("seed", range(9))
def test_players_get_what_is_public_and_nothing_else(seed, tmp_path):
    marked = Marked(seed)
    campaign = campaign_of(write_files(tmp_path, marked.files))
    found = {word for text in players_outputs(campaign) for word in MARK.findall(re.sub("base64,[^)]*", "", text))}
    assert found == marked.public
    assert marked.secret <= set(MARK.findall(json.dumps(Compendium(campaign).to_json())))


def test_nor_do_the_files_of_a_build(tmp_path):
    marked, out = Marked(1), tmp_path / "out"
    folder = write_files(tmp_path / "campaign", marked.files)
    assert cli("build", folder, "--fillable", "-o", out).exit_code == 0
    assert cli("export", "rolisteam", folder, "-o", out).exit_code == 0
    names = ["summary", "cards", "tracker", "blank-sheet", "character-cards"]
    names += [f"sheets/{one.id}" for one in campaign_of(folder).characters if one.is_public]
    paths = [out / ".vttbridge.json", out / "players.txt", *(out / f"print/{name}.pdf" for name in names)]
    texts = [*map(text_of, paths), *(json.dumps(players_packs(one.parent)) for one in out.rglob("module.json"))]
    assert set(MARK.findall(" ".join(texts).lower())) == marked.public != set()
