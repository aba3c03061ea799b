"""The Export menu, and Print."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled
from lootpath.core.base.translation import tr
from lootpath.gui.export import handouts, replays, stills
from lootpath.gui.export.dialog import Choices
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.actions import Key, Keys, submenu
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs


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
        needs_replay = export in (replays.export_gif, replays.export_frames)
        return tabs.page_action(
            name, text, partial(run, export), "", keys, lambda page: not needs_replay or page.presenter.replay, True
        )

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
    ]
    return submenu(tabs.window(), "export", tr("&Export and print"), entries)
