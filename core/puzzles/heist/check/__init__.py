"""What a user's program for heists is tried on."""

from lootpath.core.check.checker import Checker
from lootpath.core.check.running.languages import Allowance
from lootpath.core.puzzles.heist.advice import HEIST_CASES
from lootpath.core.puzzles.heist.check import cases, mistakes, shrink_steps, student, traits, variations


def checker() -> Checker:
    return Checker(
        allowance=Allowance(1, 256),
        edges=cases.edges,
        small=cases.small,
        largest=cases.LARGEST,
        scales=cases.SCALES,
        facts=lambda case, text: [student.Building(heist) for heist in case],
        student=student.Student(),
        mistakes=mistakes.MISTAKES,
        traits=traits.traits,
        groups=traits.GROUPS,
        group=traits.group,
        cost=shrink_steps.cost,
        shrink_steps=shrink_steps.STEPS,
        variations=variations.variations,
        most_puzzles=HEIST_CASES.most,
        most_studied=2000,
        allows_unfinished=True,
    )
