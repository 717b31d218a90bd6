"""Finds the pictures of an Excel sheet, and the row under the middle of each."""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate
from xml.etree.ElementTree import Element

from kami.sets.files.formats.archive import WorkbookParts
from kami.sets.files.formats.xlsx_links import link_id, links
from kami.sets.files.sheet import Sheet
from kami.sets.limits import MAX_ROWS
from kami.words import phrase

_EMU = 12_700  # to a point


def add_pictures(
    sheet: Sheet, parts: WorkbookParts, path: str, heights: Mapping[int, float], usual: float
) -> None:
    """`heights` are in points, of the rows that have one of their own."""
    for drawing in sorted(set(links(parts, path, "/drawing").values())):
        files = links(parts, drawing)
        tops = [0, *accumulate(_EMU * heights.get(row, usual) for row in range(1, MAX_ROWS + 1))]
        for anchor in parts.xml(drawing):
            if (image := anchor.find(".//{*}blip")) is not None:
                row = _middle_row(sheet, anchor, tops)
                picture = parts.content(files.get(link_id(image, "embed"), ""))
                sheet.pictures.setdefault(row, []).append(picture)


def _middle_row(sheet: Sheet, anchor: Element, tops: list[float]) -> int:
    """An anchor has two cells, or one and a size, or a place and a size."""
    corners = [
        (min(int(each.findtext("{*}row") or 0), MAX_ROWS), int(each.findtext("{*}rowOff") or 0))
        for each in anchor.iterfind(".//*[{*}row]")
    ]
    edges = [tops[row] + offset for row, offset in corners[:2]]
    edges = edges or [int(each.get("y", 0)) for each in anchor.iterfind("{*}pos")] or [0]
    if len(edges) == 1:
        size = anchor.find("{*}ext")
        edges.append(edges[0] + (0 if size is None else int(size.get("cy", 0))))
    middle = bisect_right(tops, sum(edges) / 2 - 1) or 1
    match corners:
        # As a script places it. Its author may well have meant the row that it starts on.
        case [(row, 0)] if row + 1 != middle:
            cause = phrase("sheets.picture.spreads", middle=middle)
            sheet.warnings.append(sheet.fault(cause, row + 1))
    return middle
