"""Reads a starting map that is drawn on a sheet: a letter in each cell, or a row in one."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from kami.sets.files.sheet import Sheet
from kami.sets.limits import MAX_MAP_SIDE
from kami.sets.spellings import folded, meaning, spelt, spelt_list
from kami.sets.starting_map import (
    FIRST_COLUMN,
    HOME_LETTERS,
    NOTHING,
    TERRAIN_LETTERS,
    XY,
    cells_beside,
    trimmed,
)
from kami.sets.typed import Cell, Lost, whole_number
from kami.words import LANGUAGES, Phrase, phrase, quoted

MEANINGS = TERRAIN_LETTERS | HOME_LETTERS
_BLANKS = ".-–—_·•"
_LONGEST_ROW = 200  # characters, with whatever stands between its letters


def written_letter(letter: str, language: str) -> str:
    return letter if letter == NOTHING else spelt("letter", letter, language)


def letter_in(text: str) -> str | None:
    """Of the map as a record has it, from a letter or a word in any language."""
    if len(text) == 1 and not text.isalpha():
        return NOTHING if text in _BLANKS else None
    return meaning(text, "letter", MEANINGS) if len(text) < 20 else None


@lru_cache(maxsize=1024)
def _letters(text: str) -> str | None:
    """What a cell draws, if all of it is understood."""
    text = unicodedata.normalize("NFKC", text)  # a spreadsheet makes three dots one character
    if len(folded(text)) > 1 and (word := letter_in(text)):
        return word
    signs = _signs(text)
    letters = [letter_in(sign) for sign in signs]
    if not signs or None in letters or _is_a_word(text):
        return None
    return "".join(map(str, letters))


def _signs(text: str) -> list[str]:
    """Of "RFB", "R F B" or "R,F,B"."""
    apart = re.split(r"\s*[,;|]\s*|\s+", text.strip('"[]|, '))
    if max(map(len, apart)) == 1:
        return [sign or NOTHING for sign in apart]
    return [*" ".join(apart)]


def _is_a_word(text: str) -> bool:
    """Such as "farm" or "mar", which only by chance has the homes of two languages."""
    used = set(text.upper())
    homes = ({written_letter(letter, each) for letter in HOME_LETTERS} for each in LANGUAGES)
    return not text.isupper() and all(used & letters for letters in homes)


def _is_nearly_drawn(text: str) -> bool:
    """Whether it seems to be a letter, or a row of them, with a mistake."""
    signs = "".join(text.split())
    known = sum(letter_in(sign) is not None for sign in signs[:_LONGEST_ROW])
    if meaning(text, "sheet", ["map"]):
        return False
    return (
        len(signs) == 1 or (text.isupper() and known > len(signs) / 2) or known > 0.8 * len(signs)
    )


class MapDrawing:
    """Cells are known by their column and row. A key, numbers and notes are no part of a map."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.drawn: dict[XY, str] = {}
        self.notes: dict[XY, str] = {}
        self._places: dict[XY, tuple[XY, int]] = {}  # of each letter: its cell, and where in that
        self._faults: list[tuple[XY, Phrase]] = []
        for number, row in sheet.rows.items():
            for column, cell in row.items():
                self._sort((column, number), cell)
        for column, number in [*filter(self._is_in_a_key, self.drawn)]:
            self.drawn.pop((column, number), None)
            self.drawn.pop((column + 1, number), None)
            self.notes.pop((column + 1, number), None)

    def _sort(self, at: XY, cell: Cell) -> None:
        text = cell.shown if isinstance(cell, Lost) else str(cell)
        lines = text.splitlines()
        drawn = [_letters(line.strip()) if len(line) <= _LONGEST_ROW else None for line in lines]
        if drawn and all(drawn):
            self.drawn[at] = "\n".join(map(str, drawn))
        else:
            self.notes[at] = text

    def _is_in_a_key(self, at: XY) -> bool:
        """As the F is in "F | forest"."""
        row, column = self._sheet.rows[at[1]], at[0]
        words = folded(str(row.get(column + 1, ""))[:100]).split()
        if len(str(row[column])) > 1 or (column - 1, at[1]) in self.drawn:
            return False
        if self.drawn[at] == NOTHING:
            return any(meaning(word, "letter", ["nothing"]) for word in words)
        return any(len(word) > 1 and letter_in(word) == self.drawn[at] for word in words)

    def is_plainly_a_map(self) -> bool:
        """Rather than notes in which a few cells are letters."""
        rows = {row for _, row in self.drawn}
        beside = [t for (_, row), t in self.notes.items() if row in rows and not _is_number(t)]
        return len(self.letters()) > 2 * max(1, len(beside))

    def has_a_row_of_letters(self) -> bool:
        """Right or wrong."""
        rows = ("".join(map(str, row.values())) for row in self._sheet.rows.values())
        return any(len(row) > 1 and _is_nearly_drawn(row) for row in rows)

    def letters(self) -> str:
        return re.sub(r"[.\n]", "", "".join(self.drawn.values()))

    def rows(self) -> list[str]:
        """Empty if it cannot be read, which `faults` then tells."""
        inked = [at for at, letters in self.drawn.items() if letters.strip(NOTHING)]
        left, top = map(min, zip(*self.drawn, strict=True))
        right, bottom = map(max, zip(*inked, strict=True))
        if max(right - left, bottom - top) >= 2 * MAX_MAP_SIDE:
            self.note(phrase("sets.map.too_large", most=MAX_MAP_SIDE))
            return []
        self._judge_notes(range(left, right + 1), range(top, bottom + 1))
        rows: list[str] = []
        for number in range(top, bottom + 1):
            rows += self._lines([(column, number) for column in range(left, right + 1)], len(rows))
        return [] if self._faults else [*trimmed(rows)]

    def _lines(self, cells: list[XY], y: int) -> list[str]:
        """The one row of the map that these cells draw, or all those that one of them holds."""
        lines = [""]
        for at in cells:
            for place, letter in enumerate(self.drawn.get(at, NOTHING), 1):
                if letter == "\n":
                    lines.append("")
                else:
                    self._places[len(lines[-1]) + FIRST_COLUMN, y + len(lines) - 1] = at, place
                    lines[-1] += letter
        return lines

    def _judge_notes(self, columns: range, rows: range) -> None:
        for at, text in self.notes.items():
            inside = at[0] in columns and at[1] in rows
            if not inside and _is_number(text):
                continue
            touches = any(beside in self.drawn for beside in cells_beside(at))
            if inside or (touches and _is_nearly_drawn(text)):
                self._faults.append((at, _wrong_letter(text)))
            elif at[1] >= rows.start and touches and " " not in text:
                cause = phrase("sheets.passed.map_cell", value=quoted(text))
                self._sheet.warnings.append(self._sheet.fault(cause, at[1], at[0]))
            elif at[0] in columns and len(text) > 3 and _is_nearly_drawn(text):
                self._faults.append((at, _wrong_letter(text)))

    def note(self, cause: Phrase, cell: XY | None = None) -> None:
        """`cell` is of the map."""
        at, place = self._places[cell] if cell else ((0, 0), 0)
        if len(self.drawn.get(at, "")) > 1:
            cause = phrase("sheets.map.at_letter", number=place, cause=cause)
        self._faults.append((at, cause))

    def faults(self) -> Iterator[Phrase]:
        for (column, row), cause in sorted(self._faults, key=lambda fault: fault[0][::-1]):
            yield self._sheet.fault(cause, row, column)


def _is_number(text: str) -> bool:
    return whole_number(text) is not None


def _wrong_letter(text: str) -> Phrase:
    return phrase("sheets.map.letter", value=quoted(text), letters=spelt_list("letter", MEANINGS))
