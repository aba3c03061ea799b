"""Hypothesis strategies for any valid puzzle, and for those that judge text holds in full."""

import math

import numpy as np
from hypothesis import strategies as st

from lootpath.core.base.limits import MAX_AMOUNT, MAX_COORDINATE, MAX_HP
from lootpath.core.model.map.puzzle import OUTSIDE, Boss, MapPuzzle, Player
from lootpath.core.model.map.tiles import ALPHABET, FLOOR, LETTERS
from lootpath.core.model.network.lengths import MAX_LENGTH, UNIT
from lootpath.core.model.network.puzzle import DropPuzzle

ODD_NAMES = [
    '"',
    "\\",
    '\\"',
    "a,b",
    "a: [{",
    "<b>&amp;</b>",
    "{0}",
    " ",
    "1",
    "\r\n",
    "\0",
    "\ufeff",
    "\u2028",
    "방앗간🗝",
]

names = st.sampled_from(ODD_NAMES) | st.text(st.characters(codec="utf-8"), min_size=1, max_size=8)
titles = st.just("") | names
lengths = st.integers(0, 15).map(lambda whole: whole * UNIT) | st.integers(0, MAX_LENGTH) | st.just(MAX_LENGTH)
keys = st.text(LETTERS, max_size=4)


def amounts(least, most):
    return st.integers(least, 30) | st.integers(least, most) | st.just(most)


@st.composite
def tile_arrays(draw, alphabet):
    height, width = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    picks = draw(st.binary(min_size=height * width, max_size=height * width))
    return np.array([ord(alphabet[pick % len(alphabet)]) for pick in picks], np.uint8).reshape(height, width)


def _place_markers(draw, tiles, cells, has_boss):
    for cell in cells:
        tiles[cell] = FLOOR
    boss = Boss(cells.pop(), draw(amounts(1, MAX_HP))) if has_boss and cells else None
    ids = draw(st.lists(st.sampled_from(LETTERS), min_size=len(cells), max_size=len(cells), unique=True))
    return boss, tuple(Player(id, cell, draw(amounts(1, MAX_AMOUNT))) for id, cell in zip(ids, cells, strict=True))


@st.composite
def map_puzzles(draw):
    tiles = draw(tile_arrays("." * 30 + "#" * 10 + ALPHABET))
    cells = draw(st.lists(st.sampled_from(list(np.ndindex(tiles.shape))), max_size=5))
    boss, players = _place_markers(draw, tiles, cells, draw(st.booleans()))
    return MapPuzzle(
        draw(st.sampled_from(["raid", "heist"])),
        tiles,
        title=draw(titles),
        keys=draw(keys),
        boss=boss,
        players=players,
        collect=draw(st.sampled_from(["documents", "keys"])),
        start=draw(st.sampled_from([None, OUTSIDE, *(player.id for player in players)])),
    )


@st.composite
def judge_raids(draw):
    tiles = draw(tile_arrays("..#"))
    cells = draw(st.lists(st.sampled_from(list(np.ndindex(tiles.shape))), min_size=1, max_size=5, unique=True))
    boss, players = _place_markers(draw, tiles, cells, has_boss=True)
    return MapPuzzle("raid", tiles, boss=boss, players=players)


def judge_heists():
    return st.builds(MapPuzzle, st.just("heist"), tile_arrays("." * 20 + "#" * 10 + ALPHABET), keys=keys)


def _draw_network(draw, region_names, **fields):
    count = len(region_names)
    region = st.integers(0, max(0, count - 1))
    roads = draw(st.lists(st.tuples(region, region, lengths), max_size=8 if count else 0))
    items = [draw(amounts(0, MAX_AMOUNT)) for _ in region_names]
    ends = np.array([road[:2] for road in roads])
    return DropPuzzle(draw(lengths), tuple(region_names), items, ends, [road[2] for road in roads], **fields)


@st.composite
def drop_puzzles(draw):
    region_names = draw(st.lists(names, max_size=6, unique=True))
    coordinate = st.floats(-MAX_COORDINATE, MAX_COORDINATE)
    xy = [draw(st.just((math.nan, math.nan)) | st.tuples(coordinate, coordinate)) for _ in region_names]
    return _draw_network(draw, region_names, xy=np.array(xy), title=draw(titles))


@st.composite
def judge_drops(draw):
    return _draw_network(draw, [str(number + 1) for number in range(draw(st.integers(1, 6)))])


def puzzles():
    return map_puzzles() | drop_puzzles() | judge_raids() | judge_heists() | judge_drops()
