"""The widget in which a road network is drawn."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QCoreApplication, QMimeData, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from lootpath.core.base.arrays import F64
from lootpath.core.base.translation import tr, trn
from lootpath.core.layout import lay_out
from lootpath.core.model.network import network_edits as edits
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Subject
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.document.document import Document
from lootpath.gui.document.worker import Worker
from lootpath.gui.network_editor import clipboard
from lootpath.gui.network_editor.fields import InlineField, count_text, field_caption, field_text, undo_text, with_field
from lootpath.gui.network_editor.paint.labels import Field, short_name
from lootpath.gui.network_editor.paint.marks import draw_hint, draw_selection, hides_itself
from lootpath.gui.network_editor.paint.projection import RADIUS, Projection
from lootpath.gui.network_editor.paint.scene import NetworkScene
from lootpath.gui.network_editor.selection import NOTHING, Selection
from lootpath.gui.network_editor.tools import NetworkTool, choose_tool
from lootpath.gui.widgets.actions import ENTER_KEYS
from lootpath.gui.widgets.painting import to_point
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.widgets.theme import blend, theme


class NetworkCanvas(Canvas[NetworkScene]):
    laid_out = Signal()
    """The layout that was worked out in the background has arrived."""

    def __init__(self, document: Document) -> None:
        assert isinstance(document.puzzle, DropPuzzle)
        super().__init__(document, NetworkScene(document.puzzle, wait_for_layout=False))
        self.selection = NOTHING
        self.inline = InlineField(self, document.refused.emit)
        self._tool: NetworkTool | None = None
        self.newest = NOTHING
        """The region that the last edit added. It is not selected, but typing goes to it if nothing else is."""
        self._drawing = self.scene.drawing
        self._layouts = Worker(self)
        self._request_layout()
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.view_changed.connect(self.inline.finish)
        self.pointed.connect(self._show_cursor)

    @property
    def projection(self) -> Projection:
        return self.scene.projection(self.view)

    def thing_at(self, screen: QPointF) -> Selection:
        """The region or road at a point. A label stands for its owner."""
        if (region := self.projection.region_at(screen)) is not None:
            return Selection.of_region(region)
        if label := self.scene.labels.at(screen):
            return label.owner
        road = self.projection.road_at(screen)
        return NOTHING if road is None else Selection.of_road(road)

    # Selecting and editing.

    def select(self, selection: Selection) -> None:
        """Select things. Selecting exactly one region also picks it, so that the result shows what it means there."""
        before = self.selection
        self._set_selection(selection)
        if selection.region is not None or before.region is not None:
            self.picked.emit(selection.region)

    def select_all(self) -> None:
        drawing = self.scene.drawing
        self.select(Selection(frozenset(range(drawing.region_count)), frozenset(range(drawing.road_count))))

    def deselect(self) -> None:
        self.select(NOTHING)

    @property
    def has_selection(self) -> bool:
        return bool(self.selection)

    def delete_selection(self) -> None:
        self.remove(self.selection)

    def copy_selection(self) -> QMimeData:
        extract = partial(edits.extract, self.scene.drawing, self.selection.regions, self.selection.roads)
        data = QMimeData()
        data.setData(clipboard.MIME_TYPE, wait_for(self, tr("Copying…"), lambda job: clipboard.pack(extract(), job)))
        return data

    def paste(self, data: QMimeData) -> bool:
        """The part lands under the pointer, or else in the middle of the view, and is selected."""
        if not self.editable or not data.hasFormat(clipboard.MIME_TYPE):
            return False
        if self.scene.unplaced:
            self.remarked.emit(tr("The regions are still being laid out. Paste again when they appear."))
            return True
        self.cancel_gesture()
        before, middle = self.scene.drawing, self.pointer.world if self.pointer else self.view.visible.center()
        packed = bytes(data.data(clipboard.MIME_TYPE).data())

        def add(drawing: DropPuzzle) -> DropPuzzle:
            return wait_for(self, tr("Pasting…"), partial(clipboard.paste_into, drawing, packed, middle))

        if self.edit_drawing(tr("Paste"), add):
            after = self.scene.drawing
            regions, roads = range(before.region_count, after.region_count), range(before.road_count, after.road_count)
            self.select(Selection(frozenset(regions), frozenset(roads)))
        return True

    def _set_selection(self, selection: Selection) -> None:
        if selection is not self.selection and selection != self.selection:
            self.selection = selection
            self.selection_changed.emit()
            self._show_cursor()
            self.update()

    def edit_drawing(self, text: str, change: Callable[[DropPuzzle], DropPuzzle]) -> bool:
        """One undo step that also writes the automatic layout into the puzzle, so that nothing moves."""
        return self.document.edit(text, lambda _: change(self.scene.drawing))

    def add_to_drawing(self, text: str, change: Callable[[DropPuzzle], DropPuzzle]) -> bool:
        """An edit that may add a region, which can then be named by typing."""
        count = self.scene.drawing.region_count
        if (done := self.edit_drawing(text, change)) and self.scene.drawing.region_count > count:
            self.newest = Selection.of_region(count)
        return done

    def remove(self, things: Selection) -> None:
        if things:
            text = tr("Delete road") if things.road is not None else tr("Delete selection")
            text = tr("Delete region") if things.region is not None else text
            self.edit_drawing(text, lambda drawing: edits.remove(drawing, things.regions, things.roads))

    def set_field(self, owner: Selection, field: Field, text: str) -> None:
        """Raises `LootpathError` if the text will not do, so that the field it came from can say why."""
        changed = with_field(self.scene.puzzle, self.scene.drawing, owner, field, text)
        self.document.edit(undo_text(field), lambda _: changed)

    def _typing_targets(self) -> list[Selection]:
        pointed = self.thing_at(self.pointer.screen) if self.pointer else NOTHING
        return [] if self.in_gesture else [each for each in (self.selection, pointed, self.newest) if each]

    def edit_in_place(self, *, name: bool = False) -> None:
        """Open a field on the selection, the thing pointed at, or a new region: for its number, or its `name`."""
        if owner := next(iter(self._typing_targets()), None):
            number: Field = "items" if owner.regions else "length"
            self._open_field(owner, "name" if name and owner.region is not None else number)

    def _type_name(self, composing: bool = False) -> None:
        targets = self._typing_targets()
        # A new region is waiting for its name, wherever the pointer has drifted to.
        if targets and self.newest and self.selection.region is None:
            targets = [self.newest]
        if owner := next((each for each in targets if each.region is not None), None):
            self._open_field(owner, "name", focus=not composing)

    def _open_field(self, owner: Selection, field: Field, focus: bool = True) -> None:
        labels = (label for label in self.scene.labels.placed if label.owner == owner and label.field == field)
        if label := next(labels, None):
            centre = label.area.center()
        elif owner.regions:
            below = self.projection.radius + 16 if field == "name" else 0
            centre = to_point(self.projection.spots[min(owner.regions)] + below * 1j)
        else:
            centre = to_point(self.projection.along(np.array([min(owner.roads)]), np.array([0.5]))[0, 0])
        text = field_text(self.scene.puzzle, owner, field)
        self.inline.open_at(centre, field_caption(field), text, lambda typed: self.set_field(owner, field, typed))
        if focus:
            self.inline.setFocus()

    # The automatic layout.

    def _request_layout(self) -> None:
        if unplaced := self.scene.unplaced:
            self._layouts.submit(lambda job: lay_out(unplaced, job), self._show_layout)
        else:
            self._layouts.cancel()

    def _show_layout(self, xy: F64) -> None:
        is_first = not self._drawing.region_count
        self.scene.set_layout(xy)
        self._drawing = self.scene.drawing
        if is_first:
            self.fit()
        self.laid_out.emit()
        self.update()

    # What every canvas provides.

    def puzzle_changed(self) -> None:
        old, new = self._drawing, self.scene.drawing
        self.inline.dismiss()
        self.newest = NOTHING
        if (old.region_count, old.road_count) != (new.region_count, new.road_count):
            self.cancel_gesture()  # it holds indices, and an undo from the keyboard has shifted them
        self._set_selection(self.selection.carried(old, new))
        if old.region_count != new.region_count:
            self.picked.emit(self.selection.region)  # the index that was picked may now be another region's
        self._request_layout()
        if not self.scene.unplaced:
            self._drawing = new
            if self.isVisible():
                self._set_view(self.view)  # no longer fitted, or the next resize would move what is being drawn
            if new.region_count and not self.in_gesture and not self.view.visible.intersects(self.scene.bounds()):
                self.fit()  # undoing a layout can take the whole drawing elsewhere

    def close_down(self) -> None:
        self.inline.dismiss()
        self._layouts.shutdown()
        super().close_down()

    def start_gesture(self, pointer: Pointer) -> Gesture:
        if self.scene.unplaced:
            return
        self._tool = choose_tool(self.thing_at(pointer.screen), self.selection, pointer)
        try:
            yield from self._tool.gesture(self, pointer)
        finally:
            self._tool = None

    def paint_editing(self, painter: QPainter) -> None:
        if self.scene.unplaced:
            draw_hint(painter, self.view.rect, tr("Laying out the regions…"), self.size_text())
        elif not self.scene.drawing.region_count:
            detail = tr("Then drag from one region to another to join them with a road.")
            draw_hint(painter, self.view.rect, tr("Click anywhere to add a region"), detail)
        if self.pointer and not self.in_gesture and (hovered := self.thing_at(self.pointer.screen)):
            soft = blend(theme().accent, theme().backdrop, 0.6 if hovered.regions else 0.25)
            draw_selection(painter, self.projection, self.scene.labels, hovered, soft)
        draw_selection(painter, self.projection, self.scene.labels, self.selection, theme().accent)
        if self._tool and self.pointer:
            self._tool.paint(self, painter, self.pointer)

    def subject_at(self, pointer: Pointer) -> Subject | None:
        return self.thing_at(pointer.screen).region

    def area_of(self, spot: Subject) -> QRectF | None:
        if not isinstance(spot, int) or spot >= self.scene.drawing.region_count:
            return None
        x, y = self.scene.drawing.xy[spot]
        return QRectF(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS)

    def reveal(self, subject: Subject) -> None:
        if isinstance(subject, int) and (area := self.area_of(subject)):
            self._set_selection(Selection.of_region(subject))
            self.ensure_visible(area)

    def describe(self, pointer: Pointer) -> str:
        thing, drawing = self.thing_at(pointer.screen), self.scene.drawing
        if thing.region is not None:
            name, items = short_name(drawing.names[thing.region]), int(drawing.items[thing.region])
            return trn("{name}: {count} item", "{name}: {count} items", items, name=name)
        if thing.road is not None:
            first, second = (short_name(drawing.names[end]) for end in drawing.ends[thing.road])
            length = format_length(drawing.lengths[thing.road])
            return tr("Road from {first} to {second}: length {length}", first=first, second=second, length=length)
        return ""

    def size_text(self) -> str:
        return count_text(self.scene.puzzle.region_count, self.scene.puzzle.road_count)

    # Qt's events.

    def _show_cursor(self) -> None:
        if self.pointer and not self.in_gesture and not self._space_held:
            self.setCursor(choose_tool(self.thing_at(self.pointer.screen), self.selection, self.pointer).cursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.scene.covered = self.selection if hides_itself(self.projection, self.selection) else NOTHING
        super().paintEvent(event)
        self.scene.covered = NOTHING

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on empty space that closes the field does only that."""
        only_closes = self.inline.isVisible() and not self.thing_at(event.position())
        self.inline.finish()
        if not only_closes:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Open a field on what was clicked. If the second press becomes a drag, that closes the field again."""
        self.mousePressEvent(event)
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if plain and self._tool and (owner := self._tool.pressed):
            on_disc = self.projection.region_at(event.position()) is not None
            label = self.scene.labels.at(event.position())
            self._open_field(owner, "length" if owner.roads else "name" if label and not on_disc else "items")

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if not self.inline.hasFocus():
            self.inline.finish()
            super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # AltGr, with which many keyboards type letters, comes as Ctrl and Alt together.
        held = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        command = held in (Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier)
        if self.inline.isVisible():
            self.inline.setFocus()
            QCoreApplication.sendEvent(self.inline, event)
        elif event.key() == Qt.Key.Key_Escape and not self.in_gesture:
            self.newest = NOTHING
            self.deselect()
        elif event.key() in ENTER_KEYS:
            self.edit_in_place()
        elif event.text().strip() and event.text().isprintable() and not command:
            self.edit_in_place() if event.text() in "0123456789." else self._type_name()
            if self.inline.isVisible():
                self.inline.insert(event.text())
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Korean is composed here until its first word ends, since moving the focus would cut a syllable short."""
        if (typed := (event.commitString() + event.preeditString()).strip()) and not self.inline.isVisible():
            self.edit_in_place() if typed.isdecimal() else self._type_name(composing=True)
        if self.inline.isVisible():
            QCoreApplication.sendEvent(self.inline, event)
            if event.commitString() and not event.preeditString():
                self.inline.setFocus()

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> object:
        if query == Qt.InputMethodQuery.ImCursorRectangle and self.inline.isVisible():
            return self.inline.geometry()
        return super().inputMethodQuery(query)
