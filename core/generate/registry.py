"""Every generator, and the checks that a recipe passes before one runs."""

from dataclasses import replace

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_PLAYERS, MAX_REGIONS, MAX_SIDE, require_within
from lootpath.core.base.translation import quote, tr
from lootpath.core.generate import buildings, caves
from lootpath.core.generate.recipe import GENERATIONS, MAX_DEPTH, MAX_SEED, STYLES, Generator, Recipe
from lootpath.core.generate.rng import Dice
from lootpath.core.generate.single_use.dungeon import single_use_dungeon
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.kind import FromKinds

MAP_GENERATORS = {
    "field": Generator(lambda: tr("Open field"), (), caves.field, (21, 31), 2),
    "maze": Generator(lambda: tr("Maze"), (), buildings.maze, (21, 31), 5),
    "cave": Generator(lambda: tr("Cave"), (), caves.cave, (30, 44), 5),
    "rooms": Generator(lambda: tr("Rooms and corridors"), (), buildings.rooms, (29, 43), 5),
    "dungeon": Generator(
        lambda: tr("Lock-and-key dungeon"), (), buildings.dungeon, (21, 31), 5, True, single_use_dungeon
    ),
}


def _with_kinds(name: str, generator: Generator) -> Generator:
    kinds = [kind for kind, each in GENERATIONS.items() if name in each.generators]
    return replace(generator, kinds=generator.kinds or tuple(sorted(kinds, key=lambda kind: DEFAULTS[kind] != name)))


def _gather(kinds: object) -> dict[str, Generator]:
    return {name: _with_kinds(name, made) for each in GENERATIONS.values() for name, made in each.generators.items()}


GENERATORS = FromKinds(_gather)
DEFAULTS = FromKinds(lambda _: {kind: each.usual for kind, each in GENERATIONS.items()})
"""Each kind's usual generator."""
DEFAULT_GENERATOR = "dungeon"


def generate(recipe: Recipe, job: Job | None = None) -> Puzzle:
    """Raises `LootpathError` if the recipe cannot be met, and `Cancelled` if the job is cancelled meanwhile."""
    recipe, job = complete(recipe), job or Job()
    generator = GENERATORS[recipe.generator]
    make = generator.make_styled if recipe.style and generator.make_styled else generator.make
    puzzle = make(recipe, Dice(recipe.seed), job)
    job.check()
    return puzzle


def complete(recipe: Recipe) -> Recipe:
    """The recipe with its kind and its full size, if it is within the limits."""
    name = recipe.generator
    if name not in GENERATORS:
        message = tr(
            "there is no generator {name}; expected one of: {names}", name=quote(name), names=", ".join(GENERATORS)
        )
        raise LootpathError(message)
    generator = GENERATORS[name]
    kind = recipe.kind or generator.kinds[0]
    if kind not in generator.kinds:
        names = ", ".join(other for other, each in GENERATORS.items() if kind in each.kinds)
        message = tr("{name} cannot make a {kind}; expected one of: {names}", name=name, kind=kind, names=names)
        raise LootpathError(message)
    require_within(tr("the seed"), recipe.seed, 0, MAX_SEED)
    if recipe.style is not None:
        _check_style(recipe.style, recipe, kind)
    if recipe.players is not None:
        if not GENERATIONS[kind].has_players:
            raise LootpathError(tr("only a raid has a number of players, and this is a {kind}", kind=kind))
        require_within(tr("the number of players"), recipe.players, 1, MAX_PLAYERS)
    if recipe.depth is not None:
        if not generator.has_depth:
            raise LootpathError(tr("only a dungeon has a depth, and the generator is {name}", name=name))
        require_within(tr("the depth"), recipe.depth, 0, MAX_DEPTH)
        if recipe.depth and recipe.judge and not GENERATIONS[kind].judge_has_doors:
            message = tr("the depth is {depth}, but the judge's raids have no doors; expected 0", depth=recipe.depth)
            raise LootpathError(message)
    return replace(recipe, kind=kind, size=_checked_size(recipe, generator, kind))


def has_styles(name: str, kind: str) -> bool:
    return bool(GENERATORS[name].make_styled and GENERATIONS[kind].staging)


def _check_style(style: str, recipe: Recipe, kind: str) -> None:
    if style not in STYLES:
        message = tr("there is no style {name}; expected one of: {names}", name=quote(style), names=", ".join(STYLES))
        raise LootpathError(message)
    if not has_styles(recipe.generator, kind):
        message = tr("only a dungeon has single-use keys, and the generator is {name}", name=recipe.generator)
        raise LootpathError(message)
    if recipe.judge:
        raise LootpathError(tr("the judge knows neither single-use keys nor arrows, so this cannot keep its limits"))


def _checked_size(recipe: Recipe, generator: Generator, kind: str) -> tuple[int, ...]:
    size = recipe.size or generator.usual_size
    if len(generator.usual_size) == 1:
        if len(size) > 1:
            raise LootpathError(tr("a network has no rows and columns; expected its size as a number of regions"))
        measures, most = [tr("the number of regions")], MAX_REGIONS
    else:
        size, measures, most = (size[0], size[-1]), [tr("the number of rows"), tr("the number of columns")], MAX_SIDE
    allowed = GENERATIONS[kind].judge_size
    for what, value in zip(measures, size, strict=True):
        if recipe.judge and (fault := allowed.fault(what, value)):
            raise LootpathError(fault)
        require_within(what, value, generator.least_size, most)
    return size
