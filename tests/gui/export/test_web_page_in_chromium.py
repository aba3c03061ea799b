"""Exported pages, played in a real browser and held to the core's rules."""

import itertools
import random
import re
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from lootpath.core import load, solve
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import OUTSIDE, Boss, Label, MapPuzzle, Player
from lootpath.core.model.map.rules import Move, start, step
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.raid.fight import fight
from lootpath.gui.export.web_page import web_page
from lootpath.gui.files.examples import example_paths
from lootpath.gui.map_editor.paint import art
from lootpath.gui.shell.language import install_language
from lootpath.gui.widgets.theme import theme, using_theme
from support.browser import ARROW_KEYS, CHROMIUM, PHONE, PHONE_ON_ITS_SIDE, WebPlayer, pack_in
from support.dungeons import DUNGEONS, drawn, plain, scattered_dungeon, walkers

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Debian's chromium package, on Linux")

CORRIDOR = drawn("raid", "1" + "." * 10 + "!")
ISLAND = DropPuzzle.from_lists(3 * UNIT, {"Mill": 5, "Ford": 3, "Dock": 7}, [("Mill", "Ford", 3 * UNIT)])
ISLAND = replace(ISLAND, xy=np.array([(200, 0), (200, 150), (0, 0)]), items=np.array([5, 3, 7]))
WASD = dict(zip(Move, ("KeyW", "KeyA", "KeyD", "KeyS"), strict=True))


@pytest.fixture(scope="module")
def browser():
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=CHROMIUM)
        yield chromium
        chromium.close()


@pytest.fixture
def play(browser, tmp_path):
    """Exports puzzles and opens the page. Afterwards it must have logged nothing, and asked for nothing but itself."""
    players, numbers = [], itertools.count()

    def play(*puzzles, title="Pack", solution=True, player=None, before="", **device):
        if not player:
            players.append(player := WebPlayer(browser.new_context(**device)))
            player.page.add_init_script(before)
        path = tmp_path / f"{next(numbers)}.html"
        path.write_bytes(html := web_page(puzzles, title, Job(), solution))
        player.levels = pack_in(html)["levels"]
        player.page.goto(path.as_uri())
        return player

    yield play
    for player in players:
        player.page.context.close()
        assert player.errors == []
        assert set(player.requests) <= {path.as_uri() for path in tmp_path.glob("*.html")}


def first_state(puzzle):
    if puzzle.kind == "raid":
        return start(puzzle, puzzle.players[0].at, puzzle.boss.at)
    if puzzle.thief:
        return start(puzzle, puzzle.thief.at)
    rows, columns = range(puzzle.height), range(puzzle.width)
    clockwise = [
        *(((-1, column), Move.DOWN) for column in columns),
        *(((row, puzzle.width), Move.LEFT) for row in rows),
        *(((puzzle.height, column), Move.UP) for column in reversed(columns)),
        *(((row, -1), Move.RIGHT) for row in reversed(rows)),
    ]
    return start(puzzle, next((cell for cell, move in clockwise if step(start(puzzle, cell), move)), (-1, 0)))


def random_game(puzzle, rng):
    """Keys to press, each with what the page must show afterwards."""
    truth, history = next(iter(walkers(puzzle).values())), [first_state(puzzle)]

    def standing(state):
        if truth.best and truth.prizes(state) == truth.best:
            return "won"
        return "stuck" if state in truth.stuck or (state.goal and not truth.best) else "playing"

    for _ in range(100):
        now, chance = history[-1], rng.random()
        legal = [move for move in Move if step(now, move)]
        move = rng.choice(legal if legal and chance > 0.35 else list(Move))
        code = (
            "KeyR" if chance < 0.01 else "KeyZ" if chance < (0.1 if standing(now) == "playing" else 0.4) else WASD[move]
        )
        if code == "KeyR":
            history = [first_state(puzzle)]
        elif code == "KeyZ":
            history = history[:-1] or history
        elif standing(now) != "won" and (after := step(now, move)):
            history = [after] if len(history) == 1 and not puzzle.contains(after.at) else [*history, after]
        now = history[-1]
        shown = {"state": standing(now), "steps": len(history) - 1, "at": "{},{}".format(*now.at)}
        shown |= {tile: now.in_hand(tile) for tile in {*"".join(puzzle.rows), *puzzle.keys} if tile.islower()}
        if puzzle.kind == "heist":
            shown["prizes"] = truth.prizes(now)
        yield code, {name: str(value) for name, value in shown.items()}


