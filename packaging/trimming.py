"""What PyInstaller would collect although Lootpath never loads it."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]
"""A file's name in the bundle, its source, and PyInstaller's word for its kind."""

UNUSED_MODULES = (
    *("tkinter", "readline", "curses", "ssl", "sqlite3", "setuptools", "pkg_resources", "scipy", "pytest"),
    *(f"PySide6.{name}" for name in ("QtNetwork", "QtOpenGL", "QtOpenGLWidgets", "QtDBus")),
    # No kernel uses Numba's thread pools.
    *("numba.np.ufunc.tbbpool", "numba.np.ufunc.omppool"),
    # Pillow only writes GIFs, and reads levels and tiles.
    *(f"PIL.{name}" for name in ("_avif", "_imagingcms", "_imagingft", "_imagingtk", "ImageQt")),
)

# The window is painted without OpenGL. GTK's theme plugin would bring all of GTK, which then misreads the themes of
# another system; the portal plugin gives the desktop's own file dialogs and colour scheme.
_UNUSED_FILES = re.compile(
    r"""PySide6/(.*/)?(
        translations/(?!qtbase_)
      | plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations|wayland-graphics-[^/]*)/
      | plugins/imageformats/(?!(lib)?q(svg|ico)\.)
      | plugins/.*q(gtk3|eglfs|linuxfb|minimal|vkkhrdisplay|vnc|tvirtualkeyboard)
      | opengl32sw
    )""",
    re.VERBOSE,
)


def trimmed(entries: list[Entry]) -> list[Entry]:
    unused = {entry for entry in entries if _UNUSED_FILES.match(Path(entry[0]).as_posix())}
    kept = [entry for entry in dict.fromkeys(entries) if entry not in unused]
    if sys.platform != "linux":
        return kept
    # A library goes too if only those plugins lead to it.
    suspects = _libraries_of(unused)
    orphans = suspects - _libraries_of(entry for entry in kept if Path(entry[0]).name not in suspects)
    return [entry for entry in kept if Path(entry[0]).name not in orphans]


def _libraries_of(entries: Iterable[Entry]) -> set[str]:
    """On Linux this includes the libraries of those libraries."""
    binaries = (source for _, source, kind in entries if kind in ("BINARY", "EXTENSION"))
    return {Path(name).name for source in binaries for name, _ in get_imports(source)}
