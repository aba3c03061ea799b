"""The shortest walk, as an order of stops.

A state is a stop and what is done by then. All states with the same number of stops behind them are taken a step
further at once, as arrays. Those that a lower bound shows cannot beat the best walk so far are dropped. If too many are
left, only the most promising go on. A round in which none had to be left out is a proof; otherwise a wider one follows.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from lootpath.core.base.arrays import I32, I64, Indices, Mask, first_places
from lootpath.core.model.map.tiles import DOCUMENT
from lootpath.core.search.budget import Budget, OverBudget
from lootpath.core.search.choices.stops import FAR, Stops, count_among, through

WORK = 60_000_000
"""In pairs of a state and a stop, and entries of tables."""
QUICK_WIDTHS = (100, 1500)
_WIDEST = 20_000
_MOST_PAIRS = 4_000_000
_MOST_TABLE_ENTRIES = 16_000_000
_PRIZES_IN_BOUND = 12
_LAYER_COST = 20_000


@dataclass(frozen=True, eq=False)
class Layer:
    """States, a row each."""

    stops: Indices
    steps: I32
    done: Mask
    parents: Indices
    """Rows of the layer before."""
    tables: I32
    """Steps from stop to stop, for each set of open doors that the layer has."""
    table_of: Indices
    without_door: I32
    """For a state that has just opened a door, how soon it could have been at each stop without. Else `FAR`."""


class Aim(ABC):
    """What a search is for. It keeps the best that has been found, from round to round."""

    proven = False

    @abstractmethod
    def bounds(self, layers: Sequence[Layer], arrivals: I32) -> tuple[I32, Mask]:
        """Note what the last layer's `arrivals` at each stop achieve. Returns a rank for each, and which can go on."""

    @abstractmethod
    def left_out(self, rank: int) -> None:
        """A round has ended, in which this was the best rank of any state that had to be left out."""


class Shortest(Aim):
    """The shortest walk that collects so many prizes, and ends on the last."""

    def __init__(self, stops: Stops, start: int, prizes: int, steps: int = FAR) -> None:
        """`steps` is the length of a walk that is known already."""
        self.steps, self.order = steps, list[int]()
        """The order stays empty until a shorter walk is found."""
        alone = np.eye(stops.count, dtype=np.bool_)[(stops.tiles == DOCUMENT) | stops.is_goal]
        groups = np.concatenate([stops.keys_of[stops.is_prize], alone])
        self._groups = groups[(groups & (stops.least[start] < FAR)).any(1)]
        self._prizes = prizes
        self._chosen = _spread_out(stops.least, start, self._groups)
        self._bits: I64 = (1 << np.arange(len(self._chosen))) @ self._groups[self._chosen]
        self._table = _bound_table(stops.least, self._bits, prizes - len(self._groups) + len(self._chosen))
        self.lower_bound = min(max(int(self._table[0, start]), 1), steps)
        self.proven = self.lower_bound == steps

    def bounds(self, layers: Sequence[Layer], arrivals: I32) -> tuple[I32, Mask]:
        have = count_among(layers[-1].done, self._groups) > 0
        missing = self._prizes - have.sum(1, dtype=np.int32)[:, None] - count_among(~have, self._groups.T)
        finishes = np.where(missing <= 0, arrivals, FAR)
        if (steps := int(finishes.min())) < self.steps:
            row, stop = divmod(int(finishes.argmin()), finishes.shape[1])
            self.steps, self.order = steps, [stop]
            for layer in reversed(layers[1:]):
                self.order.insert(0, int(layer.stops[row]))
                row = layer.parents[row]
        sets = (have[:, self._chosen] @ (1 << np.arange(len(self._chosen))))[:, None] | self._bits
        totals = arrivals + np.maximum(self._table[sets, np.arange(len(self._bits))], missing)
        return totals, totals < self.steps

    def left_out(self, rank: int) -> None:
        self.lower_bound = max(self.lower_bound, min(rank, self.steps))
        self.proven = self.lower_bound == self.steps


class Earliest(Aim):
    """How soon each stop can be stood on, each by a walk of its own."""

    def __init__(self, stops: Stops, start: int, reachable: Mask) -> None:
        self._least, self._reachable = stops.least[:, reachable], reachable
        self.steps = np.full(stops.count, FAR, np.int32)
        self.steps[start] = 0

    def bounds(self, layers: Sequence[Layer], arrivals: I32) -> tuple[I32, Mask]:
        self.steps = np.minimum(self.steps, arrivals.min(0))
        too_late = (self.steps[self._reachable] - self._least).max(1, initial=0)
        ranks = arrivals - too_late
        return ranks, ranks < 0

    def left_out(self, rank: int) -> None:
        self.proven = rank == FAR


