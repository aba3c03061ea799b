"""The one way to make an action, so that each has a name, a tooltip and a themed icon, and sees what was typed."""

import re
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QEvent, QObject, QSettings, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton, QWidget

from lootpath.core.base.translation import undirected
from lootpath.gui.widgets.controls import after_typing
from lootpath.gui.widgets.icons import icon as themed_icon

ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter

Key = QKeySequence.StandardKey
Keys = str | Key | Sequence[str | Key]
"""One shortcut or several, each as text such as "Ctrl+S" or as one of the platform's standard keys."""
Entry = QAction | QMenu | None
"""An item of a menu or toolbar. None is a separator."""
MenuEntries = dict[str, list[Entry]]
"""By menu: `file`, `edit`, `view`, `tools`, `puzzle` or `help`."""


def without_mnemonic(text: str) -> str:
    """Both `&Save` and, as languages without Latin letters write it, `저장(&S)` lose their mnemonic."""
    return re.sub(r"\(&\w\)|&(&?)", r"\1", text)


def _hide_bracketed_mnemonic(action: QAction) -> None:
    """For buttons and tooltips Qt strips only the `&` and an ellipsis, which would leave `저장(S)`."""

    def follow() -> None:
        action.setIconText(without_mnemonic(action.text()).removesuffix("…"))

    if "(&" in action.text():
        follow()
        action.changed.connect(follow)


def make_action(
    parent: QObject,
    name: str,
    text: str,
    run: Callable[[], object] | None,
    icon: str = "",
    keys: Keys = (),
    checked: bool | None = None,
) -> QAction:
    """An action whose object name is `action_<name>`. Giving `checked` makes it checkable.

    Of the actions whose `parent` is one `QActionGroup`, only one is checked at a time.
    """
    action = QAction(text, parent)
    action.setObjectName(f"action_{name}")
    _hide_bracketed_mnemonic(action)
    listed = [keys] if isinstance(keys, str | Key) else keys
    sequences = [s for k in listed for s in ([QKeySequence(k)] if isinstance(k, str) else QKeySequence.keyBindings(k))]
    # A sequence listed twice is ambiguous to Qt, and then never fires.
    action.setShortcuts(list({sequence.toString(): sequence for sequence in sequences}.values()))
    if sequences:
        action.setToolTip(f"{action.iconText()} ({sequences[0].toString(QKeySequence.SequenceFormat.NativeText)})")
    if icon:
        action.setIcon(themed_icon(icon))
    if checked is not None:
        action.setCheckable(True)
        action.setChecked(checked)
    if run:
        action.triggered.connect(lambda: after_typing(run)())
    return action


def remembered_toggle(
    parent: QObject, name: str, text: str, default: bool, run: Callable[[], object], keys: Keys = ()
) -> QAction:
    """A checkable action that starts as it was last left."""
    checked = bool(QSettings().value(f"toggles/{name}", default, bool))
    action = make_action(parent, name, text, run, keys=keys, checked=checked)
    action.toggled.connect(lambda state: QSettings().setValue(f"toggles/{name}", state))
    return action


def submenu(parent: QWidget, name: str, title: str, entries: Iterable[Entry] = ()) -> QMenu:
    menu = QMenu(title, parent)
    menu.setObjectName(f"menu_{name}")
    _hide_bracketed_mnemonic(menu.menuAction())
    menu.setAccessibleName(menu.menuAction().iconText())
    menu.menuAction().setObjectName(f"action_menu_{name}")
    add_entries(menu, entries)
    return menu


def add_entries(target: QMenu | QToolBar, entries: Iterable[Entry]) -> None:
    for entry in entries:
        if entry is None:
            target.addSeparator()
            continue
        action = entry.menuAction() if isinstance(entry, QMenu) else entry
        target.addAction(action)
        if isinstance(target, QToolBar) and isinstance(button := target.widgetForAction(action), QToolButton):
            button.setAccessibleName(action.iconText())
            if isinstance(entry, QMenu):
                button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)


def action_button(action: QAction, role: str = "") -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    button.setAccessibleName(action.iconText())
    button.setProperty("role", role)
    return button


def literal(text: str) -> str:
    """Users' text for a menu, tab or button, where a lone `&` would mark a mnemonic."""
    return undirected(text).replace("&", "&&")


def claims_key(event: QEvent, key: Qt.Key) -> bool:
    """For a widget's `event`: keep a key for the widget, though it is also the shortcut of an action."""
    if claimed := event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and event.key() == key:
        event.accept()
    return claimed
