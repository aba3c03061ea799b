import re
import sys
import threading
from pathlib import Path

import pytest

from lootpath.core.base.job import Cancelled, Job
from lootpath.core.jit import warmup
from lootpath.core.jit.cache import CORE, entry_for
from lootpath.core.jit.kernel import Kernel
from lootpath.core.search.arcs import list_arcs


@pytest.fixture(autouse=True)
def cold_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LOOTPATH_CACHE_DIR", str(tmp_path / "cache"))
    yield
    warmup.stop_warmup()


def mark(kernel, name):
    entry_for(kernel.source).create()
    entry_for(kernel.source).mark(name)


def test_every_kernel_is_in_a_module_that_the_warm_up_finds():
    sources = "".join(path.read_text("utf-8") for path in CORE.rglob("*.py"))
    declared = re.findall(r"^@kernel\ndef (\w+)", sources, re.MULTILINE)
    assert sorted(kernel.source.__name__ for kernel in warmup.all_kernels()) == sorted(declared)


def test_the_child_compiles_what_a_solve_waits_for():
    warmup.start_warmup()
    child = warmup._child
    job = Job()
    job.begin("Searching", 7)
    assert Kernel(list_arcs.source).load(job).stats.cache_hits
    assert job.stage == "Searching"
    warmup.stop_warmup()
    assert child.poll() is not None


def test_a_wanted_kernel_goes_first_and_a_ready_one_is_skipped(monkeypatch):
    ready, *others, wanted = warmup.all_kernels()
    mark(ready, "ready")
    mark(wanted, "wanted")
    order = []
    monkeypatch.setattr(Kernel, "load", lambda kernel, job: order.append(kernel))
    warmup.compile_all()
    assert order == [wanted, *others]


@pytest.mark.parametrize("ending", ["cancel", "child ends"])
def test_waiting_says_so_and_can_end_early(monkeypatch, ending):
    monkeypatch.setattr(warmup, "_command", lambda: [sys.executable, "-c", "import time; time.sleep(60)"])
    warmup.start_warmup()
    job = Job()

    def end_the_wait():
        while not job.stage.startswith("Preparing") and warmup._is_running():
            pass
        (job.cancel if ending == "cancel" else warmup.stop_warmup)()

    other = threading.Thread(target=end_the_wait)
    other.start()
    if ending == "cancel":
        with pytest.raises(Cancelled):
            warmup.wait_for(list_arcs.source, job)
    else:
        warmup.wait_for(list_arcs.source, job)
    other.join()
    assert entry_for(list_arcs.source).wanted


def test_no_child_is_started_for_a_warm_cache():
    for kernel in warmup.all_kernels():
        mark(kernel, "ready")
    warmup.start_warmup()
    assert warmup._child is None


def test_no_child_is_started_without_a_writable_cache(tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    warmup.start_warmup()
    assert warmup._child is None


def test_a_bundle_runs_its_command_line_program(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "lootpath"))
    program, command = warmup._command()
    assert (Path(program).with_suffix(""), command) == (tmp_path / "lootpath-cli", "warm-up")
