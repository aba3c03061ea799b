"""Choices that are remembered from one start to the next."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QSettings
from PySide6.QtGui import QActionGroup, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from lootpath.core.base.translation import tr
from lootpath.gui.shell.language import LANGUAGES, tr_in
from lootpath.gui.widgets.actions import make_action, submenu
from lootpath.gui.widgets.messages import tell
from lootpath.gui.widgets.theme import apply_theme


def preference(name: str) -> str:
    return str(QSettings().value(f"preferences/{name}", "system"))


def _choice_menu(
    parent: QWidget, name: str, title: str, choices: Mapping[str, str], apply: Callable[[], object]
) -> QMenu:
    def choose(choice: str) -> None:
        QSettings().setValue(f"preferences/{name}", choice)
        apply()

    group = QActionGroup(parent)
    for choice, text in {"system": tr("Follow the system"), **choices}.items():
        chosen = choice == preference(name)
        make_action(group, f"{name}_{choice}", text, partial(choose, choice), checked=chosen)
    return submenu(parent, name, title, group.actions())


def apply_preferred_theme() -> None:
    apply_theme(preference("theme"))


def theme_menu(parent: QWidget) -> QMenu:
    themes = {"light": tr("Light"), "dark": tr("Dark")}
    menu = _choice_menu(parent, "theme", tr("&Theme"), themes, apply_preferred_theme)
    # Through an action, so that the connection ends with the window. It is no command, and leaves typing alone.
    follow = make_action(menu, "follow_system_theme", tr("Follow the system"), None)
    follow.triggered.connect(lambda: apply_preferred_theme())
    QGuiApplication.styleHints().colorSchemeChanged.connect(follow.trigger)
    return menu


def language_menu(parent: QWidget) -> QMenu:
    def announce() -> None:
        # In every language, because whoever changes it may not read the present one.
        notices = [tr_in("The language changes the next time Lootpath starts.", language) for language in LANGUAGES]
        tell(parent, "\n\n".join(notices))

    return _choice_menu(parent, "language", tr("&Language"), LANGUAGES, announce)
