"""Turns art into pixels."""

from io import BytesIO
from itertools import combinations

import numpy as np
import resvg_py
from PIL import Image

SVG = "{http://www.w3.org/2000/svg}"


def pixels(svg, width=100):
    drawn = resvg_py.svg_to_bytes(svg_string=svg, width=width, dpi=96, skip_system_fonts=True)
    return np.asarray(Image.open(BytesIO(drawn)).convert("RGB"), dtype=int)


def all_differ(pictures, by):
    return all(abs(one - other).mean() > by for one, other in combinations(pictures, 2))
