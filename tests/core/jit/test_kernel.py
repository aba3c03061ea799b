import errno
import os
import subprocess
import sys
import threading

import numpy as np
import pytest

from lootpath.core.base.arrays import I64
from lootpath.core.base.job import DONE, Cancelled, Job
from lootpath.core.jit import compiler
from lootpath.core.jit import kernel as kernel_module
from lootpath.core.jit.cache import entry_for
from lootpath.core.jit.compiler import compile_kernel
from lootpath.core.jit.kernel import SMALL_WORK, Kernel, ReadU8, cancelled, helper, report

BYTES = np.frombuffer(bytes([200, 100]), np.uint8)


@helper
def double(value: int) -> int:
    return 2 * value


def doubled_sum(values: ReadU8) -> int:
    return double(values[0] + values[1])


def spin(signals: I64) -> None:
    while not cancelled(signals):
        report(signals, 1)


@pytest.fixture(autouse=True)
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LOOTPATH_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def was_cached(compiled):
    return bool(compiled.stats.cache_hits)


def test_small_work_is_not_compiled_and_does_not_wrap():
    kernel = Kernel(doubled_sum)
    assert kernel.prepare(Job(), SMALL_WORK)(BYTES) == kernel.at_hand()(BYTES) == 600
    assert not entry_for(doubled_sum).ready
    assert kernel.prepare(Job(), SMALL_WORK + 1)(BYTES) == 600
    assert entry_for(doubled_sum).ready


def test_much_small_work_loads_a_kernel_but_never_compiles_one(monkeypatch):
    monkeypatch.setattr(kernel_module, "WORTH_LOADING", 10)
    kernel = Kernel(doubled_sum)
    kernel.prepare(Job(), 11)
    assert not entry_for(doubled_sum).ready
    compile_kernel(doubled_sum)
    kernel.prepare(Job(), 1)
    assert was_cached(kernel.at_hand())


def test_a_running_kernel_releases_the_gil_reports_and_stops():
    job = Job()

    def cancel_once_running():
        while not job.signals[DONE] and not job.cancelled:
            pass
        job.cancel()

    run = Kernel(spin).prepare(job, SMALL_WORK + 1)
    watcher = threading.Thread(target=cancel_once_running, daemon=True)
    watcher.start()
    with pytest.raises(Cancelled):
        run(job.signals)
    watcher.join()


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
def test_a_truncated_cache_is_mended(cache_folder, pattern):
    compile_kernel(doubled_sum)
    (path,) = cache_folder.rglob(pattern)
    path.write_bytes(path.read_bytes()[:60])
    assert compile_kernel(doubled_sum)(BYTES) == 600
    assert was_cached(compile_kernel(doubled_sum))


def test_numba_still_takes_our_cache_locator(cache_folder):
    """The locator is private to Numba. If this fails, `jit/compiler.py` must follow a change there."""
    assert not was_cached(compile_kernel(doubled_sum))
    assert sorted(path.suffix for path in entry_for(doubled_sum).folder.glob("*.nb?")) == [".nbc", ".nbi"]
    assert was_cached(compile_kernel(doubled_sum))


def test_a_fault_in_the_cache_is_not_hidden(monkeypatch):
    monkeypatch.setattr(compiler._Locator, "get_source_stamp", lambda locator: locator.renamed_in_a_new_numba)
    with pytest.raises(AttributeError, match="renamed_in_a_new_numba"):
        compile_kernel(doubled_sum)


def test_a_full_disk_is_reported_and_the_kernel_still_runs(monkeypatch, caplog):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", full)
    assert compile_kernel(doubled_sum)(BYTES) == 600
    assert not entry_for(doubled_sum).ready
    assert "No space left" in caplog.text


def test_works_with_no_writable_folder_and_says_so_once(cache_folder, caplog):
    cache_folder.write_text("a file is in the way")
    assert compile_kernel(doubled_sum)(BYTES) == compile_kernel(doubled_sum)(BYTES) == 600
    assert not entry_for(doubled_sum).ready
    assert caplog.text.count(f"{cache_folder}") == 1


def test_the_two_programs_of_a_bundle_share_the_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    hits = []
    for name in ("lootpath-cli", "lootpath"):
        (tmp_path / name).write_text(name)
        monkeypatch.setattr(sys, "executable", str(tmp_path / name))
        hits.append(was_cached(compile_kernel(doubled_sum)))
    assert hits == [False, True]


def test_only_versions_long_unused_are_dropped():
    old, recent = (entry_for(doubled_sum).folder.with_name(name) for name in ("old", "recent"))
    old.mkdir(parents=True)
    recent.mkdir()
    os.utime(old, (0, 0))
    compile_kernel(doubled_sum)
    assert (old.exists(), recent.exists()) == (False, True)


def test_a_change_to_a_helper_in_another_file_changes_the_entry(tmp_path):
    (tmp_path / "own_kernels.py").write_text("def own(): ...")
    script = "import own_kernels, lootpath.core.jit.cache as c; print(c.entry_for(own_kernels.own).folder)"
    folders = []
    for source in ("LIMIT = 1", "LIMIT = 1", "LIMIT = 2"):
        (tmp_path / "other_kernels.py").write_text(source)
        folders.append(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path))
    assert folders[0] == folders[1] != folders[2]
