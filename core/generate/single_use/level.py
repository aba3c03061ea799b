"""A dungeon room by room: what lies where, and the ledges and loops that join the rooms beside the tree."""

from dataclasses import dataclass
from itertools import cycle
from typing import Self

import numpy as np

from lootpath.core.generate.rng import Dice
from lootpath.core.generate.single_use.locks import Locks
from lootpath.core.generate.single_use.rooms import Link, RoomTree

_MOST_LEDGES = 5
_ROOMS_A_LEDGE = 10
_MOST_KEYS_IN_A_ROOM = 3
_LOOP_PERCENT = 40
_SHORT_LOOP = 3
_SPARE_PRIZES = 2


@dataclass(frozen=True, eq=False)
class Level:
    tree: RoomTree
    locks: Locks
    keys: list[tuple[int, str]]
    """Each key's room and letter."""
    prize_rooms: list[int]
    ledges: list[Link]
    """From a room, to a room."""
    loops: list[Link]

    @classmethod
    def planned(cls, tree: RoomTree, locks: Locks, collects: bool, dice: Dice) -> Self | None:
        """None if the keys do not fit their rooms, or no ledge would shorten the walk."""
        zones = locks.zones
        nooks = [_remotest_first(tree, rooms) for rooms in zones.rooms]
        if any(len(keys) > _MOST_KEYS_IN_A_ROOM * len(rooms) for keys, rooms in zip(locks.keys, nooks, strict=True)):
            return None
        keys = [each for rooms, held in zip(nooks, locks.keys, strict=True) for each in zip(cycle(rooms), held)]
        key_rooms, prizes = {room for room, _ in keys}, [tree.goal]
        if collects:
            bare = {zone: [room for room in nooks[zone] if room not in key_rooms] for zone in locks.right_order}
            prizes += [(bare[zone] or nooks[zone])[0] for zone in zones.side_ends if zone in bare]
            others = [rooms[0] for zone, rooms in bare.items() if rooms and zone in zones.parents]
            prizes += dice.shuffled([room for room in others if room != tree.order[0]])[:_SPARE_PRIZES]
        stops = key_rooms.union(prizes)
        tour = [tree.order[0], *(room for zone in locks.right_order for room in zones.rooms[zone] if room in stops)]
        if not (ledges := _ledges(tree, locks, tour, dice)):
            return None
        loops = [
            (one, other)
            for (one, other), lucky in zip(
                tree.spare_links, dice.chances(len(tree.spare_links), _LOOP_PERCENT), strict=True
            )
            if lucky
            and zones.of_room[one] == zones.of_room[other]
            and tree.distances[one, other] == _SHORT_LOOP
            and not {(one, other), (other, one)}.intersection(ledges)
        ]
        return cls(tree, locks, keys, prizes, ledges, loops)


def _remotest_first(tree: RoomTree, rooms: list[int]) -> list[int]:
    """A zone's dead ends, and then its other rooms."""
    passed = {tree.parents[room] for room in rooms}
    return sorted(rooms, key=lambda room: (room in passed, -tree.distances[rooms[0], room]))


def _ledges(tree: RoomTree, locks: Locks, tour: list[int], dice: Dice) -> list[Link]:
    """Those that save the most on a tour of rooms.

    A ledge leads only into its own zone or one on the way there, whose doors are open by then. So it gets round no
    door and strands nobody, and the orders of doors are the same with it as without.
    """
    zones, distances, ledges = locks.zones, tree.distances, list[Link]()
    links = [link for one, other in dice.shuffled(tree.spare_links) for link in ((one, other), (other, one))]
    links = [
        (high, low)
        for high, low in links
        if high != tree.goal and zones.of_room[low] in zones.way_to(zones.of_room[high])
    ]
    froms, tos = np.array(tour[:-1]), np.array(tour[1:])
    while links and len(ledges) < min(_MOST_LEDGES, 1 + len(tree.order) // _ROOMS_A_LEDGE):
        highs, lows = np.array(links).T[:, :, None]
        saved = np.maximum(0, distances[froms, tos] - distances[froms, highs] - 1 - distances[lows, tos]).sum(1)
        if not saved.any():
            break
        high, low = links[int(saved.argmax())]
        ledges.append((high, low))
        distances = np.minimum(distances, distances[:, high, None] + 1 + distances[low])
        links = [link for link in links if {*link} != {high, low}]
    return ledges
