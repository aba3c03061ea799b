import json
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.formats import NeedsLegend, ReadOptions, read_file
from lootpath.core.formats.levels import level
from lootpath.core.formats.levels.linked_files import local_path
from lootpath.core.formats.levels.picture import tile_pictures
from support.levels import (
    ROOM,
    ROOM_DRAWN,
    ROOM_LEGEND,
    drawing,
    drawn,
    object_layer,
    packed,
    picture,
    read,
    said,
    tile_layer,
    tmj,
    tmx,
)

WALLS = tile_layer((np.array(ROOM) == 1).astype(int).tolist(), "Walls")
CLASSES = '<tile id="0" type="wall"/><tile id="1" class="Player"/><tile id="2" type="boss"/>'
TILESET = f'<tileset name="Set" tilewidth="2" tileheight="2" columns="2"><image source="set.png"/>{CLASSES}</tileset>'


@pytest.mark.parametrize("coding", ["csv ", " ", "base64 ", "base64 zlib", "base64 gzip", "base64 zstd"])
def test_every_encoding_of_a_layer(coding):
    encoding, compression = coding.split(" ")
    assert drawing(tmx(tile_layer(ROOM, "Tiles", encoding, compression)), tiles=ROOM_LEGEND) == ROOM_DRAWN
    data = packed(ROOM, compression) if encoding == "base64" else np.ravel(ROOM).tolist()
    layer = {"type": "tilelayer", "encoding": encoding, "compression": compression, "data": data}
    assert drawing(tmj(layer), tiles=ROOM_LEGEND) == ROOM_DRAWN


def test_flips_do_not_change_a_symbol_but_turn_an_arrow():
    flipped = [[1 | flips << 29 for flips in range(8)]]
    text = tmx(tile_layer(flipped), width=8, height=1)
    assert drawing(text, tiles={"1": "wall"}) == ["########"]
    assert drawing(text, tiles={"1": "right"}) == ["→↓→↑←↓←↑"]
    turned = (
        f'<object gid="1" x="{x}" y="{y}" rotation="{turn}"/>'
        for x, y, turn in ((0, 0, 90), (20, 0, 180), (30, 10, -90))
    )
    assert drawing(tmx(object_layer(*turned), width=3, height=1), tiles={"1": "right"}) == ["↓←↑"]


def test_the_topmost_layer_that_is_not_floor_wins_and_layers_can_be_chosen():
    over = tile_layer([[5, 6, 0, 0], [0, 6, 0, 0], [0] * 4], "Over")
    text = tmx(WALLS, f'<group name="Upstairs"><group name="Inner">{over}</group></group>')
    tiles = {"1": "wall", "5": "floor", "6": "document"}
    assert drawing(text, tiles=tiles) == ["#$##", "#$.#", "#..#"]
    assert drawing(text, tiles=tiles, layers=("Upstairs",)) == [".$..", ".$..", "...."]
    assert drawing(text, tiles={"empty": "wall", "other": "floor"}) == ["....", "..#.", ".##."]
    with pytest.raises(LootpathError, match="no layer 'Roof'; expected one of: 'Over', 'Walls'"):
        read(text, layers=("Roof",))


def test_a_door_covers_what_is_not_wall_and_any_other_object_stands_under_its_centre():
    objects = object_layer(
        '<object type="Gate" x="20" y="0" width="20" height="30"/>',
        '<object name="Hero" x="4" y="8" width="14" height="9">'
        '<properties><property name="dps" value="7"/></properties></object>',
        '<object class="Item" name="Map" x="0" y="20"><polygon points="0,0 30,0 30,10"/></object>',
        '<object type="Item" x="900" y="0"/><object x="1" y="1"/>',
    )
    loaded = read(tmx(WALLS, objects), tiles={"1": "wall", "Gate": "door:a", "Hero": "player", "Item": "document"})
    assert (drawn(loaded.puzzles[0]), loaded.puzzles[0].players[0].dps) == (["####", "#@A#", "#$A#"], 7)
    assert "1 object that has no class" in said(loaded) and "1 object outside" in said(loaded)


def test_a_tile_object_hangs_from_its_bottom_and_offsets_add_up():
    objects = object_layer('<object gid="2" x="0" y="10" width="10" height="10"/>', more='offsetx="10"')
    assert drawing(tmx(WALLS, f'<group offsety="10">{objects}</group>'), tiles=ROOM_LEGEND)[1] == "#@.#"


def test_an_offset_that_all_layers_share_moves_nothing():
    hero = object_layer('<object type="player" x="15" y="15"/>')
    loaded = read(tmx(f'<group offsetx="8" offsety="8" visible="0">{WALLS}{hero}</group>'), tiles={"1": "wall"})
    assert (drawn(loaded.puzzles[0])[1], "hidden layers" in said(loaded)) == ("#@.#", True)


def test_an_infinite_map_ends_with_its_tiles_and_objects():
    chunks = '<chunk x="-2" y="-2" width="2" height="2">0,0,1,1</chunk>'
    chunks += '<chunk x="0" y="0" width="2" height="2">1,0,0,0</chunk>'
    parts = (
        f'<layer name="A"><data encoding="csv">{chunks}</data></layer>',
        '<layer name="B"><data encoding="csv"/></layer>',
    )
    objects = object_layer('<object type="player" x="-15" y="5"/><object type="boss" x="15" y="-5"/>')
    assert drawing(tmx(*parts, objects, more='infinite="1"'), tiles={"1": "wall"}) == ["##.!", "@.#."]


