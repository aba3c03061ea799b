"""A student's heist solver. Run it as `heist.py [MISTAKE]`; with no mistake it is right."""

import sys
from collections import deque

MISTAKES = [
    "border-keys",
    "border-documents",
    "border-doors",
    "late-border-key",
    "floor-entrances",
    "corners",
    "no-reentry",
    "no-return",
    "keys-held",
    "zero-as-key",
    "leftover-state",
]
mistake = sys.argv[1] if len(sys.argv) > 1 else None
if mistake and mistake not in MISTAKES:
    sys.exit(f"unknown mistake {mistake}")


def bit(letter):
    return 1 << (ord(letter.lower()) - ord("a")) % 32


def search(grid, stride, starts, keys):
    """The documents taken and the keys held in the end."""
    queue, seen, locked, documents = deque(starts), set(starts), {}, 0
    while queue:
        cell = queue.popleft()
        tile = grid[cell]
        if tile.isupper() and not keys & bit(tile):
            if mistake != "no-return":
                locked.setdefault(tile, []).append(cell)
            continue
        if tile == "$":
            documents += 1
        elif tile.islower():
            keys |= bit(tile)
            if mistake != "late-border-key" or cell not in starts:
                queue.extend(locked.pop(tile.upper(), []))
        for step in (cell - stride, cell + stride, cell - 1, cell + 1):
            if grid[step] != "*" and step not in seen:
                seen.add(step)
                queue.append(step)
    return documents, keys


keys = 0
for _ in range(int(input())):
    height, width = map(int, input().split())
    stride = width + 1
    grid = list("*" * stride + "".join(input() + "*" for _ in range(height)) + "*" * stride)
    held = input()
    if mistake != "leftover-state":
        keys = 0
    if held != "0" or mistake == "zero-as-key":
        for letter in held[0] if mistake == "keys-held" else held:
            keys |= bit(letter)

    border = [row * stride + column for row in (1, height) for column in range(width)]
    rows = range(1, height + 1) if mistake == "corners" else range(2, height)
    border += [row * stride + column for row in rows for column in (0, width - 1)]
    starts = []
    for cell in border:
        tile = grid[cell]
        if tile == "*" or (mistake == "floor-entrances" and tile != "."):
            continue
        starts.append(cell)
        if {"border-keys": tile.islower(), "border-documents": tile == "$", "border-doors": tile.isupper()}.get(
            mistake
        ):
            grid[cell] = "."

    if mistake == "no-reentry":
        print(max((search(grid, stride, [cell], keys)[0] for cell in starts), default=0))
    else:
        documents, keys = search(grid, stride, starts, keys)
        print(documents)
