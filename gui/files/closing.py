"""The one guard that every closing or replacing of a document goes through. It asks before any work is lost."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from lootpath.core.base.translation import tr
from lootpath.gui.document.document import Document
from lootpath.gui.files import saving
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.controls import after_typing
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs


def close_pages(tabs: Tabs, pages: Sequence[Page], first: Callable[[], object] = lambda: None) -> bool:
    """Close them all if the user agrees to each, and otherwise none. `first` runs once they have agreed."""
    if not _may_discard(tabs, pages, reloading=False):
        return False
    first()
    for page in pages:
        tabs.remove_page(page)
    return True


def reload_page(tabs: Tabs, old: Page, load: Callable[[], Page | None]) -> None:
    """Put the page that `load` opens in the place of `old`, which stays if it opens none."""
    if _may_discard(tabs, [old], reloading=True) and (new := load()):
        tabs.tabBar().moveTab(tabs.indexOf(new), tabs.indexOf(old))
        tabs.remove_page(old)


@after_typing
def _may_discard(tabs: Tabs, pages: Sequence[Page], reloading: bool) -> bool:
    for page in pages:
        page.canvas.finish_gesture()
        page.document.check_file()
    for place, page in enumerate(pages):
        document = page.document
        if document.holds_work:
            tabs.setCurrentWidget(page)
            if (faulty := document.faulty_texts) and document.index not in faulty:
                document.pick(min(faulty))
            remaining = sum(each.document.holds_work for each in pages[place:])
            choice = _ask(tabs.window(), document, remaining, reloading)
            if choice == "discard_all":
                return True
            save = {"save": saving.save, "save_as": saving.save_as}.get(choice or "")
            if choice is None or (save and not save(tabs.window(), document)):
                return False
    return True


def _ask(parent: QWidget, document: Document, remaining: int, reloading: bool) -> str | None:
    name, choices = document.name, {"save": tr("Save")} if document.modified else {}
    if reloading:
        question = tr(
            "Another program has changed {name}. Opening it again would lose the unsaved work in its tab.", name=name
        )
        choices = {"save_as": tr("Save as…")} if document.modified else {}
    elif document.file_missing:
        question = tr("{name} has been deleted, moved or emptied, so this tab holds the only copy. Save it?", name=name)
    else:
        question = tr("Save the changes to {name}?", name=name) if choices else tr("Close {name}?", name=name)
    if document.faulty_texts:
        question += "\n\n" + tr("The text pane holds text with an error, which cannot be saved.")
    choices["discard"] = tr("Discard and open") if reloading else tr("Discard")
    if remaining > 1:
        choices["discard_all"] = tr("Discard all {count}", count=remaining)
    return messages.ask(parent, question, choices, destructive=("discard", "discard_all"))