def widest(stops: Stops, effort: int) -> int:
    return min(_WIDEST * effort, _MOST_PAIRS // stops.count)


def search(stops: Stops, start: int, aim: Aim, budget: Budget, rounds: Sequence[int]) -> None:
    """Improve `aim` in rounds of these widths, until it is proven or the budget is spent."""
    with suppress(OverBudget):
        for width in rounds:
            if not aim.proven:
                aim.left_out(_round(stops, start, aim, width, budget))


def _round(stops: Stops, start: int, aim: Aim, width: int, budget: Budget) -> int:
    """Returns the best rank that was left out, or `FAR`."""
    done, tables = stops.unlocked(np.zeros((1, stops.count), np.bool_)), stops.steps[None]
    for door in np.flatnonzero(done[0] & stops.is_door).tolist():
        tables = through(tables, door)
    only, never = np.zeros(1, np.intp), np.full((1, stops.count), FAR, np.int32)
    layers, left_out = [Layer(only + start, only.astype(np.int32), done, only, tables, only, never)], FAR
    while len((layer := layers[-1]).stops):
        budget.spend(_LAYER_COST + layer.done.size + layer.tables.size // 4)
        in_hand = stops.held + count_among(layer.done, stops.keys_of) - count_among(layer.done, stops.doors_of)
        allowed = ~stops.is_door | layer.done | (count_among(in_hand > 0, stops.doors_of.T) > 0)
        arrivals = np.where(allowed, layer.steps[:, None] + layer.tables[layer.table_of, layer.stops], FAR)
        ranks, hopeful = aim.bounds(layers, arrivals.clip(max=FAR))
        # A door that is not on the way to the next stop can as well be opened later.
        hopeful &= ~layer.done & (stops.is_item | stops.is_door) & (arrivals < layer.without_door)
        rows, targets = _best_ways(stops, layer, arrivals, ranks, hopeful, width + 1, budget)
        following = _following(stops, layer, rows[:width], targets[:width], arrivals)
        if (kept := len(following.stops)) < len(rows):
            left_out = min(left_out, int(ranks[rows[kept], targets[kept]]))
        nothing = np.empty(0, np.int32)  # Of an old layer, only the way back is needed.
        layers[-1:] = Layer(layer.stops, nothing, nothing > 0, layer.parents, nothing, nothing, nothing), following
    return left_out


def _fingerprints(count: int) -> I64:
    """A number for each stop, whose sums tell sets apart. Among a million sets, two agree once in 10^7 searches."""
    return np.random.PCG64(0).random_raw(2 * count).view(np.int64)


def _best_ways(
    stops: Stops, layer: Layer, arrivals: I32, ranks: I32, hopeful: Mask, enough: int, budget: Budget
) -> tuple[Indices, Indices]:
    """The rows and stops of the shortest way into each new state, the most promising first, up to `enough`."""
    rows, targets = np.nonzero(hopeful)
    order = np.argsort(ranks[rows, targets], kind="stable")
    rows, targets, marks = rows[order], targets[order], _fingerprints(stops.count)
    budget.spend(4 * len(rows))
    states = (layer.done @ marks[: stops.count])[rows] + (marks[: stops.count] + marks[stops.count :])[targets]
    firsts = first_places(states)
    rows, targets = rows[firsts], targets[firsts]
    # An item on the way costs nothing, so only the walk that picks it up is followed.
    items, keep = np.flatnonzero(stops.is_item), np.zeros(len(rows), np.bool_)
    for piece in budget.job.pieces(len(rows), 1024):
        if np.count_nonzero(keep[: piece.start]) >= enough:
            break
        row, target = rows[piece, None], targets[piece, None]
        by_item = arrivals[row, items] + layer.tables[layer.table_of[row], items, target]
        keep[piece] = ~((by_item == arrivals[row, target]) & ~layer.done[row, items] & (items != target)).any(1)
    return rows[keep], targets[keep]


def _following(stops: Stops, layer: Layer, rows: Indices, targets: Indices, arrivals: I32) -> Layer:
    """The states that these ways lead to, or as many of the first as there is room for the tables of."""
    done = layer.done[rows]
    done[np.arange(len(rows)), targets] = True
    done = stops.unlocked(done)
    open_doors = (done & stops.is_door) @ _fingerprints(stops.count)[: stops.count]
    _, firsts, table_of = np.unique(open_doors, return_index=True, return_inverse=True)
    if len(firsts) > (most := _MOST_TABLE_ENTRIES // stops.count**2):
        kept = np.sort(firsts)[most]
        return _following(stops, layer, rows[:kept], targets[:kept], arrivals)
    tables = layer.tables[layer.table_of[rows[firsts]]]
    opened = done[firsts] & ~layer.done[rows[firsts]] & stops.is_door
    for door in np.flatnonzero(opened.any(0)).tolist():
        tables[opened[:, door]] = through(tables[opened[:, door]], door)
    without_door = np.where(stops.is_door[targets, None], arrivals[rows].clip(max=FAR), FAR)
    return Layer(targets, arrivals[rows, targets], done, rows, tables, table_of, without_door)


def _spread_out(least: I32, start: int, groups: Mask) -> list[int]:
    """The prizes for the bound: each time the one that is furthest from the start and from those chosen."""
    chosen: list[int] = []
    apart, nearest = np.minimum(least, least.T), least[start]
    while len(chosen) < min(len(groups), _PRIZES_IN_BOUND):
        distances = np.where(groups, nearest, FAR).min(1)
        distances[chosen] = -1
        chosen.append(int(distances.argmax()))
        nearest = np.minimum(nearest, apart[groups[chosen[-1]]].min(0))
    return chosen


def _bound_table(least: I32, bits: I64, needed: int) -> I32:
    """Held and Karp's table: by set of prizes and stop, the steps left to have `needed`, with every door open."""
    sets = np.arange(1 << int(bits.max(initial=0)).bit_length())
    sizes = np.bitwise_count(sets)
    table = np.where(sizes >= needed, 0, FAR).astype(np.int32)[:, None].repeat(len(least), 1)
    for size in reversed(range(needed)):
        of_size = sets[sizes == size]
        for stop in np.flatnonzero(bits).tolist():
            lacking = of_size[of_size & bits[stop] == 0]
            table[lacking] = np.minimum(table[lacking], table[lacking | bits[stop], stop, None] + least[:, stop])
    return table
