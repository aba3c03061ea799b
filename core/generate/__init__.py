"""Seeded puzzles that are worth solving. A generator is a function in its family's module and a line in `registry`."""

from lootpath.core.generate.recipe import MAX_DEPTH, MAX_SEED, Generator, Recipe, fresh_seed
from lootpath.core.generate.registry import DEFAULTS, GENERATORS, complete, generate

__all__ = [
    "DEFAULTS",
    "GENERATORS",
    "MAX_DEPTH",
    "MAX_SEED",
    "Generator",
    "Recipe",
    "complete",
    "fresh_seed",
    "generate",
]
