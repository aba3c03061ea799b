"""How fast files are read, and that time and memory grow in step with them."""

import tracemalloc
from dataclasses import replace
from functools import partial

import numpy as np
from baselines.turns import in_turns
from harness import Row, best_time
from large_maps import raid_on, scattered_walls

from lootpath.core.formats import ReadOptions, read_bytes, write_text
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.network.puzzle import DropPuzzle


def _network(scale):
    rng, count = np.random.default_rng(1), 5_000 * scale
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


TEXTS = {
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


def _read(data, times=1):
    for _ in range(times):
        read_bytes(data, "", ReadOptions(range=1))


def _peak(data):
    tracemalloc.start()
    _read(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def run():
    judge_text = write_text([raid_on(scattered_walls(1000))], "raid").text.encode()
    yield Row("Read 1000 × 1000 judge text", best_time(partial(_read, judge_text))[0], "the allowance", 0.05, 1)
    times, peaks = [], []
    for name, make in TEXTS.items():
        small, large = (make(scale).encode() for scale in (1, 10))
        # Turns of equal length, since a short one is likelier to fall between two busy spells.
        (large_time, _), (ten_small, _) = in_turns(5, partial(_read, large), partial(_read, small, 10))
        # Ten times the regions have longer numbers, so the small input is a little under a tenth of the bytes.
        to_a_tenth = len(large) / 10 / len(small)
        times.append(Row(name, large_time, "a tenth of it", ten_small / 10 * to_a_tenth, 12))
        peaks.append(Row(name, _peak(large), "a tenth of it", _peak(small) * to_a_tenth, 12, "MB"))
    for what, rows in (("Time", times), ("Memory", peaks)):
        worst = max(rows, key=lambda row: row.ratio)
        yield replace(worst, work=f"{what} for ten times the input, {worst.work} (the worst reader)")
