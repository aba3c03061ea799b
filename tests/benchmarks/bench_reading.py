"""How fast files are read, and that time and memory grow in step with them."""

import json
import sys
import tracemalloc
from dataclasses import replace
from functools import partial
from pathlib import Path

import networkx as nx
import numpy as np
from baselines.turns import in_turns
from harness import Row, best_time
from large_maps import raid_on, scattered_walls

from lootpath.core.formats import ReadOptions, read_bytes, write_text
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.network.puzzle import DropPuzzle

sys.path.append(str(Path(__file__).parents[1]))
from support import levels


def _network(scale):
    rng, count = np.random.default_rng(1), round(5_000 * scale)
    names, ends = tuple(map(str, range(1, count + 1))), rng.integers(0, count, (3 * count, 2))
    return DropPuzzle(9 * 10**6, names, rng.integers(0, 30, count), ends, rng.integers(1, 99, 3 * count) * 10**6)


def _map(scale):
    return MapPuzzle("heist", scattered_walls(4000)[: 400 * scale, :1000])


def _rows(scale, wall):
    return "\n".join(_map(scale).rows).replace("#", wall)


def _dimacs(network):
    arcs = zip((network.ends + 1).tolist(), network.lengths.tolist(), strict=True)
    return f"p sp {network.region_count} {network.road_count}\n" + "".join(
        f"a {a} {b} {n // 10**6}\n" for (a, b), n in arcs
    )


def _walls(scale):
    return (_map(scale).tiles[: 100 * scale] == ord("#")).astype(np.uint8)


def _ldtk(scale):
    cells = _walls(scale)
    layer = levels.ldtk_layer("Walls", *cells.shape[::-1], intGridCsv=cells.ravel().tolist())
    return levels.ldtk(levels.ldtk_level("One", layer) | {"pxWid": 8 * cells.shape[1], "pxHei": 8 * len(cells)})


def _matrix(scale):
    size = round(150 * scale**0.5)
    rows = np.random.default_rng(1).integers(1, 10, (size, size)).tolist()
    lines = [["", *(f"r{n}" for n in range(size))], *([f"r{n}", *row] for n, row in enumerate(rows))]
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


def _small_network(scale):
    """For the readers that take a tenth of a millisecond a road."""
    return _network(scale / 10)


def _roads(scale):
    network = _small_network(scale)
    return [
        [a + 1, b + 1, n // 10**6] for (a, b), n in zip(network.ends.tolist(), network.lengths.tolist(), strict=True)
    ]


def _by_networkx(generate, scale):
    graph = nx.MultiGraph()
    graph.add_weighted_edges_from(_roads(scale))
    return "\n".join(generate(graph))


def _counted(scale):
    return f"{5_000 * scale} {15_000 * scale}\n" + write_text([_network(scale)], "edges").text.partition("\n")[2]


LEVELS = {
    "level": lambda scale: _rows(scale, "1"),
    "cells": lambda scale: "\n".join(",".join(map(str, row)) for row in _walls(scale).tolist()),
    "picture": lambda scale: levels.picture(
        (_map(scale).tiles == ord("#")).astype(int), [(0, 0, 0, 255), (9, 9, 9, 255)]
    ),
    "tmx": lambda scale: levels.tmx(levels.tile_layer(_walls(scale).tolist()), width=1000, height=100 * scale),
    "tmj": lambda scale: write_text([_map(scale)], "tmj").text,
    "ldtk": _ldtk,
}
TEXTS = LEVELS | {
    "matrix": _matrix,
    "counted": lambda scale: _counted(scale).replace(",", " "),
    "xlsx": lambda scale: levels.workbook(Roads=[["from", "to", "length"], *_roads(scale)]),
    "dot": lambda scale: write_text([_small_network(scale)], "dot").text,
    "gml": partial(_by_networkx, nx.generate_gml),
    "gexf": partial(_by_networkx, nx.generate_gexf),
    "pajek": partial(_by_networkx, nx.generate_pajek),
    "node-link": partial(_by_networkx, lambda graph: [json.dumps(nx.node_link_data(graph))]),
    "native maps": lambda scale: write_text([_map(scale)], "native").text,
    "native networks": lambda scale: write_text([_network(scale)], "native").text,
    "raid": lambda scale: write_text([raid_on(_map(scale).tiles)], "raid").text,
    "heist": lambda scale: write_text([_map(scale)], "heist").text,
    "drop": lambda scale: write_text([_network(scale)], "drop").text,
    "maze": lambda scale: "@" + _rows(scale, "#")[1:],
    "edges": lambda scale: write_text([_network(scale)], "edges").text,
    "graphml": lambda scale: write_text([_network(scale)], "graphml").text,
    "dimacs": lambda scale: _dimacs(_network(scale)),
    "movingai": lambda scale: f"type octile\nheight {400 * scale}\nwidth 1000\nmap\n{_rows(scale, '@')}",
}


def _read(data, name="", times=1):
    options = ReadOptions(tiles={"1": "wall", "other": "floor"}) if name in LEVELS else ReadOptions(range=1)
    for _ in range(times):
        read_bytes(data, "", options)


def _peak(data, name):
    tracemalloc.start()
    _read(data, name)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def run():
    judge_text = write_text([raid_on(scattered_walls(1000))], "raid").text.encode()
    yield Row("Read 1000 × 1000 judge text", best_time(partial(_read, judge_text))[0], "the allowance", 0.05, 1)
    times, peaks = [], []
    for name, make in TEXTS.items():
        small, large = (each if isinstance(each, bytes) else each.encode() for each in map(make, (1, 10)))
        # Turns of equal length, since a short one is likelier to fall between two busy spells.
        (large_time, _), (ten_small, _) = in_turns(5, partial(_read, large, name), partial(_read, small, name, 10))
        # Ten times the regions have longer numbers, so the small input is a little under a tenth of the bytes.
        to_a_tenth = len(large) / 10 / len(small)
        times.append(Row(name, large_time, "a tenth of it", ten_small / 10 * to_a_tenth, 12))
        peaks.append(Row(name, _peak(large, name), "a tenth of it", _peak(small, name) * to_a_tenth, 12, "MB"))
    for what, rows in (("Time", times), ("Memory", peaks)):
        worst = max(rows, key=lambda row: row.ratio)
        yield replace(worst, work=f"{what} for ten times the input, {worst.work} (the worst reader)")
