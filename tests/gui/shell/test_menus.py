import re
from collections import Counter
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QMenu, QToolBar

from lootpath.gui.puzzles.registry import KIND_UIS


def menu_actions(window):
    menus = window.findChildren(QMenu)
    return {action for menu in menus for action in menu.actions() if not action.isSeparator() and not action.menu()}


def test_every_action_is_named_and_in_a_menu(app):
    actions = menu_actions(app.window)
    names = [action.objectName() for action in actions]
    assert all(name.startswith("action_") for name in names)
    assert len(set(names)) == len(names)
    assert all(action.text() for action in actions)
    on_toolbar = [
        action for action in app.window.findChild(QToolBar).actions() if action.objectName() and not action.menu()
    ]
    assert set(on_toolbar) <= actions


@pytest.mark.parametrize("kind", KIND_UIS)
def test_no_two_actions_on_show_share_a_shortcut_or_a_mnemonic(app, kind):
    app.do(f"new_{kind}")
    keys = Counter(
        key.toString() for action in menu_actions(app.window) if action.isVisible() for key in action.shortcuts()
    )
    assert [key for key, count in keys.items() if count > 1] == []
    for menu in app.window.findChildren(QMenu):
        texts = [action.text().lower() for action in menu.actions() if action.isVisible()]
        letters = re.findall(r"&(\w)", " ".join(texts))
        assert len(set(letters)) == len(letters), texts


def test_no_menu_opens_empty_or_taller_than_a_small_screen_has_room_for(app):
    for step in ("live", "new_heist", "lesson", "play"):
        app.do(step)
        for menu in app.window.menus.values():
            entries = [action for action in menu.actions() if action.isVisible() and not action.isSeparator()]
            assert (bool(entries), len(entries) <= 22) == (menu.menuAction().isEnabled(), True), (step, menu.title())


def test_no_shortcut_is_one_that_macos_keeps_for_itself(monkeypatch, request):
    monkeypatch.setattr("lootpath.gui.shell.commands.sys", SimpleNamespace(platform="darwin"), raising=False)
    app = request.getfixturevalue("app")
    for kind in KIND_UIS:
        app.do(f"new_{kind}")
    keys = {key.toString() for action in menu_actions(app.window) for key in action.shortcuts()}
    # In Qt's names, where Ctrl is the Command key and Meta the Control key.
    with_command = ["Tab", "Shift+Tab", "Space", "`", "H", "Alt+H", "M", "Alt+D", "Alt+Esc", "Shift+Q", "Shift+3"]
    assert not keys & {f"Ctrl+{key}" for key in with_command}
    assert {"Meta+Tab", "Meta+Shift+Tab"} <= keys
