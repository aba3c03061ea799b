"""What a user's program inherits from this process, and what it must not."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path


def _bundle_folder() -> str | None:
    """Where the stand-alone bundle keeps its libraries, if this is the bundle. They are not for other programs."""
    return getattr(sys, "_MEIPASS", None)


def environment() -> dict[str, str]:
    variables = dict(os.environ)
    if not (bundle := _bundle_folder()):
        return variables
    variables["LD_LIBRARY_PATH"] = variables.pop("LD_LIBRARY_PATH_ORIG", "")
    # Windows looks for DLLs along PATH too.
    for name in variables.keys() & {"PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"}:
        folders = variables[name].split(os.pathsep)
        variables[name] = os.pathsep.join(folder for folder in folders if not Path(folder).is_relative_to(bundle))
    return variables


@contextmanager
def settings_for_a_child() -> Iterator[None]:
    """Windows hands a child these settings of the whole process, so they hold only while one is being started."""
    with ExitStack() as undo:
        if sys.platform == "win32":
            import ctypes
            import msvcrt

            # A crash or a missing DLL would open a message box, and the program would wait there for its time limit.
            no_boxes = msvcrt.SEM_FAILCRITICALERRORS | msvcrt.SEM_NOGPFAULTERRORBOX
            undo.callback(msvcrt.SetErrorMode, msvcrt.SetErrorMode(no_boxes))
            if bundle := _bundle_folder():
                # This way of naming the folder is not inherited, and serves another thread that imports meanwhile.
                undo.enter_context(os.add_dll_directory(bundle))
                undo.callback(ctypes.windll.kernel32.SetDllDirectoryW, bundle)
                ctypes.windll.kernel32.SetDllDirectoryW(None)
        yield
