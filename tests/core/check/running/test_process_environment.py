"""A checked program gets nothing of the bundle's, and opens no box when it crashes."""

import ctypes
import os
import subprocess
import sys

import pytest

from lootpath.core.base.job import Job
from lootpath.core.check.running.process import Program, run_program

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows has this setting")


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    return tmp_path


def printed(code):
    return run_program(Program([sys.executable, "-c", code], 60), "", Job()).output.strip()


def dll_folder():
    buffer = ctypes.create_unicode_buffer(1000)
    ctypes.windll.kernel32.GetDllDirectoryW(len(buffer), buffer)
    return buffer.value


def test_the_bundles_folders_are_taken_out_of_the_environment(bundle, monkeypatch):
    monkeypatch.setenv("PATH", str(bundle), prepend=os.pathsep)
    monkeypatch.setenv("QT_PLUGIN_PATH", os.pathsep.join([str(bundle / "plugins"), "own"]))
    monkeypatch.setenv("LD_LIBRARY_PATH", str(bundle))
    values = printed("import os; print(*map(os.environ.get, ['PATH', 'LD_LIBRARY_PATH', 'QT_PLUGIN_PATH']))")
    assert bundle.name not in values
    assert values.endswith(" own")


@on_windows
def test_the_bundles_dll_folder_is_withdrawn_while_a_program_starts(bundle, monkeypatch):
    seen, start = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *given, **named: seen.append(dll_folder()) or start(*given, **named)
    )
    ctypes.windll.kernel32.SetDllDirectoryW(str(bundle))
    try:
        assert (printed("print(7)"), seen, dll_folder()) == ("7", [""], str(bundle))
    finally:
        ctypes.windll.kernel32.SetDllDirectoryW(None)


@on_windows
def test_a_program_starts_with_the_systems_error_boxes_off(monkeypatch):
    kernel, seen, start = ctypes.windll.kernel32, [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *given, **named: seen.append(kernel.GetErrorMode()) or start(*given, **named)
    )
    before = kernel.SetErrorMode(0)
    try:
        assert (printed("print(7)"), seen, kernel.GetErrorMode()) == ("7", [3], 0)
    finally:
        kernel.SetErrorMode(before)
