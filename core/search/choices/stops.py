"""The cells at which something happens to a walker, and the steps from each to those that come next."""

from collections.abc import Sequence

import numpy as np

from lootpath.core.base.arrays import I32, U8, Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import DOCUMENT, DOOR_CODES, FLOOR, GIVES, KEY_CODES, LETTERS, NEEDS, POINTS, WALL
from lootpath.core.search.budget import OverBudget
from lootpath.core.search.choices.floorplan import Floorplan
from lootpath.core.search.choices.follower import Trail
from lootpath.core.search.choices.pathfinder import Pathfinder
from lootpath.core.search.choices.room_graph import keys_for_all
from lootpath.core.search.grid.tile_lookups import GOAL_MARK
from lootpath.core.search.grid.walker import LANDMARK, OPEN, SHUT, TARGET

MAX_STOPS = 250
MAX_VISITS = 600_000_000
FAR = 1 << 29
"""More steps than any walk takes. Two or three of them can be added in 32 bits."""


def through(steps: I32, stop: int) -> I32:
    """Tables of steps from stop to stop, once walks may also pass through one more."""
    shorter: I32 = np.minimum(steps, steps[..., :, stop, None] + steps[..., None, stop, :])
    return shorter


class Stops:
    """The keys, doors and prizes, the goal, and last the starts. Making them may raise `OverBudget`."""

    def __init__(self, floorplan: Floorplan, possible: Mask, job: Job) -> None:
        """`possible` are the parts that no walker is known to be kept from."""
        self.floorplan, quest, tiles = floorplan, floorplan.quest, floorplan.tiles
        plain = (tiles == FLOOR) | (POINTS[tiles] >= 0)
        self.roles: U8 = np.where(possible & (tiles != WALL), np.where(plain, OPEN, LANDMARK), SHUT).astype(np.uint8)
        cells = self._cells(job)
        self.starts = {start: len(cells) + number for number, start in enumerate(dict.fromkeys(quest.starts.values()))}
        self.cells, self.count = cells, len(cells) + len(self.starts)
        self.tiles: U8 = np.concatenate([floorplan.ground[cells], np.full(len(self.starts), FLOOR, np.uint8)])
        self.is_door, self.is_goal = NEEDS[self.tiles] != 0, self.tiles == GOAL_MARK
        self.is_item = (GIVES[self.tiles] != 0) | (self.tiles == DOCUMENT)
        letters = [letter for letter in LETTERS if {KEY_CODES[letter], DOOR_CODES[letter]} & set(self.tiles.tolist())]
        self.keys_of: Mask = self.tiles == np.array([KEY_CODES[letter] for letter in letters], np.uint8)[:, None]
        """Which stops are keys, for each letter. The next four arrays go by the same letters."""
        self.doors_of: Mask = self.tiles == np.array([DOOR_CODES[letter] for letter in letters], np.uint8)[:, None]
        self.held = np.array([quest.held(letter) for letter in letters], np.int32)
        self.is_prize = np.array([quest.collect == "keys" and key not in quest.puzzle.keys for key in letters], bool)
        self.enough = np.array(
            [keys_for_all(quest, *each) for each in zip(letters, self.doors_of.sum(1).tolist(), strict=True)]
        )
        self.finder = Pathfinder(floorplan, job, min(len(cells), 4) + len(self.starts), MAX_VISITS)
        self.steps = self._measure(job)
        """From stop to stop, past items but through no door."""
        self.least = self.steps
        """The same with every door open."""
        for stop in np.flatnonzero(self.is_door).tolist():
            self.least = through(self.least, stop)

    def _cells(self, job: Job) -> I32:
        is_stop, found = self.roles == LANDMARK, [np.empty(0, np.intp)]
        for piece in job.pieces(self.floorplan.board.size):
            found.append(np.flatnonzero(is_stop[self.floorplan.parts[piece]]) + piece.start)
            if sum(map(len, found)) > MAX_STOPS:
                raise OverBudget(for_good=True)
        return np.concatenate(found).astype(np.int32)

    def _measure(self, job: Job) -> I32:
        """One search backwards from each stop, so that further starts cost nothing."""
        start_cells = [self.floorplan.start_cells(start) for start in self.starts]
        sources = np.concatenate([self.cells, *start_cells])
        firsts = np.cumsum([0, *[1] * len(self.cells), *map(len, start_cells)])[:-1]
        steps, roles = np.full((self.count, self.count), FAR, np.int32), self.roles.copy()
        roles[self.floorplan.tiles == GOAL_MARK] = SHUT
        job.begin(tr("Measuring between the keys and doors"), len(self.cells))
        for stop, cell in enumerate(self.cells.tolist()):
            job.report(stop)
            found = self.finder.steps_to(cell, roles, sources)
            steps[:, stop] = np.minimum.reduceat(np.where(found < 0, FAR, found), firsts)
        np.fill_diagonal(steps, 0)
        for stop in np.flatnonzero(self.is_item).tolist():
            steps = through(steps, stop)
        return steps

    def unlocked(self, done: Mask) -> Mask:
        """Rows of what is done, with all of a letter's keys and doors added once enough of its keys are."""
        enough = count_among(done, self.keys_of) >= self.enough
        more: Mask = done | (count_among(enough, (self.keys_of | self.doors_of).T) > 0)
        return more

    def walk(self, finder: Pathfinder, start: Cell | None, order: Sequence[int]) -> I32:
        """The cells of a shortest walk over these stops in turn."""
        trail, done = Trail(self.floorplan, finder, start), np.zeros((1, self.count), np.bool_)
        parts, roles = self.floorplan.parts[self.cells], self.roles.copy()
        for stop in order:
            done = self.unlocked(done)
            roles[parts] = np.where(self.is_item | done[0], OPEN, SHUT)[: len(parts)]
            roles[parts[stop]], done[0, stop] = TARGET, True
            if not trail.length or trail.end != self.cells[stop]:
                leg = trail.extend(roles)
                assert leg is not None
        return trail.cells


def count_among(rows: Mask, sets: Mask) -> I32:
    """For each row, how many members of each set it has. NumPy multiplies floats many times as fast as integers."""
    counts: I32 = (rows.astype(np.float32) @ sets.T.astype(np.float32)).astype(np.int32)
    return counts
