"""`lootpath-cli generate`: one seeded puzzle, or a folder of numbered inputs with their answers."""

import argparse
import os
import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_PUZZLES, require_within
from lootpath.core.base.translation import quote, tr
from lootpath.core.cli.console import SUCCESS, say, write_bytes
from lootpath.core.cli.inputs import STANDARD_STREAM
from lootpath.core.cli.progress import run_job
from lootpath.core.formats import format_for, write_atomically, write_file, write_text
from lootpath.core.formats.registry import FORMATS
from lootpath.core.generate import DEFAULTS, GENERATORS, MAX_SEED, STYLES, Recipe, complete, fresh_seed, generate
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.kind import kind_of
from lootpath.core.puzzles.solving import solve


def _size(text: str) -> tuple[int, ...]:
    if not (match := re.fullmatch(r"([0-9]{1,18})(?:[xX×]([0-9]{1,18}))?", text)):
        raise argparse.ArgumentTypeError(tr("found {text}; expected a size such as 40 or 30x50", text=quote(text)))
    return tuple(int(number) for number in match.groups() if number)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    which = tr("one of {names}; may be left out when --kind is given", names=", ".join(GENERATORS))
    add("generator", nargs="?", metavar="GENERATOR", help=which)
    add("--kind", choices=list(DEFAULTS), help=tr("the puzzle to make"))
    add("--size", type=_size, default=(), metavar="N|ROWSxCOLUMNS", help=tr("a map's sides, or a number of regions"))
    add("--seed", type=int, metavar="S", help=tr("the same seed gives the same puzzle"))
    add("--players", type=int, metavar="N", help=tr("how many players a raid has"))
    add("--depth", type=int, metavar="N", help=tr("how many keys a dungeon hides, each behind the door of the last"))
    styled = tr("a dungeon with ledges and --depth single-use doors: proven free of traps, or with few right orders")
    add("--style", choices=STYLES, help=styled)
    add("--judge", action="store_true", help=tr("stay within the judge's limits"))
    add("--count", type=int, metavar="N", help=tr("write this many numbered .in and .out pairs"))
    add("--out", metavar="PATH", help=tr("the file to write, or the folder for --count"))


def run(arguments: argparse.Namespace) -> int:
    if arguments.generator is None and not arguments.kind:
        raise LootpathError(tr("nothing to generate; expected --kind or one of: {names}", names=", ".join(GENERATORS)))
    name = DEFAULTS[arguments.kind] if arguments.generator is None else arguments.generator
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    recipe = Recipe(name, arguments.kind, arguments.size, seed, arguments.players, arguments.depth, arguments.judge)
    recipe = complete(replace(recipe, style=arguments.style))
    if arguments.count is None:
        work = partial(_write_one, recipe, arguments.out)
    else:
        work = partial(_write_pairs, recipe, _free_names(arguments.out or ".", arguments.count))
    if arguments.seed is None:
        say(tr("seed: {seed}", seed=seed))
    run_job(work)
    return SUCCESS


def _text(puzzle: Puzzle, job: Job) -> bytes:
    """The puzzle as judge text, or as native text if that cannot hold it. Generated positions are not kept."""
    if judge := kind_of(puzzle).judge_format():
        with suppress(LootpathError):
            return write_text([puzzle], judge.name, job).text.encode()
    return write_text([puzzle], "native", job).text.encode()


def _write_one(recipe: Recipe, out: str | None, job: Job) -> None:
    puzzle = generate(recipe, job)
    if out is None or out == STANDARD_STREAM:
        write_bytes(_text(puzzle, job))
    elif not Path(out).suffix or FORMATS[format_for(out, [puzzle])].kind:
        write_atomically(out, _text(puzzle, job))
    else:
        for notice in write_file([puzzle], out, job=job):
            say(notice)


def _free_names(folder: str, count: int) -> list[Path]:
    """The `.in` files to write. All are looked at first, so that a refusal leaves the folder as it was."""
    require_within(tr("the number of puzzles"), count, 1, MAX_PUZZLES)
    if folder == STANDARD_STREAM or (os.path.lexists(folder) and not Path(folder).is_dir()):
        raise LootpathError(tr("this is not a folder; expected one for the numbered files"), Place(folder))
    inputs = [Path(folder, f"{number}.in") for number in range(1, count + 1)]
    for path in (*inputs, *(each.with_suffix(".out") for each in inputs)):
        if os.path.lexists(path):
            message = tr("this file exists already, so nothing was written; expected a folder without it")
            raise LootpathError(message, Place(str(path)))
    return inputs


def _write_pairs(recipe: Recipe, inputs: list[Path], job: Job) -> None:
    for index, path in enumerate(inputs):
        puzzle = generate(replace(recipe, seed=(recipe.seed + index) & MAX_SEED), job)
        result, text = solve(puzzle, job), _text(puzzle, job)
        job.begin(tr("Writing {name}", name=path.name), len(inputs))
        job.report(index)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text)
        write_atomically(path.with_suffix(".out"), f"{result.answer}\n".encode())
        if not result.exact:
            say(tr("{name}: the search ran out of budget, so this answer is not proven", name=path.with_suffix(".out")))
