"""Arguments and flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from vttbridge.language import Language
from vttbridge.model.campaign import Paper
from vttbridge.reading.game.stock import BUILT_IN

_STOCK = ", ".join(BUILT_IN)

Source = Annotated[
    str | None,
    typer.Argument(
        metavar="[SOURCE]",
        help=f"A campaign's folder, a game's, or one of {_STOCK}. By default, this folder.",
        show_default=False,
    ),
]
InCampaign = Annotated[
    str | None,
    typer.Option(
        "--campaign",
        metavar="SOURCE",
        help=f"The campaign or game whose characters and rulings apply: a folder, or one of {_STOCK}. "
        "By default, the nearest one above the first file, or above this folder.",
    ),
]
Fighter = Annotated[str, typer.Argument(help="A character's file, or an id or a name in the campaign.")]
Lang = Annotated[
    Language | None, typer.Option("--lang", case_sensitive=False, help="By default the campaign's, else en.")
]
PaperSize = Annotated[
    Paper | None, typer.Option("--paper", case_sensitive=False, help="By default the campaign's, else a4.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
InkSaver = Annotated[bool, typer.Option("--ink-saver", help="Black and light greys on white.")]
Fillable = Annotated[bool, typer.Option("--fillable", help="Sheets as forms, whose scores recalculate in the reader.")]
OutputFolder = Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to write into.")]
OutputFile = Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The file to write.")]
