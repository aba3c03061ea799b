"""Judge text for raids: the sides and the number of players, the grid, each player's dps, and the boss's HP."""

import re
from dataclasses import replace
from functools import partial

import numpy as np

from lootpath.core.base.errors import LootpathError, Notice
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_AMOUNT, MAX_HP, MAX_PLAYERS
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats import judge
from lootpath.core.formats.format import PLAIN, Format, Loaded, Tier, Written
from lootpath.core.formats.text import headerless_grid
from lootpath.core.formats.text.numbers import Whole
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.words import Grid, Words
from lootpath.core.model.map.puzzle import Boss, Cell, MapPuzzle, Player
from lootpath.core.model.map.tiles import FLOOR, LETTERS, WALL
from lootpath.core.model.puzzle import Puzzle

_WALL = "X"
_BOSS = "B"
_ALPHABET = "." + _WALL + _BOSS + LETTERS
_ASSUMED_HP = 100
_TO_TILES = bytes(WALL if code == ord(_WALL) else FLOOR for code in range(256))


def _confidence(source: Source) -> int:
    if not (opening := judge.opening(source)):
        return PLAIN if _WALL in headerless_grid.possible_walls(source) else 0
    has_dps_line = opening.has_grid and bool(re.search(r"^ *[a-z] +[0-9]+ *$", opening.head, re.MULTILINE))
    return 1 + 3 * opening.has_grid + 2 * (opening.first_line_words == 3) + 3 * has_dps_line


def _read(source: Source, job: Job) -> Loaded:
    words = Words(source, job)
    puzzles: list[Puzzle] = (
        [_read_headerless(words)] if headerless_grid.is_headerless(source) else judge.read_to_end(words, _read_one)
    )
    return Loaded(puzzles, "raid", words.notices)


def _legend() -> str:
    return tr("'.' for floor, 'X' for a wall, 'B' for the boss or a small letter for a player")


def _read_headerless(words: Words) -> MapPuzzle:
    grid = headerless_grid.read_grid(
        words, _ALPHABET, _legend(), lambda line, _: bool(re.match("(?:[a-z] +)?[+-]?[0-9]", line))
    )
    boss_cell, cells = _marker_cells(words, grid)
    height, width = grid.codes.shape
    message = tr(
        "this grid has no header, and was read as a raid of {height} x {width} with 'X' for a wall",
        height=height,
        width=width,
    )
    words.note(message, grid.row_offsets[0])
    if words.peek():
        puzzle = _read_fight(words, grid, boss_cell, cells)
        judge.require_end(words)
        return puzzle
    words.note(tr("no dps or HP is given; assumed 1 dps for each player and {hp} HP", hp=_ASSUMED_HP), words.end)
    return _puzzle(grid, Boss(boss_cell, _ASSUMED_HP), tuple(Player(*player) for player in cells.items()))


def _read_one(words: Words) -> MapPuzzle:
    height, width = judge.read_sides(words)
    player_count = words.number(Whole(tr("the number of players"), 0, MAX_PLAYERS))
    count_offset = words.start
    grid = words.grid(height, width, _ALPHABET, _legend())
    boss_cell, cells = _marker_cells(words, grid)
    if len(cells) != player_count:
        message = tr(
            "the number of players is {count}, but the map has {found}; expected them to agree",
            count=player_count,
            found=len(cells),
        )
        raise words.source.error(message, count_offset)
    return _read_fight(words, grid, boss_cell, cells)


def _read_fight(words: Words, grid: Grid, boss_cell: Cell, cells: dict[str, Cell]) -> MapPuzzle:
    players = _read_players(words, cells)
    return _puzzle(grid, Boss(boss_cell, words.number(Whole(tr("the boss's HP"), 1, MAX_HP))), players)


def _puzzle(grid: Grid, boss: Boss, players: tuple[Player, ...]) -> MapPuzzle:
    tiles = np.frombuffer(grid.codes.tobytes().translate(_TO_TILES), np.uint8).reshape(grid.codes.shape)
    return MapPuzzle("raid", tiles, boss=boss, players=players)


def _marker_cells(words: Words, grid: Grid) -> tuple[Cell, dict[str, Cell]]:
    """Where the boss is, and where each player is."""
    cells: dict[str, Cell] = {}
    for index in np.flatnonzero((grid.codes != FLOOR) & (grid.codes != ord(_WALL))):
        cell = divmod(int(index), grid.codes.shape[1])
        letter = chr(grid.codes[cell])
        if letter in cells:
            message = tr(
                "found a second {letter}, after the one on line {line}; expected the boss and each player once",
                letter=quote(letter),
                line=words.source.place(grid.row_offsets[cells[letter][0]]).line,
            )
            raise words.source.error(message, words.tile_offset(grid.row_offsets[cell[0]], cell[1]))
        cells[letter] = cell
    if _BOSS not in cells:
        raise words.source.error(tr("this map has no boss; expected one 'B'"), grid.row_offsets[0])
    return cells.pop(_BOSS), cells


def _read_players(words: Words, cells: dict[str, Cell]) -> tuple[Player, ...]:
    waiting = dict(cells)
    players = []
    while waiting:
        what = tr("the id and dps of a player on the map who has none yet: {ids}", ids=", ".join(sorted(waiting)))
        player_id = words.word(what)
        if player_id not in waiting:
            raise words.source.unexpected(player_id, what, words.start)
        dps = words.number(Whole(tr("the dps of player {id}", id=player_id), 1, MAX_AMOUNT))
        players.append(Player(player_id, waiting.pop(player_id), dps))
    return tuple(players)


def _write_one(puzzle: MapPuzzle, job: Job) -> Written:
    judge.require_plain_rules(puzzle)
    walls = puzzle.tiles == WALL
    if not (walls | (puzzle.tiles == FLOOR)).all():
        raise LootpathError(tr("judge text for a raid cannot hold keys, doors or documents"))
    if not puzzle.boss:
        raise LootpathError(tr("judge text for a raid needs a boss"))
    if len(set(puzzle.marker_cells)) < len(puzzle.marker_cells):
        raise LootpathError(tr("judge text cannot hold two players, or a player and the boss, on one cell"))
    codes = np.where(walls, np.uint8(ord(_WALL)), puzzle.tiles)
    codes[puzzle.boss.at] = ord(_BOSS)
    for player in puzzle.players:
        codes[player.at] = ord(player.id)
    header = f"{puzzle.height} {puzzle.width} {len(puzzle.players)}\n"
    dps_lines = "".join(f"{player.id} {player.dps}\n" for player in puzzle.players)
    notices = []
    if puzzle.keys:
        notices.append(Notice(tr("judge text for a raid leaves out the keys held")))
    if puzzle.start is not None or puzzle.collect != "documents":
        notices.append(Notice(tr("judge text for a raid leaves out where a thief starts and what they collect")))
    return Written(f"{header}{judge.grid_text(codes)}{dps_lines}{puzzle.boss.hp}\n", notices)


def judge_format() -> Format:
    return Format(
        "raid",
        lambda: tr("Raid judge text"),
        judge.EXTENSIONS,
        Tier.JUDGE,
        _confidence,
        _read,
        partial(judge.write_each, "raid", _write_one),
        kind="raid",
        merge=lambda old, read: judge.with_map_fields_of(old, replace(read, keys=old.keys)),
    )
