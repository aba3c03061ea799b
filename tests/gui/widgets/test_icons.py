import pytest
from PySide6.QtGui import QAction, QIcon

from lootpath.gui.widgets.icons import icon
from lootpath.gui.widgets.theme import apply_theme, theme
from support.driver import distance


@pytest.mark.parametrize(
    ("mode", "state", "role"),
    [
        (QIcon.Mode.Normal, QIcon.State.Off, "muted"),
        (QIcon.Mode.Normal, QIcon.State.On, "accent"),
        (QIcon.Mode.Disabled, QIcon.State.Off, "faint"),
    ],
)
def test_an_icon_follows_its_state_and_the_theme(mode, state, role):
    square = icon("rectangle")
    for name in ("light", "dark"):
        apply_theme(name)
        assert distance(square.pixmap(32, 32, mode, state).toImage().pixelColor(16, 16), getattr(theme(), role)) == 0


def test_every_icon_of_the_window_has_a_glyph(window):
    icons = {each.objectName(): each.icon() for each in window.findChildren(QAction) if not each.icon().isNull()}
    assert len(icons) > 30
    assert [name for name, each in icons.items() if not any(each.pixmap(20, 20).toImage().constBits())] == []
