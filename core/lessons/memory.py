"""The data structures of a lesson's algorithm. They work as usual, and also log each change with its step.

Nothing is copied as the algorithm runs. What a structure held at some step is rebuilt from its log when asked for.
"""

import heapq
from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Table(Mapping[Key, Value]):
    """A dictionary."""

    def __init__(self, memory: "Memory") -> None:
        self._memory = memory
        self._held: dict[Key, Value] = {}
        self._keys: list[Key] = []
        self._values: list[Value] = []
        self._written_at = array("l")
        self._cleared_at = [0]
        self._writes_before_clearing = [0]

    def __getitem__(self, key: Key) -> Value:
        return self._held[key]

    def __contains__(self, key: object) -> bool:
        return key in self._held

    def __iter__(self) -> Iterator[Key]:
        return iter(self._held)

    def __len__(self) -> int:
        return len(self._held)

    def __setitem__(self, key: Key, value: Value) -> None:
        self._held[key] = value
        self._keys.append(key)
        self._values.append(value)
        self._written_at.append(self._memory.step)

    def clear(self) -> None:
        self._held.clear()
        self._cleared_at.append(self._memory.step)
        self._writes_before_clearing.append(len(self._keys))

    def at(self, step: int) -> dict[Key, Value]:
        first = self._writes_before_clearing[max(0, bisect_right(self._cleared_at, step) - 1)]
        writes = slice(first, bisect_right(self._written_at, step))
        return dict(zip(self._keys[writes], self._values[writes], strict=True))


class Set(Table[Key, None]):
    """A set that keeps the order in which its members came."""

    def add(self, member: Key) -> None:
        self[member] = None


class Queue(Generic[Value]):
    """First in, first out."""

    def __init__(self, memory: "Memory") -> None:
        self._memory = memory
        self._entries: list[Value] = []
        self._added_at, self._taken_at = array("l"), array("l")

    def __len__(self) -> int:
        return len(self._added_at) - len(self._taken_at)

    @property
    def front(self) -> Value:
        return self._entries[len(self._taken_at)]

    def append(self, entry: Value) -> None:
        self._entries.append(entry)
        self._added_at.append(self._memory.step)

    def popleft(self) -> Value:
        entry = self.front
        self._taken_at.append(self._memory.step)
        return entry

    def clear(self) -> None:
        while self:
            self.popleft()

    def at(self, step: int) -> list[Value]:
        """Front first."""
        return self._entries[bisect_right(self._taken_at, step) : bisect_right(self._added_at, step)]


class Heap:
    """Gives up its smallest pair first. It never holds two equal ones."""

    def __init__(self, memory: "Memory") -> None:
        self._entries: list[tuple[int, int]] = []
        self._is_held: Table[tuple[int, int], bool] = Table(memory)

    def __len__(self) -> int:
        return len(self._entries)

    def push(self, entry: tuple[int, int]) -> None:
        heapq.heappush(self._entries, entry)
        self._is_held[entry] = True

    def pop(self) -> tuple[int, int]:
        entry = heapq.heappop(self._entries)
        self._is_held[entry] = False
        if not self._entries:
            self._is_held.clear()  # so that looking back has less of the log to go through
        return entry

    def at(self, step: int) -> list[tuple[int, int]]:
        """Smallest first."""
        return sorted(entry for entry, held in self._is_held.at(step).items() if held)


class Memory:
    """Hands an algorithm its structures, each under a name by which the lesson's display finds it again."""

    def __init__(self) -> None:
        self.step = 0
        """The number of the step that the algorithm will yield next. Changes made now belong to it."""
        self.work: Counter[str] = Counter()
        """The operations by which this method is compared with another."""
        self.round_ends: list[int] = []
        self.structures: dict[str, Table[Any, Any] | Queue[Any] | Heap] = {}
        self._variables = self.table("variables")

    def table(self, name: str) -> Table[Any, Any]:
        self.structures[name] = made = Table[Any, Any](self)
        return made

    def set(self, name: str) -> Set[Any]:
        self.structures[name] = made = Set[Any](self)
        return made

    def queue(self, name: str) -> Queue[Any]:
        self.structures[name] = made = Queue[Any](self)
        return made

    def heap(self, name: str) -> Heap:
        self.structures[name] = made = Heap(self)
        return made

    def note(self, **variables: object) -> None:
        """Log plain variables that the display shows."""
        for name, value in variables.items():
            self._variables[name] = value

    def end_round(self) -> None:
        """The step that was yielded last is the end of a round."""
        if self.step and self.round_ends[-1:] != [self.step - 1]:
            self.round_ends.append(self.step - 1)


class Snapshot:
    """The puzzle, and an algorithm's structures by name as they were just after one step."""

    def __init__(self, puzzle: Any, memory: Memory, step: int) -> None:
        self.puzzle, self._memory, self._step = puzzle, memory, step
        self._rebuilt: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        """A list for a queue or a heap, and a dictionary for a table or a set."""
        if name not in self._rebuilt:
            self._rebuilt[name] = self._memory.structures[name].at(self._step)
        return self._rebuilt[name]

    def variable(self, name: str) -> Any:
        """None before it is first noted."""
        return self["variables"].get(name)
