"""LLVM's instructions for the few functions that kernels call and Numba would compile wrongly or slowly.

Each takes a builder and then its function's own arguments, with an array as a pointer to its first item.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir

from lootpath.core.base.job import CANCEL, DONE
from lootpath.core.jit.kernel import cancelled, keep_order, report
from lootpath.core.jit.rows import LANES, add_where_at_most, fill_row, lower_row

_NUMBER, _INDEX = ir.IntType(64), ir.IntType(32)
_ALIGNMENT = 8
_WIDTH = 8
"""The lanes of the widest vectors, which LLVM cuts to fit the processor. Left to find them itself, it stops at four."""
_VECTOR = ir.VectorType(_NUMBER, _WIDTH)


def _cancelled(builder: ir.IRBuilder, signals: ir.Value) -> ir.Value:
    flag = builder.load_atomic(builder.gep(signals, [_INDEX(CANCEL)]), "monotonic", _ALIGNMENT)
    return builder.icmp_signed("!=", flag, _NUMBER(0))


def _report(builder: ir.IRBuilder, signals: ir.Value, done: ir.Value) -> None:
    builder.store_atomic(done, builder.gep(signals, [_INDEX(DONE)]), "monotonic", _ALIGNMENT)


def _keep_order(builder: ir.IRBuilder) -> None:
    builder.fence("acq_rel", "singlethread")


def _vectors(builder: ir.IRBuilder, rows: ir.Value, row: ir.Value) -> list[ir.Value]:
    """The addresses of a row's vectors."""
    first = builder.bitcast(builder.gep(rows, [builder.mul(row, _NUMBER(LANES))]), _VECTOR.as_pointer())
    return [builder.gep(first, [_INDEX(number)]) for number in range(LANES // _WIDTH)]


def _in_every_lane(builder: ir.IRBuilder, value: ir.Value) -> ir.Value:
    first = builder.insert_element(_VECTOR(None), value, _INDEX(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INDEX, _WIDTH)(None))


def _fill_row(builder: ir.IRBuilder, rows: ir.Value, row: ir.Value, value: ir.Value) -> None:
    for address in _vectors(builder, rows, row):
        builder.store(_in_every_lane(builder, value), address, _ALIGNMENT)


def _lower_row(builder: ir.IRBuilder, rows: ir.Value, row: ir.Value, other: ir.Value, plus: ir.Value) -> ir.Value:
    lowered = _VECTOR(None)
    for address, other_address in zip(_vectors(builder, rows, row), _vectors(builder, rows, other), strict=True):
        before = builder.load(address, align=_ALIGNMENT)
        offer = builder.add(builder.load(other_address, align=_ALIGNMENT), _in_every_lane(builder, plus))
        less = builder.icmp_signed("<", offer, before)
        # Otherwise LLVM uses a masked store, which doubles the time on AMD's processors.
        _keep_order(builder)
        builder.store(builder.select(less, offer, before), address, _ALIGNMENT)
        lowered = builder.or_(lowered, builder.sext(less, _VECTOR))
    lanes = builder.bitcast(builder.icmp_signed("<", lowered, _VECTOR(None)), ir.IntType(_WIDTH))
    return builder.icmp_unsigned("!=", lanes, lanes.type(0))


def _add_where_at_most(
    builder: ir.IRBuilder, sums: ir.Value, amount: ir.Value, rows: ir.Value, row: ir.Value, limit: ir.Value
) -> None:
    for address, lanes in zip(_vectors(builder, sums, _NUMBER(0)), _vectors(builder, rows, row), strict=True):
        within = builder.icmp_signed("<=", builder.load(lanes, align=_ALIGNMENT), _in_every_lane(builder, limit))
        more = builder.select(within, _in_every_lane(builder, amount), _VECTOR(None))
        builder.store(builder.add(builder.load(address, align=_ALIGNMENT), more), address, _ALIGNMENT)


INSTRUCTIONS: dict[Callable[..., Any], Callable[..., ir.Value | None]] = {
    cancelled: _cancelled,
    report: _report,
    keep_order: _keep_order,
    fill_row: _fill_row,
    lower_row: _lower_row,
    add_where_at_most: _add_where_at_most,
}
