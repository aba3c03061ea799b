from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from support.driver import CONTROL, MIDDLE, PLAIN

MAP = MapPuzzle.blank("raid", 40, 40)


def scroll(canvas, at, delta, modifier=PLAIN):
    phase = Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(at, at, QPoint(), delta, Qt.MouseButton.NoButton, modifier, phase, False)
    QApplication.sendEvent(canvas, event)


def test_control_and_the_wheel_zoom_at_the_pointer(app):
    canvas = app.show(MAP)
    at, zoom = app.at((5, 30)), canvas.zoom
    scroll(canvas, QPointF(at), QPoint(0, 360), CONTROL)
    assert canvas.zoom > 1.8 * zoom
    assert (app.at((5, 30)) - at).manhattanLength() <= 3
    app.do("fit")
    assert canvas.zoom == zoom


def test_small_pinches_add_up(app):
    canvas = app.show(MAP)
    at, zoom = QPointF(100, 100), canvas.zoom
    for _ in range(50):
        kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
        QApplication.sendEvent(canvas, QNativeGestureEvent(kind, device, 2, at, at, at, 0.01, QPointF()))
    assert canvas.zoom > 1.5 * zoom


def test_scrolling_the_middle_button_and_space_pan_without_painting(app):
    canvas = app.show(MAP)
    start, zoom = app.at((10, 10)), canvas.zoom
    scroll(canvas, QPointF(start), QPoint(40, 20))
    assert app.at((10, 10)) == start + QPoint(20, 10)
    target = app.at((14, 12))
    app.drag((10, 10), (14, 12), button=MIDDLE)
    assert app.at((10, 10)) == target
    QTest.keyPress(canvas, Qt.Key.Key_Space)
    target = app.at((5, 5))
    app.drag((10, 10), (5, 5))
    QTest.keyRelease(canvas, Qt.Key.Key_Space)
    assert (app.at((10, 10)), canvas.zoom, app.puzzle) == (target, zoom, MAP)


def test_the_drawing_cannot_be_scrolled_out_of_sight(app):
    canvas = app.show(MAP)
    scroll(canvas, QPointF(), QPoint(100_000, -100_000))
    assert canvas.view.visible.intersects(canvas.scene.bounds())


def test_the_explanation_follows_what_scrolls_under_the_pointer(app):
    canvas = app.show(replace(MAP, boss=Boss((10, 10), 5), players=(Player("a", (20, 10), 1),)))
    app.solve()
    app.hover((10, 10))
    app.settle()
    assert "Player a" not in app.find("explanation").text()
    canvas.pan_by(QPointF(app.at((10, 10)) - app.at((20, 10))))
    app.qtbot.waitUntil(lambda: app.find("explanation").text().startswith("Player a"))
