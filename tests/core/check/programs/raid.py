"""A student's raid solver. Run it as `raid.py [MISTAKE]`; with no mistake it is right."""

import sys
from collections import deque

MISTAKES = ["exact-zero", "last-moment", "walled-off", "through-walls", "ids-from-a", "dps-order", "overflow", "ties"]
MISTAKES += ["walled-off-counted"]
mistake = sys.argv[1] if len(sys.argv) > 1 else None
if mistake and mistake not in MISTAKES:
    sys.exit(f"unknown mistake {mistake}")

height, width, count = map(int, input().split())
# A frame of walls spares the search its bounds tests.
stride = width + 1
grid = "X" * stride + "".join(input() + "X" for _ in range(height)) + "X" * stride
lines = [input().split() for _ in range(count)]
hp = int(input())

dps = {name: int(value) for name, value in lines}
if mistake == "dps-order":
    dps = {name: int(line[1]) for name, line in zip(sorted(dps), lines, strict=True)}

boss = grid.index("B")
distance = [-1] * len(grid)
distance[boss] = 0
queue = deque([boss])
while queue:
    cell = queue.popleft()
    for step in (cell - stride, cell + stride, cell - 1, cell + 1):
        if distance[step] < 0 and grid[step] != "X":
            distance[step] = distance[cell] + 1
            queue.append(step)

players = []
for name in "abcdefghijklmnopqrstuvwxyz"[: count if mistake == "ids-from-a" else 26]:
    if name in dps:
        cell = grid.index(name)
        arrival = distance[cell]
        if mistake == "through-walls":
            arrival = abs(cell // stride - boss // stride) + abs(cell % stride - boss % stride)
        if arrival >= 0 or mistake == "walled-off":
            players.append((arrival, name))
players.sort()

looters = 0
for place, (arrival, _) in enumerate(players):
    until = arrival - 1 if mistake == "last-moment" else arrival
    damage = sum(max(0, until - time) * dps[name] for time, name in players)
    if mistake == "ties":
        damage += sum(dps[name] for _, name in players[:place])
    if mistake == "overflow":
        damage = (damage + 2**31) % 2**32 - 2**31  # what an int does in C++ or Java
    if damage < hp or (mistake == "exact-zero" and damage == hp):
        looters += 1
print(looters + (count - len(players) if mistake == "walled-off-counted" else 0))