def varied_maps():
    dungeons = [make(seed) for make in DUNGEONS for seed in range(12)]
    outside = [replace(scattered_dungeon(seed), start=OUTSIDE) for seed in range(21, 37, 2)]
    for_keys = drawn("heist", "bA1Ac", "#↓a#d", single_use="a", collect="keys"), drawn("heist", "b←1.c", collect="keys")
    return [*dungeons, *map(plain, dungeons[::5]), *outside, *for_keys]


def test_random_moves_agree_with_the_core_after_every_move(play):
    puzzles, rng, seen = varied_maps(), random.Random(1), set()
    player = play(*puzzles)
    for index, puzzle in enumerate(puzzles):
        codes, expected = zip(*random_game(puzzle, rng), strict=True)
        player.open_level(index)
        for count, (shown, wanted) in enumerate(zip(player.press_each(codes), expected, strict=True)):
            nothing = {"prizes": "0"} if puzzle.kind == "heist" else {}
            assert nothing | shown == wanted, (index, puzzle.rows, codes[: count + 1])
        start_of = "inside" if puzzle.kind == "raid" or puzzle.thief else "outside"
        seen |= {(puzzle.kind, puzzle.collect, start_of, each["state"]) for each in expected}
    kinds = [("raid", "documents", "inside"), ("heist", "documents", "outside"), ("heist", "keys", "inside")]
    assert seen >= {(*kind, state) for kind in kinds for state in ("playing", "stuck", "won")}


def test_the_best_walk_wins_in_exactly_par(play):
    puzzles = [puzzle for path in example_paths() for puzzle in load(path) if puzzle.kind != "drop"]
    puzzles += [puzzle for puzzle in varied_maps() if puzzle.kind == "heist" and not puzzle.thief]
    player, won = play(*puzzles), 0
    for index, (puzzle, level) in enumerate(zip(puzzles, player.levels, strict=True)):
        if walk := level.get("walk") or level.get("walks", [None])[0]:
            player.open_level(index)
            player.click_cell(*walk["from"])
            last = player.press_each([ARROW_KEYS[move] for move in walk["moves"]])[-1]
            result = solve(puzzle).with_walks(Job())
            par = result.route.steps if puzzle.kind == "heist" else result.players[0].arrival
            assert (last["state"], last["steps"], player.text("#par")) == ("won", str(par), str(par))
            won += 1
    assert won >= 8


def test_a_raid_ends_with_your_share_and_another_player_starts_afresh(play):
    puzzle = drawn("raid", "1..!.2")
    player = play(puzzle)
    player.walk("URLRRRR")
    damage = fight(10, [5, 2], [1, 1]).damage
    assert player.status == ("won", 5)
    assert (
        player.text("#remark") == f"Your share of the loot is {damage[0] / sum(damage):.1%}. That is 2 steps over par."
    )
    assert player.page.locator("#legend li").all_text_contents() == ["Your walk 5", "Best walk 3"]
    player.wait()
    player.press("r")
    player.walk("RL" * 6)
    assert "The boss fell at 12 s" in player.text("#remark")
    player.walk("RRR")
    assert (player.status, "too late" in player.text("#remark")) == (("won", 15), True)
    player.click_on("#players button:nth-child(2)")
    assert (player.status, player.at, player.text("#par")) == (("playing", 0), (0, 5), "2")

    players = tuple(replace(each, dps=10**9 - place) for place, each in enumerate(puzzle.players))
    play(replace(puzzle, players=players, boss=Boss((0, 3), 10**12)), solution=False, player=player).walk("RRR")
    player.wait()
    damage = fight(10**12, [3, 2], [each.dps for each in players]).damage
    assert f"is {100 * damage[0] / sum(damage):.3g}%" in player.text("#remark")
    assert player.page.locator("#legend li").count() == 0


