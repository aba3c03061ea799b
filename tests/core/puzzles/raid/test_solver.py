import numpy as np
import pytest

from lootpath.core.base.job import MAX_EFFORT, Job
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.puzzles.raid.searches import key_sets
from lootpath.core.puzzles.solving import solve
from lootpath.core.search.keys import point_graph
from lootpath.core.search.keys.key_order import NO_BEAM, Round
from support import naive
from support.key_mazes import key_maze, use_rounds, vault_raid
from support.replay import check_raid_walks
from support.small_puzzles import both_ways, small_raid  # noqa: F401

pytestmark = pytest.mark.usefixtures("both_ways")


def raid(rows, boss, hp, *players):
    listed = tuple(Player(chr(ord("a") + number), at, dps) for number, (at, dps) in enumerate(players))
    return MapPuzzle.from_rows("raid", rows, boss=Boss(boss, hp), players=listed)


@pytest.mark.parametrize("search", ["key graph", "key sets"])
def test_agrees_with_the_naive_solver(monkeypatch, search):
    if search == "key graph":
        monkeypatch.setattr(key_sets, "MAX_CELL_VISITS", 0)
    else:
        monkeypatch.setattr("lootpath.core.puzzles.raid.searches.arrivals._on_key_graph", lambda *_: False)
    detours = 0
    for seed in range(400):
        puzzle = small_raid(seed)
        result = solve(puzzle).with_walks(Job())
        arrivals, dps = naive.arrivals(puzzle), [player.dps for player in puzzle.players]
        defeated_at, damage = naive.fight(puzzle.boss.hp, arrivals, dps)
        other = np.count_nonzero(naive.fight(puzzle.boss.hp, arrivals, dps, alive_at_zero=True)[1])
        assert [(player.arrival, player.damage, player.loot) for player in result.players] == [
            (arrival, dealt, dealt > 0) for arrival, dealt in zip(arrivals, damage, strict=True)
        ], seed
        assert (result.answer, result.defeated_at, result.exact) == (np.count_nonzero(damage), defeated_at, True)
        assert result.answer_if_alive_at_zero == (None if other == result.answer else other)
        assert sum(player.share for player in result.players) == pytest.approx(min(result.answer, 1))
        check_raid_walks(result)
        for player in result.players:
            assert player.walk is None or result.reachable[tuple(player.walk.cells().T)].all()
        assert not result.reachable[puzzle.tiles == ord("#")].any()
        detours += len(result.approach.detours)
    assert detours > 50


@pytest.mark.parametrize(
    ("budget", "value"), [("rounds", Round(NO_BEAM, 2)), ("MAX_NODES", 1), ("MAX_LINKS", 3), ("MAX_CELL_VISITS", 0)]
)
def test_past_a_budget_walks_stay_legal_and_nobody_is_wrongly_walled_off(monkeypatch, budget, value):
    if budget == "rounds":
        use_rounds(monkeypatch, value)
    else:
        monkeypatch.setattr(point_graph, budget, value)
    monkeypatch.setattr(key_sets, "MAX_CELL_VISITS", 0)
    unproven = 0
    for seed in range(120):
        puzzle = small_raid(seed)
        result = solve(puzzle).with_walks(Job())
        check_raid_walks(result)
        for player, fastest in zip(result.players, naive.arrivals(puzzle), strict=True):
            assert (player.arrival is None) == (fastest is None)
            assert player.arrival == fastest if player.earliest is None else player.earliest <= fastest
        if not result.exact:
            unproven += 1
            assert "not proven" in result.headline()
            assert "not exact" in result.notices()[0]
            entry = result.to_json(Job())
            assert entry["exact"] is False
            for player, listed in zip(result.players, entry["players"], strict=True):
                assert listed.get("earliest") == player.earliest
                told = f"Player {player.id} arrives at {player.arrival} s" in "".join(result.notices())
                assert told == (player.earliest is not None)
            assert result.can_search_longer == (budget in ("rounds", "MAX_CELL_VISITS"))
    assert unproven


def test_a_detour_walks_a_corridor_twice():
    result = solve(raid(["a..A.", "##.#."], (1, 4), 79, ((1, 2), 36)))
    path = [[1, 2], [0, 2], [0, 1], [0, 0], [0, 1], [0, 2], [0, 3], [0, 4], [1, 4]]
    player = {"id": "a", "arrival": 8, "damage": 108, "loot": True}
    summary = {"kind": "raid", "answer": 1, "exact": True, "defeated_at": 11}
    assert result.players[0].walk is None
    assert result.to_json(Job()) == {**summary, "players": [{**player, "path": path}]}
    assert result.to_json(Job(), paths=False) == {**summary, "players": [player]}


