"""What a program prints is shown as it meant it, in whichever encoding it writes."""

import sys

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.check.running.languages import Commands
from lootpath.core.check.running.process import Program, run_program
from lootpath.core.check.running.toolchains import build

KOREAN = "배열의 범위를 벗어났습니다"
every_encoding = pytest.mark.parametrize("encoding", ["utf-8", "cp949"])


@pytest.fixture
def writer(tmp_path):
    def command(data, then="pass"):
        (tmp_path / "data").write_bytes(data)
        code = f"import os, sys; data = open(sys.argv[1], 'rb').read(); os.write(1, data); os.write(2, data); {then}"
        return [sys.executable, "-S", "-c", code, str(tmp_path / "data")]

    return command


def run(command):
    return run_program(Program(command, 60), "", Job())


@every_encoding
def test_korean_is_read_on_both_streams(writer, encoding):
    done = run(writer(KOREAN.encode(encoding)))
    assert (done.output, done.errors) == (KOREAN, KOREAN)


@every_encoding
@pytest.mark.parametrize("shift", range(3))
def test_shortening_long_error_output_splits_no_character(writer, encoding, shift):
    errors = run(writer(f"{'x' * shift} {f'{KOREAN} ' * 400}{'x' * shift}".encode(encoding))).errors
    assert set(errors) - set(KOREAN + "x") == set("\n…")


def test_a_program_that_is_stopped_in_mid_character_is_still_read(writer):
    flood = f"{KOREAN} ".encode("cp949") * 50_000 + "끝".encode("cp949")[:1]
    done = run(writer(flood, "import time; time.sleep(100)"))
    assert done.flooded
    assert set(done.output) - set(KOREAN) == set("\n…")


def test_a_compiler_may_name_a_file_in_one_encoding_and_quote_it_in_another(writer):
    place, quoted = "바탕 화면\\풀이.cpp:1: error\n", f"  1 | int a  // {KOREAN}"
    compiler = writer(place.encode("cp949") + quoted.encode(), "sys.exit(1)")
    with pytest.raises(LootpathError) as raised:
        build(Commands(compiler, []), None, Job())
    assert str(raised.value).endswith(place + quoted)


@pytest.mark.parametrize("data", [b"7\0", "7\n".encode("utf-16"), b"7\x81\x8d\xff"], ids=repr)
def test_stray_bytes_neither_stop_the_check_nor_pass_for_the_answer(writer, data):
    done = run(writer(data))
    assert "7" in done.output
    assert done.output.split() != ["7"]
