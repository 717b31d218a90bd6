"""Teaches Numba the structs: each is a pointer, and a field is a load or a store beside it."""

import ctypes
import operator
from typing import Any, cast

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.core.imputils import lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import NativeValue, lower_builtin, models, register_model, type_callable, unbox

from kami.native.structs import Pointer, TableHead, copy_bytes
from kami.native.vectors import (
    Summands,
    add_active_rows,
    add_positive,
    add_rows,
    add_scaled,
    clear,
    dot,
)

_BYTE, _INT32, _INT64 = ir.IntType(8), ir.IntType(32), ir.IntType(64)
_FLOATS = {ctypes.c_float: ir.FloatType(), ctypes.c_double: ir.DoubleType()}
_CTYPES: dict[str, Any] = {}


class BlockType(types.Type):
    """Numba's type for a struct, a row or a table.

    It holds only a name, so that the cache can pickle it.
    """

    def __init__(self, ctype: Any) -> None:
        super().__init__(f"{ctype.__module__}.{ctype.__name__}")
        _CTYPES[self.name] = ctype

    @property
    def ctype(self) -> Any:
        return _CTYPES[self.name]

    @property
    def item(self) -> Any:
        return self.ctype.item if issubclass(self.ctype, TableHead) else self.ctype._type_


register_model(BlockType)(models.OpaqueModel)


def numba_type(kind: Any) -> Any:
    """Returns Numba's type for an annotation or a field.

    Numbers are 64 bits wide once they are loaded, so each function is compiled only once.
    """
    if kind is None:
        return types.none
    if issubclass(kind, Pointer):
        return BlockType(kind.target)
    if issubclass(kind, ctypes.Structure | ctypes.Array):
        return BlockType(kind)
    if kind in (bool, ctypes.c_bool):
        return types.boolean
    return types.float64 if kind is float or kind in _FLOATS else types.int64


def _stored_as(ctype: Any) -> Any:
    return _FLOATS.get(ctype) or ir.IntType(8 * ctypes.sizeof(ctype))


def _beside(builder: Any, block: Any, offset: Any) -> Any:
    offset = _INT64(offset) if isinstance(offset, int) else offset
    return builder.gep(block, [offset], inbounds=True)


def _tagged(builder: Any, access: Any, tag: str | None) -> Any:
    """Tells LLVM that a load or a store never touches the memory of one with another tag.

    A field is then not loaded again after each store elsewhere. With no tag it may touch anything.
    """
    if tag:
        node = builder.module.add_metadata
        kind = node([tag, node(["kami"]), _INT64(0)])
        access.set_metadata("tbaa", node([kind, kind, _INT64(0)]))
    return access


def _read(builder: Any, address: Any, stored: Any, tag: str | None = None) -> Any:
    pointer = builder.bitcast(address, stored.as_pointer())
    return _tagged(builder, builder.load(pointer, align=1), tag)


def _write(builder: Any, address: Any, value: Any, tag: str | None = None) -> None:
    pointer = builder.bitcast(address, value.type.as_pointer())
    _tagged(builder, builder.store(value, pointer, align=1), tag)


def _read_constant(builder: Any, address: Any, stored: Any) -> Any:
    """Loads a value that only Python sets, and tells LLVM that it may keep it in a register."""
    value = _read(builder, address, stored)
    value.set_metadata("invariant.load", builder.module.add_metadata([]))
    return value


def _load(builder: Any, address: Any, ctype: Any, tag: str | None = None) -> Any:
    if issubclass(ctype, Pointer):
        return _read_constant(builder, address, _BYTE.as_pointer())
    if issubclass(ctype, ctypes.Structure | ctypes.Array):
        return address
    value = _read(builder, address, _stored_as(ctype), tag)
    if ctype is ctypes.c_bool:
        return builder.trunc(value, ir.IntType(1))
    if ctype in _FLOATS:
        return builder.fpext(value, ir.DoubleType())
    return builder.sext(value, _INT64)


def _store(
    context: Any, builder: Any, address: Any, ctype: Any, value: Any, given: Any, tag: str
) -> None:
    value = context.cast(builder, value, given, numba_type(ctype))
    if ctype is ctypes.c_bool:
        narrow = builder.zext(value, _BYTE)
    elif ctype in _FLOATS:
        narrow = builder.fptrunc(value, _FLOATS[ctype])
    else:
        narrow = builder.trunc(value, _stored_as(ctype))
        if config.BOUNDSCHECK:
            lost = builder.icmp_signed("!=", builder.sext(narrow, _INT64), value)
            _raise_if(context, builder, lost, OverflowError)
    _write(builder, address, narrow, tag)


