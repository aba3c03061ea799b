"""Functions that are imported on first use, so that a short run loads only what it needs."""

from collections.abc import Callable
from functools import cache
from pkgutil import resolve_name
from typing import Any


def lazy(function: str) -> Callable[..., Any]:
    """A function of the core, given as `module:name`, that is imported when it is called."""
    resolve = cache(resolve_name)
    return lambda *arguments: resolve(f"lootpath.core.{function}")(*arguments)
