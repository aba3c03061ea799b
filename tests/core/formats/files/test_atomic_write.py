import errno
import os
import stat

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no POSIX modes or FIFOs")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old"
    path.write_bytes(b"old")
    return path


@posix_only
def test_a_link_and_the_mode_survive(old):
    old.chmod(0o640)
    link = old.with_name("link")
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (b"new", 0o640)


def test_a_new_file_gets_the_usual_mode_even_with_the_longest_name(old):
    new = old.with_name("n" * (255 if os.name == "posix" else 20))
    write_atomically(new, b"new")
    assert new.stat().st_mode == old.stat().st_mode


def test_a_full_disk_leaves_the_old_file_and_nothing_else(old, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(LootpathError, match="cannot save: No space left"):
        write_atomically(old, b"new")
    assert old.read_bytes() == b"old"
    assert list(old.parent.iterdir()) == [old]


def test_places_that_cannot_be_written_are_told_apart(old):
    old.chmod(0o444)
    for path, cause in ((old, "read-only"), (old.parent, "is a folder"), (old.parent / "no" / "x", "does not exist")):
        with pytest.raises(LootpathError, match=cause):
            write_atomically(path, b"new")
    assert old.read_bytes() == b"old"


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert reader.read() == b"new"
    assert pipe.is_fifo()
