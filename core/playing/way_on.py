"""Searches from the middle of a walk. What is left to do is put as a puzzle or quest, for the solvers' searches."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lootpath.core.base.arrays import I32, U8
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Cell, Collect, MapPuzzle, Player
from lootpath.core.model.map.rules import Move, State
from lootpath.core.model.map.tiles import FLOOR, GIVES, NEEDS, POINTS, TILES, WALL, key_bits, look_up
from lootpath.core.puzzles.solving import solve
from lootpath.core.search.choices.dungeon import Dungeon, WalkFinder
from lootpath.core.search.choices.floorplan import Quest
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import Contents
from lootpath.core.search.grid.tile_lookups import GOAL_MARK
from lootpath.core.search.grid.walk import Walk
from lootpath.core.search.grid.walker import ANY_TARGET, SHUT, Walker, tile_roles

_PART_OF_BUDGET = 0.1
"""Of what a solve may spend on a shortest walk. A player is waiting."""


@dataclass(frozen=True)
class WayOn:
    prizes: int
    """How many more the walk collects. The boss counts as one."""
    walk: Walk | None
    """From where the walker stands. None if it collects nothing."""
    proven: bool
    """Whether no walk collects more, or as many in fewer steps."""


def tiles_left(state: State) -> U8:
    """The map with floor for what the walker has taken, and for the doors that are open to them."""
    puzzle = state.puzzle
    lasting = key_bits(state.keys) & ~key_bits(puzzle.single_use)
    tiles = np.where(look_up((GIVES | NEEDS) & lasting != 0, puzzle.tiles), np.uint8(FLOOR), puzzle.tiles)
    for cell in state.used | state.documents:
        tiles[cell] = FLOOR
    return tiles


def tiles_left_after(tiles: U8, then: State, now: State) -> U8:
    """`tiles_left(now)`, given that of another state. It is the same array if the walker has just what they had."""
    if (now.keys, now.used, now.documents) == (then.keys, then.used, then.documents):
        return tiles
    if now.keys != then.keys or not (now.used >= then.used and now.documents >= then.documents):
        return tiles_left(now)
    tiles = tiles.copy()
    for cell in (now.used - then.used) | (now.documents - then.documents):
        tiles[cell] = FLOOR
    return tiles


def _rest(state: State, collect: Collect | None) -> Quest:
    in_hand = {letter: state.in_hand(letter) for letter in state.keys}
    left = replace(state.puzzle, tiles=tiles_left(state), keys="".join(state.keys))
    return Quest(left, {"": state.at}, state.goal, collect, state.from_outside, in_hand)


def can_collect(state: State, collect: Collect | None, prizes: int, job: Job) -> bool | None:
    """Whether a walker can still get so many more prizes. None if the budget ran out."""
    dungeon = Dungeon.of(_rest(state, collect), job)
    survey = dungeon.surveys.get(state.at)
    if survey and (survey.prizes >= prizes or survey.prizes_proven):
        return survey.prizes >= prizes
    if dungeon.possible_prizes() < prizes:
        return False
    walk = WalkFinder(dungeon, job).with_most_prizes(state.at)
    return True if walk.prizes >= prizes else False if walk.prizes_proven else None


def best_way_on(state: State, collect: Collect | None, best_of: Callable[[Any], WayOn], job: Job) -> WayOn:
    """`best_of` reads it from the kind's result for a lone walker."""
    rest, job.share = _rest(state, collect), _PART_OF_BUDGET
    if Contents.of(rest.puzzle, job).has_choices:
        return _among_choices(rest, state.at, job)
    # The solver has no thief who starts inside and may go out, so the outside becomes a part of the map.
    ring, left = int(state.from_outside), rest.puzzle
    walker = Player("a", (state.at[0] + ring, state.at[1] + ring))
    tiles, boss = np.pad(left.tiles, ring, constant_values=FLOOR), left.boss if state.goal else None
    alone = MapPuzzle(left.kind, tiles, keys=left.keys, boss=boss, players=(walker,), collect=left.collect)
    best, board = best_of(solve(alone, job).with_walks(job)), Board.of(left)
    if not best.walk:
        return best
    cells = best.walk.cells() @ (board.stride, 1) + board.index((-ring, -ring))
    return replace(best, walk=_as_walk(board, cells.astype(np.int32)))


def _among_choices(rest: Quest, at: Cell, job: Job) -> WayOn:
    dungeon = Dungeon.of(rest, job)
    finder = WalkFinder(dungeon, job)
    best = finder.to_goal(at) if rest.goal else finder.shortened(at, finder.with_most_prizes(at), quickly=True)
    if best.effort_helps:
        best = finder.shortened(at, best)
    walk = _as_walk(dungeon.floorplan.board, best.cells) if best.prizes else None
    return WayOn(best.prizes, walk, best.prizes_proven and best.shortest)


def safe_walk(state: State, target: Cell, anywhere_outside: bool, job: Job) -> Walk | None:
    """A shortest walk that spends no key, and meets no arrow and no boss, before its last step.

    `step` may refuse that last one, as at a locked door. With `anywhere_outside` it begins on the ring's best cell.
    """
    puzzle, board = state.puzzle, Board.of(state.puzzle)
    if not (-1 <= target[0] <= puzzle.height and -1 <= target[1] <= puzzle.width) or target == state.at:
        return None
    ground, roles = board.ground(tiles_left(state), state.from_outside), tile_roles(keys=0)
    roles[POINTS >= 0] = SHUT
    offsets = {move: move.value[0] * board.stride + move.value[1] for move in Move}
    at, goal = board.index(state.at), board.index(target)
    if not (last := TILES[ground[goal]]).walkable:
        return None
    first = []
    if leaving := TILES[ground[at]].points:
        first, at = [at], at + offsets[leaving]
    if state.goal:
        ground[board.index(state.goal)] = WALL
    ground[goal] = WALL
    if at == goal:
        between: I32 | None = np.empty(0, np.int32)
    elif roles[ground[at]] == SHUT and not anywhere_outside:
        return None
    else:
        for move, offset in offsets.items():
            if last.points != move.opposite and roles[ground[goal - offset]] != SHUT:
                ground[goal - offset] = GOAL_MARK
        starts = board.ring() if anywhere_outside else np.array([at], np.int32)
        between = Walker(board, ground, job, 1).collect(starts, roles, ANY_TARGET, 1)
    return None if between is None else _as_walk(board, np.r_[first, between, goal].astype(np.int32))


def _as_walk(board: Board, cells: I32) -> Walk:
    return board.walks(cells, [((0, len(cells)),)])[0]
