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

@compiled
def factor() -> int:
    return {}
"""


class Install:
    def __init__(self, folder):
        self.folder, self.cache = folder, folder / "cache"

    def set_factor(self, factor):
        (self.folder / "kami/engine/factor.py").write_text(FACTOR.format(factor))

    def run(self):
        """What a new process makes of scale(7), and whether it read the cache."""
        settings = {"KAMI_CACHE": str(self.cache), "NUMBA_DEBUG_CACHE": "1"}
        settings |= {"NUMBA_DISABLE_JIT": "0", "PYTHONPATH": str(self.folder)}
        code = "from kami.engine.scale import scale; print(scale(7))"
        command = [sys.executable, "-B", "-c", code]
        done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return int(done.stdout.split()[-1]), "data loaded" in done.stdout


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    install = Install(tmp_path_factory.mktemp("install"))
    package = install.folder / "kami"
    shutil.copytree(Path(kami.native.__file__).parent, package / "native")
    (package / "engine").mkdir()
    (package / "__init__.py").touch()
    (package / "engine/scale.py").write_text(ENTRY)
    install.set_factor(2)
    assert install.run() == (14, False)
    assert not list(package.rglob("*.nb?"))
    return install


@pytest.fixture
def install(first_run, tmp_path):
    """With a full cache."""
    return Install(shutil.copytree(first_run.folder, tmp_path / "moved"))


def test_a_change_in_an_imported_file_is_compiled_anew(install):
    install.set_factor(3)
    assert install.run() == (21, False)


def test_a_damaged_cache_is_mended(install):
    [code], [index] = install.cache.rglob("*.nbc"), install.cache.rglob("*.nbi")
    for file, damaged in [(code, code.read_bytes()[:500]), (index, b"lost\n")]:
        file.write_bytes(damaged)
        assert install.run() == (14, False)
    assert install.run() == (14, True)


@pytest.mark.parametrize("folder", ["cache", "cache/*"])
def test_a_folder_that_cannot_be_written_costs_only_a_compile(install, folder):
    # A file in the folder's place stops root too, which permissions do not.
    [blocked] = install.folder.glob(folder)
    shutil.rmtree(blocked)
    blocked.touch()
    assert install.run() == (14, False)
