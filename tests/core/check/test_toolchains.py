import shutil
import sys

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.check.process import Program, run_program
from lootpath.core.check.toolchains import as_command, as_text, build, usual_commands

PYTHON = ("py" if shutil.which("py") else "python") if sys.platform == "win32" else "python3"
JAVA = "public class Main { public static void main(String[] a) { System.out.println(7); } }"


@pytest.mark.parametrize(
    ("tool", "name", "text"),
    [
        (PYTHON, "my solution.py", "print(7)"),
        ("g++", "it's.cpp", '#include <cstdio>\nint main() { puts("7"); }'),
        ("javac", "Main.java", f"package contest;\n{JAVA}"),
        ("javac", "Other.java", JAVA),
    ],
)
def test_the_usual_commands_build_and_run_a_file(tmp_path, tool, name, text):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    (tmp_path / name).write_text(text)
    commands = usual_commands(tmp_path / name, tmp_path)
    if commands.build:
        build(as_command(as_text(commands.build)), None, Job())
    assert run_program(Program(as_command(as_text(commands.run)), 60), "", Job()).output.split() == ["7"]


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_a_failed_build_gives_the_compilers_message(tmp_path):
    (tmp_path / "a.cpp").write_text("int main() { return undeclared; }")
    with pytest.raises(LootpathError, match="undeclared"):
        build(usual_commands(tmp_path / "a.cpp", tmp_path).build, None, Job())
