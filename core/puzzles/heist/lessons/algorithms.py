"""The heist as a textbook solves it: one flood, in which a locked door waits until its key turns up."""

from lootpath.core.lessons.lesson import Steps
from lootpath.core.lessons.map_search import around
from lootpath.core.lessons.memory import Memory
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT
from lootpath.core.puzzles.heist.lessons import steps
from lootpath.core.puzzles.heist.lessons.ground import CORNER_OUTSIDE, tile_at


def flood(puzzle: MapPuzzle, memory: Memory) -> Steps:
    """No cell is taken twice, however late its key is found. A round ends at each document and each new key."""
    queue, seen, waiting = memory.queue("queue"), memory.set("seen"), memory.table("waiting")
    keys, documents = memory.set("keys"), memory.set("documents")
    start = puzzle.thief.at if puzzle.thief else CORNER_OUTSIDE
    queue.append(start)
    seen.add(start)
    for letter in puzzle.keys:
        keys.add(letter)
    yield steps.Started(start)
    while queue:
        cell = queue.popleft()
        memory.work["cells"] += 1
        yield steps.Taken(cell)
        tile = tile_at(puzzle, cell)
        if tile.code == DOCUMENT:
            documents.add(cell)
            yield steps.DocumentTaken(cell)
            memory.end_round()
        if tile.gives and tile.gives not in keys:
            keys.add(tile.gives)
            yield steps.KeyFound(cell, tile.gives)
            doors, waiting[tile.gives] = waiting.get(tile.gives, ()), ()
            for door in doors:
                queue.append(door)
            yield steps.DoorsReleased(cell, tile.gives, doors)
            memory.end_round()
        for _, neighbour in around(cell):
            beside = tile_at(puzzle, neighbour)
            if beside.walkable and neighbour not in seen:
                seen.add(neighbour)
                if beside.needs and beside.needs not in keys:
                    waiting[beside.needs] = (*waiting.get(beside.needs, ()), neighbour)
                    yield steps.DoorWaits(cell, neighbour)
                else:
                    queue.append(neighbour)
                    yield steps.Added(cell, neighbour)
    answer = len(keys) - len(puzzle.keys) if puzzle.collect == "keys" else len(documents)
    yield steps.Answered(answer)
    return answer
