import os
import subprocess
import sys
import threading

import pytest

from lootpath.core.formats import write_atomically

OLD_NAME = ".lootpath-0123456789abcdef.tmp"

SAVE_THAT_PAUSES = """
import os, sys
from lootpath.core.formats import write_atomically

usual = getattr(os, sys.argv[2])

def pause(*arguments):
    setattr(os, sys.argv[2], usual)
    print(flush=True)
    input()
    usual(*arguments)

setattr(os, sys.argv[2], pause)
write_atomically(sys.argv[1], b"theirs")
"""


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def age(path):
    os.utime(path, (10**9, 10**9))


@pytest.fixture
def paused_save(tmp_path):
    started = []

    def start(before):
        command = [sys.executable, "-c", SAVE_THAT_PAUSES, tmp_path / "theirs", before]
        started.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        started[-1].stdout.readline()
        (temporary,) = tmp_path.iterdir()
        return started[-1], temporary

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.mark.parametrize("before", ["fsync", "replace"])
def test_the_next_save_clears_what_a_killed_one_left(tmp_path, paused_save, before):
    process, _ = paused_save(before)
    process.kill()
    process.wait()
    write_atomically(tmp_path / "mine", b"mine")
    assert names(tmp_path) == ["mine"]


@pytest.mark.parametrize(("before", "for_long"), [("fsync", False), ("fsync", True), ("replace", False)])
def test_a_save_in_another_process_is_left_to_finish(tmp_path, paused_save, before, for_long):
    process, temporary = paused_save(before)
    if for_long:
        age(temporary)
    write_atomically(tmp_path / "mine", b"mine")
    process.communicate(b"\n", timeout=60)
    assert (process.returncode, names(tmp_path)) == (0, ["mine", "theirs"])


def test_a_long_save_in_another_thread_is_left_to_finish(tmp_path, monkeypatch):
    def save_meanwhile(descriptor):
        monkeypatch.undo()
        age(*tmp_path.iterdir())
        other = threading.Thread(target=write_atomically, args=(tmp_path / "other", b"other"))
        other.start()
        other.join()

    monkeypatch.setattr(os, "fsync", save_meanwhile)
    write_atomically(tmp_path / "slow", b"slow")
    assert names(tmp_path) == ["other", "slow"]


@pytest.mark.parametrize("name", [OLD_NAME, ".lootpath-00000000-9999999999-0123456789abcdef.tmp"])
def test_a_file_whose_writer_cannot_be_asked_goes_once_it_is_old(tmp_path, name):
    (tmp_path / name).write_bytes(b"half")
    write_atomically(tmp_path / "mine", b"mine")
    assert names(tmp_path) == [name, "mine"]
    age(tmp_path / name)
    write_atomically(tmp_path / "mine", b"mine")
    assert names(tmp_path) == ["mine"]


def test_what_only_looks_like_a_leftover_stays(tmp_path):
    for name in (".lootpath-notes.tmp", f"{OLD_NAME}.bak", f"my{OLD_NAME}", ".lootpath-0123.tmp", "mine"):
        (tmp_path / name).write_bytes(b"precious")
    (tmp_path / OLD_NAME).mkdir()
    for path in tmp_path.iterdir():
        age(path)
    before = names(tmp_path)
    write_atomically(tmp_path / "mine", b"mine")
    assert names(tmp_path) == before


def test_many_saves_into_a_large_folder_list_it_seldom(tmp_path, monkeypatch):
    for number in range(1000):
        (tmp_path / f"{number}.in").touch()
    (tmp_path / OLD_NAME).touch()
    age(tmp_path / OLD_NAME)
    listings, listdir = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda folder: listings.append(folder) or listdir(folder))
    for number in range(50):
        write_atomically(tmp_path / f"{number}.out", b"")
    assert 1 <= len(listings) <= 5
    assert not (tmp_path / OLD_NAME).exists()
