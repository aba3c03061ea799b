"""The actions that start and end play, and those that work only during it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QAction

from lootpath.core.base.translation import tr
from lootpath.core.playing.game import Origin
from lootpath.gui.map_editor.canvas import MapCanvas
from lootpath.gui.map_editor.paint.geometry import cell_at
from lootpath.gui.play.canvas import PlayCanvas
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.widgets.actions import Entry, Keys, submenu
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

Played = PlayCanvas[Any, Any]


def _is_playable(page: Page) -> bool:
    return parts_of(page.document.puzzle).play is not None


def _starts_anywhere(page: Page) -> bool:
    return _is_playable(page) and isinstance(page.canvas, MapCanvas)


def _play_from_here(page: Page) -> None:
    """From the cell under the pointer or the cell cursor. From the menu there may be neither, and a click says."""
    edited, pointer = page.canvas, page.front.pointer
    assert isinstance(edited, MapCanvas)
    played = page.playing.canvas
    if edited.cell_cursor.shown and not played:
        page.playing.start(Origin(cell=edited.cell_cursor.cell))
    elif pointer and edited.puzzle.contains(cell_at(pointer.world)):
        page.playing.start(Origin(played.role if played else None, cell_at(pointer.world)))
    else:
        page.playing.choose_start()


def _next_role(canvas: Played) -> None:
    roles = list(canvas.roles())
    canvas.origin_chosen.emit(Origin(roles[(roles.index(canvas.role) + 1) % len(roles)]))  # type: ignore[arg-type]


def _has_next(canvas: Played) -> bool:
    return canvas.document.index + 1 < len(canvas.document.puzzles)


class PlayActions:
    def __init__(self, tabs: Tabs) -> None:
        self._tabs = tabs
        self.play = tabs.page_action(
            "play", tr("&Play"), self._toggle, "gamepad-variant-outline", "F9", _is_playable, True
        )
        self.play.setCheckable(True)
        from_here = tabs.page_action(
            "play_from_here", tr("Play from &here"), _play_from_here, "", "Shift+F9", _starts_anywhere, True
        )
        add = self._in_play
        self.take_back = add("take_back", tr("Take back"), lambda c: c.undo(), "undo", "Z", lambda c: c.game.steps)
        self.restart = add("restart", tr("Restart"), lambda c: c.go_back_to(0), "restart", "R", lambda c: c.game.steps)
        self.hint = add(
            "hint", tr("Hint"), lambda c: c.ask_hint(), "lightbulb-outline", "H", lambda c: c.game.standing == "playing"
        )
        self.before_fatal = add(
            "before_fatal_move",
            tr("Back to before the fatal move"),
            lambda c: c.go_back_to(c.game.fatal_step - 1),
            keys="B",
            when=lambda c: c.game.fatal_step,
        )
        self.real_start = add(
            "real_start",
            tr("Play from the real start"),
            lambda c: c.origin_chosen.emit(Origin(c.role)),
            keys="Home",
            when=lambda c: c.game.origin.cell,
        )
        role = add("next_role", tr("Be the next player"), _next_role, keys="P", when=lambda c: len(c.roles()) > 1)
        self.next = add(
            "play_next", tr("Next puzzle"), lambda c: c.moved_on.emit(1), "chevron-right", "PgDown", _has_next
        )
        self.previous = add(
            "play_previous",
            tr("Previous puzzle"),
            lambda c: c.moved_on.emit(-1),
            "chevron-left",
            "PgUp",
            lambda c: c.document.index,
        )
        self.leave = add("end_play", tr("Back to editing"), lambda c: self.play.trigger(), "pencil-outline", "Esc")
        during = [self.take_back, self.restart, self.hint, self.before_fatal, self.real_start, role]
        leaving = [None, self.next, self.previous, None, self.leave]
        menu = submenu(tabs, "playing", tr("While pla&ying"), [*during, *leaving])
        self.entries: list[Entry] = [self.play, from_here, menu]
        self._only_in_play = [menu.menuAction(), *menu.actions()]
        tabs.canvas_changed.connect(self._show_state)
        self._show_state()

    def _in_play(
        self,
        name: str,
        text: str,
        run: Callable[[Played], object],
        icon: str = "",
        keys: Keys = (),
        when: Callable[[Played], object] = lambda canvas: True,
    ) -> QAction:
        def run_on(page: Page) -> None:
            if canvas := page.playing.canvas:
                run(canvas)
                page.setFocus()

        return self._tabs.page_action(
            name, text, run_on, icon, keys, lambda page: page.playing.canvas and when(page.playing.canvas), True
        )

    def _toggle(self, page: Page) -> None:
        page.playing.end() if page.playing.canvas else page.playing.start()
        self._show_state()

    def _show_state(self) -> None:
        self.play.setChecked(playing := bool(self._tabs.page and self._tabs.page.playing.canvas))
        # Their keys are those of the editors' tools, which are hidden in turn.
        for action in self._only_in_play:
            action.setVisible(playing)
