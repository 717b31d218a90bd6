"""Reads the sheets of an Excel workbook."""

import posixpath
import re
import warnings
from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta
from io import BytesIO
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils import range_boundaries

from kami.sets.files.sheet import Sheet, parts_among
from kami.sets.limits import MAX_COLUMNS
from kami.sets.typed import Cell, Lost

WORKBOOK = "xl/workbook.xml"
_LAST_ROW = 2**20  # Excel's
_FORMULA = re.compile(rb"[<:]f[\s/>]")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')


def xlsx_sheets(parts: Mapping[str, bytes]) -> dict[str, Sheet]:
    targets = _links(parts, WORKBOOK)
    paths = {
        sheet.attrib["name"]: targets[_link(sheet, "id")]
        for sheet in fromstring(parts[WORKBOOK]).iterfind(".//{*}sheet")
    }
    sheets = {}
    with warnings.catch_warnings(action="ignore"):  # openpyxl tells of all that it passes over
        # It shows either formulas or their stored values, so it reads the file both ways.
        packed = _packed(parts)
        written, stored = (
            load_workbook(BytesIO(packed), read_only=True, data_only=values, keep_links=False)
            for values in (False, True)
        )
        for part, name in parts_among(paths).items():
            sheet = sheets[part] = Sheet.named(name)
            formulas = _formulas(written[name]) if _FORMULA.search(parts[paths[name]]) else {}
            _read_cells(sheet, stored[name], formulas)
            for merged in _MERGED.findall(parts[paths[name]]):
                column, first, _, last = range_boundaries(merged.decode())
                sheet.merge_down(column, first, last)
            for row, picture in _pictures(parts, paths[name]):
                sheet.pictures.setdefault(row, []).append(picture)
    return sheets


def _packed(parts: Mapping[str, bytes]) -> bytes:
    """A zip file of what was measured against the limits, and of nothing else."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return packed.getvalue()


def _formulas(written: Any) -> dict[tuple[int, int], str]:
    return {
        (cell.row, cell.column): str(getattr(cell.value, "text", cell.value))
        for cell in _cells(written)
        if cell.data_type == "f"
    }


def _read_cells(sheet: Sheet, stored: Any, formulas: dict[tuple[int, int], str]) -> None:
    for cell in _cells(stored):
        # A formula that came to an empty text has the type "str"; one never worked out has none.
        if cell.value is not None or cell.data_type == "str":
            formulas.pop((cell.row, cell.column), None)
            sheet.put(cell.row, cell.column, _value(cell))
    for (row, column), formula in formulas.items():
        sheet.put(row, column, Lost("formula", formula))


def _cells(worksheet: Any) -> Iterator[Any]:
    worksheet.reset_dimensions()  # some programs state a wrong size
    gap = None
    for row in islice(worksheet.iter_rows(max_col=MAX_COLUMNS), _LAST_ROW):
        if row is not gap:  # openpyxl gives one tuple for all the rows that a file leaves out
            cells = [cell for cell in row if cell is not EMPTY_CELL]
            gap = gap if cells else row
            yield from cells


def _value(cell: Any) -> Cell:
    value: Cell | date | time | timedelta = cell.value
    if cell.data_type == "e":
        return Lost("error", str(value))
    if isinstance(value, date | time | timedelta):
        return Lost("date", str(value.date() if isinstance(value, datetime) else value))
    return value.replace("_x000D_", "") if isinstance(value, str) else value


def _pictures(parts: Mapping[str, bytes], sheet: str) -> Iterator[tuple[int, bytes]]:
    """Each picture with the row under its middle. openpyxl's streaming reader has none."""
    for drawing in set(_links(parts, sheet, kind="/drawing").values()):
        files = _links(parts, drawing)
        for anchor in fromstring(parts[drawing]):
            rows = [int(row.text or 0) + 1 for row in anchor.iterfind("*/{*}row")]
            image = anchor.find(".//{*}blip")
            if rows and image is not None:
                yield _middle(anchor, rows), parts.get(files.get(_link(image, "embed"), ""), b"")


def _middle(anchor: Element, rows: list[int]) -> int:
    # A picture that only just reaches a second row belongs to the one that it covers more of.
    offsets = [int(offset.text or 0) for offset in anchor.iterfind("*/{*}rowOff")]
    size = anchor.find(".//{*}xfrm/{*}ext")
    if len(rows) == 2 and rows[1] == rows[0] + 1 and size is not None:
        return rows[1] if 2 * offsets[1] > int(size.get("cy", 0)) else rows[0]
    return sum(rows) // len(rows)


def _links(parts: Mapping[str, bytes], source: str, kind: str = "") -> dict[str, str]:
    """The parts that one part refers to, by the ids that it knows them by."""
    folder, name = posixpath.split(source)
    links = fromstring(parts.get(f"{folder}/_rels/{name}.rels", b"<none/>"))
    return {
        link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
        for link in links
        if (target := link.get("Target")) and link.get("Type", "").endswith(kind)
    }


def _link(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")
