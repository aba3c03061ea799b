"""The words of the examples and of the pack. They are repeated here, since only literal templates are translated."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lootpath.core.base.translation import tr


@dataclass(frozen=True)
class Words:
    title: str
    notes: str = ""
    names: Mapping[str, str] = field(default_factory=dict)
    """A map's labels, or a network's regions."""


def words_of(title: str) -> Words | None:
    """In the window's language, for the puzzle that has this title in its file."""
    return _of_examples().get(title) or _of_pack().get(title)


def _of_examples() -> dict[str, Words]:
    return {
        "The great hall": Words(tr("The great hall")),
        "Night at the archive": Words(tr("Night at the archive")),
        "Keys to the keep": Words(tr("Keys to the keep")),
        "Harbour island": Words(tr("Harbour island")),
        "The last key": Words(
            tr("The last key"),
            tr(
                "Each key a opens one door A, and is then spent. Arrows go one way. One door, opened too early, "
                "leaves the thief stuck: open Review to see which, and to mend it."
            ),
            {"Library": tr("Library"), "Vault": tr("Vault"), "Study": tr("Study")},
        ),
    }


def _of_pack() -> dict[str, Words]:
    return {
        "The first key": Words(
            tr("The first key"), tr("Walk to the boss. A door opens only for someone who holds the key of its letter.")
        ),
        "Near and far": Words(
            tr("Near and far"), tr("Either key b opens door B. Par is the fewest steps that will do: can you match it?")
        ),
        "One way": Words(
            tr("One way"),
            tr("Collect all five documents. Arrows go one way, so look where each one leads before you step on it."),
        ),
        "The race": Words(
            tr("The race"),
            tr(
                "Two rivals set out when you do, and the loot is shared by damage. Every wasted step costs you "
                "some of it."
            ),
        ),
        "In and out": Words(
            tr("In and out"),
            tr("You start outside, wherever you like, and may leave and come in again. Collect all four documents."),
        ),
        "Where to land": Words(
            tr("Where to land"),
            tr(
                "You get the items of every region within 5 of your landing, by road. Choose the landing that "
                "gives the most."
            ),
            {
                "Castle": tr("Castle"),
                "Tower": tr("Tower"),
                "Market": tr("Market"),
                "Bridge": tr("Bridge"),
                "Mill": tr("Mill"),
                "Farm": tr("Farm"),
                "Pier": tr("Pier"),
            },
        ),
        "Spent": Words(
            tr("Spent"),
            tr("A square key opens one door and is then gone. Three doors are in reach, and you can pay for one."),
        ),
        "Small change": Words(
            tr("Small change"),
            tr(
                "Every door takes a key of its own. There are just enough for all four documents, so count "
                "before you spend."
            ),
        ),
        "The toll road": Words(
            tr("The toll road"),
            tr("Three doors stand before the boss, and you have no key yet. Every way back here has its price."),
        ),
        "The cloister": Words(
            tr("The cloister"), tr("A door that you have opened stays open. There is not one key to spare.")
        ),
        "The locksmith's house": Words(
            tr("The locksmith's house"),
            tr("Two kinds of key, and both run out. Plan the whole walk before you open the first door."),
        ),
    }
