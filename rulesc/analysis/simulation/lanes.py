"""Rows of numbers that are worked on all at once: by NumPy, or compiled, by vector instructions.

LLVM does not find those by itself in the simulation's one large loop.
"""

import inspect
from collections.abc import Callable
from typing import Any, TypeAlias

import numba
import numpy as np
from llvmlite import ir
from numba.extending import lower_builtin, models, register_model, type_callable

WIDTH = 32
Lanes: TypeAlias = Any

_VECTOR, _INDEX = ir.VectorType(ir.FloatType(), WIDTH), ir.IntType(32)


class _LanesType(numba.types.Type):  # type: ignore[misc]
    pass


_LANES = _LanesType("lanes")
register_model(_LanesType)(lambda manager, type: models.PrimitiveModel(manager, type, _VECTOR))


def load(row: Any) -> Lanes:
    return np.array(row, np.float32)


def store(row: Any, lanes: Lanes) -> None:
    row[:] = lanes


def filled(number: float) -> Lanes:
    return np.full(WIDTH, number, np.float32)


def plus(one: Lanes, other: Lanes) -> Lanes:
    return one + other


def times(one: Lanes, other: Lanes) -> Lanes:
    return one * other


def where_positive(lanes: Lanes, then: Lanes, otherwise: Lanes) -> Lanes:
    return np.where(lanes > 0, then, otherwise)


def total(lanes: Lanes) -> float:
    while (half := len(lanes) // 2) > 0:
        lanes = lanes[:half] + lanes[half:]
    return float(lanes[0])


def _address(builder: Any, row: Any) -> Any:
    return builder.bitcast(row.data, _VECTOR.as_pointer())


def _shuffled(builder: Any, lanes: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(lanes, lanes, ir.VectorType(_INDEX, WIDTH)(order))


def _filled(builder: Any, number: Any) -> Any:
    return _shuffled(builder, builder.insert_element(_VECTOR(None), number, _INDEX(0)), [0] * WIDTH)


def _total(builder: Any, lanes: Any) -> Any:
    half = WIDTH
    while half := half // 2:
        lanes = builder.fadd(lanes, _shuffled(builder, lanes, [n ^ half for n in range(WIDTH)]))
    return builder.fpext(builder.extract_element(lanes, _INDEX(0)), ir.DoubleType())


_COMPILED: dict[Callable[..., Any], tuple[Any, Callable[..., Any]]] = {
    load: (_LANES, lambda b, row: b.load(_address(b, row), align=4)),
    store: (numba.void, lambda b, row, lanes: b.store(lanes, _address(b, row), align=4) and None),
    filled: (_LANES, _filled),
    plus: (_LANES, lambda b, one, other: b.fadd(one, other)),
    times: (_LANES, lambda b, one, other: b.fmul(one, other)),
    where_positive: (
        _LANES,
        lambda b, x, *sides: b.select(b.fcmp_ordered(">", x, _VECTOR(None)), *sides),
    ),
    total: (numba.float64, _total),
}


def _teach(function: Callable[..., Any], result: Any, emit: Callable[..., Any]) -> None:
    @type_callable(function)  # type: ignore[untyped-decorator]
    def typed(context: Any) -> Any:
        def typer(*args: Any) -> Any:
            return result

        typer.pysig = inspect.signature(function)  # type: ignore[attr-defined]
        return typer

    @lower_builtin(function, numba.types.VarArg(numba.types.Any))  # type: ignore[untyped-decorator]
    def lowered(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        def operand(type: Any, value: Any) -> Any:
            if isinstance(type, numba.types.Array):
                return context.make_array(type)(context, builder, value)
            return value if type == _LANES else context.cast(builder, value, type, numba.float32)

        return emit(builder, *map(operand, signature.args, args))


for _function, _how in _COMPILED.items():
    _teach(_function, *_how)
