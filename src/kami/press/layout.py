"""Where each piece goes on a sheet, in millimetres from the upper left corner."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kami.art.svg import UNITS_PER_MM
from kami.press.parts import SIZES, Part

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
# Pieces stay inside this, which leaves both papers room for crop marks within a 6 mm margin.
_ROOM = (182, 252)
# Cards lie on their side: nine upright ones would reach the margins of Letter.
_TURNS = {"card": 90, "patron": 90}


@dataclass(frozen=True)
class Slot:
    part: Part
    face: str
    x: float
    y: float


@dataclass(frozen=True)
class PrintSheet:
    kind: str
    slots: list[Slot]
    width: float  # of a slot
    height: float
    turn: int  # of the art in it, in degrees clockwise
    back: bool = False


def sheets(parts: list[Part], paper: str) -> Iterator[PrintSheet]:
    """Each sheet of tiles, cards or patrons is followed by its back."""
    page_width, page_height = PAPERS[paper]
    for kind, size in SIZES.items():
        turn = _TURNS.get(kind, 0)
        width, height = size.width / UNITS_PER_MM, size.height / UNITS_PER_MM
        if turn:
            width, height = height, width
        columns, rows = int(_ROOM[0] // width), int(_ROOM[1] // height)
        left, top = (page_width - columns * width) / 2, (page_height - rows * height) / 2
        copies = [
            (part, part.faces[copy % len(part.faces)])
            for part in parts
            if part.kind == kind
            for copy in range(part.count)
        ]
        for first in range(0, len(copies), columns * rows):
            slots = [
                Slot(part, face, left + index % columns * width, top + index // columns * height)
                for index, (part, face) in enumerate(copies[first : first + columns * rows])
            ]
            front = PrintSheet(kind, slots, width, height, turn)
            yield front
            if backs := _backs(front, page_width):
                yield replace(front, slots=backs, turn=-turn, back=True)


def _backs(front: PrintSheet, page_width: float) -> list[Slot]:
    """Mirrored, for a sheet that is turned over on its long edge."""
    return [
        Slot(back, back.faces[0], page_width - slot.x - front.width, slot.y)
        for slot in front.slots
        if (back := slot.part.back)
    ]
