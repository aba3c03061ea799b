"""What goes into an exported web page, and what is refused. `test_web_page_in_chromium.py` plays it."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from lootpath.core import load
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.kind import registered as core_registered
from lootpath.gui.export.web_page import pack, web_page
from lootpath.gui.files.examples import example_paths
from lootpath.gui.puzzles.registry import registered
from lootpath.gui.widgets.theme import apply_theme, theme
from lootpath.resources import FOLDER
from support.browser import pack_in
from support.dungeons import drawn, middling_dungeon
from support.toy_kind import TOY_KIND, TOY_PUZZLE
from support.toy_view import TOY_UI

RAID = drawn("raid", "1.!")


def examples():
    return [puzzle for path in example_paths() for puzzle in load(path)]


def test_ten_levels_take_under_200_kb():
    page = web_page([*examples(), *map(middling_dungeon, range(10))][:10], "Ten", Job())
    assert len(pack_in(page)["levels"]) == 10
    assert len(page) < 200_000


def test_the_page_is_the_same_from_a_worker_thread_and_in_either_theme():
    light = web_page(examples(), "Examples", Job())
    apply_theme("dark")
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(web_page, examples(), "Examples", Job()).result() == light
    assert theme().name == "dark"


def test_without_the_solution_only_the_walks_go():
    with_it, without = (pack_in(web_page(examples(), "", Job(), each))["levels"] for each in (True, False))
    assert "'moves'" not in str(without)
    assert any("walk" in level for level in with_it) and any("walks" in level for level in with_it)
    assert without == [{name: level[name] for name in level if name not in ("walk", "walks")} for level in with_it]


def test_every_script_is_in_the_page_and_every_word_that_it_says():
    page = web_page(examples(), "", Job())
    sources = [path.read_text("utf-8") for path in (FOLDER / "web").glob("*.js")]
    assert [source[:60] for source in sources if source.partition("\n")[0] not in page.decode()] == []
    said = set(re.findall(r'(?:say\(|data-text=|data-name=)"(\w+)"', page.decode()))
    assert len(said) > 20
    assert said <= set(pack_in(page)["words"])


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (drawn("raid", "1.."), "no boss yet"),
        (DropPuzzle(0), "no regions yet"),
        (MapPuzzle.blank("heist", 1001, 1000), "1,001,000 cells, and a web page takes at most 1,000,000"),
        (DropPuzzle.from_lists(1, dict.fromkeys(map(str, range(2001)), 1)), "at most 2,000 regions"),
        (DropPuzzle.from_lists(1, {"a": 1}, [("a", "a", 1)] * 10_001), "10,000 roads"),
    ],
)
def test_a_refusal_names_the_puzzle_and_the_reason(puzzle, reason):
    with pytest.raises(LootpathError, match=rf"^Puzzle 2 \('Keep'\) cannot be exported\. .*{reason}"):
        web_page([RAID, replace(puzzle, title="Keep")], "", Job())


def test_a_page_past_its_size_is_refused_at_the_puzzle_that_passes_it():
    with pytest.raises(LootpathError, match=r"Puzzle 100 cannot .* limit of 10 MB"):
        web_page([replace(RAID, notes="n" * 100_000)] * 120, "", Job())


@pytest.mark.parametrize("count", [0, pack.MOST_LEVELS + 1])
def test_no_puzzles_and_too_many_are_refused(count):
    with pytest.raises(LootpathError, match=f"1 to 500 puzzles, not {count}"):
        web_page([RAID] * count, "", Job())


def test_a_kind_without_a_game_is_refused():
    with core_registered(TOY_KIND), registered(TOY_UI), pytest.raises(LootpathError, match="cannot be played"):
        web_page([TOY_PUZZLE], "", Job())


def test_the_export_can_be_cancelled():
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        web_page([RAID], "", job)
