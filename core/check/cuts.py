"""Ways to make a list or a number smaller, boldest first and few enough to run a program on each."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

SHORT = 32
"""Up to this length every item is tried alone."""
MOST_PIECES = 9


def spans(length: int, keep: int = 0) -> Iterator[range]:
    """Stretches to cut out, halving in size and leaving at least `keep`. Fine cuts of a long list are at its end."""
    size = length - keep
    while size > 0:
        # A small remainder is left to the finer cuts: it would be cut again and again while bolder ones wait.
        stops = range(length, (size - 1) // 2, -size)
        for stop in stops if length <= SHORT or len(stops) <= MOST_PIECES else stops[:1]:
            yield range(max(0, stop - size), stop)
        size = (size + 1) // 2 if size > 1 else 0


def without(items: Sequence[T], span: range) -> tuple[T, ...]:
    return (*items[: span.start], *items[span.stop :])


def replaced(items: Sequence[T], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def lower(value: int, least: int) -> list[int]:
    """Smaller numbers, in rising order: the least, round ones, and then ever closer to the value."""
    round_ones = (10**power for power in range(len(str(value))))
    closer = (value - (value >> halvings) for halvings in range(1, value.bit_length()))
    return sorted(each for each in {least, least + 1, *round_ones, *closer} if least <= each < value)


def plainer(value: int, least: int) -> list[int]:
    """Like `lower`, with two leading digits and then zeros: a reader gains nothing from 9,983 in place of 10,000."""
    rounded = {int(str(each)[:2].ljust(len(str(each)), "0")) for each in lower(value, least)}
    return sorted(each for each in rounded if each >= least)
