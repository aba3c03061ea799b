"""What a user's program for raids is tried on."""

from lootpath.core.check.checker import Checker
from lootpath.core.check.running.languages import Allowance
from lootpath.core.puzzles.raid.check import cases, mistakes, shrink_steps, traits, variations


def checker() -> Checker:
    return Checker(
        allowance=Allowance(1, 256),
        edges=cases.edges,
        small=cases.small,
        largest=cases.LARGEST,
        scales=cases.SCALES,
        facts=traits.Party.of,
        student=mistakes.Student(),
        mistakes=mistakes.MISTAKES,
        traits=traits.traits,
        groups=traits.GROUPS,
        group=traits.group,
        cost=shrink_steps.cost,
        shrink_steps=shrink_steps.STEPS,
        variations=variations.variations,
        rearrange=cases.in_line_order,
    )
