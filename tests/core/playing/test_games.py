import random
from collections import deque
from dataclasses import replace

import pytest

from lootpath.core import solve
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Boss
from lootpath.core.model.map.rules import Move, step
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.playing.game import Origin
from lootpath.core.playing.way_on import safe_walk
from lootpath.core.puzzles.drop.game import DropGame
from lootpath.core.puzzles.heist.game import HeistGame
from lootpath.core.puzzles.raid.game import RaidGame
from support.dungeons import DUNGEONS, cells_with, drawn, plain

GAMES = {"raid": RaidGame, "heist": HeistGame, "drop": DropGame}
MOVES = dict(zip("ULRD", Move, strict=True))


def game_of(puzzle, cell=None, role=None):
    return GAMES[puzzle.kind](solve(puzzle).with_walks(Job()), Origin(role, cell), Job())


def run(search):
    if search:
        search(Job())()


def play(game, moves):
    for move in moves:
        assert game.move(MOVES[move])
    run(game.stuck_search())
    return game


def steps_to_win(game, state):
    """By trying every state of `step`. None if there is no way."""
    steps, queue = {state: 0}, deque([state])
    while queue:
        if game.prizes(state := queue.popleft()) >= game.wanted:
            return steps[state]
        for after in filter(None, (step(state, move) for move in Move)):
            if after not in steps:
                steps[after] = steps[state] + 1
                queue.append(after)
    return None


def towards(game, cell):
    return Move((cell[0] - game.now.at[0], cell[1] - game.now.at[1]))


def random_games(make, seeds):
    """Games from the puzzle's own start and from any cell, each some random moves on."""
    for seed in seeds:
        rng = random.Random(seed)
        puzzle = plain(make(seed)) if seed % 7 == 0 else make(seed)
        cells = [cell for cell in cells_with(puzzle, "#".__ne__) if not (puzzle.boss and cell == puzzle.boss.at)]
        game = game_of(puzzle, rng.choice(cells) if seed % 3 == 0 else None)
        for _ in range(rng.randint(0, 25)):
            game.move(rng.choice(list(Move)))
        yield game


@pytest.mark.parametrize("make", DUNGEONS)
def test_stuck_and_the_fatal_step_agree_with_trying_every_state(make):
    standings = set()
    for game in random_games(make, range(150)):
        run(game.stuck_search())
        hopeless = [steps for steps, state in enumerate(game.history) if steps_to_win(game, state) is None]
        assert game.fatal_step == next(iter(hopeless), None)
        standings.add((game.standing, bool(game.fatal_step)))
    assert standings == {("playing", False), ("won", False), ("stuck", False), ("stuck", True)}


@pytest.mark.parametrize("make", DUNGEONS)
def test_hints_lead_to_the_goal_in_the_fewest_steps_from_anywhere(make):
    followed = 0
    for game in random_games(make, range(150, 300)):
        if game.choosing_entrance or not (fewest := steps_to_win(game, game.now)):
            continue
        for _ in range(fewest):
            run(game.hint_search())
            assert game.move(towards(game, game.hint))
            assert game.hint is None
        assert game.standing == "won"
        followed += 1
    assert followed > 15


@pytest.mark.parametrize("make", DUNGEONS)
def test_par_from_any_cell_is_the_fewest_steps(make):
    for game in random_games(make, range(0, 240, 3)):
        assert (game.par or 0) == (steps_to_win(game, game.history[0]) or 0)


def safe_steps(state, target):
    """The fewest steps to `target`, with nothing new in hand and nothing irreversible on the way."""
    steps, queue = {state.at: 0}, deque([state.at])
    while queue:
        at = queue.popleft()
        for after in filter(None, (step(replace(state, at=at), move) for move in Move)):
            if after.at == target:
                return steps[at] + 1
            tile = state.puzzle.rows[after.at[0]][after.at[1]] if state.puzzle.contains(after.at) else "."
            spends = tile.isupper() and after.used != state.used
            if after.at not in steps and tile not in "←↑→↓" and not spends:
                steps[after.at] = steps[at] + 1
                queue.append(after.at)
    return None


