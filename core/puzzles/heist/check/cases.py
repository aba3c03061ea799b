"""Heists aimed at the usual mistakes. A document on the border is free, so most are shut in behind a door."""

from random import Random

import numpy as np

from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, LETTERS, WALL
from lootpath.core.puzzles.heist.advice import HEIST_CASES, HEIST_SIDE

Heists = tuple[MapPuzzle, ...]


def drawn(rows: str, keys: str = "") -> MapPuzzle:
    """A heist from its rows, which are separated by spaces."""
    return MapPuzzle.from_rows("heist", rows.split(), keys=keys)


def edges() -> list[Heists]:
    vault = "#A# #$# ###"
    every_door = " ".join(["#".join(["", *LETTERS.upper(), ""]), "#$" * len(LETTERS) + "#", "##" * len(LETTERS) + "#"])
    alone = [
        drawn(".. .."),
        drawn("## ##"),
        drawn("#$# ### ###"),
        drawn("$# ##"),
        drawn("$$ $$"),
        drawn("$#$ #$# $#$"),
        drawn(vault),
        drawn(vault, "a"),
        drawn("#B# #$# ###", "abc"),
        drawn("##### aA$## #####"),  # the only entrance is a key
        drawn("#A# #$# ##a"),  # the key is in a corner, and the door on the border
        drawn("##### .a#$# ###A# ###.#"),  # leave, and come back elsewhere
        drawn("###A# .a#$# #####"),
        drawn("####### #$A..a# ###.###"),  # back to a door
        drawn("###.### #a..A$# #######"),
        drawn("###.##### #bA.a.Bc# ###C##### ###$##### #########"),
        drawn("#.### #A$a# #####"),  # a key behind its own door
        drawn("z## #$# #Z#"),
        drawn(every_door),
        drawn(every_door, LETTERS),
        drawn("#.### #.Z$# #####", "az"),
        drawn("#.### #.P$# #####"),
    ]
    return [
        *((heist,) for heist in alone),
        (drawn(vault, "a"), drawn(vault)),
        (drawn(".a .."), drawn(vault)),
        (drawn("#.# #$# ###"), drawn(".. ..")),
        (drawn(vault), drawn("a## ### ###")),  # a door still waiting from the case before
        (drawn("..... .$$$. .$$$. .$$$. ....."), drawn("## ##")),  # a smaller map over a larger one
    ]


def _scattered(random: Random, height: int, width: int, letters: str) -> MapPuzzle:
    weights = {".": 4, "#": random.choice([2, 5]), "$": 2}
    weights_of_letters = [0.7 / len(letters)] * len(letters) + [3 / len(letters)] * len(letters)
    tiles = random.choices(
        [*weights, *letters, *letters.upper()], [*weights.values(), *weights_of_letters], k=height * width
    )
    # With few ways in, it matters what lies on each of them.
    sealed = random.choice([0, 0.7, 0.9])
    for index in range(height * width):
        row, column = divmod(index, width)
        if (row in (0, height - 1) or column in (0, width - 1)) and random.random() < sealed:
            tiles[index] = "#"
    rows = ["".join(tiles[start : start + width]) for start in range(0, len(tiles), width)]
    held = random.sample(letters, min(len(letters), random.choice([0, 0, 1, 2, 3])))
    return MapPuzzle.from_rows("heist", rows, keys="".join(held))


def small(random: Random) -> Heists:
    letters = "".join(random.sample(LETTERS, random.randint(1, 5)))
    return tuple(
        _scattered(random, random.randint(HEIST_SIDE.least, 9), random.randint(HEIST_SIDE.least, 9), letters)
        for _ in range(random.choice([1, 2, 3, 5]))
    )


def _crowded(random: Random) -> Heists:
    return tuple(_scattered(random, HEIST_SIDE.most, HEIST_SIDE.most, LETTERS) for _ in range(HEIST_CASES.most))


def _key_chain(random: Random) -> MapPuzzle:
    """Each key lies behind the last one's door, across a wide hall: the worst for a search that starts again."""
    tiles = np.full((HEIST_SIDE.most, HEIST_SIDE.most), FLOOR, np.uint8)
    tiles[:3] = tiles[-3:] = WALL
    first, *others = order = random.sample(LETTERS, len(LETTERS))
    tiles[HEIST_SIDE.most // 2, HEIST_SIDE.most // 2] = ord(first)
    for index, (key, prize) in enumerate(zip(order, [*others, "$"], strict=True)):
        door_row, prize_row = (2, 1) if index % 2 else (-3, -2)
        tiles[door_row, 3 * index + 2], tiles[prize_row, 3 * index + 2] = ord(key.upper()), ord(prize)
    return MapPuzzle("heist", tiles)


def _key_chains(random: Random) -> Heists:
    return tuple(_key_chain(random) for _ in range(HEIST_CASES.most))


def _all_documents(random: Random) -> Heists:
    """A map full of documents: the greatest answer, and the deepest recursion for a depth-first search."""
    tiles = np.full((HEIST_SIDE.most, HEIST_SIDE.most), DOCUMENT, np.uint8)
    return (MapPuzzle("heist", tiles, keys="".join(random.sample(LETTERS, 3))),)


def _mixed_sizes(random: Random) -> Heists:
    sides = [HEIST_SIDE.least, 3, 10, HEIST_SIDE.most]
    return tuple(
        _scattered(random, random.choice(sides), random.choice(sides), LETTERS) for _ in range(HEIST_CASES.most)
    )


LARGEST = (_key_chains, _all_documents, _mixed_sizes, _crowded)
