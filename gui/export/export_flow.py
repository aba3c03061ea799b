"""The steps that exports from the window share: getting the result, choosing a file, and writing it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.base.translation import tr
from lootpath.core.formats import write_atomically
from lootpath.core.puzzles.solving import Result, solve
from lootpath.gui.files import file_dialogs
from lootpath.gui.files.saving import suggested_path
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page


def choose_file(page: Page, title: str, file_types: dict[str, Sequence[str]]) -> Path:
    suggestion = suggested_path(page.document, next(iter(file_types.values()))[0])
    if page.document.is_from(suggestion):
        suggestion = suggestion.with_stem(f"{suggestion.stem}-result")
    if (target := file_dialogs.choose_target(page, title, suggestion, file_types)) is None:
        raise Cancelled
    if page.document.is_from(target[0]):
        raise LootpathError(tr("{name} is the puzzle's own file; expected another name", name=target[0].name))
    return target[0]


def write_file(page: Page, path: Path, make: Callable[[Job], bytes]) -> None:
    wait_for(page, tr("Exporting {name}…", name=path.name), lambda job: write_atomically(path, make(job)))
    page.toast.tell(tr("Exported {name}.", name=path.name))


def result_of(page: Page) -> Result:
    puzzle = page.document.puzzle
    return page.solver.current or wait_for(page, tr("Solving…"), lambda job: solve(puzzle, job).with_walks(job))


@contextmanager
def counting(page: Page, text: str) -> Iterator[Callable[[int, int], None]]:
    """A progress dialog for painting, which stays on the GUI thread. Tell it the count and the total."""
    progress = QProgressDialog(text, tr("Cancel"), 0, 1, page)
    progress.setObjectName("waiting")
    progress.setWindowTitle("Lootpath")
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.reset()  # or it would show by itself, in front of any dialog that comes before the first count
    progress.setMinimumDuration(0)

    def count(done: int, total: int) -> None:
        progress.setMaximum(total)
        progress.setValue(done)
        if progress.wasCanceled():
            raise Cancelled

    try:
        yield count
    finally:
        progress.close()
        progress.deleteLater()
