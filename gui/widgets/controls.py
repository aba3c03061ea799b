"""Small building blocks for panels and dialogs. Labels made here never read their text as HTML."""

import html
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from PySide6.QtCore import QLocale, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from lootpath.core.base.translation import tr, undirected

Widget = TypeVar("Widget", bound=QWidget)
Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")
Item = QWidget | QLayout | int | None
"""A part of a row or column. A number is a gap of that many pixels, and None takes up the spare room."""


def named(widget: Widget, name: str, accessible_name: str) -> Widget:
    widget.setObjectName(name)
    widget.setAccessibleName(accessible_name)
    return widget


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text.upper() if role == "section" else text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    if wrap:
        made.setMinimumWidth(1)  # or one long word of a user's would widen the whole panel
    return made


def show_text(target: QLabel, text: str) -> None:
    """Fill a label, and hide it when there is nothing to say."""
    target.setText(text)
    target.setVisible(bool(text))


def plain_tooltip(text: str) -> str:
    """A tooltip cannot be told that its text is plain, so it is given HTML that shows the text as it is."""
    return f"<p style='white-space:pre-wrap'>{html.escape(undirected(text))}</p>"


def _fill(box: QBoxLayout, items: tuple[Item, ...], margin: int, spacing: int) -> None:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(item)
        elif isinstance(item, QWidget):
            box.addWidget(item)
        else:
            box.addLayout(item)


def row(*items: Item, margin: int = 0, spacing: int = 6) -> QHBoxLayout:
    _fill(box := QHBoxLayout(), items, margin, spacing)
    return box


def column(*items: Item, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    _fill(box := QVBoxLayout(), items, margin, spacing)
    return box


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(6)
    layout.setHorizontalSpacing(12)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for caption, field in rows:
        caption_label = label(caption, "muted")
        caption_label.setMinimumHeight(field.sizeHint().height())  # level with the field's text
        layout.addRow(caption_label, field)
    return layout


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolled(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


def dialog_buttons(dialog: QDialog, accept: str, reject: str | None = None) -> QDialogButtonBox:
    """The buttons `accept` and `cancel`, in the platform's order. An empty caption leaves one out."""
    box, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
    for name, caption, button_role in (
        ("accept", accept, role.AcceptRole),
        ("cancel", tr("Cancel") if reject is None else reject, role.RejectRole),
    ):
        if caption:
            box.addButton(caption, button_role).setObjectName(name)
    box.accepted.connect(lambda: after_typing(dialog.accept)())
    box.rejected.connect(dialog.reject)
    return box


def after_typing(command: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """The one place where pending typing is committed: `command` runs once the field with the focus has reported.

    Every action and button goes through here, and so do changing tabs and closing them. A command need not care.
    """

    def run(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Value:
        # Every field reports its value when it loses the focus. A map takes no text, so a stroke on it goes on.
        if (field := QApplication.focusWidget()) and field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            field.clearFocus()
            if field.isVisible():
                field.setFocus()
        return command(*arguments, **keywords)

    return run


def push_button(name: str, text: str, run: Callable[[], object]) -> QPushButton:
    """A button that runs a command. Enter in a dialog does not press it, unless it is made the default."""
    button = named(QPushButton(text, autoDefault=False), name, text)
    button.clicked.connect(lambda: after_typing(run)())
    return button


def run_dialog(dialog: QDialog) -> bool:
    """Show a dialog, and return whether it was accepted. It can be read until control returns to the event loop."""
    accepted = dialog.exec()
    dialog.deleteLater()
    return bool(accepted)


def one_shot(parent: QObject, milliseconds: int, run: Callable[[], object]) -> QTimer:
    """A timer that calls `run` once, `milliseconds` after it was last started."""
    timer = QTimer(parent, interval=milliseconds, singleShot=True)
    timer.timeout.connect(run)
    return timer


@contextmanager
def quietly(*objects: QObject) -> Iterator[None]:
    """Show the document's values in fields without that counting as an edit."""
    blocked = [each.blockSignals(True) for each in objects]
    try:
        yield
    finally:
        for each, was_blocked in zip(objects, blocked, strict=True):
            each.blockSignals(was_blocked)


class WholeNumberBox(QDoubleSpinBox):
    """A spin box for whole numbers past 32 bits. It reports a typed number once it is complete."""

    def __init__(self, least: int, most: int) -> None:
        super().__init__()
        self.setLocale(QLocale.c())
        self.setDecimals(0)
        self.setRange(least, most)
        self.setKeyboardTracking(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def sizeHint(self) -> QSize:
        # Qt would make room for the largest value, which has up to thirteen digits.
        return QSize(60, super().sizeHint().height())

    minimumSizeHint = sizeHint

    @property
    def number(self) -> int:
        return round(self.value())

    def show_number(self, number: int) -> None:
        if number != self.number:
            with quietly(self):
                self.setValue(number)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling a panel must not edit whichever field passes under the pointer.
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def resize_within_screen(window: QWidget, size: QSize) -> None:
    """Resize a window, but no larger than its screen with room for the frame."""
    window.resize(size.boundedTo(window.screen().availableSize() * 0.94))


class Readout(QWidget):
    """Wraps a label whose text changes in every frame. A bare label has the whole window laid out again each time."""

    def __init__(self, label: QLabel, widest: str = "") -> None:
        """It has room for the `widest` text, or without one takes the room that is spare."""
        super().__init__()
        self._label, self._widest = label, widest
        label.setParent(self)
        across = QSizePolicy.Policy.Fixed if widest else QSizePolicy.Policy.Ignored
        self.setSizePolicy(across, QSizePolicy.Policy.Minimum)

    def sizeHint(self) -> QSize:
        bare, metrics = self._label.sizeHint(), self._label.fontMetrics()
        margins = self._label.contentsMargins()
        return QSize(metrics.horizontalAdvance(self._widest + " ") + margins.left() + margins.right(), bare.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label.resize(event.size())
