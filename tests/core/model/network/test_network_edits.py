import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.limits import MAX_AMOUNT, MAX_COORDINATE
from lootpath.core.model.network import network_edits as edits
from lootpath.core.model.network.lengths import MAX_LENGTH, UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from support.networks import village


def test_new_regions_take_the_first_free_name():
    puzzle = DropPuzzle(0)
    for _ in range(28):
        puzzle = edits.add_region(puzzle, 1, 2)
    assert puzzle.names[-3:] == ("Z", "AA", "AB")
    assert edits.free_name(edits.remove(puzzle, [2])) == "C"


def test_removing_a_region_renumbers_the_roads_that_remain():
    puzzle = edits.remove(edits.add_road(village(), 3, 3, 0), regions=[0], roads=[1])
    assert (puzzle.names, puzzle.items.tolist()) == (("Dock", "Farm", "Hut"), [7, 2, 1])
    assert (puzzle.ends.tolist(), puzzle.lengths.tolist()) == ([[1, 2], [2, 2]], [9 * UNIT, 0])
    assert puzzle.xy[0].tolist() == [200, 0]
    assert edits.remove(puzzle, range(3)) == DropPuzzle(puzzle.range)


def test_moved_regions_stop_at_the_edge_of_the_plane():
    moved = edits.move_regions(village(), {1}, 1e12, 0.1 + 0.2)
    assert moved.xy[:2].tolist() == [[0, 0], [MAX_COORDINATE, 0.3]]


def test_a_region_may_keep_its_name():
    assert edits.rename_region(village(), 0, "Mill") == village()


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda puzzle: edits.rename_region(puzzle, 0, "Dock"), "already called 'Dock'"),
        (lambda puzzle: edits.rename_region(puzzle, 0, " "), "needs a name"),
        (lambda puzzle: edits.rename_region(puzzle, 0, "\ud83d"), "cannot be saved"),
        (lambda puzzle: edits.set_items(puzzle, [0], MAX_AMOUNT + 1), "the limit is 1,000,000,000"),
        (lambda puzzle: edits.set_items(puzzle, [0], edits.parse_items("²")), "whole number"),
        (lambda puzzle: edits.set_lengths(puzzle, [0], -1), "from 0"),
        (lambda puzzle: edits.set_range(puzzle, MAX_LENGTH + 1), "1,000,000,000"),
        (lambda puzzle: edits.add_road(puzzle, 0, 1), "roads is 4; the limit is 3"),
    ],
)
def test_refusals_say_why(edit, reason, monkeypatch):
    monkeypatch.setattr(edits, "MAX_ROADS", 3)
    with pytest.raises(LootpathError, match=reason):
        edit(village())


def test_an_extract_holds_the_roads_among_its_regions_and_the_ends_of_its_roads():
    assert edits.extract(village(), [0, 1, 3], []).ends.tolist() == [[0, 1]]
    part = edits.extract(village(), [1], [2])
    assert (part.names, part.ends.tolist()) == (("Dock", "Farm", "Hut"), [[1, 2]])


def test_inserted_names_clash_neither_with_the_network_nor_with_each_other():
    def network(*names):
        return DropPuzzle.from_lists(0, dict.fromkeys(names, 1))

    joined = edits.insert(network("A", "A 2", "7"), network("A", "A 2", "A 3", "7", "B"), 0, 0)
    assert joined.names[3:] == ("A 4", "A 5", "A 3", "7 2", "B")


def test_an_insert_past_a_limit_is_refused(monkeypatch):
    monkeypatch.setattr(edits, "MAX_ROADS", 5)
    with pytest.raises(LootpathError, match="roads is 6; the limit is 5"):
        edits.insert(village(), village(), 0, 0)
