"""The languages: how the judge built and ran each, and how much time and memory it allowed them."""

import re
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PureWindowsPath

from lootpath.core.base.job import Job
from lootpath.core.check.running.java_source import java_names
from lootpath.core.check.running.process import STACK_BYTES, Program, run_program

_JAVA_OPTIONS = ("-Xss512m", "-Xmx1920m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1")
_NODE_ON_WINDOWS = """\
// Solutions read /dev/stdin, which Windows lacks, and many do so only if the platform is the judge's.
const fs = require("fs");
for (const name of ["readFileSync", "readFile"]) {
  const read = fs[name];
  fs[name] = (path, ...rest) => read(path === "/dev/stdin" ? 0 : path, ...rest);
}
require("module").syncBuiltinESMExports();
Object.defineProperty(process, "platform", { value: "linux" });
"""


@dataclass(frozen=True)
class Allowance:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class SourceFile:
    path: Path
    text: str
    folder: Path
    """Where to build."""


@dataclass(frozen=True)
class Commands:
    build: Sequence[str]
    run: Sequence[str]
    files: Sequence[tuple[Path, str]] = ()
    """To write before the build: first a copy of the source in UTF-8, under a name that the compiler accepts."""
    other_builds: Sequence[Sequence[str]] = ()
    """To try in turn if the build fails."""


@dataclass(frozen=True)
class Language:
    name: str
    suffixes: tuple[str, ...]
    commands: Callable[[SourceFile], Commands]
    launchers: str = ""
    """A pattern for the programs that run it, by which a bare command is known to be in this language."""
    extra: Callable[[float, float], Allowance] = Allowance
    """From the seconds and MB that a problem allows to those that this language got."""


def _on_windows() -> bool:
    return sys.platform == "win32"


def _tool(*names: str) -> str:
    """The first that is installed, or else the first. Windows starts a batch file only by its full name."""
    for name in names:
        if found := shutil.which(name):
            return found if found.lower().endswith((".bat", ".cmd")) else name
    return names[0]


def _executable(source: SourceFile) -> str:
    return str(source.folder / ("solution.exe" if _on_windows() else "solution"))


def _stack_options() -> list[str]:
    """For the linker. On Linux the stack is set as the program starts."""
    option = {"win32": f"-Wl,--stack,{STACK_BYTES}", "darwin": f"-Wl,-stack_size,{STACK_BYTES:#x}"}.get(sys.platform)
    return [option] if option else []


def _native(source: SourceFile, compiler: str, suffix: str, *standards: str) -> Commands:
    """The judge offered several standards, and a name such as `size` or `ranges` is free in only some of them."""
    copy, built = source.folder / f"Main{suffix}", _executable(source)
    options = ["-O2", "-DONLINE_JUDGE", "-iquote", str(source.path.parent), *_stack_options()]
    first, *others = ([compiler, f"-std={each}", *options, "-o", built, str(copy), "-lm"] for each in standards)
    return Commands(first, [built], [(copy, source.text)], others)


def _c(source: SourceFile) -> Commands:
    return _native(source, _tool("gcc", "clang"), ".c", "gnu11")


def _cpp(source: SourceFile) -> Commands:
    return _native(source, _tool("g++", "clang++"), ".cpp", "gnu++17", "gnu++2a", "gnu++14")


def _java(source: SourceFile) -> Commands:
    names, folder = java_names(source.text), str(source.folder)
    copy = source.folder / f"{names.file}.java"
    build = [_tool("javac"), "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", folder, str(copy)]
    return Commands(build, [_tool("java"), *_JAVA_OPTIONS, "-cp", folder, names.main], [(copy, source.text)])


def _kotlin(source: SourceFile) -> Commands:
    copy, jar = source.folder / "Main.kt", str(source.folder / "Main.jar")
    build = [_tool("kotlinc"), str(copy), "-include-runtime", "-d", jar]
    return Commands(build, [_tool("java"), *_JAVA_OPTIONS, "-jar", jar], [(copy, source.text)])


def _python(source: SourceFile) -> Commands:
    """It runs where it is, so that it finds the modules beside it."""
    python, path = _tool(*(("py", "python") if _on_windows() else ("python3", "python"))), str(source.path)
    if not shutil.which(python) and not getattr(sys, "frozen", False):
        python = sys.executable
    return Commands([python, "-I", "-X", f"pycache_prefix={source.folder}", "-m", "py_compile", path], [python, path])


def _javascript(source: SourceFile) -> Commands:
    is_module = source.path.suffix.lower() == ".mjs" or re.search(r"(?m)^import\b(?!\s*\()", source.text)
    node, copy = _tool("node", "nodejs"), source.folder / ("Main.mjs" if is_module else "Main.cjs")
    files, options = [(copy, source.text)], ["--stack-size=65536"]
    if _on_windows():
        files.append((source.folder / "stdin.cjs", _NODE_ON_WINDOWS))
        options += ["--require", str(files[-1][0])]
    return Commands([node, "--check", str(copy)], [node, *options, str(copy)], files)


@cache
def _rust_stack_options() -> list[str]:
    if _on_windows() and shutil.which("rustc") and "msvc" in run_program(Program(["rustc", "-vV"]), "", Job()).output:
        return [f"/STACK:{STACK_BYTES}"]
    return _stack_options()


def _rust(source: SourceFile) -> Commands:
    copy, built = source.folder / "main.rs", _executable(source)
    options = ["-O", *(f"-Clink-arg={option}" for option in _rust_stack_options()), "-o", built, str(copy)]
    first, *others = ([_tool("rustc"), f"--edition={edition}", *options] for edition in (2021, 2018, 2024))
    return Commands(first, [built], [(copy, source.text)], others)


def _on_the_jvm(seconds: float, megabytes: float) -> Allowance:
    return Allowance(2 * seconds + 1, 2 * megabytes + 16)


CPP = Language("C++", (".cpp", ".cc", ".cxx"), _cpp)
LANGUAGES = (
    Language("Python", (".py",), _python, r"(py|python|pypy)[\d.]*w?", lambda s, mb: Allowance(3 * s + 2, 2 * mb + 32)),
    CPP,
    Language("C", (".c",), _c),
    Language("Java", (".java",), _java, "java", _on_the_jvm),
    Language("Kotlin", (".kt",), _kotlin, "kotlin", _on_the_jvm),
    Language(
        "JavaScript", (".js", ".cjs", ".mjs"), _javascript, "node(js)?", lambda s, mb: Allowance(3 * s + 2, 2 * mb)
    ),
    Language("Rust", (".rs",), _rust),
)


def language_of_file(path: Path) -> Language | None:
    return next((language for language in LANGUAGES if path.suffix.lower() in language.suffixes), None)


def language_of_command(command: Sequence[str]) -> Language:
    """By its launcher or its script. Any other program gets the plain limits, which are those of C++."""
    for word in map(PureWindowsPath, command):  # which knows both kinds of slash
        name = word.name.lower().removesuffix(".exe").removesuffix(".bat")
        for language in LANGUAGES:
            if language.launchers and (re.fullmatch(language.launchers, name) or name.endswith(language.suffixes)):
                return language
    return CPP
