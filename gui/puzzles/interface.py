"""How each kind of puzzle is offered to the user. The welcome page needs this before any editor has loaded."""

from dataclasses import dataclass

from lootpath.core.base.translation import tr
from lootpath.core.model.kinds import Kind


@dataclass(frozen=True)
class Invitation:
    label: str
    question: str
    icon: str
    shortcut: str


def invitation(kind: Kind) -> Invitation:
    return {
        "raid": Invitation(tr("New raid"), tr("Who reaches the boss in time for loot?"), "sword-cross", "Ctrl+N"),
        "heist": Invitation(
            tr("New heist"), tr("Which documents do the keys let you reach?"), "key-variant", "Ctrl+Shift+N"
        ),
        "drop": Invitation(
            tr("New drop"), tr("Where should you land for the most items?"), "parachute-outline", "Ctrl+Alt+N"
        ),
    }[kind]
