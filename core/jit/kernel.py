"""Hot loops, written once and run either as plain Python or compiled by Numba.

A kernel takes numbers and one-dimensional arrays, allocates nothing, and returns a number or None. Its annotations
are its compiled signature. It may use the helpers and constants of its own folder, of `search` and of the tile table:

    @kernel
    def total(values: ReadI64, signals: I64) -> int: ...

    total.prepare(job, work=len(values))(values, job.signals)

Importing and loading Numba costs about a second, so small work runs the same source on memoryviews. Their items are
Python ints, which are faster than NumPy's scalars and do not wrap where Numba would widen.
"""

from collections.abc import Callable
from typing import Annotated, Any, Generic, ParamSpec, TypeVar

import numpy as np
from numpy.typing import NDArray

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.base.job import CANCEL, DONE, Job

READ_ONLY = "read-only"
ReadU8 = Annotated[U8, READ_ONLY]
ReadI32 = Annotated[I32, READ_ONLY]
ReadI64 = Annotated[I64, READ_ONLY]

SMALL_WORK = 150_000
"""In cells or roads visited: about a tenth of a second of plain Python."""
WORTH_LOADING = 10 * SMALL_WORK
"""Once small jobs add up to this, loading the compiled kernel would have been as quick."""
CHECK_EVERY = 1 << 14
"""How many cells or roads a kernel visits between looks at the cancel flag."""

P = ParamSpec("P")
R = TypeVar("R")

HELPERS: list[Callable[..., Any]] = []
SUBROUTINES: list[Callable[..., Any]] = []
LOOKUPS: dict[Callable[..., Any], NDArray[Any]] = {}


def helper(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a function that kernels call. It is compiled into each of them."""
    HELPERS.append(function)
    return function


def subroutine(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a helper that stays a function of its own. A call costs more, but hot loops compete less for registers."""
    SUBROUTINES.append(function)
    return helper(function)


def lookup(column: NDArray[Any]) -> Callable[[int], int]:
    """A function with which kernels read a constant array. Uncompiled, it gives Python's own numbers."""
    values: list[int] = column.tolist()

    def read(index: int) -> int:
        return values[index]

    LOOKUPS[read] = column
    return read


def cancelled(signals: I64) -> bool:
    """For kernels. Compiled, it is an atomic load, since a plain read would be hoisted out of the loop."""
    return bool(signals[CANCEL])


def report(signals: I64, done: int) -> None:
    """For kernels: say how many units of the job's stage are done."""
    signals[DONE] = done


def keep_order() -> None:
    """For the hottest loops: the compiler may move no read or write of an array past this. It costs nothing to run."""


def unsigned(index: int) -> int:
    """For the hottest loops: promise that an index is not negative, which spares Numba's wrap-around test.

    A variable that may hold either such a number or a signed one silently becomes a float.
    """
    return index


class Kernel(Generic[P, R]):
    def __init__(self, source: Callable[P, R]) -> None:
        self.source = source
        self._compiled: Callable[P, R] | None = None
        self._plain_work = 0

    def prepare(self, job: Job, work: int) -> Callable[P, R]:
        """The quickest way to do about so much work. A call raises `Cancelled` rather than return half a result."""
        chosen = self.load(job) if self._worth_compiling(work) else self._run_plain

        def run(*args: P.args, **kwargs: P.kwargs) -> R:
            result = chosen(*args, **kwargs)
            job.check()
            return result

        return run

    def at_hand(self) -> Callable[P, R]:
        """The compiled kernel if it is loaded already, else the plain one: this never waits."""
        return self._compiled or self._run_plain

    def load(self, job: Job) -> Callable[P, R]:
        """The compiled kernel, from the cache, the warm-up process or the compiler."""
        if self._compiled is None:
            from lootpath.core.jit.warmup import wait_for

            wait_for(self.source, job)
            from lootpath.core.jit.compiler import compile_kernel

            self._compiled = compile_kernel(self.source)
            job.check()
        return self._compiled

    def _worth_compiling(self, work: int) -> bool:
        if self._compiled is not None or work > SMALL_WORK:
            return True
        self._plain_work += work
        if self._plain_work <= WORTH_LOADING:
            return False
        from lootpath.core.jit.cache import entry_for

        return entry_for(self.source).ready

    def _run_plain(self, *args: P.args, **kwargs: P.kwargs) -> R:
        source: Callable[..., R] = self.source
        return source(*map(_plain, args), **{name: _plain(value) for name, value in kwargs.items()})


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray):
        return value.data
    return value.item() if isinstance(value, np.generic) else value


kernel = Kernel
