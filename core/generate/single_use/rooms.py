"""The rooms of a dungeon as a tree, and the zones that locked doors cut it into."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I64
from lootpath.core.base.job import Job
from lootpath.core.generate.lattice import Lattice
from lootpath.core.generate.rng import Dice

Link = tuple[int, int]

_BRANCHING = 30


@dataclass(frozen=True, eq=False)
class RoomTree:
    """Rooms are numbered row by row. The entrance is by the left edge, and the goal is the room farthest from it."""

    order: list[int]
    """The entrance first, and each room after its parent."""
    parents: list[int]
    spare_links: list[Link]
    """Neighbours that the tree does not join."""
    distances: I64
    """From room to room, along the tree."""
    main_way: list[int]
    """From the entrance to the goal."""

    @classmethod
    def grown(cls, rows: int, columns: int, dice: Dice, job: Job) -> Self:
        count, entrance = rows * columns, dice.number(0, rows - 1) * columns
        lattice = Lattice.grown(count, columns, entrance, _BRANCHING, dice, job)
        order, parents = lattice.order.tolist(), lattice.parents.tolist()
        distances = np.zeros((count, count), np.int64)
        for room in order[1:]:
            distances[room] = distances[:, room] = distances[parents[room]] + 1
            distances[room, room] = 0
        way = [int(distances[entrance].argmax())]
        while way[-1] != entrance:
            way.append(parents[way[-1]])
        spare = [(one, other) for down in (0, 1) for one, other in lattice.spare_links(down, 1 - down).tolist()]
        return cls(order, parents, spare, distances, way[::-1])

    @property
    def goal(self) -> int:
        return self.main_way[-1]

    def fork_to(self, room: int) -> int:
        """How far along the main way one leaves it for a room."""
        return int(self.distances[room, self.main_way].argmin())


class Zones:
    """Zone 0 has the entrance. Each other lies behind one door, which is on the way into its first room."""

    def __init__(self, tree: RoomTree, locked_rooms: Iterable[int]) -> None:
        locked = set(locked_rooms)
        self.of_room = [0] * len(tree.order)
        self.rooms = [[tree.order[0]]]
        self.parents = [0]
        """A parent has a lower number than its children."""
        for room in tree.order[1:]:
            zone = self.of_room[tree.parents[room]]
            if room in locked:
                self.parents.append(zone)
                zone = len(self.rooms)
                self.rooms.append([])
            self.of_room[room] = zone
            self.rooms[zone].append(room)
        self.count, self.goal = len(self.rooms), self.of_room[tree.goal]
        self.side_ends = [zone for zone in range(1, self.count) if zone not in self.parents and zone != self.goal]
        """The zones that lead to no other, but for the goal's."""

    def way_to(self, *zones: int) -> set[int]:
        """These zones, and all that are passed on the way to them."""
        passed = {0}
        for zone in zones:
            while zone not in passed:
                passed.add(zone)
                zone = self.parents[zone]
        return passed
