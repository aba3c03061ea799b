"""Fonts for the offscreen platform, which finds none by itself on Windows."""

import os
import sys
from collections import Counter
from pathlib import Path


def windows_font_folder():
    """The folder with the most installed TrueType fonts: Windows's own, or under Wine one of the host's."""
    import winreg

    with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"SOFTWARE\Microsoft\Windows NT\CurrentVersion\Fonts") as key:
        names = {str(winreg.EnumValue(key, index)[1]) for index in range(winreg.QueryInfoKey(key)[1])}
    own = Path(os.environ["WINDIR"], "Fonts")
    folders = Counter((own / name).parent for name in sorted(names) if name.lower().endswith(".ttf"))
    return max(folders, key=folders.get, default=own)


def provide_fixed_font():
    """Offscreen, Qt asks for "monospace", a name that only Linux knows."""
    from PySide6.QtGui import QFont, QFontDatabase

    asked = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    if sys.platform == "win32":
        latin = QFontDatabase.families(QFontDatabase.WritingSystem.Latin)
        QFont.insertSubstitutions(asked.family(), [name for name in latin if QFontDatabase.isFixedPitch(name)])
