"""Hands an entry to Numba."""

from collections.abc import Callable
from typing import Any, cast

import numba

from kami.native.cache import cache_of
from kami.native.calls import declare, for_numba, signature_of
from kami.native.functions import COMPILED

# Without Numba's runtime there are no reference counts, and an allocation fails to compile.
_OPTIONS = {"_nrt": False, "nogil": True, "no_cfunc_wrapper": True, "error_model": "numpy"}


def machine_code(function: Callable[..., Any]) -> Callable[..., Any]:
    for callee in [*COMPILED]:
        declare(callee)
    dispatcher = numba.njit(for_numba(function), **_OPTIONS)
    dispatcher._cache = cache_of(dispatcher.py_func)
    _KEPT.append(dispatcher)
    return cast(Callable[..., Any], dispatcher.compile(signature_of(function)))


_KEPT: list[Any] = []  # machine code lives as long as its dispatcher
