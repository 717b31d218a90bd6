import gc
import pickle

import pytest

from kami.native import Int8, Int32, Table, allocate, clone, struct


@struct
class Stone:
    weight: Int8


@struct
class Garden:
    age: Int32
    stones: Table[Stone]
    ponds: Table[Int32]


def garden():
    made = allocate(Garden, stones=3, ponds=2)
    made.age, made.stones[2].weight, made.ponds[0] = 400, 9, -1
    return made


def contents(made):
    return made.age, [stone.weight for stone in made.stones], list(made.ponds)


def test_tables_start_at_zero_and_do_not_overlap():
    assert contents(garden()) == (400, [0, 0, 9], [-1, 0])


@pytest.mark.parametrize("index", [-1, 3])
def test_python_cannot_reach_outside_a_table(index):
    with pytest.raises(IndexError):
        garden().stones[index]


@pytest.mark.parametrize("copy", [clone, lambda made: pickle.loads(pickle.dumps(made))])
def test_a_copy_has_tables_of_its_own(copy):
    original = garden()
    twin = copy(original)
    original.stones[2].weight = original.ponds[0] = 5
    assert contents(twin) == contents(garden())


def test_an_item_keeps_its_block_alive():
    stone = garden().stones[2]
    gc.collect()
    others = [allocate(Garden, stones=3, ponds=2) for _ in range(50)]
    assert (stone.weight, others[0].stones[2].weight) == (9, 0)
