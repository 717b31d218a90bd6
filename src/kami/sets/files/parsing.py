"""Turns sheets into a set, or tells everything that is wrong with them."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from kami.sets.domains import LABELS
from kami.sets.faults import set_faults
from kami.sets.files.headed_sheet import Table
from kami.sets.files.pictures import Album
from kami.sets.files.rule_rows import read_rules
from kami.sets.files.sheet import FIELDS, Row, Sheet
from kami.sets.game_set import GameSet
from kami.sets.pieces import STATS, TERRAINS
from kami.sets.spellings import folded, meaning
from kami.sets.typed import (
    Cell,
    Lost,
    is_nothing,
    typed_label,
    typed_text,
    typed_value,
)
from kami.words import BadInput, Phrase, phrase

# Gives the bytes of the picture file that a cell names, or raises BadInput.
FindPicture = Callable[[str], bytes]


def understand(sheets: Mapping[str, Sheet], find: FindPicture, faults: list[Phrase]) -> GameSet:
    """`faults` are those already found, such as a missing sheet."""
    tables = {part: Table(sheet, part) for part, sheet in sheets.items()}
    album = Album()
    pieces = {part: _pieces(tables[part], album, find) for part in FIELDS if part in tables}
    data: dict[str, Any] = {part: list(rows.values()) for part, rows in pieces.items()}
    data["rules"] = read_rules(tables["rules"]) if "rules" in tables else {}
    for fault in set_faults(data):
        if fault.part not in pieces or not tables[fault.part].header:
            continue
        table = tables[fault.part]
        if fault.index is None:
            table.note(fault.cause)
        elif fault.field in data[fault.part][fault.index]:  # else it was unreadable, and is noted
            table.note(fault.cause, list(pieces[fault.part])[fault.index], fault.field)
    faults = faults + [fault for table in tables.values() for fault in table.faults()]
    if faults:
        raise BadInput(*faults)
    pictures = {part: [piece["picture"] for piece in data[part]] for part in FIELDS}
    return GameSet.from_json(data).with_pictures(pictures["tiles"], pictures["cards"])


def _pieces(table: Table, album: Album, find: FindPicture) -> dict[int, dict[str, Any]]:
    table.find_columns()
    pieces: dict[int, dict[str, Any]] = {}
    for number, row in table.rows():
        if _is_remark(table, row) or (number == table.header + 1 and _explains_columns(row)):
            continue
        if table.has_slipped(number):
            table.note_at(phrase("sheets.slipped"), number, max(row))
            pieces[number] = {}
            continue
        pieces[number] = piece = _piece(table, number, row)
        with table.noting(number, "picture"):
            picture = _picture(table.cell(row, "picture"), table.sheet.pictures.get(number), find)
            piece["picture"] = b"" if picture is None else album.add(picture)
    for number, pictures in table.sheet.pictures.items():
        # One above the header is a decoration.
        if pictures and table.header and number not in pieces and not 0 < number < table.header:
            table.note(phrase("sheets.picture.astray"), number)
    return pieces


def _is_remark(table: Table, row: Row) -> bool:
    """Whether a row is a sum, a subtitle or a note, and no piece."""
    filled = [name for name in FIELDS[table.part] if table.cell(row, name) is not None]
    first = str(row[min(row)])
    if len(row) == 1 and filled:
        return " " in first or first.startswith("#") or first.endswith(":")
    is_sum = any(meaning(word, "value", ["total"]) for word in folded(first).split()[:2])
    return is_sum and not {"terrain", "stat"} & set(filled)


def _explains_columns(row: Row) -> bool:
    """Whether a row holds units or hints: words, and none that a piece would have."""
    return len(row) > 2 and not any(
        re.search(r"\d", str(cell)) or meaning(str(cell), "value", TERRAINS + STATS)
        for cell in row.values()
    )


def _piece(table: Table, number: int, row: Row) -> dict[str, Any]:
    """The values of a row that could be read."""
    piece: dict[str, Any] = {}
    for name, domain in FIELDS[table.part].items():
        cell = table.cell(row, name)
        if name in table.columns:
            with table.noting(number, name):
                no_change = name == "change" and is_nothing(cell)
                piece[name] = 0 if no_change else typed_value(cell, domain)
    if piece.get("change") == 0:
        piece["stat"] = None
    for label in LABELS:
        with table.noting(number, label):
            piece[label] = typed_label(table.cell(row, label), label)
    return piece


def _picture(cell: Cell, inserted: list[bytes] | None, find: FindPicture) -> bytes | None:
    if inserted:
        if len(inserted) > 1:
            raise BadInput(phrase("sheets.picture.several"))
        return inserted[0]
    if cell == Lost("error", "#VALUE!"):  # all that Excel leaves in the cell for other programs
        raise BadInput(phrase("sheets.picture.in_cell"))
    return None if is_nothing(cell) else find(typed_text(cell, phrase("sheets.expected.picture")))
