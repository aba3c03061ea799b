"""Right programs, saved as people save them, build and run."""

import shutil
import sys
from dataclasses import replace

import pytest

from lootpath.core.base.job import Job
from lootpath.core.check.running.java_source import java_names
from lootpath.core.check.running.languages import language_of_command, language_of_file
from lootpath.core.check.running.process import Program, run_program
from lootpath.core.check.running.toolchains import (
    BuildFailed,
    MissingCompiler,
    as_command,
    as_text,
    build,
    usual_commands,
)

# Each reads a depth, recurses that far, and prints it. The usual stack holds a small part of that.
DEEP_C = """\
#include <stdio.h>
#ifdef ONLINE_JUDGE
int down(int n) { volatile char room[64]; room[0] = 1; return n ? down(n - 1) + room[0] : 0; }
#endif
int size; // 크기
int main() { scanf("%d", &size); printf("%d\\n", down(size)); }
"""
DEEP_JAVA = """\
package contest;
class Helper { static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; } } // 깊이: public class Wrong
public class Main {
    public static void main(String[] a) {
        if (System.getProperty("ONLINE_JUDGE") != null)
            System.out.println(Helper.down(new java.util.Scanner(System.in).nextInt()));
    }
}
"""
DEEP_KOTLIN = (
    "fun down(n: Int): Int = if (n == 0) 0 else down(n - 1) + 1\nfun main() = println(down(readLine()!!.toInt()))"
)
DEEP_NODE = """\
const down = (n) => (n ? down(n - 1) + 1 : 0);
console.log(down(+require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "input.txt")));
"""
DEEP_RUST = """\
fn down(n: u32) -> u32 {
    let room = [1; 16];
    if n == 0 { 0 } else { down(n - 1) + unsafe { std::ptr::read_volatile(&room)[0] } }
}
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", down(line.trim().parse().unwrap()));
}
"""


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("my solution.py", "print(input())", "utf-8-sig"),
        ("it's.c", DEEP_C, "cp949"),
        ("old.cpp", f"#include <iostream>\nusing namespace std;\n{DEEP_C}", "utf-16"),
        ("Raid_20005.java", DEEP_JAVA, "cp949"),
        ("20005 풀이.kt", DEEP_KOTLIN, "utf-8"),
        ("a.js", DEEP_NODE, "utf-8-sig"),
        ("a.b c.rs", DEEP_RUST, "utf-8"),
    ],
    ids=["python", "c", "c++", "java", "kotlin", "javascript", "rust"],
)
def test_a_file_is_built_once_and_runs_with_the_judges_stack(tmp_path, name, text, encoding):
    (source := tmp_path / name).write_text(text, encoding)
    (folder := tmp_path / "built").mkdir()
    commands = usual_commands(source, folder)
    if not shutil.which(commands.build[0]):
        pytest.skip(f"{commands.build[0]} is not installed")
    build(replace(commands, build=as_command(as_text(commands.build))), source, Job())
    assert sorted(tmp_path.iterdir()) == sorted([source, folder])
    if not name.endswith(".py"):
        source.unlink()
    run = run_program(Program(as_command(as_text(commands.run)), 60), "300000\n", Job())
    assert (run.output.split(), run.status) == (["300000"], 0), run.errors


MAIN = "public static void main(String[] a) {}"


@pytest.mark.parametrize(
    ("text", "file", "main"),
    [
        (f"class Node {{ public int x; }}\npublic class Main {{ {MAIN} }}", "Main", "Main"),
        (f"public final class Raid {{ static class Node {{}} {MAIN} }}", "Raid", "Raid"),
        (f"class Node {{}} class Solution {{ {MAIN} }}", "Main", "Solution"),
        (f"class Try {{ {MAIN} }} public class Main {{ {MAIN} }}", "Main", "Main"),
        (
            f"/* public class Old {{ */ class A {{ String s = \"public class B {{\"; char c = '{{'; {MAIN} }}",
            "Main",
            "A",
        ),
        (f"package a.b;\nclass Outer {{ public static class Inner {{ {MAIN} }} }}", "Main", "a.b.Outer$Inner"),
    ],
)
def test_a_java_file_is_named_after_its_public_class_and_started_at_its_main(text, file, main):
    assert vars(java_names(text)) == {"file": file, "main": main}


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_a_failed_build_gives_the_compilers_message_about_the_users_file(tmp_path):
    (source := tmp_path / "mine.cpp").write_text("int main() { return undeclared; }")
    with pytest.raises(BuildFailed, match=r"(?m)^mine\.cpp:1.*undeclared"):
        build(usual_commands(source, tmp_path), source, Job())


@pytest.mark.parametrize(
    ("name", "tool"), [("a.c", "gcc"), ("a.java", "javac"), ("a.kt", "kotlinc"), ("a.js", "node"), ("a.rs", "rustc")]
)
def test_a_missing_compiler_is_named(tmp_path, monkeypatch, name, tool):
    monkeypatch.setenv("PATH", str(tmp_path))
    (source := tmp_path / name).write_text("x")
    with pytest.raises(MissingCompiler, match=f"{language_of_file(source).name} needs {tool},"):
        build(usual_commands(source, tmp_path), source, Job())


@pytest.mark.parametrize(
    ("command", "seconds", "megabytes"),
    [
        (["./a.out"], 1, 256),
        ([r"C:\jdk\bin\JAVA.EXE", "-cp", ".", "Main"], 3, 528),
        ([sys.executable, "a.py"], 5, 544),
        (["node", "a.js"], 5, 512),
    ],
)
def test_a_command_gets_the_allowance_of_its_language(command, seconds, megabytes):
    assert vars(language_of_command(command).extra(1, 256)) == {"seconds": seconds, "megabytes": megabytes}
