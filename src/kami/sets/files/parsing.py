"""Turns sheets into a set, or tells everything that is wrong with them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from kami.sets.about import About
from kami.sets.domains import LABELS
from kami.sets.faults import set_faults
from kami.sets.files.about_rows import read_about
from kami.sets.files.encoding import GARBLED
from kami.sets.files.headed_sheet import HeadedSheet
from kami.sets.files.pictures import PictureBudget
from kami.sets.files.piece_rows import piece_rows
from kami.sets.files.rule_rows import read_rules
from kami.sets.files.sheet import FIELDS, Row, Sheet
from kami.sets.game_set import GameSet
from kami.sets.typed import (
    Cell,
    Lost,
    is_nothing,
    typed_label,
    typed_text,
    typed_value,
)
from kami.words import BadInput, Phrase, phrase, quoted

# Gives the bytes of the picture file that a cell names, or raises BadInput.
FindPicture = Callable[[str], bytes]


def understand(sheets: Mapping[str, Sheet], find: FindPicture, faults: list[Phrase]) -> GameSet:
    """`faults` are those already found, such as a missing sheet."""
    by_part = {part: HeadedSheet(sheet, part) for part, sheet in sheets.items()}
    budget = PictureBudget()
    pieces = {part: _pieces(by_part[part], budget, find) for part in FIELDS if part in by_part}
    data: dict[str, Any] = {part: list(rows.values()) for part, rows in pieces.items()}
    data["rules"] = read_rules(by_part["rules"]) if "rules" in by_part else {}
    for fault in set_faults(data):
        if fault.part not in pieces or not by_part[fault.part].header:
            continue
        headed = by_part[fault.part]
        if fault.index is None:
            headed.note(fault.cause)
        elif fault.field in data[fault.part][fault.index]:  # else it was unreadable, and is noted
            headed.note(fault.cause, list(pieces[fault.part])[fault.index], fault.field)
    faults = faults + [fault for headed in by_part.values() for fault in headed.faults()]
    about = read_about(sheets["about"], faults) if "about" in sheets else About()
    if faults:
        raise BadInput(*faults)
    pictures = {part: [piece["picture"] for piece in data[part]] for part in FIELDS}
    game_set = replace(GameSet.from_json(data), about=about)
    return game_set.with_pictures(pictures["tiles"], pictures["cards"])


def _pieces(
    headed: HeadedSheet, budget: PictureBudget, find: FindPicture
) -> dict[int, dict[str, Any]]:
    headed.find_columns()
    pieces: dict[int, dict[str, Any]] = {}
    for number, row in piece_rows(headed):
        if headed.has_slipped(number):
            headed.note_at(phrase("sheets.slipped"), number, max(row))
            pieces[number] = {}
            continue
        pieces[number] = piece = _piece(headed, number, row)
        with headed.noting(number, "picture"):
            picture = _picture(headed.cell(row, "picture"), headed.sheet.pictures.get(number), find)
            piece["picture"] = b"" if picture is None else budget.add(picture)
    for number, pictures in headed.sheet.pictures.items():
        # One above the header is a decoration.
        if pictures and headed.header and number not in pieces and not 0 < number < headed.header:
            headed.note(phrase("sheets.picture.astray"), number)
    return pieces


def _piece(headed: HeadedSheet, number: int, row: Row) -> dict[str, Any]:
    """The values of a row that could be read."""
    piece: dict[str, Any] = {}
    for name, domain in FIELDS[headed.part].items():
        cell = headed.cell(row, name)
        if name in headed.columns:
            with headed.noting(number, name):
                no_change = name == "change" and is_nothing(cell)
                piece[name] = 0 if no_change else typed_value(cell, domain)
    if piece.get("change") == 0:
        piece["stat"] = None
    for label in LABELS:
        with headed.noting(number, label):
            piece[label] = typed_label(headed.cell(row, label), LABELS[label])
            if GARBLED.search(piece[label]):
                cause = phrase("sheets.garbled", text=quoted(piece[label]))
                headed.warn(cause, number, headed.columns[label])
    return piece


def _picture(cell: Cell, inserted: list[bytes] | None, find: FindPicture) -> bytes | None:
    if inserted:
        if len(inserted) > 1:
            raise BadInput(phrase("sheets.picture.several"))
        return inserted[0]
    if cell == Lost("error", "#VALUE!"):  # all that Excel leaves in the cell for other programs
        raise BadInput(phrase("sheets.picture.in_cell"))
    return None if is_nothing(cell) else find(typed_text(cell, phrase("sheets.expected.picture")))
