"""What keeps a walker from the cells beyond their flood: walls, or doors and the trouble with their keys.

Where single keys would get through, all of them are named. Otherwise the doors are those of one way with few letters:
their keys are enough, but a way with fewer may exist. Of several keys of one letter, the most promising is followed.
"""

from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

import numpy as np

from lootpath.core.base.arrays import I32, I64, Mask, frozen
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.explain import reasons as why
from lootpath.core.explain.explainer import Link
from lootpath.core.jit.kernel import ReadI32, ReadU8, cancelled, kernel, unsigned
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOOR_CODES, KEY_CODES, NEEDS, key_bits, key_letters
from lootpath.core.search.grid.board import MARGIN, Board
from lootpath.core.search.grid.flood import ALL_KEYS, Contents, Flood, flood
from lootpath.core.search.grid.tile_lookups import FLOODED, key_for, neighbours, walkable

IN_A_ROW = 1 << 26
"""A flag beside the key bits of a cell's locks: it takes all of those keys, rather than any one."""


@dataclass(frozen=True)
class Blockage:
    obstacle: why.Obstacle
    links: tuple[Link, ...]

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cell for link in self.links for cell in link))


@dataclass(frozen=True)
class _Way:
    lock: why.Lock
    doors: tuple[Cell, ...]
    """A cell for each of the lock's letters."""


def reached(puzzle: MapPuzzle, reach: Flood) -> Mask:
    return frozen(Board.of(puzzle).inside(reach.ground) >= FLOODED, np.bool_)


class Barriers:
    def __init__(self, puzzle: MapPuzzle, reach: Flood, job: Job) -> None:
        self.reach = reach
        self._puzzle = puzzle
        self._board = board = Board.of(puzzle)
        self._room: Mask | None = None
        self._ways: dict[Cell, _Way] = {}
        self._keys: dict[str, Cell | None] = {}
        locks = np.zeros(board.size, np.int32)
        self._gates = np.zeros(board.size, np.int32)
        if locked := Contents.of(puzzle, job).doors & ~reach.keys:
            job.begin(tr("Looking behind the locked doors"))
            doors, queue = board.queue(), board.queue()
            force = force_doors.prepare(job, board.size)
            outermost = force(reach.ground, board.stride, reach.keys, locks, self._gates, doors, queue, job.signals)
            lend = lend_each_key.prepare(job, board.size * locked.bit_count())
            lend(reach.ground, board.stride, reach.keys, doors[:outermost], locks, queue, job.signals)
        self.locks: I32 = board.inside(locks)
        """Equal for cells behind the same doors, and 0 for those that are reached or sealed."""

    def is_locked_door(self, cell: Cell) -> bool:
        return bool(NEEDS[self._puzzle.tiles[cell]] & ~self.reach.keys)

    def room(self, cell: Cell, job: Job) -> Mask:
        """The cells around one that was not reached, as far as the locked doors or, if it is sealed, the walls."""
        if self._room is None or not self._room[cell]:
            keys = self.reach.keys if self.locks[cell] else ALL_KEYS
            ground = self._board.ground(self._puzzle.tiles)
            self._room = reached(self._puzzle, flood(self._board, ground, self._board.index(cell), keys, job, usable=0))
        return self._room

    def key_cell(self, key: str, job: Job) -> Cell | None:
        """For a key that was not reached, the cell of the copy that is easiest to get, or None if it has no copy."""
        if key not in self._keys:
            job.check()
            there = self._puzzle.tiles == KEY_CODES[key]
            locks, own = self.locks[there], key_bits(key)
            trouble = np.select([locks == 0, locks == own, locks & IN_A_ROW == 0, locks & own == 0], [4, 3, 0, 1], 2)
            self._keys[key] = (
                divmod(int(np.flatnonzero(there)[trouble.argmin()]), self._puzzle.width) if len(locks) else None
            )
        return self._keys[key]

    def blockage(self, cell: Cell, job: Job, keys_there: str = "") -> Blockage | None:
        """Why a cell is not reached, or None if it is sealed. `keys_there` lie with it, and need no sentence."""
        if not self.locks[cell]:
            return None
        way = self._way(cell, job)
        links = [(cell, door) for door in way.doors]
        troubles: list[why.KeyTrouble] = []
        waits_for = dict.fromkeys(keys_there, way.lock.doors.lower())
        places: dict[str, Cell | None] = {key: self.key_cell(key, job) for key in keys_there}
        if keys_there:
            places[chr(self._puzzle.tiles[cell])] = cell
        pending = list(zip(way.lock.doors.lower(), way.doors, strict=True))
        for key, door in pending:
            if key not in places:
                place = places[key] = self.key_cell(key, job)
                if place is None:
                    troubles.append(why.KeyAbsent(key))
                elif not self.locks[place]:
                    troubles.append(why.KeySealed(key))
                else:
                    further = self._way(place, job)
                    troubles.append(why.KeyLockedAway(key, further.lock))
                    waits_for[key] = further.lock.doors.lower()
                    links += [(place, other) for other in further.doors]
                    pending.extend(zip(waits_for[key], further.doors, strict=True))
            if place := places[key]:
                links.append((door, place))
        obstacle = why.Obstacle(way.lock, tuple(troubles), _cycle(waits_for))
        return Blockage(obstacle, tuple(link for link in dict.fromkeys(links) if link[0] != link[1]))

    def _way(self, cell: Cell, job: Job) -> _Way:
        if cell not in self._ways:
            self._ways[cell] = self._row_of_doors(cell) if self.locks[cell] & IN_A_ROW else self._any_door(cell, job)
        return self._ways[cell]

    def _row_of_doors(self, cell: Cell) -> _Way:
        doors: list[Cell] = []
        gate = self._board.index(cell)
        while gate := int(self._gates[gate]):
            doors.insert(0, self._board.cell(gate))
        letters = "".join(chr(self._puzzle.tiles[door]) for door in doors)
        if self.is_locked_door(cell) and (own := chr(self._puzzle.tiles[cell])) not in letters:
            letters, doors = letters + own, [*doors, cell]
        return _Way(why.Lock(letters, any_one=False), tuple(doors))

    def _any_door(self, cell: Cell, job: Job) -> _Way:
        letters = key_letters(int(self.locks[cell])).upper()
        if self.is_locked_door(cell):
            return _Way(why.Lock(letters, any_one=True), (cell,))
        room = np.pad(self.room(cell, job), 1)
        rim = (room[:-2, 1:-1] | room[2:, 1:-1] | room[1:-1, :-2] | room[1:-1, 2:]) & ~room[1:-1, 1:-1]
        places = np.flatnonzero(rim)
        rows, columns = np.divmod(places, self._puzzle.width)
        tiles = self._puzzle.tiles[rows, columns]
        # Rather a door that the walker stands before than one that leads further in, and then the nearest.
        inner = self._gates[(rows + MARGIN) * self._board.stride + columns + MARGIN] != 0
        remoteness = abs(rows - cell[0]) + abs(columns - cell[1]) + inner * self._board.size
        choices = (np.flatnonzero(tiles == DOOR_CODES[letter.lower()]) for letter in letters)
        doors = tuple(divmod(int(places[each[remoteness[each].argmin()]]), self._puzzle.width) for each in choices)
        return _Way(why.Lock(letters, any_one=True), doors)


