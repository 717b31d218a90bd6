import os
import subprocess
import sys

import pytest

from kami.native.fingerprint import fingerprint

SOURCE = """
from enum import IntEnum
from types import ModuleType
from typing import Annotated
from kami.native import *

limits = ModuleType("limits")
limits.MOST = 10
ROWS = (11, 12)

class Side(IntEnum):
    EAST = 13

@struct
class Pawn:
    waited: Int16

@struct
class Clan:
    pawns: Annotated[Row[Pawn], 14]

@struct
class Board:
    clans: Table[Clan]

@struct
class Loop:
    board: Ref[Board]

@entry
def inner(number: int) -> int:
    return number + 15 + ROWS[0] + Side.EAST + limits.MOST

def outer(loop: Loop) -> int:
    return inner(1)  # a comment
"""


def of(source):
    names = {"__name__": "sample"}
    exec(source, names)
    return fingerprint(names["outer"])


@pytest.mark.parametrize(
    "change", ["10>20", "12>20", "13>20", "14>20", "15>20", "Int16>Int32", "number +>number -"]
)
def test_whatever_an_entry_reaches_is_in_its_fingerprint(change):
    assert of(SOURCE.replace(*change.split(">"))) != of(SOURCE)


def test_comments_and_what_it_does_not_reach_are_not():
    assert of("\nOTHER = 1\n" + SOURCE.replace("a comment", "another")) == of(SOURCE)


def test_the_real_entries_have_the_same_fingerprints_in_every_process():
    code = (
        "import kami.lab.playtest; from kami.native.fingerprint import fingerprint;"
        "from kami.native.functions import COMPILED; print(sorted(map(fingerprint, COMPILED)))"
    )
    one, two = (
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    )
    assert len(one) > 1000
    assert one == two
