"""The words that a newcomer may not know. Help lists them, and each is also explained where it is first met."""

from lootpath.core.base.translation import tr


def judge_meaning() -> str:
    return tr("A judge is a programming contest's grader, and judge text is the plain input that it gives a program.")


def par_meaning() -> str:
    return tr("Par is the fewest steps in which the goal can be met.")


def glossary() -> dict[str, str]:
    return {
        tr("Judge"): judge_meaning(),
        tr("The judge's limits"): tr("The sizes and values that the contest problem promises. Lootpath allows more."),
        tr("Par"): par_meaning(),
        tr("HP and dps"): tr("The boss's hit points, and the damage that a player deals it each second."),
        tr("Yield"): tr("The items that a landing gets: its own, and those of every region in range."),
        tr("Trap"): tr("A move after which a goal that could be met no longer can. Review finds them."),
        tr("Mend"): tr("A small change that Review has proven to remove a trap."),
        tr("Pack"): tr("A file of several puzzles, which are played in their order."),
        tr("Seed"): tr("The number that settles a generator's choices. The same seed gives the same puzzle."),
    }
