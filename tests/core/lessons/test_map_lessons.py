"""What the raid's and the heist's lessons say and show."""

from dataclasses import replace

from lootpath.core.lessons.map_search import who_leaves_next
from lootpath.core.model.map.puzzle import OUTSIDE, Boss, Player
from support.dungeons import drawn
from support.lessons import listings, recorded, sentences, spaced, steps_of


def code(recording):
    return "\n".join(line.text for line in recording.pseudocode)


def test_a_small_raid_from_start_to_end():
    recording = recorded("bfs_from_players", drawn("raid", "1!#2"))
    assert sentences(recording) == [
        "A new search starts from player p: [0, 0] is in the queue, at distance 0.",
        "[0, 0] leaves the front of the queue, at distance 0.",
        "[0, 1] is new, so it gets distance 1 and joins the back of the queue.",
        "[0, 1] leaves the front of the queue, at distance 1.",
        "The boss is here, so player p arrives at 1 s, and this search can stop.",
        "A new search starts from player q: [0, 3] is in the queue, at distance 0.",
        "[0, 3] leaves the front of the queue, at distance 0.",
        "The queue is empty, so there is no way to the boss for q.",
        "The searching is done, and the fight begins with the boss at 10 HP.",
        "Player p arrives at 1 s, and the boss still has 10 HP.",
        "The boss is alive, so player p gets loot, and the rate rises to 1 a second.",
        "The answer is 1: one player finds the boss alive.",
    ]
    assert list(recording.round_ends) == [2, 4, 7, 10, 11]


def test_a_round_of_the_search_leaves_the_next_distance_in_the_queue():
    recording = recorded("bfs_from_boss", drawn("raid", "1..", "...", "..!"))
    queues = [listings(recording, step)["Queue, front first"] for step in recording.round_ends[:2]]
    assert queues == [["[1, 2]", "[2, 1]"], ["[0, 2]", "[1, 1]", "[2, 0]"]]


def test_the_fight_goes_by_arrival_and_whoever_comes_at_0_hp_is_too_late():
    players = Player("a", (0, 4), 1), Player("b", (0, 0), 5)
    recording = recorded("bfs_from_boss", replace(drawn("raid", "....."), boss=Boss((0, 1), 10), players=players))
    assert sentences(recording)[-3:-1] == [
        "Player a arrives at 3 s, when the boss's HP is 10 − 5 × 2 = 0.",
        "The boss is dead by then, so player a is too late, as is anyone after.",
    ]
    table = recording.frame(recording.last).display.structures[-1]
    rows = [[entry.text for entry in row] for row in (table.columns, *table.cells)]
    assert rows == [["b", "a"], ["1", "3"], ["5", "1"], ["yes", "no"]]


def test_the_search_from_the_boss_goes_against_the_arrows_and_says_so():
    recording = recorded("bfs_from_boss", drawn("raid", "1→!→2"))
    assert recording.snapshot(recording.last)["arrival"] == {"p": 2}
    assert "can step to cell" in code(recording)
    assert "can step to cell" not in code(recorded("bfs_from_boss", drawn("raid", "1.!")))


def test_a_cell_that_is_queued_again_with_a_key_shows_that_distance():
    recording = recorded("bfs_from_players", drawn("raid", "a1...A!"))
    assert "with these keys" in code(recording)
    step = sentences(recording).index("[0, 2] leaves the front of the queue, at distance 1.")
    assert listings(recording, step)["Queue, front first"] == ["[0, 1] a"]
    marks = recording.frame(step).display.marks
    assert (marks.tones[0, 1], marks.numbers[0, 1], marks.current) == ("waiting", "2a", (0, 2))


def test_a_single_use_door_is_said_to_use_up_its_key():
    recording = recorded("bfs_from_players", drawn("raid", "1aAA!", single_use="a"))
    assert "[0, 2] joins the queue at distance 2, and its door uses up one key a." in sentences(recording)
    assert recording.answer == 0


def test_each_wrong_neighbour_has_its_own_reason():
    recording = recorded("bfs_from_players", drawn("raid", "#A#", "←1.", "#↑!"))
    question = recording.question(steps_of(recording, "Added")[1])
    assert [(spaced(choice.text), choice.right, choice.why) for choice in question.offered] == [
        ("up [0, 1]", False, "That is a door, and its key is not held."),
        ("left [1, 0]", False, "It has a distance already: 1."),
        ("right [1, 2]", True, "It is open, and the search has not seen it yet."),
        ("down [2, 1]", False, "An arrow forbids that step."),
    ]


def test_nothing_is_asked_where_every_neighbour_would_do():
    recording = recorded("bfs_from_boss", drawn("raid", "1..", ".!.", "..."))
    assert [bool(recording.question(step)) for step in steps_of(recording, "Added")[:2]] == [False, True]


def test_entries_of_the_queue_that_read_alike_are_one_choice():
    question = who_leaves_next([((1, 1), "x"), ((0, 0), "y"), ((1, 1), "x")])
    assert [(choice.text, choice.right) for choice in question.offered] == [("y", False), ("x", True)]


def test_a_door_waits_until_its_key_is_found():
    recording = recorded("flood", drawn("heist", "$A1.aB$"))
    (found,), (released,) = steps_of(recording, "KeyFound"), steps_of(recording, "DoorsReleased")
    shown = [list(listings(recording, step).values()) for step in (found - 1, released, recording.last)]
    assert shown == [
        [[], [], ["A [0, 1]"], []],
        [["[0, 1]"], ["a"], [], []],
        [[], ["a"], ["B [0, 5]"], ["[0, 0]"]],
    ]
    assert list(listings(recording, 0)) == ["Queue, front first", "Keys held", "Doors that wait", "Documents taken"]
    assert [choice.text for choice in recording.question(released).offered if choice.right] == ["1"]


def test_a_flood_for_keys_starts_outside_and_leaves_out_those_held():
    recording = recorded("flood", drawn("heist", "ab", collect="keys", keys="a", start=OUTSIDE))
    assert sentences(recording)[0] == "The flood starts at [-1, -1], on a ring of floor around the map."
    assert (recording.answer, recording.pseudocode[-1].text) == (1, "answer ← the new keys found")
