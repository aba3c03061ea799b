import json

import numpy as np
import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import NeedsLegend, ReadOptions, read_file
from support.levels import ROOM, drawing, drawn, entity, ldtk, ldtk_layer, ldtk_level, read

WALLS = ldtk_layer("Walls", intGridCsv=(np.ravel(ROOM) == 1).astype(int).tolist())
THINGS = ldtk_layer(
    "Things",
    entityInstances=[
        entity("Hero", 12, 16, pivot=(0.5, 1)),
        entity("Gate", 16, 0, height=24, lock="Red"),
        entity("Item", 8, 16, kinds=["Shiny", "Red"]),
    ],
)
LEVEL = ldtk_level("Cellar", THINGS, WALLS)
LEGEND = {"Hero": "player", "Gate.Red": "door:r", "Item.Red": "key:r"}
DRAWN = ["####", "#@R#", "#rR#"]


@pytest.mark.parametrize("wall", ["1", "stone", "Walls.1"])
def test_values_and_entities_are_symbols(wall):
    assert drawing(ldtk(LEVEL), tiles=LEGEND | {wall: "wall"}) == DRAWN


def test_an_identifier_stands_for_all_its_values_unless_one_is_named():
    assert drawing(ldtk(LEVEL), tiles={"Gate": "door:a", "Item": "document", "other": "floor"})[2] == ".$A."
    assert drawing(ldtk(LEVEL), tiles={"Gate": "door:a", "Gate.Red": "door:r", "other": "floor"})[0] == "..R."


def test_each_level_of_each_world_is_a_puzzle_wherever_it_is_kept(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "Attic.ldtkl").write_text(json.dumps(LEVEL | {"identifier": "Attic"}))
    apart = LEVEL | {"identifier": "Attic", "layerInstances": None, "externalRelPath": "game/Attic.ldtkl"}
    (tmp_path / "game.ldtk").write_text(ldtk(worlds=[{"levels": [LEVEL]}, {"levels": [apart]}]))
    options = ReadOptions(tiles=LEGEND | {"1": "wall"})
    loaded = read_file(tmp_path / "game.ldtk", options)
    assert [(each.title, drawn(each)) for each in loaded.puzzles] == [("Cellar", DRAWN), ("Attic", DRAWN)]
    assert read_file(loaded.linked[0], options).puzzles == loaded.puzzles[1:]
    loaded.linked[0].unlink()
    with pytest.raises(LootpathError, match=r"game.ldtk: level 'Attic': .*Attic.ldtkl: No such file"):
        read_file(tmp_path / "game.ldtk", options)


def test_a_project_reaches_only_level_files(tmp_path):
    (tmp_path / "notes.txt").write_text(json.dumps(LEVEL))
    (tmp_path / "game.ldtk").write_text(ldtk(LEVEL | {"layerInstances": None, "externalRelPath": "notes.txt"}))
    with pytest.raises(LootpathError, match=r"expected a file on this computer that ends in \.ldtkl"):
        read_file(tmp_path / "game.ldtk")


def test_a_shared_offset_an_empty_finer_grid_and_an_old_entity_move_nothing():
    offset, old = {"__pxTotalOffsetX": 4, "__pxTotalOffsetY": 4}, entity("Hero", 12, 16, None, None, pivot=(0.5, 1))
    layers = (
        ldtk_layer("Things", entityInstances=[old]) | offset,
        ldtk_layer("Fine", 8, 6, 4, intGridCsv=[0] * 48),
        WALLS | offset,
    )
    assert drawing(ldtk(ldtk_level("A", *layers)), tiles={"stone": "wall", "Hero": "player"}) == [
        "####",
        "#@.#",
        "#..#",
    ]


def test_a_coarser_layer_covers_several_cells_and_its_numbers_are_its_own():
    level = ldtk_level("Lake", ldtk_layer("Water", 2, 2, 16, intGridCsv=[0, 1, 0, 0]), WALLS)
    assert drawing(ldtk(level), tiles={"stone": "wall", "Water.1": "document"}) == ["##$$", "#.$$", "#..#"]
    with pytest.raises(NeedsLegend, match=r"'stone' × 8, .*'Water.1' × 4"):
        read(ldtk(level))


@pytest.mark.parametrize(
    ("layer", "symbol"),
    [
        (ldtk_layer("Walls", intGrid=[{"coordId": 5, "v": 0}]), "stone"),
        (ldtk_layer("Art", gridTiles=[{"px": [8, 8], "src": [0, 0], "t": 7}]), "7"),
    ],
)
def test_old_int_grids_and_levels_of_nothing_but_tiles(layer, symbol):
    assert drawing(ldtk(ldtk_level("Old", layer)), tiles={symbol: "wall"}) == ["....", ".#..", "...."]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (ldtk(), "in: this project has no levels"),
        (ldtk(ldtk_level("A", WALLS | {"intGridCsv": [1]})), "level 'A': layer 'Walls' has 1 cells; expected 12"),
        (ldtk(LEVEL | {"pxWid": 10**6}), "number of columns is 125,000"),
        (ldtk(LEVEL | {"pxWid": "wide"}), r"levels\[0\].pxWid"),
        ("// exported\n" + ldtk(LEVEL), "in:1:1: this is not valid JSON"),
        (ldtk(LEVEL)[:-9], r"in:1:\d+: this is not valid JSON"),
    ],
    ids=range(6),
)
def test_a_fault_is_named(text, error):
    with pytest.raises(LootpathError, match=error):
        read(text, tiles={"other": "wall"})
