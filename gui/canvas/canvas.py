"""The editor widget: zooming, panning, and passing the mouse to a tool."""

from dataclasses import replace
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QMimeData, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from lootpath.core.model.puzzle import Subject
from lootpath.gui.canvas.scene import Overlay, Scene
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.document.document import Document
from lootpath.gui.widgets.controls import one_shot
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import theme

S = TypeVar("S", bound=Scene[Any])

ZOOM_STEP = 1.25
_FIT_MARGIN = 40
_LARGEST_ZOOM = 6.0
_KEPT_IN_VIEW = 48
_EDGE = 30
_REST_MS = 120
_LONGEST_TAP = 5
_PRESSES = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick


class Canvas(QWidget, Generic[S]):
    """Shows one puzzle of a document. It is replaced, not reused, when another puzzle is picked."""

    view_changed = Signal()
    pointed = Signal()
    """The pointer moved or left, or the drawing has come to rest under it."""
    picked = Signal(object)
    """The user clicked a `Subject`, or None for empty space."""
    selection_changed = Signal()
    remarked = Signal(str)
    """A passing remark for the user, such as what an edit cut off."""
    tapped = Signal(object)
    """While the canvas is not editable, the user clicked this cell or region, or None."""

    def __init__(self, document: Document, scene: S) -> None:
        super().__init__()
        self.document, self.scene = document, scene
        self.overlay: Overlay | None = None
        self.pointer: Pointer | None = None
        self.editable = True
        """If not, neither the mouse nor the keyboard reaches the editor's tools, nothing can be selected or pasted,
        and dragging pans."""
        self.view = Viewport(self.width(), self.height(), scene.natural_scale, on_screen=True)
        self._wanted_scale = self.view.scale  # before snapping, so that small pinches add up
        self._keep_fitted = True
        self._gesture: Gesture | None = None
        self._button = Qt.MouseButton.NoButton
        self._space_held = False
        self._view_rested = one_shot(self, _REST_MS, self.pointed.emit)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(240, 160)

    # For each editor to fill in.

    def start_gesture(self, pointer: Pointer) -> Gesture:
        raise NotImplementedError

    def paint_editing(self, painter: QPainter) -> None:
        """Paint the selection, previews and whatever else is no part of the picture."""

    def puzzle_changed(self) -> None:
        """The scene has a new version of the puzzle."""

    def subject_at(self, pointer: Pointer) -> Subject | None:
        raise NotImplementedError

    def spot_at(self, pointer: Pointer) -> Subject | None:
        """The cell or region, whatever stands on it."""
        return self.subject_at(pointer)

    def area_of(self, spot: Subject) -> QRectF | None:
        """Where a cell or region lies in the drawing."""
        return None

    def reveal(self, subject: Subject) -> None:
        """Bring something into view, and make it what the keyboard acts on."""
        raise NotImplementedError

    def describe(self, pointer: Pointer) -> str:
        """What is under the pointer, for the status bar."""
        raise NotImplementedError

    def size_text(self) -> str:
        raise NotImplementedError

    @property
    def has_selection(self) -> bool:
        raise NotImplementedError

    def select_all(self) -> None:
        raise NotImplementedError

    def deselect(self) -> None:
        raise NotImplementedError

    def delete_selection(self) -> None:
        raise NotImplementedError

    def copy_selection(self) -> QMimeData:
        raise NotImplementedError

    def paste(self, data: QMimeData) -> bool:
        """Add a part that was copied from this kind of canvas. False if `data` holds none."""
        raise NotImplementedError

    # The view.

    @property
    def zoom(self) -> float:
        return self.view.scale / self.scene.natural_scale

    @property
    def in_gesture(self) -> bool:
        return self._gesture is not None

    def pick(self, subject: Subject | None) -> None:
        self.picked.emit(subject)

    def set_overlay(self, overlay: Overlay | None) -> None:
        self.overlay = overlay
        self.update()

    def fit(self) -> None:
        self._set_view(self.scene.fitted(self.view, _FIT_MARGIN))
        self._wanted_scale, self._keep_fitted = self.view.scale, True

    def refit(self) -> None:
        """After the drawing changed size: fit it again unless the user has chosen a view, and keep it in sight."""
        if self._keep_fitted:
            self.fit()
        else:
            self.pan_by(QPointF())

    def zoom_by(self, factor: float, anchor: QPointF | None = None) -> None:
        anchor = self.view.rect.center() if anchor is None else anchor
        smallest = min(self.scene.fitted(self.view, _FIT_MARGIN).scale / 2, self.scene.natural_scale / 4)
        self._wanted_scale = min(max(self._wanted_scale * factor, smallest), self.scene.natural_scale * _LARGEST_ZOOM)
        scale = self.scene.snap(self._wanted_scale, self.view.ratio)
        self._set_view(self.view.pinned(self.view.to_world(anchor), anchor, scale))

    def zoom_to(self, zoom: float) -> None:
        self.zoom_by(zoom * self.scene.natural_scale / self._wanted_scale)

    def centre_on(self, world: QPointF) -> None:
        self._place(world, self.view.rect.center())

    def ensure_visible(self, area: QRectF) -> None:
        if not self.view.visible.contains(area):
            self.centre_on(area.center())

    def scroll_to(self, area: QRectF) -> None:
        """Scroll by the least amount that brings `area` into view."""
        shown, room = self.view.transform.mapRect(area), self.view.rect.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
        if not self.view.rect.contains(shown) and not self.view.visible.contains(self.scene.bounds()):
            dx = max(0, room.left() - shown.left()) + min(0, room.right() - shown.right())
            self.pan_by(QPointF(dx, max(0, room.top() - shown.top()) + min(0, room.bottom() - shown.bottom())))

    def pan_by(self, pixels: QPointF) -> None:
        self._place(self.view.to_world(QPointF()), pixels)

    def _place(self, world: QPointF, screen: QPointF) -> None:
        """Move the view, but never so far that the drawing is lost."""
        view = self.view.pinned(world, screen, self.view.scale)
        shown = view.transform.mapRect(self.scene.bounds())
        dx = max(0, _KEPT_IN_VIEW - shown.right()) + min(0, view.width - _KEPT_IN_VIEW - shown.left())
        dy = max(0, _KEPT_IN_VIEW - shown.bottom()) + min(0, view.height - _KEPT_IN_VIEW - shown.top())
        self._set_view(view.pinned(world, screen + QPointF(dx, dy), view.scale))

    def _set_view(self, view: Viewport) -> None:
        self.view, self._keep_fitted = view, False
        if self.pointer:
            self.pointer = replace(self.pointer, world=view.to_world(self.pointer.screen))
            self._view_rested.start()
        self.view_changed.emit()
        self.update()

    def _follow_widget(self) -> None:
        """Adapt the view to the widget's size. The drawing stays put, unless it was wholly visible and now is not."""
        corner, was_whole = self.view.visible.topLeft(), self.view.visible.contains(self.scene.bounds())
        self.view = replace(self.view, width=self.width(), height=self.height(), ratio=self.devicePixelRatioF())
        if self._keep_fitted or (was_whole and not self.view.visible.contains(self.scene.bounds())):
            self.fit()
        else:
            scale = self.scene.snap(self._wanted_scale, self.view.ratio)
            self._set_view(self.view.pinned(corner, QPointF(), scale))

    def follow_document(self) -> None:
        self.scene.set_puzzle(self.document.puzzle)
        self.puzzle_changed()
        self.update()

    def close_down(self) -> None:
        """End any work in the background."""
        self.setObjectName("")
        self._view_rested.stop()
        self.cancel_gesture()

    # Gestures.

    def _pan_gesture(self, pointer: Pointer) -> Gesture:
        held, cursor = pointer.world, self.cursor()
        self.setCursor(Qt.CursorShape.ClosedHandCursor)
        try:
            while not pointer.released:
                pointer = yield
                self._place(held, pointer.screen)
        finally:
            self.setCursor(cursor if self._space_held else Qt.CursorShape.ArrowCursor)

    def _look_gesture(self, pointer: Pointer) -> Gesture:
        pressed = pointer
        while not pointer.released and (pointer.screen - pressed.screen).manhattanLength() <= _LONGEST_TAP:
            pointer = yield
        if pointer.released:
            self.tapped.emit(self.spot_at(pressed))
        else:
            yield from self._pan_gesture(pressed)

    def begin_gesture(self, gesture: Gesture) -> None:
        self._gesture = gesture
        self.continue_gesture(None)

    def continue_gesture(self, pointer: Pointer | None) -> None:
        gesture, self._gesture = self._gesture, None
        if gesture:
            try:
                next(gesture) if pointer is None else gesture.send(pointer)
            except StopIteration:
                pass
            else:
                if pointer and pointer.released:
                    gesture.close()
                else:
                    self._gesture = gesture
        self.update()

    def cancel_gesture(self) -> None:
        gesture, self._gesture = self._gesture, None
        if gesture:
            gesture.close()
        self.update()

    def finish_gesture(self) -> None:
        if self.pointer:
            self.continue_gesture(replace(self.pointer, released=True))
        self.cancel_gesture()

    def point_at(self, screen: QPointF, modifiers: Qt.KeyboardModifier) -> Pointer:
        right = self._button == Qt.MouseButton.RightButton
        self.pointer = Pointer(screen, self.view.to_world(screen), modifiers, right)
        self.pointed.emit()
        return self.pointer

    # Qt's events.

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme().backdrop)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # At 150% the widget can start between two pixels. Images snap to one, and so must the shapes over them.
            corner = painter.deviceTransform().map(QPointF())
            painter.translate((QPointF(corner.toPoint()) - corner) / self.view.ratio)
            with saved(painter):
                self.scene.paint(painter, self.view, self.overlay)
            self.paint_editing(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow_widget()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._gesture:
            if event.buttons() & self._button and event.button() != self._button:
                return
            self.finish_gesture()
        self._button = event.button()
        pointer = self.point_at(event.position(), event.modifiers())
        if self._space_held or self._button == Qt.MouseButton.MiddleButton:
            self.begin_gesture(self._pan_gesture(pointer))
        elif self._button in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            self.begin_gesture(self.start_gesture(pointer) if self.editable else self._look_gesture(pointer))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.continue_gesture(self.point_at(event.position(), event.modifiers()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == self._button:
            self.point_at(event.position(), event.modifiers())
            self.finish_gesture()
            self._button = Qt.MouseButton.NoButton

    def leaveEvent(self, event: QEvent) -> None:
        if not self._gesture:
            self.pointer = None
            self.pointed.emit()
            self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling always pans, which is what two fingers on a trackpad send. With Ctrl it zooms."""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
            return
        precise = event.deviceType() == QInputDevice.DeviceType.TouchPad and not event.pixelDelta().isNull()
        delta = QPointF(event.pixelDelta()) if precise else QPointF(event.angleDelta()) / 2
        sideways = event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not delta.x()
        self.pan_by(QPointF(delta.y(), 0) if sideways else delta)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(1 + event.value(), event.position())
            return True
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._follow_widget()
        return (not self.editable and self._keep_from_editor(event)) or super().event(event)

    def _keep_from_editor(self, event: QEvent) -> bool:
        """Handle a press or typing here, and not in the subclass that would edit. False for any other event."""
        if isinstance(event, QMouseEvent) and event.type() in _PRESSES:
            Canvas.mousePressEvent(self, event)
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
                return False
            Canvas.keyPressEvent(self, event)
        else:
            return event.type() == QEvent.Type.InputMethod
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._hold_space(True)
        elif event.key() == Qt.Key.Key_Escape and self._gesture:
            self.cancel_gesture()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._hold_space(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # The release will go elsewhere, so keep what has been drawn so far.
        self._hold_space(False)
        self.finish_gesture()

    def _hold_space(self, held: bool) -> None:
        self._space_held = held
        self.setCursor(Qt.CursorShape.OpenHandCursor if held else Qt.CursorShape.ArrowCursor)