def _raise_if(context: Any, builder: Any, condition: Any, error: type[Exception]) -> None:
    with cgutils.if_unlikely(builder, condition):
        context.call_conv.return_user_exc(builder, error, ("in compiled code",))


@unbox(BlockType)
def _unbox(block: BlockType, address: Any, c: Any) -> Any:
    return NativeValue(c.pyapi.long_as_voidptr(address))


@infer_getattr
class _Fields(AttributeTemplate):
    key = BlockType

    def generic_resolve(self, block: BlockType, name: str) -> Any:
        field = block.ctype.layout.get(name)
        return field and numba_type(field[0])


@lower_getattr_generic(BlockType)
def _get_field(context: Any, builder: Any, block: BlockType, value: Any, name: str) -> Any:
    ctype, offset = block.ctype.layout[name]
    return _load(builder, _beside(builder, value, offset), ctype, f"{block.name}.{name}")


@lower_setattr_generic(BlockType)
def _set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    ctype, offset = signature.args[0].ctype.layout[name]
    address = _beside(builder, values[0], offset)
    tag = f"{signature.args[0].name}.{name}"
    _store(context, builder, address, ctype, values[1], signature.args[1], tag)


def _length(builder: Any, block: BlockType, value: Any) -> Any:
    if not issubclass(block.ctype, TableHead):
        return _INT64(block.ctype._length_)
    address = _beside(builder, value, TableHead.length.offset)
    return builder.sext(_read_constant(builder, address, _INT32), _INT64)


def _item(context: Any, builder: Any, block: BlockType, start: Any, index: Any) -> Any:
    if config.BOUNDSCHECK:
        outside = builder.icmp_unsigned(">=", index, _length(builder, block, start))
        _raise_if(context, builder, outside, IndexError)
    if issubclass(block.ctype, TableHead):
        offset = builder.sext(_read_constant(builder, start, _INT32), _INT64)
        start = _beside(builder, start, offset)
    return _beside(builder, start, builder.mul(index, _INT64(ctypes.sizeof(block.item))))


