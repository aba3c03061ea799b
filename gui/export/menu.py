"""The Export menu, and Print."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled
from lootpath.core.base.translation import tr
from lootpath.core.puzzles.kind import MAP, NETWORK, kind_of
from lootpath.gui.export import handouts, other_tools, replays, stills
from lootpath.gui.export.dialog import Choices
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.actions import Key, Keys, submenu
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

_NEEDS: dict[object, Callable[[Page], object]] = {
    replays.export_gif: lambda page: page.presenter.replay,
    replays.export_frames: lambda page: page.presenter.replay,
    other_tools.export_for_tiled: lambda page: kind_of(page.document.puzzle).shape is MAP,
    other_tools.export_for_graphviz: lambda page: kind_of(page.document.puzzle).shape is NETWORK,
}


def export_menu(tabs: Tabs) -> QMenu:
    choices = Choices()

    def run(export: Callable[[Page, Choices], Choices], page: Page) -> None:
        """Each export starts from the choices of the last, but has the solution only if the window shows it."""
        nonlocal choices
        try:
            choices = export(page, replace(choices, solution=not page.hides_answer))
        except LootpathError as error:
            messages.show_error(page, tr("The export failed."), error)
        except Cancelled:
            pass

    def entry(name: str, text: str, export: Callable[[Page, Choices], Choices], keys: Keys = ()) -> QAction:
        return tabs.page_action(name, text, partial(run, export), "", keys, _NEEDS.get(export, lambda _: True), True)

    entries = [
        entry("export_web_page", tr("&Web page that plays offline…"), handouts.export_web_page),
        entry("export_worksheet", tr("Work&sheet as PDF…"), handouts.export_worksheet),
        entry("print", tr("Worksheet to the p&rinter…"), handouts.print_worksheet, Key.Print),
        None,
        entry("export_picture", tr("&Picture as PNG or SVG…"), stills.export_picture, "Ctrl+E"),
        entry("copy_picture", tr("Picture to the &clipboard"), stills.copy_picture, "Ctrl+Shift+E"),
        entry("export_gif", tr("Replay as animated &GIF…"), replays.export_gif),
        entry("export_frames", tr("Replay as numbered &frames…"), replays.export_frames),
        entry("export_table", tr("Result &table as CSV…"), stills.export_table),
        None,
        entry("export_tiled", tr("&Map for Tiled…"), other_tools.export_for_tiled),
        entry("export_dot", tr("&Network for Graphviz…"), other_tools.export_for_graphviz),
    ]
    return submenu(tabs.window(), "export", tr("&Export and print"), entries)
