"""Finds out, before Qt can abort over it, whether a window can be opened on Linux, and what to install if not."""

import ctypes
import os
import sys
from collections.abc import Callable, Mapping

# Each library with its package on Debian and Ubuntu, then on Fedora.
_ALWAYS = {
    "libGL.so.1": ("libgl1", "mesa-libGL"),
    "libEGL.so.1": ("libegl1", "mesa-libEGL"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
_FOR_X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    **{f"libxcb-{name}.so.0": (f"libxcb-{name}0", "libxcb") for name in ("randr", "render", "shape", "shm", "xfixes")},
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
}
_FOR_WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "libwayland-client"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "libwayland-cursor"),
}
_WITHOUT_WINDOW = "`lootpath-cli solve FILE` works without a display, and `xvfb-run lootpath` makes a virtual one."


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # It stays open, because a server may reset when its only client leaves, and then refuse Qt's connection.
    return not xcb.xcb_connection_has_error(connection)


def _platform(environment: Mapping[str, str]) -> str:
    if chosen := environment.get("QT_QPA_PLATFORM", "").split(";")[0].split(":")[0]:
        return chosen
    return "wayland" if environment.get("WAYLAND_DISPLAY") else "xcb"


def display_problem(environment: Mapping[str, str] = os.environ, loads: Callable[[str], bool] = _loads) -> str | None:
    """Why no window can be opened and how to fix that, or None. It is in English, as translations need Qt."""
    if sys.platform != "linux":
        return None
    platform = _platform(environment)
    needed = _ALWAYS | {"xcb": _FOR_X11, "wayland": _FOR_WAYLAND}.get(platform, {})
    problems = []
    if missing := {library: packages for library, packages in needed.items() if not loads(library)}:
        debian, fedora = (" ".join(dict.fromkeys(names)) for names in zip(*missing.values(), strict=True))
        problems.append(
            f"Qt needs system libraries that are missing: {', '.join(missing)}\n"
            f"  Debian, Ubuntu:  sudo apt install {debian}\n"
            f"  Fedora:          sudo dnf install {fedora}"
        )
    if platform == "xcb" and not environment.get("DISPLAY"):
        problems.append(f"There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.\n{_WITHOUT_WINDOW}")
    elif platform == "xcb" and not missing and not _x_server_answers():
        problems.append(f"The display {environment['DISPLAY']} does not answer.\n{_WITHOUT_WINDOW}")
    return "\n".join(problems) or None
