"""Recovery copies on the disk: a locked folder for each running Lootpath, with two files for each document."""

import json
import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from PySide6.QtCore import QLockFile

from lootpath.core.base.errors import LootpathError, Place, system_reason
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.formats import FORMATS, write_atomically, write_text
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.files.state_folder import state_folder


def _new_name() -> str:
    return os.urandom(8).hex()


@dataclass(frozen=True)
class Origin:
    """What a recovery copy records about a document besides its puzzles."""

    name: str = ""
    path: str = ""
    format: str = "native"
    fingerprint: str = ""
    skipped: Sequence[str] = ()
    index: int = 0
    faulty_texts: Sequence[tuple[int, str]] = ()


@dataclass(frozen=True)
class Copy:
    file: Path
    """An ordinary native file, which can also be opened by hand."""

    @property
    def _origin_file(self) -> Path:
        return self.file.with_suffix(".json")

    def write(self, puzzles: Sequence[Puzzle], origin: Origin, job: Job) -> None:
        text = write_text(puzzles, "native", job).text
        # The puzzles come last, since it is their file that makes a copy exist.
        write_atomically(self._origin_file, json.dumps(asdict(origin)).encode())
        write_atomically(self.file, text.encode())

    def origin(self) -> Origin:
        """The copy's record, or a blank one if that is damaged, so that the puzzles still come back, untitled."""
        with suppress(OSError, ValueError, TypeError):
            origin = Origin(**json.loads(self._origin_file.read_bytes()))
            faulty = dict(origin.faulty_texts)
            texts = (origin.name, origin.path, origin.fingerprint, *origin.skipped, *faulty.values())
            indices_whole = all(type(index) is int for index in (origin.index, *faulty))
            if all(isinstance(text, str) for text in texts) and indices_whole and origin.format in FORMATS:
                return origin
        return Origin()

    def remove(self) -> None:
        with suppress(OSError):
            self.file.unlink(missing_ok=True)
            self._origin_file.unlink()


class Shelf:
    """The folder of one run. Its lock lies beside it and is taken first, so a folder in use is never seen unlocked."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or state_folder() / "recovery" / _new_name()
        self._lock_file = self.folder.with_suffix(".lock")
        self._lock = QLockFile(str(self._lock_file))
        self._lock.setStaleLockTime(0)  # a lock is stale when its process is gone, and never from age

    def new_copy(self) -> Copy:
        return Copy(self.folder / f"{_new_name()}.lootpath")

    def copies(self) -> list[Copy]:
        return [Copy(file) for file in sorted(self.folder.glob("*.lootpath"))]

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def claim_if_abandoned(self) -> bool:
        """Qt goes by the process that a lock file names, which a power cut can blank and a restart can hand on.

        Removing the file goes by the system's own lock on it, which lasts exactly as long as its owner.
        """
        return self.claim() or (self._lock.removeStaleLockFile() and self.claim())

    def prepare(self) -> None:
        """Make and lock the folder. It is called before each write, since the folder may have been deleted."""
        place = Place(str(self.folder))
        try:
            self.folder.parent.mkdir(0o700, parents=True, exist_ok=True)
            if not self._lock_file.exists():
                self._lock.unlock()
            if not self.claim():
                raise LootpathError(tr("cannot lock this folder; the disk may be full or read-only"), place)
            self.folder.mkdir(exist_ok=True)
        except OSError as error:
            raise LootpathError(tr("cannot make this folder: {reason}", reason=system_reason(error)), place) from None

    def release(self) -> None:
        """Unlock the folder, and delete it unless it holds copies for the next start."""
        if self._lock.isLocked():
            # Listed by a call that raises, so that a folder which cannot be read never passes for an empty one.
            with suppress(OSError):
                if not any(file.suffix == ".lootpath" for file in self.folder.iterdir()):
                    shutil.rmtree(self.folder)
            self._lock.unlock()


def claim_abandoned() -> list[Shelf]:
    """Lock and return the shelves whose program is no longer running."""
    try:
        folders = sorted(each for each in (state_folder() / "recovery").iterdir() if each.is_dir())
    except OSError:
        return []
    return [shelf for shelf in map(Shelf, folders) if shelf.claim_if_abandoned()]
