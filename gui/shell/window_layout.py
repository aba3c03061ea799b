"""Where the window's parts stand, and remembering how the user sized them."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QSplitter, QStackedWidget, QWidget

from lootpath.gui.widgets.controls import label, resize_within_screen, scrolled

_FIRST_SIZE = QSize(1400, 880)
_DRAWER_HEIGHT = 220


def _restore(name: str, restore: Callable[[QByteArray], object]) -> None:
    if isinstance(state := QSettings().value(f"window/{name}"), QByteArray):
        restore(state)


class WindowLayout:
    def __init__(self, window: QMainWindow, welcome: QWidget) -> None:
        self._window = window
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        self._centre = QStackedWidget()
        self._centre.addWidget(scrolled(welcome))
        self._centre.addWidget(self._splitter)
        self._remark = label(role="muted", wrap=True)
        self._remark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._centre.addWidget(self._remark)
        window.setMinimumSize(900, 540)
        window.setCentralWidget(self._centre)
        self.chrome: list[QWidget] = []
        """What is hidden while the welcome page shows."""
        self._widened: dict[QDockWidget, tuple[int, int | None]] = {}
        """The usual width of each dock that is widened for a while, and the width that was asked for."""
        resize_within_screen(window, _FIRST_SIZE)
        _restore("geometry", window.restoreGeometry)

    def add_pages(self, pages: QWidget, drawer: QWidget) -> None:
        self._splitter.addWidget(pages)
        self._splitter.addWidget(drawer)
        self._splitter.setStretchFactor(0, 1)
        self._splitter.setSizes([_FIRST_SIZE.height() - _DRAWER_HEIGHT, _DRAWER_HEIGHT])

    def add_dock(self, name: str, title: str, content: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        # Docks neither float nor move: floating ones misbehave on Wayland.
        dock = QDockWidget(title, self._window)
        dock.setObjectName(f"dock_{name}")
        dock.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        dock.setTitleBarWidget(QWidget())
        dock.setWidget(content)
        self._window.addDockWidget(area, dock)
        self._window.resizeDocks([dock], [content.minimumWidth()], Qt.Orientation.Horizontal)
        self.chrome.append(dock)
        return dock

    def show_pages(self, any_open: bool, without: QWidget | None = None) -> None:
        self._centre.setCurrentIndex(int(any_open))
        for widget in self.chrome:
            widget.setVisible(any_open and widget is not without)

    def show_only(self, dock: QDockWidget, remark: str) -> None:
        """With no page open, a dock beside a remark. The welcome page would not fit."""
        self._remark.setText(remark)
        self._centre.setCurrentWidget(self._remark)
        for widget in self.chrome:
            widget.setVisible(widget is dock)

    def widen(self, dock: QDockWidget, width: int | None) -> None:
        """Make a dock at least so wide for a while, or with None give it back the width that it had."""
        usual, wanted = self._widened.get(dock, (dock.width(), None))
        if width != wanted:
            self._widened[dock] = usual, width
            self._resize(dock, max(width or 0, usual))
        if width is None:
            self._widened.pop(dock, None)

    def _resize(self, dock: QDockWidget, width: int) -> None:
        self._window.resizeDocks([dock], [width], Qt.Orientation.Horizontal)
        if layout := self._window.layout():
            layout.activate()

    def restore_panels(self) -> None:
        _restore("docks", self._window.restoreState)
        _restore("splitter", self._splitter.restoreState)

    def remember(self) -> None:
        for dock in list(self._widened):
            self.widen(dock, None)
        settings = QSettings()
        settings.setValue("window/geometry", self._window.saveGeometry())
        settings.setValue("window/docks", self._window.saveState())
        settings.setValue("window/splitter", self._splitter.saveState())
