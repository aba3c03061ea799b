import pytest

from lootpath.gui.panels.text_pane import TextPane


@pytest.fixture
def shown(app):
    """Gives a panel of its own, laid over the window's corner."""

    def show(kind):
        panel = kind(app.window.tabs)
        panel.setParent(app.window)
        panel.resize(700, 200)
        panel.show()
        return panel

    return show


@pytest.fixture
def pane(shown):
    return shown(TextPane)
