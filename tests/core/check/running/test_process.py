"""Programs that misbehave: the run ends, and nothing is left running."""

import sys
import threading

import psutil
import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.check.running.process import MOST_OUTPUT, Program, run_program
from support.desktop import wait_until

LEAVES_A_CHILD = """
import subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"], start_new_session={escapes})
open(sys.argv[1], "w").write(str(child.pid))
time.sleep({stays})
"""


def run(code, *arguments, text="", limit=30, job=None, **limits):
    return run_program(Program([sys.executable, "-c", code, *map(str, arguments)], limit, **limits), text, job or Job())


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_arguments_reach_the_program_untouched_by_any_shell():
    assert run("import sys; print(sys.argv[1], input())", "$HOME; *", text="7\n").output.split() == ["$HOME;", "*", "7"]


def test_a_program_that_hangs_without_reading_is_stopped():
    assert run("while True: pass", text="x" * 2_000_000, limit=0.3).status is None


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_flood_is_stopped_and_capped(stream):
    result = run(f"import sys\nwhile True: sys.{stream}.write('x' * 65536)")
    assert result.flooded
    assert len(result.output) + len(result.errors) < MOST_OUTPUT + 100


@pytest.mark.parametrize("escapes", [False, True])
def test_a_child_that_is_left_behind_is_ended(tmp_path, escapes):
    assert run(LEAVES_A_CHILD.format(escapes=escapes, stays=0), tmp_path / "pid").status == 0
    assert wait_until(lambda: is_gone(int((tmp_path / "pid").read_text())), 5)


def test_cancelling_ends_the_whole_tree(tmp_path):
    job, pid = Job(), tmp_path / "pid"
    canceller = threading.Thread(target=lambda: (wait_until(lambda: pid.exists() and pid.read_text()), job.cancel()))
    canceller.start()
    with pytest.raises(Cancelled):
        run(LEAVES_A_CHILD.format(escapes=True, stays=100), pid, job=job)
    canceller.join()
    assert wait_until(lambda: is_gone(int(pid.read_text())), 5)


def test_a_command_that_cannot_start_is_an_error(tmp_path):
    with pytest.raises(LootpathError, match="cannot start"):
        run_program(Program([str(tmp_path / "missing")]), "", Job())


HOLDS = "import sys, time; held = b'x' * (int(sys.argv[1]) << 20); time.sleep(float(sys.argv[2]))"


def test_the_memory_is_the_programs_own_and_not_ours():
    ours = b"x" * (150 << 20)
    small, large = (run(HOLDS, megabytes, 0.3).megabytes for megabytes in (0, 100))
    assert 1 < small < 60 < len(ours) >> 20
    assert large - small == pytest.approx(100, abs=15)


def test_a_program_is_stopped_at_its_memory_limit():
    result = run(HOLDS, 200, 100, memory_limit=100)
    assert (result.status, result.over_memory) == (None, True)
