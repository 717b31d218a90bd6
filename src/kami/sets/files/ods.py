"""Reads the sheets of a LibreOffice workbook.

The format says "this row, a million times". Libraries lay such runs out in memory, and give
neither pictures nor formulas, so the few elements that matter are read here.
"""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, fromstring

from kami.sets.files.sheet import Sheet, parts_among
from kami.sets.limits import MAX_COLUMNS
from kami.sets.typed import Cell, Lost

CONTENT = "content.xml"
_TABLE, _OFFICE, _TEXT, _DRAW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "office", "text", "drawing")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break")


def ods_sheets(parts: Mapping[str, bytes]) -> dict[str, Sheet]:
    tables = {
        table.get(f"{_TABLE}name", ""): table
        for table in fromstring(parts[CONTENT]).iter(f"{_TABLE}table")
    }
    return {
        part: _sheet(Sheet.named(name), tables[name], parts)
        for part, name in parts_among(tables).items()
    }


def _sheet(sheet: Sheet, table: Element, parts: Mapping[str, bytes]) -> Sheet:
    merged = []
    first = 1
    for line in table.iter(f"{_TABLE}table-row"):
        rows = range(first, first + _times(line, "number-rows-repeated"))
        for columns, cell in _cells(line):
            if (value := _value(cell)) is not None:
                sheet.fill(rows, columns, value)
                merged.append((columns[0], first, first + _times(cell, "number-rows-spanned") - 1))
            for picture in _pictures(cell, parts):
                sheet.pictures.setdefault(first, []).append(picture)
        first = rows.stop
    for column, top, bottom in merged:
        sheet.merge_down(column, top, bottom)
    # A picture anchored to the page lies on no row.
    for shapes in table.iterfind(f"{_TABLE}shapes"):
        sheet.pictures.setdefault(0, []).extend(_pictures(shapes, parts))
    return sheet


def _times(element: Element, name: str) -> int:
    return max(1, int(element.get(_TABLE + name, 1)))


def _cells(line: Element) -> Iterator[tuple[range, Element]]:
    first = 1
    for cell in line:
        stop = min(first + _times(cell, "number-columns-repeated"), MAX_COLUMNS + 1)
        if first < stop:
            yield range(first, stop), cell
        first = stop


def _value(cell: Element) -> Cell:
    kind = cell.get(f"{_OFFICE}value-type")
    paragraphs = cell.findall(f"{_TEXT}p")
    text = " ".join(map(_text, paragraphs))
    if cell.get(f"{_CALC}value-type") == "error":
        return Lost("error", text)
    if kind in ("date", "time"):
        return Lost("date", text or cell.get(f"{_OFFICE}{kind}-value", ""))
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value", "").lower() == "true"
    if kind != "string" and (number := cell.get(f"{_OFFICE}value")):
        return float(number)
    if (formula := cell.get(f"{_TABLE}formula")) and kind != "string" and not paragraphs:
        return Lost("formula", formula.removeprefix("of:"))
    return text or cell.get(f"{_OFFICE}string-value")


def _text(paragraph: Element) -> str:
    for element in paragraph.iter():
        if element.tag in _SPACES:
            element.text = " "
    return "".join(paragraph.itertext())


def _pictures(holder: Element, parts: Mapping[str, bytes]) -> Iterator[bytes]:
    for frame in holder.iter(f"{_DRAW}frame"):
        image = frame.find(f"{_DRAW}image")
        if image is not None and frame.find(f"{_DRAW}object") is None:  # not a chart's preview
            yield parts.get(image.get("{http://www.w3.org/1999/xlink}href", ""), b"")
