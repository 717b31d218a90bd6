"""Numbers and kanji as outlines, and a designer's words fitted to a box."""

import re
import unicodedata
from html import escape

from kami.art import fonts
from kami.art.palette import INK
from kami.art.svg import Box, motif, placed

LEADING = 1.2
# A run of Latin letters stays whole; Japanese may break anywhere but before its punctuation.
_WORD = re.compile(r"[^\s\u2e80-\uffff]+ ?|.[、。」）]? ?")


@motif
def _glyph(code: int) -> str:
    return f'<path d="{fonts.outline(chr(code))}"/>'


def width_of(text: str, size: float) -> float:
    return sum(map(fonts.advance, text)) * size / fonts.EM


def carved(
    text: str,
    x: float,
    y: float,
    size: float,
    colour: str = INK,
    *,
    weight: float = 56,
    room: float = float("inf"),
) -> str:
    """Outlined text centred on x, y, shrunk to fit `room`. `weight` thickens it."""
    glyphs, pen = [], 0.0
    for character in text:
        glyphs.append(_glyph(ord(character)).at(pen))
        pen += fonts.advance(character) + weight / 2
    pen -= weight / 2
    scale = min(size / fonts.EM, room / max(pen, 1))
    stroke = f' stroke="{colour}" stroke-width="{weight:g}"' if weight else ""
    letters = f'<g fill="{colour}"{stroke}>{"".join(glyphs)}</g>'
    return placed(letters, x - pen * scale / 2, y + 370 * scale, scale)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def printable(text: str) -> str:
    """Text as it is set: in its lines, with composed accents and nothing that XML forbids."""
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return re.sub(
        "[\x00-\x09\x0b-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", "\n".join(lines).strip()
    )


def wrapped(text: str, width: float, size: float) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in _WORD.findall(paragraph):
            too_long = width_of(word.rstrip(), size) > width
            for part in word if too_long else [word]:
                if lines[-1] and width_of((lines[-1] + part).rstrip(), size) > width:
                    lines.append("")
                lines[-1] += part
    return [each.strip() for each in lines]


def fitted(text: str, box: Box, size: float) -> tuple[list[str], float]:
    """The lines, and the largest size up to `size`, at which the text fits the box."""
    while len(lines := wrapped(text, box.width, size)) * size * LEADING > box.height:
        size *= 0.94
    return lines, size


def label(text: str, box: Box, size: float, colour: str = INK, *, outlined: bool = False) -> str:
    """Words centred in a box, wrapped and shrunk to fit. They stay text unless `outlined`."""
    lines, size = fitted(printable(text), box, size)
    x, middle = box.centre
    rows = [
        (each, middle + (row - (len(lines) - 1) / 2) * size * LEADING)
        for row, each in enumerate(lines)
    ]
    if outlined:
        return "".join(carved(each, x, y, size, colour, weight=0) for each, y in rows)
    return "".join(
        f'<text x="{x:g}" y="{y + 0.37 * size:.2f}" font-size="{size:.2f}" fill="{colour}" '
        f'font-family="{fonts.FAMILY}, serif" text-anchor="middle">{escape(each)}</text>'
        for each, y in rows
        if each
    )


def bold(words: str, colour: str, stroke: float) -> str:
    """The type has one weight, so a stroke thickens a label."""
    return f'<g stroke="{colour}" stroke-width="{stroke:g}">{words}</g>'
