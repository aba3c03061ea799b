"""Puts the editors, panels and actions into the main window, and keeps them in step with the page in front."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QStackedWidget, QWidget

from lootpath.core.base.translation import tr, undirected
from lootpath.core.model.puzzle import Subject
from lootpath.gui.canvas.editor import Editor, EditorSetup
from lootpath.gui.dialogs.shortcut_sheet import show_shortcuts
from lootpath.gui.document.document import Document
from lootpath.gui.export.menu import export_menu
from lootpath.gui.files.closing import close_pages
from lootpath.gui.files.drag_and_drop import DropTarget
from lootpath.gui.files.following import Follower
from lootpath.gui.files.opening import Opener
from lootpath.gui.files.paste_dialog import ask_for_input
from lootpath.gui.files.recent import LastFiles, RecentFiles
from lootpath.gui.panels.drawer import Drawer
from lootpath.gui.panels.lesson.panel import LessonPanel
from lootpath.gui.panels.lesson.question_bar import QuestionBar
from lootpath.gui.panels.play_panel import PlayPanel
from lootpath.gui.panels.replay_bar import ReplayBar
from lootpath.gui.panels.result_panel import ResultPanel
from lootpath.gui.panels.review.pane import ReviewPane
from lootpath.gui.panels.sidebar import Sidebar
from lootpath.gui.panels.status_bar import StatusBar
from lootpath.gui.panels.text_pane import TextPane
from lootpath.gui.puzzles.registry import KIND_UIS
from lootpath.gui.results.view import PUZZLE_ONLY
from lootpath.gui.shell.checking import Checking
from lootpath.gui.shell.clipboard import clipboard_entries
from lootpath.gui.shell.commands import WindowCommands, build_toolbar, editor_actions, fill_menus
from lootpath.gui.shell.preferences import language_menu, theme_menu
from lootpath.gui.shell.window_layout import WindowLayout
from lootpath.gui.widgets.actions import Entry, MenuEntries, make_action
from lootpath.gui.widgets.controls import column, panel
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

if TYPE_CHECKING:
    from lootpath.gui.dialogs.help.window import HelpWindow


def _make_editors(window: QMainWindow) -> dict[str, Editor[Any]]:
    """By kind. Kinds that are drawn in the same editor share one, which is given the setup of each."""
    setups: dict[type[Editor[Any]], dict[str, EditorSetup]] = {}
    for name, ui in KIND_UIS.items():
        setups.setdefault(ui.parts.setup.editor, {})[name] = ui.parts.setup
    editors = {make: make(window, by_kind) for make, by_kind in setups.items()}
    return {name: editors[ui.parts.setup.editor] for name, ui in KIND_UIS.items()}


class Assembly(QObject):
    def __init__(
        self, window: QMainWindow, layout: WindowLayout, bar: dict[str, QMenu], recent: RecentFiles, last: LastFiles
    ) -> None:
        super().__init__(window)
        self._window, self._layout, self._last_files = window, layout, last
        self._tools_menu = bar["tools"]
        self._quitting = False
        self.tabs = Tabs()
        self.opener = Opener(window, self.tabs, self.show_document)
        self.commands = WindowCommands(window, self.tabs, self.opener)
        self._checking = Checking(window, self.tabs, self.show_document)
        self._editor_by_kind = _make_editors(window)
        self._editors = editors = list(dict.fromkeys(self._editor_by_kind.values()))

        self.opener.file_used.connect(recent.add)
        # Not only on quitting, which a crash would skip.
        self.opener.file_used.connect(self._remember_files)
        self.tabs.page_removed.connect(lambda page: self._remember_files() if page.document.path else None)
        DropTarget(window, self.opener)

        self._drawer = Drawer()
        self._review = ReviewPane(self.tabs)
        self._panes: dict[QAction, tuple[Editor[Any], QWidget]] = {}
        self._replay_bar = ReplayBar()
        pages = panel(column(self.tabs, QuestionBar(self.tabs, self.commands.lessons), self._replay_bar, spacing=0))
        layout.add_pages(pages, self._drawer)
        self._sidebar = sidebar = Sidebar(self.tabs, editors)
        self._results = ResultPanel(self.commands.cancel, self.commands.longer)
        self._results.hovered.connect(self._hover)
        self._results.picked.connect(self._pick)
        window.setStatusBar(StatusBar(self.tabs, self._drawer.buttons))
        self._beside = QStackedWidget()
        self._play_panel = PlayPanel(self.tabs, self.commands.playing)
        self._lesson_panel = LessonPanel(self.tabs, self.commands.lessons, self.commands.cancel)
        for each in (self._results, self._play_panel, self._lesson_panel):
            self._beside.addWidget(each)
        self._beside.setMinimumWidth(300)
        self._sidebar_dock = layout.add_dock("sidebar", tr("Palette"), sidebar, Qt.DockWidgetArea.LeftDockWidgetArea)
        self._beside_dock = layout.add_dock(
            "results", tr("Result"), self._beside, Qt.DockWidgetArea.RightDockWidgetArea
        )
        layout.chrome += [build_toolbar(window, self.commands, editors, self._checking.check), window.statusBar()]

        fill_menus(bar, self.commands, editors, self._menu_entries(editors, recent, sidebar.entries))
        layout.restore_panels()

        self.tabs.tabCloseRequested.connect(lambda index: close_pages(self.tabs, [self.tabs.pages[index]]))
        self.tabs.canvas_changed.connect(self._show_canvas)
        self._checking.toggled.connect(self._show_canvas)
        self.commands.solve.triggered.connect(self._checking.give_way)
        self.tabs.list_changed.connect(self._refresh_editor)
        self.tabs.file_changed.connect(self._show_title)
        self.tabs.result_changed.connect(self._show_result)
        self.tabs.list_changed.connect(self._show_result)  # which is when a stroke ends
        self._show_canvas()
        self._show_title()
        self._show_result()

    def _menu_entries(self, editors: list[Editor[Any]], recent: RecentFiles, of_sidebar: list[Entry]) -> MenuEntries:
        window, commands, add = self._window, self.commands, partial(make_action, self)
        text = tr("New from &generator…")
        generate = add("new_from_generator", text, self._generate, "dice-multiple-outline", "Ctrl+Shift+G")
        check = self._checking.check
        paste = add(
            "paste_input", tr("Paste a problem's &input…"), partial(ask_for_input, window, self.opener.open_text)
        )
        pack = add("play_pack", tr("Play the &levels that come with Lootpath"), self._play_pack)
        self.ways_in = {"play_pack": pack, "paste_input": paste, "check": check}
        """The actions that the welcome page offers too."""
        saving = commands.save, commands.save_as, export_menu(self.tabs)
        return {
            "new": [generate],
            "file": [recent.menu, self._last_files.action, paste, Follower(self.tabs, self.opener).menu, None, *saving],
            "edit": clipboard_entries(self.tabs, self.opener),
            "view": [*self._replay_bar.entries, None, *self._fill_drawer(editors)],
            "preferences": [theme_menu(window), language_menu(window)],
            "puzzle": [self._review.menu, check, self._checking.grade, None, *of_sidebar],
            "help": [
                add("rules", tr("&Rules of the puzzles"), self._show_rules, keys="Shift+F1"),
                add("manual", tr("&Manual"), lambda: self._help.show_topic("window.md"), keys="Ctrl+F1"),
                add("shortcuts", tr("&Keyboard and mouse"), partial(show_shortcuts, window), keys="F1"),
                None,
                pack,
            ],
        }

    def show_document(self, document: Document) -> Page:
        page = Page(document, self._editor_by_kind)
        page.editor.begin_document()
        self.tabs.add_page(page)
        return page

    @cached_property
    def _help(self) -> "HelpWindow":
        from lootpath.gui.dialogs.help.window import HelpWindow

        return HelpWindow(self._window)

    def _show_rules(self) -> None:
        self._help.show_topic(self.tabs.page.document.puzzle.kind if self.tabs.page else next(iter(KIND_UIS)))

    def _play_pack(self) -> None:
        page = self.opener.open_pack()
        page.presenter.choose(PUZZLE_ONLY)  # or leaving play would spoil the level
        if not page.playing.canvas:
            page.playing.start()

    def _generate(self) -> None:
        from lootpath.gui.dialogs.generator import new_from_generator

        new_from_generator(self._window, self.show_document)

    def _fill_drawer(self, editors: list[Editor[Any]]) -> list[Entry]:
        self._show_text = self._drawer.add_pane(TextPane(self.tabs), "Ctrl+T")
        self._show_review = self._drawer.add_pane(self._review, "Ctrl+Shift+M")
        self._review.counted.connect(self._count_findings)
        for editor in editors:
            panes = {self._drawer.add_pane(pane): (editor, pane) for pane in editor.panes}
            self._panes |= panes
            editor.menu_entries.setdefault("view", []).extend(panes)
        return [self._show_text, self._show_review]

    def _count_findings(self, count: int, any_error: bool) -> None:
        text = tr("Review ({count})", count=count) if count else tr("Review")
        self._drawer.mark(self._show_review, text, alarming=any_error)

    def _show_canvas(self) -> None:
        page = self.tabs.page
        playing = bool(page and page.playing.canvas)
        in_lesson = bool(page and page.in_lesson)
        editing = not playing and not in_lesson
        checking = self._checking.open_panel if editing else None
        if checking and not page:
            self._layout.show_only(self._beside_dock, tr("A puzzle that the program gets wrong will be drawn here."))
        else:
            self._layout.show_pages(page is not None, without=None if editing else self._sidebar_dock)
        self._layout.widen(self._beside_dock, LessonPanel.WIDTH if in_lesson else checking.WIDTH if checking else None)
        self._replay_bar.setVisible(not playing)
        self._show_text.setVisible(page is not None and not playing)
        # All its entries are an editor's, so it would otherwise open empty.
        self._tools_menu.menuAction().setEnabled(page is not None and editing)
        for each in self.tabs.pages:
            each.canvas.setObjectName("")
            each.front.setObjectName("canvas" if each is page else "")
        for editor in self._editors:
            active = page is not None and editor is page.editor and editing
            editor.attach(page.canvas if page and active else None)
            for action in editor_actions(editor):
                action.setVisible(active)
        beside = self._play_panel if playing else self._lesson_panel if in_lesson else checking or self._results
        if beside is not self._beside.currentWidget():
            if self._beside.indexOf(beside) < 0:
                self._beside.addWidget(beside)
            self._beside.setCurrentWidget(beside)
            self._refresh_editor()
            self._show_result()

    def _refresh_editor(self) -> None:
        if page := self.tabs.page:
            page.editor.refresh()
        self._offer_panes()

    def _offer_panes(self) -> None:
        hidden = bool(self.tabs.page and (self.tabs.page.hides_answer or self.tabs.page.in_lesson))
        for action in (self._show_review, self._review.menu.menuAction()):
            action.setVisible(self.tabs.page is not None and not hidden)
        for action, (editor, pane) in self._panes.items():
            action.setVisible(editor.offers(pane, hidden))

    def _show_title(self) -> None:
        page = self.tabs.page
        name = undirected(page.document.name).replace("[*]", "[*][*]") if page else ""
        self._window.setWindowTitle(f"{name}[*] – Lootpath" if page else "Lootpath[*]")
        self._window.setWindowModified(bool(page and page.document.modified))

    def _show_result(self) -> None:
        page = self.tabs.page
        self._replay_bar.show_presenter(page.presenter if page and not page.playing.canvas else None)
        self._offer_panes()
        if page and not page.presenter.choice.lesson:
            self._results.refresh(page)
            self._sidebar.hide_answers(page.hides_answer)
            page.editor.show_result(None if page.hides_answer else page.solver.current)

    def _hover(self, subject: Subject | None) -> None:
        if (page := self.tabs.page) and not page.solver.stale:
            page.inspector.hover(subject)

    def _pick(self, subject: Subject | None) -> None:
        # The rows of an outdated result may number the regions differently.
        if (page := self.tabs.page) and not page.solver.stale:
            page.pick(subject)
            if subject is not None:
                page.canvas.reveal(subject)

    def _remember_files(self) -> None:
        if not self._quitting:
            paths = [page.document.path for page in self.tabs.pages if page.document.path]
            self._last_files.remember(paths, self.tabs.page.document.path if self.tabs.page else None)

    def close_all(self) -> bool:
        """For quitting. False if the user would rather keep a page."""

        def remember() -> None:
            self._layout.remember()
            # A run in which no file was opened leaves the offer as it found it.
            if any(page.document.path for page in self.tabs.pages):
                self._remember_files()
            self._quitting = True
            self._checking.close_down()

        return close_pages(self.tabs, self.tabs.pages, remember)
