"""`kami backup`."""

from pathlib import Path

import click

from kami.cli.serve import data_option


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@data_option
def command(file: Path, data: Path | None) -> None:
    """Copy all games and sets to a new FILE, even while the server runs."""
    from kami.server.storage.data_dir import data_folder
    from kami.server.storage.database import back_up
    from kami.words import say

    back_up(data_folder(data), file)
    click.echo(say("server.backup.done", file=file))
