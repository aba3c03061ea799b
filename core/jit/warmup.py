"""Filling the kernel cache from a child process, because a compile in a thread holds the GIL and cannot be stopped."""

import atexit
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.jit.cache import CORE, bundled_cli, entry_for
from lootpath.core.jit.kernel import Kernel

_POLL_SECONDS = 0.01
_NICENESS = 10

_child: subprocess.Popen[bytes] | None = None
_child_on_demand = False
_starting = threading.Lock()


def all_kernels() -> list[Kernel[..., Any]]:
    """Every kernel of the core, the shared ones first, since most puzzles need them."""
    paths = sorted((path for path in CORE.rglob("*.py") if b"\n@kernel" in path.read_bytes()), reverse=True)
    modules = [
        import_module(".".join(("lootpath.core", *path.relative_to(CORE).with_suffix("").parts))) for path in paths
    ]
    return list(dict.fromkeys(item for module in modules for item in vars(module).values() if isinstance(item, Kernel)))


def compile_all() -> None:
    """Compile whatever the cache lacks, taking first any kernel that another process is waiting for."""
    remaining = [kernel for kernel in all_kernels() if not entry_for(kernel.source).ready]
    while remaining:
        kernel = max(remaining, key=lambda kernel: entry_for(kernel.source).wanted)
        remaining.remove(kernel)
        kernel.load(Job())


def compile_in_child() -> None:
    """Until `stop_warmup`, a solve that finds its kernel missing or damaged starts the child and waits for it."""
    global _child_on_demand
    _child_on_demand = True


def start_warmup() -> None:
    """If the cache is cold or damaged, and can be written, start filling it in the background."""
    with _starting:
        if not _is_running():
            _start_child()


def _start_child() -> None:
    global _child
    entries = [entry_for(kernel.source) for kernel in all_kernels()]
    if not any(not entry.ready and entry.create() for entry in entries):
        return
    flags = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) | getattr(subprocess, "CREATE_NO_WINDOW", 0)
    nowhere = subprocess.DEVNULL
    # Without the child, kernels are compiled where they are needed.
    with suppress(OSError):
        _child = subprocess.Popen(_command(), stdin=nowhere, stdout=nowhere, stderr=nowhere, creationflags=flags)
        atexit.register(stop_warmup)
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, _child.pid, _NICENESS)


def stop_warmup() -> None:
    """End the child. An entry that it leaves half written is not marked ready."""
    global _child, _child_on_demand
    with _starting:
        child, _child, _child_on_demand = _child, None, False
    if child is not None:
        child.kill()
        child.wait()


def wait_for(source: Callable[..., Any], job: Job) -> None:
    """While the child is at work and has not compiled this kernel, ask for it next and wait."""
    entry = entry_for(source)
    if entry.ready:
        return
    if _child_on_demand:
        start_warmup()
    if not _is_running():
        return
    entry.create()
    entry.mark("wanted")
    with job.aside(tr("Preparing the solver for large puzzles. This happens only once.")):
        while not entry.ready and _is_running():
            time.sleep(_POLL_SECONDS)
            job.check()


def _is_running() -> bool:
    child = _child
    return child is not None and child.poll() is None


def _command() -> list[str]:
    if program := bundled_cli():
        return [str(program), "warm-up"]
    # -P keeps the working folder, where a user's puzzles and scripts are, off the import path.
    return [sys.executable, "-P", "-c", f"from {__name__} import compile_all; compile_all()"]
