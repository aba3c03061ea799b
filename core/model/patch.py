"""The difference between two versions of a puzzle, small enough to keep thousands of them for undo."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from lootpath.core.base.arrays import U8, Indices, same
from lootpath.core.model.puzzle import Puzzle

Array = NDArray[Any]

_MOST_SCATTERED = 32_768
"""Past this many changed words, a compressed copy of the stretch is smaller than a list of them."""


_Change = tuple[Callable[[Any], Any], Callable[[Any], Any]]
"""The functions that redo and undo a change to one field. They hold only what differs."""


def _swap(new: object, value: object) -> object:
    return new


def _splice_tuple(head: int, tail: int, middle: tuple[object, ...], value: tuple[object, ...]) -> tuple[object, ...]:
    return value[:head] + middle + value[len(value) - tail :]


def _splice_array(head: int, tail: int, shape: tuple[int, ...], packed: bytes, value: Array) -> Array:
    """Replace all but the first `head` and last `tail` bytes."""
    data, middle = _bytes(value), np.frombuffer(zlib.decompress(packed), np.uint8)
    return np.concatenate([data[:head], middle, data[len(data) - tail :]]).view(value.dtype).reshape(shape)


def _flip_bits(offsets: Indices, flipped: U8, value: Array) -> Array:
    """Flipping the same bits again takes the change back."""
    changed = value.copy()
    _bytes(changed)[offsets] ^= flipped
    return changed


def _bytes(array: Array) -> U8:
    return array.reshape(-1).view(np.uint8)


def differing_bytes(old: Array, new: Array, most: int = _MOST_SCATTERED) -> Indices | None:
    """The sorted offsets at which two arrays of one shape differ, or None if more than `most` 8-byte words do."""
    first, second = _bytes(old), _bytes(new)
    whole = len(first) // 8 * 8
    differs = first[:whole].view(np.uint64) != second[:whole].view(np.uint64)
    if np.count_nonzero(differs) > most:
        return None
    suspects = np.concatenate(
        [(np.flatnonzero(differs)[:, None] * 8 + np.arange(8)).ravel(), np.r_[whole : len(first)]]
    )
    offsets: Indices = suspects[first[suspects] != second[suspects]]
    return offsets


def _shared_start(first: Array, second: Array) -> int:
    shorter = min(len(first), len(second))
    differs = first[:shorter] != second[:shorter]
    return int(differs.argmax()) if differs.any() else shorter


def _shared_ends(first: Array, second: Array) -> tuple[int, int]:
    head = _shared_start(first, second)
    return head, _shared_start(first[head:][::-1], second[head:][::-1])


def _array_change(old: Array, new: Array) -> _Change | None:
    first, second = _bytes(old), _bytes(new)
    if old.shape == new.shape and (offsets := differing_bytes(old, new)) is not None:
        flip = partial(_flip_bits, offsets.astype(np.int32), first[offsets] ^ second[offsets])
        return (flip, flip) if len(offsets) else None
    head, tail = _shared_ends(first, second)
    before, after = (zlib.compress(data[head : len(data) - tail].data, 1) for data in (first, second))
    return partial(_splice_array, head, tail, new.shape, after), partial(_splice_array, head, tail, old.shape, before)


def _change(old: Any, new: Any) -> _Change | None:
    if isinstance(old, np.ndarray) and old is not new:
        return _array_change(old, new)
    if same(old, new):
        return None
    if isinstance(old, tuple):
        head, tail = _shared_ends(np.fromiter(old, object), np.fromiter(new, object))
        redo, undo = (partial(_splice_tuple, head, tail, each[head : len(each) - tail]) for each in (new, old))
        return redo, undo
    return partial(_swap, new), partial(_swap, old)


@dataclass(frozen=True)
class Patch:
    """Turns one puzzle into another of the same type, and back. It is false when the two are equal."""

    changes: dict[str, _Change]

    @classmethod
    def between(cls, old: Puzzle, new: Puzzle) -> Self:
        found = {field.name: _change(getattr(old, field.name), getattr(new, field.name)) for field in fields(old)}
        return cls({name: change for name, change in found.items() if change})

    def __bool__(self) -> bool:
        return bool(self.changes)

    def redo(self, puzzle: Puzzle) -> Puzzle:
        return replace(puzzle, **{name: redo(getattr(puzzle, name)) for name, (redo, _) in self.changes.items()})

    def undo(self, puzzle: Puzzle) -> Puzzle:
        return replace(puzzle, **{name: undo(getattr(puzzle, name)) for name, (_, undo) in self.changes.items()})
