import pytest

from support.network_driver import GraphDriver


@pytest.fixture
def open_graph(window, qtbot):
    """Opens a drop in a new tab, and gives a driver that notes what that tab refuses and picks."""

    def open_graph(puzzle):
        app = GraphDriver(window, qtbot)
        app.show(puzzle).setFocus()
        app.refusals, app.picks = [], []
        app.document.refused.connect(app.refusals.append)
        app.canvas.picked.connect(app.picks.append)
        return app

    return open_graph
