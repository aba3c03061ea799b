"""The drop's lessons. `algorithms` is the one to read. Each method has a module of steps and one for its display."""

from collections import Counter
from functools import cache, partial

from lootpath.core.base.translation import tr, trn
from lootpath.core.lessons.lesson import Lesson, Line
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop.lessons import algorithms, dijkstra_display, floyd_warshall_display

MOST_MATRIX_REGIONS = 40
MOST_DIJKSTRA_REGIONS = 100
MOST_ROADS = 300


def _refusal(most_regions: int, puzzle: DropPuzzle) -> str:
    if puzzle.region_count <= most_regions and puzzle.road_count <= MOST_ROADS:
        return ""
    return tr(
        "This lesson takes up to {most_regions} regions and {most_roads} roads, "
        "and this network has {regions:,} and {roads:,}.",
        most_regions=most_regions,
        most_roads=MOST_ROADS,
        regions=puzzle.region_count,
        roads=puzzle.road_count,
    )


def _floyd_warshall_lines(puzzle: DropPuzzle) -> list[Line]:
    return [
        Line(0, tr("dist[i][j] ← 0 where i = j, and ∞ elsewhere"), "start"),
        Line(0, tr("for each road i–j: dist[i][j] ← min(dist[i][j], its length)"), "road"),
        Line(0, tr("for each middle region k:"), "middle"),
        Line(1, tr("for each pair of regions i, j:")),
        Line(2, tr("if dist[i][k] + dist[k][j] < dist[i][j]:"), "compare"),
        Line(3, tr("dist[i][j] ← dist[i][k] + dist[k][j]"), "shorten"),
        Line(0, tr("for each row i: sum[i] ← items of all j with dist[i][j] ≤ range"), "sum"),
        Line(0, tr("answer ← the largest sum"), "answer"),
    ]


def _dijkstra_lines(puzzle: DropPuzzle) -> list[Line]:
    return [
        Line(0, tr("for each landing s:"), "landing"),
        Line(1, tr("heap ← [(0, s)];  dist ← 0 for s, and ∞ elsewhere"), "start"),
        Line(1, tr("while the heap is not empty:")),
        Line(2, tr("(d, u) ← pop the smallest entry"), "pop"),
        Line(2, tr("if d > dist[u]: skip it, as it is stale"), "stale"),
        Line(2, tr("sum[s] ← sum[s] + items[u]"), "settle"),
        Line(2, tr("for each road u–v, of length w:")),
        Line(3, tr("if d + w < dist[v] and d + w ≤ range:"), "compare"),
        Line(4, tr("dist[v] ← d + w;  push (d + w, v)"), "shorten"),
        Line(0, tr("answer ← the largest sum"), "answer"),
    ]


def _work(counts: Counter[str]) -> str:
    ways = trn("1 way tried", "{count} ways tried", counts["ways"])
    return tr("{ways} + {moves:,} heap moves", ways=ways, moves=counts["heap"]) if counts["heap"] else ways


@cache
def floyd_warshall() -> Lesson:
    return Lesson(
        "floyd_warshall",
        lambda: tr("Floyd-Warshall"),
        algorithms.floyd_warshall,
        _floyd_warshall_lines,
        floyd_warshall_display.display,
        partial(_refusal, MOST_MATRIX_REGIONS),
        _work,
    )


@cache
def dijkstra() -> Lesson:
    return Lesson(
        "dijkstra",
        lambda: tr("Dijkstra from every region"),
        algorithms.dijkstra_from_every_region,
        _dijkstra_lines,
        dijkstra_display.display,
        partial(_refusal, MOST_DIJKSTRA_REGIONS),
        _work,
    )
