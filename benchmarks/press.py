"""Time and size of `kami print` for the bundled sets and for a multiple of the default one.

python benchmarks/press.py [--times 10] [--shop]
"""

import argparse
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from kami.sets import GameSet, default_set
from kami.sets.files import write_set


def multiplied(times: int) -> GameSet:
    """Each copy has ids of its own, so that no drawing can be used twice."""
    base = default_set()
    return GameSet(
        tuple(replace(tile, id=f"{tile.id}-{n}") for n in range(times) for tile in base.tiles),
        tuple(replace(card, id=f"{card.id}-{n}") for n in range(times) for card in base.cards),
    )


def measure(name: str, out: Path, options: list[str]) -> None:
    command = [sys.executable, "-m", "kami", "print", "--out", str(out), *options]
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - start
    size = sum(file.stat().st_size for file in out.rglob("*.*"))
    print(f"{name}: {seconds:.1f} s, {size / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=10)
    parser.add_argument("--shop", action="store_true", help="with the files for a print shop")
    arguments = parser.parse_args()
    options = ["--shop"] * arguments.shop
    with TemporaryDirectory() as name:
        folder = Path(name)
        measure("default set", folder / "default", options)
        measure("a quick copy", folder / "quick", [*options, "--quick"])
        measure("the gods edition", folder / "gods", [*options, "--edition", "gods"])
        write_set(multiplied(arguments.times), folder / "set", "en")
        options += ["--set", str(folder / "set")]
        measure(f"{arguments.times} times the set", folder / "large", options)


if __name__ == "__main__":
    main()
