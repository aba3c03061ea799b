"""The known mistakes in heists, each as the switches of `Student` that act it out."""

from itertools import permutations

from lootpath.core.base.translation import tr
from lootpath.core.check.checker import Mistake
from lootpath.core.puzzles.heist.check.student import BORDER_ORDERS, STEPS

_ORDERS = range(len(BORDER_ORDERS))

MISTAKES = (
    Mistake(
        "border-keys",
        lambda: tr("The program does not pick up a key on the border. Treat an entrance like any other cell."),
        [{"takes_border_keys": False}],
    ),
    Mistake(
        "border-documents",
        lambda: tr("The program does not count a document on the border. Treat an entrance like any other cell."),
        [{"takes_border_documents": False}],
    ),
    Mistake(
        "border-doors",
        lambda: tr(
            "The program does not treat a door on the border as a door: it opens with its key, however late that "
            "is found, and never without. Put a ring of floor around the map and start there."
        ),
        [{"border_doors": way} for way in ("floor", "no entrances")]
        + [{"border_doors": way, "border_order": order} for way in ("forgotten", "skipped") for order in _ORDERS],
    ),
    Mistake(
        "late-border-key",
        lambda: tr(
            "A key on the border does not open a door that the program met before it. "
            "Put a ring of floor around the map and start there, so that every key goes through the same code."
        ),
        [{"locked_doors": "not woken by border keys", "border_order": order} for order in _ORDERS],
    ),
    Mistake(
        "floor-entrances",
        lambda: tr(
            "The program enters only through floor, but a key, a document or an openable door on the border is a "
            "way in too. Put a ring of floor around the map and start there."
        ),
        [{"floor_entrances_only": True}],
    ),
    Mistake(
        "corners",
        lambda: tr(
            "The program takes the corners of the map twice, or not at all. "
            "Put a ring of floor around the map and start there."
        ),
        [{"corner_visits": 0}, {"corner_visits": 2}],
    ),
    Mistake(
        "no-reentry",
        lambda: tr(
            "The program keeps to one entrance, but the thief may leave and come back elsewhere with the keys. "
            "Put a ring of floor around the map and start there."
        ),
        [{"comes_back": False}],
    ),
    Mistake(
        "no-return",
        lambda: tr(
            "The program does not go back to a door whose key it finds later. "
            "Keep a list of locked doors for each letter, and go on from them when the key turns up."
        ),
        [
            *(
                {"locked_doors": "forgotten", "steps": steps, "border_order": order}
                for order in _ORDERS
                for steps in permutations(STEPS)
            ),
            *(
                {"locked_doors": way, "steps": steps, "depth_first": depth_first}
                for depth_first in (False, True)
                for way in ("one pass, met again", "one pass")
                for steps in permutations(STEPS)
            ),
        ],
    ),
    Mistake(
        "keys-held",
        lambda: tr("The program misses keys that are held from the start. Take every letter of that line as a key."),
        [{"held": "first"}, {"held": "none"}],
    ),
    Mistake(
        "zero-as-key",
        lambda: tr("The program takes the 0 that means no keys for a key. Test for 0 before reading the letters."),
        [{"zero_as_key": True}],
    ),
    Mistake(
        "leftover-state",
        lambda: tr("The program carries keys or documents over from one case to the next. Reset both for each case."),
        [{"leftover": "keys"}, {"leftover": "documents"}],
    ),
)
