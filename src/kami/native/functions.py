"""Marks the functions that Numba compiles. Their annotations are their signatures."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)

COMPILED: set[Function] = set()
INLINED: set[Function] = set()


def compiled(function: F) -> F:
    """Lets entries call this function. It may not allocate, recurse or have defaults."""
    COMPILED.add(function)
    return function


def inlined(function: F) -> F:
    """Works like `compiled`, and copies the function into each caller.

    Use it only where a benchmark gains: in an inner loop, on a short or once-called function.
    """
    INLINED.add(function)
    return compiled(function)
