import json

import pytest

from lootpath.core import from_dict, load, save
from lootpath.core.cli import main
from support.levels import ROOM, ROOM_DRAWN, drawn, tile_layer, tmx

LEGEND = ["--tile", "1=wall", "--tile=2=player", "--tile", "3=boss"]
HEIST, UNFINISHED = ({"kind": kind, "rows": ["$"]} for kind in ("heist", "raid"))


@pytest.fixture
def room(tmp_path):
    (tmp_path / "room.tmx").write_text(tmx(tile_layer(ROOM), tile_layer([[1] * 4] * 3, "Roof")))
    return tmp_path / "room.tmx"


def test_a_legend_and_a_layer_read_a_level_that_is_refused_without(room, capsys):
    assert main(["solve", str(room)]) == 2
    assert "--tile 1=floor" in capsys.readouterr().err
    assert main(["convert", *LEGEND, "--layer", "Tiles", str(room), str(out := room.with_name("out.tmj"))]) == 0
    assert drawn(load(out)[0]) == ROOM_DRAWN


@pytest.mark.parametrize("tile", ["wall", "#=lava", "#=key:7"])
def test_a_bad_legend_is_a_usage_error(room, tile, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["solve", "--tile", tile, str(room)])
    assert "argument --tile: found" in capsys.readouterr().err


@pytest.mark.parametrize("to", ["tmx", "native"])
def test_converting_never_replaces_the_project_that_was_read(room, to, capsys):
    before = room.read_bytes()
    assert main(["convert", *LEGEND, "--to", to, str(room), str(room)]) == 2
    assert ("expected another name" in capsys.readouterr().err, room.read_bytes()) == (True, before)


def test_keep_going_gives_an_unfinished_puzzle_its_line(tmp_path, capsys):
    save(map(from_dict, (HEIST, UNFINISHED, HEIST)), path := tmp_path / "three.lootpath")
    assert (main(["solve", str(path)]), capsys.readouterr().out) == (2, "1\n")
    assert main(["solve", "--keep-going", str(path)]) == 2
    out, err = capsys.readouterr()
    assert (out, "puzzle 2" in err) == ("1\n-\n1\n", True)
    main(["solve", "--keep-going", "--json", str(path)])
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert ([(each["index"], each["answer"]) for each in lines], "boss" in lines[1]["error"]) == (
        [(1, 1), (2, None), (3, 1)],
        True,
    )
    assert main(["convert", "--puzzle", "2", str(path), str(tmp_path / "one.tmx")]) == 0
    assert load(tmp_path / "one.tmx") == [from_dict(UNFINISHED)]


def test_the_columns_of_both_ends_are_needed(tmp_path, capsys):
    (path := tmp_path / "roads.csv").write_text("from,to,west,east\nx,y,A,B\nz,w,B,C\n")
    assert main(["solve", "--range", "1", "--from-column", "west", "--to-column", "4", str(path)]) == 0
    assert capsys.readouterr().out == "3\n"
    assert main(["solve", "--range", "1", "--from-column", "west", str(path)]) == 2
    assert "both ends" in capsys.readouterr().err
