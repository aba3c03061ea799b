"""What the window needs from an editor, and how a kind of puzzle is fitted into one."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from lootpath.core.puzzles.solving import Result
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.canvas.scene import Overlay, Scene
from lootpath.gui.document.document import Document
from lootpath.gui.widgets.actions import Entry, Keys, MenuEntries, make_action

C = TypeVar("C", bound=Canvas[Any])


class Editor(QObject, Generic[C]):
    """One for each window. It owns the tools and the side panel, and points them at whichever canvas is in front.

    The window shows and enables an editor's entries only while that editor has a canvas.
    """

    sidebar: QWidget
    panes: Sequence[QWidget] = ()
    """For the drawer. Each needs an object name, and its accessible name is its title."""

    def __init__(self, parent: QWidget, setups: Mapping[str, Any]) -> None:
        """`setups` has the `EditorSetup` of each kind that this editor serves, by name."""
        super().__init__(parent)
        self.canvas: C | None = None
        self.toolbar_entries: list[Entry] = []
        self.menu_entries: MenuEntries = {}

    def canvas_action(
        self, name: str, text: str, run: Callable[[C], object], icon: str = "", keys: Keys = ()
    ) -> QAction:
        """An action on the canvas in front. It ends any drag first."""

        def run_on_canvas() -> None:
            if self.canvas:
                self.canvas.finish_gesture()
                run(self.canvas)

        return make_action(self, name, text, run_on_canvas, icon, keys)

    def make_canvas(self, document: Document) -> C:
        raise NotImplementedError

    def offers(self, pane: QWidget, answer_hidden: bool) -> bool:
        """Whether one of its `panes` applies to the puzzle in front, and gives no hidden answer away."""
        return self.canvas is not None

    def refresh(self) -> None:
        """Show the current canvas's puzzle in the side panel. Called after each finished edit, not during a drag."""

    def show_result(self, result: Result | None) -> None:
        """The result for the puzzle in front as it is now, or None while there is none. It is called often."""

    def attach(self, canvas: C | None) -> None:
        self.canvas = canvas

    def begin_document(self) -> None:
        """A file was opened or made: go back to the tool that a newcomer expects."""


class EditorSetup(ABC):
    """Which editor a kind is drawn in, and what the kind adds to it. Each editor has a subclass."""

    editor: ClassVar[type[Editor[Any]]]
    large_size: ClassVar[float] = math.inf
    """On a puzzle of a greater `size`, the result panel's tables are not repainted during a stroke, to save time."""

    @abstractmethod
    def scene(self, puzzle: Any) -> Scene[Any]: ...

    @abstractmethod
    def lesson_overlay(self, show: Any) -> Overlay:
        """Draws the marks of a `LessonShow`."""

    def sketch(self, puzzle: Any) -> Scene[Any] | None:
        """A scene for a thumbnail, which is made and painted in a few milliseconds. None if there can be none."""
        return self.scene(puzzle)
