"""Solves puzzles with an earlier Lootpath, taken from the repository's history, in a process of its own."""

import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from lootpath.core import to_dict

COMMIT = "31db0de"
_SCRIPT = """
import json, sys, time
from lootpath.core import load, solve
from lootpath.core.search.job import Job
puzzles = load(sys.argv[1])
for puzzle in [*puzzles[:2], *puzzles]:  # The first two load the kernels.
    started = time.perf_counter()
    result = solve(puzzle).with_walks(Job())
    print(json.dumps([time.perf_counter() - started, result.route.steps, result.shortest]))
"""


def released_routes(puzzles):
    """For each heist the seconds, the steps, and whether they are proven."""
    command = ["git", "archive", "--format=zip", "--prefix=lootpath/", COMMIT, "core", "resources"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True)
    if archive.returncode:
        raise SystemExit(f"this baseline needs a clone with the commit {COMMIT} in its history")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
        Path(folder, "lootpath", "__init__.py").touch()
        native = {"format": "lootpath", "version": 1, "puzzles": list(map(to_dict, puzzles))}
        (path := Path(folder, "heists.lootpath")).write_text(json.dumps(native), encoding="utf-8")
        environment = os.environ | {"PYTHONPATH": folder, "LOOTPATH_CACHE_DIR": folder}
        output = subprocess.check_output([sys.executable, "-c", _SCRIPT, path], cwd=folder, env=environment, text=True)
    return [json.loads(line) for line in output.splitlines()[2:]]
