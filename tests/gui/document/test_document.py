from dataclasses import replace

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.document.document import Document

FIRST = MapPuzzle.blank("raid", 2, 2)


def retitle(document, title, merge_key=""):
    document.edit("Title", lambda puzzle: replace(puzzle, title=title), merge_key)


def test_merged_edits_are_one_step_but_each_is_a_revision():
    document = Document([FIRST])
    for title in ("a", "ab", "abc"):
        retitle(document, title, "title")
    assert (document.history.count(), document.revision) == (1, 3)
    document.undo()
    assert (document.puzzle, document.modified) == (FIRST, False)


def test_an_edit_that_changes_nothing_or_is_refused_is_no_step(qtbot):
    def refuse(puzzle):
        raise LootpathError("no")

    document = Document([FIRST])
    retitle(document, "")
    with qtbot.waitSignal(document.refused) as refusal:
        document.edit("Refused", refuse)
    assert (refusal.args, document.history.count(), document.revision) == (["no"], 0, 0)


def test_undo_during_a_draft_takes_back_the_draft_and_ends_it():
    document = Document([FIRST])
    with document.draft("Draft") as show:
        show(replace(FIRST, title="half"))
        document.undo()
        show(replace(FIRST, title="whole"))
    assert document.puzzle == FIRST
    document.redo()
    assert document.puzzle.title == "half"


def test_a_draft_that_fails_leaves_nothing():
    document = Document([FIRST])
    with pytest.raises(KeyError), document.draft("Draft") as show:
        show(replace(FIRST, title="half"))
        raise KeyError
    assert (document.puzzle, document.modified) == (FIRST, False)


def test_undo_goes_to_the_puzzle_that_it_changes():
    document = Document([FIRST, DropPuzzle(1)])
    retitle(document, "changed")
    document.pick(1)
    document.undo()
    assert (document.index, document.puzzle) == (0, FIRST)
