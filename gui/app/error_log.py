"""The file `errors.log`, which every running Lootpath appends to."""

import faulthandler
import os
import time
from contextlib import suppress
from pathlib import Path

from lootpath.gui.files.state_folder import state_folder

_MOST_LOG_BYTES = 1 << 20


def log_path() -> Path:
    return state_folder() / "errors.log"


def write_to_log(report: str, with_stacks: bool = False) -> Path | None:
    """The file that the report went to, if any. The stacks are those of all threads."""
    path = log_path()
    with suppress(OSError):
        _rotate(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as stream:
            stream.write(f"{time.strftime('%Y-%m-%d %H:%M:%S %z')}\n{report}\n")
            if with_stacks:
                stream.flush()
                faulthandler.dump_traceback(stream, all_threads=True)
                stream.write("\n")
    except OSError:
        return None
    return path


def _rotate(path: Path) -> None:
    """A full log becomes the one older log. It is copied and emptied, not renamed, since others may have it open."""
    # Measured again once read, because another Lootpath may have just emptied it.
    if path.stat().st_size > _MOST_LOG_BYTES and len(full := path.read_bytes()) > _MOST_LOG_BYTES:
        path.with_suffix(".old.log").write_bytes(full)
        os.truncate(path, 0)
