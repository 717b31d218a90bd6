"""Installs the lowest version that pyproject.toml allows of each library, and runs the tests.

Arguments go to pytest. Run it with the oldest Python that the project supports.
"""

import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from itertools import chain
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    ranges = chain(project["dependencies"], *project["optional-dependencies"].values())
    found = (re.match(r"([\w-]+)(?:\[.*\])?>=([\d.]+)", each) for each in ranges)
    return [f"{each[1]}=={each[2]}" for each in found if each]


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "venv", with_pip=True)
        python = folder / "venv" / "bin" / "python"
        (folder / "lowest.txt").write_text("\n".join(lowest_versions()))
        install = ["install", "-c", str(folder / "lowest.txt"), "--editable", ".[dev]"]
        tests = ["-q", "--numprocesses=2", "--dist=loadfile", *sys.argv[1:]]
        for command in (["pip", *install], ["pytest", *tests]):
            if code := subprocess.call([python, "-m", *command], cwd=ROOT):
                return code
    return 0


if __name__ == "__main__":
    sys.exit(main())