def test_classes_come_from_tilesets_and_templates_and_need_no_legend(tmp_path):
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets" / "set.tsx").write_text(TILESET)
    (tmp_path / "sets" / "foe.tx").write_text(
        '<template><tileset firstgid="7" source="set.tsx"/><object gid="9" width="10" height="10"/></template>'
    )
    tiles = tile_layer([[1, 1, 1, 1], [1, 2, 0, 1], [1, 0, 0, 1]])
    foe = object_layer('<object template="sets/foe.tx" x="20" y="30"/>')
    (tmp_path / "a.tmx").write_text(tmx('<tileset firstgid="1" source="sets/set.tsx"/>', tiles, foe))
    loaded = read_file(tmp_path / "a.tmx")
    assert (drawn(loaded.puzzles[0]), loaded.notices) == (ROOM_DRAWN, [])

    looks = [symbol.look for symbol in loaded.level.symbols[1:]]
    assert tile_pictures(looks, 8, Job()) == {}
    (tmp_path / "sets" / "set.png").write_bytes(picture([[0, 1], [2, 3]], [(n, 0, 0, 255) for n in range(4)], 2))
    assert len(set(tile_pictures(looks, 8, Job()).values())) == 3

    (tmp_path / "sets" / "set.tsx").unlink()
    loaded = read_file(tmp_path / "a.tmx", ReadOptions(tiles={"1": "wall", "other": "floor"}))
    assert "classes in 'sets/set.tsx' are not known" in said(loaded)


def test_old_json_keeps_tiles_and_properties_in_objects():
    tileset = {"firstgid": 1, "tiles": {"0": {"type": "wall"}}}
    layer = {"type": "tilelayer", "data": [1, 0, 0, 0] * 3, "properties": {"a": 1}}
    assert drawing(tmj(layer, tilesets=[tileset], properties=[])) == ["#..."] * 3


@pytest.mark.parametrize(
    "name",
    ["//example.invalid/a.tsx", r"\\example.invalid\a.tsx", "https://example.invalid/a.tsx", ":/a.tsx", r"\??\a.tsx"],
)
def test_only_local_names_become_paths(name):
    assert local_path(Path("maps"), name) is None
    assert local_path(Path("maps"), r"..\sets\a.tsx") == Path("maps/../sets/a.tsx")


def test_a_file_that_is_no_tileset_is_not_opened_and_pasted_text_opens_none(tmp_path, monkeypatch):
    for name in ("set.txt", "set.tsx"):
        (tmp_path / name).write_text(TILESET)
    (tmp_path / "a.tmx").write_text(tmx('<tileset firstgid="1" source="set.txt"/>', WALLS))
    with pytest.raises(NeedsLegend):
        read_file(tmp_path / "a.tmx")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(NeedsLegend, match="--tile 1=wall"):  # which the layer's name suggests
        read(tmx('<tileset firstgid="1" source="set.tsx"/>', WALLS))


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_no_more_is_unpacked_than_the_layer_holds(compression):
    layer = {"type": "tilelayer", "name": "Big", "encoding": "base64", "compression": compression}
    text = tmj(layer | {"data": packed(np.zeros(5_000_000), compression)})
    read(tmj(), tiles=ROOM_LEGEND)
    tracemalloc.start()
    with pytest.raises(LootpathError, match="layer 'Big': it has more tiles than its 12 cells"):
        read(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10_000_000


def test_all_layers_together_are_held_to_a_limit(monkeypatch):
    monkeypatch.setattr(level, "MAX_LEVEL_CELLS", 100)
    with pytest.raises(LootpathError, match="cells in all layers"):
        read(tmx(*[WALLS] * 9))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        *(
            (tmx(WALLS, more=f'orientation="{each}"'), f"in: this map is '{each}'")
            for each in ("isometric", "hexagonal", "staggered")
        ),
        (tmx(WALLS.replace("1,1,1,1,", "")), "layer 'Walls': it has 8 tiles; expected 12"),
        (tmx(WALLS.replace("1,1,", "1,-1,")), "layer 'Walls': its data is damaged"),
        (tmx(tile_layer(ROOM, "A", "base64", "zlib").replace("zlib", "lzma")), "found 'lzma'"),
        (tmx(tile_layer(ROOM, "A", "base64", "zlib").replace("\neJ", "\neX")), "damaged"),
        (tmx(WALLS, width=5000), "number of columns is 5,000"),
        (tmx(WALLS).replace("</data>", ""), "in:5:3: this is not well-formed XML"),
        (tmx(WALLS).replace("<map", '<!DOCTYPE map [<!ENTITY a "b">]>\n<map'), "in:2:.*entity"),
        (tmx("<group>" * 500 + "</group>" * 500), "nested too deeply"),
        (json.dumps({"layers": [], "tilewidth": 8}), "missing required field `width`"),
    ],
    ids=range(12),
)
def test_a_fault_is_named(text, error):
    with pytest.raises(LootpathError, match=error):
        read(text, tiles={"other": "wall"})
