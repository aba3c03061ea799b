"""Plans dungeons until one is proven to keep its style's promise. Most fail as a plan, before they have any tiles."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.generate.recipe import FEW_ORDERS, TRAP_FREE, USUAL_PLAYERS, Recipe, Staging, generation_for
from lootpath.core.generate.rng import Dice
from lootpath.core.generate.single_use.level import Level
from lootpath.core.generate.single_use.locks import Brief, few_orders, trap_free
from lootpath.core.generate.single_use.masonry import build
from lootpath.core.generate.single_use.rooms import RoomTree
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import POINTS, WALL
from lootpath.core.puzzles.solving import solve
from lootpath.core.reviewing.review import Reviewer

LEAST_DOORS, MOST_DOORS = 4, 12
LEAST_SIDE = 10

_LOCKS = {TRAP_FREE: trap_free, FEW_ORDERS: few_orders}
_MOST_USUAL_DOORS = 9
_SMALLEST_PITCH = 3
"""A room of two cells each way, and its wall."""
_MOST_PLOTS = 12
"""Each way. Past that the rooms grow, since more of them would only lengthen the walks between the same doors."""
_MOST_PLANS, _MOST_BUILT = 5000, 40
"""Far more than are needed: the tightest maps take some tens of plans, and the first one built usually holds."""


def single_use_dungeon(recipe: Recipe, dice: Dice, job: Job) -> MapPuzzle:
    staging = generation_for(recipe).staging
    assert staging, "`complete` refuses a style for any other kind"
    party = (recipe.players or USUAL_PLAYERS) if generation_for(recipe).has_players else 0
    plots, brief = _fitted(recipe, party, staging.collects)
    for level in islice(_levels(recipe, plots, brief, dice, job), _MOST_BUILT):
        puzzle = staging.populate(build(level, recipe.size, plots, dice), recipe, dice)
        # The keys may have left too little floor for the party.
        if len(puzzle.players) >= party and (proven := _proven(puzzle, staging, recipe, dice, job)):
            return proven
    raise LootpathError(tr("no such dungeon was found; expected another seed, a larger map or a lower depth"))


def _levels(recipe: Recipe, plots: tuple[int, int], brief: Brief, dice: Dice, job: Job) -> Iterator[Level]:
    for _ in range(_MOST_PLANS):
        job.check()
        tree = RoomTree.grown(*plots, dice, job)
        locks = _LOCKS[recipe.style or ""](tree, brief, dice)
        if locks and (level := Level.planned(tree, locks, brief.collects, dice)):
            yield level


def _proven(puzzle: MapPuzzle, staging: Staging, recipe: Recipe, dice: Dice, job: Job) -> MapPuzzle | None:
    """The finished puzzle, if its ledges shorten the walk and the review finds nothing but what the style asks for."""
    result = solve(puzzle, job)
    if (par := staging.par(result, job)) is None:
        return None
    no_ledges = replace(puzzle, tiles=np.where((POINTS >= 0)[puzzle.tiles], np.uint8(WALL), puzzle.tiles))
    if (staging.par(solve(no_ledges, job), job) or 0) <= par:
        return None
    review = Reviewer(puzzle, result).findings(job)
    expected = {"trap"} if recipe.style == FEW_ORDERS else set()
    if not review.exact or {finding.code for finding in review.findings} != expected:
        return None
    return staging.finish(result, dice)


def _fitted(recipe: Recipe, party: int, collects: bool) -> tuple[tuple[int, int], Brief]:
    """The rows and columns of rooms, which are made smaller until there are enough for the doors and the party."""
    sides = {"rows": recipe.size[0], "columns": recipe.size[1]}
    if min(recipe.size) < LEAST_SIDE:
        message = tr(
            "a dungeon of {rows} × {columns} is too small for single-use keys; expected at least {least} × {least}",
            least=LEAST_SIDE,
            **sides,
        )
        raise LootpathError(message)
    if recipe.depth is not None and not LEAST_DOORS <= recipe.depth <= MOST_DOORS:
        message = tr(
            "the depth is {depth}, which here is the number of single-use doors; expected {least} to {most}",
            depth=recipe.depth,
            least=LEAST_DOORS,
            most=MOST_DOORS,
        )
        raise LootpathError(message)
    usual = min(5 + min(recipe.size) // 20, (min(recipe.size) - 1) // 3)
    for pitch in range(usual, _SMALLEST_PITCH - 1, -1):
        rows, columns = (min(_MOST_PLOTS, (side - 1) // pitch) for side in recipe.size)
        open_rooms = 1 + (party + 1) // (pitch - 1) ** 2
        most = (rows * columns - open_rooms + 1) // 2
        doors = recipe.depth or max(LEAST_DOORS, min(_MOST_USUAL_DOORS, most, 1 + rows * columns // 3))
        if doors <= most:
            return (rows, columns), Brief(doors, open_rooms, collects)
    counts = {**sides, "doors": doors}
    if party and doors <= rows * columns // 2:
        message = tr(
            "a dungeon of {rows} × {columns} cannot hold {doors} single-use doors and {players} players; "
            "expected fewer players, or a larger map",
            players=party,
            **counts,
        )
    else:
        message = tr(
            "a dungeon of {rows} × {columns} cannot hold {doors} single-use doors; expected a larger map", **counts
        )
    raise LootpathError(message)
