"""The `scores` command."""

from vttbridge.cli.options import AsJson, Fighter, InCampaign, Lang, PaperSize
from vttbridge.cli.terminal import print_heading, print_json, print_rows, reporting
from vttbridge.editing.records.character_scores import derived_of
from vttbridge.model.campaign import Campaign
from vttbridge.model.models import Character
from vttbridge.reading.campaign.fighters import load_fighters
from vttbridge.reading.campaign.loader import Overrides


def scores(
    character: Fighter, campaign: InCampaign = None, as_json: AsJson = False, lang: Lang = None, paper: PaperSize = None
) -> None:
    """Print a character's derived combat scores, with wounds and armour counted in."""
    with reporting() as problems:
        loaded, (found,) = load_fighters([character], campaign, problems, Overrides(lang))
    if as_json:
        print_json(loaded.game.scores(loaded.tables, found))
    else:
        _print_scores(loaded, found)


def _print_scores(campaign: Campaign, character: Character) -> None:
    words, rows = campaign.words, []
    derived = derived_of(campaign, character, words)
    print_heading(character.name + (f" – {derived.condition}" if derived.condition else ""))
    for title, group in derived.groups:
        rows += [[title, "", ""]] if title else []
        rows += [[f"  {score.label}" if title else score.label, score.text, ""] for score in group]
    print_rows(rows)
    if derived.weapons:
        rows = [
            [words.of(entry.name) + ("" if entry.source == "stock" else " †"), *figures]
            for entry, figures in derived.weapons
        ]
        print()
        print_rows([derived.heads, *rows])
        if any(entry.source != "stock" for entry, _ in derived.weapons):
            print(f"  † {words('ui.house')}")
