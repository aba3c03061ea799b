"""The findings about keys and doors: those that nobody can use, and those that make no difference."""

from collections.abc import Iterator
from itertools import islice

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import KEY_CODES, NEEDS, key_bits
from lootpath.core.reviewing.findings import MOST_ALIKE, Finding
from lootpath.core.search.budget import Budget
from lootpath.core.search.choices.dungeon import Dungeon
from lootpath.core.search.choices.room_graph import RoomGraph, each, union
from lootpath.core.search.choices.situations import Situations

_MOST_CELLS = 60


def cells_with(puzzle: MapPuzzle, tiles: bytes, code: int) -> tuple[Cell, ...]:
    """The first few cells that hold a tile. `tiles` are the puzzle's, as bytes."""
    found, index = list[Cell](), -1
    while len(found) < _MOST_CELLS and (index := tiles.find(code, index + 1)) >= 0:
        found.append(divmod(index, puzzle.width))
    return tuple(found)


def keys_without_doors(puzzle: MapPuzzle, doors: int, job: Job) -> Iterator[Finding]:
    tiles = puzzle.tiles.tobytes()
    for letter, code in KEY_CODES.items():
        job.check()
        if not doors & key_bits(letter) and (cells := cells_with(puzzle, tiles, code)):
            message = tr("Key {key} opens nothing: there is no door {door}.", key=letter, door=letter.upper())
            yield Finding("key-without-door", message, letter=letter, cells=cells)


def doors_that_never_open(dungeon: Dungeon) -> Iterator[Finding]:
    floorplan, graph = dungeon.floorplan, dungeon.graph
    groups: Iterator[tuple[Cell, ...]]
    if graph:
        possible = union(survey.at_most for survey in dungeon.surveys.values())
        groups = (graph.cells(group) for group in graph.groups_of(graph.doors) if not group & possible)
    else:
        # Touching doors are then known to be one only if they last.
        lasting = NEEDS[floorplan.tiles] & ~key_bits(floorplan.quest.puzzle.single_use) != 0
        groups = (
            (floorplan.board.cell(int(cell)),) for cell in floorplan.first_cells[lasting & ~dungeon.possible_parts]
        )
    for cells in islice(groups, MOST_ALIKE + 1):
        message = tr("Door {door} at row {row}, column {column} never opens.", **_door(dungeon, cells))
        yield Finding("door-never-opens", message, at=cells[0], cells=cells, subject=cells[0])


def doors_that_guard_nothing(dungeon: Dungeon, graph: RoomGraph, budget: Budget) -> Iterator[Finding]:
    """For a dungeon whose surveys are complete. May raise `OverBudget`."""
    reached = union(survey.reached for survey in dungeon.surveys.values())
    starts = dict.fromkeys(map(graph.place_at, dungeon.surveys))
    for group in graph.groups_of(graph.doors & reached):
        budget.spend(0)
        situations, missing = Situations(graph, budget, walled=group), reached & ~group
        if missing & ~union(situations.at_most(start) for start in starts):
            continue
        explored = (situation for start in starts for situation in situations.explore(situations.first(start), {}))
        if any(not (missing := missing & ~situations.reached(situation)) for situation in explored):
            cells = graph.cells(group)
            message = tr(
                "Door {door} at row {row}, column {column} guards nothing: everything can be reached without it.",
                **_door(dungeon, cells),
            )
            yield Finding("door-guards-nothing", message, at=cells[0], cells=cells)


def keys_that_are_not_needed(dungeon: Dungeon, graph: RoomGraph, budget: Budget) -> Iterator[Finding]:
    """For a dungeon whose surveys are complete. May raise `OverBudget`."""
    reached = union(survey.reached for survey in dungeon.surveys.values())
    goals = {graph.place_at(start): survey.prizes for start, survey in dungeon.surveys.items()}
    for lock in (lock for lock in graph.locks if lock.doors & reached):
        budget.spend(0)
        walled = Situations(graph, budget, walled=lock.doors)
        if all(
            graph.prizes(walled.at_most(start)) >= prizes and walled.can_collect(walled.first(start), prizes)
            for start, prizes in goals.items()
        ):
            names = {"key": lock.letter, "door": lock.letter.upper()}
            if graph.goal:
                message = tr("Key {key} is not needed: the same players reach the boss with no door {door}.", **names)
            else:
                message = tr("Key {key} is not needed: the thief collects as much through no door {door}.", **names)
            cells = tuple(graph.cell(place) for place in islice(each(lock.keys | lock.doors), _MOST_CELLS))
            yield Finding("key-not-needed", message, letter=lock.letter, cells=cells)


def _door(dungeon: Dungeon, cells: tuple[Cell, ...]) -> dict[str, object]:
    return {"door": chr(dungeon.floorplan.quest.puzzle.tiles[cells[0]]), "row": cells[0][0], "column": cells[0][1]}
