"""Exports of the current puzzle as a picture, and as a table."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from PySide6.QtGui import QGuiApplication, QImage

from lootpath.core.base.translation import tr
from lootpath.core.puzzles.solving import Result, result_csv
from lootpath.gui.export.dialog import Choices, ExportDialog, Option, Preview, look_options
from lootpath.gui.export.export_flow import choose_file, result_of, write_file
from lootpath.gui.export.footer import Table
from lootpath.gui.export.picture import Picture, png, question_picture, solved_caption, solved_picture
from lootpath.gui.widgets.controls import push_button
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page


def _with_solution(page: Page, result: Result) -> Picture:
    """What the canvas shows, if that is this result."""
    presenter, scene = page.presenter, page.canvas.scene
    presenter.playback.seek(presenter.playback.time)
    page.quiz.withdraw()  # or the picture would have its marks without its words
    if page.hides_answer or presenter.lagging or not presenter.overlay or result is not page.solver.current:
        return wait_for(page, tr("Solving…"), partial(solved_picture, scene, result))
    timeline, figures = presenter.view.timeline, presenter.view.figures
    caption = timeline.caption(presenter.playback.time) if timeline else solved_caption(result)
    caption = page.inspector.explanation.sentence if page.inspector.explanation else caption
    headline = presenter.choice.lesson.title() if presenter.choice.lesson else result.headline()
    return Picture(scene, presenter.overlay, headline, caption, figures, presenter.time)


def _table(page: Page, result: Result, solution: bool) -> Table:
    return wait_for(page, tr("Making the table…"), lambda job: Table.of(result, job, solution))


def _picture(page: Page, result: Callable[[], Result], choices: Choices) -> Picture:
    picture = _with_solution(page, result()) if choices.solution else question_picture(page.canvas.scene)
    table = _table(page, result(), choices.solution) if choices.table else Table()
    return replace(picture, table=table, theme_name=choices.theme, magnification=choices.size)


def _copy(page: Page, picture: Picture) -> None:
    QGuiApplication.clipboard().setImage(picture.image())
    page.toast.tell(tr("Copied the picture, with its solution.") if picture.overlay else tr("Copied the picture."))


def _as_shown(page: Page, choices: Choices) -> Choices:
    """A result that is out of date is left out, until it is asked for."""
    return replace(choices, solution=choices.solution and page.solver.current is not None)


def export_picture(page: Page, choices: Choices) -> Choices:
    picture_for = partial(_picture, page, cache(partial(result_of, page)))

    def preview(choices: Choices) -> Preview:
        picture = picture_for(choices)
        size = picture.pixel_size()
        caption = tr("{width:,} × {height:,} pixels", width=size.width(), height=size.height())
        return Preview(lambda index, width: picture.preview(width), caption, notices=picture.notices)

    copying = False

    def copy() -> None:
        nonlocal copying
        copying = True
        dialog.accept()

    options = [Option("solution", tr("With the solution")), Option("table", tr("With the result table"))]
    dialog = ExportDialog(page, tr("Export picture"), [*options, *look_options()], _as_shown(page, choices), preview)
    dialog.add_button(push_button("copy", tr("Copy"), copy))
    choices = dialog.ask()
    if copying:
        _copy(page, picture_for(choices))
        return choices
    path = choose_file(page, tr("Export picture"), {tr("PNG image"): [".png"], tr("SVG drawing"): [".svg"]})
    drawn = picture_for(choices).svg() if path.suffix.lower() == ".svg" else picture_for(choices).image()
    write_file(page, path, lambda job: png(drawn) if isinstance(drawn, QImage) else drawn)
    return choices


def copy_picture(page: Page, choices: Choices) -> Choices:
    choices = replace(_as_shown(page, choices), table=choices.table and page.solver.current is not None)
    _copy(page, _picture(page, partial(result_of, page), choices))
    return choices


def export_table(page: Page, choices: Choices) -> Choices:
    result = result_of(page)

    def preview(choices: Choices) -> Preview:
        table = _table(page, result, choices.solution)
        return Preview(lambda index, width: table.image())

    options = [Option("solution", tr("With the solution"))]
    choices = ExportDialog(page, tr("Export table"), options, choices, preview).ask()
    path = choose_file(page, tr("Export table"), {tr("CSV table"): [".csv"]})
    # With the mark, a spreadsheet reads names in any script correctly.
    write_file(page, path, lambda job: result_csv(result, job, choices.solution).encode("utf-8-sig"))
    return choices
