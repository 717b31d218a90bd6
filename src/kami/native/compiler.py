"""Hands an entry, and the functions that it calls, to Numba."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from types import FunctionType, ModuleType
from typing import Any, cast

from numba.core.registry import CPUDispatcher

from kami.native.cache import cache_of
from kami.native.functions import COMPILED, Entry
from kami.native.lowering import numba_type

# Without Numba's runtime there are no reference counts, and an allocation fails to compile.
_OPTIONS = {
    "nopython": True,
    "_nrt": False,
    "no_cfunc_wrapper": True,
    "error_model": "numpy",
}


def _signature(function: Callable[..., Any]) -> Any:
    *arguments, result = map(numba_type, function.__annotations__.values())
    return result(*arguments)


class _Inner(CPUDispatcher):
    """Compiles once, for its annotations, and only when a caller is not in the cache."""

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        if not self.signatures:
            self.compile(_signature(self.py_func))
            self.disable_compile()
        return super().get_call_template(arguments, keywords)


@cache
def _inner(function: Callable[..., Any]) -> Any:
    return _Inner(_for_numba(function), targetoptions={**_OPTIONS, "no_cpython_wrapper": True})


def _for_numba(function: Callable[..., Any]) -> Callable[..., Any]:
    """The same code, whose globals are things that Numba understands."""
    names = function.__globals__
    translated = {
        name: _translate(names[name]) for name in function.__code__.co_names if name in names
    }
    copy = FunctionType(function.__code__, {**names, **translated})
    copy.__annotations__ = function.__annotations__
    return copy


def _translate(value: Any) -> Any:
    if isinstance(value, Entry):
        return _inner(value.function)
    if isinstance(value, FunctionType) and value in COMPILED:
        return _inner(value)
    if isinstance(value, type) and issubclass(value, IntEnum):
        return _constants(value)
    return value


@cache
def _constants(enum: type[IntEnum]) -> ModuleType:
    """Numba folds a module's attributes, so an enum's members become plain numbers."""
    module = ModuleType(enum.__name__)
    vars(module).update({member.name: member.value for member in enum})
    return module


def machine_code(function: Callable[..., Any]) -> Callable[..., Any]:
    dispatcher = CPUDispatcher(_for_numba(function), targetoptions={**_OPTIONS, "nogil": True})
    dispatcher._cache = cache_of(dispatcher.py_func)
    _KEPT.append(dispatcher)
    return cast(Callable[..., Any], dispatcher.compile(_signature(function)))


_KEPT: list[Any] = []  # machine code lives as long as its dispatcher
