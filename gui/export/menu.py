"""The Export menu."""

import os
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from itertools import takewhile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QImage
from PySide6.QtWidgets import QMenu, QProgressDialog

from lootpath.core.base.errors import LootpathError, Place, system_reason
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.formats import write_atomically
from lootpath.core.puzzles.solving import Result, result_csv, solve
from lootpath.gui.export.picture import MOST_SLIDES, Picture, frames, gif, png, slide_times, smooth_times
from lootpath.gui.files import file_dialogs
from lootpath.gui.files.saving import suggested_path
from lootpath.gui.results.view import Timeline
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.actions import Keys, submenu
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs


def _target(page: Page, title: str, file_types: dict[str, Sequence[str]]) -> Path:
    suggestion = suggested_path(page.document, next(iter(file_types.values()))[0])
    if page.document.is_from(suggestion):
        suggestion = suggestion.with_stem(f"{suggestion.stem}-result")
    if (target := file_dialogs.choose_target(page, title, suggestion, file_types)) is None:
        raise Cancelled
    if page.document.is_from(target[0]):
        raise LootpathError(tr("{name} is the puzzle's own file; expected another name", name=target[0].name))
    return target[0]


def _write(page: Page, path: Path, make: Callable[[Job], bytes]) -> None:
    wait_for(page, tr("Exporting {name}…", name=path.name), lambda job: write_atomically(path, make(job)))
    page.toast.tell(tr("Exported {name}.", name=path.name))


def _result(page: Page) -> Result:
    puzzle = page.document.puzzle
    return page.solver.current or wait_for(page, tr("Solving…"), lambda job: solve(puzzle, job).with_walks(job))


def _picture(page: Page) -> Picture:
    """What the canvas shows. A result that is out of date is left out."""
    page.presenter.playback.seek(page.presenter.playback.time)
    presenter, result, title = page.presenter, page.solver.current, page.document.puzzle.title
    if result is None or presenter.lagging:
        return Picture(page.canvas.scene, None, title or page.document.name)
    timeline, figures = presenter.view.timeline, presenter.view.figures
    caption = timeline.caption(presenter.playback.time) if timeline else title
    caption = page.inspector.explanation.sentence if page.inspector.explanation else caption
    return Picture(page.canvas.scene, presenter.overlay, result.headline(), caption, figures, presenter.time)


def _export_picture(page: Page) -> None:
    path = _target(page, tr("Export picture"), {tr("PNG image"): [".png"], tr("SVG drawing"): [".svg"]})
    drawn = _picture(page).svg() if path.suffix.lower() == ".svg" else _picture(page).image()
    _write(page, path, lambda job: png(drawn) if isinstance(drawn, QImage) else drawn)


def _copy_picture(page: Page) -> None:
    QGuiApplication.clipboard().setImage(_picture(page).image())
    page.toast.tell(tr("Copied the picture."))


def _export_table(page: Page) -> None:
    result = _result(page)
    path = _target(page, tr("Export table"), {tr("CSV table"): [".csv"]})
    # With the mark, a spreadsheet reads names in any script correctly.
    _write(page, path, lambda job: result_csv(result, job).encode("utf-8-sig"))


def _replay(page: Page) -> tuple[Picture, Timeline]:
    """The replay that is chosen, or else the first. It is made afresh, so that the one on show keeps its time."""
    presenter, result = page.presenter, _result(page)
    presenter.playback.seek(presenter.playback.time)
    assert presenter.replay
    view = wait_for(page, tr("Preparing the replay…"), partial(presenter.replay.make, result, page.picked))
    assert view.timeline and view.overlay
    view.overlay.subject = page.picked
    return Picture(page.canvas.scene, view.overlay, result.headline(), figures=view.figures), view.timeline


def _draw_frames(
    page: Page, picture: Picture, timeline: Timeline, times: list[float], sharp: bool
) -> Generator[QImage, None, None]:
    """Yield the frames under a progress dialog. They are painted on the GUI thread, which handles events between."""
    progress = QProgressDialog(tr("Drawing the frames…"), tr("Cancel"), 0, len(times), page)
    progress.setObjectName("waiting")
    progress.setWindowTitle("Lootpath")
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setMinimumDuration(0)
    try:
        for done, image in enumerate(frames(picture, timeline, times, sharp)):
            progress.setValue(done)
            if progress.wasCanceled():
                raise Cancelled
            yield image
    finally:
        progress.close()
        progress.deleteLater()


def _export_gif(page: Page) -> None:
    picture, timeline = _replay(page)
    path = _target(page, tr("Export replay"), {tr("Animated GIF"): [".gif"]})
    images = list(_draw_frames(page, picture, timeline, smooth_times(timeline), sharp=False))
    _write(page, path, partial(gif, images))


def _export_frames(page: Page) -> None:
    picture, timeline = _replay(page)
    first = _target(page, tr("Export frames"), {tr("Numbered PNG images"): [".png"]})
    times = slide_times(timeline)
    series = [first.with_stem(f"{first.stem}-{number:03}") for number in range(1, MOST_SLIDES + 1)]
    paths, leftovers = series[: len(times)], list(takewhile(os.path.lexists, series[len(times) :]))
    if taken := [*filter(os.path.lexists, paths), *leftovers]:
        question = trn(
            "{name} already exists. Replace it?",
            "{count} frames already exist, from {name} on. Replace them all?",
            len(taken),
            name=taken[0].name,
        )
        if not messages.ask(page, question, {"replace": tr("Replace")}):
            return
    with closing(_draw_frames(page, picture, timeline, times, sharp=True)) as images:
        for path, image in zip(paths, images, strict=True):
            write_atomically(path, png(image))
    for path in leftovers:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise LootpathError(system_reason(error), Place(str(path))) from None
    name = paths[0].name
    page.toast.tell(trn("Exported 1 frame, {name}.", "Exported {count} frames, from {name} on.", len(paths), name=name))


def _reporting(export: Callable[[Page], None], page: Page) -> None:
    try:
        export(page)
    except LootpathError as error:
        messages.show_error(page, tr("The export failed."), error)
    except Cancelled:
        pass


def export_menu(tabs: Tabs) -> QMenu:
    def export(name: str, text: str, run: Callable[[Page], None], keys: Keys = ()) -> QAction:
        needs_replay = run in (_export_gif, _export_frames)
        action = partial(_reporting, run)
        return tabs.page_action(name, text, action, keys=keys, when=lambda p: not needs_replay or p.presenter.replay)

    actions = [
        export("export_picture", tr("&Picture as PNG or SVG…"), _export_picture, "Ctrl+E"),
        export("copy_picture", tr("Picture to the &clipboard"), _copy_picture, "Ctrl+Shift+E"),
        export("export_gif", tr("Replay as animated &GIF…"), _export_gif),
        export("export_frames", tr("Replay as numbered &frames…"), _export_frames),
        export("export_table", tr("Result &table as CSV…"), _export_table),
    ]
    return submenu(tabs.window(), "export", tr("&Export"), actions)
