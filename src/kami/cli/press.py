"""Defines `kami print`."""

from pathlib import Path

import click

from kami.cli.options import chosen_set, language_option, name_of, set_options
from kami.cli.people import people_option, people_records
from kami.cli.progress import progress_bar
from kami.sets import GameSet
from kami.sets.spellings import spelt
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
    "--shop-sizes",
    type=click.Choice(["mm", "inches"], case_sensitive=False),
    help="Files for a print shop in these sizes. inches: poker cards and 2-inch tiles, with 1/8 "
    "inch of bleed.  [default: mm]",
)
@click.option(
    "--tabletop", is_flag=True, help="Also tables for virtualtabletop.io and Tabletop Simulator."
)
@click.option("--pitch", is_flag=True, help="Also a one-page sell sheet for publishers.")
@click.option(
    "--address", metavar="URL", default="", help="A site's address, for the sell sheet's QR code."
)
@people_option
@click.option("--clean", is_flag=True, help="A rulebook with no notes on rulings.")
@click.option(
    "--quick", is_flag=True, help="A smaller copy: one side only, and nothing to fold or glue."
)
@click.option(
    "--since",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Only the pieces that have changed since this earlier set.",
)
@click.option("--version", metavar="TEXT", help="The set's version, to print on every page.")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path),
    default="print",
    show_default=True,
    help="The folder to write in.",
)
def command(
    game_set: GameSet,
    paper: str,
    language: str,
    ink_saving: bool,
    shop: bool,
    shop_sizes: str | None,
    tabletop: bool,
    pitch: bool,
    address: str,
    people: tuple[Path, ...],
    clean: bool,
    quick: bool,
    since: Path | None,
    version: str | None,
    out: Path,
) -> None:
    """Write the pieces and the rulebook as PDFs, to print and play."""
    from kami.press import print_set

    earlier = chosen_set(since, None, ()) if since else None
    selling = None
    if pitch or address or people:
        from kami.workshop.jobs.pitch import pitch_of

        selling = pitch_of(game_set, address, people_records(people, game_set))
    with progress_bar(say("press.printing", language)) as update:
        files = print_set(
            game_set,
            out,
            paper,
            language,
            ink_saving=ink_saving,
            shop=shop or bool(shop_sizes),
            shop_sizes=shop_sizes or "mm",
            tabletop=tabletop,
            pitch=selling,
            clean=clean,
            quick=quick,
            since=earlier,
            since_name=name_of(since),
            name=_chosen_name(language),
            version=version,
            progress=update,
        )
    for path in dict.fromkeys(file if file.parent == out else file.parent for file in files):
        click.echo(path)
    if selling:
        _tell_blanks(game_set, language)


def _tell_blanks(game_set: GameSet, language: str) -> None:
    from kami.press.pitch.sell_sheet import blanks

    if fields := [spelt("about", name, language) for name in blanks(game_set.about)]:
        click.echo(say("pitch.blanks", language, fields=", ".join(fields)), err=True)


def _chosen_name(language: str) -> str:
    """Names the chosen set by its file and its edition."""
    chosen = click.get_current_context().params
    edition = chosen["edition"] or (None if chosen["set_path"] else "prototype")
    names = (name_of(chosen["set_path"]), edition and say(f"terms.edition.{edition}", language))
    return " · ".join(filter(None, names))
