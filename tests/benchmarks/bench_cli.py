"""The whole process of `lootpath-cli solve` on a sample, as it is on the first run after installing."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from functools import partial
from pathlib import Path

from baselines.turns import in_turns
from harness import Row

from lootpath.core import load, save, solve

SAMPLES = {
    "raid": "6 6 2\na.X...\n..X.b.\n..X...\n......\n.XXB..\n......\nb 7\na 9\n50\n",
    "heist": "1\n4 6\n******\n.a.A$*\n*$*B$*\n******\n0\n",
    "drop": "4 5 3\n3 8 2 6\n1 2 3\n2 3 2\n3 4 4\n",
}


def _output(command, environment):
    return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout


def _first_run(command, environment, folder):
    """With a kernel cache that has never been used."""
    return _output(command, {**environment, "LOOTPATH_CACHE_DIR": tempfile.mkdtemp(dir=folder)})


def _sample_files(folder):
    for kind, text in SAMPLES.items():
        path = folder / f"{kind}.txt"
        path.write_text(text, encoding="utf-8")
        yield f"a {kind} in judge text", path
    save(load(folder / "raid.txt"), folder / "raid.lootpath")
    yield "a native file", folder / "raid.lootpath"


def run():
    program = shutil.which("lootpath-cli", path=sysconfig.get_path("scripts"))
    if not program:
        raise SystemExit("lootpath-cli is not installed beside this Python; run: pip install -e '.[bench]'")
    with tempfile.TemporaryDirectory() as folder:
        # pip compiles bytecode as it installs. Here the first round does, for both sides, and is never the fastest.
        environment = {**os.environ, "PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        for name, path in _sample_files(Path(folder)):
            (ours, printed), (theirs, _) = in_turns(
                12,
                partial(_first_run, [program, "solve", path], environment, folder),
                partial(_output, [sys.executable, "-c", "import numpy"], environment),
            )
            assert printed.split() == [str(solve(puzzle).answer) for puzzle in load(path)]
            yield Row(f"`lootpath-cli solve`, first run, {name}", ours, "Python importing NumPy", theirs, at_most=3)
