"""Reads a CSV file, in whichever encoding and with whichever separator it was saved."""

import codecs
import csv
import re
from collections.abc import Collection
from io import StringIO
from itertools import islice

from kami.sets.about import ABOUT_FIELDS
from kami.sets.files.sheet import Sheet, column_named
from kami.sets.limits import MAX_CELL_BYTES, MAX_COLUMNS, MAX_ROWS, MEGABYTE
from kami.sets.rules import OPTIONS
from kami.sets.spellings import meaning
from kami.words import BadInput, phrase, quoted

# A spreadsheet takes a cell that starts like this for a formula, unless an apostrophe guards it.
FORMULA = re.compile(r"'*[=+\-@]")

_SEPARATORS = ",;\t|"
# The parts whose rows have names, with the kind of spelling that those are.
_ROW_NAMES: dict[str, tuple[str, Collection[str]]] = {
    "rules": ("option", OPTIONS),
    "about": ("about", ABOUT_FIELDS),
}
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)


def csv_sheet(name: str, data: bytes, part: str) -> Sheet:
    sheet = Sheet(phrase("sheets.place.file", name=quoted(name)))
    if len(data) > MAX_CELL_BYTES:
        raise BadInput(sheet.fault(phrase("sheets.file.large", most=MAX_CELL_BYTES // MEGABYTE)))
    if data.startswith(b"PK\3\4"):
        raise BadInput(sheet.fault(phrase("sheets.file.not_text")))
    text = _decoded(data).replace("\ufeff", "").replace("\0", "")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip()
    if stated := _SEP_LINE.match(text):
        # The line stays as an empty one, so that rows keep the numbers that an editor shows.
        separator, text = stated[1], "\n" * stated[0].count("\n") + text[stated.end() :]
    if not stated or separator not in _SEPARATORS:
        separator = max(_SEPARATORS, key=lambda separator: _sense(text, separator, part))
    _read_lines(sheet, text, separator)
    return sheet


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    start = data[:200]
    if start.count(0) > len(start) / 4:
        little = start[1::2].count(0) > start[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, as a file that was edited on two systems may hold both.
        return "\n".join(map(_decoded_line, data.split(b"\n", MAX_ROWS)))


def _decoded_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def _sense(text: str, separator: str, part: str) -> int:
    """How many known names a separator brings out of the first lines."""
    lines = islice(filter(str.strip, StringIO(text[:100_000])), 50)
    kind, names = _ROW_NAMES.get(part, ("", ()))
    return sum(
        bool(column_named(cell, part) or meaning(cell, kind, names))
        for line in lines
        if separator in line
        for cell in line.split(separator)[:MAX_COLUMNS]
    )


def _read_lines(sheet: Sheet, text: str, separator: str) -> None:
    taken: list[str] = []

    def take(line: str) -> str:
        taken.append(line)
        return line

    lines = csv.reader(map(take, StringIO(text)), delimiter=separator, skipinitialspace=True)
    row = 1
    try:
        for cells in lines:
            if len(taken) > 1:  # a stray quote would swallow the rows after it
                next(csv.reader(taken, lines.dialect, strict=True))
            taken.clear()
            if any(cells) and not cells[0].startswith("```"):
                for column, cell in enumerate(cells[:MAX_COLUMNS], 1):
                    guarded = cell.startswith("'") and FORMULA.match(cell)
                    sheet.put(row, column, cell[1:] if guarded else cell)
                if row in sheet.rows:
                    sheet.widths[row] = len(cells)
            row += 1
    except csv.Error:
        raise BadInput(sheet.fault(phrase("sheets.open_quote"), row)) from None
