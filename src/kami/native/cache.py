"""Where machine code is kept: in the user's cache folder, under a hash of its source.

Numba's own cache misses a change in another file, and cannot write to a read-only install.
"""

import atexit
import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from platformdirs import user_cache_path

_SOURCE = Path(__file__).parents[2]
_IMPORT = re.compile(rb"^\s*from (kami\.(?:native|engine|bots|lab|sets\.limits)\S*) import", re.M)


def source_hash(module: str) -> str:
    """Covers a module and all the compiled modules that it imports, however indirectly."""
    sources: dict[str, bytes] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name not in sources:
            path = _SOURCE.joinpath(*name.split("."))
            file = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
            sources[name] = file.read_bytes()
            waiting += [found.decode() for found in _IMPORT.findall(sources[name])]
    settings = f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode()
    return hashlib.sha256(b"".join([settings, *sorted(sources.values())])).hexdigest()[:16]


@cache
def writable_root() -> Path:
    root = Path(os.environ.get("KAMI_CACHE") or user_cache_path("kami", appauthor=False))
    try:
        root.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
    except OSError:
        root = Path(tempfile.mkdtemp(prefix="kami-"))
        atexit.register(shutil.rmtree, root, ignore_errors=True)
    return root


class Locator:
    """What Numba asks of a class named in its CACHE_LOCATOR_CLASSES."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.hash = source_hash(function.__module__)

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> "Locator":
        return cls(function)

    def get_cache_path(self) -> str:
        return str(writable_root() / self.hash)

    def ensure_cache_path(self) -> None:
        Path(self.get_cache_path()).mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> str:
        return self.hash

    def get_disambiguator(self) -> str:
        return "entry"


class _Cache(FunctionCache):
    """A damaged file, a full disk or another user's folder costs a compile and nothing more."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # a damaged pickle can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, code: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, code)


def cache_of(function: Callable[..., Any]) -> Any:
    others = numba.config.CACHE_LOCATOR_CLASSES
    numba.config.CACHE_LOCATOR_CLASSES = f"{Locator.__module__}.{Locator.__name__}"
    try:
        return _Cache(function)
    finally:
        numba.config.CACHE_LOCATOR_CLASSES = others