def _indexed(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    index = context.cast(builder, values[1], signature.args[1], types.int64)
    return _item(context, builder, signature.args[0], values[0], index)


def _builtin(function: Any, result: Any, *arguments: Any) -> Any:
    """Declares a function whose first argument is a block.

    The decorated function writes its LLVM code.
    """

    def typer(block: Any, *rest: Any) -> Any:
        return result(block) if isinstance(block, BlockType) else None

    # Numba reads a typer's parameters, so it cannot take *rest itself.
    typers = (lambda a: typer(a), lambda a, b: typer(a, b), lambda a, b, c: typer(a, b, c))
    type_callable(function)(lambda context: typers[len(arguments)])
    return lower_builtin(function, BlockType, *arguments)


@_builtin(len, lambda block: types.int64)
def _len(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _length(builder, signature.args[0], values[0])


@_builtin(operator.getitem, lambda block: numba_type(block.item), types.Integer)
def _get_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    block = signature.args[0]
    return _load(builder, _indexed(context, builder, signature, values), block.item, block.name)


@_builtin(operator.setitem, lambda block: types.none, types.Integer, types.Any)
def _set_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    address, block = _indexed(context, builder, signature, values), signature.args[0]
    _store(context, builder, address, block.item, values[2], signature.args[2], block.name)
    return context.get_dummy_value()


@_builtin(copy_bytes, lambda block: types.none, BlockType, types.Integer)
def _copy_bytes(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    cgutils.raw_memcpy(builder, values[0], values[1], values[2], 1)
    return context.get_dummy_value()


def _vector_type(block: BlockType) -> Any:
    return ir.VectorType(
        ir.FloatType(), ctypes.sizeof(block.ctype) // ctypes.sizeof(ctypes.c_float)
    )


def _term(context: Any, builder: Any, terms: Any, name: str, index: Any) -> Any:
    """Returns the address of a term's row or factor."""
    row, offset = cast(Any, Summands).layout[name]
    return _item(context, builder, BlockType(row), _beside(builder, terms, offset), index)


def _add_scaled(builder: Any, total: Any, row: Any, factor: Any) -> None:
    """Adds a multiple of a row to a total.

    The multiplication and the addition are not fused, so that every processor gives the same bits.
    """
    one = builder.insert_element(row.type(None), factor, _INT32(0))
    factors = builder.shuffle_vector(one, one, ir.VectorType(_INT32, row.type.count)(None))
    builder.store(builder.fadd(builder.load(total), builder.fmul(row, factors)), total)


@_builtin(clear, lambda block: types.none)
def _clear(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    _write(builder, values[0], _vector_type(signature.args[0])(None))
    return context.get_dummy_value()


@_builtin(add_rows, lambda block: types.none, BlockType, BlockType)
def _add_rows(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    (vector, table, terms), wide = values, _vector_type(signature.args[0])
    total = cgutils.alloca_once_value(builder, _read(builder, vector, wide))
    with cgutils.for_range(builder, _load(builder, terms, ctypes.c_int32)) as loop:
        number = _load(builder, _term(context, builder, terms, "rows", loop.index), ctypes.c_int16)
        factor = _read(builder, _term(context, builder, terms, "factors", loop.index), wide.element)
        row = _read(builder, _item(context, builder, signature.args[1], table, number), wide)
        _add_scaled(builder, total, row, factor)
    _write(builder, vector, builder.load(total))
    return context.get_dummy_value()


@_builtin(add_scaled, lambda block: types.none, BlockType, types.Float)
def _add_scaled_vector(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    wide = _vector_type(signature.args[0])
    total = cgutils.alloca_once_value(builder, _read(builder, values[0], wide))
    factor = builder.fptrunc(values[2], wide.element)
    _add_scaled(builder, total, _read(builder, values[1], wide), factor)
    _write(builder, values[0], builder.load(total))
    return context.get_dummy_value()


@_builtin(dot, lambda block: types.float64, BlockType)
def _dot(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    wide = _vector_type(signature.args[0])
    products = builder.fmul(*(_read(builder, value, wide) for value in values))
    add_up = cgutils.get_or_insert_function(
        builder.module,
        ir.FunctionType(wide.element, [wide.element, wide]),
        f"llvm.vector.reduce.fadd.v{wide.count}f32",
    )
    total = builder.call(add_up, [wide.element(0), products], fastmath=("reassoc",))
    return builder.fpext(total, ir.DoubleType())


@_builtin(add_positive, lambda block: types.none, BlockType)
def _add_positive(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    wide = _vector_type(signature.args[0])
    total, other = (_read(builder, value, wide) for value in values)
    positive = builder.select(builder.fcmp_ordered(">", other, wide(None)), other, wide(None))
    _write(builder, values[0], builder.fadd(total, positive))
    return context.get_dummy_value()


def _positive_bits(builder: Any, units: Any) -> Any:
    """Returns a bit for each of 32 units that is above 0.

    It compares four at a time, because LLVM cannot make a wider mask in WebAssembly.
    """
    four, mask = ir.VectorType(ir.FloatType(), 4), _INT32(0)
    for first in range(0, _INT32.width, four.count):
        part = _read(builder, _beside(builder, units, first * ctypes.sizeof(ctypes.c_float)), four)
        bits = builder.bitcast(builder.fcmp_ordered(">", part, four(None)), ir.IntType(four.count))
        mask = builder.or_(mask, builder.shl(builder.zext(bits, _INT32), _INT32(first)))
    return mask


@_builtin(add_active_rows, lambda block: types.none, BlockType, BlockType)
def _add_active_rows(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """Walks the bits of a mask, so that there is no branch and no store for each unit."""
    (vector, table, levels), wide = values, _vector_type(signature.args[0])
    total = cgutils.alloca_once_value(builder, _read(builder, vector, wide))
    size = ctypes.sizeof(ctypes.c_float)
    for first in range(0, _vector_type(signature.args[2]).count, _INT32.width):
        part = _beside(builder, levels, first * size)
        mask = _positive_bits(builder, part)
        left = cgutils.alloca_once_value(builder, mask)
        with cgutils.for_range(builder, builder.ctpop(mask)):
            bits = builder.load(left)
            builder.store(builder.and_(bits, builder.sub(bits, _INT32(1))), left)
            unit = builder.zext(builder.cttz(bits, cgutils.true_bit), _INT64)
            level = _read(
                builder, _beside(builder, part, builder.mul(unit, _INT64(size))), wide.element
            )
            row = _item(
                context, builder, signature.args[1], table, builder.add(unit, _INT64(first))
            )
            _add_scaled(builder, total, _read(builder, row, wide), level)
    _write(builder, vector, builder.load(total))
    return context.get_dummy_value()
