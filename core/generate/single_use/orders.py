"""Counts the orders in which single-use doors can be opened, by a walker who picks up every key that they can."""

from collections.abc import Sequence
from typing import NamedTuple


class Orders(NamedTuple):
    """An order ends when the goal is met, or when no key is left."""

    right: int
    fatal: int
    shortest: tuple[int, ...]
    """The zones of a right order with the fewest doors."""
    opened: int
    """The zones that some order opens, as a bit for each."""


def count_orders(parents: Sequence[int], keys: Sequence[int], wanted: int) -> Orders:
    """For a tree of zones that hold so many keys each. The goal is to have opened the zones in `wanted`."""
    known: dict[int, Orders] = {}

    def after(opened: int, in_hand: int) -> Orders:
        if not wanted & ~opened:
            return Orders(1, 0, (), opened)
        if not in_hand:
            return Orders(0, 1, (), opened)
        if opened not in known:
            right, fatal, shortest, ever = 0, 0, tuple[int, ...](), 0
            for zone, parent in enumerate(parents):
                if opened >> parent & 1 and not opened >> zone & 1:
                    rest = after(opened | 1 << zone, in_hand - 1 + keys[zone])
                    if rest.right and (not right or len(rest.shortest) + 1 < len(shortest)):
                        shortest = (zone, *rest.shortest)
                    right, fatal, ever = right + rest.right, fatal + rest.fatal, ever | rest.opened
            known[opened] = Orders(right, fatal, shortest, ever)
        return known[opened]

    return after(1, keys[0])
