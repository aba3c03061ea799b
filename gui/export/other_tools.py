"""The current puzzle as a file for another tool: a map for Tiled, or a network for Graphviz."""

from lootpath.core.base.translation import sentence, tr
from lootpath.core.formats import FORMATS, write_file
from lootpath.gui.export.dialog import Choices
from lootpath.gui.export.export_flow import choose_file
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page


def _export(page: Page, title: str, formats: tuple[str, ...]) -> None:
    puzzle = page.document.puzzle
    path = choose_file(page, title, {FORMATS[name].label(): FORMATS[name].extensions for name in formats})
    notices = wait_for(page, tr("Exporting {name}…", name=path.name), lambda job: write_file([puzzle], path, None, job))
    page.toast.tell("\n".join([tr("Exported {name}.", name=path.name), *(sentence(each.message) for each in notices)]))


def export_for_tiled(page: Page, choices: Choices) -> Choices:
    _export(page, tr("Export a map for Tiled"), ("tmx", "tmj"))
    return choices


def export_for_graphviz(page: Page, choices: Choices) -> Choices:
    _export(page, tr("Export a network for Graphviz"), ("dot",))
    return choices