def test_exactly_zero_hp_gives_the_other_reading_too():
    result = solve(raid(["...."], (0, 0), 10, ((0, 1), 5), ((0, 3), 1)))
    assert (result.answer, result.answer_if_alive_at_zero) == (1, 2)
    assert result.headline() == "1 of 2 players gets loot"
    assert result.notices() == ["The boss falls with exactly 0 HP. If it stayed alive at 0 HP, the answer would be 2."]


def test_what_is_walled_off_is_not_reachable():
    result = solve(raid(["..#.."], (0, 0), 10, ((0, 4), 5)))
    assert (result.answer, result.defeated_at) == (0, None)
    assert result.reachable.tolist() == [[True, True, False, False, False]]


def test_merging_walks_share_their_cells():
    result = solve(raid(["." * 100], (0, 0), 1, *(((0, 3 * n + 20), 1) for n in range(26)))).with_walks(Job())
    check_raid_walks(result)
    assert len({id(player.walk.pool) for player in result.players}) == 1
    assert len(result.players[0].walk.pool) <= 100 + 26


def test_long_walls_of_doors_are_solved_exactly(monkeypatch):
    monkeypatch.setattr(point_graph, "MAX_LINKS", 100)
    rows = ["a" * 9 + "." * 31, *["." * 40] * 5, "A" * 40, "." * 30 + "b" * 10, "B" * 40, "." * 40]
    puzzle = raid(rows, (9, 0), 1, ((5, 39), 1), ((7, 0), 1))
    result = solve(puzzle).with_walks(Job())
    assert result.exact
    assert [player.arrival for player in result.players] == naive.arrivals(puzzle)
    check_raid_walks(result)


def test_a_chain_of_26_keys_at_alternate_ends():
    left, right = "", ""
    for number, key in enumerate("abcdefghijklmnopqrstuvwxyz"):
        piece = ("" if key == "a" else chr(ord(key) - 1).upper()) + key
        left, right = (left + piece, right) if number % 2 == 0 else (left, right + piece)
    puzzle = raid([".Z" + left[::-1] + "." + right], (0, 0), 1, ((0, len(left) + 2), 1))
    result = solve(puzzle).with_walks(Job())
    assert result.exact
    assert [result.players[0].arrival] == naive.arrivals(puzzle)
    check_raid_walks(result)


@pytest.mark.parametrize("only", [Round(NO_BEAM, 1 << 22), Round(NO_BEAM, 1 << 22, 1 << 13, with_tree=False)])
def test_each_bound_finds_the_fastest_walks_when_every_key_is_needed(monkeypatch, only):
    use_rounds(monkeypatch, only)
    monkeypatch.setattr(key_sets, "MAX_CELL_VISITS", 0)
    for seed in range(8):
        puzzle = vault_raid(key_maze(seed, side=11, keys=6, loops=seed / 10), 4, seed)
        result = solve(puzzle).with_walks(Job())
        check_raid_walks(result)
        assert ([player.arrival for player in result.players], result.exact) == (naive.arrivals(puzzle), True)


def test_more_effort_makes_a_raid_exact(monkeypatch):
    use_rounds(monkeypatch, Round(NO_BEAM, 1 << 13))
    monkeypatch.setattr(key_sets, "MAX_CELL_VISITS", 0)
    puzzle = vault_raid(key_maze(1, side=15, keys=10, loops=0.2), 1, 0)
    first, last = solve(puzzle), solve(puzzle, Job(effort=MAX_EFFORT))
    assert (first.exact, first.can_search_longer, last.exact, last.can_search_longer) == (False, True, True, False)
    assert first.players[0].earliest <= last.players[0].arrival <= first.players[0].arrival


def test_a_narrow_beam_reports_the_walk_that_is_taken(monkeypatch):
    use_rounds(monkeypatch, Round(1, 1 << 17, with_tree=False))
    monkeypatch.setattr(key_sets, "MAX_CELL_VISITS", 0)
    results = [solve(vault_raid(key_maze(seed, side=11, keys=7, loops=0.7), 5, seed)) for seed in range(20)]
    for result in results:
        check_raid_walks(result.with_walks(Job()))
    assert not all(result.exact for result in results)
