"""A print run: checks the set, makes every file out of sight, then puts them in place together."""

import errno
import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from kami.bots import ENTRIES
from kami.native import interpreted_until_loaded, load
from kami.press.characters import unprintable
from kami.press.components import Copy, components_pdf
from kami.press.documents import rulebook_pdf
from kami.press.imprint import Imprint
from kami.press.pieces.layout import PAPERS
from kami.press.pieces.simulated import simulated_play
from kami.press.shop import FILE_NAME, FOLDER, shop_files, shop_parts
from kami.press.typeset import Typesetter
from kami.sets import GameSet
from kami.sets.files.pictures import plain_picture
from kami.words import LANGUAGES, BadInput, phrase, quoted

_SCRATCH = ".printing-"


def print_set(
    game_set: GameSet,
    out: str | os.PathLike[str],
    paper: str = "a4",
    language: str = "en",
    *,
    ink_saving: bool = False,
    shop: bool = False,
    clean: bool = False,
    quick: bool = False,
    since: GameSet | None = None,
    since_name: str = "",
    name: str = "",
    version: int | str | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> list[Path]:
    """Writes components.pdf and rulebook.pdf in `out`, and with `shop` a folder for a print shop.

    Every page bears the set's `name` and `version`. With `since`, components.pdf has only what a
    copy of that set lacks, and calls it `since_name`.

    Returns the files written. If it fails or is stopped, earlier files are as they were.
    """
    for value, known in ((paper, PAPERS), (language, LANGUAGES)):
        if value not in known:
            raise BadInput(phrase("press.unknown", value=quoted(value), known=", ".join(known)))
    game_set, since = game_set.in_language(language), since and since.in_language(language)
    if faults := unprintable(game_set):
        raise BadInput(*faults)
    out = Path(out)
    if out.exists() and not out.is_dir():
        raise BadInput(phrase("press.not_a_folder", path=str(out)))
    out.mkdir(parents=True, exist_ok=True)
    _remove_leftovers(out)
    game_set = _with_plain_pictures(game_set)
    copy = Copy(paper, quick, since and _with_plain_pictures(since), since_name)
    imprint = Imprint.of(game_set.about, name, version, language)
    for entry in ENTRIES:
        load(entry, compile=False)
    # The few games that a print plays take far less time as Python than a compile would.
    # The folder is beside the results, so that moving them is a rename.
    with (
        interpreted_until_loaded(),
        TemporaryDirectory(prefix=f"{_SCRATCH}{os.getpid()}-", dir=out) as folder,
    ):
        scratch = Path(folder)
        press = Typesetter(
            scratch / "typst", PAPERS[paper], language, imprint, ink_saving=ink_saving, clean=clean
        )
        play = simulated_play(game_set)
        pieces = shop_parts(game_set, play, language) if shop else []

        def pdfs() -> Iterator[tuple[str, bytes]]:
            yield "components.pdf", components_pdf(game_set, play, copy, press)
            yield "rulebook.pdf", rulebook_pdf(game_set, press)

        drafts: dict[Path, Path] = {}
        total = 2 + 2 * len(pieces)
        progress(0, total)
        for file, content in chain(pdfs(), shop_files(pieces, ink_saving)):
            drafts[out / file] = scratch / f"new-{len(drafts)}"
            drafts[out / file].write_bytes(content)
            progress(len(drafts), total)
        earlier = (out / FOLDER).glob("*") if shop else ()
        _put_in_place(drafts, [path for path in earlier if FILE_NAME.fullmatch(path.name)], scratch)
    return list(drafts)


def _with_plain_pictures(game_set: GameSet) -> GameSet:
    def plain(picture: bytes) -> bytes:
        return picture and plain_picture(picture)

    about = replace(game_set.about, card_back=plain(game_set.about.card_back))
    pictures = ([plain(piece.picture) for piece in each] for each in game_set.pieces.values())
    return replace(game_set, about=about).with_pictures(*pictures)


def _remove_leftovers(out: Path) -> None:
    """The scratch folders of runs that were killed."""
    for folder in out.glob(f"{_SCRATCH}*"):
        process = folder.name.split("-")[1]
        if not (process.isdigit() and len(process) < 8 and psutil.pid_exists(int(process))):
            shutil.rmtree(folder, ignore_errors=True)


def _put_in_place(drafts: dict[Path, Path], stale: list[Path], scratch: Path) -> None:
    """Moves the old files aside and the drafts in, or undoes every move."""
    for path in drafts:
        path.parent.mkdir(exist_ok=True)
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    old = [path for path in dict.fromkeys((*drafts, *stale)) if path.is_file()]
    moves = [(path, scratch / f"old-{index}") for index, path in enumerate(old)]
    moves += [(draft, path) for path, draft in drafts.items()]
    begun = []
    try:
        for source, target in moves:
            begun.append((source, target))
            source.replace(target)
    except BaseException:
        for source, target in reversed(begun):
            if not source.exists():
                target.replace(source)
        raise
