"""Puts a site together, as the names and contents of its files.

The files lie in folders beside index.html, each named by its content. So no cache can mix the files
of two versions, and Python, which is most of the size, is not fetched again for a new set.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from kami import bots
from kami.browser_host.catalogue import SiteSet
from kami.publish import pyodide
from kami.publish.address import checked_address
from kami.publish.archives import PACKED, digest, packed
from kami.publish.downloads import Package, Progress
from kami.publish.drawings import Drawings
from kami.publish.page import index, page_files, service_worker
from kami.publish.painting import link_picture
from kami.publish.pdfs import site_pdfs
from kami.publish.program import program
from kami.publish.relays import NOSTR_TOOLS, checked_relays, nostr_script
from kami.publish.site_id import site_id
from kami.puzzles.files import file_bytes, file_name, puzzles_of
from kami.room.lesson import lesson_set
from kami.room.puzzling import offered_puzzles
from kami.room.setup import bundled_setup, setup_of
from kami.room.shapes import Setup
from kami.sets import EDITION_NAMES, GameSet, default_set, edition_set
from kami.sets.game_set import first_gods_set
from kami.sets.gods import GODS
from kami.sets.pieces import picture_format
from kami.words import LANGUAGES

INDEX = "index.html"
LISTING = "files.json"  # It names the files of its folder, which a later run may remove.
FOLDERS = r"(game|python|link)-[0-9a-f]{12}"

_OFFLINE = "kami-offline.js"  # A service worker must lie beside the page, under a lasting name.
_STARTER = "client/site/python.js"
_PICTURE = "picture.jpg"
_STEPS = len(bots.ENTRIES) + 3


def missing_packages() -> list[Package]:
    return [each for each in (pyodide.PYODIDE, NOSTR_TOOLS) if not each.is_fetched()]


def site_files(
    game_set: GameSet | None,
    version: int | None = None,
    progress: Progress = lambda done, total: None,
    name: str = "",
    relays: Sequence[str] = (),
    inbox_key: str = "",
    address: str = "",
    pdfs: str | None = None,
    own_puzzles: Path | None = None,
) -> dict[str, bytes]:
    """Makes the site of this name. With no set, it offers the bundled editions.

    Its players' opinions are sealed for the public key `inbox_key`, or else passed on by hand.
    With the `address` at which it will be found, a posted link has a picture.
    With a paper as `pdfs`, players can print the game.
    It has the puzzles that we ship for its sets, and theirs in the folder `own_puzzles`.
    """
    relays, address = checked_relays(relays), checked_address(address)
    sets: dict[str | None, GameSet] = (
        {None: game_set} if game_set else {each: edition_set(each) for each in EDITION_NAMES}
    )
    puzzles = {e: puzzles_of(each, own_puzzles, replay=True) for e, each in sets.items()}
    puzzle_files = {file_name(sets[e]): file_bytes(sets[e], p) for e, p in puzzles.items() if p}
    steps = _STEPS + (len(sets) * len(LANGUAGES) if pdfs else 0)
    progress(0, steps)
    ours = packed(program(lambda count: progress(count, steps), puzzle_files))
    progress(_STEPS - 2, steps)
    runtime, python, python_files = _python()
    progress(_STEPS - 1, steps)
    about = (game_set or default_set()).about
    files = page_files(about)
    # A browser keeps its snapshot of Python under this name, so all that goes into one is in it.
    program_name = f"program-{digest(ours, python.encode(), files[_STARTER])}{PACKED}"
    downloads = {
        **{n: {"path": f"../{python}/{n}{PACKED}", "size": len(c)} for n, c in runtime.items()},
        "program": {"path": program_name, "size": len(ours)},
    }
    drawings = Drawings()
    setup, catalogue = _offer(sets, version, drawings)
    setup["puzzles"] = offered_puzzles(puzzles)
    if pdfs:
        setup["pdfs"], printed = site_pdfs(
            sets, version, pdfs, lambda count: progress(_STEPS - 1 + count, steps)
        )
        drawings.files |= printed
    contents: dict[str, object] = {"setup": setup, "catalogue": catalogue, "downloads": downloads}
    contents |= {"relays": relays, "inbox": inbox_key}
    files |= drawings.files | {"nostr.js": nostr_script()}
    files |= {program_name: ours, "site.json": json.dumps(contents).encode()}
    game, game_files = _folder("game", files)
    progress(steps, steps)
    # Old posts go on asking for the picture, so it does not move with each new version.
    link, link_files = (
        _folder("link", {_PICTURE: link_picture(about.cover_picture)}) if address else ("", {})
    )
    page = index(site_id(name), game, files, about, relays, address, f"{link}/{_PICTURE}")
    return python_files | game_files | link_files | {_OFFLINE: service_worker(), INDEX: page}


@cache
def _python() -> tuple[dict[str, bytes], str, dict[str, bytes]]:
    """Gives the packed parts of Pyodide, and the name and the files of their folder."""
    plain = pyodide.runtime()
    runtime = {name: packed(content) for name, content in plain.items()}
    # A host that forbids blob: scripts lets the page run only scripts that it serves itself.
    scripts = {f"{name}.js": plain[name] for name in ("loader", "glue")}
    return runtime, *_folder("python", {n + PACKED: c for n, c in runtime.items()} | scripts)


def _offer(
    sets: Mapping[str | None, GameSet], version: int | None, drawings: Drawings
) -> tuple[Setup, dict[str, object]]:
    """Gives the start page's setup and the catalogue. A designer's one set has no edition."""

    def offered(edition: str | None, each: GameSet) -> SiteSet:
        return {
            "edition": edition,
            "set": each.to_json(),
            "source": {
                "art": drawings.sprite_sheet(each),
                "rulebook": drawings.rulebook(each),
                "title": each.about.title,
                "version": version,
                "questions": each.about.questions,
            },
        }

    default_art = drawings.sprite_sheet(default_set())
    if game_set := sets.get(None):
        setup = setup_of(game_set, default_art, version)
        if cover := game_set.about.cover_picture:
            setup["cover"] = f"cover.{picture_format(cover)}"
            drawings.files[setup["cover"]] = cover
    else:
        setup = bundled_setup(default_art, options=False)
    lesson_art = drawings.sprite_sheet(lesson_set()) if setup["lesson"] else default_art
    listed = [offered(edition, each) for edition, each in sets.items()]
    if GODS in sets:
        listed.append({**offered(GODS, first_gods_set()), "is_retired": True})
    return setup, {"sets": listed, "tutorial_art": default_art, "lesson_art": lesson_art}


def _folder(kind: str, files: Mapping[str, bytes]) -> tuple[str, dict[str, bytes]]:
    names = sorted(files)
    listing = json.dumps(names, indent=0).encode()
    folder = f"{kind}-{digest(listing, *(files[name] for name in names))}"
    # The listing is written first, so that it names whatever a killed run has put in place.
    return folder, {f"{folder}/{n}": content for n, content in {LISTING: listing, **files}.items()}
