import ctypes
from random import Random
from typing import Annotated

import pytest

from kami.native import (
    Float32,
    Row,
    Summands,
    Table,
    add_active_rows,
    add_positive,
    add_rows,
    add_scaled,
    allocate,
    allocate_aligned,
    clear,
    compiled,
    dot,
    entry,
    struct,
    table_offset,
)


@struct
class Vector:
    units: Annotated[Row[Float32], 64]


@struct
class Work:
    total: Vector
    levels: Vector
    terms: Summands
    rows: Table[Vector]


@compiled
def every_sum(work: Work) -> None:
    clear(work.total)
    add_rows(work.total, work.rows, work.terms)
    add_positive(work.total, work.levels)
    add_active_rows(work.total, work.rows, work.levels)


@entry
def every_sum_compiled(work: Work) -> None:
    every_sum(work)


@pytest.mark.parametrize("add_up", [every_sum, every_sum_compiled])
def test_python_and_machine_code_make_the_same_sums(add_up):
    rng, work = Random(1), allocate(Work, rows=64)
    rows = [[rng.randint(-9, 9) for _ in range(64)] for _ in range(65)]
    for vector, values in zip([*(work.rows[n] for n in range(64)), work.levels], rows, strict=True):
        vector.units[:] = values
    work.total.units[0], work.terms.count = 99, 2
    work.terms.rows[:2], work.terms.factors[:2] = (63, 5), (2, -0.5)
    add_up(work)
    levels = [max(0, level) for level in rows.pop()]
    assert work.total.units[:] == [
        2 * column[63]
        - 0.5 * column[5]
        + own
        + sum(a * b for a, b in zip(levels, column, strict=True))
        for own, column in zip(levels, zip(*rows, strict=True), strict=True)
    ]


@compiled
def scaled_product(work: Work) -> float:
    add_scaled(work.total, work.levels, 0.5)
    return dot(work.total, work.levels)


@entry
def scaled_product_compiled(work: Work) -> float:
    return scaled_product(work)


@pytest.mark.parametrize("multiply", [scaled_product, scaled_product_compiled])
def test_python_and_machine_code_make_the_same_product(multiply):
    work = allocate(Work, rows=0)
    work.total.units[:], work.levels.units[:] = [1] * 64, range(64)
    assert multiply(work) == sum((1 + level / 2) * level for level in range(64))


def test_aligned_rows_start_a_cache_line_and_stay_inside_their_block():
    for work in [allocate_aligned(Work, rows=rows) for rows in range(1, 9)]:
        start = table_offset(work, "rows")
        assert (ctypes.addressof(work) + start) % 64 == 0
        assert start + len(work.rows) * ctypes.sizeof(Vector) <= ctypes.sizeof(work)
