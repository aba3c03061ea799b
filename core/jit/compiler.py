"""The only module that imports Numba. It turns a kernel's source into machine code, through the cache if it can.

The cache locator and `_nrt` are private to Numba, which is why `pyproject.toml` bounds its version.
"""

import logging
import threading
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Annotated, Any, ParamSpec, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba.core.caching import InTreeCacheLocator
from numba.extending import lower_builtin, overload, register_jitable, type_callable

from lootpath.core.base.arrays import F64, I32, I64, U8
from lootpath.core.jit.cache import Entry, entry_for
from lootpath.core.jit.instructions import INSTRUCTIONS
from lootpath.core.jit.kernel import HELPERS, LOOKUPS, SUBROUTINES, unsigned

P = ParamSpec("P")
R = TypeVar("R")

# Kernels allocate nothing, so they can do without Numba's reference counting, which is costly around helper calls.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}
_INLINED = {**_OPTIONS, "forceinline": True}
_NUMBERS = {int: numba.int64, float: numba.float64, bool: numba.boolean, type(None): numba.void}
_ITEMS: dict[object, Any] = {U8: numba.uint8, I32: numba.int32, I64: numba.int64, F64: numba.float64}

_lock = threading.Lock()
_registered: set[Callable[..., Any]] = set()


class _Locator(InTreeCacheLocator):  # type: ignore[misc]
    """Points Numba at our entry, whose name says all there is to say about the version.

    Numba's own locators stamp a bundle's cache with the running program, so its two programs could not share it.
    """

    def __init__(self, source: Callable[..., Any], file: str) -> None:
        super().__init__(source, file)
        self._folder = entry_for(source).folder

    @classmethod
    def from_function(cls, source: Callable[..., Any], file: str) -> "_Locator":
        return cls(source, file)

    def get_cache_path(self) -> str:
        return str(self._folder)

    def ensure_cache_path(self) -> None:
        Entry(self._folder).create()

    def get_source_stamp(self) -> str:
        return self._folder.name


def compile_kernel(source: Callable[P, R]) -> Callable[P, R]:
    with _lock:
        for function in {*HELPERS, *LOOKUPS} - _registered:
            _register(function)
            _registered.add(function)
        entry = entry_for(source)
        try:
            if entry.ready or entry.renew():
                return _compile_through(entry, source)
            reason = "the folder cannot be written"
        except OSError as error:  # such as a full disk
            reason = str(error)
        _warn_once(entry.folder.parents[1], reason)
        return _compile(source, cached=False)


@cache
def _warn_once(folder: Path, reason: str) -> None:
    logging.getLogger(__name__).warning(
        "%s: cannot keep the compiled solvers, so they start slowly: %s", folder, reason
    )


def _register(function: Callable[..., Any]) -> None:
    if (column := LOOKUPS.get(function)) is None:
        register_jitable(**(_OPTIONS if function in SUBROUTINES else _INLINED))(function)
    else:
        overload(function, jit_options=_INLINED)(lambda index: lambda index: column[np.uint64(index)])


def _compile_through(entry: Entry, source: Callable[P, R]) -> Callable[P, R]:
    compiled = _compile(source, cached=True)
    # Even a ready entry gains a file if it was made for another processor.
    if cast(Any, compiled).stats.cache_misses:
        entry.mark("ready")
    entry.drop_old_versions()
    return compiled


def _compile(source: Callable[P, R], cached: bool) -> Callable[P, R]:
    # The setting is global, and the program that imported us may have kernels of its own.
    usual_locators = numba.config.CACHE_LOCATOR_CLASSES
    numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.{_Locator.__name__}"
    try:
        return cast(Callable[P, R], numba.njit(_signature(source), nogil=True, cache=cached, **_OPTIONS)(source))
    finally:
        numba.config.CACHE_LOCATOR_CLASSES = usual_locators


def _signature(function: Callable[..., Any]) -> Any:
    hints = get_type_hints(function, include_extras=True)
    return _numba_type(hints.pop("return"))(*map(_numba_type, hints.values()))


def _numba_type(hint: Any) -> Any:
    if hint in _NUMBERS:
        return _NUMBERS[hint]
    read_only = get_origin(hint) is Annotated
    return numba.types.Array(_ITEMS[get_args(hint)[0] if read_only else hint], 1, "C", readonly=read_only)


def _build_in(function: Callable[..., Any], instructions: Callable[..., Any]) -> None:
    """Have kernels run these instructions where they call the function."""
    signature = _signature(function)

    def generate(context: Any, builder: Any, _: Any, args: Any) -> Any:
        values = [
            context.make_array(kind)(context, builder, value).data if isinstance(kind, numba.types.Array) else value
            for kind, value in zip(signature.args, args, strict=True)
        ]
        return instructions(builder, *values) or context.get_dummy_value()

    type_callable(function)(lambda context: wraps(function)(lambda *args: signature))
    lower_builtin(function, *signature.args)(generate)


for _function, _instructions in INSTRUCTIONS.items():
    _build_in(_function, _instructions)
overload(unsigned, jit_options=_INLINED)(lambda index: lambda index: np.uint64(index))
