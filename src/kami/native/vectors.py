"""A row of numbers that compiled code adds in a few wide instructions."""

from typing import Annotated

from kami.native.structs import Float32, Row, struct

WIDTH = 32


@struct
class Vector:
    units: Annotated[Row[Float32], WIDTH]


def add_scaled(target: Vector, source: Vector, factor: float) -> None:
    for unit in range(WIDTH):
        target.units[unit] += factor * source.units[unit]
