"""A real X server of the test's own, for running the program as a user would."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

needs_desktop = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="a real window needs Xvfb and xdotool"
)


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return value


class Desktop:
    def __init__(self, display, home):
        self.environment = {
            **os.environ,
            "DISPLAY": display,
            "QT_QPA_PLATFORM": "xcb",
            "LANGUAGE": "en",
            "XDG_CONFIG_HOME": str(home / "config"),
            "LOOTPATH_STATE_DIR": str(home / "state"),
        }
        self.programs = []
        self._home = home

    def start(self, *command, **environment):
        program = subprocess.Popen(
            command, env=self.environment | environment, cwd=self._home, stderr=subprocess.PIPE, text=True
        )
        self.programs.append(program)
        return program

    def xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *map(str, arguments)], env=self.environment, capture_output=True, text=True
        ).stdout

    def window(self, title):
        """Wait for a window whose title matches, and give it the keyboard."""
        found = wait_until(lambda: self.xdotool("search", "--onlyvisible", "--name", title).split())[0]
        self.xdotool("windowfocus", "--sync", found)
        return found


@contextmanager
def desktop(home):
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-noreset", "-nolisten", "tcp", "-screen", "0", "1360x860x24"]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server, os.fdopen(reading) as pipe:
        os.close(writing)
        made = Desktop(f":{pipe.readline().strip()}", home)
        try:
            yield made
        finally:
            for program in made.programs:
                program.kill()
                program.wait()
                program.stderr.close()
            server.terminate()
