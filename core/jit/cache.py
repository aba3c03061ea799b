"""Where compiled kernels are kept. Nothing here imports Numba, so asking whether a kernel is ready is cheap."""

import hashlib
import inspect
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_cache_path

CORE = Path(__file__).parent.parent
_SHARED_FILES = (
    "model/map/tiles.py",
    "base/job.py",
    "jit/kernel.py",
    "jit/rows.py",
    "jit/instructions.py",
    "jit/compiler.py",
)
_KEEP_SECONDS = 30 * 24 * 3600
_MOST_FILE_BYTES = 16 << 20
_CLEARING_TRIES = 3
"""Windows cannot remove a file in the moment that another process is checking it."""
_CLEARING_PAUSE_SECONDS = 0.003


def _content(path: Path) -> bytes:
    """A cache file's bytes. A pipe or a huge file in its place raises, so as not to block or fill the memory."""
    if not path.is_file() or path.stat().st_size > _MOST_FILE_BYTES:
        raise OSError(f"not a file of the cache: {path}")
    return path.read_bytes()


@dataclass(frozen=True)
class Entry:
    """One version of one kernel: a folder of Numba's files, and the marks by which processes tell each other of it.

    Numba runs whatever it finds in its files, so the mark `ready` holds their checksum. Writers take no lock: at worst
    they leave a mark that does not match, which costs a compile like any other damage.
    """

    folder: Path

    @property
    def ready(self) -> bool:
        """Whether the files are the very ones that were marked. Only then may Numba read them."""
        try:
            return _content(self.folder / "ready") == self._checksum()
        except OSError:
            return False

    @property
    def wanted(self) -> bool:
        return os.access(self.folder / "wanted", os.F_OK)

    def mark(self, name: Literal["ready", "wanted"]) -> None:
        with suppress(OSError):
            if name == "ready":
                (self.folder / name).write_bytes(self._checksum())
            else:
                (self.folder / name).touch()

    def _numba_files(self) -> list[Path]:
        return sorted(path for path in self.folder.iterdir() if path.suffix in (".nbi", ".nbc"))

    def _checksum(self) -> bytes:
        digest = hashlib.sha256(os.fsencode(f"{self.folder.parent.name}/{self.folder.name}"))
        for path in self._numba_files():
            digest.update(os.fsencode(path.name) + hashlib.sha256(_content(path)).digest())
        return digest.hexdigest().encode()

    def create(self) -> bool:
        """Make the folder, and say whether it can be written."""
        for folder in (self.folder.parent, self.folder):
            with suppress(OSError):
                if not folder.is_dir():
                    folder.unlink()
        # Not `tempfile`, which on Windows tries name after name for hours in a folder that refuses it.
        probe = self.folder / f"probe-{os.urandom(4).hex()}"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            probe.touch()
            probe.unlink(missing_ok=True)
        except OSError:
            return False
        return True

    def renew(self) -> bool:
        """Empty the folder, and say whether Numba can now fill it without coming upon any of the old files."""
        for _ in range(_CLEARING_TRIES):
            self.clear()
            with suppress(OSError):
                if self.create() and not self._numba_files():
                    return True
            time.sleep(_CLEARING_PAUSE_SECONDS)
        return False

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def drop_old_versions(self) -> None:
        """Remove this kernel's other versions, unless they were used lately, as another installation may do."""
        with suppress(OSError):
            os.utime(self.folder)
        for other in self.folder.parent.glob("*"):
            with suppress(OSError):
                if other != self.folder and time.time() - other.stat().st_mtime > _KEEP_SECONDS:
                    Entry(other).clear()


def entry_for(source: Callable[..., Any]) -> Entry:
    root = Path(os.environ.get("LOOTPATH_CACHE_DIR") or user_cache_path("lootpath", appauthor=False))
    folder = Path(inspect.getfile(sys.modules[source.__module__])).parent
    return Entry(root / "kernels" / f"{source.__module__}.{source.__name__}" / _fingerprint(folder))


@cache
def _fingerprint(folder: Path) -> str:
    """A hash of all that goes into a folder's kernels. Numba itself would miss changed helpers and constants."""
    sources = {*folder.glob("*.py"), *CORE.glob("search/**/*.py")}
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
