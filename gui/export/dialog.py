"""The small dialog in front of each export: the choices that apply to it, beside a preview."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPageSize, QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QDialogButtonBox, QPushButton, QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled
from lootpath.core.base.translation import sentence, tr
from lootpath.gui.widgets.actions import action_button, make_action
from lootpath.gui.widgets.controls import column, dialog_buttons, label, named, panel, row, run_dialog, show_text

_PREVIEW = QSize(480, 400)


@dataclass(frozen=True)
class Choices:
    solution: bool = True
    theme: str = "light"
    size: float = 1.0
    table: bool = False
    question_first: bool = False
    by_round: bool = False
    every_puzzle: bool = True
    per_page: int = 2
    paper: QPageSize.PageSizeId | None = None
    """None for the one that is usual where the user lives."""


@dataclass(frozen=True)
class Option:
    field: str
    """Of `Choices`."""
    caption: str
    values: Mapping[Any, str] | None = None
    """With their captions. Without any it is a check box."""
    about: str = ""


@dataclass(frozen=True)
class Preview:
    page: Callable[[int, int], QImage]
    """Takes a page's index, and the width in pixels that would do."""
    caption: str = ""
    page_count: int = 1
    notices: Sequence[str] = ()


class ExportDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        options: Sequence[Option],
        choices: Choices,
        preview: Callable[[Choices], Preview],
        accept: str = "",
    ) -> None:
        """`preview` may raise `LootpathError`, which says why there can be no export with those choices."""
        super().__init__(parent)
        self.setObjectName("export_dialog")
        self.setWindowTitle(title)
        self.choices, self._make_preview = choices, preview
        self._preview: Preview | None = None
        self._page = 0
        self._picture = named(label(role="preview", wrap=True), "export_preview", tr("Preview"))
        self._picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._picture.setFixedSize(_PREVIEW + QSize(22, 22))
        self._caption = named(label(role="muted"), "export_caption", tr("About the preview"))
        self._notices = named(label(role="notice", wrap=True), "export_notices", tr("Notices"))
        self._turners = [
            make_action(self, "preview_back", tr("Previous page"), lambda: self._turn(-1), "chevron-left", "PgUp"),
            make_action(self, "preview_on", tr("Next page"), lambda: self._turn(1), "chevron-right", "PgDown"),
        ]
        self._turning = panel(row(*map(action_button, self._turners), spacing=0))
        self._buttons = dialog_buttons(self, accept or tr("Export…"))
        fields = panel(column(*(part for option in options for part in self._field(option)), 4, self._notices, None))
        fields.setFixedWidth(230)
        shown = column(self._picture, row(self._caption, None, self._turning), spacing=4)
        self.setLayout(column(row(shown, fields, spacing=18), self._buttons, margin=18))
        self.findChildren(QWidget, f"export_{options[0].field}")[0].setFocus()
        self._refresh()

    def add_button(self, button: QPushButton) -> None:
        self._buttons.addButton(button, QDialogButtonBox.ButtonRole.ActionRole)
        button.setEnabled(self._preview is not None)

    def ask(self) -> Choices:
        """Raises `Cancelled` if the dialog is."""
        if not run_dialog(self):
            raise Cancelled
        return self.choices

    def _field(self, option: Option) -> list[QWidget]:
        name, value = f"export_{option.field}", getattr(self.choices, option.field)
        if option.values is None:
            check = named(QCheckBox(option.caption), name, option.caption)
            check.setChecked(value)
            check.toggled.connect(lambda checked: self._choose(option.field, checked))
            return [check, *([label(option.about, "muted", wrap=True)] if option.about else [])]
        box, values = named(QComboBox(), name, option.caption), list(option.values)
        box.addItems(list(option.values.values()))
        box.setCurrentIndex(values.index(value))
        box.currentIndexChanged.connect(lambda index: self._choose(option.field, values[index]))
        return [panel(column(label(option.caption, "muted"), box, spacing=2))]

    def _choose(self, field: str, value: Any) -> None:
        self.choices = replace(self.choices, **{field: value})
        self._refresh()

    def _refresh(self) -> None:
        self._preview = None
        try:
            self._preview = self._make_preview(self.choices)
        except LootpathError as error:
            self._picture.setText(sentence(error.message))
        except Cancelled:
            self._picture.setText(tr("The preview was cancelled."))
        for button in self._buttons.buttons():
            button.setEnabled(self._preview is not None or button.objectName() == "cancel")
        notices = self._preview.notices if self._preview else []
        show_text(self._notices, "\n".join([*notices[:3], *["…"][: len(notices) > 3]]))
        self._turn(0)

    def _turn(self, by: int) -> None:
        preview, count = self._preview, self._preview.page_count if self._preview else 1
        self._page = min(max(self._page + by, 0), count - 1)
        self._turning.setVisible(count > 1)
        for turner, possible in zip(self._turners, (self._page > 0, self._page < count - 1), strict=True):
            turner.setEnabled(possible)
        place = tr("Page {number:,} of {count:,}", number=self._page + 1, count=count) if count > 1 else ""
        self._caption.setText("  ·  ".join(filter(None, (place, preview.caption if preview else ""))))
        if preview:
            room = _PREVIEW * self.devicePixelRatioF()
            smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            picture = QPixmap.fromImage(preview.page(self._page, 2 * room.width()).scaled(room, *smooth))
            picture.setDevicePixelRatio(self.devicePixelRatioF())
            self._picture.setPixmap(picture)


def look_options() -> list[Option]:
    return [
        Option("theme", tr("Colours"), {"light": tr("Light"), "dark": tr("Dark")}),
        Option("size", tr("Size"), {0.5: tr("Small"), 1.0: tr("Medium"), 2.0: tr("Large")}),
    ]
