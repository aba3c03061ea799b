"""The search of a map in plain Python."""

from collections import deque


def python_search(free, stride, source):
    """On a flat, padded list, which is the quickest way to write it."""
    distances = [None] * len(free)
    distances[source] = 0
    queue = deque([source])
    while queue:
        cell = queue.popleft()
        further = distances[cell] + 1
        for neighbour in (cell - stride, cell - 1, cell + 1, cell + stride):
            if free[neighbour] and distances[neighbour] is None:
                distances[neighbour] = further
                queue.append(neighbour)
    return distances
