"""Opens a set: from a path, or from files that were sent."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path, PureWindowsPath
from unicodedata import normalize
from zipfile import BadZipFile

from kami.sets.files.archive import unpack
from kami.sets.files.delimited import csv_sheet
from kami.sets.files.ods import CONTENT, ods_sheets
from kami.sets.files.parsing import FindPicture, understand
from kami.sets.files.sheet import FIELDS, Sheet, parts_among
from kami.sets.files.xlsx import WORKBOOK, xlsx_sheets
from kami.sets.game_set import GameSet
from kami.sets.limits import MAX_FILE, MAX_PICTURE, MEGABYTE
from kami.sets.spellings import spelt_list
from kami.words import BadInput, Phrase, phrase, quoted

_TEXT_FILES = (".csv", ".tsv", ".txt")
_PICTURE_FILES = (".png", ".jpg", ".jpeg")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # starts an .xls file, and any workbook with a password
# What zipfile, the XML parser and openpyxl raise on a damaged file.
_DAMAGE = (
    *(ArithmeticError, AttributeError, BadZipFile, EOFError, LookupError, OSError),
    *(RuntimeError, SyntaxError, TypeError, ValueError, zlib.error),
)


def read_set(path: str | PathLike[str]) -> GameSet:
    """Reads a workbook, or a folder of CSV files. BadInput tells every fault."""
    path = Path(path)
    if not path.exists():
        raise BadInput(_of_file(str(path), phrase("sheets.file.absent")))
    if path.is_file() and _is_text(path.name):
        # One file of a folder stands for the folder, and for its part if others could too.
        chosen = parts_among([path.name])
        if not chosen:
            raise BadInput(_of_file(path.name, phrase("sheets.file.unknown")))
        others = [name for name in _names(path.parent) if not chosen.keys() & parts_among([name])]
        return _folder(path.parent, [path.name, *others])
    if path.is_dir():
        return _folder(path, _names(path))
    return _workbook(path.name, _read(path, MAX_FILE), _finder(path.parent))


def read_files(files: Mapping[str, bytes]) -> GameSet:
    """Reads a workbook or CSV files, and the pictures that they name, from names and bytes."""
    by_name = {_plain(name): data for name, data in files.items()}

    def find(name: str) -> bytes:
        if (data := by_name.get(_plain(PureWindowsPath(name).name))) is None:
            raise BadInput(phrase("sheets.picture.not_sent", name=quoted(name)))
        return data

    match [name for name in files if not name.lower().endswith(_TEXT_FILES + _PICTURE_FILES)]:
        case [name]:
            return _workbook(name, files[name], find)
        case [first, second, *_]:
            raise BadInput(phrase("sheets.twins", first=quoted(first), second=quoted(second)))
    return _csv_files(files, files.__getitem__, find)


def _names(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.iterdir() if path.is_file())


def _folder(folder: Path, names: Iterable[str]) -> GameSet:
    return _csv_files(names, lambda name: _read(folder / name, MAX_FILE), _finder(folder))


def _csv_files(names: Iterable[str], read: Callable[[str], bytes], find: FindPicture) -> GameSet:
    found = parts_among(filter(_is_text, names))
    faults = _missing(found, "sheets.no_file")
    sheets = {}
    for part, name in found.items():
        try:
            sheets[part] = csv_sheet(name, read(name), part)
        except BadInput as error:
            faults += error.faults
    return understand(sheets, find, faults)


def _workbook(name: str, data: bytes, find: FindPicture) -> GameSet:
    try:
        sheets = _sheets(data)
    except BadInput as error:
        raise BadInput(_of_file(name, error.faults[0])) from None
    except _DAMAGE:
        raise BadInput(_of_file(name, phrase("sheets.file.damaged"))) from None
    return understand(sheets, find, _missing(sheets, "sheets.no_sheet"))


def _sheets(data: bytes) -> dict[str, Sheet]:
    if not data:
        raise BadInput(phrase("sheets.file.empty"))
    if len(data) > MAX_FILE:
        raise BadInput(phrase("sheets.file.large", most=MAX_FILE // MEGABYTE))
    if data.startswith(_OLD_OFFICE):
        raise BadInput(phrase("sheets.file.locked"))
    parts = unpack(data) if data.startswith(b"PK") else {}
    if WORKBOOK in parts:
        return xlsx_sheets(parts)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise BadInput(phrase("sheets.file.locked"))
    if CONTENT in parts:
        return ods_sheets(parts)
    raise BadInput(phrase("sheets.file.unknown"))


def _missing(found: Mapping[str, object], key: str) -> list[Phrase]:
    return [phrase(key, name=spelt_list("sheet", [part])) for part in FIELDS if part not in found]


def _of_file(name: str, cause: Phrase) -> Phrase:
    return phrase("sets.at", place=phrase("sheets.place.file", name=quoted(name, 200)), cause=cause)


def _is_text(name: str) -> bool:
    # Systems and spreadsheets leave hidden twins and lock files beside a file.
    return name.lower().endswith(_TEXT_FILES) and not name.startswith((".", "~"))


def _plain(name: str) -> str:
    return normalize("NFC", name).casefold()


def _read(path: Path, most: int) -> bytes:
    """At most one byte past the limit: enough to know that a file is too large."""
    with path.open("rb") as file:
        return file.read(most + 1)


def _finder(folder: Path) -> FindPicture:
    def find(name: str) -> bytes:
        # A set may come from anyone, so it reaches no file outside its own folder.
        try:
            path = folder
            for step in PureWindowsPath(name).parts:
                # A name typed on Windows or a Mac may differ in case, or in its accents' form.
                alike = (entry for entry in path.iterdir() if _plain(entry.name) == _plain(step))
                path = path / step if (path / step).exists() else next(alike, path / step)
            if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
                return _read(path, MAX_PICTURE)
        except (OSError, ValueError):
            pass
        raise BadInput(phrase("sheets.picture.absent", name=quoted(name)))

    return find
