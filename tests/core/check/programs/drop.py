"""A student's drop solver. Run it as `drop.py [MISTAKE]`; with no mistake it is right."""

import sys
from collections import deque

MISTAKES = ["repeated-roads", "exact-range", "shorter-later", "isolated", "unconnected", "one-way", "loop-order"]
mistake = sys.argv[1] if len(sys.argv) > 1 else None
if mistake and mistake not in MISTAKES:
    sys.exit(f"unknown mistake {mistake}")

count, reach, road_count = map(int, input().split())
items = list(map(int, input().split()))
roads = [{} for _ in range(count)]
for _ in range(road_count):
    a, b, length = map(int, input().split())
    for here, there in [(a - 1, b - 1)] if mistake == "one-way" else [(a - 1, b - 1), (b - 1, a - 1)]:
        if mistake == "repeated-roads" or length < roads[here].get(there, length + 1):
            roads[here][there] = length

if mistake == "loop-order":
    table = [[0 if a == b else roads[a].get(b, 9999) for b in range(count)] for a in range(count)]
    for a in range(count):
        for b in range(count):
            for middle in range(count):
                table[a][b] = min(table[a][b], table[a][middle] + table[middle][b])

best = 0
for start in range(count):
    if mistake == "isolated" and not roads[start]:
        continue
    distance = {start: 0}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for there, length in sorted(roads[here].items()):
            way = distance[here] + length
            if mistake == "shorter-later" and (there in distance or way > reach):
                continue
            if way < distance.get(there, way + 1):
                distance[there] = way
                queue.append(there)
    if mistake == "loop-order":
        distance = dict(enumerate(table[start]))
    total = 0
    for region in range(count):
        way = distance.get(region, 0 if mistake == "unconnected" else reach + 1)
        if way < reach or (way == reach and mistake != "exact-range"):
            total += items[region]
    best = max(best, total)
print(best)
