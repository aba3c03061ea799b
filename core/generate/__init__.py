"""Seeded puzzles that are worth solving. The map generators lay out the ground, and each kind populates it."""

from lootpath.core.generate.recipe import MAX_DEPTH, MAX_SEED, STYLES, Generator, Recipe, fresh_seed
from lootpath.core.generate.registry import DEFAULT_GENERATOR, DEFAULTS, GENERATORS, complete, generate
from lootpath.core.generate.rng import Dice

__all__ = [
    "DEFAULTS",
    "DEFAULT_GENERATOR",
    "GENERATORS",
    "MAX_DEPTH",
    "MAX_SEED",
    "STYLES",
    "Dice",
    "Generator",
    "Recipe",
    "complete",
    "fresh_seed",
    "generate",
]
