"""The difference between two versions of a puzzle, small enough to keep thousands of them for undo."""

import zlib
from dataclasses import dataclass, fields, replace
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from lootpath.core.base.arrays import U8, Indices, same
from lootpath.core.model.puzzle import Puzzle

Array = NDArray[Any]

_MOST_SCATTERED = 32_768
"""Past this many changed words, a compressed copy of the stretch is smaller than a list of them."""


class _Change(Protocol):
    def redo(self, value: Any) -> Any: ...
    def undo(self, value: Any) -> Any: ...


@dataclass(frozen=True)
class _Swap:
    old: object
    new: object

    def redo(self, value: object) -> object:
        return self.new

    def undo(self, value: object) -> object:
        return self.old


@dataclass(frozen=True)
class _TupleSplice:
    start: int
    old: tuple[object, ...]
    new: tuple[object, ...]

    def redo(self, value: tuple[object, ...]) -> tuple[object, ...]:
        return value[: self.start] + self.new + value[self.start + len(self.old) :]

    def undo(self, value: tuple[object, ...]) -> tuple[object, ...]:
        return _TupleSplice(self.start, self.new, self.old).redo(value)


@dataclass(frozen=True)
class _Scatter:
    """Some bytes of an array changed. Flipping the same bits again takes the change back."""

    offsets: Indices
    flipped: U8

    def redo(self, value: Array) -> Array:
        changed = value.copy()
        _bytes(changed)[self.offsets] ^= self.flipped
        return changed

    undo = redo


@dataclass(frozen=True)
class _ArraySplice:
    """All but the first `head` and last `tail` bytes of an array changed. Each side is a shape and its middle."""

    head: int
    tail: int
    old: tuple[tuple[int, ...], bytes]
    new: tuple[tuple[int, ...], bytes]

    def redo(self, value: Array) -> Array:
        shape, packed = self.new
        data, middle = _bytes(value), np.frombuffer(zlib.decompress(packed), np.uint8)
        joined = np.concatenate([data[: self.head], middle, data[len(data) - self.tail :]])
        return joined.view(value.dtype).reshape(shape)

    def undo(self, value: Array) -> Array:
        return _ArraySplice(self.head, self.tail, self.new, self.old).redo(value)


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
        return _Scatter(offsets.astype(np.int32), first[offsets] ^ second[offsets]) if len(offsets) else None
    head, tail = _shared_ends(first, second)
    before, after = (zlib.compress(data[head : len(data) - tail].data, 1) for data in (first, second))
    return _ArraySplice(head, tail, (old.shape, before), (new.shape, after))


def _change(old: Any, new: Any) -> _Change | None:
    if isinstance(old, np.ndarray) and old is not new:
        return _array_change(old, new)
    if same(old, new):
        return None
    if isinstance(old, tuple):
        head, tail = _shared_ends(np.fromiter(old, object), np.fromiter(new, object))
        return _TupleSplice(head, old[head : len(old) - tail], new[head : len(new) - tail])
    return _Swap(old, new)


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
        return replace(puzzle, **{name: change.redo(getattr(puzzle, name)) for name, change in self.changes.items()})

    def undo(self, puzzle: Puzzle) -> Puzzle:
        return replace(puzzle, **{name: change.undo(getattr(puzzle, name)) for name, change in self.changes.items()})
