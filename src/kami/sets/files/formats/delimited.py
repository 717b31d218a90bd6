"""Reads a CSV file, with whichever separator it was saved."""

import csv
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from io import StringIO
from itertools import islice

from kami.sets.about import ABOUT_FIELDS
from kami.sets.files.formats.encoding import decoded
from kami.sets.files.map_letters import letter_in
from kami.sets.files.sheet import COLUMNS, Sheet, SheetSource, column_named
from kami.sets.limits import MAX_CELL_BYTES, MAX_COLUMNS, MEGABYTE
from kami.sets.rules import OPTIONS
from kami.sets.spellings import meaning
from kami.words import BadInput, Phrase, phrase, quoted

# A spreadsheet takes a cell that starts like this for a formula, unless an apostrophe guards it.
FORMULA = re.compile(r"'*[=+\-@]")

_SEPARATORS = ",;\t|"
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_FENCE = re.compile(r"```\w*")  # around a table that was copied from a message
_GLANCE_BYTES = 2**16


def csv_source(name: str, read: Callable[[int], bytes]) -> SheetSource:
    """`read` gives the file's first so many bytes."""

    def glance() -> Sheet:
        """Empty if it cannot be read, so that only its name speaks for it."""
        with suppress(BadInput, OSError):
            if not (start := read(_GLANCE_BYTES)).startswith(b"PK\3\4"):
                return _filled(_empty(name), decoded(start).text, glance=True)
        return replace(_empty(name), unreadable=True)

    return SheetSource(name, glance, lambda: _whole(_empty(name), read(MAX_CELL_BYTES + 1)))


def _empty(name: str) -> Sheet:
    return Sheet(phrase("sheets.place.file", name=quoted(name, 100)))


def _whole(sheet: Sheet, data: bytes) -> Sheet:
    if len(data) > MAX_CELL_BYTES:
        raise BadInput(sheet.fault(phrase("sheets.file.large", most=MAX_CELL_BYTES // MEGABYTE)))
    if data.startswith(b"PK\3\4"):
        raise BadInput(sheet.fault(phrase("sheets.file.not_text")))
    found = decoded(data)
    if found.nonsense is not None:
        raise BadInput(_of_encoding(sheet, "sheets.not_utf8", found.text, found.nonsense))
    if found.doubt is not None:
        sheet.warnings.append(_of_encoding(sheet, "sheets.perhaps_other", found.text, found.doubt))
    return _filled(sheet, found.text, glance=False)


def _of_encoding(sheet: Sheet, key: str, text: str, at: int) -> Phrase:
    *_, before = re.split(r'[,;\t|"\r\n]', text[max(0, at - 20) : at])
    after, *_ = re.split(r'[,;\t|"\r\n]', text[at : at + 20])
    row = 1 + (text.count("\n", 0, at) or text.count("\r", 0, at))
    return sheet.fault(phrase(key, text=quoted(before + after)), row)


def _filled(sheet: Sheet, text: str, *, glance: bool) -> Sheet:
    text = text.replace("\ufeff", "").replace("\0", "")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip()
    if stated := _SEP_LINE.match(text):
        # The line stays as an empty one, so that rows keep the numbers that an editor shows.
        separator, text = stated[1], "\n" * stated[0].count("\n") + text[stated.end() :]
    if not stated or separator not in _SEPARATORS:
        separator = max(_SEPARATORS, key=lambda separator: _sense(text, separator))
    _read_lines(sheet, text, separator, glance=glance)
    return sheet


def _sense(text: str, separator: str) -> int:
    """How many known names, or letters of a map, a separator brings out of the first lines."""
    lines = islice(filter(str.strip, StringIO(text[:100_000])), 50)
    return sum(
        any(column_named(cell, part) for part in COLUMNS)
        or (len(sign := cell.strip('" \n')) == 1 and letter_in(sign) is not None)
        or (
            column == 0
            and bool(meaning(cell, "option", OPTIONS) or meaning(cell, "about", ABOUT_FIELDS))
        )
        for line in lines
        if separator in line
        for column, cell in enumerate(line.lstrip(separator).split(separator)[:MAX_COLUMNS])
    )


def _read_lines(sheet: Sheet, text: str, separator: str, *, glance: bool) -> None:
    taken: list[str] = []

    def take(line: str) -> str:
        taken.append(line)
        return line

    lines = csv.reader(map(take, StringIO(text)), delimiter=separator, skipinitialspace=True)
    row = 1
    try:
        for cells in lines:
            if glance and sheet.is_enough_for_a_glance():
                return
            if len(taken) > 1:  # a stray quote would swallow the rows after it
                next(csv.reader(taken, lines.dialect, strict=True))
            taken.clear()
            if any(cells) and (any(cells[1:]) or not _FENCE.fullmatch(cells[0])):
                for column, cell in enumerate(cells[:MAX_COLUMNS], 1):
                    guarded = cell.startswith("'") and FORMULA.match(cell)
                    sheet.put(row, column, cell[1:] if guarded else cell)
                if row in sheet.rows:
                    sheet.widths[row] = len(cells)
            row += 1
    except csv.Error:
        if glance and any(len(cells) > 1 for cells in sheet.rows.values()):
            return  # what came before it tells enough
        raise BadInput(sheet.fault(phrase("sheets.open_quote"), row)) from None
