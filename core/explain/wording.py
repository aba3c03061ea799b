"""From a reason to its words."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lootpath.core.base.translation import tr


class Reason(ABC):
    """The facts behind an explanation. Each is a frozen dataclass."""

    @abstractmethod
    def sentences(self) -> Iterator[str]: ...


@dataclass(frozen=True)
class Worded(Reason):
    """Something that has its sentence already, such as a review's finding."""

    text: str

    def sentences(self) -> Iterator[str]:
        yield self.text


def word(reason: Reason) -> str:
    return " ".join(reason.sentences())


def listed(items: Sequence[str], any_one: bool = False) -> str:
    if len(items) == 1:
        return items[0]
    parts = {"others": ", ".join(items[:-1]), "last": items[-1]}
    return tr("{others} or {last}", **parts) if any_one else tr("{others} and {last}", **parts)
