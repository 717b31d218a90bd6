"""A print run: checks the set, makes every file out of sight, then puts them in place together."""

import errno
import os
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from kami.art import fonts
from kami.art.lettering import printable
from kami.press.documents import components_pdf, rulebook_pdf
from kami.press.layout import PAPERS
from kami.press.shop import FILE_NAME, FOLDER, shop_files, shop_parts
from kami.press.typeset import Typesetter
from kami.sets import GameSet
from kami.words import LANGUAGES, BadInput, Phrase, phrase, quoted

_MOST_FAULTS = 20


def print_set(
    game_set: GameSet,
    out: str | os.PathLike[str],
    paper: str = "a4",
    language: str = "en",
    *,
    ink_saving: bool = False,
    shop: bool = False,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> list[Path]:
    """Writes components.pdf and rulebook.pdf in `out`, and with `shop` a folder for a print shop.

    Returns the files written. If it fails or is stopped, earlier files are as they were.
    """
    for value, known in ((paper, PAPERS), (language, LANGUAGES)):
        if value not in known:
            raise BadInput(phrase("press.unknown", value=quoted(value), known=", ".join(known)))
    if faults := list(islice(_missing_characters(game_set), _MOST_FAULTS)):
        raise BadInput(*faults)
    out = Path(out)
    if out.exists() and not out.is_dir():
        raise BadInput(phrase("press.not_a_folder", path=str(out)))
    out.mkdir(parents=True, exist_ok=True)
    # Beside the results, so that moving them is a rename.
    with TemporaryDirectory(prefix=".printing-", dir=out) as folder:
        scratch = Path(folder)
        press = Typesetter(scratch / "typst", PAPERS[paper], language, ink_saving)
        pieces = shop_parts(game_set, language) if shop else []

        def pdfs() -> Iterator[tuple[str, bytes]]:
            yield "components.pdf", components_pdf(game_set, paper, press)
            yield "rulebook.pdf", rulebook_pdf(game_set, press)

        drafts: dict[Path, Path] = {}
        total = 2 + 2 * len(pieces)
        progress(0, total)
        for name, content in chain(pdfs(), shop_files(pieces, ink_saving)):
            drafts[out / name] = scratch / f"new-{len(drafts)}"
            drafts[out / name].write_bytes(content)
            progress(len(drafts), total)
        earlier = (out / FOLDER).glob("*") if shop else ()
        _publish(drafts, [path for path in earlier if FILE_NAME.fullmatch(path.name)], scratch)
    return list(drafts)


def _missing_characters(game_set: GameSet) -> Iterator[Phrase]:
    for kind, pieces in (("tile", game_set.tiles), ("card", game_set.cards)):
        for piece in pieces:
            for field in ("id", "name", "text") if piece.count else ():
                text = getattr(piece, field)
                if lacking := [
                    each for each in dict.fromkeys(printable(text)) if not fonts.has(each)
                ]:
                    yield phrase(
                        "press.missing_characters",
                        kind=phrase(f"press.piece.{kind}"),
                        id=quoted(piece.id),
                        field=phrase(f"press.field.{field}"),
                        characters=", ".join(f"{quoted(c)} (U+{ord(c):04X})" for c in lacking[:8]),
                    )


def _publish(drafts: dict[Path, Path], stale: list[Path], scratch: Path) -> None:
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
