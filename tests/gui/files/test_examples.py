from lootpath.core import load, review
from lootpath.core.base.job import Job
from lootpath.core.reviewing.review import Reviewer
from lootpath.gui.files.examples import example_paths, translated_example
from support.dungeons import true_findings


def test_the_last_key_has_one_trap_which_can_be_mended():
    (puzzle,) = load(next(path for path in example_paths() if "last-key" in path.stem))
    reviewer = Reviewer(puzzle)
    (trap,) = reviewer.findings(Job()).findings
    assert (trap.at, true_findings(puzzle)) == ((10, 5), {("trap", None)})
    assert review(puzzle).to_dict()["measures"]["fatal_choices"] == 1
    assert [true_findings(mend.change(puzzle)) for mend in reviewer.mends(trap, Job())] == [set()] * 3


def test_the_words_to_translate_are_those_of_the_files():
    puzzles = [load(path)[0] for path in example_paths()]
    assert [translated_example(puzzle) for puzzle in puzzles] == puzzles


def test_every_example_is_in_view_in_a_narrow_window(app, qtbot):
    app.window.resize(900, 540)
    cards = [app.find(f"example_{path.stem}") for path in example_paths()]
    qtbot.waitUntil(lambda: all(card.visibleRegion().boundingRect().width() == card.width() for card in cards))
    assert len({card.y() for card in cards}) == 1
