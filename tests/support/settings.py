"""Keeps a window in another process away from the user's settings, which on Windows are in the registry."""

OWN_SETTINGS = """
import os
from PySide6.QtCore import QSettings
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, os.environ["XDG_CONFIG_HOME"])
"""
"""To put before that process's script."""
