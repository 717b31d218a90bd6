"""Saves a set, so that a failure leaves earlier files as they were."""

import csv
from collections.abc import Iterable
from functools import partial
from io import StringIO
from itertools import count
from os import PathLike
from pathlib import Path
from shutil import copy2

from kami.sets.files.choosing import plain_holding
from kami.sets.files.formats.delimited import FORMULA, csv_source
from kami.sets.files.holdings import Holding, holding
from kami.sets.files.reading import is_text, read_start
from kami.sets.files.rows import Value, about_rows, header, map_rows, piece_row, power_row, rule_row
from kami.sets.files.sheet import INVENTED_PARTS, SheetSource
from kami.sets.files.workbook import workbook_bytes
from kami.sets.game_set import GameSet
from kami.sets.pieces import picture_format
from kami.sets.rules import OPTIONS
from kami.sets.starting_map import DEFAULT_MAP
from kami.words import BadInput, phrase, quoted


def write_set(
    game_set: GameSet, path: str | PathLike[str], language: str = "en", *, keep: bool = False
) -> list[Path]:
    """Writes an .xlsx workbook or, given a name with no suffix, a folder of CSV files.

    With `keep`, a file that is in the way is first copied aside. Notes that have the name of
    powers, patrons or a map always are. Returns those copies.
    """
    path = Path(path)
    notes: list[Path] = []
    stale: list[Path] = []
    if path.is_dir() or not path.suffix:
        files = {path / name: data for name, data in _csv_files(game_set, language).items()}
        notes, stale = _in_the_way(path)
        for file in notes:
            if not _has(game_set, file.stem) and not _needs_covering(file):
                del files[file]
    elif path.suffix.lower() == ".xlsx":
        files = {path: workbook_bytes(game_set, language)}
    else:
        raise BadInput(phrase("sheets.cannot_write", name=quoted(path.name)))
    drafts = {file: file.with_name(f".{file.name}.draft") for file in files}
    try:
        for file, data in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            drafts[file].write_bytes(data)
        precious = [file for file in files if keep or file in notes]
        kept = [Path(copy2(f, _backup_name(f))) for f in precious if _differs(f, files[f])]
        for file, draft in drafts.items():
            draft.replace(file)
        kept += [file.rename(_backup_name(file)) for file in stale]
    finally:
        for draft in filter(Path.exists, drafts.values()):
            draft.unlink()
    return kept


def _differs(file: Path, data: bytes) -> bool:
    return file.is_file() and file.read_bytes() not in (b"", data)


def _backup_name(file: Path) -> Path:
    names = (file.with_stem(f"{file.stem}.old{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _in_the_way(folder: Path) -> tuple[list[Path], list[Path]]:
    """Notes such as map.csv, and files such as poderes.csv that would be read beside ours."""
    ours = [file for part in INVENTED_PARTS if (file := folder / f"{part}.csv").is_file()]
    others = [file for file in _text_files(folder) if not any(map(file.samefile, ours))]
    notes = [file for file in ours if not _holding(file).sure]
    return notes, [file for file in others if _holding(file).part in INVENTED_PARTS]


def _needs_covering(notes: Path) -> bool:
    """Whether, with no file of ours in their place, these notes or "map v2.csv" could be read."""
    part = notes.stem
    others = (_source(file).glance() for file in _text_files(notes.parent) if file != notes)
    return bool(_holding(notes).part) or any(
        holding(each, [part]) == Holding(part, sure=True) for each in others
    )


def _text_files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("*") if file.is_file() and is_text(file.name))


def _source(file: Path) -> SheetSource:
    return csv_source(file.name, partial(read_start, file))


def _holding(file: Path) -> Holding:
    return plain_holding(_source(file))


def _has(game_set: GameSet, part: str) -> bool:
    found = {"powers": game_set.held_powers, "patrons": game_set.patrons}
    return bool(found.get(part, game_set.map != DEFAULT_MAP))


def _csv_files(game_set: GameSet, language: str) -> dict[str, bytes]:
    files = {}
    for part, pieces in game_set.pieces.items():
        rows = [header(part, language)]
        for number, piece in enumerate(pieces, 1):
            name = None
            if piece.picture:
                name = f"pictures/{part}-{number}.{picture_format(piece.picture)}"
                files[name] = piece.picture
            rows.append([*piece_row(piece, part, language), name])
        files[f"{part}.csv"] = _csv(rows)
    back_file = None
    if back := game_set.about.card_back:
        back_file = f"pictures/card-back.{picture_format(back)}"
        files[back_file] = back
    rules = [rule_row(game_set, name, language) for name in OPTIONS]
    powers = [power_row(held, language) for held in game_set.held_powers]
    return files | {
        "powers.csv": _csv([header("powers", language), *powers]),
        "map.csv": _csv(map_rows(game_set, language)),
        "rules.csv": _csv([header("rules", language), *rules]),
        "about.csv": _csv([header("about", language), *about_rows(game_set, language, back_file)]),
    }


def _csv(rows: Iterable[list[Value]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
