"""The cache of machine code, tried on a tiny entry in a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import kami.native

ENTRY = """
from kami.engine.factor import factor
from kami.native import entry

@entry
def scale(number: int) -> int:
    return number * factor()
"""
FACTOR = """
from kami.native import compiled
from kami.sets.pieces import WIDTH

@compiled
def factor() -> int:
    return WIDTH
"""
RUN = """
from kami.engine.scale import scale
from kami.native import load
{meanwhile}
print(load(scale, compile=False), scale(7))
"""


class Install:
    def __init__(self, folder):
        self.folder, self.cache = folder, folder / "cache"
        self.pieces = folder / "kami/sets/pieces.py"

    def run(self, meanwhile=""):
        """What a new process makes of scale(7), and whether it read the cache."""
        settings = {"KAMI_CACHE": str(self.cache), "NUMBA_DISABLE_JIT": "0"}
        settings |= {"PYTHONPATH": str(self.folder)}
        command = [sys.executable, "-B", "-c", RUN.format(meanwhile=meanwhile)]
        done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        cached, scaled = done.stdout.split()
        return int(scaled), cached == "True"


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    install = Install(tmp_path_factory.mktemp("install"))
    package = install.folder / "kami"
    shutil.copytree(Path(kami.native.__file__).parent, package / "native")
    (package / "engine").mkdir()
    (package / "sets").mkdir()
    (package / "__init__.py").touch()
    (package / "engine/scale.py").write_text(ENTRY)
    (package / "engine/factor.py").write_text(FACTOR)
    install.pieces.write_text("WIDTH = 2")
    assert install.run() == (14, False)
    return install


@pytest.fixture
def install(first_run, tmp_path):
    """With a full cache."""
    return Install(shutil.copytree(first_run.folder, tmp_path / "moved"))


def test_a_changed_constant_is_compiled_anew_even_if_it_changes_under_a_running_program(install):
    install.pieces.write_text("WIDTH = 3")
    assert install.run(meanwhile=f"open({str(install.pieces)!r}, 'w').write('WIDTH = 4')") == (
        21,
        False,
    )
    assert install.run() == (28, False)
    assert len(list(install.cache.iterdir())) == 2


def test_a_change_in_how_code_is_compiled_compiles_anew(install):
    with (install.folder / "kami/native/lowering.py").open("a") as file:
        file.write("\nCHANGED = True\n")
    assert install.run() == (14, False)


def test_zeros_inside_a_file_cost_one_compile(install):
    [file] = install.cache.iterdir()
    code = file.read_bytes()
    file.write_bytes(code[:1000] + bytes(4096) + code[5096:])
    assert install.run() == (14, False)
    assert install.run() == (14, True)


def test_a_folder_that_cannot_be_written_costs_only_a_compile(install):
    # A file in the folder's place stops root too, which permissions do not.
    shutil.rmtree(install.cache)
    install.cache.touch()
    assert install.run() == (14, False)
