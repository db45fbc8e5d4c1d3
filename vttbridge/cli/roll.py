"""The `roll` command."""

import secrets
from random import Random
from typing import Annotated

import typer

from vttbridge.cli.options import AsJson, InCampaign, Lang
from vttbridge.cli.terminal import print_json, print_rows, reporting
from vttbridge.language import Names, message, quoted
from vttbridge.problems import Where, suggestion
from vttbridge.reading.campaign.fighters import campaign_for
from vttbridge.reading.campaign.loader import Overrides
from vttbridge.rules.dice import thrown


def roll(
    table: Annotated[str, typer.Argument(help="The name of a random table: one of the campaign's, or of its game's.")],
    campaign: InCampaign = None,
    seed: Annotated[int | None, typer.Option(help="The same seed rolls the same dice.")] = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    """Roll on a random table."""
    with reporting() as problems:
        loaded = campaign_for([], campaign, problems, Overrides(lang), with_characters=False)
        tables = {one.id: one for one in loaded.game.draws(loaded.tables, loaded.words)} | dict(loaded.random_tables)
        names = Names((id_, (one.title,)) for id_, one in tables.items())
        if not (id_ := names.find(table)):
            text = message("No random table is called {shown}.", shown=quoted(table)) + suggestion(names.closest(table))
            raise problems.fatal(
                Where(), text.then(message("Put it in tables/, with dice such as d6 at the head of its first column."))
            )
    result = thrown(tables[id_].dice, Random(secrets.randbelow(10**6) if seed is None else seed)).total
    text_found = tables[id_].row_at(result).text
    if as_json:
        print_json({"roll": result, "text": text_found})
    else:
        print_rows([[f"{tables[id_].dice} → {result}", text_found]], (0, 1))
