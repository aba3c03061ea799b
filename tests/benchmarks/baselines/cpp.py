"""Builds the C++ baselines as shared libraries, so that a call is their work and nothing else."""

import ctypes
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from lootpath.core.model.map.tiles import WALL

LIKE_NUMBA = "-march=native", "-pthread"
"""Numba compiles for the processor at hand, so a rival with the same method may use all of its instructions too."""


def cpp_search(name, *flags):
    """The function `search` of `NAME.cpp`. It takes arrays for its pointers, and 64-bit integers."""
    compiler = shlex.split(os.environ.get("CXX") or "c++")
    if not shutil.which(compiler[0]):
        raise SystemExit(f"the C++ baselines need {compiler[0]}; install g++ or clang++, or name one in CXX")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source, library = Path(__file__).with_name(f"{name}.cpp"), Path(folder, f"{name}.so")
        subprocess.run([*compiler, "-std=c++17", "-O2", *flags, "-shared", "-fPIC", source, "-o", library], check=True)
        search = ctypes.CDLL(str(library)).search
    return lambda *arguments: search(*map(_argument, arguments))


def _argument(value):
    return ctypes.c_void_p(value.ctypes.data) if isinstance(value, np.ndarray) else ctypes.c_int64(value)


def walled(puzzle):
    """The flat map with a wall around it, its stride, and the place in it of each player and then of the boss."""
    stride = puzzle.width + 2
    markers = [(row + 1) * stride + column + 1 for row, column in puzzle.marker_cells]
    return np.pad(puzzle.tiles, 1, constant_values=WALL).reshape(-1), stride, markers
