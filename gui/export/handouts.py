"""Exports of one puzzle or of the whole file, for someone who has no Lootpath: the web page and the worksheet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import PurePath

from PySide6.QtGui import QImage, QPageSize

from lootpath.core.base.translation import tr, trn
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.export import worksheets
from lootpath.gui.export.dialog import Choices, ExportDialog, Option, Preview
from lootpath.gui.export.export_flow import choose_file, counting, write_file
from lootpath.gui.export.picture import question_picture
from lootpath.gui.export.web_page import web_page
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page


def handout_title(puzzles: Sequence[Puzzle], file_name: str) -> str:
    name = PurePath(file_name)
    return (puzzles[0].title if len(puzzles) == 1 else "") or (name.stem if name.suffix[1:].isalpha() else file_name)


def _puzzles(page: Page, every_puzzle: bool) -> Sequence[Puzzle]:
    return page.document.puzzles if every_puzzle else [page.document.puzzle]


def _which(page: Page) -> list[Option]:
    count = len(page.document.puzzles)
    values = {True: tr("All {count:,} in the file", count=count), False: tr("Only this one")}
    return [Option("every_puzzle", tr("Puzzles"), values)] if count > 1 else []


def export_web_page(page: Page, choices: Choices) -> Choices:
    @cache
    def made(every_puzzle: bool, solution: bool) -> bytes:
        puzzles = _puzzles(page, every_puzzle)
        title = handout_title(puzzles, page.document.name)
        return wait_for(page, tr("Making the web page…"), lambda job: web_page(puzzles, title, job, solution))

    def preview(choices: Choices) -> Preview:
        puzzles, size = (
            _puzzles(page, choices.every_puzzle),
            -(-len(made(choices.every_puzzle, choices.solution)) // 1000),
        )
        caption = trn("1 level, {size:,} KB", "{count} levels, {size:,} KB", len(puzzles), size=size)

        def level(index: int, width: int) -> QImage:
            return question_picture(parts_of(puzzles[index]).setup.scene(puzzles[index])).preview(width)

        return Preview(level, caption, len(puzzles))

    about = tr("One file that plays in any browser, offline and on a phone. The solution shows once a level is won.")
    seen = tr("With or without it, players see each puzzle's title, notes and par.")
    options = [*_which(page), Option("solution", tr("With the solution"), about=f"{about}\n\n{seen}")]
    choices = ExportDialog(page, tr("Export web page"), options, choices, preview).ask()
    path = choose_file(page, tr("Export web page"), {tr("Web page"): [".html", ".htm"]})
    content = made(choices.every_puzzle, choices.solution)
    write_file(page, path, lambda job: content)
    return choices


def _ask_worksheet(page: Page, title: str, accept: str, choices: Choices) -> tuple[worksheets.Worksheet, Choices]:
    @cache
    def exercises(every_puzzle: bool, key: bool) -> list[worksheets.Exercise]:
        work = partial(worksheets.prepare, _puzzles(page, every_puzzle), answer_key=key)
        return wait_for(page, tr("Making the worksheet…"), work)

    @cache
    def sheet(choices: Choices) -> worksheets.Worksheet:
        heading = handout_title(_puzzles(page, choices.every_puzzle), page.document.name)
        return worksheets.Worksheet(
            heading, exercises(choices.every_puzzle, choices.solution), choices.per_page, choices.paper
        )

    def preview(choices: Choices) -> Preview:
        made = sheet(choices)
        return Preview(made.preview, "", made.page_count, [notice.message for notice in made.notices])

    per_page = Option("per_page", tr("Most puzzles on a page"), {count: str(count) for count in worksheets.PER_PAGE})
    options = [
        *_which(page),
        *([per_page] if len(page.document.puzzles) > 1 else []),
        Option("paper", tr("Paper"), {size: QPageSize.key(size) for size in worksheets.PAGE_SIZES}),
        Option("solution", tr("With the answer key")),
    ]
    first = replace(choices, paper=worksheets.default_page_size() if choices.paper is None else choices.paper)
    choices = ExportDialog(page, title, options, first, preview, accept).ask()
    return sheet(choices), choices


def export_worksheet(page: Page, choices: Choices) -> Choices:
    sheet, choices = _ask_worksheet(page, tr("Export worksheet"), "", choices)
    path = choose_file(page, tr("Export worksheet"), {tr("PDF document"): [".pdf"]})
    with counting(page, tr("Drawing the pages…")) as count:
        content = sheet.pdf(count)
    write_file(page, path, lambda job: content)
    return choices


def print_worksheet(page: Page, choices: Choices) -> Choices:
    sheet, choices = _ask_worksheet(page, tr("Print worksheet"), tr("Print…"), choices)
    with counting(page, tr("Drawing the pages…")) as count:
        if worksheets.print_worksheet(page, sheet, count):
            page.toast.tell(tr("Sent to the printer."))
    return choices
