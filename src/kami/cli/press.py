"""`kami print`."""

from pathlib import Path

import click

from kami.cli.options import language_option, set_options
from kami.cli.progress import progress_bar
from kami.sets import GameSet
from kami.words import say


@click.command()
@set_options
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
)
@language_option
@click.option("--ink-saving", is_flag=True, help="Black lines on white, for any printer.")
@click.option(
    "--shop", is_flag=True, help="Also an SVG and a 300 dpi PNG of each piece, with 3 mm of bleed."
)
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path),
    default="print",
    show_default=True,
    help="The folder to write in.",
)
def command(
    game_set: GameSet, paper: str, language: str, ink_saving: bool, shop: bool, out: Path
) -> None:
    """Write the pieces and the rulebook as PDFs, to print and play."""
    from kami.press import print_set

    with progress_bar(say("press.printing", language)) as update:
        files = print_set(
            game_set, out, paper, language, ink_saving=ink_saving, shop=shop, progress=update
        )
    for path in dict.fromkeys(file if file.parent == out else file.parent for file in files):
        click.echo(path)
