"""The kinds by name, for the window."""

from lootpath.core.puzzles.kind import BUILT_IN, kind_named

Kind = str
KINDS = BUILT_IN


def kind_name(kind: str) -> str:
    return kind_named(kind).title()
