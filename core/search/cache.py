"""Where compiled kernels are kept. Nothing here imports Numba, so asking whether a kernel is ready is cheap."""

import hashlib
import inspect
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

CORE = Path(__file__).parent.parent
KERNEL_FILES = "*kernels.py"
_SHARED_FILES = ("model/tiles.py", "search/job.py", "search/kernel.py", "search/compiler.py")
_KEEP_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Entry:
    """One version of one kernel: a folder of Numba's files, and the marks by which processes tell each other of it."""

    folder: Path

    @property
    def ready(self) -> bool:
        return os.access(self.folder / "ready", os.F_OK)

    @property
    def wanted(self) -> bool:
        return os.access(self.folder / "wanted", os.F_OK)

    def mark(self, name: str) -> None:
        with suppress(OSError):
            (self.folder / name).touch()

    def create(self) -> bool:
        """Make the folder, and say whether it can be written."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder).close()
        except OSError:
            return False
        return True

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def drop_old_versions(self) -> None:
        """Recent ones stay, since another installation may be using them."""
        for other in self.folder.parent.glob("*"):
            with suppress(OSError):
                if other != self.folder and time.time() - other.stat().st_mtime > _KEEP_SECONDS:
                    Entry(other).clear()


def entry_for(source: Callable[..., Any]) -> Entry:
    root = Path(os.environ.get("LOOTPATH_CACHE_DIR") or user_cache_path("lootpath", appauthor=False))
    return Entry(root / "kernels" / f"{source.__module__}.{source.__name__}" / _fingerprint(source.__module__))


@cache
def _fingerprint(module: str) -> str:
    """Numba notices a change to a kernel's own file, but not to the helpers and constants compiled into it."""
    own = Path(inspect.getfile(sys.modules[module]))
    sources = {own, *own.parent.glob(KERNEL_FILES), *CORE.glob(f"search/{KERNEL_FILES}")}
    sources.update(CORE / name for name in _SHARED_FILES)
    digest = hashlib.sha256(sys.version.encode())
    for path in sorted(sources):
        with suppress(OSError):
            digest.update(path.read_bytes())
    # The time of installation stands for a library's version, which is slow to look up and absent from a bundle.
    libraries = [spec.origin for name in ("numba", "llvmlite", "numpy") if (spec := find_spec(name))]
    for installed in filter(None, (*libraries, bundled_cli())):
        with suppress(OSError):
            digest.update(str(Path(installed).stat().st_mtime_ns).encode())
    return digest.hexdigest()[:16]


def bundled_cli() -> Path | None:
    """In a PyInstaller bundle, the command-line program."""
    if not getattr(sys, "frozen", False):
        return None
    return Path(sys.executable).with_name("lootpath-cli.exe" if sys.platform == "win32" else "lootpath-cli")
