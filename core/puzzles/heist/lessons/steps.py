"""The steps of the heist's lesson: the sentence that tells each, and the question that asks for it."""

from dataclasses import dataclass

from lootpath.core.base.translation import tr, trn
from lootpath.core.lessons.lesson import Step
from lootpath.core.lessons.map_search import cell_name, who_joins_next, who_leaves_next
from lootpath.core.lessons.memory import Snapshot
from lootpath.core.lessons.question import Choice, Question, likely_numbers
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import Move
from lootpath.core.puzzles.heist.lessons.ground import tile_at


@dataclass(frozen=True, slots=True)
class FloodStep(Step):
    cell: Cell
    """The one that the flood is working on."""


class Started(FloodStep):
    line = "start"

    def sentence(self, now: Snapshot) -> str:
        if now.puzzle.thief:
            return tr("The flood starts where the thief stands, with {cell} in the queue.", cell=cell_name(self.cell))
        return tr("The flood starts at {cell}, on a ring of floor around the map.", cell=cell_name(self.cell))


class Taken(FloodStep):
    __slots__ = ()
    line = "take"

    def sentence(self, now: Snapshot) -> str:
        return tr("{cell} leaves the front of the queue.", cell=cell_name(self.cell))

    def question(self, before: Snapshot) -> Question | None:
        return who_leaves_next([(cell, cell_name(cell)) for cell in before["queue"]])


class DocumentTaken(FloodStep):
    line = "document"

    def sentence(self, now: Snapshot) -> str:
        told = {"cell": cell_name(self.cell), "taken": len(now["documents"])}
        return tr("{cell} holds a document, which makes {taken} so far.", **told)


@dataclass(frozen=True, slots=True)
class KeyFound(FloodStep):
    letter: str
    line = "key"

    def sentence(self, now: Snapshot) -> str:
        return tr("{cell} holds key {key}, which is held from now on.", cell=cell_name(self.cell), key=self.letter)


@dataclass(frozen=True, slots=True)
class DoorsReleased(FloodStep):
    letter: str
    doors: tuple[Cell, ...]
    line = "release"

    def sentence(self, now: Snapshot) -> str:
        if not self.doors:
            return tr(
                "No door {door} is waiting, and any that is met later will open at once.", door=self.letter.upper()
            )
        return trn(
            "1 door {door} was waiting for this key, and now joins the queue.",
            "{count} doors {door} were waiting for this key, and now join the queue.",
            len(self.doors),
            door=self.letter.upper(),
        )

    def question(self, before: Snapshot) -> Question:
        right, all_waiting = len(self.doors), sum(map(len, before["waiting"].values()))
        why = tr("Every door {door} on the waiting list joins, and no other door.", door=self.letter.upper())
        counts = likely_numbers(right, (all_waiting, 0, 1, right + 1))
        choices = [Choice(str(count), count == right, why) for count in counts]
        return Question(tr("Key {key} is found. How many doors join the queue now?", key=self.letter), choices)


@dataclass(frozen=True, slots=True)
class NeighbourStep(FloodStep):
    neighbour: Cell

    def _told(self, now: Snapshot) -> dict[str, str]:
        letter = tile_at(now.puzzle, self.neighbour).needs
        return {"cell": cell_name(self.neighbour), "door": letter.upper(), "key": letter}

    def question(self, before: Snapshot) -> Question | None:
        told = self._told(before)
        if not told["door"]:
            return who_joins_next(self.cell, self.neighbour, lambda move, cell: _obstacle(before, move, cell))
        held = told["key"] in before["keys"]
        why = tr("Key {key} is held.", **told) if held else tr("Key {key} is not held, but may turn up later.", **told)
        choices = (
            Choice(tr("it joins the queue"), held, why),
            Choice(tr("it waits"), not held, why),
            Choice(tr("it counts as a wall"), False, why),
        )
        prompt = tr("The flood meets door {door} at {cell}. What happens to it?", **told)
        return Question(prompt, choices, about=(self.neighbour,))


def _obstacle(before: Snapshot, move: Move, cell: Cell) -> str:
    tile = tile_at(before.puzzle, cell)
    if not tile.walkable:
        return tr("That is a wall.") if before.puzzle.contains(cell) else tr("That is off the map.")
    if tile.needs and tile.needs not in before["keys"]:
        return tr("That is a door, and its key is not held.")
    return tr("The flood has seen it already.") if cell in before["seen"] else ""


class Added(NeighbourStep):
    __slots__ = ()
    line = "add"

    def sentence(self, now: Snapshot) -> str:
        if (told := self._told(now))["door"]:
            return tr("Key {key} is held, so door {door} at {cell} joins the queue like any floor.", **told)
        return tr("{cell} is new, so it joins the back of the queue.", **told)


class DoorWaits(NeighbourStep):
    line = "wait"

    def sentence(self, now: Snapshot) -> str:
        return tr("Key {key} is not held, so door {door} at {cell} goes on the waiting list.", **self._told(now))


@dataclass(frozen=True, slots=True)
class Answered(Step):
    answer: int
    line = "answer"

    def sentence(self, now: Snapshot) -> str:
        if now.puzzle.collect == "keys":
            return tr("The queue is empty, and the answer is {answer}: the new keys found.", answer=self.answer)
        return tr("The queue is empty, and the answer is {answer}: the documents taken.", answer=self.answer)
