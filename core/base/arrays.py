"""Array types, and the helpers that let arrays live inside immutable values."""

from dataclasses import fields
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

U8 = NDArray[np.uint8]
I32 = NDArray[np.int32]
I64 = NDArray[np.int64]
F64 = NDArray[np.float64]
Mask = NDArray[np.bool_]
Indices = NDArray[np.integer[Any]]

Scalar = TypeVar("Scalar", bound=np.generic)


def frozen(values: ArrayLike, dtype: type[Scalar]) -> NDArray[Scalar]:
    """A contiguous read-only array. An array that already fits is taken over, not copied."""
    array = np.ascontiguousarray(values, dtype)
    array.flags.writeable = False
    return array


def first_places(values: Indices) -> Indices:
    """Where each different value first stands, in ascending order."""
    return np.sort(np.unique(values, return_index=True)[1])


def same(first: object, second: object) -> bool:
    """Equality that also covers arrays, in which NaN equals NaN."""
    if first is second:
        return True
    if isinstance(first, np.ndarray) and isinstance(second, np.ndarray):
        return np.array_equal(first, second, equal_nan=first.dtype.kind == "f")
    return first == second


def same_fields(first: Any, second: Any) -> bool:
    """Equality for dataclasses that hold arrays."""
    return type(first) is type(second) and all(
        same(getattr(first, field.name), getattr(second, field.name)) for field in fields(first)
    )
