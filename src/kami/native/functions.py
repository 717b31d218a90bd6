"""Marks the functions that Numba compiles. Their annotations are their signatures."""

import os
import threading
from collections.abc import Callable
from ctypes import Structure, addressof
from functools import update_wrapper
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

COMPILED: set[Callable[..., Any]] = set()
_lock = threading.Lock()


def compiled(function: F) -> F:
    """Lets entries call this function. It may not allocate, recurse or have defaults."""
    COMPILED.add(function)
    return function


class Entry:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self._code: Callable[..., Any] | None = None
        update_wrapper(self, function)

    def load(self) -> Callable[..., Any]:
        with _lock:
            if self._code is None:
                from kami.native.compiler import machine_code

                self._code = machine_code(self.function)
            return self._code

    def __call__(self, *arguments: Any) -> Any:
        code = self._code or self.load()
        return code(*[addressof(a) if isinstance(a, Structure) else a for a in arguments])


def entry(function: F) -> F:
    """Runs as machine code, without the GIL. Each entry costs a compile, so keep them few."""
    if os.environ.get("NUMBA_DISABLE_JIT", "0") != "0":
        return function
    return cast(F, Entry(compiled(function)))


def load(function: Callable[..., Any]) -> None:
    """Compiles an entry now, or reads it from the cache."""
    if isinstance(function, Entry):
        function.load()
