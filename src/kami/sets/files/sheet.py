"""A sheet of cells, whatever kind of file it came from."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from openpyxl.utils import get_column_letter

from kami.sets.domains import CARD_FIELDS, TILE_FIELDS
from kami.sets.limits import MAX_ROWS
from kami.sets.spellings import folded, meaning
from kami.sets.typed import Cell, tidy
from kami.words import BadInput, Phrase, phrase, quoted

PARTS = ("tiles", "cards", "rules")
FIELDS = {"tiles": TILE_FIELDS, "cards": CARD_FIELDS}
EXTRAS = ("name", "text", "picture")
COLUMNS = {
    "tiles": (*TILE_FIELDS, *EXTRAS),
    "cards": (*CARD_FIELDS, *EXTRAS),
    "rules": ("option", "value"),
    "about": ("field", "value"),
}

Row = dict[int, Cell]

# Longer than any value may be. One long text may be shared by a great many cells.
_LONGEST_CELL = 1000


@dataclass
class Sheet:
    """Only cells that hold something are kept. Rows and columns count from 1."""

    place: Phrase
    rows: dict[int, Row] = field(default_factory=dict)
    pictures: dict[int, list[bytes]] = field(default_factory=dict)  # by the row that they lie on
    # How many cells each line of a CSV file has: a line longer than the header has slipped.
    widths: dict[int, int] = field(default_factory=dict)
    # A cell is kept on one line. These are the ones that had several, by that line.
    in_lines: dict[str, str] = field(default_factory=dict)

    @classmethod
    def named(cls, name: str) -> "Sheet":
        return cls(phrase("sheets.place.sheet", name=quoted(name)))

    def put(self, row: int, column: int, cell: Cell) -> None:
        self.fill([row], [column], cell)

    def fill(self, rows: Iterable[int], columns: Sequence[int], cell: Cell) -> None:
        if isinstance(cell, str):
            typed = cell[:_LONGEST_CELL]
            cell = tidy(typed) or None
            if cell and "\n" in typed:
                self.in_lines[cell] = typed
        if cell is None:
            return
        for row in rows:
            if row > MAX_ROWS:
                raise BadInput(self.fault(phrase("sheets.too_many_rows", most=MAX_ROWS), row))
            self.rows.setdefault(row, {}).update(dict.fromkeys(columns, cell))

    def merge_down(self, column: int, first: int, last: int) -> None:
        """A cell merged over several rows speaks for each of them."""
        cell = self.rows.get(first, {}).get(column)
        for row in range(first + 1, last + 1):
            if cell is None or row not in self.rows or column in self.rows[row]:
                return
            self.rows[row][column] = cell

    def fault(self, cause: Phrase, row: int = 0, column: int = 0, heading: str = "") -> Phrase:
        place = self.place
        if row:
            place = phrase("sheets.place.row", place=place, row=row)
        if column:
            letter = get_column_letter(column)
            label = f"{letter} ({heading})" if heading else letter
            place = phrase("sheets.place.column", place=place, column=label)
        return phrase("sets.at", place=place, cause=cause)


def column_named(cell: Cell, part: str) -> str | None:
    """The column that a heading names. A remark in brackets is passed over."""
    if not isinstance(cell, str):
        return None
    heading = re.sub(r"[(\[].*", "", cell[:100]).replace("#", "count")
    return meaning(heading, "column", COLUMNS[part])


def parts_among(names: Iterable[str]) -> dict[str, str]:
    """Which of some sheets or files holds each part. "Tiles v2" serves if there is no "tiles"."""
    names = list(names)
    exact: dict[str | None, list[str]] = {}
    near: dict[str | None, list[str]] = {}
    for name in names:
        stem = re.sub(r"(?i)(\.(csv|tsv|txt))+$", "", name)
        exact.setdefault(meaning(stem, "sheet", PARTS), []).append(name)
        for part in {meaning(word, "sheet", PARTS) for word in folded(stem).split()}:
            near.setdefault(part, []).append(name)
    found = {}
    for part in PARTS:
        match exact.get(part) or near.get(part):
            case [name]:
                found[part] = name
            case [first, second, *_]:
                raise BadInput(phrase("sheets.twins", first=quoted(first), second=quoted(second)))
    return found | _about_among(names, found.values())


def _about_among(names: Iterable[str], taken: Collection[str]) -> dict[str, str]:
    """Only by its own name, and never a fault: a set may well have notes beside it."""
    for name in names:
        stem = re.sub(r"(?i)(\.(csv|tsv))+$", "", name)
        if name not in taken and meaning(stem, "sheet", ["about"]):
            return {"about": name}
    return {}
