"""Sends a worksheet to the printer that the user chooses."""

import platform

from PySide6.QtWidgets import QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import tr
from lootpath.gui.export.worksheets.worksheet import OnPage, Worksheet
from lootpath.gui.widgets.controls import run_dialog
from lootpath.gui.widgets.painting import one_line


def print_worksheet(parent: QWidget, worksheet: Worksheet, on_page: OnPage | None = None) -> bool:
    """Returns False if the dialog is cancelled. Raises `LootpathError` if printing fails, and what `on_page` raises."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    # Only on Linux can the dialog do without a printer. Elsewhere it would silently not open.
    if platform.system() != "Linux" and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        raise LootpathError(tr("no printer is installed; export a PDF instead"))
    printer.setDocName(one_line(worksheet.title))
    printer.setCreator("Lootpath")
    printer.setPageSize(worksheet.page_layout.pageSize())
    dialog = QPrintDialog(printer, parent)
    dialog.setObjectName("print_dialog")
    dialog.setMinMax(1, worksheet.page_count)
    if not run_dialog(dialog):
        return False

    def before_page(done: int, total: int) -> None:
        try:
            if on_page:
                on_page(done, total)
        except BaseException:
            # Once painting has ended, the pages so far would be printed.
            printer.abort()
            raise

    worksheet.print_on(printer, before_page, backwards=printer.pageOrder() == QPrinter.PageOrder.LastPageFirst)
    return True
