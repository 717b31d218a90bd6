"""The command `kami publish`."""

import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kami.cli.options import language_option, set_options
from kami.cli.progress import progress_bar
from kami.cli.serve import data_option
from kami.sets import EDITION_NAMES, GameSet, edition_set
from kami.sets.limits import MAX_NAME
from kami.sets.spellings import spelt
from kami.words import BadInput, phrase, quoted, say

if TYPE_CHECKING:
    from kami.workshop.inbox.stored_sites import NotedSite


@click.command()
@set_options
@language_option
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path),
    default="site",
    show_default=True,
    help="The folder to write in. The zip goes beside it.",
)
@click.option(
    "--site",
    metavar="NAME",
    help="Versions with the same name share their players' games.  [default: the path of --out]",
)
@click.option(
    "--address",
    metavar="URL",
    help="Where the site will be found, or none. A posted link's picture needs it.  "
    "[default: the last one given]",
)
@click.option(
    "--relay",
    metavar="URL",
    multiple=True,
    help="Use this Nostr relay in place of the default ones, or none. May be repeated.",
)
@click.option(
    "--pdfs",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    is_flag=False,
    flag_value="a4",
    help="Offer players the rulebook and the pieces to print, on A4 unless you name the paper.",
)
@data_option
@click.option("--preview", is_flag=True, help="Then open the site in your browser.")
def command(
    game_set: GameSet,
    language: str,
    out: Path,
    site: str | None,
    address: str | None,
    relay: tuple[str, ...],
    pdfs: str | None,
    data: Path | None,
    preview: bool,
) -> None:
    """Write a static site, and its zip, on which anyone can play a set.

    With no set, edition or rule named, it offers the bundled editions.
    """
    from kami.press.characters import unprintable
    from kami.publish.address import checked_address
    from kami.publish.relays import checked_relays

    given = click.get_current_context().params
    named = any(given[name] for name in ("set_path", "edition", "rules"))
    if site is not None and not site.strip():
        raise BadInput(phrase("publish.no_name"))
    relays = [] if relay == ("none",) else checked_relays(relay or None)
    address = "" if address == "none" else address and checked_address(address)
    if pdfs and (faults := unprintable(game_set)):
        raise BadInput(*faults)
    site = site or str(out.resolve())
    _publish(game_set if named else None, site, address, relays, pdfs, out, data, language)
    if preview:
        _preview(out, language)
    else:
        click.echo(say("publish.try_it", language), err=True)


def _publish(
    game_set: GameSet | None,
    site: str,
    address: str | None,
    relays: list[str],
    pdfs: str | None,
    out: Path,
    data: Path | None,
    language: str,
) -> None:
    from kami.publish.site import missing_packages, site_files
    from kami.publish.writing import require_room, write_site, zip_beside
    from kami.puzzles.files import own_folder
    from kami.server.storage.data_dir import data_folder

    require_room(out)
    for package in missing_packages():
        size = _megabytes(package.size)
        click.echo(say("publish.will_fetch", language, package=package.name, size=size), err=True)
        with progress_bar(say("publish.fetching", language)) as update:
            package.fetch(lambda done, total: update(done // 1000, total // 1000))
    noted = _note_site(game_set, site, address, relays, data, language)
    puzzles = own_folder(data_folder(data))
    with progress_bar(say("publish.building", language)) as update:
        files = site_files(
            game_set, None, update, site, relays, noted.inbox_key, noted.address, pdfs, puzzles
        )
        write_site(files, out)
    for name, text in (game_set.about.to_json() if game_set else {}).items():
        field = spelt("about", name, language)
        click.echo(say("publish.shows", language, field=field, text=quoted(text, 200)), err=True)
    archive = zip_beside(out)
    click.echo(f"{out}\n{archive}")
    size = _megabytes(archive.stat().st_size)
    click.echo(say("publish.done", language, zip=archive, size=size), err=True)
    link = "publish.address" if noted.address else "publish.no_address"
    click.echo(say(link, language, address=noted.address), err=True)


def _note_site(
    game_set: GameSet | None,
    site: str,
    address: str | None,
    relays: list[str],
    data: Path | None,
    language: str,
) -> "NotedSite":
    """Notes the site under a set in the workshop, which has its inbox and its address."""
    from kami.publish.site_id import site_id
    from kami.room.text import one_line
    from kami.server.storage.data_dir import data_folder
    from kami.server.storage.visiting import writing_in
    from kami.workshop.inbox.stored_sites import note_command_site

    sets = [game_set] if game_set else [*map(edition_set, EDITION_NAMES)]
    name = one_line(sets[0].about.title or Path(site).name or site)[:MAX_NAME]
    with writing_in(folder := data_folder(data)) as sql:
        noted, name = note_command_site(sql, site_id(site), name, sets, relays, address)
    click.echo(say("publish.inbox", language, name=quoted(name, MAX_NAME), folder=folder), err=True)
    return noted


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.1f} MB"


def _preview(out: Path, language: str) -> None:
    from kami.publish.preview import preview_server

    with preview_server(out) as server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        click.echo(say("publish.previewing", language, address=address))
        webbrowser.open(address)
        server.serve_forever()
