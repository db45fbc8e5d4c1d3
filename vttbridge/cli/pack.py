"""The `pack` command."""

from pathlib import Path
from typing import Annotated

import typer

from vttbridge.authoring.packing import pack_of
from vttbridge.cli.options import Source
from vttbridge.cli.running import write_made
from vttbridge.cli.speech import Misuse, spoken
from vttbridge.cli.terminal import reporting
from vttbridge.language import message
from vttbridge.targets.shared.made import Made, file_stem


def pack(
    source: Source = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="The zip file to write.", show_default=False)
    ] = None,
    players: Annotated[bool, typer.Option("--players", help="Leave out all that is the GM's.")] = False,
) -> None:
    """Make one file of a game or a campaign, to give away."""
    if output and output.suffix.lower() != ".zip":
        raise Misuse(message("A pack’s name ends in .zip."), "--output")
    with reporting() as problems:
        problems.language = spoken()
        campaign, data = pack_of(source or ".", players, problems)
        name = file_stem(campaign.id if campaign.folder else campaign.game.id) + "-players" * players
        write_made(campaign, Made({str(output or f"{name}.zip"): data}), problems)
