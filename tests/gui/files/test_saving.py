import errno
import os
import shutil
from dataclasses import replace

import pytest

from lootpath.core import load

TEXT = "1\n2 2\n$.\n..\n0\n"


@pytest.fixture
def path(app, tmp_path):
    """A judge file that is open, with one edit."""
    made = tmp_path / "folder" / "case.txt"
    made.parent.mkdir()
    made.write_text(TEXT)
    app.window.opener.open(made)
    app.qtbot.wait(1)
    app.click((1, 1))
    return made


def no_space(descriptor):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("reason", ["No space left", "read-only", "folder does not exist"])
def test_a_failed_save_loses_nothing_and_offers_another_place(app, dialogs, path, tmp_path, monkeypatch, reason):
    with monkeypatch.context() as patch:
        if reason == "read-only":
            path.chmod(0o444)
        elif reason == "No space left":
            patch.setattr(os, "fsync", no_space)
        else:
            shutil.rmtree(path.parent)
        dialogs.will("cancel")
        app.do("save")
        assert reason in dialogs.texts[0]
        assert app.document.modified
        assert not path.parent.exists() or [each.read_text() for each in path.parent.iterdir()] == [TEXT]
        dialogs.will(lambda box: (patch.undo(), box.defaultButton().click()))
        dialogs.will_save_to(tmp_path / "safe.lootpath")
        app.do("save")
    assert (load(tmp_path / "safe.lootpath"), app.document.modified) == ([app.puzzle], False)


def test_a_change_by_another_program_is_noticed_even_with_the_same_size_and_time(app, dialogs, path):
    before, theirs = path.stat(), TEXT.replace("$.", "$$")
    path.write_text(theirs)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    dialogs.will("cancel", "overwrite")
    app.do("save")
    assert (path.read_text(), app.document.modified) == (theirs, True)
    app.do("save")
    assert load(path) == [app.puzzle]
    path.touch()
    app.click((0, 1))
    app.do("save")
    assert (load(path), len(dialogs.texts)) == ([app.puzzle], 2)


@pytest.mark.parametrize(("change", "said"), [({"title": "Vault"}, "the title"), ({"collect": "keys"}, "cannot ask")])
def test_a_format_that_falls_short_offers_the_native_one(app, dialogs, path, change, said):
    app.document.edit("Change", lambda puzzle: replace(puzzle, **change))
    dialogs.will("native")
    dialogs.will_save_to(path.with_suffix(".lootpath"))
    app.do("save")
    assert said in dialogs.texts[0]
    assert (path.read_text(), load(app.document.path)) == (TEXT, [app.puzzle])


def test_what_reading_assumed_is_asked_about_once(app, dialogs, tmp_path):
    path = tmp_path / "old.lootpath"
    puzzle = '{"kind": "heist", "title": "Café du coin", "rows": ["$"]}'
    path.write_text(f'{{"format": "lootpath", "version": 1, "puzzles": [{puzzle}]}}', encoding="cp1252")
    app.window.opener.open(path)
    dialogs.will("overwrite")
    app.do("save")
    app.do("save")
    assert ["skipped or assumed" in text for text in dialogs.texts] == [True]


def test_pasted_text_opens_unsaved_and_only_files_count_as_used(app, dialogs, tmp_path):
    used, path = [], tmp_path / "kept.lootpath"
    app.window.opener.file_used.connect(used.append)
    dialogs.will(None)
    assert not app.window.opener.open_text("hello", "Pasted")
    assert app.window.opener.open_text(TEXT, "Pasted")
    assert (app.document.name, app.document.path, app.document.modified, used) == ("Pasted", None, True, [])
    dialogs.will_save_to(path)
    app.do("save")
    app.do("close")
    app.window.opener.open(path)
    assert used == [path, path]
