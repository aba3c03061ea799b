"""Damaged machine code crashes whoever loads it, so all that loads a kernel here is in a process of its own."""

import os
import shutil
import subprocess
import sys

import pytest

from lootpath.core.base.job import Job
from lootpath.core.jit import warmup
from lootpath.core.jit.cache import Entry, entry_for
from lootpath.core.search.arcs import list_arcs

KERNELS = """
def double(value: int) -> int:
    return 2 * value

def triple(value: int) -> int:
    return 3 * value
"""

PRELUDE = """
import os, shutil, sys
from lootpath.core.jit.cache import Entry, entry_for
from lootpath.core.jit.compiler import compile_kernel
from own_kernels import double, triple

entry, other = entry_for(double), entry_for(triple)

def load():
    compiled = compile_kernel(double)
    assert compiled(21) == 42
    return "loaded" if compiled.stats.cache_hits else "compiled"

def file(pattern, entry=entry):
    (path,) = entry.folder.glob(pattern)
    return path

def patch(pattern, start, change):
    data = bytearray(file(pattern).read_bytes())
    assert len(data) > start
    new = change(data[start:])
    data[start : start + len(new)] = new
    file(pattern).write_bytes(data)

def zero(pattern, start):
    patch(pattern, start, lambda rest: bytes(len(rest[:4096])))

def flip(pattern, start):
    patch(pattern, start, lambda rest: bytes([rest[0] ^ 1]))

def folder_for(path):
    path.unlink()
    path.mkdir()

def file_for(path):
    shutil.rmtree(path)
    path.touch()
"""

DAMAGE = [
    "zero('*.nbc', 200)",
    "zero('*.nbc', 4096)",
    "zero('*.nbi', 0)",
    "zero('ready', 0)",
    "flip('*.nbc', 700)",
    "flip('*.nbi', 100)",
    "flip('ready', 5)",
    "os.truncate(file('*.nbc'), 1000)",
    "os.truncate(file('*.nbi'), 0)",
    "os.truncate(file('ready'), 0)",
    "file('*.nbc').unlink()",
    "file('*.nbi').unlink()",
    "zero('*.nbc', 200); file('ready').unlink()",
    "shutil.copy(file('*.nbc', other), file('*.nbc'))",
    "shutil.copy(file('*.nbi', other), file('*.nbi'))",
    "shutil.copy(file('*.nbi'), file('*.nbc'))",
    "shutil.rmtree(entry.folder); shutil.copytree(other.folder, entry.folder)",
    "folder_for(file('*.nbc'))",
    "folder_for(file('ready'))",
    "file_for(entry.folder)",
    "file_for(entry.folder.parent)",
]


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LOOTPATH_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "own_kernels.py").write_text(KERNELS)
    yield
    warmup.stop_warmup()


@pytest.fixture
def start(tmp_path):
    def start(script):
        command = [sys.executable, "-c", PRELUDE + script]
        return subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    return start


def lines_of(process, status=0):
    output, _ = process.communicate(timeout=300)
    assert process.returncode == status, output
    return output.splitlines()


def test_any_damage_costs_one_compile(start):
    script = f"""
compile_kernel(triple)
load()
for damage in {DAMAGE!r}:
    exec(damage)
    print(damage, entry.ready, load(), entry.ready, load(), flush=True)
"""
    assert lines_of(start(script)) == [f"{damage} False compiled True loaded" for damage in DAMAGE]


def test_a_cache_that_cannot_be_changed_is_used_only_while_it_is_whole(start):
    # Refused by a hook, because modes stop neither a superuser nor Windows.
    script = """
refused = set()

def refuse(event, arguments):
    if event in refused and (event != "open" or arguments[2] & (os.O_WRONLY | os.O_RDWR)):
        raise PermissionError(13, "Permission denied")

sys.addaudithook(refuse)
load()
refused = {"os.remove", "os.rmdir", "os.rename", "os.mkdir", "os.utime", "open"}
print(load())
refused, everything = set(), refused
zero("*.nbc", 200)
for refused in (everything, {"os.remove"}):
    print(load(), load(), entry.ready)
"""
    assert lines_of(start(script)) == ["loaded", "compiled compiled False", "compiled compiled False"]


def test_a_kill_in_mid_write_and_then_two_writers_at_once_leave_a_whole_entry(start):
    killed = """
sys.addaudithook(lambda event, arguments: event == "os.rename" and arguments[1].endswith(".nbc") and os._exit(9))
load()
"""
    lines_of(start(killed), status=9)
    racing = """
compile_kernel(triple)
print(flush=True)
input()
for _ in range(5):
    load()
    entry.clear()
load()
print(flush=True)
if input():
    load()
    print(load(), *sorted(path.suffix or path.name for path in entry.folder.iterdir()))
"""
    first, second = writers = start(racing), start(racing)
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        print(file=writer.stdin, flush=True)
    for writer in writers:
        writer.stdout.readline()
    print(file=first.stdin, flush=True)
    assert lines_of(first) == []
    print("look", file=second.stdin, flush=True)
    assert lines_of(second) == ["loaded .nbc .nbi ready"]


def damaged_entry():
    for kernel in warmup.all_kernels():
        entry_for(kernel.source).create()
        entry_for(kernel.source).mark("ready")
    entry = entry_for(list_arcs.source)
    (entry.folder / "stray.1.nbc").write_bytes(bytes(100))
    return entry


def test_a_solve_in_the_window_leaves_a_damaged_kernel_to_the_child():
    entry = damaged_entry()
    warmup.wait_for(list_arcs.source, Job())
    assert (entry.ready, warmup._child) == (False, None)
    warmup.compile_in_child()
    warmup.wait_for(list_arcs.source, Job())
    assert entry.ready
    assert not (entry.folder / "stray.1.nbc").exists()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize("name", ["ready", "own.1.nbc"])
def test_a_pipe_in_place_of_a_file_is_not_waited_on(tmp_path, name):
    entry = Entry(tmp_path / "kernel" / "version")
    entry.create()
    entry.mark("ready")
    os.mkfifo(tmp_path / "pipe")
    shutil.move(tmp_path / "pipe", entry.folder / name)
    assert not entry.ready
