import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from lootpath.core import LootpathError, solve
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.map.tiles import IS_TILE, TILES, look_up
from support.small_puzzles import both_ways  # noqa: F401

# The table gains floors and walls below, between and above the other codes, and nothing else is changed.
WITH_MORE_TILES = """
import importlib.util, random, sys
from dataclasses import replace

import numpy as np

spec = importlib.util.find_spec("lootpath.core.model.map.tiles")
source = spec.loader.get_source(spec.name)
more = '*(Tile(each) for each in "!@^~"), *(Tile(each, walkable=False) for each in " ?[}"),'
assert source.count('Tile("$"),') == 1
sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
exec(source.replace('Tile("$"),', 'Tile("$"), ' + more), vars(module))

from lootpath.core.base.job import Job
from lootpath.core.explain import Explainer
from lootpath.core.puzzles.heist.design import stages
from lootpath.core.puzzles.raid.design import boss_spots
from lootpath.core.puzzles.solving import solve
from support.replay import check_heist_route, check_raid_walks
from support.small_puzzles import small_heist, small_raid

def facts(puzzle, check, view):
    result = solve(puzzle).with_walks(Job())
    check(result)
    sentences = [each.sentence for each in Explainer(result).overview(Job())]
    return result.to_json(Job()), sentences, view(result, Job()).tolist()

twins, rng = {ord("."): b".!@^~", ord("#"): b"# ?[}"}, random.Random(1)
for make, *checks in (
    (small_raid, check_raid_walks, boss_spots),
    (small_heist, check_heist_route, lambda *arguments: stages(*arguments).stage),
):
    for puzzle in map(make, range(120)):
        tiles = np.array([[rng.choice(twins.get(code, [code])) for code in row] for row in puzzle.tiles.tolist()])
        assert facts(replace(puzzle, tiles=tiles), *checks) == facts(puzzle, *checks), puzzle
        print("same")
"""


def test_a_new_floor_or_wall_needs_only_its_line_in_the_table(pytestconfig, tmp_path, monkeypatch):
    monkeypatch.setenv("LOOTPATH_CACHE_DIR", str(tmp_path))
    printed = subprocess.check_output([sys.executable, "-c", WITH_MORE_TILES], cwd=pytestconfig.rootpath / "tests")
    assert printed.split() == [b"same"] * 240


@pytest.mark.parametrize("kind", ["raid", "heist"])
@pytest.mark.parametrize("rest", [2, 20_000])
@pytest.mark.usefixtures("both_ways")
def test_no_solver_guesses_at_a_tile_that_is_not_in_the_table(kind, rest):
    puzzle = MapPuzzle.from_rows(kind, ["...$"], boss=Boss((0, 2), 5), players=(Player("a", (0, 0)),))
    for code in np.flatnonzero(~IS_TILE):
        with pytest.raises(LootpathError, match=r"rows\[0\]: found .* in column 1"):
            solve(replace(puzzle, tiles=[[ord("."), code, *b"." * rest]]))


def test_looking_up_by_runs_is_the_same_as_indexing():
    rng = np.random.default_rng(1)
    for share in (0, 0.02, 0.5, 0.98, 1):
        for least, most in ((0, 256), (35, 47), (255, 256)):
            column, tiles = rng.random(256) < share, rng.integers(least, most, (9, 70), np.uint8)
            assert np.array_equal(look_up(column, tiles), column[tiles])


def test_keys_and_doors_are_written_as_their_letters():
    assert all(tile.symbol == tile.gives + tile.needs.upper() for tile in TILES.values() if tile.gives or tile.needs)
