"""The three puzzles by name. It imports nothing heavy, so that the window can show them before NumPy has loaded."""

from typing import Literal

from lootpath.core.base.translation import tr

Kind = Literal["raid", "heist", "drop"]
KINDS: tuple[Kind, ...] = ("raid", "heist", "drop")


def kind_name(kind: Kind) -> str:
    return {"raid": tr("Raid"), "heist": tr("Heist"), "drop": tr("Drop")}[kind]