@pytest.mark.parametrize(("solution", "column"), [(True, 2), (False, 0)])
def test_the_others_walk_step_for_step_if_the_page_has_their_walks(play, solution, column):
    player = play(drawn("raid", "2....!", "#####.", "#####.", "1....."), solution=solution)
    player.walk("RDR")
    left, top, size = map(int, player.view)
    middles = player.picture()[top + size // 5, left + size // 2 :: size][:5]
    assert np.flatnonzero((middles != theme().floor.getRgb()[:3]).any(axis=1)).tolist() == [column]


def test_a_heist_hides_its_answer_and_steps_count_from_the_entrance(play):
    player = play(drawn("heist", "#.###", "#$#$#", "#.###", "#$.##", "##.##"), drawn("heist", "1.#$"))
    assert (player.at, player.text("#inventory")) == ((-1, 1), "0 of 3 on the map")
    assert "2" not in player.page.inner_text("aside")
    player.walk("RRL")
    assert (player.at, player.status) == ((-1, 2), ("playing", 0))
    player.click_cell(5, 2)
    assert (player.at, player.status) == ((5, 2), ("playing", 0))
    player.walk("UDLRU")
    assert player.status == ("playing", 5)
    player.press("r")
    player.click_cell(3, 1)
    assert (player.status, player.text("#inventory")) == (("playing", 3), "1 of 3 on the map")
    player.click_cell(0, 1)
    assert (player.at, player.status) == ((1, 1), ("won", 5))
    player.press("Enter")
    player.walk("R")
    assert (player.status, "Nothing can be collected" in player.text("#remark")) == (("playing", 1), True)


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "touch"])
def test_a_drop_is_won_on_a_best_landing(play, device):
    player = play(ISLAND, **device)
    pick = player.page.touchscreen.tap if device else player.page.mouse.click
    assert "8" not in player.page.inner_text("aside")
    for _ in range(2):
        pick(*player.point(0, 0))
    assert (player.status, "Dock gets 7 items" in player.text("#remark")) == (("playing", 1), True)
    player.press("ArrowRight", "ArrowDown", "Enter")
    assert (player.status, "Ford gets 8 items" in player.text("#remark")) == (("won", 2), True)
    pick(*player.point(0, 0))
    assert player.status == ("won", 2)
    player.press("Control+z")
    assert player.status == ("playing", 1)


def test_every_landing_yields_what_the_core_says(play):
    rng, names = random.Random(2), [f"r{number}" for number in range(20)]
    roads = [(rng.choice(names), rng.choice(names), rng.randrange(5) * UNIT // 10) for _ in range(34)]
    puzzle = DropPuzzle.from_lists(3 * UNIT // 10, {name: rng.randint(2, 10**9) for name in names}, roads)
    player, result = play(puzzle), solve(puzzle)
    for name, total in zip(names, result.totals.tolist(), strict=True):
        player.press("Enter")
        assert player.text("#remark").startswith(f"Landing in {name} gets {total:,} items.")
        assert player.status == ("won" if total == result.answer else "playing", 1)
        player.press("z", "PageDown")


def test_a_click_spends_no_key_and_passes_no_arrow_or_boss_on_the_way(play):
    player = play(drawn("raid", "#####.#", ".A1.B.!", "##↓###.", "##.####", single_use="a", keys="ab"))
    for cell in (1, 0), (3, 2), (2, 6), (0, 0):
        player.click_cell(*cell)
        assert (player.at, player.status) == ((1, 2), ("playing", 0))
    player.click_cell(1, 1)
    assert (player.at, player.game["a"]) == ((1, 1), "0")
    player.click_cell(0, 5)
    player.click_cell(1, 0)
    assert player.status == ("playing", 12)
    player.click_cell(2, 2)
    assert player.status == ("stuck", 15)
    player.click_on("#go-back")
    player.click_cell(1, 6)
    assert player.status == ("won", 18)


def test_a_held_key_walks_on_until_it_is_let_go(play):
    player = play(CORRIDOR)
    player.page.keyboard.down("d")
    player.wait(450)
    player.page.keyboard.down("d")
    player.page.keyboard.up("d")
    player.wait()
    assert player.status == ("playing", 4)


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE], ids=["portrait", "landscape"])
def test_a_phone_plays_by_touch_and_the_view_follows(play, device):
    puzzle = MapPuzzle.from_rows("raid", ["." * 60] * 60, players=(Player("p", (0, 0)),), boss=Boss((1, 32), 1))
    player = play(puzzle, CORRIDOR, **device)
    for across, down in (80, 10), (5, 70), (-60, 0), (-60, 0):
        player.swipe(across, down)
    assert (player.at, player.status) == ((1, 0), ("playing", 3))
    player.tap_cell(1, 4)
    player.page.tap("#undo")
    assert player.at == (1, 3)
    player.swipe(80, 0, rest=2700)
    stage, (x, _) = player.page.locator("#stage").bounding_box(), player.point(player.at[1], 1)
    assert player.at == (1, 28) and 0 < x < stage["width"] and player.view[0] < 0

    scale = player.view[2]
    player.touch("Start", (100, 200), (260, 200))
    player.touch("Move", (120, 200), (240, 200))
    player.touch("End")
    assert (player.view[2] < scale, player.at) == (True, (1, 28))
    player.page.tap("#whole-map")
    assert 60 * player.view[2] <= min(stage["width"], stage["height"])
    player.page.tap("#whole-map")
    player.tap_cell(1, 32)
    assert player.status[0] == "won"
    for name in "#undo", "#restart", "#next", "#show-levels":
        box, screen = player.page.locator(name).bounding_box(), device["viewport"]
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= screen["width"] and box["y"] + box["height"] <= screen["height"]
    player.page.tap("#next")
    assert (player.text("#title"), player.status) == ("Level 2", ("playing", 0))


def marks(player):
    player.click_on("#show-levels")
    found = player.page.eval_on_selector_all("#level-list button", "all => all.map((each) => each.dataset.mark ?? '')")
    player.press("Escape")
    return found


def test_progress_is_remembered_for_each_pack_and_level(play):
    first, second = drawn("raid", "1.!"), drawn("heist", "1.$")
    player = play(first, second, first)
    player.walk("RR")
    player.click_on("#next")
    player.walk("RLRR")
    player.page.reload()
    assert (player.text("#title"), marks(player)) == ("Level 1", ["par", "finished", ""])
    player.walk("RLRR")
    assert marks(play(CORRIDOR, first, player=player)) == ["", "par"]
    assert marks(play(first, second, title="Another", player=player)) == ["", ""]


def test_the_page_plays_where_storage_is_blocked(play):
    refuse = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})"
    player = play(drawn("raid", "1!"), CORRIDOR, before=refuse)
    player.walk("R")
    player.click_on("#switch-theme")
    assert (marks(player), player.page.get_attribute("html", "data-theme")) == (["par", ""], "dark")


