"""Bundles our own program for a browser: the Python that hosts a room, and its compiled code."""

from collections.abc import Callable, Mapping
from pathlib import Path

import kami
from kami import bots
from kami.publish.archives import bundle
from kami.puzzles.files import SHIPPED

_SOURCE = Path(kami.__file__).parent
_PACKAGES = (
    "words",
    "sets",
    "native",
    "engine",
    "game",
    "bots",
    "puzzles",
    "room",
    "feedback",
    "browser_host",
)
_LEFT_OUT = (
    "sets/files/",
    "bots/matches/",
    "bots/master/training/",
    "puzzles/making/",
    "feedback/reading.py",
    "feedback/thread.py",
    "native/cache.py",
    "native/calls.py",
    "native/compiler.py",
    "native/fingerprint.py",
    "native/lowering.py",
    "native/side_module.py",
    "native/webassembly.py",
)
_SUFFIXES = (".py", ".toml", ".csv", ".npz")


def program(progress: Callable[[int], object], puzzles: Mapping[str, bytes] = {}) -> bytes:
    """Makes the bundle, with these files of puzzles and no others.

    While entries are being compiled, `progress` is told how many are done.
    """
    from kami.native.webassembly import compile_to_webassembly

    found = [
        _SOURCE / "__init__.py",
        *(p for name in _PACKAGES for p in (_SOURCE / name).rglob("*")),
    ]
    paths = {path.relative_to(_SOURCE).as_posix(): path for path in found}
    files = {
        f"kami/{name}": path.read_bytes()
        for name, path in paths.items()
        if path.suffix in _SUFFIXES and not name.startswith(_LEFT_OUT)
    }
    shipped = SHIPPED.relative_to(_SOURCE).as_posix()
    files |= {f"kami/{shipped}/{name}": content for name, content in puzzles.items()}
    return bundle(files | {"kami/entries.wasm": compile_to_webassembly([*bots.ENTRIES], progress)})
