import gzip

import pytest

from lootpath.core.base.errors import LootpathError
from support.levels import read


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"%PDF-1.7\n1 0 obj", "PDF"),
        (gzip.compress(b"1 2 3", mtime=0), "gzip"),
        (b"PK\3\4" + bytes(26) + b"mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "OpenDocument"),
        ('<?xml version="1.0"?>\n<!-- map -->\n<osm version="0.6"/>', "OpenStreetMap"),
        ("<!DOCTYPE html>\n<html><body>1 2 3</body></html>", "HTML"),
        ("<level><wall/></level>", "XML '<level>'"),
        ('<tileset name="a"/>', "Tiled tileset"),
        ('{"type": "FeatureCollection", "features": []}', "GeoJSON"),
        ('{"ogmoVersion": "3.4.0", "layers": []}', "Ogmo"),
        ('{"rooms": [], "seed": 4}', "fields 'rooms', 'seed'"),
        ("NAME: four\nNODE_COORD_SECTION\n1 4 5\n2 6 7\n3 8 1\n", "TSPLIB"),
        ("1 Mill\n2 Dock\n#\n1 2 7\n", "TGF"),
        ("A: B C\nB: A D\nC: A D\n", "neighbours"),
        ("1\t2,1\t3,2\n2\t1,1\t3,1\n3\t2,1\t1,2\n", "neighbours"),
        ("4 6\n2 3 4\n1 3 4\n1 2 4\n1 2 3\n", "neighbours"),
        ("graph TD\n  A --> B\n", "Mermaid"),
        ('[gd_scene format=3]\n[node name="Level"]', "Godot"),
        ("#include <cstdio>\nint main() { return 0; }\n", "a program"),
    ],
)
def test_a_format_that_is_not_read_is_named(content, named):
    with pytest.raises(LootpathError) as refused:
        read(content, range=1)
    assert str(refused.value).startswith("in: this ") and named in refused.value.message


@pytest.mark.parametrize("text", ["DL NY 3\nNY LA 4\n", "P1 2 3\nP2 2 4\n", "1 2 3\n2 3 4\n4 5 6\n6 7 8\n#\n7 8 9\n"])
def test_roads_that_start_like_such_a_format_are_still_roads(text):
    assert read(text, range=1).format == "edges"


def test_numbers_that_fit_nothing_are_not_called_broken_judge_text():
    with pytest.raises(LootpathError, match="fits no format"):
        read("5\n1 3  3 2 4 1\n3  1  2 4  4 3\n")
