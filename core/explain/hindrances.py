"""What keeps walkers from a cell of a map with single-use keys or arrows: walls, arrows, the boss, or a door.

Of several doors in the way, it names the one that the walkers get to and that is the fewest rooms from the cell.
"""

from collections.abc import Sequence
from dataclasses import replace

from lootpath.core.base.arrays import Mask
from lootpath.core.base.job import Job
from lootpath.core.explain import dungeon_reasons as why
from lootpath.core.explain.barriers import reached
from lootpath.core.explain.explainer import Explanation, Link
from lootpath.core.explain.reasons import Pointed, Wall
from lootpath.core.explain.wording import Reason
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import TILES
from lootpath.core.search.budget import OverBudget
from lootpath.core.search.choices.dungeon import Dungeon
from lootpath.core.search.choices.room_graph import RoomGraph, each, linked_to, next_to, union
from lootpath.core.search.choices.situations import Situations
from lootpath.core.search.grid.flood import ALL_KEYS, flood

_MOST_RINGED = 12
_MOST_KEYS_FOLLOWED = 26


class Hindrances:
    """For the walkers who start on the given cells, taken together."""

    def __init__(self, dungeon: Dungeon, starts: Sequence[Cell | None]) -> None:
        self._dungeon, self._starts, self._puzzle = dungeon, starts, dungeon.floorplan.quest.puzzle
        surveys = [dungeon.surveys[start] for start in starts if dungeon.graph]
        self._reached, self._at_most = union(each.reached for each in surveys), union(each.at_most for each in surveys)
        self._unwalled: Mask | None = None
        self._done_at_doors: dict[int, int] | None = None

    def area(self) -> Mask:
        """The cells that the walkers are confined to."""
        dungeon = self._dungeon
        return dungeon.floorplan.cells_of(
            dungeon.graph.parts_in(self._at_most) if dungeon.graph else dungeon.possible_parts
        )

    def reaches(self, cell: Cell) -> bool:
        """Whether some walk is known to stand there."""
        return bool(self._dungeon.graph and self._reached >> self._dungeon.graph.place_at(cell) & 1)

    def explain_cell(self, cell: Cell, job: Job) -> Explanation:
        tile = TILES[int(self._puzzle.tiles[cell])]
        if not tile.walkable:
            return Explanation(Wall(), cells=(cell,))
        if self.reaches(cell) or tile.points:
            single_use = bool(letter := tile.gives or tile.needs) and letter in self._puzzle.single_use
            return Explanation(why.WithinReach(Pointed(tile.symbol), single_use, tile.points), cells=(cell,))
        hindrance, links = self.of(cell, job)
        reason: Reason = why.OutOfReach(Pointed(tile.symbol), hindrance, tile.gives)
        if tile.needs and links and links[0] == (cell, cell):
            reason = why.DoorStaysShut(tile.symbol, hindrance.trouble)
        return marked(reason, cell, links)

    def of(self, cell: Cell, job: Job, said: tuple[int, ...] = ()) -> tuple[why.Hindrance, list[Link]]:
        """Why a cell is not reached, and links from each thing to what it waits for. `said` are doors explained."""
        graph = self._dungeon.graph
        if not self._not_walled_off(job)[cell]:
            return why.Hindrance("walls"), []
        if graph is None:
            possible = self._dungeon.possible_parts[self._dungeon.floorplan.part_at(cell)]
            return why.Hindrance("unproven" if possible else "unknown"), []
        if (place := graph.place_at(cell)) == graph.size:
            return why.Hindrance("arrows"), []
        if self._at_most >> place & 1:
            return why.Hindrance("unproven"), []
        frontier, seen, fresh = next_to(graph.ahead, self._at_most) & graph.doors & ~self._at_most, 0, 1 << place
        while fresh and not fresh & frontier:
            seen |= fresh
            fresh = next_to(graph.behind, fresh) & ~seen & ~self._at_most
        if fresh:
            door = next(each(fresh & frontier))
            trouble, links = (None, []) if door in said else self._trouble(graph, door, job, (*said, door))
            return why.Hindrance("door", chr(graph.tiles[door]), trouble), [(cell, graph.cell(door)), *links]
        arrows = graph.cells((seen | next_to(graph.ahead, seen)) & graph.arrows)
        if next_to(graph.ahead, seen) & graph.goal and (graph.goal & self._at_most or not arrows):
            return why.Hindrance("boss"), []
        return why.Hindrance("arrows"), [(arrow, arrow) for arrow in arrows[:_MOST_RINGED]]

    def least_trouble(self, cells: Sequence[Cell], job: Job) -> Cell:
        """Of some keys that are out of reach, one that only doors are in the way of, or else one not walled off."""
        graph, unwalled = self._dungeon.graph, self._not_walled_off(job)
        behind_doors = linked_to(graph.ahead, self._at_most, graph.everything) if graph else 0
        return max(cells, key=lambda cell: (bool(graph and behind_doors >> graph.place_at(cell) & 1), unwalled[cell]))

    def _not_walled_off(self, job: Job) -> Mask:
        if self._unwalled is None:
            board = self._dungeon.floorplan.board
            ground = board.ground(self._puzzle.tiles, open_ring=None in self._starts)
            for index in (board.index(start or (-1, -1)) for start in self._starts):
                if ground[index] in TILES:  # and so not flooded yet
                    reach = flood(board, ground, index, ALL_KEYS, job)
            self._unwalled = reached(self._puzzle, reach)
        return self._unwalled

    def _trouble(
        self, graph: RoomGraph, door: int, job: Job, said: tuple[int, ...]
    ) -> tuple[why.KeysRunOut | why.KeyMissing | None, list[Link]]:
        lock, at = graph.lock_of[door], graph.cell(door)
        if not lock.keys and not lock.held:
            return why.KeyMissing(lock.letter, "absent"), []
        done = self._thriftiest(graph, job).get(door) if lock.held or lock.keys & self._at_most else 0
        if done is None:
            return None, []
        others = lock.keys & ~done
        links = [(at, cell) for cell in graph.cells(others)[:_MOST_RINGED]]
        if spent := (done & lock.doors).bit_count():
            starts = union(1 << graph.place_at(start) for start in self._starts)
            behind = linked_to(graph.ahead, 1 << door, graph.everything) & ~linked_to(graph.ahead, starts, ~(1 << door))
            return why.KeysRunOut(lock.letter.upper(), spent, others.bit_count(), not others & ~behind), links
        if lock.keys & self._at_most:
            return why.KeyMissing(lock.letter, "cannot be brought"), links
        if len(said) > _MOST_KEYS_FOLLOWED:
            return None, []
        hindrance, further = self.of(key := self.least_trouble(graph.cells(others), job), job, said)
        return why.KeyMissing(lock.letter, hindrance), [(at, key), *further]

    def _thriftiest(self, graph: RoomGraph, job: Job) -> dict[int, int]:
        """For each door that stays shut, what a walker has done who gets to it with the fewest of its keys spent.

        It is empty past the budget.
        """
        if self._done_at_doors is None:
            situations, best = Situations.of(graph, job), dict[int, tuple[int, int, int]]()
            try:
                for first in dict.fromkeys(situations.first(graph.place_at(start)) for start in self._starts):
                    for area, done in situations.explore(first, {}):
                        for door in each(situations.rim(area) & graph.doors & ~self._at_most):
                            rank = (done & graph.lock_of[door].doors).bit_count(), -done.bit_count(), done
                            best[door] = min(rank, best.get(door, rank))
            except OverBudget:
                best.clear()
            self._done_at_doors = {door: done for door, (_, _, done) in best.items()}
        return self._done_at_doors


def marked(reason: Reason, cell: Cell, links: Sequence[Link]) -> Explanation:
    """An explanation that rings a cell and all that is linked to it."""
    explanation = Explanation(reason, cells=tuple(dict.fromkeys([cell, *(end for link in links for end in link)])))
    return replace(explanation, links=tuple(link for link in dict.fromkeys(links) if link[0] != link[1]))
