"""What the heist's lesson shows: the queue, the keys held, the doors that wait and the documents taken."""

from lootpath.core.base.translation import tr
from lootpath.core.lessons.display import Display, Entry, Listing, Marks, Spot, Tone
from lootpath.core.lessons.lesson import Step
from lootpath.core.lessons.map_search import cell_name
from lootpath.core.lessons.memory import Snapshot
from lootpath.core.lessons.question import Question
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.puzzles.heist.lessons import steps
from lootpath.core.puzzles.heist.lessons.ground import tile_at


def display(step: Step, now: Snapshot, asking: Question | None) -> Display:
    waiting: dict[Cell, str] = {door: letter for letter, doors in sorted(now["waiting"].items()) for door in doors}
    moved: tuple[Cell, ...] = ()
    if isinstance(step, steps.NeighbourStep):
        moved = (step.neighbour,)
    elif isinstance(step, steps.DoorsReleased):
        moved = step.doors
    found = step.letter if isinstance(step, steps.KeyFound | steps.DoorsReleased) else ""
    taken = step.cell if isinstance(step, steps.DocumentTaken) else None

    tones: dict[Spot, Tone] = dict.fromkeys(now["seen"], "done")
    tones |= dict.fromkeys(now["queue"], "waiting")
    tones |= dict.fromkeys(waiting, "blocked")
    flooded = [(cell, tile_at(now.puzzle, cell)) for cell in now["seen"] if tones[cell] == "done"]
    used = [*now["documents"], *(cell for cell, tile in flooded if tile.needs or tile.gives in now["keys"])]
    tones |= dict.fromkeys(moved, "changed")
    if isinstance(step, steps.FloodStep):
        tones[step.cell] = "current"

    queue = [Entry(cell_name(cell), tones[cell] if cell in moved else "waiting") for cell in now["queue"]]
    keys = [Entry(letter, "changed" if letter == found else "plain") for letter in sorted(now["keys"])]
    doors = [Entry(f"{letter.upper()} {cell_name(door)}", tones[door]) for door, letter in waiting.items()]
    documents = [Entry(cell_name(cell), "changed" if cell == taken else "done") for cell in reversed(now["documents"])]
    structures = [
        Listing(tr("Queue, front first"), queue, lines=2),
        Listing(tr("Keys held"), keys),
        Listing(tr("Doors that wait"), doors, lines=2),
    ]
    if now.puzzle.collect == "documents":
        structures.append(Listing(tr("Documents taken"), documents))
    return Display(structures, Marks(tones, used=used, verdicts=dict.fromkeys(waiting, "locked")))
