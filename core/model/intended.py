"""What a puzzle remembers of a review: the findings that its author meant."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Intended:
    """A finding that was dismissed, known by its code and by what it is about."""

    code: str
    at: tuple[int, int] | None = None
    """For a finding about a cell of a map. It moves with that cell."""
    name: str = ""
    """For a finding about a player, a letter or a region."""
