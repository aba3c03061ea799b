from collections import Counter

import pytest
from PySide6.QtWidgets import QMenu, QToolBar

from lootpath.core.model.kinds import KINDS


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


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_actions_on_show_share_a_shortcut(app, kind):
    app.do(f"new_{kind}")
    keys = Counter(
        key.toString() for action in menu_actions(app.window) if action.isVisible() for key in action.shortcuts()
    )
    assert [key for key, count in keys.items() if count > 1] == []
