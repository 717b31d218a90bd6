"""Makes the files for a print shop: an SVG and a PNG of each piece, with bleed."""

import re
from collections import Counter
from collections.abc import Iterator

from kami.art.labels import Marks
from kami.art.palette import save_ink
from kami.art.svg import BLEED, UNITS_PER_MM, svg_file
from kami.press.folders import SHOP_FOLDER
from kami.press.painting import encoded, on_white, painted
from kami.press.pieces.parts import SIZES, Part, parts
from kami.press.pieces.simulated import SimulatedPlay
from kami.sets import GameSet

SHOP_FILE = re.compile(rf"({'|'.join(SIZES)})-\d{{3,}}-[\w-]+-x\d+\.(svg|png)")
SHOP_SIZES = ("mm", "inches")
_DPI = 300
_MM_PER_INCH = 25.4
# The shops' usual templates are a 2-inch tile and a poker card, with 1/8 inch of bleed. Our pieces
# have nearly the same shapes, so they are enlarged to these inches.
_TEMPLATES = {"tile": (2.25, 2.25), "card": (2.75, 3.75), "patron": (2.75, 3.75)}


def shop_parts(game_set: GameSet, play: SimulatedPlay, language: str) -> list[Part]:
    fronts = parts(game_set, play, Marks(id=True, language=language, outlined=True))
    backs = {part.back.kind: part.back for part in fronts if part.back and part.back.name == "back"}
    return [*fronts, *backs.values()]


def shop_files(
    pieces: list[Part], ink_saving: bool, sizes: str = "mm"
) -> Iterator[tuple[str, bytes]]:
    """Gives two files for each piece, named by its kind, a number, its id and its copies."""
    numbers: Counter[str] = Counter()
    for part in pieces:
        numbers[part.kind] += 1
        # The number keeps apart ids that differ only in case or in signs that no file name allows.
        name = re.sub(r"[^\w-]", "_", part.name, flags=re.ASCII)
        stem = f"{SHOP_FOLDER}/{part.kind}-{numbers[part.kind]:03}-{name}-x{part.count}"
        box = SIZES[part.kind].grown(BLEED)
        width, height = box.width / UNITS_PER_MM, box.height / UNITS_PER_MM
        if sizes == "inches" and part.kind in _TEMPLATES:
            width, height = (inches * _MM_PER_INCH for inches in _TEMPLATES[part.kind])
        size = f'width="{width:g}mm" height="{height:g}mm" preserveAspectRatio="none"'
        svg = svg_file(part.faces[0], f'viewBox="{box}" {size}')
        if ink_saving:
            svg = save_ink(svg)
        pixels = (round(length / _MM_PER_INCH * _DPI) for length in (width, height))
        yield f"{stem}.svg", svg.encode()
        yield f"{stem}.png", encoded(on_white(painted(svg, *pixels)), "PNG", dpi=(_DPI, _DPI))
