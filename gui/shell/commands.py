"""The window's own actions, as opposed to an editor's."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from lootpath.core.base.translation import tr
from lootpath.core.model.kinds import KINDS
from lootpath.gui.canvas.canvas import ZOOM_STEP
from lootpath.gui.files import saving
from lootpath.gui.files.closing import close_pages
from lootpath.gui.files.opening import Opener
from lootpath.gui.puzzles.interface import invitation
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.actions import literal, make_action, remembered_toggle
from lootpath.gui.widgets.controls import confirm_typing
from lootpath.gui.widgets.icons import icon
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

Key = QKeySequence.StandardKey


class WindowCommands:
    def __init__(self, window: QWidget, tabs: Tabs, opener: Opener) -> None:
        self._window, self._tabs = window, tabs
        self._need_page: list[QAction] = []
        self.new = {
            kind: make_action(
                window, f"new_{kind}", offer.label, partial(opener.new, kind), icon=offer.icon, keys=[offer.shortcut]
            )
            for kind, offer in ((kind, invitation(kind)) for kind in KINDS)
        }
        self.open = make_action(
            window, "open", tr("&Open…"), opener.choose, icon="folder-open-outline", keys=[Key.Open]
        )
        self.quit = make_action(window, "quit", tr("&Quit"), window.close, keys=["Ctrl+Q"])
        self.about = make_action(window, "about", tr("&About Lootpath"), self._about)

        on_page = self.on_page
        self.save = on_page(
            "save", tr("&Save"), lambda p: saving.save(window, p.document), icon="content-save-outline", keys=[Key.Save]
        )
        self.save_as = on_page(
            "save_as", tr("Save &as…"), lambda p: saving.save_as(window, p.document), keys=["Ctrl+Shift+S"]
        )
        self.close = on_page("close", tr("&Close"), self.close_page, keys=["Ctrl+W", Key.Close])
        self.undo = on_page("undo", tr("&Undo"), lambda p: p.document.undo(), icon="undo", keys=[Key.Undo])
        self.redo = on_page(
            "redo", tr("&Redo"), lambda p: p.document.redo(), icon="redo", keys=[Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"]
        )
        self.zoom = [
            on_page(
                "zoom_in",
                tr("Zoom &in"),
                lambda p: p.canvas.zoom_by(ZOOM_STEP),
                icon="magnify-plus-outline",
                keys=[Key.ZoomIn, "Ctrl+="],
            ),
            on_page(
                "zoom_out",
                tr("Zoom &out"),
                lambda p: p.canvas.zoom_by(1 / ZOOM_STEP),
                icon="magnify-minus-outline",
                keys=[Key.ZoomOut],
            ),
            on_page(
                "fit", tr("&Fit to window"), lambda p: p.canvas.fit(), icon="fit-to-screen-outline", keys=["Ctrl+0"]
            ),
        ]
        self.actual_size = on_page("actual_size", tr("&Actual size"), lambda p: p.canvas.zoom_to(1), keys=["Ctrl+1"])
        # On macOS Qt's Ctrl is the Command key, and Command+Tab is the system's. Its Meta is the Control key.
        control = "Meta" if sys.platform == "darwin" else "Ctrl"
        self.switch_tab = [
            on_page("next_tab", tr("Next tab"), lambda _: self._step_tab(1), keys=[f"{control}+Tab", "Ctrl+PgDown"]),
            on_page(
                "previous_tab",
                tr("Previous tab"),
                lambda _: self._step_tab(-1),
                keys=[f"{control}+Shift+Tab", "Ctrl+PgUp"],
            ),
        ]
        self.solve = on_page("solve", tr("&Solve"), lambda p: p.solver.solve(), keys=["F5"])
        self.solve.setIcon(icon("play", "on_accent"))
        self.solve.setIconVisibleInMenu(False)
        self.cancel = on_page("cancel", tr("&Cancel solving"), Page.cancel, keys=["Shift+F5"])
        self.search_longer = on_page("search_longer", tr("Search l&onger"), lambda p: p.solver.search_longer())
        self.live = remembered_toggle(window, "live", tr("&Live"), True, self._apply_live, ["Ctrl+F5"])
        self.live.setToolTip(tr("Solve after every edit"))
        tabs.page_added.connect(self._apply_live)

        for signal in (tabs.file_changed, tabs.result_changed):
            signal.connect(self._refresh)
        self._refresh()

    def on_page(self, name: str, text: str, run: Callable[[Page], object], **options: Any) -> QAction:
        """An action on the page in front, which is disabled while there is none."""

        def run_on_page() -> None:
            confirm_typing()
            if self._tabs.page:
                run(self._tabs.page)

        action = make_action(self._window, name, text, run_on_page, **options)
        self._need_page.append(action)
        return action

    def close_page(self, page: Page) -> None:
        close_pages(self._tabs, [page])

    def _apply_live(self) -> None:
        for page in self._tabs.pages:
            if page.solver.live != self.live.isChecked():
                page.solver.set_live(self.live.isChecked())

    def _step_tab(self, by: int) -> None:
        self._tabs.setCurrentIndex((self._tabs.currentIndex() + by) % self._tabs.count())
        self._tabs.currentWidget().setFocus()

    def _refresh(self) -> None:
        page = self._tabs.page
        enabled = dict.fromkeys(self._need_page, page is not None)
        undone = redone = ""
        if page:
            history = page.document.history
            undone, redone = history.undoText(), history.redoText()
            enabled |= {
                self.undo: history.canUndo(),
                self.redo: history.canRedo(),
                self.cancel: page.busy,
                self.search_longer: bool(page.solver.current and page.solver.current.can_search_longer),
            }
        self.undo.setText(tr("&Undo {step}", step=literal(undone)).strip())
        self.redo.setText(tr("&Redo {step}", step=literal(redone)).strip())
        for action, state in enabled.items():
            action.setEnabled(state)

    def _about(self) -> None:
        from importlib.metadata import version

        summary = tr("An editor and solver for three path puzzles: the raid, the heist and the drop.")
        messages.tell(self._window, f"Lootpath {version('lootpath')}\n\n{summary}")