def test_users_text_stays_text(play):
    text = "</script></title><!-- <script>alert(1)</script><img src=x onerror=alert(1)> $pack ${title} {count} &lt; \\"
    notes = f"{text}\u2028\u2029\n\0 $& '\""
    on_map = replace(CORRIDOR, title=text, notes=notes, labels=(Label((0, 3), text), Label((0, 9), "\ud800")))
    player = play(on_map, replace(ISLAND, names=(text, "__proto__", "12")), title=text)
    assert (player.page.title(), player.text("#title"), player.text("#notes")) == (text, text, notes)
    player.click_on("#show-levels")
    assert (player.text("#pack-title"), player.text("#level-list li:first-child bdi")) == (text, text)
    player.press("ArrowDown", "Enter", "Enter")
    player.wait()
    assert player.text("#remark").startswith(f"Landing in {text} gets 8 items.")
    assert (player.page.locator("img").count(), player.page.locator("script").count()) == (0, 2)


def test_the_policy_allows_no_request(play):
    policy = play(CORRIDOR).page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert policy.startswith("default-src 'none';")
    assert {source for rule in policy.split(";") for source in rule.split()[1:] if "sha256" not in source} == {
        "'none'",
        "data:",
    }


def painted_by_the_window(tile, size):
    image = QImage(size, size, QImage.Format.Format_RGBX8888)
    image.fill(theme().floor)
    with QPainter(image) as painter, art.unit_square(painter, QRectF(0, 0, size, size)):
        art.draw_item(painter, tile, "b")
    return np.frombuffer(bytes(image.constBits()), np.uint8).reshape(size, size, 4)[..., :3].astype(int)


def test_the_art_is_the_windows_in_the_systems_theme_and_in_the_other(play):
    puzzle = drawn("heist", "aAbB$←↑→↓", ".........", "1........", single_use="b")
    player = play(puzzle, color_scheme="dark")
    for name in "dark", "light":
        left, top, size = map(int, player.view)
        pixels = player.picture()
        for column, tile in enumerate(puzzle.tiles[0].tolist()):
            with using_theme(name):
                difference = pixels[top:, left + column * size :][:size, :size] - painted_by_the_window(tile, size)
            assert (abs(difference).max(axis=2) > 60).mean() < 0.01, (name, column)
        player.click_on("#switch-theme")
    player.click_on("#switch-theme")
    player.page.reload()
    assert player.page.get_attribute("html", "data-theme") == "light"


def test_the_page_speaks_the_windows_language(play, monkeypatch):
    try:
        monkeypatch.setenv("LOOTPATH_LANGUAGE", "ko")
        install_language(QApplication.instance(), "ko")
        player = play(
            drawn("raid", "1a.A!2"), drawn("heist", "$"), replace(ISLAND, names=("가", "나", "다")), title="묶음"
        )
    finally:
        monkeypatch.setenv("LOOTPATH_LANGUAGE", "en")
        install_language(QApplication.instance(), "en")
    assert player.page.get_attribute("html", "lang") == "ko"
    words = ""
    for keys in ["ArrowRight"] * 4, ["Enter", "ArrowDown"], ["Enter", "Enter"], ["Enter"]:
        player.press(*keys)
        words += player.page.inner_text("body")
    assert "다음 레벨" in words and "3개 중 3개 완료" in words
    assert set(re.findall("[A-Za-z]{2,}", words)) <= {"HP", "dps", "Enter", "PgUp", "PgDown"}
