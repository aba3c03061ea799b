import os
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given
from PIL import Image

from lootpath.core import load, save
from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import read_text, write_text
from lootpath.core.formats.levels.tiled.writer import CLASSES, COLUMNS, PICTURE, SIDE
from lootpath.core.model.intended import Intended
from lootpath.core.model.map.puzzle import Boss, Label, MapPuzzle, Player
from lootpath.core.model.network.puzzle import DropPuzzle
from support.strategies import map_puzzles

FORMATS = pytest.mark.parametrize("format", ["tmx", "tmj"])
KEEP = MapPuzzle.from_rows(
    "heist",
    ["#a.A$", "#→..↓", "#zZ.."],
    title='The <"keep"> & 성',
    keys="z",
    single_use="a",
    boss=Boss((2, 4), 10**12),
    players=(Player("q", (1, 2), 9), Player("c", (0, 2), 3), Player("d", (0, 2))),
    start="q",
    labels=(Label((2, 3), "두 줄\n<b>"),),
    notes="```\n1,\n 2\n```\n",
    intended=(Intended("trap", (1, 1), "q"),),
)


@FORMATS
@given(puzzle=map_puzzles())
def test_what_is_written_reads_back_equal_with_no_legend(format, puzzle):
    try:
        text = write_text([puzzle], format).text
    except LootpathError as error:
        assume("control characters" not in error.message)
        raise
    assert (read_text(text).puzzles, read_text(text).notices) == ([puzzle], [])


@FORMATS
def test_a_large_map_is_compressed(format):
    puzzle = MapPuzzle.blank("raid", 300, 300)
    text = write_text([puzzle], format).text
    assert (read_text(text).puzzles, len(text) < 20_000) == ([puzzle], True)


@pytest.mark.parametrize("puzzles", [[KEEP, KEEP], [DropPuzzle(1)]])
def test_only_one_map_fits(puzzles):
    with pytest.raises(LootpathError, match="single raid or heist"):
        write_text(puzzles, "tmx")


@FORMATS
def test_only_a_map_that_is_as_we_wrote_it_is_replaced_and_never_its_picture(format, tmp_path):
    path = tmp_path / f"keep.{format}"
    save([KEEP], path)
    (tmp_path / PICTURE).write_bytes(b"repainted")
    save([replace(KEEP, title="Again")], path)
    assert (load(path)[0].title, (tmp_path / PICTURE).read_bytes()) == ("Again", b"repainted")
    path.write_bytes(edited := path.read_bytes().replace(b"Ground", b"My ground"))
    with pytest.raises(LootpathError, match="another program made or changed this file"):
        save([KEEP], path)
    assert path.read_bytes() == edited


@pytest.mark.skipif(not (shutil.which("tiled") and shutil.which("tmxrasterizer")), reason="needs Tiled")
@FORMATS
def test_tiled_draws_it_and_saves_it_again_whole(format, tmp_path):
    def run(*command):
        own = {name: value for name, value in os.environ.items() if not name.startswith(("QT_", "XDG_"))}
        environment = own | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
        subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True, timeout=120)

    save([KEEP], tmp_path / f"keep.{format}")
    for again in ("tmx", "json"):
        run("tiled", "--export-map", again, f"keep.{format}", f"again.{again}")
        assert load(tmp_path / f"again.{again}") == [KEEP]

    run("tmxrasterizer", f"keep.{format}", "drawn.png")
    drawn, tiles = (np.asarray(Image.open(tmp_path / name).convert("RGBA"), int) for name in ("drawn.png", PICTURE))

    def tile(picture, row, column):
        return picture[row * SIDE :, column * SIDE :][:SIDE, :SIDE]

    shown = {(0, 0): "wall", (0, 1): "key:a", (0, 4): "document", (1, 2): "player:q", (1, 4): "down", (2, 4): "boss"}
    for cell, name in shown.items():
        expected = tile(tiles, *divmod(CLASSES.index(name), COLUMNS))
        solid = expected[:, :, 3] == 255
        assert solid.sum() > 100 and np.abs(tile(drawn, *cell) - expected)[solid].max() <= 2, name
