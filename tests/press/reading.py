"""Measures a PDF from its drawing operators, in millimetres from the upper left corner."""

import numpy as np
from pypdf import PdfReader

MM = 72 / 25.4


def pages(path):
    return PdfReader(path).pages


def size(page):
    return round(page.mediabox.width / MM, 1), round(page.mediabox.height / MM, 1)


def outlines(page):
    """The box of each outermost clip, which is a piece, and of each line outside them."""
    pieces, lines, points, saved = [], [], [], []
    matrix, clipped = np.eye(3), False
    for numbers, operator in page.get_contents().operations:
        if operator == b"q":
            saved.append((matrix, clipped))
        elif operator == b"Q":
            matrix, clipped = saved.pop()
        elif clipped:
            continue
        elif operator == b"cm":
            matrix = (
                np.column_stack([np.reshape(numbers, (3, 2)).astype(float), (0, 0, 1)]) @ matrix
            )
        elif operator in (b"m", b"l"):
            x, y, _ = np.array([*map(float, numbers), 1]) @ matrix
            points.append((x / MM, (page.mediabox.height - y) / MM))
        elif operator in (b"W", b"S", b"f", b"n"):
            if operator in (b"W", b"S"):
                box = np.round([*np.min(points, axis=0), *np.max(points, axis=0)], 2)
                (pieces if operator == b"W" else lines).append(tuple(box))
            points, clipped = [], operator == b"W"
    return pieces, lines