def _cycle(waits_for: dict[str, str]) -> str:
    """Keys of which each waits for the next, and the last for the first. One behind its own door is no cycle."""
    try:
        TopologicalSorter({key: others.replace(key, "") for key, others in waits_for.items()}).prepare()
    except CycleError as error:
        keys = "".join(reversed(error.args[1][1:]))
        first = keys.index(min(keys))
        return keys[first:] + keys[:first]
    return ""


@kernel
def force_doors(
    ground: ReadU8, stride: int, keys: int, locks: I32, gates: I32, doors: I32, queue: I32, signals: I64
) -> int:
    """Go on from a flood through the locked doors, those behind the fewest letters first.

    Each cell beyond gets in `locks` the letters on its way, and in `gates` the last door before it that added one, or
    0. `doors` starts with those that the flood stopped at, and their number is returned.
    """
    waiting = 0
    for cell in range(stride, len(ground) - stride):
        bit = key_for(ground[cell]) & ~keys
        if bit:
            for neighbour in neighbours(cell, stride):
                if ground[neighbour] >= FLOODED:
                    locks[cell], doors[waiting] = bit | IN_A_ROW, cell
                    waiting += 1
                    break
    outermost, forced = waiting, 0
    while forced < waiting:
        gate = queue[0] = doors[forced]
        forced += 1
        letters = locks[gate]
        head, tail = 0, 1
        while head < tail:
            if cancelled(signals):
                return 0
            cell = queue[unsigned(head)]
            head += 1
            for neighbour in neighbours(cell, stride):
                tile = ground[unsigned(neighbour)]
                if walkable(tile) and not locks[unsigned(neighbour)]:
                    bit = key_for(tile) & ~(keys | letters)
                    locks[unsigned(neighbour)], gates[unsigned(neighbour)] = letters | bit, gate
                    if bit:
                        doors[waiting] = neighbour
                        waiting += 1
                    else:
                        queue[unsigned(tail)] = neighbour
                        tail += 1
    return outermost


@kernel
def lend_each_key(ground: ReadU8, stride: int, keys: int, doors: ReadI32, locks: I32, queue: I32, signals: I64) -> None:
    """Wherever a single key would get through from the outermost `doors`, make `locks` the set of such keys."""
    for door in doors:
        bit = key_for(ground[door]) & ~keys
        if locks[door] == bit:
            continue
        locks[door], queue[0] = bit, door
        head, tail = 0, 1
        while head < tail:
            if cancelled(signals):
                return
            cell = queue[unsigned(head)]
            head += 1
            for neighbour in neighbours(cell, stride):
                tile, letters = ground[unsigned(neighbour)], locks[unsigned(neighbour)]
                known = 0 if letters & IN_A_ROW else letters
                if letters and not known & bit and not key_for(tile) & ~(keys | bit):
                    locks[unsigned(neighbour)] = known | bit
                    queue[unsigned(tail)] = neighbour
                    tail += 1
