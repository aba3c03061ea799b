import io
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lootpath.core.base.errors import NOWHERE, LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.formats import (
    FORMATS,
    AmbiguousFormat,
    ReadOptions,
    read_bytes,
    read_file,
    read_stream,
    read_text,
    write_text,
)
from lootpath.core.formats.files import input_files
from lootpath.core.puzzles.kind import kind_of
from support.texts import DROP, HEIST, RAID, refusal

NATIVE = write_text([puzzle for text in (RAID, HEIST, DROP) for puzzle in read_text(text).puzzles], "native").text
TEXTS = pytest.mark.parametrize("text", [RAID, HEIST, DROP, NATIVE], ids=["raid", "heist", "drop", "native"])


def titled(title):
    return NATIVE.replace('"kind": "raid"', f'"kind": "raid", "title": "{title}"')


@TEXTS
def test_encodings_marks_and_line_ends_change_nothing(text):
    for line_end in ("\n", "\r\n", "\r", "\r\r\n", " \t\n\n  "):
        varied = text.replace("\n", line_end)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
            assert read_bytes(varied.encode(encoding)) == read_text(text)


@pytest.mark.parametrize("text", [RAID, HEIST, DROP])
def test_any_white_space_separates_judge_text(text):
    for old, new in ((" ", "\u00a0"), (" ", "\u3000\t"), ("\n", "\u200b\n"), ("\n", " ")):
        assert read_text(text.replace(old, new)) == read_text(text)


def test_lines_are_counted_whatever_ends_them():
    for line_end in ("\r\n", "\r"):
        place = refusal(RAID.replace("q 7", "q x").replace("\n", line_end)).place
        assert (place.line, place.column, place.excerpt) == (5, 3, "q x")


@pytest.mark.parametrize(
    ("title", "encoding"), [("보스 몬스터", "CP949"), ("Café", "Windows-1252"), ("Ärger Über", "Windows-1252")]
)
def test_a_guessed_encoding_is_a_notice_and_a_given_one_is_not(title, encoding):
    data = titled(title).encode(encoding)
    loaded = read_bytes(data, "in")
    assert loaded.puzzles[0].title == title
    assert [str(notice) for notice in loaded.notices] == [f"in: this file is not UTF-8, and was read as {encoding}"]
    assert read_bytes(data, options=ReadOptions(encoding=encoding)) == replace(loaded, notices=[])


@pytest.mark.parametrize(
    ("data", "encoding", "message"),
    [
        (b"\x7fELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0>\0\xff", None, "in: this is a binary file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "in: this picture is damaged"),
        (b"1\n2 \xff", "utf-8", "in:2:3: the byte 0xff"),
        ("1\nété à côté ".encode() + b"\xff", None, "in:2:12: the byte 0xff"),
        (RAID.encode("utf-16")[:-1], None, "in:6:4: the byte"),
        (b"1", "klingon", "in: cannot decode with 'klingon'"),
        (b"\xef\xbb\xbf12\xff", "utf-8-sig", "in:1:3: the byte 0xff"),
        (b"1\xff", "idna", "in:1:2: the byte 0xff"),
        (b"1", "hex", "in: cannot decode with 'hex'"),
    ],
)
def test_undecodable_bytes_are_refused(data, encoding, message):
    with pytest.raises(LootpathError, match=message):
        read_bytes(data, "in", ReadOptions(encoding=encoding))


def test_a_chosen_format_is_the_only_one_tried():
    assert "'X' for a wall" in refusal(HEIST, "raid").message
    assert "expected one of: native" in refusal(HEIST, "pdf").message


def test_two_readings_are_both_named(monkeypatch):
    drop = FORMATS["drop"]
    twin = replace(drop, name="twin", read=lambda source, job: replace(drop.read(source, job), format="twin"))
    monkeypatch.setitem(FORMATS, "twin", twin)
    error = refusal(DROP)
    assert isinstance(error, AmbiguousFormat)
    assert error.formats == ["drop", "twin"]


def test_a_folder_and_a_missing_file_are_refused(tmp_path):
    with pytest.raises(LootpathError, match="this is a folder"):
        read_file(tmp_path)
    with pytest.raises(LootpathError, match=r"gone\.txt: cannot read"):
        read_file(tmp_path / "gone.txt")


def test_a_stream_is_not_read_past_the_limit(monkeypatch):
    monkeypatch.setattr(input_files, "MAX_FILE_BYTES", 2**20)
    stream = io.BytesIO(b" " * 2**23)
    with pytest.raises(LootpathError, match="limit of 1 MB"):
        read_stream(stream)
    assert stream.tell() < 2**22


@TEXTS
def test_reading_can_be_cancelled(text):
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        read_text(text, job=job)


@TEXTS
@given(data=st.data())
def test_a_damaged_file_gives_valid_puzzles_or_our_own_error(text, data):
    damaged = bytearray(text.encode())
    insert = st.binary(max_size=2) | st.text('019 \n.-aBX*$"[]{},:\\', max_size=3).map(str.encode)
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(damaged)))
        damaged[at : at + data.draw(st.integers(0, 4))] = data.draw(insert)
    try:
        puzzles = read_bytes(bytes(damaged), "in").puzzles
    except LootpathError as error:
        assert error.place.file == "in"
    else:
        for puzzle in puzzles:
            kind_of(puzzle).shape.validate(puzzle, NOWHERE)


def test_text_that_is_not_wholly_utf_8_is_never_read_without_a_notice():
    data = titled("été ? à côté").encode().replace(b"?", b"\xff")
    assert [notice.message for notice in read_bytes(data).notices] == [
        "this file is not UTF-8, and was read as Windows-1252"
    ]
