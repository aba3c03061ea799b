"""What the Floyd-Warshall lesson shows: the matrix with its row sums, and on the drawing the roads behind its cells."""

from dataclasses import dataclass, field
from math import inf

from lootpath.core.base.translation import tr
from lootpath.core.lessons.display import Display, Entry, Grid, Marks, Spot, Tone
from lootpath.core.lessons.lesson import Step
from lootpath.core.lessons.memory import Snapshot
from lootpath.core.lessons.question import Question
from lootpath.core.puzzles.drop.lessons import floyd_warshall_steps as steps
from lootpath.core.puzzles.drop.lessons.wording import Answered, best_landings, headings, length_text, region_name


@dataclass
class _Emphasis:
    """What stands out at one step, in the matrix and on the drawing alike."""

    now: Snapshot
    cells: dict[tuple[int, int], Tone] = field(default_factory=dict)
    regions: dict[Spot, Tone] = field(default_factory=dict)
    roads: dict[int, Tone] = field(default_factory=dict)
    numbers: dict[Spot, str] = field(default_factory=dict)

    def tie(self, i: int, j: int, tone: Tone) -> None:
        """Mark a cell and the roads that make up its distance."""
        self.cells[i, j] = tone
        self.roads |= dict.fromkeys(self.now["way"].get((i, j), ()), tone)

    def compare(self, i: int, j: int, middle: int) -> None:
        """Mark a pair's cell, and the two legs by way of the middle region."""
        self.tie(i, j, "current")
        self.tie(i, middle, "waiting")
        self.tie(middle, j, "waiting")
        self.regions = {i: "waiting", j: "waiting", middle: "current"}

    def sum_row(self, i: int, tone: Tone) -> None:
        self.regions.setdefault(i, tone)
        for j in range(self.now.puzzle.region_count):
            if (distance := self.now["dist"].get((i, j), inf)) <= self.now.puzzle.range:
                self.tie(i, j, "done")
                self.regions.setdefault(j, "done")
                self.numbers[j] = length_text(distance)


def _emphasis(step: Step, now: Snapshot, asking: Question | None) -> _Emphasis:
    emphasis, middle = _Emphasis(now), now.variable("middle")
    about = [spot for spot in asking.about if isinstance(spot, int)] if asking else []
    if len(about) == 2 and middle is not None:
        emphasis.compare(about[0], about[1], middle)
    elif about:
        emphasis.regions = dict.fromkeys(about, "current")
        emphasis.cells = {(about[0], about[-1]): "current"} if len(about) == 2 else {}
        emphasis.roads = {asking.road: "current"} if asking and asking.road is not None else {}
    elif isinstance(step, steps.RoadEntered):
        tone: Tone = "changed" if step.shorter else "current"
        emphasis.cells = {(step.i, step.j): tone, (step.j, step.i): tone}
        emphasis.regions, emphasis.roads = {step.i: "waiting", step.j: "waiting"}, {step.road: tone}
    elif isinstance(step, steps.Comparison):
        emphasis.cells = dict.fromkeys(steps.changed_in_round(now), "done")
        emphasis.compare(step.i, step.j, middle)
        if isinstance(step, steps.Shortened):
            emphasis.tie(step.i, step.j, "changed")
            emphasis.tie(step.j, step.i, "changed")
    elif isinstance(step, steps.MiddleChosen | steps.MiddleDone):
        emphasis.regions[middle] = "current"
        for i, j in steps.changed_in_round(now):
            emphasis.tie(i, j, "changed")
            emphasis.regions[i] = "waiting"
    elif isinstance(step, steps.RowSummed):
        emphasis.sum_row(step.i, "current")
    elif isinstance(step, Answered):
        emphasis.regions = dict.fromkeys(best_landings(now), "current")
        emphasis.sum_row(best_landings(now)[0], "current")
    return emphasis


def display(step: Step, now: Snapshot, asking: Question | None) -> Display:
    puzzle, dist, way, sums = now.puzzle, now["dist"], now["way"], now["sums"]
    emphasis, regions = _emphasis(step, now, asking), range(puzzle.region_count)

    def cell(i: int, j: int) -> Entry:
        tone = emphasis.cells.get((i, j), "plain" if (i, j) in dist else "faint")
        return Entry(length_text(dist.get((i, j), inf)), tone, way.get((i, j), ()))

    def total(i: int) -> Entry:
        stands_out = emphasis.regions.get(i) == "current"
        return Entry(f"{sums[i]:,}", "changed" if stands_out else "plain") if i in sums else Entry("·", "faint")

    rows, columns = headings(puzzle)
    for i in regions:
        if emphasis.regions.get(i) == "current":
            rows[i], columns[i] = Entry(rows[i].text, "current"), Entry(columns[i].text, "current")
    cells = [[cell(i, j) for j in regions] for i in regions]
    key_rows = sorted((i for i in regions if i in emphasis.regions), key=lambda i: emphasis.regions[i] != "current")
    key_columns, title = key_rows, tr("Distances")
    if sums or (asking and len(asking.about) == 1):
        title = tr("Distances, and the sums within {range}", range=length_text(puzzle.range))
        columns.append(Entry(tr("sum")))
        key_columns = [puzzle.region_count, *key_rows]
        for i in regions:
            cells[i].append(total(i))
    elif (middle := now.variable("middle")) is not None:
        title = tr("Distances, with {k} in the middle", k=region_name(puzzle, middle))
    matrix = Grid(title, columns, rows, cells, key_rows, key_columns)
    return Display([matrix], Marks(emphasis.regions, emphasis.numbers, emphasis.roads))
