"""Runs a print: checks the set, makes every file in memory, and then writes them together."""

import os
import re
from collections.abc import Callable, Container, Iterator
from itertools import chain, count
from pathlib import Path

from kami.bots import ENTRIES
from kami.native import interpreted_until_loaded, load
from kami.press.characters import unprintable
from kami.press.components import Copy, components_pdf
from kami.press.documents import rulebook_pdf
from kami.press.folders import SHOP_FOLDER, TABLETOP_FOLDER
from kami.press.imprint import Imprint
from kami.press.pieces.layout import PAPERS
from kami.press.pieces.simulated import simulated_play
from kami.press.pitch.sell_sheet import Pitch, sell_sheet_pdf
from kami.press.shop import SHOP_FILE, SHOP_SIZES, shop_files, shop_parts
from kami.press.tabletops.contents import table_contents, table_parts
from kami.press.tabletops.files import TABLETOP_PICTURE, tabletop_files
from kami.press.typeset import Typesetter
from kami.sets import GameSet
from kami.whole_files import write_files
from kami.words import LANGUAGES, BadInput, phrase, quoted

_PIECE_FILES = {SHOP_FOLDER: SHOP_FILE, TABLETOP_FOLDER: TABLETOP_PICTURE}


def print_set(
    game_set: GameSet,
    out: str | os.PathLike[str],
    paper: str = "a4",
    language: str = "en",
    *,
    ink_saving: bool = False,
    shop: bool = False,
    shop_sizes: str = "mm",
    tabletop: bool = False,
    pitch: Pitch | None = None,
    clean: bool = False,
    quick: bool = False,
    since: GameSet | None = None,
    since_name: str = "",
    name: str = "",
    version: int | str | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> list[Path]:
    """Writes components.pdf and rulebook.pdf in `out`.

    It adds a folder for a print shop with `shop`, one for virtual tabletops with `tabletop`, and a
    sell sheet with a `pitch`.

    Every page bears the set's `name` and `version`. With `since`, components.pdf has only what a
    copy of that set lacks, and calls it `since_name`.

    Returns the files written. If it fails or is stopped, earlier files are as they were.
    """
    for value, known in ((paper, PAPERS), (language, LANGUAGES), (shop_sizes, SHOP_SIZES)):
        if value not in known:
            raise BadInput(phrase("press.unknown", value=quoted(value), known=", ".join(known)))
    game_set = game_set.boxed().in_language(language)
    since = since and since.boxed().in_language(language)
    version = "" if version is None else str(version)
    if faults := unprintable(game_set, name=name, version=version, since_name=since_name):
        raise BadInput(*faults)
    out = Path(out)
    if out.exists() and not out.is_dir():
        raise BadInput(phrase("press.not_a_folder", path=str(out)))
    copy = Copy(paper, quick, since, since_name)
    imprint = Imprint.of(game_set.about, name, version, language)
    for entry in ENTRIES:
        load(entry, compile=False)
    # The few games that a print plays take far less time as Python than a compile would.
    with interpreted_until_loaded():
        press = Typesetter(PAPERS[paper], language, imprint, ink_saving=ink_saving, clean=clean)
        play = simulated_play(game_set)
        pieces = shop_parts(game_set, play, language) if shop else []
        on_table = table_parts(game_set, play, language) if tabletop else []
        done, total = count(), 2 + bool(pitch) + 2 * len(pieces) + len(on_table) + tabletop

        def advance() -> None:
            progress(next(done), total)

        def pdfs() -> Iterator[tuple[str, bytes]]:
            yield "components.pdf", components_pdf(game_set, play, copy, press)
            yield "rulebook.pdf", rulebook_pdf(game_set, press)
            if pitch:
                yield "sell-sheet.pdf", sell_sheet_pdf(game_set, play, pitch, press)

        files: dict[str, bytes] = {}
        advance()
        for file, content in chain(pdfs(), shop_files(pieces, ink_saving, shop_sizes)):
            files[file] = content
            advance()
        if tabletop:
            contents = table_contents(game_set, on_table, imprint, language, clean, advance)
            files |= tabletop_files(contents)
            advance()
    paths = {out / file: content for file, content in files.items()}
    write_files(paths)
    for folder, names in _PIECE_FILES.items():
        if any(path.parent == out / folder for path in paths):
            _remove_earlier_pieces(out / folder, names, paths)
    return list(paths)


def _remove_earlier_pieces(folder: Path, names: re.Pattern[str], written: Container[Path]) -> None:
    """Removes the files of pieces that the set no longer has, and leaves any other file alone."""
    for path in folder.iterdir():
        if names.fullmatch(path.name) and path not in written and path.is_file():
            path.unlink()
