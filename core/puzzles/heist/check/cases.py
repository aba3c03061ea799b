"""Heists aimed at the usual mistakes. A document on the border is free, so most are shut in behind a door."""

from math import isqrt
from random import Random

import numpy as np

from lootpath.core.base.translation import tr
from lootpath.core.check.checker import Scale
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, LETTERS, WALL
from lootpath.core.puzzles.heist.advice import HEIST_CASES, HEIST_SIDE

Heists = tuple[MapPuzzle, ...]


def drawn(rows: str, keys: str = "") -> MapPuzzle:
    """A heist from its rows, which are separated by spaces."""
    return MapPuzzle.from_rows("heist", rows.split(), keys=keys)


def renamed(heist: MapPuzzle, old: str, new: str) -> MapPuzzle:
    """With each letter of `old` replaced by that of `new`, in keys and doors alike."""
    table = str.maketrans(old + old.upper(), new + new.upper())
    return drawn(" ".join(heist.rows).translate(table), heist.keys.translate(table))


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
        drawn("### A$# ##a"),  # the same, for a program that goes down the sides first
        drawn("##### .a#$# ###A# ###.#"),  # leave, and come back elsewhere
        drawn("###A# .a#$# #####"),
        drawn("####### #$A..a# ###.###"),  # back to a door
        drawn("###.### #a..A$# #######"),
        drawn("###.##### #bA.a.Bc# ###C##### ###$##### #########"),
        drawn("#.### #A$a# #####"),  # a key behind its own door
        drawn("#A##### #$#.a.# ####.##"),  # a door on the border, and its key deep inside
        drawn("###.### #$A.A$# ###.### ###.### ###a### #######"),  # two doors wait for one key
        drawn("#.#### #.A$## #.#### #.#### ###### #a####"),  # the key on the border comes long after its door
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


def _vaults(random: Random, height: int, width: int, letters: str) -> MapPuzzle:
    """A hall with one entrance, and closets along it that each hold something behind a door."""
    tiles = np.full((height, width), WALL, np.uint8)
    tiles[3, 1:-1] = FLOOR
    entrance, *closets = random.sample(range(1, width - 1, 2), (width - 1) // 2)
    tiles[:3, entrance] = FLOOR
    for column in closets:
        tiles[2, column], tiles[1, column] = ord(random.choice(letters).upper()), ord(random.choice("$$" + letters[0]))
    for letter in random.choices(letters, k=len(letters)):
        row = random.choice([3, 3, 3, height - 1])
        tiles[row, random.randrange(1, width - 1)] = ord(letter)
    held = "".join(letter for letter in letters if random.random() < 0.25)
    return MapPuzzle("heist", np.rot90(tiles, random.randrange(4)).copy(), keys=held)


def small(random: Random) -> Heists:
    letters = "".join(random.sample(LETTERS, random.randint(1, 5)))

    def one() -> MapPuzzle:
        if random.random() < 0.35:
            return _vaults(random, random.randint(5, 6), random.randint(7, 13), letters[:3])
        return _scattered(random, random.randint(HEIST_SIDE.least, 9), random.randint(HEIST_SIDE.least, 9), letters)

    return tuple(one() for _ in range(random.choice([1, 1, 1, 2, 3, 5])))


def _crowded(random: Random) -> Heists:
    return tuple(_scattered(random, HEIST_SIDE.most, HEIST_SIDE.most, LETTERS) for _ in range(HEIST_CASES.most))


def _key_chain(random: Random, side: int = HEIST_SIDE.most, keys: int = len(LETTERS)) -> MapPuzzle:
    """Each key lies behind the last one's door, across a wide hall: the worst for a search that starts again."""
    tiles = np.full((side, side), FLOOR, np.uint8)
    tiles[:3] = tiles[-3:] = WALL
    first, *others = order = random.sample(LETTERS, keys)
    tiles[side // 2, side // 2] = ord(first)
    for index, (key, prize) in enumerate(zip(order, [*others, "$"], strict=True)):
        door_row, prize_row = (2, 1) if index % 2 else (-3, -2)
        column = (side - 4) // len(LETTERS) * index + 2
        tiles[door_row, column], tiles[prize_row, column] = ord(key.upper()), ord(prize)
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


def _timed(cells: int, keys: int) -> Heists:
    return (_key_chain(Random(0), isqrt(cells), keys),) * (HEIST_CASES.most // 10)


SCALES = (
    Scale(
        lambda: tr("the number of cells on the map"),
        [side**2 for side in (44, 66, HEIST_SIDE.most)],
        lambda cells, _: _timed(cells, len(LETTERS)),
    ),
    Scale(
        lambda: tr("the number of keys"),
        [3, 9, len(LETTERS)],
        lambda keys, cells: _timed(cells, keys),
        lambda: tr("A list of the doors that wait for each key spares searching again."),
    ),
)
