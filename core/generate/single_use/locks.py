"""Where the doors and keys go, in each style. Either gives None for a tree of rooms that does not suit it."""

from dataclasses import dataclass
from itertools import accumulate

from lootpath.core.generate.rng import Dice
from lootpath.core.generate.single_use.orders import Orders, count_orders
from lootpath.core.generate.single_use.rooms import RoomTree, Zones

SINGLE_USE = "a"
MOST_RIGHT_ORDERS = 4
FATAL_ORDERS_FOR_EACH_RIGHT = 3

_LASTING = "bc"
_KEY_MOVES_A_DOOR = 12
_DOORS_FOR_A_DETOUR = 6


@dataclass(frozen=True)
class Brief:
    doors: int
    """The single-use ones."""
    open_rooms: int
    """So many rooms, at least, lie before any door."""
    collects: bool
    """Whether prizes lie all over the dungeon, and not only in the goal's room."""


@dataclass(frozen=True, eq=False)
class Locks:
    zones: Zones
    doors: dict[int, str]
    """The letter on the way into each zone."""
    keys: list[str]
    """The letters that lie in each zone."""
    right_order: list[int]
    """The zones of one walk that meets the goal, from zone 0. Prizes may lie only in these."""


def trap_free(tree: RoomTree, brief: Brief, dice: Dice) -> Locks | None:
    """A side wing or two hold lasting keys, for doors before the goal, so those wings and the main way are *needed*.

    Each needed zone gives back the key that was spent on it, so one is always in hand until the goal's door, which is
    the last of them. Any other door has a key of its own on its near side. So keys are as many as doors, and where a
    wing branches off there are more doors to choose from than keys, and no choice is wrong.
    """
    if not (locked := _locked_rooms(tree, brief, dice)):
        return None
    zones, gates, wings = Zones(tree, locked), dict[int, str](), list[int]()
    for end in dice.shuffled(zones.side_ends):
        beyond = tree.main_way[tree.fork_to(zones.rooms[end][0]) + 1 :]
        past_a_door = accumulate((room in locked for room in beyond), max)
        free = [room for room, past in zip(beyond, past_a_door, strict=True) if past and room not in {*locked, *gates}]
        if free and len(gates) < min(len(_LASTING), brief.doors // 3):
            gates[dice.shuffled(free)[0]] = _LASTING[len(gates)]
            wings.append(zones.rooms[end][0])
    if not gates:
        return None
    zones = Zones(tree, [*locked, *gates])
    doors = {zone: gates.get(zones.rooms[zone][0], SINGLE_USE) for zone in range(1, zones.count)}
    needed, keys = zones.way_to(zones.goal, *(zones.of_room[room] for room in wings)), [""] * zones.count
    for room, letter in zip(wings, gates.values(), strict=True):
        keys[zones.of_room[room]] += letter
    for zone in range(zones.count):
        if zone not in needed:
            keys[zones.parents[zone]] += SINGLE_USE
        elif zone != zones.goal and doors.get(zone, SINGLE_USE) == SINGLE_USE:
            keys[zone] += SINGLE_USE
    visited = range(zones.count) if brief.collects else sorted(needed)
    return Locks(zones, doors, keys, sorted(visited, key=lambda zone: tree.fork_to(zones.rooms[zone][0])))


def few_orders(tree: RoomTree, brief: Brief, dice: Dice) -> Locks | None:
    """Keys begin beside their doors, and are moved one at a time wherever that makes the puzzle no easier."""
    if not (locked := _locked_rooms(tree, brief, dice)):
        return None
    zones = Zones(tree, locked)
    ends = dice.shuffled(zones.side_ends)
    # Each further prize multiplies the right orders, so the other side rooms are blinds.
    wanted = zones.way_to(zones.goal, *(ends[:3] if brief.collects else ()))
    homes = [zones.parents[zone] for zone in sorted(wanted)[1:]]
    if not brief.collects:
        homes += ends[: (len(ends) + 1) // 2]
    # A walker should have to turn aside for keys, and not only keep to the main way.
    least_doors = len(zones.way_to(zones.goal)) - (brief.doors < _DOORS_FOR_A_DETOUR)
    hiding_places = [zone for zone in range(zones.count) if brief.collects or zone != zones.goal]

    def tried(homes: list[int]) -> tuple[tuple[float, ...], Orders]:
        keys = [homes.count(zone) for zone in range(zones.count)]
        orders = count_orders(zones.parents, keys, sum(1 << zone for zone in wanted))
        faults = (
            not orders.right,
            zones.count - orders.opened.bit_count(),
            max(0, orders.right - MOST_RIGHT_ORDERS),
            len(orders.shortest) < least_doors,
            orders.fatal < FATAL_ORDERS_FOR_EACH_RIGHT * orders.right,
        )
        return (*faults, orders.right / (orders.right + orders.fatal)), orders

    score, orders = tried(homes)
    moves = _KEY_MOVES_A_DOOR * brief.doors
    which, where = dice.numbers(moves, 0, len(homes) - 1), dice.numbers(moves, 0, len(hiding_places) - 1)
    for key, place in zip(which.tolist(), where.tolist(), strict=True):
        moved = [*homes[:key], hiding_places[place], *homes[key + 1 :]]
        if (outcome := tried(moved))[0] <= score:
            homes, (score, orders) = moved, outcome
    if any(score[:-1]):
        return None
    keys = [SINGLE_USE * homes.count(zone) for zone in range(zones.count)]
    right_order = [0, *(zone for zone in orders.shortest if zone in wanted or not brief.collects)]
    if brief.collects and len(right_order) != len(orders.shortest) + 1:
        return None  # A blind that has to be opened would be a room that matters, with nothing to show for it.
    return Locks(zones, dict.fromkeys(range(1, zones.count), SINGLE_USE), keys, right_order)


def _locked_rooms(tree: RoomTree, brief: Brief, dice: Dice) -> list[int]:
    """The goal's room, others spread along the main way, and about as many off it."""
    kept_open = set(tree.order[: brief.open_rooms])
    main = [room for room in tree.main_way[:-1] if room not in kept_open]
    side = [room for room in tree.order if room not in kept_open and room not in tree.main_way]
    on_side = min(len(side), dice.number(brief.doors // 3, (brief.doors + 1) // 2))
    on_main = brief.doors - on_side - 1
    if not on_side or on_main > len(main) or tree.goal in kept_open:
        return []
    return [tree.goal, *(main[i] for i in dice.spaced(on_main, len(main)).tolist()), *dice.shuffled(side)[:on_side]]
