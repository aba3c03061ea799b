import sys

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.check.cases import JudgeInput, cases
from lootpath.core.check.report import verdict_sentence
from lootpath.core.check.running.languages import Commands
from lootpath.core.check.running.process import Execution, Program
from lootpath.core.check.running.toolchains import build
from lootpath.core.check.trial import Trial, Trials

GIVEN = JudgeInput.of(*cases("drop", 1, 1))


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (0xC00000FD, "a stack overflow (0xC00000FD)"),
        (0xC0000005, "an invalid memory access (0xC0000005)"),
        (0xC0000094, "a division by zero (0xC0000094)"),
        (0xC0000409, "an abort or a buffer overrun (0xC0000409)"),
        (0xC0000135, "a missing DLL (0xC0000135)"),
        (0xC0001234, "exit status 0xC0001234"),
        (0xFFFFFFFF, "exit status -1"),
        (3, "exit status 3"),
    ],
)
def test_a_windows_status_is_put_in_words(status, words):
    trial = Trial(GIVEN, Program([]), Execution(status, "", "", 0))
    assert f"ended with {words}." in verdict_sentence(trial)


def test_a_real_crash_is_named():
    # On a thread that Python knows nothing of, where ctypes cannot turn the fault into an exception.
    windows = "ctypes.windll.kernel32.CreateThread(None, None, ctypes.c_void_p(8), None, 0, None); time.sleep(100)"
    code = f"import ctypes, time; {windows if sys.platform == 'win32' else 'ctypes.string_at(8, 1 << 20)'}"
    program = Program([sys.executable, "-c", code], 60)
    sentence = verdict_sentence(Trials(program, Job()).run(GIVEN))
    assert ("an invalid memory access" if sys.platform == "win32" else "Segmentation fault") in sentence


def test_a_compiler_that_fails_without_a_word_has_its_ending_told():
    with pytest.raises(LootpathError, match="The compiler ended with exit status 4"):
        build(Commands([sys.executable, "-c", "raise SystemExit(4)"], []), None, Job())
