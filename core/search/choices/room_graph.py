"""The places of a map, and the steps between them. A set of places is a number with a bit for each.

A place is a part of the floorplan, with two savings. An arrow that leads from a room into the same room belongs to it.
Documents that lie loose in a room, so that no walk has to cross them, are one place that counts for them all.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_

import numpy as np

from lootpath.core.base.arrays import I32, I64, Indices, Mask
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import DOCUMENT, DOOR_CODES, FLOOR, GIVES, KEY_CODES, LETTERS, NEEDS, POINTS, WALL
from lootpath.core.search.budget import OverBudget
from lootpath.core.search.choices.floorplan import NO_PART, Floorplan, Quest
from lootpath.core.search.grid.tile_lookups import GOAL_MARK, neighbours

MAX_PLACES = 10_000
MAX_CELLS_BETWEEN_ROOMS = 500_000
_MOST_CELLS_OF_A_DOOR = 1000


def each(places: int) -> Iterator[int]:
    """The numbers of the places in a set."""
    while places:
        lowest = places & -places
        yield lowest.bit_length() - 1
        places ^= lowest


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def _as_set(chosen: Mask) -> int:
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")


def keys_for_all(quest: Quest, letter: str, doors: int) -> int:
    """How many keys a walker must find to be able to pass all of a letter's doors, in whatever order."""
    return max(0, (max(1, doors) if letter in quest.puzzle.single_use else 1) - quest.held(letter))


@dataclass(frozen=True)
class Lock:
    """The keys and the doors of one letter."""

    letter: str
    keys: int
    doors: int
    held: int
    enough: int
    """With so many keys found, no door of the letter is a choice any more, and all of them count as open."""

    def in_hand(self, done: int) -> int:
        return self.held + (done & self.keys).bit_count() - (done & self.doors).bit_count()


