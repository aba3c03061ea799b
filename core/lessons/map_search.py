"""What the lessons on a map share: their cap, the names of cells, and the questions about a queue and neighbours."""

from collections.abc import Callable, Iterator, Sequence

from lootpath.core.base.translation import tr
from lootpath.core.lessons.question import Choice, Question, pick_a_spot
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import Move

MOST_CELLS = 2500


def size_refusal(puzzle: MapPuzzle) -> str:
    if puzzle.size <= MOST_CELLS:
        return ""
    return tr(
        "This lesson takes maps of up to {most:,} cells, and this one has {cells:,} ({rows} × {columns}).",
        most=MOST_CELLS,
        cells=puzzle.size,
        rows=puzzle.height,
        columns=puzzle.width,
    )


def cell_name(cell: Cell) -> str:
    return f"[{cell[0]},\u00a0{cell[1]}]"


def around(cell: Cell) -> Iterator[tuple[Move, Cell]]:
    """The four neighbours, in the order in which every lesson looks at them."""
    for move in Move:
        yield move, (cell[0] + move.value[0], cell[1] + move.value[1])


def who_leaves_next(queue: Sequence[tuple[Cell, str]]) -> Question | None:
    """`queue` has each entry's cell and name, front first. Entries that read alike are offered as one."""
    first = tr("It is at the front, as it has waited longest.")
    later = tr("It joined later than the cell at the front, and a queue is first in, first out.")
    entries = enumerate(dict.fromkeys(queue))
    choices = [Choice(name, not place, later if place else first, cell) for place, (cell, name) in entries]
    return pick_a_spot(tr("Which cell leaves the queue next?"), choices)


def who_joins_next(cell: Cell, joining: Cell, obstacle: Callable[[Move, Cell], str]) -> Question | None:
    """`obstacle` says why a neighbour cannot join. All that can are right, as their order is only a habit."""
    ways = {Move.UP: tr("up"), Move.LEFT: tr("left"), Move.RIGHT: tr("right"), Move.DOWN: tr("down")}
    first = tr("It is open, and the search has not seen it yet.")
    as_good = tr("Any open neighbour that is new will do. This lesson takes {cell} first.", cell=cell_name(joining))
    choices = []
    for move, beside in around(cell):
        why_not = obstacle(move, beside)
        why = why_not or (first if beside == joining else as_good)
        choices.append(Choice(f"{ways[move]} {cell_name(beside)}", not why_not, why, beside))
    if all(choice.right for choice in choices):
        return None
    return Question(tr("Which neighbour of {cell} can join the queue next?", cell=cell_name(cell)), choices)
