"""Saves a set, so that a failure leaves earlier files as they were."""

import csv
from collections.abc import Iterable
from io import StringIO
from itertools import count
from os import PathLike
from pathlib import Path
from shutil import copy2

from kami.sets.files.delimited import FORMULA
from kami.sets.files.rows import Value, about_rows, header, piece_row, pieces, rule_row
from kami.sets.files.sheet import FIELDS
from kami.sets.files.workbook import workbook_bytes
from kami.sets.game_set import GameSet
from kami.sets.pieces import picture_format
from kami.sets.rules import OPTIONS
from kami.words import BadInput, phrase, quoted


def write_set(
    game_set: GameSet, path: str | PathLike[str], language: str = "en", *, keep: bool = False
) -> list[Path]:
    """Writes an .xlsx workbook or, given a name with no suffix, a folder of CSV files.

    With `keep`, a file that is in the way is first copied aside. Returns those copies.
    """
    path = Path(path)
    if path.is_dir() or not path.suffix:
        files = {path / name: data for name, data in _csv_files(game_set, language).items()}
    elif path.suffix.lower() == ".xlsx":
        files = {path: workbook_bytes(game_set, language)}
    else:
        raise BadInput(phrase("sheets.cannot_write", name=quoted(path.name)))
    drafts = {file: file.with_name(f".{file.name}.draft") for file in files}
    try:
        for file, data in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            drafts[file].write_bytes(data)
        kept = [_copy_aside(file) for file in files if keep and _differs(file, files[file])]
        for file, draft in drafts.items():
            draft.replace(file)
    finally:
        for draft in filter(Path.exists, drafts.values()):
            draft.unlink()
    return kept


def _differs(file: Path, data: bytes) -> bool:
    return file.is_file() and file.read_bytes() not in (b"", data)


def _copy_aside(file: Path) -> Path:
    names = (file.with_stem(f"{file.stem}.old{number}") for number in count(1))
    return Path(copy2(file, next(name for name in names if not name.exists())))


def _csv_files(game_set: GameSet, language: str) -> dict[str, bytes]:
    files = {}
    for part in FIELDS:
        rows = [header(part, language)]
        for number, piece in enumerate(pieces(game_set, part), 1):
            name = None
            if piece.picture:
                name = f"pictures/{part}-{number}.{picture_format(piece.picture)}"
                files[name] = piece.picture
            rows.append([*piece_row(piece, part, language), name])
        files[f"{part}.csv"] = _csv(rows)
    rules = [rule_row(game_set, name, language) for name in OPTIONS]
    return files | {
        "rules.csv": _csv([header("rules", language), *rules]),
        "about.csv": _csv([header("about", language), *about_rows(game_set, language)]),
    }


def _csv(rows: Iterable[list[Value]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