@pytest.mark.parametrize("make", DUNGEONS)
def test_a_click_walks_the_shortest_way_that_spends_no_key_and_crosses_no_arrow(make):
    lengths = []
    for game in random_games(make, range(60)):
        if game.standing == "won":
            continue
        locked = cells_with(game.puzzle, lambda tile, now=game.now: tile.isupper() and not now.in_hand(tile.lower()))
        for target in set(cells_with(game.puzzle, "#".__ne__)) - {game.now.at, *locked}:
            walk, state = safe_walk(game.now, target, False, Job()), game.now
            for second in range(1, walk.steps + 1) if walk else ():
                row, column = walk.at(second)
                state = step(state, Move((row - state.at[0], column - state.at[1])))
                assert state
            lengths.append(walk.steps if walk else None)
            assert lengths[-1] == safe_steps(game.now, target)
    assert None in lengths
    assert max(filter(None, lengths)) > 4


def test_a_refused_move_costs_no_step_and_says_why():
    game = game_of(drawn("raid", "A1←!", single_use="a"))
    assert [game.move(move) for move in Move] == [False] * 4
    assert game.steps == 0
    assert [game.refusal(MOVES[move]) for move in "ULR"] == [
        "",
        "Door A takes a key a.",
        "An arrow cannot be entered against the way it points.",
    ]


def test_going_back_and_forth_keeps_what_is_known_of_a_trap():
    game = play(game_of(drawn("raid", ".A1aA!", single_use="a")), "RLLL")
    assert (game.standing, game.fatal_step) == ("stuck", 3)
    game.go_back_to(2)
    assert (game.standing, game.now.in_hand("a")) == ("playing", 1)
    game.redo()
    assert (game.standing, game.stuck_search()) == ("stuck", None)


def test_the_share_follows_the_steps_that_were_taken():
    raid = replace(drawn("raid", "1..!2"), boss=Boss((0, 3), 6))
    assert "dealt 2 damage, so your share is 33.3%. That is par" in play(game_of(raid), "RRR").remark()
    late = play(game_of(raid), "RLRLRLR")
    assert (late.hp_left(), late.standing) == (0, "playing")
    assert "you get no loot. That is 6 steps over par." in play(late, "RR").remark()
    assert (game_of(raid, role="q").now.at, game_of(raid, role="q").par) == ((0, 4), 1)


def test_a_thief_from_outside_pays_only_from_coming_in():
    game = game_of(drawn("heist", "#.##", "###$"))
    assert game.entrances == {(-1, 1): Move.DOWN, (1, 4): Move.LEFT, (2, 3): Move.UP}
    run(game.hint_search())
    assert game.hint == (1, 3)
    assert (play(game, "RRRDD").steps, game.now.at) == (0, (1, 4))
    assert (play(game, "L").standing, game.steps, game.par) == ("won", 1, 1)
    game.go_back_to(0)
    assert play(game, "UULLLDUR").steps == 3


@pytest.mark.parametrize(("cell", "where"), [((0, 1), "in a wall"), ((0, 2), "on the boss")])
def test_play_does_not_start_in_a_wall_or_on_the_boss(cell, where):
    with pytest.raises(LootpathError, match=f"cannot start {where}"):
        game_of(drawn("raid", "1#!"), cell)


def test_starting_on_the_last_prize_wins_nothing():
    game = game_of(drawn("heist", "1.$"), (0, 2))
    assert (game.standing, game.par) == ("playing", None)


@pytest.mark.parametrize("thief", "1.", ids=["inside", "from outside"])
def test_among_many_documents_the_way_on_is_as_good_as_the_solvers(thief):
    rng = random.Random(1)
    rows = [thief + "." * 29, *("".join(rng.choices(".$", (19, 1), k=30)) for _ in range(29))]
    route = solve(drawn("heist", "1" + rows[0][1:], *rows[1:])).with_walks(Job())
    game = game_of(drawn("heist", *rows), (0, 0))
    assert (game.wanted, game.par, game.par_proven) == (route.answer, route.route.steps, True)
    assert route.answer > 35


def test_a_drop_is_won_on_a_best_landing_and_hints_climb_towards_one():
    game = game_of(DropPuzzle.from_lists(UNIT, {name: items for items, name in enumerate("abcdefgh")}))
    assert game.land(0)
    assert not game.land(0)
    assert game.remark().endswith("gets 0 items. Another landing gets more.")
    while game.standing != "won":
        run(game.hint_search())
        game.land(game.hint)
    assert game.tried == [0, 4, 6, 7]
    assert not game.land(1)