class RoomGraph:
    """It never changes, so threads can share it. Making it raises `OverBudget` if the map has too many places.

    What a walker has *done* is a set too: the items that they have picked up, and the doors that are open to them.
    """

    def __init__(self, floorplan: Floorplan, job: Job) -> None:
        self.floorplan, puzzle = floorplan, floorplan.quest.puzzle
        sources, targets = _steps_between_parts(floorplan, job)
        stands_for, loose = _merged(floorplan, sources, targets)
        starts = [floorplan.part_at(start) for start in floorplan.quest.starts.values()]
        used = floorplan.tiles != FLOOR
        used[sources] = used[targets] = used[starts] = True
        used[NO_PART] = False
        parts = np.unique(stands_for[used])
        if len(parts) > MAX_PLACES:
            raise OverBudget(for_good=True)
        self.size = len(parts)
        self.place_of: I32 = np.where(used, np.searchsorted(parts, stands_for), self.size).astype(np.int32)
        """By part. Walls and sealed, empty rooms get `size`, which is no place."""
        self.first_cells, self.tiles = floorplan.first_cells[parts], floorplan.tiles[parts]
        self.ahead, self.behind = [0] * self.size, [0] * self.size
        for link in np.unique(self.place_of[sources].astype(np.int64) * self.size + self.place_of[targets]).tolist():
            source, target = divmod(link, self.size)
            if source != target:
                self.ahead[source] |= 1 << target
                self.behind[target] |= 1 << source
        job.check()
        self.everything = (1 << self.size) - 1
        self.goal, self.documents = _as_set(self.tiles == GOAL_MARK), _as_set(self.tiles == DOCUMENT)
        self.keys, self.doors = _as_set(GIVES[self.tiles] != 0), _as_set(NEEDS[self.tiles] != 0)
        self.arrows, self.loose = _as_set(POINTS[self.tiles] >= 0), _as_set(loose[parts])
        self.items = self.keys | self.documents
        self.locks = [lock for letter in LETTERS if (lock := self._lock(floorplan.quest, letter)).keys | lock.doors]
        self.lock_of = {place: lock for lock in self.locks for place in each(lock.keys | lock.doors)}
        self.single_use_doors = sum(lock.doors for lock in self.locks if lock.letter in puzzle.single_use)
        self.done_at_start = sum(lock.keys | lock.doors for lock in self.locks if not lock.enough)
        counts = np.bincount(self.place_of[floorplan.tiles == DOCUMENT], minlength=self.size)
        self._document_digits = [_as_set(counts >> digit & 1 != 0) for digit in range(int(counts.max()).bit_length())]
        prized = self.locks if floorplan.quest.collect == "keys" else []
        self.prize_keys = [lock.keys for lock in prized if lock.letter not in puzzle.keys]

    def _lock(self, quest: Quest, letter: str) -> Lock:
        keys, doors = _as_set(self.tiles == KEY_CODES[letter]), _as_set(self.tiles == DOOR_CODES[letter])
        return Lock(letter, keys, doors, quest.held(letter), keys_for_all(quest, letter, doors.bit_count()))

    def place_at(self, cell: Cell | None) -> int:
        return int(self.place_of[self.floorplan.part_at(cell)])

    def cell(self, place: int) -> Cell:
        return self.floorplan.board.cell(int(self.first_cells[place]))

    def cells(self, places: int) -> tuple[Cell, ...]:
        """All the cells of these doors, arrows or keys, in reading order."""
        cells, parts, stride = [], self.floorplan.parts, self.floorplan.board.stride
        for place in each(places):
            part = [first := int(self.first_cells[place])]
            seen = {first}
            for cell in part:
                beside = {other for other in neighbours(cell, stride) if parts[other] == parts[first]} - seen
                part += beside if len(part) < _MOST_CELLS_OF_A_DOOR else ()
                seen |= beside
            cells += part
        return tuple(map(self.floorplan.board.cell, sorted(cells)))

    def parts_in(self, places: int) -> Mask:
        octets = np.frombuffer(places.to_bytes(self.size // 8 + 1, "little"), np.uint8)
        chosen: Mask = np.unpackbits(octets, bitorder="little").view(np.bool_)[self.place_of]
        return chosen

    def cells_in(self, places: int) -> Mask:
        return self.floorplan.cells_of(self.parts_in(places))

    def prizes(self, done: int) -> int:
        count = int(done & self.goal != 0)
        for keys in self.prize_keys:
            count += done & keys != 0
        for digit, places in enumerate(self._document_digits):
            count += (done & places).bit_count() << digit
        return count

    def pick_up(self, done: int, items: int) -> int:
        new_keys, done = items & self.keys & ~done, done | items
        while new_keys:
            lock = self.lock_of[new_keys.bit_length() - 1]
            new_keys &= ~lock.keys
            if (done & lock.keys).bit_count() >= lock.enough:
                done |= lock.keys | lock.doors
        return done

    def passable(self, done: int) -> int:
        """Where a walker can go without spending a key or ending their walk."""
        return (done | ~self.doors) & ~self.goal & self.everything

    @cached_property
    def groups(self) -> dict[int, int]:
        """For each door and arrow, those that count as one with it: touching doors of its letter, or arrows."""
        groups: dict[int, int] = {}
        either_way = [ahead | behind for ahead, behind in zip(self.ahead, self.behind, strict=True)]
        board, arrows = self.floorplan.board, list(each(self.arrows))
        # Arrows side by side, as those of a wide ledge are, belong together although no step links them.
        for place in arrows:
            for cell in neighbours(int(self.first_cells[place]), board.stride):
                if self.floorplan.ground[cell] == self.tiles[place]:
                    either_way[place] |= 1 << int(self.place_of[self.floorplan.parts[cell]])
        for family in (self.arrows, *(lock.doors for lock in self.locks)):
            for place in each(family):
                if place not in groups:
                    group = linked_to(either_way, 1 << place, family)
                    groups.update(dict.fromkeys(each(group), group))
        return groups

    def groups_of(self, places: int) -> list[int]:
        return list(dict.fromkeys(self.groups[place] for place in each(places)))


def next_to(links: Sequence[int], places: int) -> int:
    found = 0
    while places:
        place = places.bit_length() - 1
        found |= links[place]
        places ^= 1 << place
    return found


def linked_to(links: Sequence[int], seeds: int, within: int) -> int:
    seen = fresh = seeds
    while fresh:
        fresh = next_to(links, fresh) & within & ~seen
        seen |= fresh
    return seen


def _steps_between_parts(floorplan: Floorplan, job: Job) -> tuple[I32, I32]:
    """From which part to which a step can lead, if no door is locked. Two rooms never touch."""
    between = (floorplan.tiles != FLOOR) & (floorplan.tiles != WALL)
    found = [np.empty(0, np.intp)]
    for piece in job.pieces(floorplan.board.size):
        found.append(np.flatnonzero(between[floorplan.parts[piece]]) + piece.start)
        if sum(map(len, found)) > MAX_CELLS_BETWEEN_ROOMS:
            raise OverBudget(for_good=True)
    cells, ground = np.concatenate(found), floorplan.ground
    sources, targets = [], []
    for way, offset in enumerate(neighbours(0, floorplan.board.stride)):
        for here, there in ((cells, cells + offset), (cells - offset, cells)):
            job.check()
            source, target, leaving = floorplan.parts[here], floorplan.parts[there], POINTS[ground[here]]
            allowed = (source != NO_PART) & (target != NO_PART) & (source != target) & (ground[here] != GOAL_MARK)
            allowed &= ((leaving < 0) | (leaving == way)) & (POINTS[ground[there]] != 3 - way)
            sources.append(source[allowed])
            targets.append(target[allowed])
    return np.concatenate(sources), np.concatenate(targets)


def _merged(floorplan: Floorplan, sources: I32, targets: I32) -> tuple[Indices, Mask]:
    """The part that stands for each part, and which parts are items that lie loose in a room."""
    tiles, count = floorplan.tiles, len(floorplan.tiles)
    least: I64 = np.full(count, count, np.int64)
    most: I64 = np.zeros(count, np.int64)
    for ends, others in ((sources, targets), (targets, sources)):
        np.minimum.at(least, ends, others.astype(np.int64))
        np.maximum.at(most, ends, others.astype(np.int64))
    entered, left = np.zeros((2, count), np.bool_)
    entered[targets] = left[sources] = True
    in_one_room = (least == most) & (tiles[most] == FLOOR) & entered & left
    stands_for = np.where(in_one_room & (POINTS[tiles] >= 0), most, np.arange(count))
    documents = np.flatnonzero(in_one_room & (tiles == DOCUMENT))
    _, firsts, rooms = np.unique(most[documents], return_index=True, return_inverse=True)
    stands_for[documents] = documents[firsts][rooms]
    return stands_for, in_one_room & ((tiles == DOCUMENT) | (GIVES[tiles] != 0))
