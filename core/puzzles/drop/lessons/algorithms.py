"""The drop as a textbook solves it, in two ways: all distances at once, or one search from each region.

Regions are numbered from 0, and lengths are whole millionths. A distance that is not in `dist` is infinite.
"""

from itertools import combinations
from math import inf

from lootpath.core.lessons.lesson import Steps
from lootpath.core.lessons.memory import Memory
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop.lessons import dijkstra_steps as dijkstra
from lootpath.core.puzzles.drop.lessons import floyd_warshall_steps as floyd
from lootpath.core.puzzles.drop.lessons.wording import Answered


def roads_of(puzzle: DropPuzzle) -> list[tuple[int, int, int]]:
    return [(i, j, length) for (i, j), length in zip(puzzle.ends.tolist(), puzzle.lengths.tolist(), strict=True)]


def floyd_warshall(puzzle: DropPuzzle, memory: Memory) -> Steps:
    """After the round of middle region k, `dist` has the shortest ways that pass through no region later than k.

    Roads run both ways, so each pair is tried once and written twice. `way` is only for the drawing: it has the roads
    that make up each distance.
    """
    dist, way, sums = memory.table("dist"), memory.table("way"), memory.table("sums")
    regions, items = range(puzzle.region_count), puzzle.items.tolist()
    for i in regions:
        dist[i, i], way[i, i] = 0, ()
    yield floyd.Started()

    for road, (i, j, length) in enumerate(roads_of(puzzle)):
        if shorter := length < dist.get((i, j), inf):
            dist[i, j] = dist[j, i] = length
            way[i, j] = way[j, i] = (road,)
        yield floyd.RoadEntered(i, j, road, shorter)
    memory.end_round()

    for k in regions:
        memory.note(middle=k)
        yield floyd.MiddleChosen()
        for i, j in combinations(regions, 2):
            memory.work["ways"] += 1
            direct, through = dist.get((i, j), inf), dist.get((i, k), inf) + dist.get((k, j), inf)
            if through < direct:
                dist[i, j] = dist[j, i] = through
                way[i, j] = way[j, i] = way[i, k] + way[k, j]
                yield floyd.Shortened(i, j, direct)
            elif through < inf and k not in (i, j):  # the other pairs are not worth a step of their own
                yield floyd.Kept(i, j)
        yield floyd.MiddleDone()
        memory.end_round()

    for i in regions:
        sums[i] = sum(items[j] for j in regions if dist.get((i, j), inf) <= puzzle.range)
        yield floyd.RowSummed(i)
    memory.end_round()
    yield Answered()
    return int(max(sums.values()))


def dijkstra_from_every_region(puzzle: DropPuzzle, memory: Memory) -> Steps:
    """A round is one landing's search, which goes no further than the range.

    An entry is never changed inside the heap. A better one is pushed, and the old one is skipped when it comes out.
    `via` is only for the drawing: it has the last road of the way to each region.
    """
    heap, dist, via, sums = memory.heap("heap"), memory.table("dist"), memory.table("via"), memory.table("sums")
    settled, items = memory.set("settled"), puzzle.items.tolist()
    roads_from: list[list[tuple[int, int, int]]] = [[] for _ in items]
    for road, (i, j, length) in enumerate(roads_of(puzzle)):
        roads_from[i].append((j, length, road))
        if i != j:
            roads_from[j].append((i, length, road))

    for landing in range(puzzle.region_count):
        for table in (dist, via, settled):
            table.clear()
        dist[landing], sums[landing] = 0, 0
        heap.push((0, landing))
        memory.work["heap"] += 1
        memory.note(landing=landing)
        yield dijkstra.Started(landing)
        while heap:
            d, u = heap.pop()
            memory.work["heap"] += 1
            yield dijkstra.Popped(u, d)
            if d > dist[u]:
                yield dijkstra.Stale(u, d)
                continue
            settled.add(u)
            sums[landing] += items[u]
            yield dijkstra.Settled(u, d)
            for v, length, road in roads_from[u]:
                memory.work["ways"] += 1
                if d + length < dist.get(v, inf) and d + length <= puzzle.range:
                    dist[v], via[v] = d + length, road
                    heap.push((d + length, v))
                    memory.work["heap"] += 1
                    yield dijkstra.Shortened(u, v, road)
                else:
                    yield dijkstra.Kept(u, v, road)
        yield dijkstra.LandingDone()
        memory.end_round()
    yield Answered()
    return int(max(sums.values()))
