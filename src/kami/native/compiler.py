"""Hands an entry to Numba, and its machine code to and from the cache."""

import pickle
import sys
from pathlib import Path
from typing import Any, cast

import llvmlite
import numba
from numba.core import serialize
from numba.core.compiler import CompileResult
from numba.core.registry import cpu_target

from kami.native import cache
from kami.native.calls import declare, for_numba, signature_of
from kami.native.fingerprint import fingerprint
from kami.native.functions import COMPILED, Function

# Without Numba's runtime there are no reference counts, and an allocation fails to compile.
_OPTIONS = {"_nrt": False, "nogil": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
# This package decides how the rest becomes machine code.
_OWN_SOURCE = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
TOOLS = sys.version, numba.__version__, llvmlite.__version__, int(numba.config.OPT), _OWN_SOURCE

_KEPT: list[Any] = []  # machine code lives as long as its CompileResult


def _name_and_key(function: Function) -> tuple[str, str]:
    config = numba.config
    name = f"{function.__module__}.{function.__name__}" + ("-checked" if config.BOUNDSCHECK else "")
    processor = cpu_target.target_context.codegen().magic_tuple()
    return name, fingerprint(function, TOOLS, processor, bool(config.BOUNDSCHECK))


def cached_code(function: Function) -> Function | None:
    stored = cache.read(*_name_and_key(function))
    if stored is None:
        return None
    cpu_target.target_context.refresh()
    return _kept(CompileResult._rebuild(cpu_target.target_context, *pickle.loads(stored)))


def new_code(function: Function) -> Function:
    for callee in [*COMPILED]:
        declare(callee)
    dispatcher = numba.njit(for_numba(function), **_OPTIONS)
    dispatcher.compile(signature_of(function))
    [result] = dispatcher.overloads.values()
    _KEPT.append(dispatcher)
    cache.write(*_name_and_key(function), serialize.dumps(result._reduce()))
    return _kept(result)


def _kept(result: Any) -> Function:
    _KEPT.append(result)
    return cast(Function, result.entry_point)
