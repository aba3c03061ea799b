"""What a heist's input has that a program can trip over, and the groups of cases."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lootpath.core.base.translation import tr
from lootpath.core.check.checker import Group
from lootpath.core.puzzles.heist.check.student import Building, Student

GROUPS = (
    Group("plain", lambda: tr("Plain heists")),
    Group("keys-held", lambda: tr("Keys held")),
    Group("border", lambda: tr("Prizes and keys on the border")),
    Group("later-keys", lambda: tr("Doors met before their keys")),
    Group("several", lambda: tr("Several maps in one input")),
)


def traits(buildings: Sequence[Building]) -> Iterator[str]:
    """Where a key or a door stands is none, since on the smallest maps nearly everything is on the border."""
    if len(buildings) > 1:
        yield "several"
    for building in buildings:
        heist, counts = building.heist, Counter(building.tiles.values())
        doors, keys = {tile.lower() for tile in counts if tile.isupper()}, {tile for tile in counts if tile.islower()}
        found = {
            "door": bool(doors),
            "key": bool(keys),
            "two-doors-alike": any(counts[letter.upper()] > 1 for letter in doors),
            "two-keys-alike": any(counts[letter] > 1 for letter in keys),
            "two-letters": len(doors | keys) > 1,
            "late-letter": max(doors | keys, default="a") > "m",
            "door-without-key": bool(doors - keys - set(heist.keys)),
            "held": bool(heist.keys),
            "two-held": len(heist.keys) > 1,
            "border-document": any(building.tiles[cell] == "$" for cell in building.border),
            "two-documents": counts["$"] > 1,
            "large": max(heist.height, heist.width) > 5,
        }
        yield from (trait for trait, holds in found.items() if holds)


def group(buildings: Sequence[Building]) -> str:
    """By which oversight would change the answer."""
    if len(buildings) > 1:
        return "several"
    oversights = {
        "later-keys": Student(locked_doors="forgotten"),
        "border": Student(takes_border_keys=False, takes_border_documents=False),
        "keys-held": Student(held="none"),
    }
    right = Student()(buildings)
    return next((name for name, student in oversights.items() if student(buildings) != right), "plain")
