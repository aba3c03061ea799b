"""A large file whose list is past its limit is refused before it is decoded."""

import tracemalloc

import pytest

from lootpath.core import LootpathError, load
from lootpath.core.base.limits import MAX_ROADS

LISTS = {
    "roads.csv": ("source,target,length\r\n", "서울,b,1\r\n", ""),
    "roads.txt": ("source\ttarget\tlength\r\n", "서울\tb\t1\r\n", ""),
    "roads.graphml": ("<graphml><graph>", '<edge source="서" target="b"/>\r\n', "</graph></graphml>"),
    "roads.lootpath": (
        '{"format": "lootpath", "version": 1, "puzzles": [{"kind": "drop", "range": 1, "roads": [',
        '["서울", "b", 1],\r\n',
        '["a", "b", 1]]}]}',
    ),
}


@pytest.mark.parametrize("name", LISTS)
def test_it_takes_little_more_memory_than_its_bytes(tmp_path, name):
    (opening, road, closing), path = LISTS[name], tmp_path / name
    size = path.write_bytes((opening + road * (MAX_ROADS + 1000) + closing).encode())
    tracemalloc.start()
    try:
        with pytest.raises(LootpathError, match="number of roads is over the limit"):
            load(path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 2 * size


def test_blank_lines_in_utf16_are_not_counted_as_roads(tmp_path):
    path = tmp_path / "roads.csv"
    path.write_bytes(("source,target,length\na,b,1" + "\n" * 2_200_000).encode("utf-16"))
    with pytest.warns(UserWarning, match="no items"):
        assert load(path, range=1)[0].road_count == 1


def test_prose_above_a_fenced_puzzle_is_no_header_of_a_long_list(tmp_path):
    path = tmp_path / "notes.md"
    drop = f"1000 5 {MAX_ROADS}\n" + "1\n" * 1000 + "1 2 3\n" * MAX_ROADS
    path.write_text(f"Each road has three numbers, u, v, and its length.\n\n```\n{drop}```\n")
    with pytest.warns(UserWarning, match="skipped"):
        assert load(path)[0].road_count == MAX_ROADS
