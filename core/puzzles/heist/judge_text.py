"""Judge text for heists: the number of cases, and for each its sides, its grid and the keys held."""

from collections.abc import Sequence

import numpy as np

from lootpath.core.base.errors import LootpathError, Notice
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_PUZZLES
from lootpath.core.base.translation import tr
from lootpath.core.formats import judge
from lootpath.core.formats.format import PLAIN, Format, Loaded, Tier, Written
from lootpath.core.formats.text import headerless_grid
from lootpath.core.formats.text.numbers import Whole
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.words import Grid, Words
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.redrawn import with_markers_of
from lootpath.core.model.map.tiles import ALPHABET, LETTERS, WALL
from lootpath.core.model.puzzle import Puzzle

_WALL = "*"
_NO_KEYS = "0"
_ALPHABET = ALPHABET.replace(chr(WALL), _WALL)


def _confidence(source: Source) -> int:
    if not (opening := judge.opening(source)):
        return PLAIN if _WALL in headerless_grid.possible_walls(source) else 0
    has_own_tiles = opening.has_grid and (_WALL in opening.head or "$" in opening.head)
    has_own_header = opening.first_line_words == 1 or _lacks_count(opening)
    return 1 + 3 * opening.has_grid + 2 * has_own_header + has_own_tiles


def _lacks_count(opening: judge.Opening | None) -> bool:
    return opening is not None and opening.has_grid and opening.header_words == 2


def _read(source: Source, job: Job) -> Loaded:
    words = Words(source, job)
    puzzles: list[Puzzle]
    if headerless_grid.is_headerless(source):
        puzzles = [_read_headerless(words)]
    elif _lacks_count(judge.opening(source)):
        puzzles = judge.read_to_end(words, _read_one)
        words.note(tr("the number of cases is missing; assumed {count:,}", count=len(puzzles)), words.source.start)
    else:
        count = words.number(Whole(tr("the number of cases"), 1, MAX_PUZZLES))
        puzzles = [_read_one(words) for _ in range(count)]
    judge.require_end(words)
    return Loaded(puzzles, "heist", words.notices)


def _legend() -> str:
    return tr("'.' for floor, '*' for a wall, '$' for a document or a letter for a key or a door")


def _read_headerless(words: Words) -> MapPuzzle:
    grid = headerless_grid.read_grid(
        words, _ALPHABET, _legend(), lambda line, width: line == _NO_KEYS or (len(line) != width and _are_keys(line))
    )
    height, width = grid.codes.shape
    message = tr(
        "this grid has no header, and was read as a heist of {height} x {width} with '*' for a wall",
        height=height,
        width=width,
    )
    words.note(message, grid.row_offsets[0])
    if words.peek():
        keys = _read_keys(words)
        words.note(tr("this line was read as the keys held"), words.start)
        return _puzzle(grid, keys)
    if _are_keys(grid.codes[-1].tobytes().decode()):
        words.note(tr("this line is as wide as the grid, and was read as a row and not as the keys held"), words.start)
    words.note(tr("no keys are given; assumed that none are held"), words.end)
    return _puzzle(grid, "")


def _read_one(words: Words) -> MapPuzzle:
    grid = words.grid(*judge.read_sides(words), _ALPHABET, _legend())
    return _puzzle(grid, _read_keys(words))


def _are_keys(word: str) -> bool:
    return not word.strip(LETTERS)


def _read_keys(words: Words) -> str:
    what = tr("the keys held, as small letters, or 0 for none")
    keys = words.word(what)
    if keys != _NO_KEYS and not _are_keys(keys):
        raise words.source.unexpected(keys, what, words.start)
    return keys.strip(_NO_KEYS)


def _puzzle(grid: Grid, keys: str) -> MapPuzzle:
    return MapPuzzle("heist", np.where(grid.codes == ord(_WALL), np.uint8(WALL), grid.codes), keys=keys)


def _write(puzzles: Sequence[Puzzle], job: Job) -> Written:
    cases = judge.write_each("heist", _write_one, puzzles, job)
    return Written(f"{len(puzzles)}\n{cases.text}", cases.notices)


def _write_one(puzzle: MapPuzzle, job: Job) -> Written:
    judge.require_plain_rules(puzzle)
    if puzzle.thief:
        raise LootpathError(tr("judge text for a heist cannot hold a thief who starts inside the map"))
    if puzzle.collect != "documents":
        raise LootpathError(tr("judge text for a heist cannot ask for keys to be collected"))
    notices = []
    if puzzle.players:
        notices.append(Notice(tr("judge text for a heist leaves out the players")))
    if puzzle.boss:
        notices.append(Notice(tr("judge text for a heist leaves out the boss")))
    grid = judge.grid_text(puzzle.tiles).replace(chr(WALL), _WALL)
    return Written(f"{puzzle.height} {puzzle.width}\n{grid}{puzzle.keys or _NO_KEYS}\n", notices)


def judge_format() -> Format:
    return Format(
        "heist",
        lambda: tr("Heist judge text"),
        judge.EXTENSIONS,
        Tier.JUDGE,
        _confidence,
        _read,
        _write,
        kind="heist",
        merge=lambda old, read: judge.with_map_fields_of(old, with_markers_of(old, read)),
    )
