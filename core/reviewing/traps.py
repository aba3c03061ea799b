"""The findings about traps, and the measure of the choices that lead to them."""

from collections.abc import Iterable
from functools import partial

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import is_door
from lootpath.core.reviewing.findings import Finding, Measure
from lootpath.core.search.budget import Budget
from lootpath.core.search.choices.dungeon import Dungeon
from lootpath.core.search.choices.room_graph import RoomGraph, union
from lootpath.core.search.choices.situations import WORK, Situations
from lootpath.core.search.choices.trap_finder import Dangers, Trap, TrapFinder

_MEASURING_WORK = WORK // 10


class Traps:
    """The dangers to each walker whose best is proven, and is not nothing."""

    def __init__(self, dungeon: Dungeon, graph: RoomGraph, job: Job) -> None:
        self._dungeon, self._graph, self._job = dungeon, graph, job
        self._finder, puzzle = TrapFinder(graph, job), dungeon.floorplan.quest.puzzle
        self.meant = self.places(entry.at for entry in puzzle.intended if entry.code == "trap" and entry.at)
        """The fatal places that the author has dismissed."""
        self.dangers: dict[Cell | None, Dangers] = {}

    def places(self, cells: Iterable[Cell]) -> int:
        """The doors and arrows on these cells, with those that count as one with them."""
        graph, puzzle = self._graph, self._dungeon.floorplan.quest.puzzle
        return union(graph.groups.get(graph.place_at(cell), 0) for cell in cells if puzzle.contains(cell))

    def search(self, budget: Budget, tolerated: int) -> None:
        """Look for each walker's fatal steps, until one turns up outside `tolerated`. What is known already is kept."""
        by_place: dict[int, Dangers] = {}
        for start, survey in self._dungeon.surveys.items():
            if survey.prizes_proven and survey.prizes:
                place = self._graph.place_at(start)
                dangers = self.dangers[start] = by_place.get(place) or self.dangers.get(start, Dangers())
                if place not in by_place and not dangers.complete:
                    self._finder.search(start, survey.prizes, dangers, budget, tolerated)
                by_place[place] = dangers

    @property
    def complete(self) -> bool:
        """Whether every choice and every fatal step is known."""
        proven = all(survey.prizes_proven for survey in self._dungeon.surveys.values())
        return proven and all(dangers.complete for dangers in self.dangers.values())

    def findings(self) -> tuple[list[Finding], bool]:
        """A trap for each walker who has one, and each dismissed one once. Then whether the others have none."""
        self.search(Budget(WORK, self._job), self.meant)
        findings, proven, unlisted = [], True, self.meant
        for name, start in self._dungeon.floorplan.quest.starts.items():
            survey, dangers = self._dungeon.surveys[start], self.dangers.get(start, Dangers(complete=True))
            if trap := self._finder.trap(start, survey.prizes, dangers, ~self.meant):
                findings.append(self._finding(name, survey.prizes, trap))
            else:
                proven &= survey.prizes_proven and dangers.complete and not dangers.fatal & ~self.meant
            for places in self._graph.groups_of(dangers.fatal & unlisted):
                if trap := self._finder.trap(start, survey.prizes, dangers, places):
                    findings.append(self._finding(name, survey.prizes, trap))
                    unlisted &= ~places
        self._finder.rest()
        return findings, proven

    def _finding(self, player: str, prizes: int, trap: Trap) -> Finding:
        graph, board = self._graph, self._graph.floorplan.board
        at, tile = board.cell(int(trap.cells[-1])), int(graph.tiles[trap.place])
        where = {"row": at[0], "column": at[1]}
        if is_door(tile):
            step = tr("spending a key on door {door} at row {row}, column {column}", door=chr(tile), **where)
        else:
            step = tr("stepping on the arrow at row {row}, column {column}", **where)
        after = Situations(graph, Budget(_MEASURING_WORK, self._job)).survey(trap.place, trap.done)
        if graph.goal:
            message = tr("Player {id} can get stuck: after {step}, the boss is out of reach.", id=player, step=step)
        else:
            counts = {"step": step, "left": after.prizes if after.prizes_proven else prizes - 1, "best": prizes}
            message = tr(
                "The thief can get stuck: after {step}, they can collect at most {left} instead of {best}.", **counts
            )
        (walk,) = board.walks(trap.cells, [((0, len(trap.cells)),)])
        cells, reachable = graph.cells(graph.groups[trap.place]), partial(graph.cells_in, after.at_most)
        return Finding("trap", message, player or None, at=at, walk=walk, cells=cells, still_reachable=reachable)

    def measure(self, job: Job) -> Measure:
        graph = self._graph
        self.search(Budget(_MEASURING_WORK, job), graph.everything)
        self._finder.rest()
        choices = graph.groups_of(union(dangers.choices | dangers.fatal for dangers in self.dangers.values()))
        fatal = graph.groups_of(union(dangers.fatal for dangers in self.dangers.values()))
        shown = tuple(cell for group in fatal or choices for cell in graph.cells(group))
        return choices_measure(len(choices), len(fatal), self.complete, shown)


def choices_measure(choices: int, fatal: int, proven: bool = True, cells: tuple[Cell, ...] = ()) -> Measure:
    share = fatal / choices if choices else 0.0
    if not choices:
        text = tr("none")
    elif not fatal:
        text = trn("1, and it is never fatal", "{count}, and none is ever fatal", choices)
    else:
        text = tr("{count:,}, of which {fatal:,} can be fatal ({share:.0%})", count=choices, fatal=fatal, share=share)
    fields = {"choices": choices, "fatal_choices": fatal, "fatal_share": round(share, 3), "choices_proven": proven}
    return Measure(
        tr("Choices that matter"), text if proven else tr("{headline} (not proven)", headline=text), fields, cells
    )
